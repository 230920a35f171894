"""How fast the board is to handle: `uv run python -m tests.benchmarks.board`.

A frame is `Game.frame`: input, rules and drawing, into a 1920x1080 surface, with no flip.
An action is timed from its move until the board is drawn whole and sharp, with animation held
still; at ten times the size, where that takes several frames, the longest counts. Each figure is a
median. Strings join cards at random. Times are the CPU time of the
window's thread, unless `--clock wall` is given.
"""

import argparse
import math
import os
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Collection, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.model.board import Board, Filters, Note, Pin, String
from game.rules import moves
from game.rules.board import layout
from game.storage.saves import Saves
from tests.scenes.player import FRAME, Player
from tests.support.example_case import example_case

WINDOW = (1920, 1080)
SIZES = {"usual": (30, 40), "ten times": (300, 600)}
PARTS = ("drag", "pan", "zoom", "actions", "tidy")
FRAME_MS, BLITS = 16, 3

Clock = Callable[[], float]


class Row(NamedTuple):
    what: str
    figure: str
    target: str
    holds: bool


def rows(
    clock: Clock = time.thread_time,
    frames: int = 200,
    repeats: int = 5,
    parts: Collection[str] = PARTS,
    sizes: Collection[str] = SIZES,
) -> Iterator[Row]:
    """The board's part of the table of speed."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            bench = Bench(Path(folder), *SIZES[size], clock)
            for part in parts:
                if part == "actions":
                    yield from bench.actions(size, repeats)
                elif part == "tidy":
                    yield bench.tidy(size, repeats)
                else:
                    yield bench.gesture(part, size, frames)
            bench.player.stack.close_match()


class Bench:
    def __init__(self, folder: Path, cards: int, strings: int, clock: Clock) -> None:
        self.clock = clock
        self.player = player = Player(Saves(folder), WINDOW, case=example_case())
        self.board_state = player.board_state
        self.board_state.corkboard.clock = clock
        board = filled(self.board_state.dossier, self.board_state.board, cards, strings)
        lay_out(self.board_state.session, self.board_state.session.state, board)
        self.board_state.read("3")
        self.look(None)
        player.wait(1, step=0.1)

    def look(self, zoom: float | None) -> None:
        """At everything, or from a given distance; and let the board come to rest."""
        self.board_state.fit()
        if zoom:
            self.board_state.camera_control.zoom(zoom / self.board_state.camera_control.target.zoom)
        self.board_state.camera_control.arrive()
        self.player.stack.stale = True
        self.player.settle()
        self.until_sharp()

    def until_sharp(self) -> list[float]:
        """Returns the time of each frame."""
        self.player.stack.stale = True
        times = [self.timed(self.player.frame, 0)]
        while self.board_state.corkboard.blurred and not self.board_state.camera_control.moving:
            times.append(self.timed(self.player.frame, 0))
        return times

    def timed(self, work: Callable[..., object], *details: object) -> float:
        start = self.clock()
        work(*details)
        return (self.clock() - start) * 1000

    def blit(self) -> float:
        screen = pygame.display.get_surface()
        picture = screen.copy()
        return statistics.median(self.timed(screen.blit, picture, (0, 0)) for _ in range(30))

    def gesture(self, name: str, size: str, frames: int) -> Row:
        """Half of the frames with everything in view, and half from near enough to read."""
        times = []
        for zoom in (None, 0.9):
            self.look(zoom)
            times += getattr(self, name)(frames // 2)
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[98]
        ratio = median / self.blit()
        figure = f"median {median:.1f} ms ({ratio:.1f}x), 99% {slow:.1f} ms"
        target = f"{BLITS}x one blit; 99% under {FRAME_MS} ms"
        return Row(f"A frame of {name}, {size}", figure, target, ratio <= BLITS and slow < FRAME_MS)

    def drag(self, frames: int) -> Iterator[float]:
        cards, middle = self.board_state.hit_map.cards, self.board_state.camera_control.view.center
        near = sorted(cards.values(), key=lambda placed: placed.centre.distance_to(middle))
        free = (p.centre for p in near if not self.board_state.hit_map.tag_at(p.centre))
        return self.circle(next(free), pygame.BUTTON_LEFT, frames)

    def pan(self, frames: int) -> Iterator[float]:
        return self.circle(
            Vector2(self.board_state.camera_control.view.center), pygame.BUTTON_MIDDLE, frames
        )

    def circle(self, start: Vector2, button: int, frames: int) -> Iterator[float]:
        self.player.down(start, button)
        for number in range(1, frames + 1):
            angle = 2 * math.pi * number / frames
            at = start + Vector2(math.sin(angle) * 330, (1 - math.cos(angle)) * 130)
            yield self.timed(self.player.move, at)
        self.player.up(start, button)

    def zoom(self, frames: int) -> Iterator[float]:
        """Five notches in, a pause, five out; the frames that sharpen the picture count too."""
        self.player.move(self.board_state.camera_control.view.center)
        for number in range(frames):
            if number % 50 < 20 and number % 4 == 0:
                notch = 1 if number % 100 < 50 else -1
                pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, precise_x=0, precise_y=notch))
            start = self.clock()
            if self.player.frame(FRAME):
                yield (self.clock() - start) * 1000

    def actions(self, size: str, repeats: int) -> Iterator[Row]:
        self.board_state.play(moves.TakeSnapshot("before"))
        times: dict[str, list[list[float]]] = {}
        for number in range(repeats):
            self.look(None)
            for name, act in self.acts(number).items():
                move, (first, *rest) = self.timed(act), self.until_sharp()
                times.setdefault(name, []).append([move + first, *rest])
                self.player.settle()
                self.until_sharp()
        for name, runs in times.items():
            whole, longest = (statistics.median(map(of, runs)) for of in (sum, max))
            if size == "usual":
                what, figure, taken = "until drawn", f"{whole:.1f} ms", whole
            else:
                what, figure, taken = "longest frame", f"{longest:.1f} ms of {whole:.0f}", longest
            what = f"{name.capitalize()}, {what}, {size}"
            yield Row(what, figure, f"under {FRAME_MS} ms", taken < FRAME_MS)

    def acts(self, number: int) -> dict[str, Callable[[], object]]:
        play, glide = self.board_state.play, self.board_state.play_gliding
        return {
            "read a card": partial(self.board_state.read, "456"[number % 3]),
            "add a card": partial(play, moves.PinNote("note", f"Who had key {number}?", 0, 0)),
            "move a card": partial(play, moves.MoveCards({"ida": (40.0 * number, 300.0)})),
            "tie a string": partial(play, moves.Tie("nora", "4", "own", f"saw {number}")),
            "undo": partial(glide, moves.Undo()),
            "filter": partial(self.board_state.session.filter, Filters(text="the")),
            "clear the filter": partial(self.board_state.session.filter, Filters()),
            "restore snapshot": partial(glide, moves.RestoreSnapshot("before")),
        }

    def tidy(self, size: str, repeats: int) -> Row:
        """The longest frame, from the key until the cards are at rest."""
        longest = []
        for seed in range(repeats):
            pins = self.board_state.board.pins
            places = [(pin.x, pin.y) for pin in pins.values()]
            random.Random(seed).shuffle(places)
            self.board_state.play(moves.MoveCards(dict(zip(pins, places, strict=True))))
            self.look(None)
            muddle, times = self.board_state.board, [self.timed(self.player.press, "t")]
            while self.board_state.board is muddle:
                time.sleep(FRAME)
                times.append(self.timed(self.player.frame))
            longest.append(max(times + [self.timed(self.player.frame) for _ in range(40)]))
        median, what = statistics.median(longest), f"Tidy, longest frame, {size}"
        return Row(what, f"{median:.0f} ms", f"under {FRAME_MS} ms", median < FRAME_MS)


def lay_out(session, match, board):
    """Put a made-up board before the player, with ids to come that it cannot hold already."""
    session.state = replace(match, board=board, last_note=10_000, last_string=10_000)
    session.play(moves.Tick(0))


def filled(dossier, board: Board, cards: int, strings: int) -> Board:
    """The case's own cards and as many notes as it takes, tied at random and tidied."""
    hand = random.Random(1)
    notes = {
        f"note-{number}": Note(kind="note", text=f"Who was in the hall at {number} past nine?")
        for number in range(cards - len(board.pins))
    }
    pins, tied = board.pins | dict.fromkeys(notes, Pin(x=0, y=0)), {}
    for number in range(strings):
        source, target = hand.sample(sorted(pins), 2)
        kind = hand.choice(["own", "own", "clears", "contradicts", "motive"])
        label = "was seen with" if kind == "own" else ""
        tied[f"string-{number}"] = String(source=source, target=target, kind=kind, label=label)
    board = Board(pins=pins, notes=notes, strings=tied)
    return replace(board, pins=layout.tidied(dossier, board))


def main() -> None:
    clocks = {"thread": time.thread_time, "wall": time.perf_counter}
    parser = argparse.ArgumentParser(description="Time the board.")
    parser.add_argument("--clock", choices=clocks, default="thread")
    parser.add_argument("--frames", type=int, default=200)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    asked = parser.parse_args()
    for row in rows(clocks[asked.clock], asked.frames, asked.repeats, asked.parts, asked.sizes):
        print(f"{row.what:42}{row.figure:38}{row.target:30}{'holds' if row.holds else 'MISSES'}")


if __name__ == "__main__":
    main()
