"""Where a text tells the time, in figures or in words: 9.20, 21:20, twenty past nine."""

import re
from collections.abc import Iterator

_UNITS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_VALUES = {word: value for value, word in enumerate(_UNITS, 1)} | _TENS
_VALUES |= {"quarter": 15, "half": 30, "midnight": 12, "noon": 12, "midday": 12}
_DIAL = 12 * 60

_HOUR = f"(?:{'|'.join(_UNITS[:12])})"
_TWELVE = "(?:midnight|noon|midday)"
_COUNT = f"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{'|'.join(_UNITS[:9])}))?|{'|'.join(_UNITS)})"
_LEADS = ("at", "until", "till", "from", "by", "since", "gone", "past")
_LEAD = "|".join(rf"(?<=\b{word} )" for word in _LEADS)
_TAIL = r"(?=[.,;!?”]|$| (?:until|till|sharp|tonight|in the (?:morning|afternoon|evening))\b)"
_TIME = re.compile(
    r"(?<![\w£$€.:])(?P<figure>2[0-4]|[01]?\d)[.:](?P<minutes>[0-5]\d)(?![\d%])"
    rf"|\b(?P<share>(?:a )?quarter|half|{_COUNT})(?: minutes?)? (?P<way>past|to) "
    rf"(?P<of>{_HOUR}|{_TWELVE})\b(?! past\b)"
    rf"|\b(?P<first>{_HOUR})[- ](?P<then>fifteen|(?:{'|'.join(_TENS)})(?:[- ]five)?)\b"
    r"(?! (?:past|to)\b)"
    rf"|\b(?P<sharp>{_HOUR}|1[0-2]|[1-9]) ?(?:o[’']clock|[ap]m)\b"
    rf"|\b(?P<twelve>{_TWELVE})\b"
    rf"|(?:{_LEAD})(?P<bare>{_HOUR}){_TAIL}",
    re.IGNORECASE,
)


def times_in(text: str) -> Iterator[tuple[int, int, int]]:
    """Each time's start and end in the text, and its minute on a twelve-hour dial.

    People leave the half of the day unsaid, so 21:20 and twenty past nine are the same minute.
    """
    for found in _TIME.finditer(text):
        yield found.start(), found.end(), _minute(found) % _DIAL


def _minute(found: re.Match[str]) -> int:
    if found["figure"]:
        return int(found["figure"]) * 60 + int(found["minutes"])
    if found["share"]:
        sign = -1 if found["way"].lower() == "to" else 1
        return _value(found["of"]) * 60 + sign * _value(found["share"])
    if found["first"]:
        return _value(found["first"]) * 60 + _value(found["then"])
    return _value(found["sharp"] or found["twelve"] or found["bare"]) * 60


def _value(words: str) -> int:
    if words.isdigit():
        return int(words)
    return sum(_VALUES.get(word, 0) for word in re.split("[- ]", words.casefold()))
