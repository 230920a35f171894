"""The drawings under assets/furniture, and SVG made into pixels."""

import io
import tomllib
from functools import cache, lru_cache
from typing import Any

import pygame

from game.assets import ASSETS
from game.ui.skin import Rgba, hex_of


@cache
def art(name: str) -> dict[str, Any]:
    return tomllib.loads((ASSETS / "furniture" / f"{name}.toml").read_text(encoding="utf-8"))


def drawn(body: str, size: tuple[float, float], pixels: tuple[int, int]) -> pygame.Surface:
    stretch = f"scale({pixels[0] / size[0]} {pixels[1] / size[1]})"
    svg = f'<svg width="{pixels[0]}" height="{pixels[1]}"><g transform="{stretch}">{body}</g></svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "plan.svg")


@lru_cache(maxsize=192)
def furniture(kind: str, side: int, size: int, ink: Rgba) -> pygame.Surface:
    """A square sprite of a piece with its back to one side: 0 is the left, 1 the top."""
    weight = max(1.0, 70 / size)  # A line must not fade away when the piece is small.
    turn = 0 if kind == "statue" else 90 * (side - 1)  # A bust cannot stand on its head.
    body = art("pieces")[kind].format_map(art("palette"))
    return drawn(
        f'<g transform="rotate({turn} 50 50)" stroke="{hex_of(ink)}" fill="none" '
        f'stroke-width="{weight}" stroke-linejoin="round" stroke-linecap="round">{body}</g>',
        (100, 100),
        (size, size),
    )


@lru_cache(maxsize=192)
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
