"""Puts hand-written JSON into the spelling that its type expects, where the meaning is plain."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from typing import Any

from msgspec import inspect

from game.assets import message
from game.model.claims import Minute
from game.storage.errors import Unclear
from game.storage.parsing.written_times import (
    TimeField,
    fill_in_dated_minutes,
    fill_in_minutes,
    weekday_in,
)

_MINUTE = inspect.type_info(Minute)
_SHORTEST_GUESSED = 4  # One letter away from "id" or "job" is simply another word.
_LONGEST_GUESSED = 40
_GAPS = re.compile(r"[\s_-]")


def respell(data: object, kind: type) -> None:
    """Mends keys, choices and times in place. Raises `Unclear`.

    Whatever is simply wrong is left for msgspec to refuse.
    """
    times: list[TimeField] = []
    _respelt(data, _shape_of(kind), "$", times)
    given = data if isinstance(data, dict) else {}
    on_24_hours, first_day = given.get("hours") in (24, "24"), given.get("first_day")
    if isinstance(first_day, str) and not first_day.strip().isdigit():
        first_day = given["first_day"] = weekday_in(first_day)
    if str(first_day).strip() in tuple("1234567"):
        fill_in_dated_minutes(times, int(str(first_day)), on_24_hours)
    else:
        fill_in_minutes(times, on_24_hours)


@cache
def _shape_of(kind: type) -> "_Shape":
    return _Shape(inspect.type_info(kind))


class _Shape:
    """What a type allows. It is worked out once, since a file may hold a million such values."""

    def __init__(self, kind: inspect.Type) -> None:
        self._options = options = _options(kind)
        self.is_minute = _MINUTE in options
        self.choices = next((e.values for e in options if isinstance(e, inspect.LiteralType)), ())

    @cached_property
    def items(self) -> list["_Shape"]:
        return [_Shape(e.item_type) for e in self._options if isinstance(e, inspect.CollectionType)]

    @cached_property
    def values(self) -> list["_Shape"]:
        return [_Shape(e.value_type) for e in self._options if isinstance(e, inspect.DictType)]

    @cached_property
    def structs(self) -> dict[object, "_Struct"]:
        """By tag."""
        return {e.tag: _Struct(e) for e in self._options if isinstance(e, inspect.StructType)}


class _Struct:
    def __init__(self, kind: inspect.StructType) -> None:
        self._kind, self.tag_field = kind, kind.tag_field
        self.keys = tuple(field.encode_name for field in kind.fields)

    @cached_property
    def fields(self) -> list[tuple[str, bool, _Shape]]:
        return [(f.encode_name, f.required, _Shape(f.type)) for f in self._kind.fields]


def _options(kind: inspect.Type) -> list[inspect.Type]:
    if isinstance(kind, inspect.Metadata):
        return _options(kind.type)
    if isinstance(kind, inspect.UnionType):
        return [option for each in kind.types for option in _options(each)]
    return [kind]


def _respelt(value: Any, shape: _Shape, path: str, times: list[TimeField]) -> Any:
    if isinstance(value, dict):
        if value and shape.structs:
            _respell_struct(value, shape.structs, path, times)
        for each in shape.values:
            for key, item in value.items():
                value[key] = _respelt(item, each, f"{path}.{key:.40}", times)
    elif isinstance(value, list):
        for each in shape.items:
            value[:] = (
                _respelt(item, each, f"{path}[{number}]", times)
                for number, item in enumerate(value)
            )
    elif shape.choices and isinstance(value, str | float):
        return _choice(value if isinstance(value, str) else f"{value:g}", shape.choices, path)
    return value


def _respell_struct(
    data: dict[str, Any], structs: dict[object, _Struct], path: str, times: list[TimeField]
) -> None:
    struct = next(iter(structs.values()))
    if tag := struct.tag_field:
        _respell_keys(data, (tag,), path)
        if isinstance(data.get(tag), str):
            data[tag] = _choice(data[tag], structs, f"{path}.{tag}")
            struct = structs[data[tag]]
        elif len(structs) > 1:
            return
    _respell_keys(data, struct.keys, path)
    for key, required, shape in struct.fields:
        if key not in data:
            continue
        if data[key] is None and not required:
            del data[key]
        elif shape.is_minute:
            times.append(TimeField(data, key, f"{path}.{key}"))
        else:
            data[key] = _respelt(data[key], shape, f"{path}.{key}", times)


def _respell_keys(data: dict[str, Any], known: tuple[str, ...], path: str) -> None:
    plain, nearly = _spellings(known)
    for key in [key for key in data if key not in known and len(key) <= _LONGEST_GUESSED]:
        if meant := plain.get(bare := _bare(key)):
            if data.get(meant) and data[key] and data[meant] != data[key]:
                raise Unclear(message("spelling.both_keep_one", path=path, meant=meant, key=key))
            value = data.pop(key)
            data[meant] = data.get(meant) or value
            continue
        # Beside a `title` that is filled in, a `title2` is the author's own business.
        for slip in _slips(bare):
            if (meant := nearly.get(slip)) and data[key] and not data.get(meant):
                raise Unclear(message("spelling.nearly_spell_so", path=path, key=key, meant=meant))


@cache
def _spellings(known: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """Each key by its bare form, and by the slips of that."""
    plain = {_bare(key): key for key in known}
    guessed = [bare for bare in plain if len(bare) >= _SHORTEST_GUESSED]
    return plain, {slip: plain[bare] for bare in guessed for slip in _slips(bare)}


@lru_cache(maxsize=1024)
def _bare(word: str) -> str:
    return _GAPS.sub("", unicodedata.normalize("NFKC", word).casefold())


@lru_cache(maxsize=1024)
def _slips(word: str) -> list[str]:
    """Two words share one of these if a letter was added, dropped, changed or moved."""
    return [word, *(word[:place] + word[place + 1 :] for place in range(len(word)))]


def _choice(value: str, choices: Iterable[object], path: str) -> object:
    if value in choices:
        return value
    by_spelling = _by_spelling(tuple(choices))
    if _bare(value) not in by_spelling:
        allowed = ", ".join(map(str, by_spelling.values()))
        raise Unclear(message("spelling.must_one", path=path, value=value, allowed=allowed))
    return by_spelling[_bare(value)]


@cache
def _by_spelling(choices: tuple[object, ...]) -> dict[str, object]:
    return {_bare(str(choice)): choice for choice in choices if choice is not None}
