"""What every language gives the interface, and what more it must give to carry a whole case."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from game.language.agreement import AGREEMENT, ARTICLE, SPEAKER, Traits, form_for
from game.language.clock import ClockTime, TimeInText
from game.language.question_words import QuestionWords
from game.model.case import Gender
from game.model.text import capital

SLOT = re.compile(r"\{(\w+)\}")
_NEXT_DAWN = 24 + 6


def _joined(items: Sequence[str], conjunction: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


@dataclass(frozen=True)
class Language:
    """`conjunctions` end a list, and one that follows a negative. `weekdays` begin with Monday.

    Unicode's CLDR has all this, but takes 30 ms and 7 MB to load. A test compares the two.
    """

    code: str
    quotes: tuple[str, str]
    conjunctions: tuple[str, str]
    weekdays: str
    months: str

    def repeated_in_list(self, line: str, slot: str) -> str:
        """The word before a slot that is said again before each later item of a list there."""
        return ""

    def listed(self, items: Sequence[str]) -> str:
        return _joined(items, self.conjunctions[0])

    def alternatives(self, items: Sequence[str]) -> str:
        """As they stand after a negative: "not A, B or C"."""
        return _joined(items, self.conjunctions[1])

    def plural_form(self, count: float) -> str:
        """CLDR's name for the form that goes with this count: "one" or "other"."""
        return "one" if abs(count) == 1 else "other"

    def weekday(self, day: int) -> str:
        """As it is written inside a sentence. Monday is 1."""
        return self.weekdays.split()[day - 1]

    def month(self, month: int) -> str:
        return self.months.split()[month - 1]

    def written_time(self, minute: int, hours: int) -> str:
        """21:20 on a clock of 24 hours, and 9.20 on one of 12.

        The next morning is marked, or 9 pm to 9.30 am would read as half an hour.
        """
        hour, past = divmod(minute, 60)
        if hours == 24:
            return f"{hour % 24:02}:{past:02}"
        half = "" if hour < _NEXT_DAWN else " am" if hour % 24 < 12 else " pm"
        return f"{(hour - 1) % 12 + 1}.{past:02}{half}"

    def time_in_prose(self, minute: int, hours: int) -> str:
        """A written time, with whatever it needs to stand inside a sentence."""
        return self.written_time(minute, hours)

    def quoted(self, speech: str) -> str:
        return speech.join(self.quotes)

    def speech_in(self, text: str) -> list[str]:
        """Each passage that stands in quotation marks."""
        return re.findall("(.*?)".join(self.quotes), text, re.DOTALL)

    def typeset(self, text: str) -> str:
        """Turns the straight quotes of a keyboard into those of print."""
        opening, closing = self.quotes
        text = re.sub(r'(^|[\s(\[])"', rf"\1{opening}", text).replace('"', closing)
        return re.sub(rf"(^|[\s(\[{opening}])'(?!\d)", r"\1‘", text).replace("'", "’")

    def run_together(self, text: str) -> str:
        """Makes the changes that words undergo beside each other."""
        return text

    def traits_of(self, name: str) -> Traits:
        return Traits()

    def bare(self, name: str) -> str:
        """Without its article."""
        return name.removeprefix("the ")

    def indefinite(self, noun: str, gender: Gender | None = None, *, plural: bool = False) -> str:
        """The noun with its article. `gender` is grammatical, where the language has that."""
        return noun

    def _agreed(self, line: str, slots: Mapping[str, object], known: Mapping[str, Traits]) -> str:
        """A form that names no slot goes with {name}, or else with the speaker."""

        def traits(slot: str) -> Traits:
            words = format(slots.get(slot.lower(), ""))
            return known.get(words) or self.traits_of(words)

        def article(found: re.Match[str]) -> str:
            words, (feminine, plural) = self.bare(format(slots[found[1].lower()])), traits(found[1])
            if found[2] == "un":
                words = self.indefinite(words, "woman" if feminine else "man", plural=plural)
            words = words.replace("{", "(").replace("}", ")")  # It must not be taken for a slot.
            return capital(words) if found[1][0].isupper() else words

        usual = "name" if "name" in slots else SPEAKER
        line = AGREEMENT.sub(lambda found: form_for(found[2], traits(found[1] or usual)), line)
        return ARTICLE.sub(article, line)

    def format(
        self,
        line: str,
        terms: Sequence[object],
        slots: Mapping[str, object],
        known: Mapping[str, Traits],
    ) -> str:
        """As `str.format`, with agreement. `known` has the names that show no gender."""
        every = {str(place): term for place, term in enumerate(terms)} | dict(slots)
        return self.run_together(self._agreed(line, every, known).format(*terms, **slots))

    def fill(
        self, line: str, slots: Mapping[str, str], known: Mapping[str, Traits] | None = None
    ) -> str:
        """Fills and typesets a line. A capital slot, such as {Who}, capitalises what fills it."""

        def filled(slot: re.Match[str]) -> str:
            value = slots[slot[1].lower()]
            return capital(value) if slot[1][0].isupper() else value

        line = self._agreed(line, slots, known or {})
        return self.run_together(self.typeset(SLOT.sub(filled, line)))


class CaseLanguage(Language, ABC):
    """A language in which cases can be written, and people questioned."""

    articles: ClassVar[tuple[str, ...]]  # The definite ones.
    head_comes_first: ClassVar[bool] = False  # As in "anillo de jade", and not "jade ring".
    drops_subjects: ClassVar[bool] = False  # "Cojea" is said of whoever was spoken of last.

    @abstractmethod
    def definite(self, noun: str, gender: Gender | None = None, *, plural: bool = False) -> str:
        """As `indefinite`."""

    @abstractmethod
    def going_on(self, line: str) -> str:
        """A line that begins with {Name}, as it follows another about the same person."""

    def stays_on_person(self, line: str, *, named: bool) -> bool:
        """Whether the next line can go on about this one's person without naming them."""
        return named

    def surname(self, name: str) -> str:
        return name.rpartition(" ")[2]

    @abstractmethod
    def pronouns(self, gender: Gender) -> Mapping[str, str]:
        """The words that agree with a person, by the slot that stands for each in a line."""

    @abstractmethod
    def number(self, value: int) -> str:
        """In words, from 0 to 999."""

    @abstractmethod
    def spoken_time(self, minute: int) -> str:
        """As a witness would say it. `times_in` reads it back."""

    @abstractmethod
    def times_in(self, text: str, *, loosely: bool = False) -> Iterator[TimeInText]:
        """Each time in running text. `loosely` adds bare hours that may be other numbers."""

    @abstractmethod
    def read_time(self, text: str) -> ClockTime | None:
        """A text that is one time and nothing else, as in a field; None if it is not."""

    @cached_property
    def question_words(self) -> QuestionWords:
        return QuestionWords(self.code, head_comes_first=self.head_comes_first)
