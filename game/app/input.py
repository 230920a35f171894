"""Sending each event to the field, the control or the scene that it is for."""

import math
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Vector2

from game.app.keyboard import Keyboard
from game.scenes.core.scene_stack import Scene, SceneStack
from game.ui.widgets import shortcuts
from game.ui.widgets.controls import Control, Press, control_at
from game.ui.widgets.fields import Fields

_DOUBLE_CLICK_SECONDS = 0.4
_TOOLTIP_SECONDS = 0.45
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
_REDRAWING = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED)


class Input:
    """`controls` are those of the last drawing, and `scale` the desktop's units to a point in it.

    `at` is the pointer, in points.
    """

    def __init__(self, stack: SceneStack, fields: Fields) -> None:
        self.stack = stack
        self.fields = fields
        self.controls: list[Control] = []
        self.scale = 1.0
        self.at = Vector2(-1, -1)
        self.keyboard = Keyboard(stack, fields)
        self._held: tuple[Scene, int, Control | None] | None = None
        self._clicked_at = self.at
        self._since_click = self._lingered = 0.0
        self._by_keys = False

    @property
    def over(self) -> Control | None:
        occupied = self.stack.top.busy or self.fields.dropped_down
        return None if occupied else control_at(self.controls, self.at)

    @property
    def explained(self) -> Control | None:
        """The control whose tooltip is due."""
        if self._lingered < _TOOLTIP_SECONDS:
            return None
        over, stop = self._pointed_at, self.stack.focus.stop
        if self._by_keys:
            over = replace(stop.control, box=stop.shown) if stop and stop.shown else None
        return over if over and over.tip else None

    @property
    def _pointed_at(self) -> Control | None:
        return self.over or self.stack.top.pointed_at

    @property
    def cursor(self) -> int:
        over, field = self.over, self.stack.top.field
        if not over:
            return self.stack.top.cursor or pygame.SYSTEM_CURSOR_ARROW
        if over.cursor is not None:
            return over.cursor
        if field and over.name == field.name and not field.options:
            return pygame.SYSTEM_CURSOR_IBEAM
        return pygame.SYSTEM_CURSOR_HAND if over.press else pygame.SYSTEM_CURSOR_ARROW

    def update(self, seconds: float) -> None:
        self.keyboard.update(seconds)
        self._since_click += seconds
        before, self._lingered = self._lingered, self._lingered + seconds
        if before < _TOOLTIP_SECONDS <= self._lingered and self.explained:
            self.stack.stale = True

    def aims(self, event: pygame.Event) -> bool:
        """Whether an event may press a control. Wheels and typing come too fast to draw for."""
        typed = event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING)
        if typed and not self.fields.shows(self.stack.top.field):
            return True  # Or a password that follows Tab at once would go into the entry before.
        if event.type == pygame.KEYDOWN:
            return self.keyboard.aims(event)
        return event.type == pygame.MOUSEBUTTONDOWN

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.keyboard.keep_composed()
                self.stack.quit()
            case pygame.MOUSEMOTION:
                self._move(event)
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                self._press(event)
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                self.at = Vector2(event.pos) / self.scale
                self.fields.handle(event)
                self._release(event.button)
            case pygame.MOUSEWHEEL:
                self._turn(event)
            case pygame.KEYDOWN:
                before = self.stack.focus.name
                self.keyboard.down(event, self.controls)
                # A tooltip is for a control that has just been reached, not one that is in use.
                self._lingered = 0.0 if self.stack.focus.name != before else -math.inf
                self._by_keys = True
            case pygame.KEYUP:
                self.keyboard.up(event)
            case pygame.TEXTINPUT:
                self.keyboard.type(event)
            case pygame.TEXTEDITING:
                self.keyboard.compose(event)
            case _:
                self._other(event)

    def _other(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWMINIMIZED:
            for scene in tuple(self.stack.scenes):
                scene.minimised()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keyboard.let_go()
            if self._held and not (self._held[2] and self._held[2].press):
                self._release(self._held[1])  # The button may come up unheard.
        elif event.type == pygame.DROPFILE:
            self.stack.stale = True
            self.stack.top.dropped(Path(event.file))
        elif event.type in _REDRAWING:
            self.stack.stale = True
        elif event.type >= pygame.USEREVENT:
            self.fields.handle(event)
            self.stack.stale = True

    def _move(self, event: pygame.Event) -> None:
        self.stack.stale |= self._by_keys
        before, self._by_keys = self._pointed_at, False
        self.at = Vector2(event.pos) / self.scale
        self.fields.handle(event)
        self.stack.top.point(self.at)
        changed = self._pointed_at != before
        if changed or not before:
            self._lingered = 0.0
        self.stack.stale |= changed
        _, button, control = self._held or (None, 0, None)
        if control and control.drag and button == pygame.BUTTON_LEFT:
            control.drag(self.at)
            self.stack.stale = True

    def _press(self, event: pygame.Event) -> None:
        if self._held and self._held[1] != event.button:
            return
        self.keyboard.keep_composed()
        self.at = Vector2(event.pos) / self.scale
        self._lingered, self.stack.stale = -math.inf, True  # No tooltip for what has been used.
        self.stack.focus.clear(self.over.name if self.over else "")
        listing = self.fields.dropped_down
        if self.fields.handle(event) or listing:
            return
        scene, over = self.stack.top, self.over
        self._held = scene, event.button, over
        if not over:
            mods = self.keyboard.mods
            shift, command = mods & pygame.KMOD_SHIFT, mods & shortcuts.COMMAND
            scene.press(Press(self.at, event.button, bool(shift), bool(command), self._doubled()))
        elif event.button == pygame.BUTTON_LEFT and (take := over.grab or over.drag):
            take(self.at)
            if over.double_click and self._doubled():
                over.double_click()
                self._held = None  # Or the least tremor would drag the selection away.

    def _doubled(self) -> bool:
        near = self._clicked_at.distance_to(self.at) < 6
        double = near and self._since_click < _DOUBLE_CLICK_SECONDS
        self._clicked_at = self.at
        self._since_click = _DOUBLE_CLICK_SECONDS if double else 0.0
        return double

    def _release(self, button: int) -> None:
        if not self._held or self._held[1] != button:
            return
        (scene, _, control), self._held = self._held, None
        self.stack.stale = True
        if scene is not self.stack.top:
            return
        over = self.over
        if not control:
            scene.release(self.at)
            return
        if control.drop and button == pygame.BUTTON_LEFT:
            control.drop(self.at)
        if over and over.name == control.name and over.press and button == pygame.BUTTON_LEFT:
            over.press()

    def _turn(self, event: pygame.Event) -> None:
        across, notches = (min(max(turned, -5), 5) for turned in (event.precise_x, event.precise_y))
        if not self.over:
            self.stack.stirred = True
            # A swipe is never quite straight, and one that pans must not zoom as well.
            if abs(across) > abs(notches):
                self.stack.top.scroll_sideways(across)
            elif self.keyboard.mods & pygame.KMOD_SHIFT:
                self.stack.top.scroll_sideways(-notches)
            else:
                self.stack.top.wheel(notches, self.at)
            return
        self.stack.stale = True
        under = (c for c in reversed(self.controls) if c.box.collidepoint(self.at))
        if turn := next((control.wheel for control in under if control.wheel), None):
            turn(notches)
