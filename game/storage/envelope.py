"""The wrapping of a .msgpack file: a format version, a small header, a body, and checksums.

The wrapping itself never changes, so that any version can tell a newer file from a damaged one.
"""

import os
import zlib
from pathlib import Path
from typing import Any, TypeVar

import msgpack
import msgspec

from game.storage.errors import Damaged, TooNew, Unreadable

T = TypeVar("T")
_HEAD = ("format", "header", "header_sum")


def _checksum(version: int, part: bytes) -> int:
    return zlib.crc32(part, zlib.crc32(str(version).encode()))


def seal(version: int, header: msgspec.Struct, body: msgspec.Struct) -> bytes:
    envelope: dict[str, int | bytes] = {"format": version}
    for name, value in (("header", header), ("body", body)):
        part = msgpack.packb(msgspec.to_builtins(value))
        envelope |= {name: part, f"{name}_sum": _checksum(version, part)}
    return msgpack.packb(envelope)


def write_durably(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def read_header(path: Path, version: int, kind: type[T]) -> T:
    return _read(path, version, "header", kind)


def read_body(path: Path, version: int, kind: type[T]) -> T:
    return _read(path, version, "body", kind)


def _read(path: Path, version: int, name: str, kind: type[T]) -> T:
    try:
        envelope = _head(path) if name == "header" else msgpack.unpackb(path.read_bytes())
        for part in dict.fromkeys(("header", name)):
            if _checksum(envelope["format"], envelope[part]) != envelope[f"{part}_sum"]:
                raise Damaged(f"{path.name} is damaged: its checksum does not match.")
        if envelope["format"] > version:
            raise TooNew(f"{path.name} was saved by a newer version of Red String.")
        return msgspec.convert(msgpack.unpackb(envelope[name]), kind)
    except OSError as error:
        raise Unreadable(f"{path.name} cannot be read: {error.strerror}.") from error
    except msgspec.ValidationError as error:
        raise Damaged(f"{path.name} is damaged: {error}.") from error
    except (ValueError, KeyError, TypeError, msgpack.UnpackException) as error:
        raise Damaged(f"{path.name} is damaged: it is cut short, or is not a save.") from error


def _head(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        unpacker = msgpack.Unpacker(file, read_size=1024)
        unpacker.read_map_header()
        return {unpacker.unpack(): unpacker.unpack() for _ in _HEAD}
