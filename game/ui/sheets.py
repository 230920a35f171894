"""A card opened out to be read, on its own kind of paper."""

import re

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.cards import Card, draw_portrait, short_title
from game.ui.column import Column, flow_height
from game.ui.controls import Control
from game.ui.lettering import HEADING, Style
from game.ui.papers import draw_paper, writing

MARGIN = 20
_TOP = 14
_FOOT = 10
_ENTRY = re.compile(r"(\d{1,2}[.:]\d\d)  +(.+)")
_TITLE = HEADING.sized(19)


def sheet_height(canvas: Canvas, card: Card, width: float, size: float) -> float:
    """How tall a sheet must be to show all of a card at this size of text."""
    text = flow_height(canvas, width - 2 * MARGIN, lambda column: write_text(column, card, size))
    return _heading_height(canvas, card, width) + text + _FOOT


def write_text(column: Column, card: Card, size: float) -> None:
    """A line that starts with a time and two spaces is an entry, and its time hangs beside it."""
    canvas, style = column.canvas, writing(card.kind, size)
    figures = Style("stamp", size * 0.88, f"{card.kind}_trim")
    indent = canvas.width_of("00:00", figures) + 9
    for paragraph in filter(str.strip, card.text.split("\n")):
        if entry := _ENTRY.fullmatch(paragraph):
            at = (column.x + indent - 9, column.y + style.line / 2 + size * 0.04)
            canvas.text(entry[1], figures, at, "right")
            at = (column.x + indent, column.y)
            column.y += canvas.paragraph(entry[2], style, at, column.width - indent) + size * 0.2
        else:
            column.write(paragraph, style, size * 0.4)


def draw_heading(canvas: Canvas, box: FRect, card: Card) -> FRect:
    """Draw the paper and its heading, and return the box that is left for the text."""
    canvas.offer(Control("sheet", box))
    draw_paper(canvas, box, card.kind)
    trim, top, indent = f"{card.kind}_trim", box.y + _TOP, _indent(card)
    left, width = box.x + MARGIN, box.width - 2 * MARGIN
    if card.look:
        draw_portrait(canvas, card.look, FRect(left, top + 2, indent - 10, indent - 10))
    canvas.text(
        _caption(canvas, card).upper(), Style("stamp", 11.5, trim), (left + indent, top + 9)
    )
    if not card.own:
        at = (left + indent, top + 20)
        height = canvas.paragraph(short_title(card), _TITLE, at, width - indent)
        job = Style("italic", 15, "ink_soft")
        canvas.text(card.job, job, (at[0], at[1] + height + 12), width=width - indent)
    start = box.y + _heading_height(canvas, card, box.width)
    canvas.rule(left, start - 8, width, trim)
    return FRect(left, start, width, max(1.0, box.bottom - _FOOT - start))


def _caption(canvas: Canvas, card: Card) -> str:
    if card.kind == "character":
        return canvas.say("role.victim" if card.victim else "role.suspect")
    return canvas.say(f"kind.{card.kind}")


def _indent(card: Card) -> float:
    return 0 if not card.look else 82 if card.kind == "character" else 52


def _heading_height(canvas: Canvas, card: Card, width: float) -> float:
    room = width - 2 * MARGIN - _indent(card)
    title = 0 if card.own else canvas.height_of(short_title(card), _TITLE, room)
    words = 20 + title + (22 if card.job else 0)
    return _TOP + max(words, _indent(card) - 8) + 14
