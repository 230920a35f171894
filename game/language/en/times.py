"""Times of day in English, said and read: 9.20, 21:20, 9 pm, twenty past nine, noon."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from game.language.clock import DAY, HALF_DAY, ClockTime, TimeInText
from game.language.en.numbers import number
from game.model.text import one_line

_NAMED = {"midnight": 0, "noon": 12, "midday": 12}
_VALUES = {number(value): value for value in range(60)} | {"quarter": 15, "half": 30} | _NAMED


def spoken_time(minute: int) -> str:
    hour, past = divmod(minute, 60)
    if past == 0:
        return _hour(hour) if hour % 12 == 0 else f"{_hour(hour)} o’clock"
    if past == 30:
        return f"half past {_hour(hour)}"
    if past < 30:
        return f"{_share(past)} past {_hour(hour)}"
    return f"{_share(60 - past)} to {_hour(hour + 1)}"


def _hour(hour: int) -> str:
    return {0: "midnight", 12: "noon"}.get(hour % 24) or number(hour % 12)


def _share(minutes: int) -> str:
    if minutes % 5:  # "Nine to ten" would be heard as an hour's span.
        return f"{number(minutes)} minute{'s' * (minutes > 1)}"
    return "a quarter" if minutes == 15 else number(minutes)


def times_in(text: str, *, loosely: bool = False) -> Iterator[TimeInText]:
    for found in _pattern("loose" if loosely else "prose").finditer(text):
        if time := _time(found):
            yield TimeInText(found.start(), found.end(), time)


def read_time(text: str) -> ClockTime | None:
    found = _pattern("alone").fullmatch(one_line(text).removesuffix("."))
    return _time(found) if found else None


def _words(values: Iterable[int]) -> str:
    """Longest first, and each ten once: a pattern of all sixty is slow to compile and to match."""
    endings: dict[str, list[str]] = {}
    for value in values:
        first, _, ending = number(value).partition("-")
        endings.setdefault(first, []).append(ending)

    def pattern(first: str) -> str:
        units = "|".join(filter(None, endings[first]))
        return first + (f"(?:[- ](?:{units})){'?' * ('' in endings[first])}" if units else "")

    return "|".join(map(pattern, sorted(endings, key=len, reverse=True)))


def _after(words: str) -> str:
    return "(?:" + "|".join(rf"(?<=\b{word} )" for word in words.split()) + ")"


@cache
def _pattern(where: str) -> re.Pattern[str]:
    """The same forms everywhere. The place decides only when a bare number counts as a time."""
    figure, named = r"2[0-4]|[01]?[0-9]", "|".join(_NAMED)
    hour = f"(?:{_words(range(1, 13))}|{figure})"
    count = f"(?:{_words(range(1, 60))}|[1-5]?[0-9])"
    unfinished = "|$" if where == "alone" else ""
    half = (
        rf"(?: ?(?P<half>[ap])(?:\. ?m\b\.?|m\b{unfinished})"
        r"| (?:in the |this |that |at |last |to)(?P<part>morning|afternoon|evening|night)\b"
        r"| (?P<twelve>noon|midday|midnight)\b)"
    )
    lead, tail = "at until till from by since gone past", "until|till|sharp"
    between, bare, to = (
        "[.:]",
        _words(range(1, 13)),
        f"{_words([5, 10, *range(13, 30)])}|5|[12][05]",
    )
    if where == "loose":
        lead += " about around before after between nearly struck and to"
        tail += "|and|or|to|that|in|on|at|when|last|i|he|she|we"
        bare = hour
    ending = rf"(?=[.,;!?”—](?![0-9])|$| (?:{tail}|tonight|in the (?:morning|afternoon|evening))\b)"
    bare = rf"{_after(lead)}(?P<bare>{bare}){ending}"
    if where == "alone":
        between, bare, to = "[.:h, ]?", f"(?P<bare>{hour})h?", count
    forms = (
        rf"(?<![\w£$€.:])(?P<figure>{figure}){between}(?P<minutes>[0-5][0-9])(?![0-9%])"
        r"(?::[0-5][0-9])?",
        rf"\b(?:(?:a )?(?P<share>quarter|half|{count})(?: minutes?)?[- ](?:past|after)"
        rf"|(?P<half_past>half)|(?:a )?(?P<short>quarter|{count}(?= minute)|{to})(?: minutes?)?"
        rf" (?:to|before))[- ](?P<of>{hour}|{named})(?![a-z0-9]*[.:][0-9]| past\b)(?:\b|(?=[ap]m))",
        rf"\b(?P<first>{hour})[- ](?:oh?[- ](?P<oh>{_words(range(1, 10))})"
        rf"|(?P<then>{_words(range(10, 60))}))\b(?![- ](?:five )?(?:past|minutes?)\b)",
        rf"\b(?P<sharp>{hour})(?: ?o[’']? ?clock\b|(?= ?[ap]\.? ?m\b| (?:{named})\b))",
        rf"\b(?P<named>{named})\b",
        bare,
    )
    return re.compile(f"(?:{'|'.join(forms)}){half}?", re.IGNORECASE)


def _time(found: re.Match[str]) -> ClockTime | None:
    def first(*groups: str) -> str:
        return next((found[group].casefold() for group in groups if found[group]), "")

    given = first("figure", "of", "first", "sharp", "named", "bare")
    hour = _value(given)
    past = _value(first("minutes", "share", "half_past", "oh", "then")) - _value(first("short"))
    half = first("half") or {"": "", "midnight": "a"}.get(first("twelve"), "p")
    if hour > 12 or given in _NAMED or (given[0] == "0" and not half):
        minute = (hour * 60 + past) % DAY
        return None if half == "a" and minute >= HALF_DAY else ClockTime(minute, True)
    if half:
        return ClockTime(((hour % 12 + 12 * (half == "p")) * 60 + past) % DAY, True)
    if not (part := first("part")):
        return ClockTime(hour * 60 + past, False)
    dial = (hour * 60 + past) % HALF_DAY
    late = part in ("afternoon", "evening") or (part == "night" and dial >= 6 * 60)
    return ClockTime(dial + HALF_DAY * late, True)


def _value(words: str) -> int:
    return int(words) if words.isdigit() else _VALUES.get(words.replace(" ", "-"), 0)
