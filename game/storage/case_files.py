"""Case files: a whole case as JSON."""

import json
from pathlib import Path

import msgspec

from game.model.case import CASE_FORMAT, Case
from game.model.text import clean
from game.solver.proof import RULES_VERSION
from game.storage.errors import Damaged, TooNew, Unreadable


def to_json(case: Case) -> str:
    """One line of ASCII, which any terminal or pipe carries unharmed."""
    return json.dumps(msgspec.to_builtins(case))


def read_case(path: Path) -> Case:
    """A well-formed case, not yet proven. Raises `Unreadable`."""
    try:
        data = _cleaned(json.loads(path.read_bytes()))
        versions = msgspec.convert(data, _Versions, strict=False)
        if versions.format > CASE_FORMAT or versions.rules > RULES_VERSION:
            raise TooNew(f"{path.name} was made by a newer version of Red String.")
        return msgspec.convert(data, Case, strict=False)
    except OSError as error:
        raise Unreadable(f"{path} cannot be read: {error.strerror}.") from error
    except msgspec.ValidationError as error:
        raise Damaged(f"{path.name} is not a case file: {error}.") from error
    except (ValueError, RecursionError) as error:
        raise Damaged(f"{path.name} is not the JSON of one case: {error}.") from error


class _Versions(msgspec.Struct):
    format: int = CASE_FORMAT
    rules: int = RULES_VERSION


def _cleaned(data: object) -> object:
    if isinstance(data, dict):
        return {clean(key): _cleaned(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_cleaned(item) for item in data]
    return clean(data) if isinstance(data, str) else data
