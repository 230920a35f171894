"""The base of all that is stored."""

from msgspec import Struct


class Data(Struct, frozen=True, kw_only=True):
    pass
