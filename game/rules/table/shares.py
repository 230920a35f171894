"""What each seat has that the others lack: files, powers or blocks."""

from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from game.model.case import Case, File
from game.model.inquiry import Following
from game.model.level import Level
from game.model.script import BlockKind
from game.model.table import Power, Table
from game.rules.board.mentions import suspects_in
from game.rules.inquiry.leads import opening_cards

T = TypeVar("T")

_LEGS: tuple[BlockKind, ...] = ("step", "go", "nearest")
_HANDS: tuple[BlockKind, ...] = ("pick_up", "drop", "use")


def needed(case: Case) -> set[str]:
    """The cards that the best proof cites."""
    proofs = [finding.proofs[0] for finding in case.solution.findings]
    steps = [*case.solution.crime, *(step for proof in proofs for step in proof.steps)]
    return set().union(*(proof.cards for proof in proofs), *(step.cards for step in steps))


def deal(case: Case, seats: int, chance: Random) -> list[tuple[str, ...]]:
    """A hand for each seat, of sizes within one, and each with a file that the proof needs.

    A player knows that, so the files chosen for it single out nobody, as far as the case has such
    files. One of them may be a file that would otherwise have had to be found.
    """
    if seats == 1 or case.unproven:  # An unproven case is judged by the whole board.
        return [()] * seats
    opening, wanted = opening_cards(case), needed(case)
    leading = {file.found.file for file in case.files if isinstance(file.found, Following)}

    def telling(file: File) -> tuple[bool, bool]:
        named = len(suspects_in(case, f"{file.title}\n{file.text}"))
        return bool(file.author) or named == 1, file.id not in opening

    files = chance.sample(case.files, len(case.files))
    useful = (file for file in files if file.id in wanted)
    free = (f for f in useful if f.id in opening or not (telling(f)[0] or f.id in leading))
    first = [file.id for file in sorted(free, key=telling)[:seats]]
    pack = [*first, *(file.id for file in files if file.id in opening and file.id not in first)]
    hands = [pack[place::seats] for place in chance.sample(range(seats), seats)]
    return [tuple(file.id for file in case.files if file.id in hand) for hand in hands]


def halves(level: Level) -> tuple[tuple[BlockKind, ...], tuple[BlockKind, ...]]:
    """One has all that walks, and the other all that handles things. The rest even them out."""
    legs, hands = ([kind for kind in level.blocks if kind in own] for own in (_LEGS, _HANDS))
    for kind in level.blocks:
        if kind not in (*legs, *hands):
            min(legs, hands, key=len).append(kind)
    if len(legs) * len(hands) == 0:  # A player's own level may have only one sort.
        return level.blocks[::2], level.blocks[1::2] or level.blocks
    return tuple(legs), tuple(hands)


def powers(table: Table, seat: str) -> tuple[Power, ...]:
    if table.way == "enactment":
        return ()
    if table.way == "together":
        return "search", "question"
    split: tuple[tuple[Power, ...], ...] = (("search",), ("question",))
    return _share(table, seat, split)


def blocks(level: Level, table: Table, seat: str) -> tuple[BlockKind, ...]:
    if len(table.players) == 1:
        return level.blocks
    held = _share(table, seat, halves(level))
    return tuple(kind for kind in level.blocks if kind in held)


def _share(table: Table, seat: str, split: Sequence[tuple[T, ...]]) -> tuple[T, ...]:
    """One's own, and that of a partner who is away or has left."""
    shares = zip(table.seats_of(table.players[seat].team), split, strict=True)
    return tuple(
        each
        for holder, share in shares
        if holder == seat or not table.players[holder].playing
        for each in share
    )


def handed_over(table: Table) -> Table:
    """Those who play on get the files that only an absent partner has. The partner keeps a copy."""
    if all(player.playing for player in table.players.values()):
        return table
    for number, team in enumerate(table.teams):
        if not (match := team.match) or team.finished:
            continue
        playing = [seat for seat in match.seats if table.players[seat].playing]
        heirs = [seat for seat in playing if table.players[seat].presence == "here"]
        had = {file for seat in playing for file in match.seats[seat].hand}
        lost = [file for own in match.seats.values() for file in own.hand if file not in had]
        for file, heir in zip(dict.fromkeys(lost), cycle(heirs)):
            match = match.with_seat(heir, hand=(*match.seats[heir].hand, file))
        if match is not team.match:
            table = table.with_team(number, match=replace(match, version=match.version + 1))
    return table
