"""Forty cards and twenty-five strings, in a window of 1280 by 720."""

import random

import pygame
import pytest

from game.rules import moves
from game.ui.board.geometry.proportions import is_stud
from tests.scenes.board.test_board_look import at_rest
from tests.support.cases import casebook_cases
from tests.support.players import next_inquiry, winning_strings


@pytest.fixture
def crowded(launch):
    case = max(casebook_cases(), key=lambda each: len(each.files))
    player, hand = launch(case=case), random.Random(1)
    board_state = player.board_state
    while move := next_inquiry(case, board_state.board.pins):
        board_state.play(move)
    for move in winning_strings(case):
        board_state.play(move)
    while len(board_state.board.pins) < 40:
        board_state.play(
            moves.PinNote("note", f"Why did {hand.choice(case.suspects).name} lie?", 0, 0)
        )
    while len(board_state.board.strings) < 25:
        board_state.play(
            moves.Tie(hand.choice(case.files).id, hand.choice(case.suspects).id, "motive")
        )
    muddle = board_state.board
    player.click("tidy")
    player.wait_until(lambda: board_state.board is not muddle)
    at_rest(player)
    return player


def hidden(player):
    """The strings whose tags lie on a card or on another tag."""
    hit_map = player.board_state.hit_map
    boxes = [each.box for each in hit_map.cards.values()]
    boxes += [each.tag for each in hit_map.strings.values()]
    return [name for name, s in hit_map.strings.items() if len(s.tag.collidelistall(boxes)) > 1]


def test_tags_keep_off_cards_and_each_other_even_when_a_card_is_put_on_one(crowded):
    tags = {name: each.tag for name, each in crowded.board_state.hit_map.strings.items()}
    assert hidden(crowded) == []
    assert not any(map(is_stud, tags.values()))

    widest = max(crowded.board_state.hit_map.strings.values(), key=lambda s: s.tag.width)
    crowded.drag(crowded.card("note-1"), widest.tag.center)
    at_rest(crowded)

    assert hidden(crowded) == []


@pytest.mark.painted
def test_pointing_at_a_card_dims_all_that_it_is_not_tied_to(crowded):
    def light(card):
        box = crowded.board_state.hit_map.cards[card].box.inflate(-12, -12)
        return sum(pygame.transform.average_color(pygame.display.get_surface(), box)[:3])

    source, _, target = crowded.strings()[-1]
    before = {card: light(card) for card in (source, target, "note-1")}

    crowded.move(crowded.card(target))
    crowded.settle()
    assert light("note-1") < 0.7 * before["note-1"]
    assert all(light(card) > 0.9 * before[card] for card in (source, target))

    crowded.move(crowded.cork())
    crowded.settle()
    assert light("note-1") == before["note-1"]


@pytest.mark.parametrize("still", [False, True])
def test_a_new_board_is_seen_to_settle_unless_motion_is_reduced(player, still):
    player.prefer(reduced_motion=still)
    assert bool(player.board_state.motion.places) != still

    player.wait(1.5)
    assert not player.board_state.motion.places
