"""The reveal: the suspects stand in a row, and the lamps go out until one is left."""

from pygame import FRect, Vector2

from game.model.case import Character, Dossier
from game.ui.canvas import Canvas
from game.ui.lettering import TITLE
from game.ui.spotlight import draw_photo, draw_pool, eased, photo_box

_FIRST_OUT, _LAST_OUT, _GOING_OUT = 0.5, 1.6, 0.3
_STEP_FORWARD, _NAMED, _CURTAIN = 1.9, 2.2, 3.2
REVEAL_SECONDS = 3.6


class LineUp:
    """An innocent who was `accused` is the last to be let go."""

    def __init__(self, dossier: Dossier, culprit: Character, accused: str | None) -> None:
        self._suspects = dossier.suspects
        self._culprit = culprit
        others = [person.id for person in self._suspects if person != culprit]
        others.sort(key=lambda person: person == accused)
        gap = (_LAST_OUT - _FIRST_OUT) / max(1, len(others) - 1)
        self._out_at = {person: _FIRST_OUT + gap * turn for turn, person in enumerate(others)}

    def draw(self, canvas: Canvas, room: FRect, seconds: float) -> None:
        curtain = canvas.blank(room.size, canvas.scale)
        curtain.fill(curtain.box, "desk")
        self._draw_row(curtain, seconds)
        curtain.surface.set_alpha(round(255 * (1 - eased(seconds, _CURTAIN, 0.4))))
        canvas.place(curtain.surface, room.center)

    def _draw_row(self, canvas: Canvas, seconds: float) -> None:
        room, count = canvas.box, len(self._suspects)
        pitch = min((room.width - 40) / count, room.height * 0.42, 230)
        middle = Vector2(room.centerx, room.height * 0.44)
        places = {
            person.id: middle + Vector2((place - (count - 1) / 2) * pitch, 0)
            for place, person in enumerate(self._suspects)
        }
        forward = eased(seconds, _STEP_FORWARD, 0.6)
        for person in self._suspects:
            if person.id in self._out_at:
                light = 1 - 0.85 * eased(seconds, self._out_at[person.id], _GOING_OUT)
                box = photo_box(places[person.id], pitch * 0.86)
                draw_photo(canvas, box, person, light * (1 - 0.7 * forward))
        centre = places.get(self._culprit.id, middle).lerp(middle, forward)
        largest = min(320, room.height * 0.48)
        draw_pool(canvas, centre, 1.5 * largest, forward)
        photo = photo_box(centre, pitch * 0.86 + (largest - pitch * 0.86) * forward)
        draw_photo(canvas, photo, self._culprit)
        if seconds >= _NAMED:
            size = min(42, room.height / 11)
            at = (room.centerx, middle.y + largest * 0.62 + 1.3 * size)
            words = canvas.say("ending.it_was", name=self._culprit.name)
            canvas.text(words, TITLE.sized(size).coloured("chalk"), at, "centre", room.width - 40)
