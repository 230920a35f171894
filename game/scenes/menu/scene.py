"""The title screen."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from game import __version__
from game.background import in_background
from game.scenes.common.match_progress import latest_under_way, progress
from game.scenes.core.popup import MessagePopup
from game.scenes.core.scene_stack import Scene, SceneStack
from game.scenes.menu.entrances import ENTRANCES
from game.scenes.menu.profile_names import name_of
from game.scenes.menu.progress_summary import standings
from game.scenes.navigation import load_usual_screens
from game.storage import daily
from game.ui.art.menu_picture import TitleArt
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import DETAIL, Style
from game.ui.text.text_column import Column, split
from game.ui.widgets.buttons import Finish, button, label_of, offer, plate

_ROOMY = 440
_TAG = Style("stamp", 11, "paper_light")
_ENGLISH_ONLY = ("casebook", "daily", "campaign")


class MenuScene(Scene):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        self._art = TitleArt()
        self._seen = self._warmed = False
        self._under_popup: tuple[object, Surface] | None = None
        self.uncovered()

    def uncovered(self) -> None:
        self.shelf = self.stack.saves.shelf()
        self._latest = latest_under_way(self.stack.saves.folder, self.shelf)
        self._dealt = daily.lately_dealt(self.shelf)
        self._today = daily.today(self._dealt)
        self._standings = standings(self.stack, self.shelf, self._today)

    def update(self, seconds: float) -> None:
        if self in self.stack.visible:
            if self._today != daily.today(self._dealt):
                self.uncovered()
                self.stack.stale = True
            self.stack.stale |= self._art.update(seconds, self.stack.settings.reduced_motion)
        elif self.stack.session:
            self._art.put_away()
            self._under_popup = None
        if self._seen and not self._warmed:
            self._warmed = True  # The other screens are then ready before the first click.
            in_background(load_usual_screens)

    def dropped(self, path: Path) -> None:
        from game.scenes.common import case_sharing  # It brings the solver with it.

        case_sharing.open_file(self.stack, path)

    def enter(self, name: str) -> None:
        ENTRANCES[name](self.stack)

    def draw(self, canvas: Canvas) -> None:
        """Under a popup, which redraws whenever the pointer moves, it is one picture."""
        self._seen = True
        size = canvas.surface.size, canvas.scale, canvas.box.size
        state = size, self.stack.settings, name_of(self.stack), self.shelf, self._standings
        still = self is not self.stack.top and self._art.still
        if still and self._under_popup and self._under_popup[0] == state:
            canvas.surface.blit(self._under_popup[1])
        else:
            self._draw_afresh(canvas)
            self._under_popup = (state, canvas.surface.copy()) if still else None

    def _draw_afresh(self, canvas: Canvas) -> None:
        page = self._art.draw(canvas)
        roomy = page.height >= _ROOMY
        first, tile, row, gap = (62, 62, 40, 10) if roomy else (44, 46, 31, 5)
        column = Column(canvas, page)
        if not self._latest:
            left, right = split(column.take(first, gap), 2, gap)
            self._draw_buttons(canvas, left, ["new_case"], "urgent")
            self._draw_buttons(canvas, right, ["friends"], "dark")
        elif roomy:
            self._draw_continue(canvas, column.take(first, gap))
            self._draw_buttons(canvas, column.take(48, gap), ["new_case", "friends"], "dark")
        else:
            left, right = split(column.take(first, gap), 2, gap)
            self._draw_continue(canvas, left)
            self._draw_buttons(canvas, right, ["new_case", "friends"], "dark")
        for names in (("casebook", "daily"), ("campaign", "my_cases")):
            for box, name in zip(split(column.take(tile, gap), 2, gap), names, strict=True):
                self._draw_tile(canvas, box, name, self._standings[name], "paper")
        for plain in (("under_way", "archive"), ("levels", "record", "first_case")):
            self._draw_buttons(canvas, column.take(row, gap), plain, "paper")
        self._draw_buttons(canvas, column.take(row, gap), ("profiles", "settings", "quit"), "paper")
        if self.shelf.problems:
            words = self.say("menu.problems", count=len(self.shelf.problems))
            button(canvas, column.take(28), "problems", self._show_problems, "urgent", words)
        else:
            version = self.say("menu.version", version=__version__)
            canvas.text(version, DETAIL, (page.centerx, page.bottom - 2), "centre")

    def _draw_english_tag(self, canvas: Canvas, tile: FRect) -> None:
        words = self.say("menu.english_only")
        tag = FRect(0, tile.y - 7, canvas.width_of(words, _TAG) + 12, 15)
        tag.right = tile.right - 6
        canvas.fill(tag, "ink", 3)
        canvas.text(words, _TAG, tag.center, "centre")

    def _draw_continue(self, canvas: Canvas, box: FRect) -> None:
        assert self._latest
        detail = f"{self._latest.title} · {progress(self.say, self._latest)}"
        self._draw_tile(canvas, box, "continue", detail, "urgent")

    def _draw_tile(self, canvas: Canvas, box: FRect, name: str, note: str, finish: Finish) -> None:
        colour = plate(canvas, box, finish, offer(canvas, box, name, partial(self.enter, name)))
        tall = box.height > 50
        upper = FRect(box.x + 8, box.centery - (21 if tall else 19), box.width - 16, 22)
        label = label_of(canvas, name)
        if name in _ENGLISH_ONLY and self.say.language != "en":
            if tall:
                self._draw_english_tag(canvas, box)
            else:
                label = self.say("menu.in_english", name=label)
        canvas.label(label, Style("stamp", 17 if tall else 15, colour), upper)
        style = Style("book", 14 if tall else 12, colour)
        canvas.label(note, style, FRect(upper.x, upper.bottom - (not tall) * 2, upper.width, 19))

    def _draw_buttons(
        self, canvas: Canvas, row: FRect, names: Sequence[str], finish: Finish
    ) -> None:
        counts = {"under_way": len(self.shelf.under_way), "archive": len(self.shelf.archive)}
        gap = 10 if row.height > 34 else 5
        for box, name in zip(split(row, len(names), gap), names, strict=True):
            label = name_of(self.stack) if name == "profiles" else label_of(canvas, name)
            label += f" ({counts[name]})" if counts.get(name) else ""
            action = self.stack.quit if name == "quit" else partial(self.enter, name)
            button(canvas, box, name, action, finish, label)

    def _show_problems(self) -> None:
        text = "\n".join(self.shelf.problems)
        self.stack.push(MessagePopup(self.stack, self.say("message.problems"), text))
