"""Proves a case from what the player can read, or says every reason why it cannot be proven."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.model.case import Case, Finding, FindingKind
from game.model.evening import Evening
from game.rules.leads import reachable
from game.solver import form, telling
from game.solver.arguments import Sighting, derive
from game.solver.findings import findings
from game.solver.program import Program, World, possible_worlds

RULES_VERSION = 1


class Unsound(Exception):
    def __init__(self, reasons: list[str]) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = reasons


def proven(case: Case, truth: Evening | None = None) -> Case:
    """The case with its findings derived afresh. Raises `Unsound`.

    The solver sees only the files that can be found. The stated culprit, and the `truth` if it is
    given, are just what its answer is held against.
    """
    cards, culprit, accomplice = reachable(case), case.solution.culprit, case.solution.accomplice
    dossier = case.dossier(cards)
    lost = [f"Nobody can find “{file.title}”." for file in case.files if file.id not in cards]
    if faults := [*form.faults(dossier), *form.of_the_rest(case)]:
        raise Unsound(faults + lost)

    program = Program(dossier)
    arguments = derive(program)
    found = findings(dossier, arguments)
    reasons = [*_gaps(case, found, possible_worlds(program))]
    if truth:
        reasons += _untruths(case, arguments.accepted, truth)
    if reasons:
        raise Unsound(reasons + lost)

    wanted: list[tuple[FindingKind, str]] = [
        ("clears", person.id) for person in case.suspects if person.id not in (culprit, accomplice)
    ]
    wanted += [("contradicts", accomplice)] if accomplice else []
    wanted += [("contradicts", culprit), ("motive", culprit)]
    solution = replace(
        case.solution,
        crime=telling.time_of_crime(dossier),
        findings=tuple(found[key] for key in wanted),
        asides=tuple(finding for key, finding in found.items() if key not in wanted),
    )
    return replace(case, rules=RULES_VERSION, solution=solution)


def _untruths(case: Case, accepted: list[Sighting], truth: Evening) -> Iterator[str]:
    """The files alone cannot show a false alibi whose undoing was left out."""
    liars = {case.solution.culprit, case.solution.accomplice} - {None}
    for seen in accepted:
        if seen.speaker in liars or seen.speaker == seen.person:
            continue
        rooms = [
            stay.room
            for stay in truth.stays
            if stay.person == seen.person and stay.start < seen.end and seen.start < stay.end
        ]
        if rooms != [seen.room] if seen.present else seen.room in rooms:
            name, room = case.title_of(seen.person), case.names[seen.room]
            yield f"The files mislead about whether {name} was in {room}."


def _gaps(
    case: Case, found: dict[tuple[FindingKind, str], Finding], worlds: list[World]
) -> Iterator[str]:
    possible = {world.culprit for world in worlds}
    if accomplice := case.solution.accomplice:
        if worlds and any(world.accomplice != accomplice for world in worlds):
            yield f"The files do not prove that {case.title_of(accomplice)} was the accomplice."
        if ("contradicts", accomplice) not in found:
            yield f"Nothing breaks the story of {case.title_of(accomplice)}, the accomplice."
    elif worlds and all(world.accomplice for world in worlds):
        yield "The files call for an accomplice, and the solution gives none."
    if not possible:
        yield "The files cannot all be true: they leave nobody who could have done it."
    for person in case.suspects:
        name, cleared = person.name, ("clears", person.id) in found
        if person.id != case.solution.culprit:
            if not cleared:
                yield f"Nothing clears {name}."
            elif person.id in possible:
                yield f"The argument that clears {name} does not hold in every reading."
            continue
        if cleared or (possible and person.id not in possible):
            yield f"The files clear {name}, who is given as the culprit."
        if ("contradicts", person.id) not in found:
            yield f"Nothing breaks the story of {name}, who is given as the culprit."
        if ("motive", person.id) not in found:
            yield f"No file gives {name} a motive and shows that they knew of it."
    for (kind, suspect), finding in found.items():
        if not any(proof.keys for proof in finding.proofs):
            yield f"Only the plot shows “{kind}” for {case.title_of(suspect)}: no card can be tied."
