"""What a board has yet to claim. It never asks whether a claim is right, so it may be shown."""

from msgspec import Struct

from game.model.board import SENTENCE, Board, StringKind
from game.model.case import Case, FindingKind
from game.model.claims import MayHaveAccomplice
from game.model.sentence import WHO, WHY
from game.rules.judging.string_meaning import Reader, as_judged, note_groups


class Gaps(Struct, frozen=True):
    """It is false when there are none.

    `blanks` lack a word or a file, and `kinds` a string. An unproven case lacks only `links`.
    """

    frame: bool = False
    blanks: tuple[str, ...] = ()
    uncleared: tuple[str, ...] = ()
    kinds: tuple[FindingKind, ...] = ()
    links: bool = False

    def __bool__(self) -> bool:
        return any((self.frame, self.blanks, self.uncleared, self.kinds, self.links))


def gaps(case: Case, board: Board) -> Gaps:
    """A board that holds has none, however it is drawn."""
    board = as_judged(board)
    if case.unproven:
        wanted = {frozenset((link.source, link.target)) for link in case.solution.links}
        return Gaps(links=len({frozenset(s.ends) for s in board.strings.values()}) < len(wanted))
    asked = {finding.kind for finding in case.solution.findings}
    cleared = said_of(case, board, "clears")
    left = [s.id for s in case.suspects if s.id not in cleared] if "clears" in asked else []
    spare = bool(case.solution.accomplice) or MayHaveAccomplice() in case.plot.claims
    if not (stated := board.statement):
        tied = {string.kind for string in board.strings.values()}
        kinds: tuple[FindingKind, ...] = ("motive", "contradicts")
        return Gaps(
            uncleared=tuple(left) if len(left) > 1 + spare else (),
            kinds=tuple(kind for kind in kinds if kind in asked - tied),
        )
    left = [suspect for suspect in left if suspect != stated.words[WHO]]
    shown = {string.label for string in board.strings.values() if SENTENCE in string.ends}
    if stated.words[WHO] in said_of(case, board, "motive"):
        shown.add(WHY)
    return Gaps(
        frame=not stated.frame,
        blanks=tuple(
            blank for blank, word in stated.words.items() if not (word and blank in shown)
        ),
        uncleared=tuple(left) if len(left) > spare else (),
    )


def said_of(case: Case, board: Board, kind: StringKind) -> set[str]:
    """The suspects whom a string of this kind could be about, directly or through notes."""
    strings = board.strings.values()
    ends = {end for string in strings if string.kind == kind for end in string.ends}
    for notes in note_groups(board):
        if notes & ends:
            ends |= {end for s in strings if notes.intersection(s.ends) for end in s.ends}
    return set(filter(None, map(Reader(case, board).subject, ends)))
