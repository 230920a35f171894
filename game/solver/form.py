"""Is a dossier well formed? The solver is only asked about one that is."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import asdict

from game.model.case import PLOT, Case, Dossier
from game.model.claims import (
    After,
    Bears,
    Before,
    ByClock,
    Claim,
    ClockRuns,
    During,
    Happened,
    Marked,
    Owns,
    Scene,
    Span,
    Using,
)
from game.solver.records import claims_of, standing

_NAMED_FIELDS = (
    "room",
    "event",
    "clock",
    "mark",
    "thing",
    "means",
    "group",
    "motive",
    "doubt",
    "detail",
)


def faults(dossier: Dossier) -> list[str]:
    records = [claim for _, claim in standing(dossier)]
    found = [
        *_of_cast(dossier),
        *_of_plan(dossier),
        *_of_crime(records),
        *_of_disagreements(records),
    ]
    for card, _, claim in claims_of(dossier):
        where = "The plot" if card == PLOT else f"“{dossier.title_of(card)}”"
        found += [f"{where} {fault}." for fault in _of_claim(dossier, records, claim)]
    return list(dict.fromkeys(found))


def _repeated(values: Iterable[str]) -> list[str]:
    return [value for value, times in Counter(values).items() if times > 1]


def _of_cast(dossier: Dossier) -> Iterator[str]:
    people = [person.id for person in dossier.characters]
    for card in _repeated([PLOT, *people, *(file.id for file in dossier.files)]):
        yield f"The id “{card}” is used twice."
    if len(dossier.characters) - len(dossier.suspects) != 1:
        yield "A case has exactly one victim."
    if len(dossier.suspects) < 2:
        yield "A case has at least two suspects."
    for surname in _repeated(person.name.rpartition(" ")[2] for person in dossier.characters):
        yield f"Two characters share the surname {surname}."
    for file in dossier.files:
        if file.author is not None and file.author not in people:
            yield f"The author of “{file.title}”, “{file.author}”, is not in the cast."


def of_the_rest(case: Case) -> Iterator[str]:
    """The parts that the solver never reads must still speak of the people in the cast."""
    suspects = {person.id for person in case.suspects}
    culprit, accomplice = case.solution.culprit, case.solution.accomplice
    if culprit not in suspects:
        yield f"The culprit, “{culprit}”, is not one of the suspects."
    if accomplice is not None and accomplice not in suspects - {culprit}:
        yield f"The accomplice, “{accomplice}”, is not one of the other suspects."
    for person in (*case.solution.secrets, *(rumour.suspect for rumour in case.rumours)):
        if person not in suspects:
            yield f"A secret or a rumour is about “{person}”, who is not one of the suspects."
    for person in case.talkers:
        if person not in case.scripts:
            yield f"{case.title_of(person)} talks, and has no script."


def _of_plan(dossier: Dossier) -> Iterator[str]:
    plan = dossier.plan
    for room in plan.rooms:
        if room not in dossier.names:
            yield f"The room “{room}” has no entry in names."
    for room in (
        *(end for door in plan.doors for end in door),
        *(spot.room for spot in plan.spots),
    ):
        if room not in plan.rooms:
            yield f"A door or a spot is in “{room}”, which is not on the plan."
    for key in _repeated(plan.rooms) + _repeated(spot.id for spot in plan.spots):
        yield f"The plan has “{key}” twice."


def _of_crime(records: list[Claim]) -> Iterator[str]:
    if len({claim.room for claim in records if isinstance(claim, Scene)}) != 1:
        yield "The records must give exactly one room as the scene of the crime."
    opens = [claim.time for claim in records if isinstance(claim, After)]
    closes = [claim.time for claim in records if isinstance(claim, Before)]
    if not opens:
        yield "No record gives the earliest time of the crime."
    if not closes:
        yield "No record gives the latest time of the crime."
    if opens and closes and max(opens) >= min(closes):
        yield "The records leave no time in which the crime could have been done."


def _of_disagreements(records: list[Claim]) -> Iterator[str]:
    distinct = list(dict.fromkeys(records))
    for event in _repeated(c.event for c in distinct if isinstance(c, Happened)):
        yield f"The records disagree on the time of “{event}”."
    for clock in _repeated(c.clock for c in distinct if isinstance(c, ClockRuns)):
        yield f"The records disagree on how “{clock}” runs."
    for mark in _repeated(c.mark for c in distinct if isinstance(c, Bears)):
        yield f"Two people bear the mark “{mark}”."
    for thing in _repeated(c.thing for c in distinct if isinstance(c, Owns)):
        yield f"Two people own “{thing}”."


def _of_claim(dossier: Dossier, records: list[Claim], part: Struct) -> Iterator[str]:
    fields = asdict(part)
    for person in fields.get("people", [fields["person"]] if "person" in fields else []):
        if all(character.id != person for character in dossier.characters):
            yield f"speaks of “{person}”, who is not in the cast"
    for field in _NAMED_FIELDS:
        if field in fields and fields[field] not in dossier.names:
            yield f"speaks of the {field} “{fields[field]}”, which has no entry in names"
    if "room" in fields and fields["room"] not in dossier.plan.rooms:
        yield f"speaks of the room “{fields['room']}”, which is not on the plan"
    if isinstance(part, Span | ByClock | Happened) and part.start >= part.end:
        yield "gives a time that ends before it begins"
    if unresolved := _unresolved(records, part):
        yield unresolved
    for inner in fields.values():
        if isinstance(inner, Struct):
            yield from _of_claim(dossier, records, inner)


def _unresolved(records: list[Claim], part: Struct) -> str | None:
    match part:
        case During(event) if not any(
            isinstance(c, Happened) and c.event == event for c in records
        ):
            return f"goes by the event “{event}”, whose time no record gives"
        case Marked(mark) if not any(isinstance(c, Bears) and c.mark == mark for c in records):
            return f"goes by the mark “{mark}”, which nobody bears"
        case Using(thing) if not any(isinstance(c, Owns) and c.thing == thing for c in records):
            return f"goes by “{thing}”, which nobody owns"
    return None
