"""The pictures that cards carry."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.model.case import Dossier, File
from game.model.picture import OwnPicture, Panel
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.surface_cache import kept
from game.ui.rooms.briefs import can_draw, victims_colours
from game.ui.rooms.building import build
from game.ui.rooms.close_up import SHAPE, drawn
from game.ui.rooms.kit import kit_for, kit_of
from game.ui.rooms.own_pictures import decoded, frame_of
from game.ui.rooms.script import FaultyDrawing, flagged

OPENING = {"open": "open_thing", "back": "turn_over"}  # The control for each hidden side.
_MOUNT = "#f4eee0"  # Round an own picture of another shape.
_WIDTHS = (200, 400)  # Small pictures are scaled from these, so that zooming paints none afresh.


class Shot(NamedTuple):
    """A panel, with all else that it takes to paint it.

    An author's `own` picture stands in for a drawing, and may have an `other` side.
    """

    theme: str
    drawing: str
    text: str
    names: tuple[tuple[str, str], ...]
    own: OwnPicture | None = None
    other: OwnPicture | None = None
    side: str = ""


def shots_of(dossier: Dossier, file: File) -> tuple[Shot, ...]:
    """A picture goes when its words are edited away, since it could then say something else."""
    return shots(dossier, [panel for panel in file.picture if panel.text in file.text])


def shots(dossier: Dossier, panels: list[Panel]) -> tuple[Shot, ...]:
    names, own = victims_colours(dossier), dossier.pictures.get
    return tuple(
        Shot(dossier.art, panel.drawing, panel.text, names, *sides, panel.side)
        for panel in panels
        for sides in [(own(panel.image), own(panel.other))]
        if sides[0] or can_draw(kit_for(dossier), panel.drawing)
    )


def hidden_side(shot: Shot) -> str:
    """The flag that opens it or turns it over, if it has one that is not set already."""
    if shot.own:
        return shot.side if shot.other else ""
    return _flag_of(shot.theme, shot.drawing)


def other_side(shot: Shot) -> Shot:
    if shot.own:
        return shot._replace(own=shot.other or shot.own)
    return shot._replace(drawing=flagged(shot.drawing, hidden_side(shot)))


@lru_cache(maxsize=64)
def _flag_of(theme: str, drawing: str) -> str:
    kit, first = kit_of(theme), drawing.split(" + ")[0]
    return build(kit, first, kit.sample(), Random(0)).hidden_side(first)


def draw_shot(canvas: Canvas, shot: Shot, box: FRect, border: float = 3) -> FRect:
    """As a photograph, as large as fits the box. Returns its frame."""
    frame = FRect(0, 0, SHAPE * 300, 300).fit(box)
    if not frame.colliderect(canvas.clip):
        return frame
    canvas.fill(frame.move(1, 1.5), "string_shadow")
    canvas.fill(frame, "paper_light")
    area = canvas.pixels(frame.inflate(-2 * border, -2 * border))
    width = next((each for each in _WIDTHS if each >= area.width), 0)
    image = _painted(shot._replace(text=""), (width, round(width / SHAPE)) if width else area.size)
    canvas.surface.blit(pygame.transform.smoothscale(image, area.size) if width else image, area)
    return frame


@kept
def _painted(shot: Shot, size: tuple[int, int]) -> Surface:
    if shot.own:
        image, frame = Surface(size), Rect(frame_of(shot.own, FRect((0, 0), size)))
        image.fill(_MOUNT)
        image.blit(pygame.transform.smoothscale(decoded(shot.own), frame.size), frame)
        return image
    try:
        return drawn(kit_of(shot.theme), shot.drawing, size, dict(shot.names))
    except FaultyDrawing:  # It may fail only on its other side, or with one of its choices.
        (image := Surface(size)).fill(_MOUNT)
        return image
