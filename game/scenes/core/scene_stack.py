"""The stack of scenes. All are updated; the top one alone gets input."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from pygame import FRect, Vector2

from game.language.causes import cause_of
from game.rules.moves import HearRumours, Reason
from game.scenes.core.field_memory import FieldMemory
from game.scenes.core.model_link import ModelLink
from game.storage.profiles import Profiles
from game.storage.saves import Saves
from game.storage.settings import Preferences, Settings
from game.ui.gfx.canvas import Canvas
from game.ui.text.translations import Words
from game.ui.widgets.controls import Action, Control, Press
from game.ui.widgets.fields import Field
from game.ui.widgets.focus import Focus

if TYPE_CHECKING:
    from game.session.session import Session

_REMARK_SECONDS = 3.5


class Scene:
    """`field` is the scene's text entry or dropdown, if it has one.

    One that `steers` has its own use for the arrows, which then take the focus off its controls.
    """

    covers = True
    steers = False
    field: Field | None = None

    def __init__(self, stack: SceneStack) -> None:
        self.stack = stack
        self.say = stack.say
        self.focus = Focus()

    @property
    def busy(self) -> bool:
        """In mid-gesture, when controls and shortcuts must wait."""
        return False

    @property
    def lull(self) -> float:
        """Seconds for which it is sure that, with no input, nothing will happen."""
        return 0

    @property
    def cursor(self) -> int | None:
        return None

    @property
    def pointed_at(self) -> Control | None:
        """Something under the pointer that is no control, but has a tooltip."""
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.stack.remove(self)

    def update(self, seconds: float) -> None:
        """Time has passed. Set `stack.stale` if that shows."""

    def uncovered(self) -> None:
        """This is the top scene again."""

    def left(self) -> None:
        """This is off the stack, however that came about."""

    def closing(self) -> None:
        """The window is about to close."""

    def focused(self, name: str) -> None:
        """A key has moved the focus to the control of that name."""

    def minimised(self) -> None:
        """The window has been put away."""

    def press(self, press: Press) -> None:
        """A button went down away from every control."""

    def point(self, at: Vector2) -> None:
        """The pointer moved."""

    def release(self, at: Vector2) -> None:
        """The button came up again."""

    def wheel(self, notches: float, at: Vector2) -> None:
        """The wheel turned away from every control."""

    def scroll_sideways(self, notches: float) -> None:
        """A trackpad or a tilting wheel scrolled to the right, away from every control."""

    def key(self, chord: str) -> None:
        """A key that is no control's shortcut. Pass on those that are of no use here."""
        self.stack.focus.steer(chord)

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window. With no match open, the menu is asked instead."""
        menu = self.stack.scenes[0]
        if self.stack.session or self.stack.company or self is menu:
            self.stack.tell(self.say("message.not_here"))
        else:
            menu.dropped(path)


class Companion:
    """Goes along with a match that belongs to something larger, such as a campaign.

    This one, for a match that stands alone, does nothing. Only one that `reaches_out` can draw
    beyond its strip.
    """

    reaches_out = False

    def __init__(self, stack: SceneStack, session: Session) -> None:
        self.stack = stack
        self.session = session

    def update(self, seconds: float) -> None:
        """Time has passed. Set `stack.stale` if that shows."""

    def strip(self, canvas: Canvas) -> float:
        """The height that it takes at the foot of the window, on every screen of the match."""
        return 0

    def draw(self, canvas: Canvas, strip: FRect) -> None:
        """Called last, when `canvas.controls` has those of the top scene."""

    def sequel(self) -> tuple[str, Action] | None:
        """The button that the ending offers for what comes next."""
        return None

    def left(self) -> None:
        """The match has been saved and closed."""

    def went_home(self) -> None:
        """The player has left the match for the menu, which is now the only scene."""


class Company(Protocol):
    """The shared table that the window sits at, from its lobby to its ending, on every screen."""

    @property
    def under_way(self) -> bool:
        """Whether leaving now would be felt by others."""

    def update(self, seconds: float) -> None: ...

    def strip(self, canvas: Canvas) -> float:
        """As for a `Companion`, whose place it takes."""

    def draw(self, canvas: Canvas, strip: FRect) -> None: ...

    def ask_to_leave(self, then: Action) -> None: ...

    def left(self) -> None:
        """The window has got up from the table."""


class SceneStack:
    """`stale` means that the window needs drawing again. `session` is the open match.

    `stirred` means so too, but that nothing is new except what a scene keeps track of by itself.
    """

    def __init__(
        self,
        profiles: Profiles,
        preferences: Preferences,
        voice: ModelLink,
        companion_of: Callable[[str], type[Companion]],
    ) -> None:
        self._companion_of = companion_of
        self.companion: Companion | None = None
        self.company: Company | None = None
        self.profiles = profiles
        self.preferences = preferences
        self.saves = Saves(preferences.folder)
        self.field_memory = FieldMemory(preferences.folder)
        self.voice = voice
        self.say = Words(self.settings.language)
        self.scenes: list[Scene] = []
        self.session: Session | None = None
        self.running = True
        self.stale = True
        self.stirred = False
        self.remark = ""
        self._remark_left = 0.0

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def prefer(self, **changes: object) -> None:
        """Save some settings, which apply at once. Raises `OSError`, and then nothing changes."""
        self.preferences.change(**changes)
        self.say.speak(self.settings.language)
        self.stale = True

    def turn_full_screen(self) -> None:
        try:
            self.prefer(full_screen=not self.settings.full_screen)
        except OSError as error:
            self.tell(self.say("settings.not_saved", cause=cause_of(error)))

    def enter_profile(self) -> None:
        """Take up the current profile's matches and settings."""
        self.close_match()
        self.leave_table()
        self.field_memory.flush(scenes=())
        self.field_memory = FieldMemory(self.profiles.folder)
        self.preferences.load(self.profiles.folder)
        self.saves = Saves(self.profiles.folder)
        self.say.speak(self.settings.language)
        self.stale = True

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def focus(self) -> Focus:
        """The top scene's. Each keeps its own, so closing a popup goes back to what opened it."""
        return self.top.focus

    @property
    def visible(self) -> list[Scene]:
        lowest = max(index for index, scene in enumerate(self.scenes) if scene.covers)
        return self.scenes[lowest:]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self.stale = True

    def remove(self, scene: Scene) -> None:
        if scene in self.scenes:
            self.scenes.remove(scene)
            scene.left()
            self.top.uncovered()
            self.stale = True

    def only(self, scene: Scene) -> None:
        """Put a scene straight on top of the first, the menu."""
        self._clear()
        self.push(scene)

    def home(self) -> None:
        companion = self.companion
        self.close_match()
        self.leave_table()
        self._clear()
        self.top.uncovered()
        self.stale = True
        if companion:
            companion.went_home()

    def _clear(self) -> None:
        while len(self.scenes) > 1:
            self.scenes.pop().left()

    def open_match(self, session: Session) -> None:
        if session is not self.session:
            self.close_match()
            self.session = session
            self.companion = self._companion_of(session.origin)(self, session)

    def close_match(self) -> None:
        if self.session and self.companion:
            self.session.close()
            self.companion.left()
            self.session = self.companion = None

    def leave_table(self) -> None:
        company, self.company = self.company, None
        if company:
            company.left()

    def quit(self) -> None:
        self.running = False
        for scene in self.scenes[::-1]:  # A popup hands its words to the scene below it.
            scene.closing()
        self.field_memory.flush(self.scenes)

    def tell(self, remark: str) -> None:
        """Show a few words for a few seconds."""
        self.remark, self._remark_left = remark, _REMARK_SECONDS
        self.stale = True

    def accepted(self, refusal: Reason | None) -> bool:
        """Whether a move was made. If it was refused, the player is told why."""
        if refusal:
            self.tell(self.say(f"refusal.{refusal}"))
        return refusal is None

    def update(self, seconds: float) -> None:
        if self.company:
            self.company.update(seconds)
        if self.session and self.session.match.rumours != self.settings.rumours:
            self.session.play(HearRumours(self.settings.rumours))
        if self.session:
            self.session.tick(seconds)
        for scene in tuple(self.scenes):
            if scene in self.scenes:
                scene.update(seconds)
        if self.companion:
            self.companion.update(seconds)
        self.field_memory.update(seconds, self.scenes)
        self._remark_left -= seconds
        if self.remark and self._remark_left <= 0:
            self.remark, self.stale = "", True
