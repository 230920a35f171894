"""Unpack an archive and use it as a player would: far from any checkout, with no Python to hand."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from pkgutil import walk_packages
from threading import Thread
from typing import TypeVar

import msgspec

import game
from game.generator.dealer import Order
from game.model.case import Case
from game.net import messages
from game.net.address import parse_address
from game.net.connection import Connection, new_key
from game.net.hosting import SHARE
from game.net.news import Seen
from game.storage.saves import Saves
from game.voice.keys import SYSTEM_BACKENDS

T = TypeVar("T")

LARGEST = 90_000_000
_PATIENCE = 300
_KEPT = ("SYSTEMROOT", "WINEPREFIX", "WINEDLLOVERRIDES")
_DATA = {"linux": ".local/share", "darwin": "Library/Application Support", "win32": "."}
_REPLY = "I have nothing more to tell you."


class Build:
    def __init__(self, archive: Path, home: Path) -> None:
        folder = home / "Zoë’s games"
        if sys.platform == "darwin":
            subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
            self.program = self.window = folder / "Red String.app/Contents/MacOS/red-string"
        else:
            shutil.unpack_archive(archive, folder)
            self.program = self.window = folder / "red-string" / "red-string"
        if sys.platform == "win32":
            self.window = self.program.with_name("Red String.exe")
            self.program = self.program.with_suffix(".exe")
        self.home, self.saves = home, home / _DATA[sys.platform] / "red-string"
        homes = ("HOME", "USERPROFILE", "WIN_PD_OVERRIDE_LOCAL_APPDATA", "TEMP", "PATH")
        self.env = {name: os.environ[name] for name in _KEPT if name in os.environ}
        self.env |= dict.fromkeys(homes, str(home))
        self.env |= dict.fromkeys(("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"), "dummy")

    def says(self, *words: str, given: str = "", status: int = 0, **env: str) -> str:
        """Its standard output, or with a `status` its standard error."""
        done = subprocess.run(
            [self.program, *words],
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=self.home,
            env=self.env | env,
            timeout=_PATIENCE,
        )
        failure = f"{words} gave {done.returncode}:\n{done.stdout[-2000:]}{done.stderr}"
        assert done.returncode == status and (status or not done.stderr), failure
        return done.stderr if status else done.stdout

    @contextmanager
    def running(self, *words: str) -> "Iterator[subprocess.Popen[str]]":
        """The program that a double click starts, which is also what starts the game's children."""
        pipe, command = subprocess.PIPE, [str(self.window), *words]
        with subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=sys.stderr,
            encoding="utf-8",
            cwd=self.home,
            env=self.env,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def write(self, name: str, text: str) -> str:
        (self.home / name).write_text(text, encoding="utf-8")
        return name


def until(found: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + _PATIENCE
    while not (answer := found()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return answer


def every_part_is_there(build: Build) -> None:
    found = json.loads(build.says("self-test"))
    assert set(found["modules"]) == {each.name for each in walk_packages(game.__path__, "game.")}
    assert set(SYSTEM_BACKENDS) <= set(found["keyrings"]), found["keyrings"]
    assert found["libpq"] == "binary"
    assert found["library_path"] is None


def the_commands_work(build: Build) -> None:
    assert game.__version__ in build.says("--version")
    case = build.write("case.json", build.says("generate", "--seed=1", "--format=json"))
    assert "Sound" in build.says("check", case)
    assert "base64," in build.says("handout", case)
    assert "PAZO" in build.says("generate", "--theme=pazo", "--difficulty=easy", "--seed=1")
    assert build.says("theme-guide").startswith("# ")
    build.says("new-theme", "mine")
    assert (build.saves / "themes" / "mine").is_dir()
    assert "MINE" in build.says("generate", "--theme=mine", "--difficulty=easy", "--seed=1")
    script = build.write("script.txt", "step east\nstep east\nuse\n")
    assert "It fits" in build.says("enact", "the-last-tart", script)


def the_next_case_is_dealt(build: Build) -> None:
    with build.running("child", "next") as dealer:
        order = msgspec.json.encode(Order(None, "hard", "en", (), bytes(build.saves)))
        answer, _ = dealer.communicate(f"{order.decode()}\n", _PATIENCE)
    assert msgspec.json.decode(answer, type=Case).difficulty == "hard"


def a_model_is_asked(build: Build) -> None:
    asked = []

    class Model(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            asked.append(self.rfile.read(int(self.headers["Content-Length"])))
            choice = {"message": {"role": "assistant", "content": _REPLY}, "finish_reason": "stop"}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

        def log_message(self, *_: object) -> None:
            pass

    talker = build.says("ask", "case.json", "nobody", status=2).split()[-1].rstrip(".")
    with HTTPServer(("127.0.0.1", 0), Model) as model:
        Thread(target=model.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{model.server_port}/v1"
        words = ("ask", "case.json", talker, "--model=any")
        answer = build.says(*words, given="Do you like kites?\n", OPENAI_BASE_URL=address)
        model.shutdown()
    assert asked and _REPLY in answer, answer


def a_host_deals_a_case_over_tls(build: Build) -> None:
    with build.running("serve", "--hosted") as host:
        assert host.stdin and host.stdout
        own = parse_address(host.stdout.readline())
        print(SHARE, "127.0.0.1", file=host.stdin, flush=True)
        shared = parse_address(host.stdout.readline())
        assert shared.secure
        with closing(Connection(own)) as ada, closing(Connection(shared)) as bea:
            terms = messages.Terms(source=messages.NewCase("manor", "easy"))
            seated = ada.request(messages.Create("Ada", new_key(), terms)).result(_PATIENCE)
            assert isinstance(seated, messages.Seated), seated
            join = messages.Join(seated.match, new_key(), "Bea")
            assert bea.request(join).result(_PATIENCE) == seated
            for player in (ada, bea):
                assert player.request(messages.Ready()).result(_PATIENCE) == messages.Done()
            until(lambda: any(isinstance(news, Seen) for news in bea.poll()))
        host.stdin.close()
        assert host.wait(_PATIENCE) == 0
    database = build.saves / "hosted" / "server.sqlite"
    build.says("owner", "backup", "copy.sqlite", f"--database=sqlite:///{database}")


def the_postgresql_driver_dials(build: Build) -> None:
    with socket.create_server(("127.0.0.1", 0)) as hanging_up:
        Thread(target=lambda: hanging_up.accept()[0].close(), daemon=True).start()
        url = f"postgresql://ada@127.0.0.1:{hanging_up.getsockname()[1]}/cases"
        told = build.says("serve", "--port=0", f"--database={url}", status=2)
    assert "cannot be opened: connection" in told, told


def the_window_proves_a_file_and_saves_the_match(build: Build) -> None:
    with build.running("case.json") as window:
        logs = build.saves / "logs"
        until(
            lambda: (
                Saves(build.saves).shelf().under_way or logs.exists() or window.poll() is not None
            )
        )
        time.sleep(2)  # For the briefing to be drawn.
        assert window.poll() is None and not logs.exists()


def main(archive: Path) -> None:
    assert (size := archive.stat().st_size) < LARGEST, f"{size:,} bytes is too large."
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        build = Build(archive, Path(home))
        for trial in (
            every_part_is_there,
            the_commands_work,
            the_next_case_is_dealt,
            a_model_is_asked,
            a_host_deals_a_case_over_tls,
            the_postgresql_driver_dials,
            the_window_proves_a_file_and_saves_the_match,
        ):
            trial(build)
            print(f"  {trial.__name__.replace('_', ' ')}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
