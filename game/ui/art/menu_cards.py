"""The cards and strings beside the title. A suspect reacts to being pointed at."""

from pygame import FRect, Surface, Vector2

from game.model.board import CHARACTER_SIZE, FILE_SIZE, NOTE_SIZE, String, StringKind
from game.ui.board import strings
from game.ui.board.geometry import string_routes
from game.ui.board.geometry.string_routes import PlacedCard
from game.ui.gfx.canvas import Canvas
from game.ui.portraits.art import Mood
from game.ui.widgets.controls import Control

Spots = dict[str, tuple[float, float, float]]

_WHEN_POINTED_AT: dict[str, Mood] = {"singer": "wary", "doctor": "offended", "niece": "caught_out"}
_SIZES = {"telegram": FILE_SIZE, "log": FILE_SIZE, "note": NOTE_SIZE}  # The rest are people.
# Where each card hangs, as shares of the room beside the sheet, and its tilt.
_SPREAD: Spots = {
    "singer": (0.15, 0.22, 4),
    "telegram": (0.49, 0.16, -3),
    "doctor": (0.86, 0.33, -4),
    "victim": (0.49, 0.55, 2),
    "log": (0.14, 0.76, -4),
    "niece": (0.84, 0.79, 3),
    "note": (0.47, 0.88, -6),
}
_STACKED: Spots = {"singer": (0.46, 0.19, 4), "victim": (0.54, 0.81, -3)}
_TIES: tuple[tuple[str, str, StringKind], ...] = (
    ("singer", "victim", "own"),
    ("telegram", "doctor", "motive"),
    ("doctor", "victim", "own"),
    ("log", "singer", "contradicts"),
    ("niece", "victim", "own"),
)
_EACH_CARD, _EACH_TIE, _FALL = 0.08, 0.3, 0.16  # Seconds.
_PINNED = _EACH_CARD * len(_SPREAD) + _FALL


class MenuCards:
    """The cards go up one by one, so the first frame waits for none of what draws them."""

    SECONDS = _PINNED + _EACH_TIE * len(_TIES)

    def __init__(self, room: FRect) -> None:
        spread = min(room.width / 760, room.height / 790)
        spots = _SPREAD if spread > 0.5 else _STACKED
        zoom = spread if spots is _SPREAD else min(room.width / 200, room.height / 630)
        self._placed: dict[str, PlacedCard] = {}
        self._sprites: dict[tuple[str, Mood], Surface] = {}
        for name, (x, y, tilt) in spots.items():
            centre = Vector2(room.x + room.width * x, room.y + room.height * y)
            self._placed[name] = PlacedCard(centre, _SIZES.get(name, CHARACTER_SIZE), tilt, zoom)

    def draw(self, canvas: Canvas, age: float) -> None:
        for number, name in enumerate(self._placed, start=1):
            if (fallen := (age - number * _EACH_CARD) / _FALL) > 0:
                self._draw_card(canvas, name, min(1.0, fallen))
        for number, (source, target, kind) in enumerate(_TIES):
            share = round((age - _PINNED) / _EACH_TIE - number, 6)
            if share > 0 and source in self._placed and target in self._placed:
                label = canvas.say(f"title.{source}.string") if kind == "own" else ""
                string = String(source=source, target=target, kind=kind, label=label)
                self._draw_string(canvas, string, min(1.0, share))

    def _draw_card(self, canvas: Canvas, name: str, fallen: float) -> None:
        placed = self._placed[name]
        mood: Mood = "calm"
        if name in _WHEN_POINTED_AT and canvas.offer(Control(f"sitter:{name}", placed.box)):
            mood = _WHEN_POINTED_AT[name]
        if (name, mood) not in self._sprites:
            from game.ui.art.menu_card_faces import sprite_of

            self._sprites[name, mood] = sprite_of(canvas, name, mood, placed)
        canvas.place(self._sprites[name, mood], placed.centre - (0, 22 * (1 - fallen) ** 2))
        if fallen == 1:
            canvas.pin(placed.pin, min(8, 3 + 6 * placed.zoom))

    def _draw_string(self, canvas: Canvas, string: String, share: float) -> None:
        source, target = self._placed[string.source], self._placed[string.target]
        points, weight = (
            string_routes.route(source, target, 0),
            min(1, max(0.75, source.zoom + 0.15)),
        )
        if len(self._placed) == len(_STACKED):
            points = string_routes.curve(source.point((20, source.size[1] / 2)), target.pin)
        if share < 1:
            points = string_routes.curve(
                points[0], points[0].smoothstep(points[-1], max(share, 0.1))
            )
        strings.draw_string(canvas, points, string.kind, weight)
        canvas.pin(points[0], 6 * weight)
        canvas.pin(points[-1], 6 * weight)
        if share == 1:
            tag = string_routes.tag_box(points, [strings.tag_size(canvas, string, weight)], [])
            strings.draw_tag(canvas, tag, string, weight)
