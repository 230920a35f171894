"""A canvas for finding out where things go, which spends no time on how they look."""

from game.ui.gfx.canvas import Align, Canvas, Point
from game.ui.text import fonts
from game.ui.text.fonts import Style


class DryCanvas(Canvas):
    """It measures text and lists controls as any other does, but paints nothing."""

    def _skip(self, *details: object, **more: object) -> None:
        pass

    fill = outline = rule = line = polygon = border = disc = place = icon = pin = _skip
    wood = paper = shadow = label = excerpt = _skip

    def text(
        self, line: str, style: Style, at: Point, align: Align = "left", width: float | None = None
    ) -> float:
        if width is not None:
            line = fonts.shortened(line, style.face, self.px(style.size), self.px(width))
        return self.width_of(line, style)

    def paragraph(
        self, text: str, style: Style, at: Point, width: float, align: Align = "left"
    ) -> float:
        return self.height_of(text, style, width)
