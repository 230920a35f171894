from pathlib import Path

import pytest

from game.rules.limits import MISSTEP_SECONDS
from game.storage.case_files import read_case
from tests.support.cases import released_first_case
from tests.support.example_inquiry import example_inquiry


def enter(player, room):
    player.press("e")
    player.click(f"room:{room}")
    player.frame(0.5)


def test_a_search_says_that_a_room_is_warm_and_then_shows_the_find_to_read(inquirer):
    find = example_inquiry().cards["11"]
    enter(inquirer, "stage")

    inquirer.examine("stage-throne")
    assert inquirer.sees("Only dust. This room is still worth a look.")
    inquirer.press("escape")
    inquirer.examine("stage-basket")

    assert inquirer.sees(find.text)
    assert inquirer.sees("There is nothing more in this room.")
    assert inquirer.match.missteps == 0
    inquirer.click("search_on")
    assert not inquirer.sees(find.text)
    inquirer.press("escape")
    inquirer.click("enclosure:11")
    assert inquirer.sees(find.text)


def test_an_empty_room_says_so_and_takes_no_time(inquirer):
    enter(inquirer, "yard")
    assert inquirer.sees("It costs no time.")

    inquirer.examine("yard-dustbin")

    assert inquirer.sees("There is nothing in this room.")
    assert inquirer.match.elapsed < MISSTEP_SECONDS


def test_a_room_lists_the_files_on_the_board_that_mention_it(inquirer):
    enter(inquirer, "office")
    inquirer.click("list_things")

    inquirer.click("enclosure:3")

    assert inquirer.sees("Sat down outside the office.")


def test_a_double_click_on_a_room_searches_nothing(inquirer):
    inquirer.press("e")

    inquirer.double_click(inquirer.controls["go_to:stage"].box.move(0, 8).center)

    assert inquirer.stack.top.room == "stage"
    assert inquirer.match.searched == {}


def test_a_find_arrives_in_view_and_already_read_wherever_the_player_was_looking(inquirer):
    for _ in range(12):
        inquirer.press("left")
    inquirer.settle()

    inquirer.search("stage", "stage-basket")
    inquirer.settle()

    board_state = inquirer.board_state
    assert board_state.camera_control.view.contains(board_state.hit_map.cards["11"].box)
    assert "11" not in board_state.unread
    inquirer.click(inquirer.card("11"))
    assert inquirer.sees(example_inquiry().cards["11"].text)


def test_a_question_draws_a_statement_that_can_be_read_in_the_chat(inquirer):
    inquirer.click(inquirer.card("nora"))
    inquirer.click("question_them:nora")

    inquirer.click("put:where")
    inquirer.click("enclosure:8")

    assert inquirer.sees("My first answer on where.")
    assert inquirer.sees(example_inquiry().cards["8"].text)
    inquirer.press("escape")
    inquirer.click("read:8")
    inquirer.click("question_them:8")
    assert inquirer.stack.top.person.id == "nora"


def test_typed_questions_show_what_was_understood_and_fire_no_shortcut(inquirer):
    inquirer.press("q")

    inquirer.ask("so what do you think of felix")
    assert inquirer.sees("Understood as: What do you make of Felix Orlov?")
    inquirer.ask("a pint of cheese")

    assert inquirer.sees("Not understood as any of the questions Really, Inspector.")
    assert [message.text for message in inquirer.match.chats["ida"] if message.mine] == [
        "so what do you think of felix",
        "a pint of cheese",
    ]
    assert (inquirer.screen, inquirer.match.paused) == ("ChatScene", False)


def test_a_file_that_they_ask_to_see_is_shown_with_one_click(launch):
    player = launch(case=read_case(Path(__file__).parents[2] / "rules/inquiry/cases/manor.json"))
    player.press("q")
    player.ask("What about Bexhill?")

    player.click("invited")
    player.wait(3, step=0.25)

    assert player.match.chats["dowager"][-2].shown
    assert player.match.chats["dowager"][-1].effect == "owned"


def test_a_wrong_file_costs_time_and_the_right_one_changes_the_story(inquirer):
    inquirer.search("stage", "stage-basket")
    inquirer.press("q")
    inquirer.click("confront")
    inquirer.click("pick:1")
    assert inquirer.sees(example_inquiry().cards["1"].text)
    assert inquirer.sees("If it does not move them: 20 seconds")

    inquirer.click("show_file")
    inquirer.see_it_through()
    assert inquirer.sees("cost you 20 seconds")
    assert inquirer.sees("SHOWN")
    inquirer.click("pick:1")
    assert "show_file" not in inquirer.controls
    inquirer.confront("11")

    assert inquirer.sees("Ask the head waiter.")
    assert {"enclosure:12", "enclosure:13"} <= inquirer.controls.keys()


def test_a_long_chat_shows_its_end_and_scrolls_back_to_its_start(inquirer):
    inquirer.press("q")
    for question in ("work", *["saw"] * 6, "guilt"):
        inquirer.click(f"put:{question}")
    assert inquirer.sees("My first answer on guilt.")
    assert not inquirer.sees("My first answer on work.")

    for _ in range(4):
        inquirer.press("page up")
    assert inquirer.sees("My first answer on work.")

    inquirer.press("down")
    assert inquirer.stack.top.person.id == "felix"


def test_chats_and_finds_survive_quitting(inquirer, launch):
    inquirer.search("stage", "stage-basket")
    inquirer.press("q")
    inquirer.ask("tell me about your job")
    inquirer.close_window()

    again = launch(resume=True)

    assert "11" in again.board_state.hit_map.cards
    again.press("q")
    assert again.sees("tell me about your job")
    again.press("mod+e")
    assert again.sees("Wardrobe day book")
    again.press("escape")
    assert again.screen == "BoardScene"


@pytest.mark.parametrize("way", ["search_rooms", "question"])
def test_the_clock_runs_in_view_away_from_the_board(inquirer, way):
    inquirer.click(way)

    inquirer.wait(10, step=2)

    assert inquirer.sees("29:50 remaining")


def test_calling_it_a_night_warns_of_files_unfound_whether_or_not_any_are_left(inquirer):
    for _ in range(2):
        inquirer.read_everything()
        inquirer.click("night")
        assert inquirer.sees("There may be files that you have yet to find")
        inquirer.click("cancel")
        inquirer.find_everything(example_inquiry())


def test_the_proof_shows_what_was_never_found_and_how_it_could_have_been(inquirer):
    inquirer.give_up()
    inquirer.click("see_proof")
    proof = inquirer.stack.top
    inquirer.click("chapter:1")
    inquirer.press("right")
    inquirer.settle()

    assert inquirer.sees("You never found “Head waiter’s note” (follows from")
    assert "13" in proof.corkboard.hit_map.cards
    assert "13" not in inquirer.match.board.pins


def test_a_case_with_nobody_to_question_and_nowhere_to_search_offers_neither(player):
    player.press("q")
    player.press("e")

    assert player.screen == "BoardScene"


@pytest.mark.parametrize("text_size", [100, 200])
def test_a_search_says_how_its_find_came(launch, text_size):
    player = launch(case=released_first_case())
    player.prefer(text_size=text_size)
    enter(player, "tower")

    player.examine("tower-desk")

    assert player.sees("You search the ringers’ desk Their book is under the peppermints.")
