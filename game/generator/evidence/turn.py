"""All of a case that depends on who did it: the words of a file or two, and the ending."""

from random import Random
from typing import Literal

from msgspec import Struct

from game.generator.evidence.papers import Paper, Passage
from game.generator.evidence.phrases import Slot
from game.generator.facts.people import Person, Suspect
from game.model.claims import Claim


class Step(Struct, frozen=True):
    """One thing that the reconstruction shows. `Turn.show` explains the fields."""

    words: Slot
    people: tuple[Person, ...]
    room: str
    kind: Literal["step", "deed", "harm"]
    when: Slot = ""
    minutes: tuple[int, int] | None = None


class Turn:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.passages: dict[Paper, list[Passage]] = {}
        self.lead_up: list[Slot] = []
        self.story: list[Slot] = []
        self.secrets: dict[Suspect, list[Slot]] = {}
        self.steps: list[Step] = []

    def add(self, paper: Paper, words: Slot, *claims: Claim) -> None:
        """Write in a file of the turn. It names no suspect, and has one form whoever did it."""
        self.passages.setdefault(paper, []).append(Passage(words, claims))

    def tell(self, words: Slot, *, before: bool = False) -> None:
        """Add to what the ending says after the deed, or else before it."""
        (self.lead_up if before else self.story).append(words)

    def explain(self, suspect: Suspect, words: Slot) -> None:
        """Add to what the ending says that someone was hiding."""
        self.secrets.setdefault(suspect, []).append(words)

    def show(
        self,
        words: Slot,
        *people: Person,
        room: str,
        kind: Literal["step", "deed", "harm"] = "step",
        when: Slot = "",
        minutes: tuple[int, int] | None = None,
    ) -> None:
        """Have the reconstruction bring these people to a room, and caption it.

        One step is the "deed", whose words also begin the ending. If the victim suffers later, a
        step is the "harm". Either every step has its `minutes`, or none has: then they come in
        the order given, and `when` stands in for the clock, as "Wednesday" or "Later".
        """
        self.steps.append(Step(words, people, room, kind, when, minutes))
