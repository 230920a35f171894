"""The campaign's pictures, drawn from SVG to cover a box of any shape."""

from functools import cache
from io import BytesIO
from string import Template

import msgspec
import pygame
from pygame import FRect, Surface, Vector2

from game.assets import ASSETS, read_toml
from game.model.data import Data
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.pixel_order import in_usual_order
from game.ui.gfx.surface_cache import kept
from game.ui.text import fonts

_SHEET = Vector2(1600, 640)
_FOLDER = ASSETS / "campaign"


class _Sign(Data, frozen=True, kw_only=True):
    text: str
    at: tuple[float, float]
    size: float
    face: str = "display"
    colour: str = "#261f1b"
    left: bool = False


class _Picture(Data, frozen=True, kw_only=True):
    svg: str
    signs: tuple[_Sign, ...] = ()


@cache
def pictures() -> dict[str, _Picture]:
    return msgspec.convert(read_toml(_FOLDER / "pictures.toml"), dict[str, _Picture])


def draw_picture(canvas: Canvas, box: FRect, name: str, opacity: float = 1.0) -> None:
    area = canvas.pixels(box)
    image = illustration(name, area.size)
    image.set_alpha(None if opacity >= 1 else round(255 * opacity))
    canvas.surface.blit(image, area)


@kept
def illustration(name: str, size: tuple[int, int]) -> Surface:
    picture, zoom = pictures()[name], max(size[0] / _SHEET.x, size[1] / _SHEET.y)
    body = _expanded(f"$paints {picture.svg} $vignette")
    source = f'<svg viewBox="0 0 {_SHEET.x:.0f} {_SHEET.y:.0f}">{body}</svg>'
    whole = in_usual_order(
        pygame.image.load_sized_svg(BytesIO(source.encode()), _SHEET * zoom + (3, 3))
    )
    for sign in picture.signs:
        _letter(whole, sign, zoom)
    image = Surface(size)
    image.blit(whole, whole.get_rect(center=image.get_rect().center))
    return image


def _letter(image: Surface, sign: _Sign, zoom: float) -> None:
    font = fonts.font(sign.face, max(1, round(sign.size * zoom)))
    words, at = font.render(sign.text, sign.colour), Vector2(sign.at) * zoom
    image.blit(words, words.get_rect(midleft=at) if sign.left else words.get_rect(center=at))


def _expanded(svg: str) -> str:
    while "$" in svg:
        svg = Template(svg).substitute(_pieces())
    return svg


@cache
def _pieces() -> dict[str, str]:
    files = (_FOLDER / f"{name}.toml" for name in ("scenery", "places", "figures"))
    tables = [msgspec.convert(read_toml(file), dict[str, str]) for file in files]
    return {name: svg for table in tables for name, svg in table.items()}
