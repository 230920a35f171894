"""What is on the cards beside the title."""

from pygame import FRect, Surface

from game.model.board import FILE_SIZE, NOTE_SIZE
from game.model.case import Look
from game.ui.board.card_faces import Card
from game.ui.board.card_sprites import card_sprite, shadowed, turned
from game.ui.board.geometry.string_routes import PlacedCard
from game.ui.gfx.canvas import Canvas
from game.ui.portraits.art import Mood
from game.ui.portraits.photo import portrait
from game.ui.text.fonts import Style

_LOOKS = {
    "victim": Look(gender="man", age=63, year=1931, dress="evening", skin=1, seed=4),
    "singer": Look(gender="woman", age=31, year=1931, dress="evening", skin=3, seed=11),
    "doctor": Look(gender="man", age=46, year=1931, dress="suit", skin=4, seed=7),
    "niece": Look(gender="woman", age=26, year=1931, dress="suit", skin=0, seed=2),
}


def sprite_of(canvas: Canvas, name: str, mood: Mood, placed: PlacedCard) -> Surface:
    if name in _LOOKS:
        return _photograph(canvas, name, mood, placed)
    return card_sprite(canvas, _paper(canvas, name), placed.zoom, placed.tilt)


def _paper(canvas: Canvas, name: str) -> Card:
    title, text = canvas.say(f"title.{name}.title"), canvas.say(f"title.{name}.text")
    if name == "note":
        return Card("note", title, title, NOTE_SIZE)
    return Card("log" if name == "log" else "message", title, text, FILE_SIZE)


def _photograph(canvas: Canvas, name: str, mood: Mood, placed: PlacedCard) -> Surface:
    scale = placed.zoom * canvas.scale
    face = canvas.blank(placed.size, scale * 2)
    face.fill(face.box, "photo")
    picture = FRect(10, 14, 156, 156)
    face.place(portrait(_LOOKS[name], face.px(picture.width), mood), picture.center)
    if name == "victim":
        band = FRect(picture.x, picture.bottom - 26, picture.width, 26)
        face.fill(band, "ink")
        word = canvas.say("role.victim").upper()
        face.text(word, Style("stamp", 17, "photo"), band.center, "centre", band.width)
    title, job = (canvas.say(f"title.{name}.{part}") for part in ("title", "text"))
    face.text(title, Style("marker", 22, "ink_blue"), (88, 186), "centre", 164)
    face.text(job, Style("label", 13, "ink_soft"), (88, 208), "centre", 164)
    return shadowed(turned(face.surface, placed.tilt, 0.5), max(2, round(9 * scale)))
