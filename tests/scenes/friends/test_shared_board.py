"""One window at a table, with partners who play by the rules alone."""

import pygame
import pytest
from pygame import Vector2

from game.net.messages import Pointer
from game.net.news import Offline, Online
from game.rules import moves
from game.rules.table.moves import Briefed, Say
from game.rules.table.play import at_briefing
from game.storage.online.kept_seats import KeptSeats
from tests.scenes.friends.seats import seat_at
from tests.support.example_inquiry import example_inquiry
from tests.support.friends_table import Friends


@pytest.fixture
def sit(launch):
    def at(table, seat="ann", **options):
        player = launch()
        player.prefer(reduced_motion=True)
        player.line, player.table = seat_at(player, table, seat, **options), table
        player.frame()
        return player

    return at


@pytest.fixture
def ann(sit):
    """With Bob, on the Alcyon case."""
    return sit(Friends(material=example_inquiry(), seats=("ann", "bob")))


def bobs_note(ann):
    ann.table.play("bob", moves.PinNote("note", "Who had the key?", 0, 0))
    ann.frame()
    ann.press("f")
    (note,) = ann.match.board.notes
    return note


def test_a_file_is_read_in_the_hand_and_dragged_up_for_the_others(ann):
    file, spot = ann.match.hand[0], ann.cork() + Vector2(90, -90)
    place = ann.board_state.camera_control.viewport.to_board(spot)

    ann.click(f"held:{file}")
    assert ann.board_state.open_cards == (file,)
    assert file not in {each.id for each in ann.table.view("bob").case.files}
    ann.drag(ann.controls[f"held:{file}"].box.center, spot)
    ann.frame()

    pin = ann.table.view("bob").board.match.board.pins[file]
    assert place.distance_to((pin.x, pin.y)) < 3


def test_own_moves_show_at_once_and_keep_their_ids_when_a_partner_gets_in_first(ann):
    first, second, third = (each.id for each in ann.table.material.suspects[:3])
    ann.line.held = True
    ann.tie(first, second, "motive")
    (mine,) = ann.match.board.strings
    ann.table.play("bob", moves.Tie(first, third, "clears"))
    ann.board_state.play(moves.Cut(mine))

    ann.line.held = False
    ann.frame()

    assert ann.strings() == [(first, "clears", third)]
    assert ann.match.board == ann.table.match("ann").board


def test_a_refused_note_is_taken_back_and_its_words_are_offered_again(ann):
    note = bobs_note(ann)
    ann.line.held = True
    ann.board_state.play(moves.EditNote(note, "note", "The steward had it"))
    assert ann.match.board.notes[note].text == "The steward had it"
    ann.table.play("bob", moves.EditNote(note, "note", "Nobody had it"))

    ann.line.held = False
    ann.frame()

    assert ann.match.board.notes[note].text == "Nobody had it"
    assert ann.stack.remark.startswith("A partner changed that first")
    ann.press("n")
    assert ann.stack.top.words.value == "The steward had it"


def test_a_partner_may_take_down_what_is_being_carried_or_written_on(ann):
    note = bobs_note(ann)
    ann.down(ann.card(note))
    ann.move(ann.card(note) + Vector2(40, 0))
    ann.table.play("bob", moves.RemoveNotes((note,)))
    ann.frame()
    ann.up(ann.cork())
    note = bobs_note(ann)
    ann.double_click(ann.card(note))
    ann.type(" Ida")

    ann.table.play("bob", moves.RemoveNotes((note,)))
    ann.frame()
    ann.press("return")
    ann.frame()

    (kept,) = ann.table.match("bob").board.notes.values()
    assert kept.text == "Who had the key? Ida"


def test_a_partners_pointer_glides_with_what_it_carries(ann):
    ann.prefer(reduced_motion=False)
    card = ann.table.material.suspects[0].id
    start = ann.board_state.place_of(card)
    end = tuple(start + Vector2(300, 0))

    ann.line.news.append(Pointer(end, {card: end, "no such card": end}, seat="bob"))
    ann.frame()
    assert start.x < ann.board_state.held[card][0] < start.x + 150
    ann.frame(1)
    assert ann.board_state.held == {card: end}

    ann.table.connect("bob", connected=False)
    ann.frame()
    assert (ann.board_state.held, ann.board_scene.partners.pointers) == ({}, {})


def test_a_search_and_a_hint_wait_for_the_server_and_are_sent_once(ann):
    case = ann.table.material
    spot = next(each for each in case.plan.spots if each.id == "stage-basket")
    hand, ann.line.held = ann.match.hand, True
    ann.click("hint")
    ann.click("yes_hint")
    assert not ann.controls["hint"].press
    ann.click("search_rooms")
    ann.click(f"room:{spot.room}")
    for _ in range(2):
        ann.frame(0.5)
        ann.examine(spot.id)
        ann.click("search_on")

    ann.line.held = False
    ann.frame()

    assert [type(move) for move in ann.line.sent] == [moves.AskHint, moves.Search]
    assert ann.match.hand == (*hand, "11")
    assert [notice.kind for notice in ann.match.notices] == ["hint"]
    ann.click("to_board")
    ann.click("hint")
    ann.frame()
    assert ann.stack.remark == "Try again in a moment."


def test_a_question_that_the_server_refuses_comes_back_to_its_field(ann):
    ann.press("q")
    ann.line.held = True
    ann.ask("Where were you?")
    assert ann.stack.top.talk.awaited
    ann.table.play("bob", moves.Pause(True))
    ann.table.connect("ann", connected=False)
    ann.table.connect("ann")

    ann.line.held = False
    ann.frame()

    assert ann.screen == "PauseScene"
    assert ann.stack.scenes[-2].words.value == "Where were you?"


def test_only_consent_stops_the_clock(ann):
    ann.send(pygame.WINDOWMINIMIZED)
    ann.click("pause")
    ann.frame(1.5)
    assert (ann.screen, ann.match.elapsed > 1.5) == ("BoardScene", True)
    assert ann.sees("Waiting for Bob to agree to pause.")

    ann.table.play("bob", moves.Pause(True))
    ann.frame()
    assert ann.screen == "PauseScene"
    ann.click("settings")
    ann.table.play("bob", moves.Pause(False))
    ann.frame()
    ann.press("mod+j")
    ann.frame()

    assert not ann.table.table.paused
    assert [type(scene).__name__ for scene in ann.stack.scenes[1:]] == [
        "BoardScene",
        "SettingsScene",
    ]


def test_chat_stays_text_and_words_typed_during_a_cut_outlast_the_window(ann, sit):
    ann.table.play("bob", Say("<img src=x> {name}"))
    ann.frame()
    ann.press("mod+u")
    assert ann.sees("<img src=x> {name}")
    ann.line.held = True
    ann.line.news.append(Offline("connection_lost", final=False))
    ann.type("It was Ida")
    ann.press("return")
    assert ann.sees("The connection is lost.")

    ann.send(pygame.QUIT)
    assert (ann.stack.running, ann.screen) == (True, "LeaveTable")
    ann.click("leave_table")

    (kept,), _ = KeptSeats(ann.stack.saves.folder).listed()
    assert (ann.stack.running, kept.names) == (False, ("Bob",))
    ann.stack.profiles.leave()
    sit(ann.table, kept=kept)
    assert ann.table.view("bob").chat[-1].text == "It was Ida"


def test_kept_moves_wait_out_a_pause_and_only_those_that_never_arrived_are_sent(ann, sit):
    note, table, link = bobs_note(ann), ann.table, ann.stack.company.link
    ann.line.held = True
    arrives = moves.PinNote("note", "Arrived", 0, 0)
    link.send(arrives)
    link.send(moves.EditNote(note, "note", "Overtaken"))
    link.send(moves.GiveUp())
    link.send(moves.PinNote("note", "Kept", 0, 0))
    ann.stack.home()
    table.play("ann", arrives)
    table.play("bob", moves.EditNote(note, "note", "Bob's"))
    table.agree(moves.Pause(True), "ann", "bob")
    (kept,), _ = KeptSeats(ann.stack.saves.folder).listed()
    table.table = table.table.with_player("ann", last_turn=kept.unsent[0].turn)

    line = seat_at(ann, table, kept=kept)
    assert line.sent == []
    table.agree(moves.Pause(False), "ann", "bob")
    ann.frame(), ann.frame()

    texts = {each.text for each in table.match("bob").board.notes.values()}
    assert (texts, table.table.proposals) == ({"Bob's", "Arrived", "Kept"}, ())
    assert "Overtaken" in ann.stack.remark


def test_the_clock_waits_until_all_have_left_the_briefing(sit):
    table = Friends(material=example_inquiry(), seats=("ann", "bob"))
    table.table = at_briefing(table.table)
    ann = sit(table, briefed=False)
    table.wait(40)

    ann.click("begin")
    ann.frame(2)
    assert ann.sees("The clock waits for Bob") and ann.match.elapsed == 0

    table.play("bob", Briefed())
    ann.frame(), ann.frame(2)
    assert ann.match.elapsed > 1 and "banner" not in ann.controls


def test_in_a_race_the_other_power_is_the_partners_until_they_stay_away(sit):
    ann = sit(Friends("race", example_inquiry()))
    assert (bool(ann.controls["search_rooms"].press), ann.controls["question"].press) == (
        True,
        None,
    )
    assert "Bob questions people for your team." in ann.controls["question"].tip
    both = {*ann.match.hand, *ann.table.hand("bob")}

    ann.table.connect("bob", connected=False)
    ann.table.wait(121)
    ann.line.news.append(Online())
    ann.frame()

    assert ann.controls["question"].press
    assert {name.removeprefix("held:") for name in ann.controls if "held:" in name} == both
    ann.table.play("ann", moves.GiveUp())
    ann.frame()
    assert not ann.controls["accuse"].press


def test_an_agreed_accusation_ends_in_the_archive(ann):
    case = ann.table.material
    ann.table.prove("bob", "ann")
    ann.table.play("bob", moves.Accuse(case.solution.culprit))
    ann.frame()

    ann.click("agree")
    ann.frame()
    assert ann.screen == "HearingScene"
    ann.wait(3, step=1.5)

    assert ann.screen == "VerdictScene"
    assert [match.outcome for match in ann.saves.shelf().archive] == ["solved"]
    assert KeptSeats(ann.stack.saves.folder).listed() == ([], [])


def test_the_first_to_come_back_finds_the_table_paused(sit):
    table = Friends(material=example_inquiry(), seats=("ann", "bob"))
    table.connect("bob", connected=False)

    ann = sit(table)

    assert (ann.screen, table.table.paused) == ("PauseScene", True)


def test_a_file_in_the_hand_is_held_up_until_the_server_answers(ann):
    file = ann.match.hand[0]
    ann.press("q")
    person, ann.line.held = ann.stack.top.person.id, True

    ann.confront(file)
    assert (ann.stack.top.mood, ann.match.chats) == ("wary", {})
    ann.line.held = False
    ann.frame()

    assert ann.line.sent.count(moves.Confront(person, file)) == 1
    assert ann.match.chats[person][0].shown == file
    assert ann.stack.top.mood != "wary"
    assert file in ann.match.hand
