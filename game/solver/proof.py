"""Proves a case from what the player can read, or says every reason why it cannot be proven."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.model.case import Case, Finding, FindingKind
from game.solver import form, telling
from game.solver.arguments import derive
from game.solver.findings import findings
from game.solver.program import Program, possible_culprits

RULES_VERSION = 1


class Unsound(Exception):
    def __init__(self, reasons: list[str]) -> None:
        super().__init__(" ".join(reasons))
        self.reasons = reasons


def proven(case: Case) -> Case:
    """The case with its findings derived afresh. Raises `Unsound`.

    The solver sees only the dossier. The stated culprit is just what its answer is held against.
    """
    dossier, culprit = case.dossier(), case.solution.culprit
    faults = form.faults(dossier)
    if all(person.id != culprit for person in dossier.suspects):
        faults.append(f"The culprit, “{culprit}”, is not one of the suspects.")
    if faults:
        raise Unsound(faults)

    program = Program(dossier)
    found = findings(dossier, derive(program))
    if reasons := [*_gaps(case, found, possible_culprits(program))]:
        raise Unsound(reasons)

    wanted: list[tuple[FindingKind, str]] = [key for key in found if key[0] == "clears"]
    wanted += [("contradicts", culprit), ("motive", culprit)]
    solution = replace(
        case.solution,
        crime=telling.time_of_crime(dossier),
        findings=tuple(found[key] for key in wanted),
        asides=tuple(finding for key, finding in found.items() if key not in wanted),
    )
    return replace(case, rules=RULES_VERSION, solution=solution)


def _gaps(
    case: Case, found: dict[tuple[FindingKind, str], Finding], possible: list[str]
) -> Iterator[str]:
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
