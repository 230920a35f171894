import os
import subprocess
import sys

import pytest

from game.assets import CHECKOUT
from game.session.solo import SoloSession
from game.storage.saves import Saves
from tests.support.example_case import example_case

UNTIL_FIRST_FRAME = """
import os, sys
from game.app import window
from game.cli.main import main
def flip(_):
    print(*sys.modules, flush=True)
    os._exit(0)
window._Window.flip = flip
main(sys.argv[1:])
"""


@pytest.mark.parametrize("options", [[], ["--resume"]])
def test_the_first_frame_waits_for_nothing_that_it_does_not_need(tmp_path, options):
    SoloSession.begin(Saves(tmp_path), example_case()).close()
    command = [sys.executable, "-c", UNTIL_FIRST_FRAME, "--saves", tmp_path, *options]
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

    loaded = subprocess.check_output(command, env=env, cwd=CHECKOUT, text=True).split()

    assert ("game.scenes.board.scene" in loaded) == bool(options)
    slow = {"networkx", "clingo", "openai", "pygame_gui", "fontpkg", "game.generator.themes"}
    slow |= {"babel"} if options else {"babel", "numpy", "filelock", "game.rules.play"}
    assert not slow & set(loaded)


SOLO_PLAY = """
import sys
sys.addaudithook(lambda event, _: event == "socket.__new__" and print("a-socket"))
from pathlib import Path
from game.rules.moves import GiveUp, PinNote
from tests.support.screens import load_every_screen
from game.session.solo import SoloSession
from game.storage.saves import Saves
import game.app.window, game.cli.arguments, game.cli.commands.play
load_every_screen()
session = SoloSession.resume(Saves(Path(sys.argv[1])), sys.argv[2])
assert session.play(PinNote("note", "silk", 0, 0)) is session.play(GiveUp()) is None
session.close()
print(*sys.modules)
"""
NETWORK = {"websockets", "zeroconf", "sqlalchemy", "psycopg", "argon2", "limits", "cryptography"}


def test_solo_play_opens_no_socket_and_imports_nothing_of_the_network(tmp_path):
    session = SoloSession.begin(Saves(tmp_path), example_case())
    session.close()
    command = [sys.executable, "-c", SOLO_PLAY, tmp_path, session.match.id]

    loaded = set(subprocess.check_output(command, cwd=CHECKOUT, text=True).split())

    assert "game.scenes.ending.verdict" in loaded
    assert not loaded & {"a-socket", "game.net", "game.server", *NETWORK}
    assert not loaded & {"openai", "httpx2", "keyring", "game.voice.client"}
