"""The title screen's picture: a case in progress, with the game's name pinned beside it."""

from pygame import FRect, Surface, Vector2

from game.model.board import CHARACTER_SIZE, FILE_SIZE, NOTE_SIZE, String, StringKind
from game.model.case import Look
from game.ui import routes, strings
from game.ui.canvas import Canvas
from game.ui.cards import Card
from game.ui.lettering import Style
from game.ui.room import draw_sheet, draw_wall
from game.ui.routes import Placed
from game.ui.sprites import card_sprite

_LOOKS = {
    "victim": Look(gender="man", age=63, year=1931, dress="evening", skin=1, seed=4),
    "singer": Look(gender="woman", age=31, year=1931, dress="evening", skin=3, seed=11),
    "doctor": Look(gender="man", age=46, year=1931, dress="suit", skin=4, seed=7),
    "niece": Look(gender="woman", age=26, year=1931, dress="suit", skin=0, seed=2),
}
# Where each card hangs, as shares of the room beside the sheet, and its tilt.
_SPOTS = {
    "singer": (0.15, 0.22, 4),
    "telegram": (0.48, 0.17, -3),
    "doctor": (0.88, 0.33, -4),
    "victim": (0.49, 0.55, 2),
    "log": (0.14, 0.76, -4),
    "niece": (0.84, 0.78, 3),
    "note": (0.45, 0.875, -6),
}
_TIES: tuple[tuple[str, str, StringKind], ...] = (
    ("singer", "victim", "own"),
    ("telegram", "doctor", "motive"),
    ("log", "singer", "contradicts"),
    ("doctor", "victim", "own"),
    ("niece", "victim", "own"),
)
_ZOOM = 0.86


class TitleArt:
    def __init__(self) -> None:
        self._picture = Surface((0, 0))

    def draw(self, canvas: Canvas) -> FRect:
        """Returns the room under the name, for the menu."""
        sheet = FRect(canvas.box.width * 0.06, canvas.box.centery - 290, 410, 580)
        if self._picture.size != canvas.surface.size:
            self._picture = Surface(canvas.surface.size)
            wall = Canvas(self._picture, canvas.scale, canvas.skin, canvas.say)
            draw_wall(wall)
            left = sheet.right + 30
            _draw_case(wall, FRect(left, 20, canvas.box.right - left - 30, canvas.box.height - 40))
            _draw_name(wall, sheet)
        canvas.surface.blit(self._picture)
        return FRect(sheet.x + 36, sheet.y + 226, sheet.width - 72, sheet.height - 248)


def _draw_name(canvas: Canvas, sheet: FRect) -> None:
    draw_sheet(canvas, sheet)
    style = Style("display", 70, "ink_red")
    canvas.text(canvas.say("title.name"), style, (sheet.centerx, sheet.y + 86), "centre")
    ends = Vector2(sheet.x + 34, sheet.y + 134), Vector2(sheet.right - 34, sheet.y + 128)
    canvas.line(routes.curve(*ends), "own", 3.2)
    for end in ends:
        canvas.pin(end)
    tagline = Style("italic", 17, "ink_soft")
    canvas.text(canvas.say("title.tagline"), tagline, (sheet.centerx, sheet.y + 188), "centre")


def _draw_case(canvas: Canvas, room: FRect) -> None:
    placed = {}
    for name, (x, y, tilt) in _SPOTS.items():
        card = _card(canvas, name)
        centre = Vector2(room.x + room.width * x, room.y + room.height * y)
        placed[name] = Placed(centre, card.size, tilt, _ZOOM)
        canvas.place(card_sprite(canvas, card, _ZOOM, tilt), centre)
        canvas.pin(placed[name].pin)
    for source, target, kind in _TIES:
        points = routes.route(placed[source], placed[target], 0)
        strings.draw_string(canvas, points, kind, 1)
        canvas.pin(points[0], 6)
        canvas.pin(points[-1], 6)
        label = canvas.say(f"title.{source}.string") if kind == "own" else ""
        string = String(source=source, target=target, kind=kind, label=label)
        tag = routes.tag_box(points, strings.tag_size(canvas, string, 1), [], [], [])
        strings.draw_tag(canvas, tag, string, 1)


def _card(canvas: Canvas, name: str) -> Card:
    title, text = canvas.say(f"title.{name}.title"), canvas.say(f"title.{name}.text")
    if name in _LOOKS:
        return Card("character", title, "", CHARACTER_SIZE, text, _LOOKS[name], name == "victim")
    if name == "note":
        return Card("note", title, title, NOTE_SIZE)
    return Card("log" if name == "log" else "message", title, text, FILE_SIZE)
