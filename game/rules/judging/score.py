"""What a match is worth. The numbers are in assets/score.toml, and docs/scores.md explains them."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct

from game.assets import ASSETS, read_toml
from game.model.case import PLOT, Case, File, Finding, Proof
from game.model.inquiry import Confronting, Following, Searching
from game.model.match import Match
from game.rules.judging.coverage import judge
from game.rules.judging.string_meaning import as_judged
from game.rules.limits import FREE_REVIEWS

LineKind = Literal[
    "name", "findings", "airtight", "time", "strings", "inquiries",
    "hints", "reviews", "confrontations", "searches", "earlier",
]  # fmt: skip


class Par(Struct, frozen=True):
    strings: int
    inquiries: int


class Line(Struct, frozen=True):
    """`count` is of findings, seconds, strings and so on; `out_of` is their total or their par."""

    kind: LineKind
    count: int
    out_of: int
    points: int


class Score(Struct, frozen=True):
    """A case is `proved` by the right name over a board that shows every finding."""

    lines: tuple[Line, ...]
    proved: bool

    @property
    def total(self) -> int:
        return max(0, sum(line.points for line in self.lines))

    def line(self, kind: LineKind) -> Line:
        return next(line for line in self.lines if line.kind == kind)


@cache
def numbers() -> dict[str, Any]:
    return read_toml(ASSETS / "score.toml")


def full_marks() -> int:
    return int(sum(numbers()["earns"].values()))


def score(case: Case, match: Match) -> Score:
    """Every line is there, in the order of `LineKind`, even if it is worth nothing."""
    judgement, target, earns = judge(case, match.board), par(case), numbers()["earns"]
    named = match.outcome == "solved"
    proved = named and bool(judgement.met) and judgement.complete
    spent, empty_handed = effort(case, match), _paid_searches(match)
    lines = (
        Line("name", named, 1, earns["name"] * named),
        _share("findings", judgement.met),
        _share("airtight", judgement.airtight),
        _time(match, proved),
        _against_par("strings", spent.strings, target.strings, proved),
        _against_par("inquiries", spent.inquiries, target.inquiries, proved),
        _cost("hints", match.hints),
        _cost("reviews", match.reviews - FREE_REVIEWS),
        _cost("confrontations", match.missteps - empty_handed),
        _cost("searches", empty_handed),
    )
    return Score(lines, proved)


def par(case: Case) -> Par:
    """What it takes to make every finding airtight by its best proof, and a margin."""
    if case.unproven:
        return Par(len({frozenset((link.source, link.target)) for link in case.solution.links}), 0)
    margins, findings = numbers()["par"], case.solution.findings
    strings = sum(_strings_for(case, finding, finding.proofs[0]) for finding in findings)
    cards = [card for finding in findings for card in finding.proofs[0].cards]
    cards += [card for step in case.solution.crime for card in step.cards if card != PLOT]
    hides_files = any(file.found for file in case.files)
    spare = margins["inquiries_a_suspect"] * len(case.suspects) if hides_files else 0
    # Par is shown during play, so it must not tell which frame is true.
    blanks = max((len(frame.blanks) for frame in case.frames), default=0)
    unused = max(0, blanks - sum(bool(finding.blank) for finding in findings))
    strings += unused * (1 + margins["strings_a_finding"])
    return Par(
        strings=strings + margins["strings_a_finding"] * len(findings),
        inquiries=_inquiries_for(case, cards) + spare,
    )


def _strings_for(case: Case, finding: Finding, proof: Proof) -> int:
    return max(1, len(set(proof.cards) - {finding.suspect, *case.words_of(finding.suspect)}))


def _inquiries_for(case: Case, cards: list[str]) -> int:
    files, rooms = {file.id: file for file in case.files}, _rooms(case)
    wanted = [files[card] for card in dict.fromkeys(cards) if card in files]
    for file in wanted:  # The list grows, by whatever each file waits on.
        before = _waits_on(file, {each.id for each in wanted})
        if before in files and files[before] not in wanted:
            wanted.append(files[before])
    ways = [file.found for file in wanted]
    searches = {rooms.get(way.spot) for way in ways if isinstance(way, Searching)}
    return len(searches) + len({way for way in ways if isinstance(way, Confronting)})


def _waits_on(file: File, wanted: set[str]) -> str | None:
    if isinstance(file.found, Confronting):
        return min(file.found.files, key=lambda card: card not in wanted, default=None)
    return file.found.file if isinstance(file.found, Following) else None


def effort(case: Case, match: Match) -> Par:
    """What counts against par so far. Own words and questions are free, and a room counts once."""
    strings, rooms = as_judged(match.board).strings.values(), _rooms(case)
    cards = {*case.cards, *(exhibit.id for exhibit in case.exhibits)}
    counted = (cards.issuperset(s.ends) if case.unproven else s.kind != "own" for s in strings)
    shown = {
        (person, message.shown)
        for seat in match.seats.values()
        for person, chat in seat.chats.items()
        for message in chat
        if message.shown
    }
    return Par(sum(counted), len({rooms.get(spot) for spot in _searched(match)}) + len(shown))


def _paid_searches(match: Match) -> int:
    """A match that was saved when an empty room had a price keeps the score that it had."""
    return sum(bool(r.cost) for seat in match.seats.values() for r in seat.searched.values())


def _searched(match: Match) -> list[str]:
    return [spot for seat in match.seats.values() for spot in seat.searched]


def _rooms(case: Case) -> dict[str, str]:
    return {spot.id: spot.room for spot in case.plan.spots}


def _share(kind: LineKind, held: tuple[bool, ...]) -> Line:
    points = numbers()["earns"][kind] * sum(held) // max(1, len(held))
    return Line(kind, sum(held), len(held), points)


def _time(match: Match, proved: bool) -> Line:
    left = max(0.0, match.remaining)
    share = min(1.0, left / (match.length * numbers()["time"]["full_marks"]))
    points = round(numbers()["earns"]["time"] * share) if proved else 0
    return Line("time", int(left), int(match.length), points)


def _against_par(kind: LineKind, count: int, target: int, proved: bool) -> Line:
    # A case that hides no file has no par of inquiries to go over.
    over = max(0, count - target) if target else 0
    points = numbers()["earns"][kind] - numbers()["par"]["each_over"] * over
    return Line(kind, count, target, max(0, points) if proved else 0)


def _cost(kind: LineKind, count: int) -> Line:
    count = max(0, count)
    return Line(kind, count, 0, -numbers()["costs"][kind] * count)
