"""The difference between two frozen values, so that a move costs bytes in step with its effect.

Applying a patch keeps every unchanged part as the same object, which screens use to skip drawing.
"""

from functools import cache
from itertools import compress
from operator import is_not
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

T = TypeVar("T")


class _Patch(Struct, frozen=True, array_like=True):
    pass


class Put(_Patch, frozen=True, tag=0):
    value: Any


class Fields(_Patch, frozen=True, tag=1):
    changed: "dict[str, Patch]"


class Keys(_Patch, frozen=True, tag=2):
    """A key that is both dropped and changed goes to the end: the order of keys is kept."""

    dropped: tuple[Any, ...]
    changed: "dict[Any, Patch]"


class Splice(_Patch, frozen=True, tag=3):
    start: int
    stop: int
    items: tuple[Any, ...]


Patch = Put | Fields | Keys | Splice
Memo = dict[tuple[int, int], Patch | None]
_PLAIN = frozenset((int, float, bool, str))


class BadPatch(ValueError):
    pass


def difference(old: Any, new: Any, memo: Memo | None = None) -> Patch | None:
    """None if they are equal. Calls may share a `memo` while all their values are alive."""
    if old is new:
        return None
    kind = type(new)
    if kind in _PLAIN:
        return None if old == new else Put(new)
    if type(old) is not kind or not (kind is dict or isinstance(new, Struct)):
        if old == new:
            return None
        return _splice(old, new) if kind is tuple and type(old) is tuple else Put(new)
    memo = {} if memo is None else memo
    if (pair := (id(old), id(new))) not in memo:
        memo[pair] = _keys(old, new, memo) if kind is dict else _fields(old, new, memo)
    return memo[pair]


def _fields(old: Struct, new: Struct, memo: Memo) -> Fields | None:
    changed, was, now = {}, astuple(old), astuple(new)
    for place in compress(range(len(now)), map(is_not, was, now)):
        if (patch := difference(was[place], now[place], memo)) is not None:
            changed[new.__struct_fields__[place]] = patch
    return Fields(changed) if changed else None


def _keys(old: dict[Any, Any], new: dict[Any, Any], memo: Memo) -> Keys | None:
    dropped: tuple[Any, ...] = ()
    changed: dict[Any, Patch] = {}
    keys, in_order = list(new), len(new)
    if list(old) != keys:
        remaining = iter(old)
        in_order = next((n for n, key in enumerate(keys) if key not in remaining), len(keys))
        kept = set(keys[:in_order])
        dropped = tuple(key for key in old if key not in kept)
    for key in keys[:in_order]:
        if old[key] is not new[key] and (patch := difference(old[key], new[key], memo)):
            changed[key] = patch
    for key in keys[in_order:]:
        changed[key] = Put(new[key])
    return Keys(dropped, changed) if dropped or changed else None


def _splice(old: tuple[Any, ...], new: tuple[Any, ...]) -> Splice:
    most, start, tail = min(len(old), len(new)), 0, 0
    while start < most and old[start] == new[start]:
        start += 1
    while start + tail < most and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return Splice(start, len(old) - tail, new[start : len(new) - tail])


def patched(old: T, patch: Patch) -> T:
    """Every new part is checked against its declared type. Raises `BadPatch`."""
    try:
        new: T = _patched(old, patch, type(old))
    except (msgspec.ValidationError, LookupError, TypeError, RecursionError) as error:
        raise BadPatch(str(error)) from error
    return new


def _patched(old: Any, patch: Patch, declared: Any) -> Any:
    match patch, old:
        case Put(value), _:
            return msgspec.convert(value, declared)
        case Fields(changed), Struct():
            types = _field_types(type(old))
            parts = {k: _patched(_field(old, k), p, types[k]) for k, p in changed.items()}
            return msgspec.structs.replace(old, **parts)
        case Keys(dropped, changed), dict():
            key_type, value_type = get_args(_member(declared, dict))
            new = dict(old)
            for key in dropped:
                del new[key]
            for key, inner in changed.items():
                new[msgspec.convert(key, key_type)] = _patched(new.get(key), inner, value_type)
            return new
        case Splice(start, stop, items), tuple():
            whole = _member(declared, tuple)
            if get_args(whole)[-1] is not ...:
                return msgspec.convert((*old[:start], *items, *old[stop:]), whole)
            return (*old[:start], *msgspec.convert(items, whole), *old[stop:])
    raise TypeError(f"{type(patch).__name__} does not fit {type(old).__name__}")


def _field(struct: Struct, name: str) -> Any:
    if name not in struct.__struct_fields__:
        raise KeyError(name)
    return getattr(struct, name)


@cache
def _field_types(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}


def _member(declared: Any, container: type) -> Any:
    """The dict or the tuple among the types that a field may have, or None."""
    if get_origin(declared) in (Union, UnionType, Annotated):
        return next(filter(None, (_member(each, container) for each in get_args(declared))), None)
    return declared if get_origin(declared) is container else None
