"""Whatever short cuts the server takes, a seat's patches add up to the view that it should have."""

from random import Random

import pytest

from game.net import messages as m
from game.net import wire
from game.net.patches import patched
from game.rules import moves
from game.rules.table.moves import Say, TableTurn
from game.server.tables.seating import Holder
from game.server.tables.updates import updates_for, worth_telling
from tests.rules.table.test_secrets import any_move
from tests.support.example_case import example_case
from tests.support.friends_table import SEATS, Friends
from tests.support.serving import Served, until


@pytest.mark.parametrize("way", ["together", "race"])
def test_patches_add_up_to_each_seats_own_view(way):
    friends, chance = Friends(way), Random(way)
    shown = {seat: friends.view(seat) for seat in SEATS}
    holders = [Holder(seat, seat, None, "", peer=seat, view=shown[seat]) for seat in SEATS]

    def tell(heard):
        told, turn = chance.sample(holders, chance.choice([2, 4, 4])), TableTurn(move=Say(""))
        heard = worth_telling(heard)
        for seat, data in updates_for(told, friends.material, friends.table, turn, heard):
            update = wire.from_server(data)
            shown[seat] = patched(shown[seat], update.patch) if update.patch else shown[seat]
            assert (shown[seat], update.events) == (friends.view(seat), heard.get(seat, ()))

    friends.listeners.append(tell)
    for turn in range(120):
        seat = chance.choice(SEATS)
        friends.refusal(seat, any_move(chance, friends, seat))
        if turn % 30 == 0:
            friends.play(seat, *map(moves.PinFile, friends.hand(seat)[:1]))
            friends.wait(50)
    assert friends.table.version > 50


def test_a_tick_that_brings_no_news_waits_for_the_fifth_or_for_a_move(tmp_path):
    with Served(tmp_path, example_case(), tick=1000) as server:
        (ada,) = server.table(1)
        ada.play(moves.PinNote("note", "silk", 0, 0))
        live, before = server.live(ada.match), ada.view

        for _ in range(4):
            server.run(live.tick())
        ada.ask(m.ListMatches())
        assert ada.view is before
        server.run(live.tick())
        until(lambda: ada.view.version == before.version + 5)
        server.run(live.tick())
        ada.play(Say("What time is it?"))

        assert ada.view.elapsed == live.table.elapsed
        assert len(server.service.matches.store.claim(ada.match).moves) == live.number
