"""The game as a player gets it: main.py in a real X window, driven by xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import pytest
from PIL import ImageGrab

from game.storage.saves import Saves
from game.storage.settings import load_settings
from tests.support.example_case import example_case

MAIN = Path(__file__).parents[2] / "main.py"
THROUGH_THE_CLOCK = (970, 21, 1040, 22)  # One row of pixels, which is never seen half drawn.

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


def eventually(answer, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := answer()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Desktop:
    def __init__(self, display, folder):
        self.saves = Saves(folder)
        self.games = []
        self.env = {
            k: v for k, v in os.environ.items() if k not in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        }
        self.env |= {"DISPLAY": display, "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def launch(self, *arguments):
        command = [sys.executable, MAIN, "--saves", self.saves.folder, *arguments]
        game = subprocess.Popen(command, env=self.env)
        self.games.append(game)
        window = eventually(lambda: self.do(f"search --onlyvisible --pid {game.pid}")).split()[-1]
        self.do(f"windowmove {window} 0 0 windowfocus {window} mousemove 5 360 sleep 0.3")
        return game

    def do(self, commands):
        done = subprocess.run(["xdotool", *commands.split()], env=self.env, capture_output=True)
        return done.stdout.decode()

    def pin_note(self, word):
        self.do(f"key n sleep 0.5 type {word}")
        self.do("key Return")

    def play_on(self):
        """End a pause, and wait for the clock to move."""
        faces, display = set(), self.env["DISPLAY"]

        def count_faces():
            faces.add(ImageGrab.grab(THROUGH_THE_CLOCK, xdisplay=display).tobytes())
            return len(faces)

        self.do("key space")
        eventually(lambda: count_faces() > 3)  # It may have one before, in and after the pause.

    def saved(self):
        matches = self.saves.shelf().under_way
        return self.saves.slot(matches[0].id).read()[0].match if matches else None


@pytest.fixture
def desktop(tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x850x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(f":{int(server.stdout.readline())}", tmp_path / "saves")
        desktop.server = server
        yield desktop
        for game in desktop.games:
            game.kill()
            game.wait()
        server.terminate()


def notes(match):
    return [note.text for note in match.board.notes.values()]


def test_a_killed_game_resumes_with_at_most_thirty_seconds_lost(desktop, tmp_path):
    case = tmp_path / "alcyon.json"
    case.write_bytes(msgspec.json.encode(example_case()))
    game = desktop.launch("--case", case)
    opening = eventually(desktop.saved)
    started = time.monotonic()
    desktop.do("keydown shift mousemove 12 66 mousedown 1 mousemove 845 650 mouseup 1 keyup shift")
    desktop.do("key l")
    desktop.pin_note("silk")

    eventually(lambda: desktop.saved().elapsed > 0)
    desktop.pin_note("lost")
    game.kill()
    played = time.monotonic() - started
    game.wait()

    kept = desktop.saved()
    assert notes(kept) == ["silk"]
    assert all(kept.board.pins[card].locked for card in opening.board.pins)
    assert played - kept.elapsed <= 30

    game = desktop.launch("--resume")
    desktop.pin_note("safe")
    desktop.do("key space")
    eventually(lambda: desktop.saved().paused)
    desktop.play_on()
    game.send_signal(signal.SIGTERM)

    assert game.wait(30) == 0
    resumed = desktop.saved()
    assert (resumed.id, notes(resumed), resumed.paused) == (kept.id, ["silk", "safe"], False)
    assert resumed.elapsed > kept.elapsed


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs a window manager")
def test_leaving_the_full_screen_gives_the_window_its_size_back(desktop):
    desktop.games.append(subprocess.Popen(["openbox"], env=desktop.env, stderr=subprocess.DEVNULL))
    desktop.launch()

    for size in ("1400x850", "1280x720"):
        desktop.do("sleep 1 key F11")
        eventually(lambda size=size: size in desktop.do("getactivewindow getwindowgeometry"), 20)


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs a window manager")
def test_a_window_left_maximised_opens_maximised(desktop):
    desktop.games.append(subprocess.Popen(["openbox"], env=desktop.env, stderr=subprocess.DEVNULL))
    first = desktop.launch()
    title_bar = "getactivewindow mousemove --window %1 -- 300 -8 click --repeat 2 --delay 60 1"

    desktop.do(f"sleep 0.5 {title_bar}")
    eventually(lambda: load_settings(desktop.saves.folder).maximised, 20)
    first.terminate()
    first.wait(30)
    desktop.launch()
    eventually(lambda: "1400x" in desktop.do("getactivewindow getwindowgeometry"), 20)

    desktop.do(title_bar)
    eventually(lambda: not load_settings(desktop.saves.folder).maximised, 20)


@pytest.mark.parametrize(
    "end",
    [
        lambda desktop, game: game.send_signal(signal.SIGHUP),
        lambda desktop, game: desktop.server.terminate(),
        lambda desktop, game: desktop.do("getwindowfocus windowclose"),
    ],
    ids=["a hang-up", "the display's death", "a destroyed window"],
)
def test_the_match_is_saved_when_the_system_ends_the_game(desktop, tmp_path, end):
    case = tmp_path / "alcyon.json"
    case.write_bytes(msgspec.json.encode(example_case()))
    game = desktop.launch("--case", case)
    eventually(desktop.saved)
    desktop.do("key space")
    eventually(lambda: desktop.saved().paused)  # However slowly it starts, it is running by now.
    before = desktop.saved().elapsed
    desktop.play_on()

    end(desktop, game)
    game.wait(30)

    assert desktop.saved().elapsed > before


def test_with_no_display_the_game_says_so_and_exits(tmp_path):
    blind = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in blind}

    done = subprocess.run(
        [sys.executable, MAIN, "--saves", tmp_path], env=env, capture_output=True, timeout=60
    )

    assert done.returncode != 0
    assert b"no display" in done.stderr
    assert b"Traceback" not in done.stderr
