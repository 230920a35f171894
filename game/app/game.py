"""One frame of the game: input, time and, if anything has changed, drawing."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

import pygame

from game.app.apply_settings import AppliedSettings
from game.app.input import Input
from game.app.memory import Sweeper
from game.app.quitting import ask_if_unsaved, without_cmd_w
from game.model.case import Case
from game.scenes.core.model_link import ModelLink
from game.scenes.core.scene_stack import Companion, Scene, SceneStack
from game.scenes.core.soundtrack import Soundtrack
from game.scenes.menu.scene import MenuScene
from game.scenes.navigation import open_board, resume_latest
from game.storage.profiles import Profiles
from game.storage.saves import Saves
from game.storage.settings import Preferences
from game.ui.gfx import surface_cache
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import Skin
from game.ui.widgets.fields import Fields
from game.ui.widgets.tooltip import draw_remark, draw_tooltip
from game.voice.keys import Keys

_DESIGN = (1280, 720)
LEAST = (640, 360)


class Screen(Protocol):
    """What the game asks of its window, in the words of `pygame.display`."""

    def get_surface(self) -> pygame.Surface | None: ...

    def get_window_size(self) -> tuple[int, int]:
        """In the desktop's units, as the pointer is. On a dense screen each is several pixels."""

    def get_active(self) -> bool: ...


class Game:
    def __init__(
        self, saves: Saves, keys: Keys, model: str | None = None, screen: Screen = pygame.display
    ) -> None:
        self.screen = screen
        profiles = Profiles(saves.folder)
        profiles.enter()
        preferences = Preferences(profiles.folder, model)
        self.stack = SceneStack(profiles, preferences, ModelLink(preferences, keys), _companion_of)
        self.soundtrack = Soundtrack(self.stack)
        self._looks = AppliedSettings(self.stack.settings)
        self.fields = Fields()
        self.input = Input(self.stack, self.fields)
        self._drawn = self._scrolled = False
        self._intact: object = None  # The window's size, while its scene can be laid bare.
        self._covered: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._scene: Scene | None = None
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._sweeper = Sweeper(self.stack)

    @property
    def skin(self) -> Skin:
        return self._looks.skin

    def start(self, *, case: Case | None = None, resume: bool = False) -> None:
        """Each way in imports only the screens that it needs."""
        stack, menu = self.stack, MenuScene(self.stack)
        stack.push(menu)
        if case:
            from game.session.solo import SoloSession

            open_board(stack, SoloSession.begin(stack.saves, case))
        elif resume:
            resume_latest(stack)
        elif not (menu.shelf.under_way or menu.shelf.archive):
            from game.scenes.guide.welcome import offer_first_case

            offer_first_case(stack)

    def frame(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """Returns whether the window was drawn anew."""
        self._drawn = False
        # Time goes first: it passed before these events, and a pause among them must not undo it.
        self.stack.update(seconds)
        self.input.update(seconds)
        for event in without_cmd_w(events):
            if self._scene is not self.stack.top or (self.stack.stale and self.input.aims(event)):
                self._freshen()  # The controls that an event may hit are found by drawing.
            self.input.handle(event)
        if not self.stack.running:
            ask_if_unsaved(self.stack)
        self.stack.stale |= self.fields.update(seconds)
        self._sweeper.update()
        self._freshen()
        if self._scrolled:
            self._freshen()
        self._show_cursor()
        self.soundtrack.update(self.screen.get_active())
        return self._drawn

    def _freshen(self) -> None:
        stack = self.stack
        if not ((stack.stale or stack.stirred) and (surface := self.screen.get_surface())):
            return
        surface_cache.make_room_for(surface)
        quiet, stack.stale, stack.stirred, self._drawn = not stack.stale, False, False, True
        self._looks.follow(self.stack.settings)
        pointer, self._scene = self.input, stack.top
        size, focus = self.screen.get_window_size(), stack.focus
        density = self.fields.density = surface.width / size[0]
        scale = scale_for(size) * density * stack.settings.text_size / 100
        canvas = Canvas(surface, _within(scale, surface.size), self.skin, stack.say)
        canvas.quiet, canvas.intact = quiet, quiet and self._intact == surface.size
        if canvas.intact:
            surface.fblits(reversed(self._covered))
        self._covered = canvas.covered
        whole, companion = canvas.box, stack.company or stack.companion
        foot = companion.strip(canvas) if companion else 0
        canvas.box = canvas.clip = pygame.FRect(0, 0, whole.width, whole.height - foot)
        method = self.input.keyboard.method
        canvas.composed = method.composed
        for scene in stack.visible:
            canvas.controls, canvas.stops = [], []
            canvas.focus = focus.name if scene is stack.top else ""
            canvas.pointer = pointer.at if scene is stack.top and not scene.busy else None
            scene.draw(canvas)
        canvas.box = canvas.clip = whole
        surface.set_clip(None)
        reaching = bool(stack.company or (stack.companion and stack.companion.reaches_out))
        if companion and (foot or reaching):
            strip = pygame.FRect(0, whole.height - foot, whole.width, foot)
            with canvas.clipped(whole if reaching else strip):
                companion.draw(canvas, strip)
        self._scrolled = focus.take(canvas.stops)
        stack.stale |= self._scrolled
        canvas.focus = focus.name
        self.fields.draw(canvas, stack.top.field)
        focus.draw(canvas)
        pointer.scale, pointer.controls = canvas.scale / density, canvas.controls
        method.follow(canvas.caret, pointer.scale)
        if stack.remark:
            draw_remark(canvas, stack.remark)
        if control := pointer.explained:
            draw_tooltip(canvas, control)
        overlaid = reaching or focus.name or stack.top.field or not stack.top.covers
        self._intact = None if overlaid else surface.size

    def _show_cursor(self) -> None:
        cursor = self.input.cursor
        if cursor != self._cursor:
            self._cursor = cursor
            with suppress(pygame.error):  # Not every system has every cursor.
                pygame.mouse.set_cursor(cursor)


def _companion_of(origin: str) -> type[Companion]:
    if not origin:
        return Companion
    from game.app.companions import COMPANIONS

    return COMPANIONS.get(origin.partition(":")[0], Companion)


def _within(scale: float, size: tuple[int, int]) -> float:
    return min(scale, size[0] / LEAST[0], size[1] / LEAST[1])


def scale_for(size: tuple[int, int]) -> float:
    """The desktop's units to a point. A large window gets both larger print and more room."""
    fit = min(size[0] / _DESIGN[0], size[1] / _DESIGN[1])
    return min(fit, 1 + (fit - 1) * 0.7)
