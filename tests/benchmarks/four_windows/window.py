"""The game in a real X window of its own, worked by xdotool. A pipe tells where things are."""

import json
import os
import subprocess
import sys
import time
from hashlib import sha256
from queue import SimpleQueue
from threading import Thread

from game.assets import CHECKOUT

PATIENCE = 120


class Window:
    """It keeps to loopback, unless it is given a network `namespace` to run in."""

    def __init__(self, name, folder, shots, display=None, namespace=None):
        self.name, self.saves, self._shots = name, folder / name, shots
        self._namespace = namespace
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1300x800x24", "-noreset"]
        command += [] if display is None else [f":{display}"]
        self._screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._env = {
            k: v for k, v in os.environ.items() if k not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        }
        self._env |= {
            "DISPLAY": f":{int(self._screen.stdout.readline())}",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        self._game = None

    def launch(self):
        command = [sys.executable, "-m", __name__, self.saves]
        if self._namespace:
            command = ["ip", "netns", "exec", self._namespace, *command, "0.0.0.0"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self._game = subprocess.Popen(command, env=self._env, cwd=CHECKOUT, **pipes)

    def come_forward(self):
        self.look()
        window = self.do("search", "--onlyvisible", "--pid", self._game.pid).split()[-1]
        self.do(
            "windowmove", window, 0, 0, "windowfocus", window, "mousemove", 5, 360, "sleep", 0.3
        )
        if self.look()["screen"] == "WelcomeScene":
            self.do("key", "Escape")
        self.wait_for("MenuScene")

    def kill(self):
        self._game.kill()
        self._game.communicate()

    def close(self):
        for process in filter(None, (self._game, self._screen)):
            process.terminate()
            process.wait()

    def do(self, *commands):
        words = ["xdotool", *map(str, commands)]
        return subprocess.run(words, env=self._env, capture_output=True, text=True).stdout

    def ask(self, *question):
        print(json.dumps(question), file=self._game.stdin, flush=True)
        return json.loads(self._game.stdout.readline())

    def look(self):
        return self.ask("look")

    def until(self, ready):
        deadline = time.monotonic() + PATIENCE
        while not ready(seen := self.look()):
            if time.monotonic() > deadline or seen["screen"] == "CrashReportScene":
                self.photograph("stuck")
                raise TimeoutError(f"{self.name} is stuck on {seen['screen']}")
            time.sleep(0.05)
        return seen

    def wait_for(self, *screens):
        return self.until(lambda seen: seen["screen"] in screens)

    def at_rest(self):
        return self.until(lambda seen: not (seen["unanswered"] or seen["moving"]))

    def click(self, *controls):
        """Each is scrolled into view first. A name that ends in a colon is any of its kind."""
        for control in controls:
            self.until(lambda _, name=control: self.ask("reveal", name))
            self.click_at(self.ask("reveal", control))

    def click_at(self, at):
        self.do("mousemove", *map(round, at), "click", 1)
        self.look()

    def drag(self, start, end, steps=4, pause=0.02, let_go=True):
        way = []
        for n in range(1, steps + 1):
            at = (round(a + (b - a) * n / steps) for a, b in zip(start, end, strict=True))
            way += ["mousemove", *at, "sleep", pause]
        self.do("mousemove", *map(round, start), "mousedown", 1, *way, *["mouseup", 1] * let_go)
        self.look()

    def type(self, text):
        """A line's end is Enter."""
        self.do("type", "--delay", 6, text.rstrip("\n"))
        if text.endswith("\n"):
            self.do("key", "Return")
        self.look()

    def photograph(self, title):
        self._shots.mkdir(parents=True, exist_ok=True)
        self.ask("photograph", str(self._shots / f"{title}-{self.name}.png"))


def _run(saves, listen_on="127.0.0.1"):
    """The game itself, answering between its frames."""
    from pathlib import Path

    from game.app import game, window
    from game.session import sitting
    from game.storage.saves import Saves

    sitting.LISTEN_ON = listen_on
    questions, frame, frames = SimpleQueue(), game.Game.frame, []
    Thread(target=lambda: [questions.put(line) for line in sys.stdin], daemon=True).start()
    due = []

    def watched(self, events, seconds):
        began = time.thread_time()
        drawn = frame(self, events, seconds)
        if drawn and (board := _board_of(self.stack)):
            held = {**board.board_state.held, **board.carried}
            frames.append((time.monotonic(), time.thread_time() - began, held))
        while due:  # A frame after it was asked, so that all input before it has been heard.
            print(json.dumps(_answer(self, frames, *json.loads(due.pop()))), flush=True)
        if not questions.empty():
            due.append(questions.get())
        return drawn

    game.Game.frame = watched
    window._IDLE_MILLISECONDS, window._DOZE_MILLISECONDS = 16, 8
    window.run(Saves(Path(saves)))


def _board_of(stack):
    return next((scene for scene in stack.scenes if hasattr(scene, "gesture")), None)


def _answer(game, frames, kind, about=None):
    import msgspec
    import pygame

    stack, scale = game.stack, game.input.scale
    link = stack.company and stack.company.link
    if kind == "photograph":
        return pygame.image.save(game.screen.get_surface(), about)
    if kind == "frames":
        told, frames[:] = frames[:], []
        return told
    if kind == "reveal":
        for stop in stack.focus.stops:
            if about == stop.control.name and stop.shown != stop.control.box and stop.pages:
                stop.reveal()
                stack.stale = True
                game._freshen()
        named = (
            c
            for c in game.input.controls[::-1]
            if about in (c.name, c.name.partition(":")[0] + ":")
        )
        control = next((c for c in named if c.press or c.key), None)
        return control and [side * scale for side in control.box.center]
    seen = {
        "screen": type(stack.top).__name__,
        "controls": [control.name for control in game.input.controls if control.press],
        "invitation": stack.company and str(stack.company.sitting.invitation),
        "lobby": stack.company and msgspec.to_builtins(stack.company.lobby),
        "unanswered": len(link.unanswered) if link else 0,
        "online": bool(link and link.online),
        "finished": bool(link and link.view.finished),
        "blocks": link.view.me.blocks if link else (),
        "script": link and link.view.stage and [line.id for line in link.view.stage.script.lines],
        "chat": [each.text for each in link.view.chat] if link else [],
        "elapsed": link and link.elapsed,
        "moving": False,
    }
    if seen["screen"] == "SharedEnactmentScene":
        page = stack.top._sheet.pages[0][0]
        seen["script_foot"] = [page.centerx * scale, (page.bottom - 30) * scale]
    if board := _board_of(stack):
        state, match = board.board_state, board.session.match
        hits, shape = state.hit_map, msgspec.json.encode(match.board, order="sorted")
        spots = {
            card: [placed.point((x, y)) for y in (0, 50, -50) for x in (0, 50, -50)]
            for card, placed in hits.cards.items()
        }
        seen |= {
            "hand": match.hand,
            "pinned": list(match.board.pins),
            "board": sha256(shape).hexdigest(),
            "strings": len(match.board.strings),
            "moving": bool(
                state.camera_control.moving or state.motion.places or state.corkboard.blurred
            ),
            "cork": [side * scale for side in state.camera_control.view],
            "pins": {card: list(placed.pin * scale) for card, placed in hits.cards.items()},
            "cards": {
                card: list(next((at for at in each if not hits.tag_at(at)), each[0]) * scale)
                for card, each in spots.items()
            },
        }
    return seen


if __name__ == "__main__":
    _run(*sys.argv[1:])
