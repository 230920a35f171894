"""The faces of cards, in board units. From afar a card shows a large title and no small text."""

import random
from dataclasses import dataclass, field, replace

import pygame
from pygame import FRect

from game.model.board import (
    CHARACTER_SIZE,
    FILE_SIZE,
    NOTE_SIZE,
    SENTENCE,
    Board,
    CardKind,
    Note,
    Stamp,
    sentence_size,
)
from game.model.case import Character, Dossier, File, Look, Role
from game.model.picture import Panel
from game.model.text import capital
from game.rules.board import sentence
from game.rules.board.sentence import Clause
from game.ui.board.sentence_card import draw_sentence
from game.ui.board.stamps import stamp_photo
from game.ui.board.steps import Steps, run
from game.ui.documents.paper_styles import caption, draw_paper, print_colour, text_style
from game.ui.documents.stationery import Stationery, stationery_of
from game.ui.gfx.canvas import Canvas
from game.ui.portraits.photo import portrait
from game.ui.rooms.shots import Shot, draw_shot, shots, shots_of
from game.ui.text.fonts import Style

PORTRAIT_SIZES = (160, 400)
_MOST_TEXT = 280  # Characters: more than a card has room for.
_NAME = Style("marker", 36, "ink_blue", 0.95)
_TITLE = Style("book", 35, "ink", 1.1)
_NOTE = Style("marker", 36, "ink_blue", 1.05)


@dataclass(frozen=True)
class Card:
    """Any card as it is shown. `look` is the character's, or that of a file's author.

    The sentence has `clauses`, and a `tail` after the last.
    """

    kind: CardKind
    title: str
    text: str
    size: tuple[int, int]
    job: str = ""
    look: Look | None = None
    role: Role = "suspect"
    stationery: Stationery = field(default_factory=Stationery)
    clauses: tuple[Clause, ...] = ()
    tail: str = ""
    picture: tuple[Shot, ...] = ()
    stamp: Stamp | None = None

    @property
    def own(self) -> bool:
        return self.size == NOTE_SIZE


def card_of(dossier: Dossier, board: Board, card: str) -> Card:
    return replace(_unprinted(dossier, board, card), stationery=stationery_of(dossier, board, card))


def _unprinted(dossier: Dossier, board: Board, card: str) -> Card:
    if card == SENTENCE and (stated := board.statement):
        (clauses, tail), title = sentence.clauses(dossier, stated), sentence.title()
        size = sentence_size(len(clauses))
        return Card("note", title, board.notes[card].text, size, clauses=(*clauses,), tail=tail)
    if note := board.notes.get(card):
        panels = [Panel(drawing=note.drawing)] if note.drawing else []
        return replace(note_card(note), picture=shots(dossier, panels))
    cards = dossier.cards
    shown = cards[card]
    if isinstance(shown, File):
        author = cards.get(shown.author or "")
        look = author.look if isinstance(author, Character) else None
        return Card(
            shown.kind,
            shown.title,
            shown.text,
            FILE_SIZE,
            look=look,
            picture=shots_of(dossier, shown),
        )
    return character_card(shown)


def character_card(person: Character) -> Card:
    job = capital(person.job)
    return Card(
        "character", person.name, person.text, CHARACTER_SIZE, job, person.look, person.role
    )


def note_card(note: Note) -> Card:
    return Card(note.kind, note.text, note.text, NOTE_SIZE)


def short_title(card: Card) -> str:
    """What tells a file from the others of its kind: "Interview: Ida" is "Ida"."""
    first, _, rest = card.title.partition(": ")
    return capital(rest) if rest and first.lower() == card.kind else card.title


def draw_face(canvas: Canvas, card: Card, far: bool) -> None:
    """Fill a canvas of the card's own size."""
    run(drawing_face(canvas, card, far))


def drawing_face(canvas: Canvas, card: Card, far: bool) -> Steps:
    if card.clauses:
        draw_sentence(canvas, card.clauses, card.tail)
        return
    if card.stationery.form == "clipping":
        _clipping(canvas, card, far)
        return
    draw_paper(canvas, canvas.box, card.kind, card.stationery)
    yield
    if card.kind == "character":
        yield from _photograph(canvas, card, far)
    elif card.picture and not card.look:
        _close_up(canvas, card, far)
    elif card.own:
        _note(canvas, card)
    elif far:
        yield from _file_from_afar(canvas, card)
    else:
        yield from _file(canvas, card)


def draw_portrait(canvas: Canvas, look: Look, box: FRect) -> None:
    """A box wider than it is tall loses the shoulders, not the hat."""
    area = canvas.pixels(box)
    # Portraits are cached by size, so a few sizes serve every zoom.
    size = next((side for side in PORTRAIT_SIZES if 1.2 * side >= area.width), 640)
    image = pygame.transform.smoothscale(portrait(look, size), (area.width, area.width))
    canvas.surface.blit(image, area, (0, (area.width - area.height) // 4, *area.size))


def _photograph(canvas: Canvas, card: Card, far: bool) -> Steps:
    picture = FRect(10, 14, 156, 132 if far else 150)
    if card.look:
        draw_portrait(canvas, card.look, picture)
    if card.stamp:
        stamp_photo(canvas, picture, card.stamp)
    if card.role != "suspect":
        band = FRect(picture.x, picture.bottom - 28, picture.width, 28)
        canvas.fill(band, "desk")
        word = canvas.say(f"role.{card.role}").upper()
        canvas.text(word, Style("stamp", 22 if far else 17, "chalk"), band.center, "centre")
    yield
    if far:
        _centred(canvas, card.title, _NAME, FRect(12, 149, 152, 68), 18)
        return
    _centred(canvas, card.title, _NAME.sized(24), FRect(10, 168, 156, 27), 13)
    canvas.text(card.job, Style("label", 11, "ink_soft"), (88, 203), "centre", 154)


def _close_up(canvas: Canvas, card: Card, far: bool) -> None:
    """Its first picture, with a corner of the next behind it, over its title."""
    width, height = card.size
    picture = FRect(14, 16, width - 28, height * (0.56 if far else 0.63))
    for behind, shot in reversed([*enumerate(card.picture[:2])]):
        draw_shot(canvas, shot, picture.move(7 * behind, -4 * behind), 4)
    words = FRect(12, picture.bottom + 3, width - 24, height - picture.bottom - 10)
    title = card.text.partition(": ")[0] if card.own else short_title(card)
    style = (_NOTE if card.own else _TITLE).sized(28 if far else 19)
    _centred(canvas, title, style, words, 17 if far else 12)


def _note(canvas: Canvas, card: Card) -> None:
    box = FRect(13, 20, 134, 112)
    if card.kind != "note":
        canvas.icon(card.kind, (80, 33), 26, f"{card.kind}_trim", 2.2)
        box = FRect(13, 48, 134, 86)
    _centred(canvas, card.text, _NOTE, box, 14)


def _clipping(canvas: Canvas, card: Card, far: bool) -> None:
    """A passage torn from a file, under a stroke of highlighter."""
    hand, (width, height) = random.Random(card.text), card.size
    top = [(x, hand.uniform(0, 6)) for x in range(0, width + 1, 8)]
    foot = [(x, height - hand.uniform(0, 8)) for x in range(width, -1, -8)]
    canvas.surface.fill((*canvas.skin["paper_light"][:3], 0))
    canvas.polygon(top + foot, "paper_light")
    box, words = FRect(12, 20, width - 24, 110 if far else 92), f"“{card.text}”"
    style = canvas.fitted(words, _TITLE.sized(24), box, 18 if far else 12)
    for y, line in canvas.lines(words, style, box.width):
        if y + style.line <= box.height + 1:
            length = canvas.width_of(line, style) + 6
            canvas.fill(FRect(box.x - 3, box.y + y + 1, length, style.line - 2), "highlight")
    canvas.excerpt(words, style, box)
    if not far:
        source = Style("label", 9.5, "ink_soft")
        canvas.text(card.stationery.source, source, (box.x, 124), width=box.width)


def _file_from_afar(canvas: Canvas, card: Card) -> Steps:
    trim = print_colour(card.kind, card.stationery)
    word = caption(canvas, card.kind, card.stationery).upper()
    if card.look:
        draw_portrait(canvas, card.look, FRect(18, 16, 56, 56))
        canvas.icon(card.kind, (98, 48), 30, trim, 2.2)
        box = FRect(18, 76, 170, 116)
    else:
        canvas.icon(card.kind, (32, 36), 28, trim, 2.2)
        canvas.text(word, Style("stamp", 22, trim), (53, 36), width=134)
        box = FRect(18, 56, 170, 134)
    yield
    title = short_title(card)
    style = canvas.fitted(title, _TITLE, box, 25)
    canvas.excerpt(title, style, box)
    # Faint strokes stand in for the text that is too small to read.
    below = round(box.y + canvas.height_of(title, style, box.width)) + 10
    for row, y in enumerate(range(below, round(box.bottom) - 6, 14)):
        canvas.fill(FRect(box.x, y, box.width - 10 - (len(title) + 23 * row) % 50, 4), "wash")


def _file(canvas: Canvas, card: Card) -> Steps:
    trim = print_colour(card.kind, card.stationery)
    word = caption(canvas, card.kind, card.stationery).upper()
    canvas.icon(card.kind, (25, 27), 14, trim, 2.2)
    canvas.text(word, Style("stamp", 11, trim), (37, 27), width=102 if card.look else 146)
    heading = FRect(18, 38, 120 if card.look else 166, 44)
    if card.look:
        draw_portrait(canvas, card.look, FRect(142, 24, 44, 44))
    yield
    title = short_title(card)
    style = canvas.fitted(title, _TITLE.sized(19), heading, 12)
    canvas.excerpt(title, style, heading)
    canvas.rule(18, 85, 166, trim)
    text, style = card.text[:_MOST_TEXT], text_style(card.kind, 12, card.stationery)
    yield
    canvas.lines(text, style, 166)  # At a new size, measuring takes as long as writing.
    yield
    canvas.excerpt(text, style, FRect(18, 90, 166, 100))


def _centred(canvas: Canvas, text: str, style: Style, box: FRect, smallest: float) -> None:
    style = canvas.fitted(text, style, box, smallest)
    spare = max(0.0, box.height - canvas.height_of(text, style, box.width))
    canvas.excerpt(text, style, box.move(0, spare / 2), "centre")
