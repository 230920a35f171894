"""The people of a case. Nothing here knows who did it."""

from dataclasses import dataclass, field

from msgspec import Struct

from game.generator.themes.pack import Grudge, Mark, Role, Secret
from game.generator.themes.people import Injury, Player
from game.model.case import Look


@dataclass(frozen=True, eq=False)
class Person:
    """`address` is how files speak of them, as "Lady {last}"."""

    id: str
    first: str
    last: str
    address: str
    look: Look
    second_surname: str = field(default="", kw_only=True)


@dataclass(frozen=True, eq=False)
class Suspect(Person):
    role: Role
    player: Player
    mark: Mark
    motive: Grudge
    secret: Secret

    @property
    def injury(self) -> Injury:
        return self.player.motives[self.motive.name]


class Bond(Struct, frozen=True):
    """A line for the card of one suspect, about an `other`."""

    suspect: Suspect
    other: Suspect
    text: str


class Company(Struct, frozen=True):
    """Everyone in a case."""

    victim: Person
    suspects: list[Suspect]
    bonds: list[Bond]
