"""Something to draw on, in points. Whatever its pixels, a window is at least 640 by 360."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import pairwise
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.gfx import icons, textures
from game.ui.gfx.skin import Skin
from game.ui.text import fonts
from game.ui.text.fonts import Style
from game.ui.text.translations import Words
from game.ui.widgets.controls import Control, Scrollable, Stop

Point = Vector2 | tuple[float, float]
Align = Literal["left", "centre", "right"]

_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_PARAGRAPH_GAP = 0.35  # Of a line.
_LEEWAY = 1.1  # Text at one size may be this much narrower than another size suggests.
_LEAST_LABEL = 9.5
_CAPITAL_HEIGHT = 0.7  # Of the font's size. Centring on it makes every face sit alike.


class Canvas:
    """`pointer` is None for a scene under a popup, so that nothing in it lights up.

    `focus` is the name of the control that the keyboard is on, if any. Whatever is being typed
    in shows what an input method has `composed`, and sets `caret` to where that begins.

    In a `quiet` drawing nothing is new but what a scene has stirred by itself. If the surface is
    `intact` too, it still holds that scene's last drawing, less what was laid over it after a call
    of `cover`, and the rest need not be drawn again.
    """

    def __init__(self, surface: Surface, scale: float, skin: Skin, say: Words) -> None:
        self.surface = surface
        self.scale = scale
        self.skin = skin
        self.say = say
        self.box = FRect(0, 0, surface.width / scale, surface.height / scale)
        self.pointer: Vector2 | None = None
        self.controls: list[Control] = []
        self.stops: list[Stop] = []
        self.pages: tuple[Scrollable, ...] = ()
        self.focus = self.composed = ""
        self.caret: FRect | None = None
        self.clip = self.box
        self.quiet = self.intact = False
        self.covered: list[tuple[Surface, Rect]] = []

    def blank(self, size: Point, scale: float) -> "Canvas":
        """A transparent canvas of its own, for a sprite."""
        pixels = (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
        return Canvas(Surface(pixels, pygame.SRCALPHA), scale, self.skin, self.say)

    def px(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 1 else 1

    def pixels(self, box: FRect) -> Rect:
        scale = self.scale
        left, top = round(box.left * scale), round(box.top * scale)
        width, height = round(box.right * scale) - left, round(box.bottom * scale) - top
        return Rect(left, top, width if width > 1 else 1, height if height > 1 else 1)

    def part(self, box: FRect) -> Surface:
        """The pixels of a box that is on the canvas, even if it rounds to just off the edge."""
        return self.surface.subsurface(self.pixels(box).clamp(self.surface.get_rect()))

    def cover(self, areas: Iterable[Rect]) -> None:
        """Keep in `covered` what is about to be drawn over, so that it can be put back."""
        surface, whole = self.surface, self.surface.get_rect()
        parts = (part for area in areas if (part := area.clip(whole)))
        self.covered += [(surface.subsurface(part).copy(), part) for part in parts]

    @contextmanager
    def clipped(self, box: FRect) -> Iterator[None]:
        before = self.clip
        self.clip = box.clip(before)
        self.surface.set_clip(self.pixels(self.clip))
        try:
            yield
        finally:
            self.clip = before
            self.surface.set_clip(self.pixels(before))

    def offer(self, control: Control) -> bool:
        """Add a control, and return whether the pointer or the keyboard is on it."""
        box = control.box.clip(self.clip)
        if box:
            self.controls.append(control if box == control.box else replace(control, box=box))
        focused = bool(control.press or control.key) and self.stop(control)
        return focused or (self.pointer is not None and box.collidepoint(self.pointer))

    def stop(self, control: Control) -> bool:
        """Add a control for the keyboard alone, and return whether the keyboard is on it."""
        shown = control.box.clip(self.clip)
        if shown or self.pages or control.reached:
            self.stops.append(Stop(control, shown, self.pages))
        return control.name == self.focus

    def fill(self, box: FRect, colour: str, radius: float = 0) -> None:
        area, rgba = self.pixels(box), self.skin[colour]
        if radius:
            self.surface.blit(textures.tint(area.size, rgba, self.px(radius), 0), area)
        elif rgba[3] == 255:
            self.surface.fill(rgba, area.clip(self.surface.get_rect()))
        else:
            textures.tile(self.surface, textures.tint((128, 128), rgba, 0, 0), area, (0, 0))

    def outline(self, box: FRect, colour: str, radius: float = 0, width: float = 1) -> None:
        area, rgba = self.pixels(box), self.skin[colour]
        if radius:
            shape = textures.tint(area.size, rgba, self.px(radius), self.px(width))
            self.surface.blit(shape, area)
        else:
            pygame.draw.rect(self.surface, rgba, area, self.px(width))

    def rule(self, left: float, y: float, width: float, colour: str = "rule") -> None:
        self.fill(FRect(left, y, width, 1), colour)

    def line(self, points: Sequence[Point], colour: str, width: float = 1) -> None:
        rgba, thickness = self.skin[colour], self.px(width)
        for a, b in pairwise([(x * self.scale, y * self.scale) for x, y in points]):
            pygame.draw.aaline(self.surface, rgba, a, b, thickness)

    def polygon(self, points: Sequence[Point], colour: str) -> None:
        corners = [Vector2(point) * self.scale for point in points]
        pygame.draw.polygon(self.surface, self.skin[colour], corners)
        pygame.draw.aalines(self.surface, self.skin[colour], True, corners)

    def border(self, inner: Sequence[Point], outer: Sequence[Point], colour: str) -> None:
        """Fill the band between two outlines with as many corners as each other."""
        ins, outs = ([Vector2(point) * self.scale for point in each] for each in (inner, outer))
        for corner in range(len(ins)):
            side = [ins[corner - 1], ins[corner], outs[corner], outs[corner - 1]]
            pygame.draw.polygon(self.surface, self.skin[colour], side)
        for outline in (ins, outs):
            pygame.draw.aalines(self.surface, self.skin[colour], True, outline)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        size = 2 * self.px(radius)
        self.place(textures.tint((size, size), self.skin[colour], size // 2, 0), centre)

    def place(self, sprite: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - sprite.width / 2, centre[1] * self.scale - sprite.height / 2
        self.surface.blit(sprite, (round(x), round(y)))

    def icon(self, name: str, centre: Point, size: float, colour: str, weight: float = 1.8) -> None:
        self.place(icons.icon(name, self.px(size), self.skin[colour], weight), centre)

    def pin(self, centre: Point, radius: float = 8) -> None:
        brass = self.skin["brass_light"], self.skin["brass"], self.skin["brass_dark"]
        self.place(icons.pin(self.px(radius), *brass), centre)

    def wood(self, box: FRect, colour: str = "wood") -> None:
        area = self.pixels(box)
        self.surface.blit(textures.wood(area.size, self.skin[colour], self.skin.frame), area)

    def paper(self, box: FRect, colour: str = "paper") -> None:
        area = self.pixels(box)
        textures.tile(self.surface, textures.paper(self.skin[colour]), area, area.topleft)

    def shadow(self, box: FRect, spread: float = 12) -> None:
        area = self.pixels(box.move(spread / 5, spread / 2.5))
        textures.cast_shadow(self.surface, area, self.px(spread))

    def width_of(self, line: str, style: Style) -> float:
        return fonts.width_of(line, style.face, self.px(style.size)) / self.scale

    def text(
        self, line: str, style: Style, at: Point, align: Align = "left", width: float | None = None
    ) -> float:
        """Write one line, centred on the height of `at`, and return its width."""
        size = self.px(style.size)
        if width is not None:
            line = fonts.shortened(line, style.face, size, self.px(width))
        image = fonts.rendered(line, style.face, size, self.skin[style.colour])
        ascent = fonts.font(style.face, size).ascent
        x = at[0] * self.scale - image.width * _SHARE[align]
        y = at[1] * self.scale + size * _CAPITAL_HEIGHT / 2 - ascent
        self.surface.blit(image, (round(x), round(y)))
        return image.width / self.scale

    def label(self, words: str, style: Style, box: FRect, align: Align = "centre") -> None:
        """Fit a few words to a box: a little smaller, else on more lines, else trailing off."""
        x, size = box.x + box.width * _SHARE[align], style.size
        if self.width_of(words, style) <= box.width:
            self.text(words, style, (x, box.centery), align)
            return
        least = min(size, max(_LEAST_LABEL, size * 0.8))
        while self.width_of(words, style) > box.width and style.size > least:
            style = style.sized(max(least, style.size - 0.5))
        lines = [words]
        if self.width_of(words, style) > box.width:
            tight = replace(style, size=max(least, size - 2), leading=1.12)
            style = self.fitted(words, tight, box, min(size, _LEAST_LABEL))
            wrapped = [line for _, line in self.lines(words, style, box.width)]
            room = max(1, int(box.height / style.line))
            if room > 1 and " " in words:
                lines = [*wrapped[: room - 1], " ".join(wrapped[room - 1 :])]
                lines = [line for line in lines if line]
        for number, line in enumerate(lines):
            y = box.centery + style.line * (number - (len(lines) - 1) / 2)
            self.text(line, style, (x, y), align, box.width + 1)

    def lines(self, text: str, style: Style, width: float) -> list[tuple[float, str]]:
        """Each wrapped line, with how far below the top of the text it starts."""
        laid, y = [], 0.0
        for paragraph in text.split("\n"):
            for line in fonts.wrapped(paragraph, style.face, self.px(style.size), self.px(width)):
                laid.append((y, line))
                y += style.line
            y += style.line * _PARAGRAPH_GAP
        return laid

    def height_of(self, text: str, style: Style, width: float) -> float:
        lines = self.lines(text, style, width)
        return lines[-1][0] + style.line if lines else 0

    def paragraph(
        self, text: str, style: Style, at: Point, width: float, align: Align = "left"
    ) -> float:
        """Write wrapped text down from its top left corner, and return its height."""
        for y, line in self.lines(text, style, width):
            middle = at[1] + y + style.line / 2
            if self.clip.top - style.line < middle < self.clip.bottom + style.line:
                self.text(line, style, (at[0] + width * _SHARE[align], middle), align)
        return self.height_of(text, style, width)

    def excerpt(self, text: str, style: Style, box: FRect, align: Align = "left") -> None:
        """Write as much as the box holds, and trail off if there is more."""
        lines = self.lines(text, style, box.width)
        shown = [(y, line) for y, line in lines if y + style.line <= box.height + 1]
        for number, (y, line) in enumerate(shown, 1):
            more = "…" if number == len(shown) < len(lines) else ""
            at = (box.x + box.width * _SHARE[align], box.y + y + style.line / 2)
            self.text(line.rstrip(".") + more if more else line, style, at, align, box.width)

    def fitted(self, text: str, style: Style, box: FRect, smallest: float) -> Style:
        """The largest size, down from the style's own, at which text fits with no word broken."""
        ems = [self.width_of(word, style) / style.size for word in text.split()]
        space = self.width_of(" ", style) / style.size
        while style.size > smallest and not (
            _may_fit(ems, space, style, box) and self._fits(text, style, box)
        ):
            style = style.sized(max(smallest, style.size - max(1, style.size // 14)))
        return style

    def _fits(self, text: str, style: Style, box: FRect) -> bool:
        return (
            all(self.width_of(word, style) <= box.width for word in text.split())
            and self.height_of(text, style, box.width) <= box.height
        )


def _may_fit(ems: Sequence[float], space: float, style: Style, box: FRect) -> bool:
    """By the words' widths at another size, which rules out most without loading their fonts."""
    room, left, lines = _LEEWAY * box.width / style.size, 0.0, 0
    for word in ems:
        if word >= room:
            return False
        if word > left:
            left, lines = room, lines + 1
        left -= word + space
    return lines * style.line <= box.height


def warm_size(size: tuple[int, int]) -> tuple[int, int]:
    """For a picture that is copied often. Between even widths SDL may copy past the processor's
    cache, and whatever is drawn there next takes three times as long.
    """
    return size[0] | 1, size[1]
