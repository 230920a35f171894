"""Case files: a whole case as JSON."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.model.case import CASE_FORMAT, Case
from game.model.text import clean
from game.solver.examination import proven_within
from game.solver.proof import RULES_VERSION
from game.storage import limits, whodunnit
from game.storage.errors import Damaged, TooLarge, TooNew, Unreadable


def to_json(case: Case) -> str:
    """One line of ASCII, which any terminal or pipe carries unharmed."""
    return json.dumps(msgspec.to_builtins(case))


def write_case(path: Path, case: Case) -> None:
    """Raises `OSError`, and never replaces a file."""
    data = json.dumps(msgspec.to_builtins(case), indent=2, ensure_ascii=False).encode()
    with path.open("xb") as file:
        try:
            file.write(data + b"\n")
            file.flush()
        except OSError:
            path.unlink()
            raise


def schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Case)}


def open_case(path: Path) -> Case:
    """A case that can be played. Raises `Unreadable` or `Unsound`."""
    case = read_case(path)
    return case if case.unproven else proven_within(case, limits.PROVING_SECONDS)


def read_case(path: Path) -> Case:
    """A well-formed case, ours or Whodunnit's, not yet proven. Raises `Unreadable`."""
    try:
        with path.open("rb") as file:
            raw = file.read(limits.LARGEST_FILE + 1)
        if len(raw) > limits.LARGEST_FILE:
            raise _Excess(f"the limit is {limits.LARGEST_FILE >> 20} MiB")
        case = _case_in(_cleaned(json.loads(raw), "$"), path)
        if excesses := [*limits.excesses(case)]:
            raise _Excess("; ".join(excesses))
        if case.unproven and (faults := [*_faults_of_unproven(case)]):
            raise whodunnit.Mismatch("; ".join(faults))
    except OSError as error:
        raise Unreadable(f"{path} cannot be read: {error.strerror}.") from error
    except _Excess as error:
        raise TooLarge(f"{path.name} is too large: {error}.") from error
    except (msgspec.ValidationError, whodunnit.Mismatch) as error:
        raise Damaged(f"{path.name} is not a case file: {error}.") from error
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{path.name} is not the JSON of one case: {error}.") from error
    return case


class _Excess(Exception):
    pass


class _Versions(msgspec.Struct):
    format: int = CASE_FORMAT
    rules: int = RULES_VERSION


def _case_in(data: object, path: Path) -> Case:
    if whodunnit.is_whodunnit(data):
        return whodunnit.converted(data)
    versions = msgspec.convert(data, _Versions, strict=False)
    if versions.format > CASE_FORMAT or versions.rules > RULES_VERSION:
        raise TooNew(f"{path.name} was made by a newer version of Red String.")
    return msgspec.convert(data, Case, strict=False)


def _cleaned(data: object, where: str, depth: int = 0) -> object:
    if depth > limits.DEEPEST_NESTING:
        raise _Excess(f"it is nested more than {limits.DEEPEST_NESTING} deep")
    if isinstance(data, dict):
        return {clean(k): _cleaned(v, f"{where}.{k[:40]}", depth + 1) for k, v in data.items()}
    if isinstance(data, list):
        return [_cleaned(item, f"{where}[{i}]", depth + 1) for i, item in enumerate(data)]
    if isinstance(data, str) and len(data) > limits.LONGEST_TEXT:
        raise _Excess(f"`{clean(where)}` is over {limits.LONGEST_TEXT:,} characters long")
    return clean(data) if isinstance(data, str) else data


def _faults_of_unproven(case: Case) -> Iterator[str]:
    """No solver looks at such a case, so this is all that stands between it and the board."""
    solution, suspects = case.solution, {person.id for person in case.suspects}
    titles = {card: case.title_of(card) for card in case.cards}
    titles |= {exhibit.id: exhibit.text for exhibit in case.exhibits}
    ids = Counter(person.id for person in case.characters)
    ids.update([file.id for file in case.files] + [exhibit.id for exhibit in case.exhibits])
    yield from (f"the id “{card}” is used twice" for card, times in ids.items() if times > 1)
    for role, person in (("culprit", solution.culprit), ("accomplice", solution.accomplice)):
        if person is not None and person not in suspects:
            yield f"the {role}, “{titles.get(person, person)}”, is not one of the suspects"
    for link in solution.links:
        for end in {link.source, link.target} - titles.keys():
            yield f"a link ends at “{end}”, which is not a card"
        if link.source == link.target:
            yield f"a link ties “{titles.get(link.source, link.source)}” to itself"
    for file in case.files:
        if file.author is not None and file.author not in {p.id for p in case.characters}:
            yield f"the author of “{file.title}” is not in the cast"
    # Only the solver can vouch that these speak of things that exist, and can be reached.
    needing_proof = {
        "found": any(file.found for file in case.files),
        "talks": case.talkers,
        "plan": case.plan.rooms or case.plan.spots or case.plan.doors,
        "rumours": case.rumours,
        "evening": case.evening,
        "solution.secrets": solution.secrets,
        "solution.findings": solution.findings or solution.asides or solution.crime,
    }
    yield from (
        f"an unproven case cannot have `{key}`" for key, has in needing_proof.items() if has
    )
