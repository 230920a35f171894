"""The title screen's picture: a case in progress, with the game's name pinned beside it."""

from pygame import FRect, Surface, Vector2

from game.ui.art.menu_cards import MenuCards
from game.ui.board.geometry import string_routes
from game.ui.gfx.backdrop import draw_sheet, draw_wall
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import Style

_SHEET = (500, 672)
_HEAD = 176  # The name and the line under it, when there is room for both.


class TitleArt:
    """The case is pinned up and tied, and then all is still until someone is pointed at."""

    def __init__(self) -> None:
        self._picture = Surface((0, 0))
        self._painted_for: object = None
        self._case: MenuCards | None = None
        self._age = 0.0

    @property
    def still(self) -> bool:
        return self._age == MenuCards.SECONDS

    def update(self, seconds: float, still: bool) -> bool:
        """Returns whether the picture has changed."""
        before = self._age
        self._age = MenuCards.SECONDS if still else min(MenuCards.SECONDS, before + seconds)
        return self._age != before

    def put_away(self) -> None:
        self._picture, self._case = Surface((0, 0)), None

    def draw(self, canvas: Canvas) -> FRect:
        """Returns the room under the name, for the menu."""
        sheet = _sheet_in(canvas.box)
        head = min(_HEAD, max(52, sheet.height - 470))
        state = canvas.surface.size, canvas.scale, canvas.skin
        if not self._case or state != self._painted_for:
            self._painted_for, self._picture = state, Surface(canvas.surface.size)
            wall = Canvas(self._picture, canvas.scale, canvas.skin, canvas.say)
            draw_wall(wall)
            margin = min(30, sheet.x)
            left = sheet.right + margin
            room = FRect(left, 20, canvas.box.right - left - margin - 6, canvas.box.height - 40)
            self._case = MenuCards(room)
            _draw_name(wall, sheet, head)
        canvas.surface.blit(self._picture)
        self._case.draw(canvas, self._age)
        side, foot = (30, 26) if head > 80 else (16, 14)
        return FRect(
            sheet.x + side, sheet.y + head, sheet.width - 2 * side, sheet.height - head - foot
        )


def _sheet_in(box: FRect) -> FRect:
    width, height = min(_SHEET[0], box.width - 160), min(_SHEET[1], box.height - 16)
    return FRect(max(12, (box.width - 560) * 0.09), box.centery - height / 2, width, height)


def _draw_name(canvas: Canvas, sheet: FRect, head: float) -> None:
    roomy = head > 130
    draw_sheet(canvas, sheet, pinned=roomy)
    size = min(74, head * (0.42 if roomy else 0.6))
    middle = sheet.y + head * (0.35 if roomy else 0.46)
    name = Style("display", size, "ink_red")
    width = canvas.text(canvas.say("title.name"), name, (sheet.centerx, middle), "centre")
    left, right = sheet.x + 30, sheet.right - 30
    if roomy:
        y = middle + size * 0.42
        runs = [(Vector2(left, y + 3), Vector2(right, y - 3))]
        tagline = Style("italic", 17, "ink_soft")
        at = (sheet.centerx, sheet.y + head - 20)
        canvas.text(canvas.say("title.tagline"), tagline, at, "centre", right - left)
    else:
        runs = [
            (Vector2(left, middle - 3), Vector2(sheet.centerx - width / 2 - 16, middle)),
            (Vector2(sheet.centerx + width / 2 + 16, middle), Vector2(right, middle - 5)),
        ]
    for ends in runs:
        canvas.line(string_routes.curve(*ends), "own", 3.2)
        for end in ends:
            canvas.pin(end, 8 if roomy else 6)
