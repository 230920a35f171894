from msgspec.structs import replace

from game.model.match import SOLO, Notice
from game.rules.events import Notified
from game.rules.moves import Tick
from game.scenes.common import open_match


def test_a_notification_waits_and_does_not_interrupt_typing(launch, alcyon):
    player = launch(case=replace(alcyon, minutes=2))
    player.click("add_card")
    player.type("half a ")

    while not player.toasts:
        player.frame(2)
    player.type("thought")
    player.press("return")
    player.wait(10)

    assert [note.text for note in player.match.board.notes.values()] == ["half a thought"]
    assert player.sees(player.match.notices[0].text)


def test_a_notification_folds_into_the_bell_unless_the_pointer_is_on_it(launch, alcyon):
    player = launch(case=replace(alcyon, minutes=8))
    while not player.toasts:
        player.frame(2)
    player.settle()
    player.move(player.controls["toast"].box.center)
    player.wait(24, step=2)
    assert len(player.toasts) == 1

    player.move(player.cork())
    player.wait(24, step=2)
    assert (player.toasts, player.board_scene.toasts.news) == ([], 1)

    player.click("notices")
    player.settle()
    assert player.board_scene.toasts.news == 0


def test_what_the_player_asked_for_is_not_news(player):
    player.click("hint")
    player.click("yes_hint")
    player.click("review")
    assert (len(player.toasts), player.board_scene.toasts.news) == (2, 0)

    player.wait(24, step=2)

    assert player.toasts == []
    assert all(notice.seen for notice in player.match.notices)


def test_a_sharper_hint_replaces_the_last_and_points_to_its_cards(player):
    player.click("hint")
    player.click("yes_hint")
    player.click("hint")
    player.settle()
    hint = player.match.notices[-1]
    assert player.toasts == [hint.text]

    player.click("show_cards")
    assert player.board_state.selected == set(hint.cards)

    player.click("dismiss")
    assert player.toasts == []
    assert all(notice.seen for notice in player.match.notices)


def test_past_notifications_are_kept_to_be_read_again(player):
    player.click("notices")
    assert player.sees("Nothing has come in yet.")
    player.press("escape")
    player.click("hint")
    player.click("yes_hint")
    player.click("review")

    player.click("notices")
    player.settle()

    assert player.toasts == []
    assert all(player.sees(notice.text) for notice in player.match.notices)
    player.click("show_cards:0")
    assert player.board_state.selected == set(player.match.notices[0].cards)


def test_the_first_review_that_is_not_free_asks_first(player):
    for _ in range(4):
        player.click("review")
    assert (player.screen, player.match.reviews) == ("Question", 3)

    player.click("yes_review")

    assert player.match.reviews == 4


def test_a_hint_says_its_price_before_it_is_paid(player):
    player.click("hint")
    assert player.sees("Each hint costs 25 points")

    player.click("cancel")

    assert player.match.hints == 0


def test_escape_puts_a_notification_away_before_it_offers_to_leave(player):
    player.click("review")

    player.press("escape")

    assert (player.screen, player.toasts) == ("BoardScene", [])


def test_a_clock_with_no_limit_counts_up(player, alcyon):
    open_match.begin(player.stack, alcyon, timed=False)
    player.frame()
    player.click("begin")

    player.wait(6, step=2)

    assert player.sees("0:06 no time limit")


def test_the_accusation_offers_to_call_it_a_night_only_when_that_can_be_done(player):
    player.click("accuse")
    assert not player.sees("skips the wait")
    player.click("cancel")

    player.read_everything()
    player.click("accuse")

    assert player.sees("skips the wait")


def test_a_file_read_in_a_search_or_an_interview_is_no_longer_new(inquirer):
    inquirer.search("stage", "stage-basket")
    (found,) = inquirer.match.finds
    inquirer.press("q")
    inquirer.click("confront")
    inquirer.scroll_to("pick:2", "page:files")
    inquirer.click("pick:2")

    assert not {found, "2"} & set(inquirer.board_state.unread)


def test_slips_that_say_the_same_thing_merge(player):
    session = player.stack.session
    for text in ("Try the pantry.", "Ask the cook.", "Try the pantry."):
        tip = Notice(kind="tip", text=text, elapsed=0)
        session.state = session.state.with_notice(SOLO, tip)
        session.play(Tick(0))
        session.bus.announce(Notified(SOLO, tip))

    assert player.toasts == ["Ask the cook.", "Try the pantry."]
    player.click("notices")
    assert player.written().count("Try the pantry.") == 1
