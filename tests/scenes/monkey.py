"""A seeded monkey, let loose on any screen of the tour."""

import random
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import islice
from unittest.mock import patch

import platformdirs
import pygame
from pygame import Vector2

from game.app import game as game_module
from game.app.game import LEAST
from game.net.dialling import NetError, dial
from game.scenes.core.file_picker import FilePicker
from game.scenes.core.model_link import ModelLink
from game.scenes.core.scene_stack import SceneStack
from game.storage.drafts import Drafts
from game.storage.settings import Settings
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.dry_canvas import DryCanvas
from game.ui.gfx.skin import skins
from game.ui.text.translations import languages
from game.ui.widgets.shortcuts import SHORTCUTS
from tests.scenes.every_screen.test_hostile_text import HOSTILE
from tests.scenes.live_legs import LIVE_LEGS
from tests.scenes.player import FRAME
from tests.scenes.visitor import visiting
from tests.storage.test_own_pictures import AS_SAVED
from tests.write_samples import SAMPLES

KEYS = ("tab", "shift+tab", "up", "down", "left", "right", "home", "end", "page down", "backspace")
EDITS = ("shift+left", "shift+home", "mod+left", "mod+backspace", "mod+a", "mod+x", "mod+v")
CHORDS = sorted(
    {*(c for chords in SHORTCUTS.values() for c in chords if "++" not in f"+{c}"), *KEYS, *EDITS}
)
SMALL = (480, 270)  # Laid out as 1280x720 is, and just large enough for an entry to be shown.
SIZES = [(1280, 720), (1000, 600), LEAST, (641, 361), (640, 480), (300, 900), (1, 1)]
WORDS = [*HOSTILE, "9.20", "25:61", "where were you", "-1", "manor-e1-5", "Ida", " ", "[who] é"]
_MODS = {"mod": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
_WAYS_OUT = ("leave", "give_up", "to_board", "yes_")
# Events away from where it began, before it is led back to a popup or to a whole screen.
_LEASHES = {False: (0, 0, 10, 30, 100), True: (10, 30, 100, 250)}
_PAINTED = 0.3  # Of frames.
_STRAYING = 400  # By then there is no way back.


@contextmanager
def caged(folder, address):
    """Whatever it types, it writes only in its folder, and calls only the tests' servers."""
    hand_over, request = FilePicker._hand_over, ModelLink.request

    def inside(scene, path):
        hand_over(scene, path if path.is_relative_to(folder) and ".." not in path.parts else folder)

    def to_stand_in(voice, ask, *_, **__):
        return request(voice, ask, Settings(model="stand-in", address=address), "")

    async def to_own_server(*_):
        if not visitor.served:
            raise NetError("unreachable")
        own = visitor.served.address
        return await dial(own, own.host, own.port)

    with (
        patch("game.net.client.dial", to_own_server),
        patch.object(FilePicker, "_hand_over", inside),
        patch.object(platformdirs, "user_pictures_path", lambda: folder / "pictures"),
        patch.object(ModelLink, "request", to_stand_in),
        visiting(folder, SMALL) as visitor,
    ):
        visitor.served = None
        yield visitor


def first_sights(leg, folder, address):
    """The place on a leg of the tour at which each scene first comes up."""
    with caged(folder, address) as visitor:
        places = {}
        for place, _ in enumerate(leg(visitor)):
            visitor.frame(0)
            places.setdefault(visitor.screen, place)
        return places


def romp(leg, place, folder, address, seed, events, tally=None):
    """Returns how many events each scene was sent. It stops early if it has lost its way."""
    with caged(folder, address) as visitor, closing(leg(visitor)) as stops:
        with (way := _Way(visitor)).noted():
            for _ in islice(stops, place + 1):
                visitor.frame(0)
        if leg not in LIVE_LEGS:
            stops.close()
        stack, monkey = visitor.stack, Monkey(visitor, random.Random(seed), tally)
        home, sent, left_at, leash = visitor.screen, monkey.tally.screens, 0, 0
        if tally:
            monkey.dress()
        with patch.object(stack, "update"):  # Some screens last only until time next passes.
            while stack.running and not sent:
                monkey.fidget()
        roaming = stack.top.covers
        while stack.running and (count := sent.total()) < min(events, left_at + _STRAYING):
            if visitor.screen == home or (leg in LIVE_LEGS and (stack.company or stack.session)):
                left_at, leash = count, monkey.chance.choice(_LEASHES[roaming])
            elif count > left_at + leash:
                way.retrace(home, monkey)
                leash += 20
            monkey.fidget()
            check(visitor)
        stack.home()
        assert not stack.saves.shelf().problems
        assert not Drafts(stack.saves.folder).pile().problems
        return sent


class _Way:
    """The tour's last steps to a screen, by which a monkey that has strayed is led back."""

    def __init__(self, visitor):
        self._visitor, self._names, self._visit = visitor, [], None

    @contextmanager
    def noted(self):
        visitor, choose, visit = self._visitor, self._visitor.choose, self._visitor.visit

        def choosing(*names):
            self._names += names
            choose(*names)

        def visiting(scene, *details, **more):
            self._visit = visitor.stack.top, scene, details, more
            visit(scene, *details, **more)

        with patch.object(visitor, "choose", choosing), patch.object(visitor, "visit", visiting):
            yield

    def retrace(self, home, monkey):
        """Only by controls that are on offer, or from the very scene that the tour came from."""
        visitor, stack = self._visitor, self._visitor.stack
        monkey.frame()
        origin, scene, details, more = self._visit or (None, type(None), (), {})
        if stack.top is origin and scene.__name__ == home:
            stack.push(scene(stack, *details, **more))
            return
        steps = self._names[-3:]
        offered = [place for place, name in enumerate(steps) if visitor._offered(name)]
        if not offered or home in (type(scene).__name__ for scene in stack.scenes[1:]):
            monkey.press("escape")
            return
        for name in steps[offered[-1] :]:
            if stack.running and (control := visitor._offered(name)) and not stack.top.busy:
                control.press()
                stack.stale = True
                monkey.frame()


def check(player):
    screens = [type(scene).__name__ for scene in player.stack.scenes]
    assert screens[0] == "MenuScene"
    assert len(screens) < 12, screens
    if not (session := player.stack.session):
        assert "BoardScene" not in screens
        return
    match, board = session.match, session.match.board
    assert all(end in board.pins for string in board.strings.values() for end in string.ends)
    assert board.notes.keys() <= board.pins.keys() >= set(match.open_cards) - set(match.hand)
    assert bool(match.outcome) == ("VerdictScene" in screens), screens
    assert match.outcome or "BoardScene" not in screens or match.paused == ("PauseScene" in screens)
    assert not session.waiting or "ChatScene" in screens or "BriefingScene" in screens


@dataclass
class Tally:
    """Events by the scene that took them, and by kind. `presses` is by what was under them.

    `painted` is frames, by scene.
    """

    screens: Counter = field(default_factory=Counter)
    kinds: Counter = field(default_factory=Counter)
    presses: Counter = field(default_factory=Counter)
    painted: Counter = field(default_factory=Counter)


@contextmanager
def _drawing_dry(game, events, hear, paints):
    """The game draws before each press, to find its controls, and again at the end of a frame.

    Only the last is painted, if `paints` says so then. The others run all of the top scene's
    code on a dry canvas, and that of the scenes under it if they are new.
    """
    handle, visible, stack = game.input.handle, SceneStack.visible, game.stack
    drawn, drawing = stack.visible, []

    def canvas(*details):
        drawing.append(True)
        return DryCanvas(*details)

    def needed(stack):
        *below, top = scenes = visible.fget(stack)
        return [top] if drawing and drawing.pop() and {*below} <= {*drawn} else scenes

    def handling(event):
        hear(event)
        handle(event)
        if event is events[-1] and paints():
            wet()
            stack.stale = True

    def wet():
        game_module.Canvas, SceneStack.visible = Canvas, visible

    game_module.Canvas, SceneStack.visible = canvas, property(needed)
    game.input.handle = handling
    try:
        yield
    finally:
        wet()
        del game.input.handle


class Monkey:
    """Frames fall between any two events, so it often aims at what is no longer there."""

    def __init__(self, player, chance, tally=None):
        self.player = player
        self.chance = chance
        self.tally = tally or Tally()
        self._waiting = []
        self._tried = Counter()
        self._at, self._held = None, False
        self._frames_an_event = 0.03
        self._acts, self._weights = zip(
            *{
                self._use_a_control: 10,
                self._click_somewhere: 1,
                self._double_click: 0.6,
                self._drag: 4,
                self._half_a_click: 1,
                self._wheel: 3,
                self._shortcut: 3,
                self._walk: 0.6,
                self._write: 3,
                self._hold_a_modifier: 0.5,
                self._flurry: 0.3,
                self._change_pace: 1,
                self._window: 0.4,
                self._drop_a_file: 0.04,
            }.items(),
            strict=True,
        )

    def dress(self):
        """At 200% the small window has the cramped layouts, and at 100% the roomy ones."""
        one = self.chance.choice
        self.player.stack.prefer(
            skin=one([*skins()]),
            language=one([*languages()]),
            text_size=one([100, 100, 150, 200, 200]),
            reduced_motion=one([False, False, True]),
            volume=one([0, 0, 70]),
            model=one(["", "", "", "stand-in"]),
        )

    def fidget(self):
        self.chance.choices(self._acts, self._weights)[0]()
        if self._waiting and self.chance.random() < 0.15:
            self.frame()

    def _send(self, kind, **details):
        self._waiting.append(pygame.Event(kind, monkeys=True, **details))
        if self.chance.random() < self._frames_an_event:
            self.frame()

    def frame(self):
        game, (waiting, self._waiting) = self.player.game, (self._waiting, [])
        if not game.stack.running:
            return
        (seconds,) = self.chance.choices([FRAME, 0.1, 0.5, 2], [12, 3, 4, 1])
        events = [*pygame.event.get(), *waiting]
        with _drawing_dry(game, events, self._count, self._paints):
            game.frame(events, seconds)

    def _paints(self):
        screen = self.player.screen
        painting = not self.tally.painted[screen] or self.chance.random() < _PAINTED
        self.tally.painted[screen] += painting
        return painting

    def _count(self, event):
        """Only its own, and not those that SDL or pygame_gui add."""
        if hasattr(event, "monkeys"):
            self.tally.screens[self.player.screen] += 1
            kind = pygame.event.event_name(event.type)
            self.tally.kinds["Dragging" if any(getattr(event, "buttons", ())) else kind] += 1
            if event.type == pygame.MOUSEBUTTONDOWN:
                over = self.player.game.input.over
                live = over and (over.press or over.grab or over.drag)
                self.tally.presses[over.name.partition(":")[0] if live else ""] += 1

    def _use_a_control(self):
        self._click(self._on_a_control())

    def _click_somewhere(self):
        self._click(self._somewhere(), self._button())

    def _double_click(self):
        self._click(at := self._somewhere())
        self._click(at)

    def _drag(self):
        start, end, button = self._somewhere(), self._somewhere(), self._button()
        handles = [each for each in self.player.game.input.controls if each.drag or each.grab]
        if handled := handles and self.chance.random() < 0.6:
            start = self._within(self.chance.choice(handles).box)
        self._mouse(pygame.MOUSEBUTTONDOWN, start, button)
        carrying = handled or self.player.screen == "BoardScene"
        for _ in range(self.chance.randint(2, 12) if carrying else 1):
            self._move(start := start.lerp(end, 0.3) + Vector2(self.chance.gauss(0, 9), 0))
        self._mouse(pygame.MOUSEBUTTONUP, end, button)

    def _half_a_click(self):
        kind = self.chance.choice([pygame.MOUSEBUTTONDOWN, *[pygame.MOUSEBUTTONUP] * 2])
        self._mouse(kind, self._somewhere(), self._button())

    def _wheel(self):
        self._move(self._somewhere())
        across, down = self.chance.gauss(0, 0.7), self.chance.gauss(-0.3, 2.5)
        for _ in range(self.chance.randint(1, 8)):
            self._send(pygame.MOUSEWHEEL, precise_x=across, precise_y=down, x=0, y=round(down))

    def _shortcut(self):
        here = [chord for name in self.player.controls for chord in SHORTCUTS.get(name, ())]
        chords = [chord for chord in here if chord in CHORDS and chord not in ("escape", "mod+q")]
        self.press(self.chance.choice(self.chance.choice([CHORDS, chords or KEYS, KEYS + EDITS])))

    def _walk(self):
        chord = self.chance.choice(["tab", "tab", "shift+tab", "down", "right"])
        for _ in range(self.chance.randint(1, 3)):
            self.press(chord)
        self.press(self.chance.choice(["return", "space"]))

    def _write(self):
        """Whole, through an input method, or key by key where there is somewhere to type."""
        words, way = self.chance.choice(WORDS), self.chance.random()
        stop = self.player.stack.focus.stop
        room = self.player.game.fields.typing or (stop and stop.control.typed)
        if way < 0.2:
            self._send(pygame.TEXTEDITING, text=words[:20], start=0, length=0)
        if way < 0.4 or not room:
            self._send(pygame.TEXTINPUT, text=words)
        else:
            for letter in words[:24]:
                self._stroke(ord(letter.lower()) if letter.isascii() else 0, 0, letter)
        if self.chance.random() < 0.3:
            self.press("return")

    def _hold_a_modifier(self):
        mod = self.chance.choice([*_MODS.values()])
        self._send(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=mod, unicode="")
        self.chance.choice([self._click_somewhere, self._drag, self._wheel])()
        self._send(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0, unicode="")

    def _flurry(self):
        """Many events in one frame, as they come after a stall."""
        pace, self._frames_an_event = self._frames_an_event, 0
        for _ in range(self.chance.randint(3, 12)):
            self.chance.choice([self._half_a_click, self._wheel, self._write, self._shortcut])()
        self._frames_an_event = pace
        self.frame()

    def _change_pace(self):
        (self._frames_an_event,) = self.chance.choices([0.03, 0.2, 1], [36, 3, 1])
        if pygame.display.get_window_size() != SMALL:
            self._resize(SMALL)

    def _window(self):
        if self.chance.random() < 0.1:
            self._resize(self.chance.choice(SIZES))
        else:
            away = [pygame.WINDOWMINIMIZED, pygame.WINDOWEXPOSED, *[pygame.WINDOWFOCUSLOST] * 2]
            self._send(self.chance.choice(away))

    def _resize(self, size):
        pygame.display.set_mode(size)
        self._send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def _drop_a_file(self):
        files = {
            "case.json": (SAMPLES / "format-2" / "case.json").read_bytes(),
            "picture.png": AS_SAVED["palette"][0],
            "script.txt": b"wait until 9.02",
            "empty.json": b"",
        }
        path = self.player.saves.folder.parent / self.chance.choice([*files, "gone.json", "saves"])
        if path.name in files:
            path.write_bytes(files[path.name])
        self._send(pygame.DROPFILE, file=str(path))

    def press(self, chord):
        *held, name = chord.split("+")
        typed = {"space": " "}.get(name, name if len(name) == 1 and not held else "")
        self._stroke(pygame.key.key_code(name), sum(_MODS[key] for key in held), typed)

    def _stroke(self, key, mod, typed):
        self._send(pygame.KEYDOWN, key=key, mod=mod, unicode=typed)
        if typed:
            self._send(pygame.TEXTINPUT, text=typed)
        self._send(pygame.KEYUP, key=key, mod=0, unicode=typed)

    def _click(self, at, button=1):
        self._mouse(pygame.MOUSEBUTTONDOWN, at, button)
        self._mouse(pygame.MOUSEBUTTONUP, at, button)

    def _mouse(self, kind, at, button):
        self._move(at)
        self._held = kind == pygame.MOUSEBUTTONDOWN
        self._send(kind, pos=self._at, button=button)

    def _move(self, at):
        """The pointer moves only on its way to do something."""
        before, self._at = self._at, self.player._pixels(at)
        if self._at != before:
            self._send(pygame.MOUSEMOTION, pos=self._at, rel=(0, 0), buttons=(self._held, 0, 0))

    def _button(self):
        return self.chance.choice([1, 1, 1, 1, 2, 3])

    def _on_a_control(self):
        """It favours the kinds that it has tried least, and is slow to take a way out."""
        kinds, screen = {}, self.player.screen
        for control in self.player.game.input.controls:
            if control.name != "quit":
                kinds.setdefault(control.name.partition(":")[0], []).append(control)
        if not kinds:
            return self._anywhere()
        weights = [
            _appeal(kind, of) / (2 + self._tried[screen, kind]) for kind, of in kinds.items()
        ]
        (kind,) = self.chance.choices([*kinds], weights)
        self._tried[screen, kind] += 1
        return self._within(self.chance.choice(kinds[kind]).box)

    def _within(self, box):
        inside = self.chance.uniform
        return Vector2(box.x + box.w * inside(0.1, 0.9), box.y + box.h * inside(0.1, 0.9))

    def _anywhere(self):
        size = Vector2(pygame.display.get_window_size()) / self.player.game.input.scale
        return Vector2([self.chance.uniform(-40, side + 40) for side in size])

    def _somewhere(self):
        player, chance = self.player, self.chance
        if player.screen != "BoardScene":
            return chance.choice([self._anywhere, self._on_a_control])()
        spots, hit_map = [self._anywhere()], player.board_state.hit_map
        if hit_map.cards:
            placed = chance.choice([*hit_map.cards.values()])
            spots += [placed.centre, placed.pin]
        if hit_map.strings:
            spots.append(chance.choice([*hit_map.strings.values()]).tag.center)
        return Vector2(chance.choice(spots))


def _appeal(kind, controls):
    if kind.startswith(_WAYS_OUT) or "escape" in SHORTCUTS.get(kind, ()):
        return 0.1
    return len(controls) ** 0.5 * (1 if any(control.press for control in controls) else 0.3)
