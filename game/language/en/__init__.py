"""English, as it is written in Britain."""

import re
from collections.abc import Iterator, Mapping

from game.language.base import CaseLanguage
from game.language.clock import ClockTime, TimeInText
from game.language.en import numbers, times
from game.model.case import Gender
from game.model.text import folded

_HER = {
    "he": "she",
    "him": "her",
    "his": "her",
    "himself": "herself",
    "man": "woman",
    "gentleman": "lady",
}
_VOWEL_SOUND = re.compile(
    r"hour|heir|hono|honest|8|1[18]\b|x-|(?!eu|ewe|onc?e\b|uni(?![nmd])|u[bkrstv][aeiou])[aeiou]"
)


class English(CaseLanguage):
    articles = ("the",)

    def definite(self, noun: str, gender: Gender | None = None, *, plural: bool = False) -> str:
        return f"the {noun}"

    def indefinite(self, noun: str, gender: Gender | None = None, *, plural: bool = False) -> str:
        return noun if plural else f"{'an' if _VOWEL_SOUND.match(folded(noun)) else 'a'} {noun}"

    def pronouns(self, gender: Gender) -> Mapping[str, str]:
        return _HER if gender == "woman" else {word: word for word in _HER}

    def going_on(self, line: str) -> str:
        return re.sub(r"^\{Name\} ", "{He} ", re.sub(r"^\{Name\}'s ", "{His} ", line))

    def number(self, value: int) -> str:
        return numbers.number(value)

    def spoken_time(self, minute: int) -> str:
        return times.spoken_time(minute)

    def times_in(self, text: str, *, loosely: bool = False) -> Iterator[TimeInText]:
        return times.times_in(text, loosely=loosely)

    def read_time(self, text: str) -> ClockTime | None:
        return times.read_time(text)


ENGLISH = English(
    "en",
    ("“", "”"),
    ("and", "or"),
    weekdays="Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    months="January February March April May June July August September October November December",
)
