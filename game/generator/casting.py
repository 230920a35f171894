"""Deals the people of a case. Nothing here knows who did it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from game.generator.lines import fill, typeset
from game.generator.themes.pack import Coat, Grudge, Mark, Role, Secret, Theme, Victim
from game.model.case import Gender

T = TypeVar("T")
Worn = TypeVar("Worn", Mark, Coat)

_HER = {
    "he": "she",
    "him": "her",
    "his": "her",
    "himself": "herself",
    "man": "woman",
    "gentleman": "lady",
}
_PRONOUNS: dict[Gender, dict[str, str]] = {
    "man": {word: word for word in _HER},
    "woman": _HER,
}


@dataclass(frozen=True, eq=False)
class Person:
    first: str
    last: str
    gender: Gender
    address: str

    @property
    def id(self) -> str:
        return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", self.last).lower())

    @property
    def full_name(self) -> str:
        return typeset(f"{self.first} {self.last}")

    @property
    def name(self) -> str:
        return fill(self.address, {"first": self.first, "last": self.last})

    @property
    def slots(self) -> dict[str, str]:
        return {"name": self.name, "first": self.first, "last": self.last} | _PRONOUNS[self.gender]


@dataclass(frozen=True, eq=False)
class Suspect(Person):
    """`coat` and `pass_name` are None for one whose card speaks of none."""

    role: Role
    mark: Mark
    motive: Grudge
    secret: Secret
    coat: Coat | None
    pass_name: str | None


def cast(theme: Theme, rng: Random, size: int, owning: float) -> tuple[Person, list[Suspect]]:
    """The victim and the suspects. `owning` is the chance of having a coat, and again a pass."""
    setting, stock = theme.theme, theme.cast
    firsts = {"woman": _shuffled(setting.women, rng), "man": _shuffled(setting.men, rng)}
    # People are told apart at a glance by their initials.
    surnames = _shuffled(
        [*{name[0]: name for name in _shuffled(setting.surnames, rng)}.values()], rng
    )
    marks, coats = _shuffled(stock.marks, rng), _shuffled(stock.coats, rng)

    def named(part: Role | Victim) -> tuple[str, str, Gender, str]:
        return firsts[part.gender].pop(), surnames.pop(), part.gender, part.address

    victim = Person(*named(setting.victim))
    suspects = [
        Suspect(
            *named(role),
            role=role,
            mark=_take(marks, role.gender),
            motive=rng.choice(role.motives),
            secret=rng.choice(role.secrets),
            coat=_take(coats, role.gender) if rng.random() < owning else None,
            pass_name=fill(stock.passes.name, {"number": str(number)})
            if rng.random() < owning
            else None,
        )
        for role, number in zip(
            rng.sample(stock.roles, size), rng.sample(range(12, 99), size), strict=True
        )
    ]
    return victim, suspects


def _shuffled(items: Sequence[T], rng: Random) -> list[T]:
    return rng.sample(items, len(items))


def _take(stock: list[Worn], gender: Gender) -> Worn:
    taken = next(thing for thing in stock if gender in thing.genders)
    stock.remove(taken)
    return taken
