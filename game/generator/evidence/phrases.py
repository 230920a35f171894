"""Words that have not been chosen yet: the lines that would do, and what fills their slots."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct

from game.generator.facts.people import Person


@dataclass(frozen=True, eq=False)
class Phrase:
    """Any one of the `wordings`, which all say the same. It reads the same wherever it is used.

    {name}, {he} and the like are of the person whom it is `about`.
    """

    wordings: Sequence[str]
    about: Person | None = None
    slots: Mapping[str, "Slot"] = field(default_factory=dict)


class Clock(Struct, frozen=True):
    """A time of day, written or spoken as its file does."""

    minute: int


class Weekday(Struct, frozen=True):
    day: int


class Number(Struct, frozen=True):
    value: int


class Room(Struct, frozen=True):
    id: str


class Listed(Struct, frozen=True):
    """As "A, B and C", or as `alternatives` after a negative: "A, B or C"."""

    items: Sequence["Slot"]
    alternatives: bool = False


class Joined(Struct, frozen=True):
    """Sentences, one after another."""

    items: Sequence["Slot"]


class Quoted(Struct, frozen=True):
    speech: "Slot"


class Verbatim(Struct, frozen=True):
    text: str


# A string is a line of a theme, which may speak of {victim} and {venue}. A person is their name.
Slot = str | Person | Phrase | Clock | Weekday | Number | Room | Listed | Joined | Quoted | Verbatim


def say(wordings: str | Sequence[str], about: Person | None = None, /, **slots: Slot) -> Phrase:
    return Phrase((wordings,) if isinstance(wordings, str) else wordings, about, slots)


def listed(items: Iterable[Slot]) -> Listed:
    return Listed(tuple(items))


def joined(*items: Slot) -> Joined:
    return Joined(items)


def subject(words: Slot) -> Slot:
    """Closes an aside before the verb: "a bear, walking upright, came in"."""
    return f"{words}," if isinstance(words, str) and "," in words else words
