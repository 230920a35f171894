"""The drawings under assets/furniture, and SVG made into pixels."""

import io
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import pygame

from game.assets import ASSETS, read_toml
from game.model.inquiry import Spot
from game.ui.gfx.pixel_order import in_usual_order
from game.ui.gfx.skin import Rgba
from game.ui.gfx.surface_cache import kept


class Drawing(NamedTuple):
    """SVG on a 100 by 100 grid, and how many degrees it is turned."""

    body: str
    turn: int


@cache
def art(name: str) -> dict[str, Any]:
    return read_toml(ASSETS / "furniture" / f"{name}.toml")


def drawn(body: str, size: tuple[float, float], pixels: tuple[int, int]) -> pygame.Surface:
    stretch = f"scale({pixels[0] / size[0]} {pixels[1] / size[1]})"
    svg = f'<svg width="{pixels[0]}" height="{pixels[1]}"><g transform="{stretch}">{body}</g></svg>'
    return in_usual_order(pygame.image.load(io.BytesIO(svg.encode()), "plan.svg"))


def named(name: str, entries: Iterable[dict[str, Any]]) -> dict[str, Any] | None:
    """The entry whose `words` fit a name. The last word says most: a stable yard is a yard."""
    known = {word: entry for entry in entries for word in entry.get("words", "").split()}
    words = reversed(re.findall(r"\w+", name.lower()))
    return next((known[word] for word in words if word in known), None)


def drawing_of(spot: Spot, side: int) -> Drawing:
    """With its back to one side: 0 is the left, 1 the top."""
    likenesses = (each for each in art("likenesses").values() if spot.kind in each["kinds"].split())
    if likeness := named(spot.drawn_as, likenesses):
        body, turns = likeness["drawing"], likeness.get("from_above", False)
    else:
        body, turns = art("pieces")[spot.kind], spot.kind not in art("pieces")["upright"]
    return Drawing(body.format_map(art("palette")), 90 * (side - 1) * turns)


@kept
def furniture(drawing: Drawing, size: int) -> pygame.Surface:
    weight = max(1.0, 70 / size)  # A line must not fade away when the piece is small.
    body, turn = drawing
    return drawn(
        f'<g transform="rotate({turn} 50 50)" stroke="{art("palette")["ink"]}" fill="none" '
        f'stroke-width="{weight}" stroke-linejoin="round" stroke-linecap="round">{body}</g>',
        (100, 100),
        (size, size),
    )


@kept
def halo(sprite: pygame.Surface, colour: Rgba, spread: int, passes: int = 1) -> pygame.Surface:
    """A sprite's blurred outline, for a shadow or a glow. More `passes` make it denser."""
    shape = pygame.Surface((sprite.width + 4 * spread, sprite.height + 4 * spread), pygame.SRCALPHA)
    shape.blit(sprite, (2 * spread, 2 * spread))
    shape.fill((0, 0, 0, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill((*colour[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    shape = pygame.transform.box_blur(pygame.transform.box_blur(shape, spread), spread)
    for _ in range(passes - 1):
        shape.blit(shape.copy())
    return shape
