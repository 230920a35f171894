"""The stack of scenes. All are updated; the top one alone gets input."""

from pygame import Vector2

from game.rules.moves import Reason
from game.scenes.voice import Voice
from game.session.session import Session
from game.storage.saves import Saves
from game.ui.canvas import Canvas
from game.ui.controls import Control, Press
from game.ui.fields import Field
from game.ui.words import Words

_REMARK_SECONDS = 3.5


class Scene:
    """`field` is the scene's text entry or dropdown, if it has one."""

    covers = True
    field: Field | None = None

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.say = stage.say

    @property
    def busy(self) -> bool:
        """In mid-gesture, when controls and shortcuts must wait."""
        return False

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
        self.stage.remove(self)

    def update(self, seconds: float) -> None:
        """Time has passed. Set `stage.stale` if that shows."""

    def uncovered(self) -> None:
        """This is the top scene again."""

    def left(self) -> None:
        """This is off the stack, however that came about."""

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

    def key(self, chord: str) -> None:
        """A key that is no control's shortcut."""


class Stage:
    """`stale` means that the window needs drawing again. `session` is the open match."""

    def __init__(self, saves: Saves, say: Words, voice: Voice) -> None:
        self.saves = saves
        self.voice = voice
        self.say = say
        self.scenes: list[Scene] = []
        self.session: Session | None = None
        self.running = True
        self.stale = True
        self.remark = ""
        self._remark_left = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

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
        self.close_match()
        self._clear()
        self.top.uncovered()
        self.stale = True

    def _clear(self) -> None:
        while len(self.scenes) > 1:
            self.scenes.pop().left()

    def open_match(self, session: Session) -> None:
        if session is not self.session:
            self.close_match()
            self.session = session

    def close_match(self) -> None:
        if self.session:
            self.session.close()
            self.session = None

    def quit(self) -> None:
        self.running = False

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
        for scene in tuple(self.scenes):
            if scene in self.scenes:
                scene.update(seconds)
        self._remark_left -= seconds
        if self.remark and self._remark_left <= 0:
            self.remark, self.stale = "", True
