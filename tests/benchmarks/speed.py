"""The whole table of speeds: uv run python -m tests.benchmarks.speed [GROUP ...] [--cases N]

With no group named, all are run. N cases, 50 unless given, are played in a row for the memory.
Single rows of the board: `python -m tests.benchmarks.board --help`.
Run it on a quiet machine. Exits 1 if a target is missed. Needs Linux, and Xvfb for idling.
"""

import argparse
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.assets import CHECKOUT
from game.generator.codes import Code, code_for
from game.generator.pipeline import generate
from game.model.board import SENTENCE, Camera
from game.scenes.navigation import load_usual_screens
from game.session.autosave import AUTOSAVE_SECONDS
from game.session.solo import SoloSession
from game.storage.saves import Saves
from tests.benchmarks import archive, board, idle, launch
from tests.benchmarks.board import Row
from tests.scenes.player import Player
from tests.support.table import Table

FRAME_MS = 1000 / 60


def usual_match(saves):
    """A medium case with all its files found, and cards and strings to make up a usual board."""
    case = generate(Code("manor", "medium", 1))
    table = Table(case)
    table.find_everything()
    session = SoloSession.begin(saves, case)
    cards, strings = board.SIZES["usual"]
    found = table.match.board
    made_up = board.filled(case.dossier(), found, cards, strings)
    notes = found.notes | made_up.notes  # Without its sentence, the save would count as damaged.
    tied = {
        name: replace(each, source=_not_sentence(each.source), target=_not_sentence(each.target))
        for name, each in made_up.strings.items()
    }
    filled = replace(found, pins=made_up.pins, notes=notes, strings=tied)
    board.lay_out(session, replace(table.match, id=session.match.id), filled)
    session.look(Camera(x=0, y=0, zoom=0.4))  # As a played match has. It makes a save due, too.
    session.close()
    assert len(saves.slot(session.match.id).read()[0].match.board.strings) == strings
    return saves.slot(session.match.id).path.stat().st_size / 1000


def _not_sentence(card):
    """A string goes to one of its blanks, and never to the card itself."""
    return "note-0" if card == SENTENCE else card


def starting(scratch):
    size = usual_match(Saves(scratch / "saves"))
    menu = launch.first_frame("--saves", scratch / "saves")
    hard = ["main.py", "generate", "--difficulty", "hard", "--seed"]
    seeds = {code_for(None, "hard", seed).theme: seed for seed in range(40)}.values()
    for what, runs, most in (
        ("Launch to the menu", [menu] * 5, 2),
        ("Launch to a resumed board", [[*menu, "--resume"]] * 5, 3),
        ("A hard case, from a cold start", [[*hard, str(seed)] for seed in seeds], 3),
    ):
        seconds, bare = launch.beside_import(runs, scratch)
        figure = f"{seconds:.2f} s ({seconds / bare:.1f}x)"
        yield Row(what, figure, f"{most}x the import ({bare:.2f} s)", seconds <= most * bare)
    yield Row("A usual save", f"{size:.0f} kB", "under 100 kB", size < 100)


def making():
    times = []
    for seed in range(15):
        start = time.process_time()
        generate(code_for(None, "hard", seed))
        times.append(time.process_time() - start)
    taken = median(times)
    yield Row("Making a hard case, processor time", f"{taken:.2f} s", "0.3 s", taken <= 0.3)


def dealing(scratch):
    """The pointer moves over the choices for a second and a half, and then Start is pressed."""
    player, frames = Player(Saves(scratch / "dealing"), board.WINDOW), []
    player.wait(4)  # The menu is still pinning up its cards.
    load_usual_screens()  # Those seconds were not real ones, in which this would have ended.
    player.click("new_case")
    player.click("difficulty:hard")
    for number in range(90):
        start = time.perf_counter()
        player.move(player.controls[("start", "back")[number % 2]].box.center)
        frames.append((time.perf_counter() - start) * 1000)
        time.sleep(max(0, FRAME_MS - frames[-1]) / 1000)
    player.click("start")
    player.frame()
    ready = player.screen == "BriefingScene"
    player.wait_for("BriefingScene")
    player.stack.close_match()
    yield Row("The next hard case, on Start", "ready" if ready else "not ready", "ready", ready)
    worst, later = max(frames[:60]), max(frames[60:])
    figure = f"{worst:.1f} ms ({later:.1f} a second later)"
    yield Row("The longest frame while it is made", figure, "one frame", worst < FRAME_MS)


def autosaving(scratch):
    """By the wall clock, since the thread that saves may hold up the one that draws."""
    draft_session = board.Bench(scratch / "autosave", *board.SIZES["usual"], time.perf_counter)
    session, times = draft_session.board_state.session, []
    for number, taken in enumerate(draft_session.drag(200)):
        times.append(taken)
        if number % 20 == 10:
            session.autosave._since = AUTOSAVE_SECONDS
        time.sleep(max(0, FRAME_MS - taken) / 1000)
    draft_session.player.stack.close_match()
    worst = max(times[10:])
    figure = f"{worst:.1f} ms"
    yield Row(
        "The longest frame of a drag, over 10 autosaves", figure, "one frame", worst < FRAME_MS
    )


def remembering(cases):
    command = [sys.executable, "-m", "tests.benchmarks.memory", str(cases)]
    output = subprocess.run(command, cwd=CHECKOUT, check=True, capture_output=True).stdout
    peaks = [float(line) for line in output.splitlines()[-cases:]]
    first, half, last = peaks[0], peaks[cases // 2 - 1], peaks[-1]
    figure = f"{last:.0f} MB ({half:.0f} after {cases // 2})"
    return [
        Row("Peak memory in a hard case", f"{first:.0f} MB", "200 MB", first <= 200),
        Row(f"Peak memory over {cases} cases", figure, "level, within 5%", last < 1.05 * half),
    ]


def browsing():
    taken, most = archive.opening_ms(), archive.TARGET_MS
    yield Row("Opening an archive of 1,000", f"{taken:.0f} ms", f"under {most} ms", taken < most)


def idling():
    for screen, share in idle.idle_shares().items():
        yield Row(f"Idling on the {screen}", f"{share:.1%} of a core", "1%", share <= 0.01)


def groups(scratch, cases):
    return {
        "board": partial(board.rows, time.perf_counter, frames=400, repeats=5),
        "launch": partial(starting, scratch),
        "making": making,
        "next": partial(dealing, scratch),
        "autosave": partial(autosaving, scratch),
        "archive": browsing,
        "idle": idling,
        "memory": partial(remembering, cases),
    }


def main():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    names, missed = list(groups(None, 0)), False
    parser = argparse.ArgumentParser(description="Print the table of speeds.")
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(names))
    parser.add_argument("--cases", type=int, default=50)
    asked = parser.parse_args()
    if unknown := set(asked.groups).difference(names):
        parser.error(f"no such group: {', '.join(sorted(unknown))}")
    print("| What | Measured | Target |\n|---|---|---|")
    with TemporaryDirectory() as scratch:
        for name in asked.groups or names:
            for row in groups(Path(scratch), asked.cases)[name]():
                missed |= not row.holds
                figure = row.figure if row.holds else f"**{row.figure}: missed**"
                print(f"| {row.what} | {figure} | {row.target} |", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
