"""The small things on a sheet that date it: rules, stamps, postmarks and a clipped photograph."""

import math

import pygame
from pygame import FRect

from game.model.case import Look
from game.ui.board.card_faces import draw_portrait
from game.ui.documents.paper_edges import steps
from game.ui.documents.stationery import Period
from game.ui.gfx.canvas import Canvas, Point
from game.ui.gfx.skin import Skin
from game.ui.gfx.surface_cache import kept
from game.ui.text.fonts import Style
from game.ui.text.translations import Words

_SHARP = 2  # What is to be turned is drawn this much larger, or its edges fray.
_INKED = 215


def period_rule(
    canvas: Canvas, left: float, y: float, width: float, period: Period, ink: str
) -> None:
    middle = left + width / 2
    match period:
        case "gaslight":
            for start in (left, middle + 34):
                canvas.rule(start, y, width / 2 - 34, ink)
            canvas.icon("fleuron", (middle, y + 0.5), 62, ink, 0.5)
        case "twenties":
            canvas.fill(FRect(left, y - 2, width, 2), ink)
            canvas.rule(left, y + 2, width, ink)
        case "deco":
            for rise, share in ((-3, 1), (0, 0.7), (3, 0.4)):
                canvas.rule(middle - width * share / 2, y + rise, width * share, ink)
            corners = ((-9, -3), (9, -3), (0, 6))
            canvas.polygon([(middle + x, y + rise) for x, rise in corners], ink)
        case "utility":
            canvas.rule(left, y, width, ink)
            canvas.fill(FRect(left, y - 1.5, 56, 4), "ink_red")
        case "office":
            for x in steps(left, left + width - 5, 8):
                canvas.fill(FRect(x, y, 5, 1.4), ink)
        case "digital":
            canvas.rule(left, y, width, "rule")


def rubber_stamp(canvas: Canvas, centre: Point, word: str, year: int, period: Period) -> None:
    if _unseen(canvas, centre):
        return
    stamp = canvas.blank((88, 40), canvas.scale * _SHARP)
    ink = "ink_blue" if period in ("deco", "office", "digital") else "ink_red"
    radius = 19 if period in ("gaslight", "deco") else 3
    stamp.outline(stamp.box, ink, radius, 2)
    stamp.outline(stamp.box.inflate(-7, -7), ink, max(1, radius - 3), 0.8)
    stamp.label(word.upper(), Style("stamp", 12, ink), FRect(9, 8, 70, 14))
    stamp.text(f"· {year} ·", Style("label", 10, ink), (44, 28), "centre")
    canvas.place(_turned(stamp, 7, _INKED), centre)


def postmark(canvas: Canvas, centre: Point, year: int, ink: str) -> None:
    if _unseen(canvas, centre):
        return
    mark = canvas.blank((84, 42), canvas.scale * _SHARP)
    for inset in (0, 4):
        mark.outline(FRect(inset, inset, 42 - 2 * inset, 42 - 2 * inset), ink, 21 - inset, 1.1)
    mark.text(str(year), Style("stamp", 11, ink), (21, 21), "centre")
    for y in (11, 18, 25, 32):
        mark.line([(x, y + 1.6 * math.sin(x / 3.5)) for x in steps(45, 83, 2)], ink)
    canvas.place(_turned(mark, 9, _INKED), centre)


def postage_stamp(canvas: Canvas, box: FRect) -> None:
    canvas.fill(box, "letter_trim")
    for x in steps(box.left, box.right, 5):
        for y in (box.top, box.bottom):
            canvas.disc((x, y), 1.5, "character")
    for y in steps(box.top, box.bottom, 5):
        for x in (box.left, box.right):
            canvas.disc((x, y), 1.5, "character")
    canvas.outline(box.inflate(-9, -9), "letter")
    canvas.icon("crown", box.center, 18, "letter")


def clipped_photograph(canvas: Canvas, look: Look, box: FRect) -> None:
    if _unseen(canvas, box.center):
        return
    canvas.fill(box.move(2, 3), "wash", 3)
    canvas.place(_snapshot(canvas.skin, canvas.say, canvas.scale, look, box.size), box.center)
    for colour, weight in (("ink_soft", 2.2), ("paper_light", 0.8)):
        canvas.icon("paper_clip", (box.right - 7, box.y + 9), 22, colour, weight)


def waveform(canvas: Canvas, box: FRect, seed: str, ink: str) -> None:
    canvas.icon("recording", (box.x + 9, box.centery), 18, ink)
    for number, x in enumerate(steps(box.x + 26, box.right - 3, 5)):
        height = 3 + ord(seed[number % len(seed)]) * 7 % int(box.height - 3) if seed else 3
        canvas.fill(FRect(x, box.centery - height / 2, 2.5, height), ink)


def signature(canvas: Canvas, box: FRect, seed: int) -> None:
    """A scrawl that nobody could read, so that it names nobody."""
    points = []
    for step in range(72):
        share, turn = step / 71, step * (0.62 + seed % 5 * 0.03)
        swing = (1 - 0.8 * share) * (0.65 + 0.35 * math.sin(step * 0.23 + seed))
        x = box.x + box.width * share + 6 * swing * math.cos(turn)
        points.append((x, box.centery - box.height / 2 * swing * math.sin(turn)))
    canvas.line([*points, (box.x + 10, box.bottom)], "ink_blue")


def _unseen(canvas: Canvas, centre: Point) -> bool:
    """Sheets are measured by drawing them, many times over, on a canvas of one pixel."""
    return canvas.clip.width <= 2 or not canvas.clip.inflate(100, 100).collidepoint(centre)


@kept
def _snapshot(
    skin: Skin, say: Words, scale: float, look: Look, size: tuple[float, float]
) -> pygame.Surface:
    photo = Canvas(pygame.Surface((1, 1)), scale, skin, say).blank(size, scale * _SHARP)
    photo.fill(photo.box, "photo")
    photo.outline(photo.box, "rule")
    draw_portrait(photo, look, photo.box.inflate(-7, -7))
    return _turned(photo, 3)


def _turned(thing: Canvas, degrees: float, alpha: int = 255) -> pygame.Surface:
    turned = pygame.transform.rotozoom(thing.surface, degrees, 1)
    small = pygame.transform.smoothscale_by(turned, 1 / _SHARP)
    small.set_alpha(alpha)
    return small
