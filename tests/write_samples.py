"""Has the game write one of everything that it stores: python -m tests.write_samples NAME

Run it for each release. tests/storage/test_samples.py opens every folder of tests/samples.
"""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec import msgpack
from msgspec.structs import replace

from game.authoring.blank_parts import draft_of
from game.model.board import Column, Entry, Passage
from game.model.picture import Panel
from game.net import account_messages as accounts
from game.net import messages as m
from game.rules import moves
from game.rules.campaign import steps as days
from game.rules.enactment.edits import Paste
from game.rules.enactment.score import Best
from game.rules.table.moves import Say
from game.session.rehearsal import Rehearsal
from game.session.solo import SoloSession
from game.storage.campaigns import Daybook
from game.storage.case_files import write_case
from game.storage.drafts import Drafts, write_draft
from game.storage.library import Library
from game.storage.online.kept_seats import KeptSeat, KeptSeats, Unsent
from game.storage.online.known_servers import KnownServer, KnownServers
from game.storage.profiles import Profiles
from game.storage.saves import Saves
from game.storage.scripts import script_slot
from game.storage.settings import Preferences
from game.storage.unsent_words import save_unsent
from tests.faults.writes import small_picture
from tests.support.example_case import example_case
from tests.support.example_inquiry import example_inquiry
from tests.support.friends_table import Friends, table_case
from tests.support.front_desk import CHEAP, PASSWORD
from tests.support.levels import LEVELS, SOLUTIONS, script_of
from tests.support.players import next_inquiry, winning_strings
from tests.support.serving import Served, begun

SAMPLES = Path(__file__).with_name("samples")
LEVEL, CLUB = "the-great-dial-robbery", "wss://club.example:47615"


def illustrated():
    case = example_inquiry()
    first, *rest = case.files
    first = replace(first, picture=(Panel(image="sketch", text=first.text[:12]),))
    return replace(case, files=(first, *rest), pictures={"sketch": small_picture()})


def _played(saves, case, *, to_the_end):
    session, suspect = SoloSession.begin(saves, case), case.suspects[0].id
    while move := next_inquiry(case, session.match.board.pins):
        assert not session.play(move)
    entry = Entry(person=suspect, column=Column(page="times", minute=1260), words="hall")
    made = [
        moves.Tick(60),
        moves.AskHint(),
        moves.StampSuspect(suspect, "suspected"),
        moves.WriteEntry(entry),
        moves.PinPassage(Passage(card=case.files[0].id, start=0, end=9)),
        moves.TakeSnapshot("Before the proof"),
        moves.PinNote("note", "¿Quién? 雨", 0, 0),
    ]
    if to_the_end:
        made += [*winning_strings(case), moves.Accuse(case.solution.culprit), moves.HearVerdict()]
    for move in made:
        assert not session.play(move), move
    assert session.close()
    return session.state


def _players_files(folder):
    saves, case = Saves(folder), table_case()
    table = Friends(material=example_case(), seats=("ann", "bob"))
    table.prove("ann", "bob")
    table.agree(moves.Accuse(table.material.solution.culprit), "ann", "bob")
    ending = table.view("ann").ending
    SoloSession.archived(saves, ending.case, ending.match).close()
    solved = _played(saves, case, to_the_end=True)
    _played(saves, example_inquiry(), to_the_end=False)

    campaign = days._enter(days.new_campaign(1), "case")
    Daybook.begin(folder, days.hear_offer(days.pay(campaign, days.report_on(case, solved))))
    write_draft(Drafts(folder).slot("0123456789abcdef"), draft_of(illustrated(), "draft"))
    Library(folder).keep(example_case())
    Preferences(folder).change(volume=40, reduced_motion=True, keys=(("hint", "f2"),))
    save_unsent(folder, {"note": "Half a thou"})
    Profiles(folder).create("Zoë")
    level = LEVELS[LEVEL]
    rehearsal = Rehearsal(level, script_slot(folder, level))
    rehearsal.edit(Paste(script_of(level, SOLUTIONS[LEVEL])))
    rehearsal.record(Best(score=1000, lines=level.par_lines, steps=level.par_steps))
    rehearsal.close()
    KnownServers(folder).keep(KnownServer(CLUB, "a" * 32, "Ida", "a token of no server"))
    seat = KeptSeat(match="K7QF2-M9XAB", address=CLUB, key="k" * 24, title="A Cold House")
    hello = Unsent(turn=3, seen=9, move=msgpack.encode(Say("Hello")))
    KeptSeats(folder).keep(replace(seat, names=("Tom",), saved_at=1.7e9, unsent=(hello,)))


def _servers_database(path):
    """Ida has an account, a score, and a match under way with Tom."""
    with (
        TemporaryDirectory() as name,
        patch("game.server.accounts.service.PasswordHasher") as hasher,
    ):
        hasher.return_value = CHEAP
        with Served(Path(name), example_case()) as server:
            ida, alone = server.player("Ida"), server.player("Ida")
            ida.ask(accounts.Register("Ida", PASSWORD))
            ida.ask(accounts.SubmitScript(LEVEL, script_of(LEVELS[LEVEL], SOLUTIONS[LEVEL])))
            alone.ask(accounts.LogIn("Ida", PASSWORD))
            assert not begun([alone], m.Terms(seats=1))[0].play(moves.GiveUp())
            _, tom = begun([ida, server.player("Tom")], m.Terms())
            assert not (
                tom.play(Say("The gardener?")) or ida.play(moves.PinNote("note", "No", 0, 0))
            )
        shutil.copy(server._engine.url.database, path)


def main(name):
    folder = SAMPLES / name
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "saves").mkdir(parents=True)
    write_case(folder / "case.json", illustrated())
    _players_files(folder / "saves")
    _servers_database(folder / "server.sqlite")
    for spare in [*folder.rglob("locks"), *folder.rglob("previous")]:
        shutil.rmtree(spare)


if __name__ == "__main__":
    main(*sys.argv[1:])
