"""What the schemas of a theme pack are made of."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from game.generator.lines import Line

T = TypeVar("T")
Some = Annotated[tuple[T, ...], Meta(min_length=1)]
Several = Annotated[tuple[T, ...], Meta(min_length=3)]
Plenty = Annotated[tuple[T, ...], Meta(min_length=8)]
Phrase = Annotated[str, Line(9)]  # Fits inside a sentence, with its article: "the stable clock".


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass
