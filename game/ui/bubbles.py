"""The parts of a chat: speech bubbles, the small print under them, and files that are handed on."""

import math

from pygame import FRect

from game.model.case import Look
from game.ui.buttons import offer
from game.ui.canvas import Canvas
from game.ui.cards import Card, draw_portrait, short_title
from game.ui.column import Column
from game.ui.controls import Action
from game.ui.lettering import Style
from game.ui.papers import draw_paper

INDENT = 50  # Room for the speaker's face.
_SPEECH = Style("book", 16, leading=1.38)
_ASIDE = Style("italic", 13.5, "ink_soft", 1.3)
_WIDEST = 520


def draw_snap(canvas: Canvas, look: Look, box: FRect) -> None:
    """A small photograph with a white border."""
    canvas.fill(box.move(1, 2), "string_shadow")
    canvas.fill(box, "photo")
    draw_portrait(canvas, look, box.inflate(-box.width / 10, -box.width / 10))


def write_bubble(column: Column, text: str, speaker: Look | None) -> None:
    """With no speaker it is the player's, and stands on the right."""
    canvas = column.canvas
    room = min(_WIDEST, column.width - INDENT - 64)
    lines = canvas.lines(text, _SPEECH, room)
    width = max((canvas.width_of(line, _SPEECH) for _, line in lines), default=0)
    box = _bubble(column, (width + 30, canvas.height_of(text, _SPEECH, room) + 18), speaker)
    style = _SPEECH if speaker else _SPEECH.coloured("chalk")
    canvas.paragraph(text, style, (box.x + 15, box.y + 9), room)


def write_typing(column: Column, speaker: Look, seconds: float) -> None:
    box = _bubble(column, (76, 40), speaker)
    for dot in (-1, 0, 1):
        lift = max(0.0, math.sin(seconds * 6 - dot))
        at = (box.centerx + 15 * dot, box.centery + 2 - 5 * lift)
        column.canvas.disc(at, 4, "ink_red" if lift > 0.5 else "ink_faint")


def write_aside(column: Column, text: str, icon: str, mine: bool, colour: str = "ink_soft") -> None:
    canvas, style = column.canvas, _ASIDE.coloured(colour)
    width = min(column.width - INDENT - 40, canvas.width_of(text, style) + 2)
    left = column.x + (column.width - width - 26 if mine else INDENT + 4)
    canvas.icon(icon, (left + 7, column.y + style.line / 2), 14, colour, 2.2)
    column.y += canvas.paragraph(text, style, (left + 20, column.y), width) + 4


def write_enclosure(
    column: Column, name: str, card: Card, read: Action, mine: bool, tag: str = ""
) -> None:
    row = column.take(54, 6)
    width = min(440, row.width - INDENT)
    box = FRect(row.right - width - 6 if mine else row.x + INDENT, row.y + 2, width, 52)
    if box.colliderect(column.canvas.clip):
        draw_slip(column.canvas, box, name, card, read, tag)


def draw_slip(
    canvas: Canvas, box: FRect, name: str, card: Card, read: Action, tag: str = ""
) -> None:
    """A file folded small, on its own paper, to be clicked and read."""
    lit, trim = offer(canvas, box, name, read), f"{card.kind}_trim"
    canvas.fill(box.move(1, 2), "string_shadow")
    draw_paper(canvas, box, card.kind)
    canvas.outline(box, "ink_red" if lit else "rule", width=2 if lit else 1)
    canvas.icon(card.kind, (box.x + 30, box.centery), 22, trim, 2)
    kind, left = canvas.say(f"kind.{card.kind}").upper(), box.x + 52
    after = left + canvas.text(kind, Style("stamp", 10.5, trim), (left, box.centery - 10)) + 8
    at = (left, box.centery + 8)
    canvas.text(short_title(card), Style("book", 15.5), at, width=box.width - 88)
    canvas.icon("arrow", (box.right - 21, box.centery), 16, "ink_red" if lit else "ink_soft", 2)
    if tag:
        style = Style("stamp", 10, "chalk")
        tab = FRect(after, box.centery - 17, canvas.width_of(tag, style) + 10, 14)
        canvas.fill(tab, "unread", 3)
        canvas.text(tag, style, tab.center, "centre")


def _bubble(column: Column, size: tuple[float, float], speaker: Look | None) -> FRect:
    canvas, row = column.canvas, column.take(size[1], 5)
    box = FRect((row.x + INDENT if speaker else row.right - size[0] - 6, row.y), size)
    if not row.colliderect(canvas.clip):
        return box
    colour = "paper_light" if speaker else "ink_blue"
    edge, out = (box.left + 2, -9) if speaker else (box.right - 2, 9)
    canvas.fill(box.move(0, 2), "wash", 12)
    canvas.polygon([(edge, box.y + 12), (edge + out, box.y + 15), (edge, box.y + 26)], colour)
    canvas.fill(box, colour, 12)
    if speaker:
        draw_snap(canvas, speaker, FRect(row.x, row.y, 38, 38))
    return box
