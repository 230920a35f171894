"""What a judged string says: about which suspect, on what evidence, and how well.

The same thought can be drawn many ways, so each string is given its most favourable reading.
"""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from game.model.board import SENTENCE, Board, String
from game.model.case import Case, Finding
from game.model.sentence import WHO, WHY


class Worth(IntEnum):
    IRRELEVANT = 0
    CONTEXT = 1
    KEY = 2


class Reading(Struct, frozen=True):
    """`evidence` is the card offered. With no `suspect`, the string is about nobody."""

    suspect: str | None
    evidence: str
    worth: Worth


def as_judged(board: Board) -> Board:
    """The board with each pinned passage put back into its file, and its strings tied there.

    A string that would then run from a file to itself says nothing, and is left out.
    """
    passages = {card for card, note in board.notes.items() if note.quotes}
    retied = {
        key: replace(s, source=board.source_of(s.source), target=board.source_of(s.target))
        if s.source in passages or s.target in passages
        else s
        for key, s in board.strings.items()
    }
    return Board(
        pins={card: pin for card, pin in board.pins.items() if card not in passages},
        notes={card: note for card, note in board.notes.items() if card not in passages},
        strings={key: s for key, s in retied.items() if s.source != s.target},
    )


def note_groups(board: Board) -> list[set[str]]:
    """The player's cards that are tied to each other, directly or through more of them."""
    groups = [{note} for note in sorted(board.notes) if note != SENTENCE]
    group_of = {note: group for group in groups for note in group}
    for source, target in (string.ends for string in board.strings.values()):
        if source in group_of and target in group_of and group_of[source] is not group_of[target]:
            joined = group_of[target]
            group_of[source] |= joined
            group_of |= dict.fromkeys(joined, group_of[source])
            joined.clear()
    return [group for group in groups if group]


class Reader:
    def __init__(self, case: Case, board: Board) -> None:
        self._case = case
        self._notes, self._stated = board.notes, board.statement
        self._suspects = {person.id for person in case.suspects}
        self._speakers = {f.id: f.author for f in case.files if f.author in self._suspects}
        self._true = (*case.solution.findings, *case.solution.asides)

    def subject(self, card: str) -> str | None:
        """The suspect whose card or words these are."""
        return card if card in self._suspects else self._speakers.get(card)

    def stands_for(self, card: str) -> set[str]:
        return {card, *self._case.words_of(card)}

    def worth_for(self, kind: str, suspect: str | None, card: str) -> Worth:
        """By the best of all that is true of this kind about someone."""
        true = (f for f in self._true if f.suspect == suspect)
        alike = (f for f in true if f.kind == kind or (kind, f.blank) == ("motive", WHY))
        return max((self.worth(finding, card) for finding in alike), default=Worth.IRRELEVANT)

    def word_in(self, finding: Finding) -> str | None:
        """What the player has in a finding's blank, or None if their frame has no such blank."""
        stated = self._stated
        if stated and (finding.blank in (WHO, WHY) or stated.frame == self._case.solution.frame):
            return stated.words.get(finding.blank)
        return None

    def worth(self, finding: Finding, card: str) -> Worth:
        cards = self.stands_for(card)
        if any(cards.intersection(proof.keys) for proof in finding.proofs):
            return Worth.KEY
        harmless = card in self._notes or cards.intersection(finding.context)
        return Worth.CONTEXT if harmless else Worth.IRRELEVANT

    def share_a_proof(self, card: str, other: str) -> bool:
        return any(self._in_one_proof(finding, card, other) for finding in self._true)

    def read(self, string: String) -> list[Reading]:
        """Usually one reading; several when one string is key to several findings."""
        if string.kind == "shows":
            return [self._of_a_blank(string)]
        ways = [string.ends[::-1], string.ends]
        readings = [
            Reading(suspect, other, self.worth_for(string.kind, suspect, other))
            for end, other in ways
            if (suspect := self.subject(end))
        ]
        readings += self._within_a_proof(string)
        if keys := [reading for reading in readings if reading.worth is Worth.KEY]:
            return keys
        # A suspect's own card says whom a string is about more surely than their words do.
        plain = [reading for reading in readings if reading.suspect in string.ends] or readings
        if plain:
            return [max(plain, key=lambda reading: reading.worth)]
        return [self._between_records(string)]

    def _of_a_blank(self, string: String) -> Reading:
        """No file shows a wrong word."""
        for finding in self._case.solution.findings:
            if finding.blank == string.label and self.word_in(finding) in ("", *finding.words):
                return Reading(finding.suspect, string.source, self.worth(finding, string.source))
        return Reading(None, string.source, Worth.IRRELEVANT)

    def _within_a_proof(self, string: String) -> list[Reading]:
        """Two files that cannot both be taken at their word."""
        if string.kind != "contradicts" or self._suspects.intersection(string.ends):
            return []
        return [
            Reading(f.suspect, max(string.ends, key=lambda end: self.worth(f, end)), Worth.KEY)
            for f in self._true
            if f.kind == "contradicts" and self._in_one_proof(f, *string.ends)
        ]

    def _between_records(self, string: String) -> Reading:
        """Setting a key against files that have nothing to do with it is still spraying."""
        if self.share_a_proof(*string.ends) or self._notes.keys() & string.ends:
            return Reading(None, string.source, Worth.CONTEXT)
        for finding in self._case.solution.findings:
            if finding.kind == string.kind == "contradicts":
                worse, better = sorted(string.ends, key=lambda end: self.worth(finding, end))
                if self.worth(finding, better) is Worth.KEY:
                    return Reading(finding.suspect, worse, self.worth(finding, worse))
        return Reading(None, string.source, Worth.CONTEXT)

    @staticmethod
    def _in_one_proof(finding: Finding, card: str, other: str) -> bool:
        return any(card in proof.cards and other in proof.cards for proof in finding.proofs)
