"""Four real windows play a shared match to its end: python -m tests.benchmarks.four_windows --help

One hosts, and three join over TLS through a proxy that delays and cuts. All of it is on loopback.
The driver reads the case from the host's database, to know what to do. It needs Xvfb and xdotool.
`--way drag` only times dragging, in two windows, and exits 1 if it is not smooth.
"""

import argparse
import sqlite3
import time
from contextlib import ExitStack, closing
from itertools import cycle, pairwise
from math import dist
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import msgspec

from game.model.board import SENTENCE
from game.model.script import kind_of
from game.model.sentence import WHO
from game.net.address import Invitation, parse_invitation
from game.rules import moves
from game.rules.enactment.choices import choices, new_block
from game.server.tables.records import _Setup
from game.storage.saves import Saves
from tests.benchmarks.four_windows.window import Window
from tests.support.levels import SOLUTIONS, script_of
from tests.support.players import next_inquiry, winning_strings
from tests.support.proxy import Proxy

NAMES = ("Ada", "Bea", "Cy", "Dov")
TERMS = {
    "together": ["seats:4"],
    "race": ["way:race"],
    "enactment": ["way:enactment", "level:key-in-the-vase"],
    "drag": [],
}
LONGEST_GAP, LONGEST_STEP = 34, 0.05  # Milliseconds, for 95% of frames, and a share of the way.


def gather(windows, way, delay, stack):
    """From the menu to the start of play. Returns the proxy."""
    host, *guests = windows
    for window in windows:
        window.come_forward()
        window.click("friends")
        window.wait_for("FriendsScene")
        window.type(window.name)
    host.click("host_table", "reach:invited")
    for control in TERMS[way]:
        host.click(control)
    seen = host.until(
        lambda seen: "wss" in seen["invitation"] and len(seen["lobby"]["seats"]) == len(windows)
    )
    invitation = parse_invitation(seen["invitation"])
    proxy = stack.enter_context(Proxy(invitation.address, delay))
    for guest in guests:
        guest.click("join_table")
        guest.type(f"come and play! {Invitation(proxy.address, invitation.match)} see you")
        guest.click("sit_down")
        guest.until(lambda seen: seen["lobby"])
    for guest in guests[:-1]:
        guest.click("ready")
    guests[-1].click("talk")
    guests[-1].type("One moment, I am making tea.\n")
    host.until(lambda seen: seen["lobby"]["chat"])
    guests[-1].photograph("01-lobby-chat")
    guests[-1].do("key", "Escape")
    for window in (host, guests[-1]):
        window.photograph("01-lobby")
        window.click("ready")
    return proxy


def material_of(host):
    (path,) = host.saves.rglob("server.sqlite")
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        ((setup,),) = database.execute("select setup from matches")
    stored = msgspec.msgpack.decode(setup, type=_Setup)
    return stored.case or stored.level


def in_step(team):
    """Wait until the team's boards are equal."""
    for window in team:
        window.at_rest()
    team[0].until(lambda _: len({window.at_rest()["board"] for window in team}) == 1)


def fit(window):
    """With no notification lying over the cards."""
    window.click("fit")
    while "dismiss" in window.look()["controls"]:
        window.do("key", "d", "sleep", 0.1)
    return window.at_rest()


def pin_hand(window):
    while hand := window.look()["hand"]:
        window.click(f"pin_file:{hand[-1]}")


def show_the_board(first, second, proxy, case):
    """All that partners see of each other, and a drag through a cut."""
    hand = first.look()["hand"]
    first.click(f"held:{hand[0]}")
    first.photograph("03-hand")
    x, y, _, _ = first.look()["cork"]
    first.drag(first.ask("reveal", f"held:{hand[0]}"), (x + 110, y + 240))
    first.click("talk")
    first.type("Look at this one. Does it fit with yours?\n")
    first.do("key", "Escape")
    in_step([first, second])
    first.click_at(fit(first)["cards"][hand[0]])
    fit(second)
    first.click("point_out")
    time.sleep(2 * proxy.delay + 0.4)
    second.photograph("04-pointed-at")
    second.click("talk")
    second.type("It does. <b>Wait</b> while I move them about.\n")
    second.at_rest()
    second.photograph("05-chat")
    second.do("key", "Escape")
    carry_across(first, second, case.suspects[0].id)
    first.photograph("06-partner-drags")
    proxy.down = True
    proxy.cut()
    second.do("mouseup", 1)
    second.do("key", "n", "sleep", 0.4)
    second.type("Written while cut off\n")
    assert second.until(lambda seen: not seen["online"])["unanswered"] == 2
    second.photograph("07-cut-off")
    first.photograph("07-partner-cut-off")
    proxy.down = False
    in_step([first, second])


def carry_across(watcher, carrier, card):
    """The card is still held afterwards. Returns whether both saw it go smoothly."""
    seen = fit(carrier)
    x, y, width, height = seen["cork"]
    start = seen["cards"][card]
    end = (x + width * (0.2 if start[0] > x + width / 2 else 0.8), y + height * 0.7)
    for window in (watcher, carrier):
        window.ask("frames")
    carrier.drag(start, end, steps=300, pause=0.008, let_go=False)
    time.sleep(1)
    return all([report_frames(window, card) for window in (carrier, watcher)])  # noqa: C419


def report_frames(window, card):
    """Of those frames in which the card has moved, so that a stall counts as a gap."""
    frames = [(at, cost, held[card]) for at, cost, held in window.ask("frames") if card in held]
    frames = [now for before, now in pairwise(frames) if now[2] != before[2]]
    costs = [cost * 1000 for _, cost, _ in frames]
    gaps = [(b[0] - a[0]) * 1000 for a, b in pairwise(frames)]
    steps = [dist(a[2], b[2]) for a, b in pairwise(frames)]
    print(
        f"  drag seen by {window.name}: {len(frames)} frames; CPU a frame: median "
        f"{median(costs):.1f} ms, 95% {quantiles(costs, n=20)[-1]:.1f} ms; between frames: median "
        f"{median(gaps):.0f} ms, 95% {quantiles(gaps, n=20)[-1]:.0f} ms; "
        f"longest step {max(steps) / sum(steps):.1%} of the way"
    )
    return quantiles(gaps, n=20)[-1] < LONGEST_GAP and max(steps) / sum(steps) < LONGEST_STEP


def take_a_break(windows):
    """A pause by consent; a guest's window is killed; the host stops the table. All come back."""
    host, victim = windows[0], windows[2]
    before = [window.at_rest() for window in windows]
    windows[1].click("pause")
    host.until(lambda seen: "agree" in seen["controls"])
    host.photograph("08-consent")
    for window in (host, *windows[2:]):
        window.click("agree")
    host.wait_for("PauseScene")
    victim.kill()
    victim.launch()
    host.click("leave")
    host.photograph("09-host-leaves")
    host.click("stop_table")
    windows[1].until(lambda seen: not seen["online"])
    victim.come_forward()
    for window in (host, victim):
        window.click(*["friends"] * (window is host))
        window.photograph("10-unfinished")
        window.click("take_seat:" if window is host else "continue")
        window.wait_for("PauseScene")
    for window in windows:
        window.until(lambda seen: seen["online"])
    time.sleep(1)
    host.click("resume")
    for window in windows[1:]:
        window.click("agree")
    for window, was in zip(windows, before, strict=True):
        now = window.wait_for("BoardScene")
        assert (now["board"], now["hand"]) == (was["board"], was["hand"]), window.name


def inquire(window, case, move):
    if isinstance(move, moves.Search):
        room = next(spot.room for spot in case.plan.spots if spot.id == move.spot)
        window.click("search_rooms", f"go_to:{room}")
        time.sleep(0.5)
        window.click(f"spot:{move.spot}")
        window.click(*{"open_thing", "turn_over"}.intersection(window.look()["controls"]))
    else:
        window.click("question", f"talk_to:{move.person}")
        if isinstance(move, moves.Ask):
            window.click(*["topics"] * (not window.ask("reveal", f"put:{move.question}")))
            window.click(f"put:{move.question}")
        else:
            window.click("confront", f"pick:{move.file}", "show_file")
    window.until(lambda seen: seen["hand"])
    window.photograph(f"11-{type(move).__name__.lower()}")
    window.click("to_board")
    pin_hand(window)


def prove(team, case):
    for window in team:
        pin_hand(window)
    in_step(team)
    while move := next_inquiry(case, team[0].look()["pinned"]):
        inquire(team[0 if isinstance(move, moves.Search) else 1], case, move)
        in_step(team)
    team[0].click("tidy")
    in_step(team)
    made, hands = winning_strings(case), cycle(team)
    for tie in (move for move in made if isinstance(move, moves.Tie) and move.target != SENTENCE):
        seen = fit(window := next(hands))
        window.drag(seen["pins"][tie.source], seen["cards"][tie.target])
        window.click(f"string_kind:{tie.kind}")
        in_step(team)
    clerk = team[-1]
    clerk.click("accuse")
    for move in made:
        if isinstance(move, moves.ChooseFrame) and clerk.ask("reveal", f"frame:{move.frame}"):
            clerk.click(f"frame:{move.frame}")
        elif isinstance(move, moves.Fill):
            way = "point_at" if move.blank == WHO else "word"
            clerk.click(f"blank:{move.blank}", f"{way}:{move.word}")
        elif isinstance(move, moves.Tie) and move.target == SENTENCE:
            clerk.click(f"blank:{move.label}", f"show_by:{move.source}")
    in_step(team)
    fit(team[0])
    clerk.click("submit")
    team[0].until(lambda seen: "agree" in seen["controls"])
    for window in (team[0], clerk):
        window.photograph("12-accusation")
    for window in team[:-1]:
        window.click("agree")


def play_case(windows, way, proxy):
    for window in windows:
        window.wait_for("BriefingScene")
    windows[1].photograph("02-briefing")
    windows[0].click("begin")
    windows[0].at_rest()
    windows[0].photograph("02-clock-waits")
    assert windows[0].look()["elapsed"] == 0
    for window in windows[1:]:
        window.click("begin")
    case = material_of(windows[0])
    print(f"  {case.code}")
    show_the_board(*windows[:2], proxy, case)
    take_a_break(windows)
    teams = [windows] if way == "together" else [windows[:2], windows[2:]]
    for team in teams:
        prove(team, case)
        if team is not teams[-1]:
            team[0].until(lambda seen: seen["finished"] and seen["screen"] == "BoardScene")
            team[0].photograph("13-finished-first")
            windows[2].photograph("13-rivals-finished")
    for window in windows:
        window.wait_for("VerdictScene", "RaceEndScene")
    time.sleep(6)
    for window in windows:
        window.photograph("14-ending")
        (match,) = Saves(window.saves).shelf().archive
        assert (match.outcome, match.proved) == ("solved", True), match


def add_line(holder, partner, level, script, block):
    """Drag a block from the tray to the foot of the script, and set its drop-downs."""
    kind, count = kind_of(block), len(holder.look()["script"]) + 1
    holder.until(lambda _: holder.ask("reveal", f"block:{kind}"))
    start = holder.ask("reveal", f"block:{kind}")
    holder.drag(start, holder.look()["script_foot"], steps=8, let_go=False)
    if kind == "drop":
        time.sleep(1)
        holder.photograph("02-carries")
        partner.photograph("02-partner-carries")
    holder.do("mouseup", 1)
    line = holder.until(lambda seen: len(seen["script"]) == count)["script"][-1]
    usual = choices(level, script, new_block(level, script, kind))
    for number, choice in enumerate(choices(level, script, block)):
        if choice.value != usual[number].value:
            holder.click(f"choice:{line}:{number}", f"option:{choice.value}")
    holder.at_rest()
    partner.until(lambda seen: len(seen["script"]) == count)


def play_level(windows):
    for window in windows:
        window.wait_for("SharedEnactmentScene")
    level = material_of(windows[0])
    script = script_of(level, SOLUTIONS[level.id])
    for team in (windows[:2], windows[2:]):
        for line in script.lines:
            first_has_it = kind_of(line.block) in team[0].look()["blocks"]
            add_line(*team[:: 1 if first_has_it else -1], level, script, line.block)
        team[1].photograph("02-script")
        team[0].click("run_play")
        team[0].wait_for("ResultScene")
        team[0].click("hand_in")
        team[1].until(lambda seen: "agree" in seen["controls"])
        team[1].photograph("03-hand-in")
        team[1].click("agree")
    for window in windows:
        window.wait_for("RaceEndScene")
    time.sleep(4)
    windows[0].photograph("04-ending")


def try_dragging(windows):
    """Each carries a card across the board, while the other watches."""
    for window in windows:
        window.click("begin")
    card, smooth = material_of(windows[0]).suspects[0].id, True
    for second, first in (windows, windows[::-1]):
        in_step(windows)
        fit(first)
        smooth &= carry_across(first, second, card)
        second.do("mouseup", 1)
        in_step(windows)
        second.click("undo")  # It may lie under another card.
    in_step(windows)
    print(f"  {'smooth' if smooth else 'NOT smooth'}, and the boards are equal")
    return smooth


def play(way, shots, delay, display):
    """Returns whether it met its targets."""
    with TemporaryDirectory() as folder, ExitStack() as stack:
        windows = []
        for number, name in enumerate(NAMES[: 2 if way == "drag" else 4]):
            windows.append(Window(name, Path(folder), shots / way, display and display + number))
            stack.callback(windows[-1].close)
            windows[-1].launch()
        proxy = gather(windows, way, delay, stack)
        if way == "drag":
            return try_dragging(windows)
        if way == "enactment":
            play_level(windows)
        else:
            play_case(windows, way, proxy)
    return True


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks.four_windows", description=__doc__
    )
    ways = ["together", "race", "enactment"]
    parser.add_argument("shots", type=Path, help="gets a folder of screenshots for each way")
    parser.add_argument("--way", nargs="+", choices=TERMS, default=ways)
    parser.add_argument("--display", type=int, help="the first X display, or else any that is free")
    parser.add_argument("--delay", type=float, default=0.2, help="seconds, in each direction")
    asked = parser.parse_args()
    met = True
    for way in asked.way:
        print(way, flush=True)
        began = time.monotonic()
        met &= play(way, asked.shots.absolute(), asked.delay, asked.display)
        print(f"  played to its end in {time.monotonic() - began:.0f} s")
    return int(not met)


raise SystemExit(main())
