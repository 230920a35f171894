"""Cork, wood, paper, lamplight and shadow, made from seeded noise. Sizes are in pixels.

The first frame needs them, so they do without NumPy, which takes as long to import as pygame.
"""

from array import array
from functools import cache
from itertools import cycle, product
from math import cos, pi, sin
from random import Random

import pygame

from game.ui.gfx.skin import Rgba
from game.ui.gfx.surface_cache import kept

Size = tuple[int, int]

CORK_TILE = 768
_PAPER_TILE = 256
_SHADOW_MIDDLE = 128
# How many, how large and how bright: the body of the cork, its pale flecks and its pits.
_CRUMBS = ((14000, (3, 8), (0.87, 1.1)), (1500, (2, 4), (1.08, 1.2)), (1500, (1, 4), (0.5, 0.78)))
# How long, how wide and how dark each layer of streaks is.
_GRAINS = {
    "wood": ((260, 1.5, 196), (700, 9, 205), (14, 1, 236)),
    "metal": ((90, 1, 240), (900, 30, 238)),
}
_LIGHT_GRID = (48, 30)


@cache
def cork(colour: Rgba) -> pygame.Surface:
    """A seamless tile: crumbs of uneven tone, with dark pits between them."""
    random, tile = Random(1), pygame.Surface((CORK_TILE, CORK_TILE))
    tile.fill(colour)
    for count, radii, tones in _CRUMBS:
        shapes = [_crumb(random, radii, _toned(colour, random.uniform(*tones))) for _ in range(90)]
        spots = [each % CORK_TILE for each in array("H", random.randbytes(4 * count))]
        crumbs = list(zip(cycle(shapes), zip(spots[::2], spots[1::2], strict=True)))
        # A crumb that runs off one edge comes in again at the other.
        edge = CORK_TILE - 2 * radii[1]
        crumbs += [(shape, (x - CORK_TILE, y)) for shape, (x, y) in crumbs if x > edge]
        crumbs += [(shape, (x, y - CORK_TILE)) for shape, (x, y) in crumbs if y > edge]
        tile.fblits(crumbs)
    tile.blit(noise(tile.size, (1, 1), 226), special_flags=pygame.BLEND_RGB_MULT)
    return tile


@kept
def wood(size: Size, colour: Rgba, material: str = "wood") -> pygame.Surface:
    """A plank, or a strip of brushed metal, with its grain along its longer side."""
    plank = pygame.Surface(size)
    plank.fill(colour)
    for along, across, darkest in _GRAINS[material]:
        cell = (along, across) if size[0] >= size[1] else (across, along)
        plank.blit(noise(size, cell, darkest), special_flags=pygame.BLEND_RGB_MULT)
    return plank


@cache
def paper(colour: Rgba) -> pygame.Surface:
    tile = pygame.Surface((_PAPER_TILE, _PAPER_TILE))
    tile.fill(colour)
    tile.blit(noise(tile.size, (1.5, 1.5), 247), special_flags=pygame.BLEND_RGB_MULT)
    return tile


def lamplight(size: Size, dimming: float, warmth: float = 1) -> pygame.Surface:
    """To multiply a picture by: warm in the middle, dim at the corners, and a little mottled."""
    random, (wide, high), pixels = Random(2), _LIGHT_GRID, bytearray()
    for row, column in product(range(high), range(wide)):
        x, y = 2 * column / (wide - 1) - 0.8, 2 * row / (high - 1) - 0.95
        light = 1 - dimming * (x**2 + y**2) ** 1.15 - dimming / 6 * random.random()
        for less, fall in ((0, 0), (2, 0.1), (8, 0.22)):
            pixels.append(int((255 - less * warmth) * max(0, light) ** (1 + fall * warmth)))
    small = pygame.image.frombuffer(pixels, _LIGHT_GRID, "RGB").convert()
    return pygame.transform.smoothscale(small, size)


def cast_shadow(target: pygame.Surface, area: pygame.Rect, spread: int) -> None:
    """A large one is pieced together from a small one, whose middle is the same all over."""
    edge = 4 * spread
    size = (min(area.width, 2 * edge + _SHADOW_MIDDLE), min(area.height, 2 * edge + _SHADOW_MIDDLE))
    shade, whole = _shadow(size, spread), area.inflate(2 * spread, 2 * spread)
    across, down = (_pieces(whole.size[i], shade.size[i], edge + spread) for i in (0, 1))
    for (x, left, width), (y, top, height) in product(across, down):
        target.blit(shade, (whole.x + x, whole.y + y), (left, top, width, height))


def _pieces(length: int, source: int, end: int) -> list[tuple[int, int, int]]:
    """Where each piece goes, where it comes from and how long it is."""
    if length <= source:
        return [(0, 0, length)]
    starts = range(end, length - end, _SHADOW_MIDDLE)
    middle = [(at, end, min(_SHADOW_MIDDLE, length - end - at)) for at in starts]
    return [(0, 0, end), *middle, (length - end, source - end, end)]


@kept
def _shadow(size: Size, spread: int) -> pygame.Surface:
    """The soft shadow of a rectangle, larger than it by `spread` on every side."""
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    step = max(1.0, spread / 4)
    small = pygame.Surface((whole[0] / step + 1, whole[1] / step + 1), pygame.SRCALPHA)
    small.fill((0, 0, 0, 140), small.get_rect().inflate(-8, -8))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), whole)


@kept
def tint(size: Size, colour: Rgba, radius: int, border: int) -> pygame.Surface:
    """A rounded rectangle with smooth corners, filled or outlined."""
    fine = 3 if radius and size[0] * size[1] < 120_000 else 1
    shape = pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    shape.fill((*colour[:3], 0))
    pygame.draw.rect(shape, colour, shape.get_rect(), border * fine, radius * fine)
    return pygame.transform.smoothscale(shape, size) if fine > 1 else shape


def tile(target: pygame.Surface, source: pygame.Surface, area: pygame.Rect, origin: Size) -> None:
    clip = target.get_clip()
    area = area.clip(clip)
    target.set_clip(area)
    left = area.left - (area.left - origin[0]) % source.width
    top = area.top - (area.top - origin[1]) % source.height
    for x in range(left, area.right, source.width):
        for y in range(top, area.bottom, source.height):
            target.blit(source, (x, y))
    target.set_clip(clip)


def _crumb(random: Random, radii: Size, colour: tuple[int, ...]) -> pygame.Surface:
    crumb = pygame.Surface((2 * radii[1], 2 * radii[1]))
    crumb.set_colorkey((0, 0, 0))
    turn, radius, corners = random.uniform(0, pi), random.uniform(*radii), []
    for angle in (turn + corner * pi / 3 for corner in range(6)):
        reach = radius * random.uniform(0.45, 1)
        corners.append((radii[1] + cos(angle) * reach, radii[1] + sin(angle) * reach))
    pygame.draw.polygon(crumb, colour, corners)
    return crumb


def _toned(colour: Rgba, tone: float) -> tuple[int, ...]:
    """Darker cork is also redder."""
    powers = (0.9, 1.1, 1.4)
    return tuple(min(255, int(c * tone**p)) for c, p in zip(colour[:3], powers, strict=True))


def noise(size: Size, cell: tuple[float, float], darkest: int) -> pygame.Surface:
    shape = (max(2, int(size[0] / cell[0])), max(2, int(size[1] / cell[1])))
    small = pygame.image.frombuffer(Random(darkest).randbytes(shape[0] * shape[1]), shape, "P")
    small.set_palette([(darkest + byte * (256 - darkest) // 256,) * 3 for byte in range(256)])
    return pygame.transform.smoothscale(small.convert(), size)
