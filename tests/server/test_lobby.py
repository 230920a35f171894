from game.net import messages as m
from game.net.address import new_match_id
from game.rules.table.moves import Leave, Say
from game.server.peer import Refused
from tests.support.serving import NAMES, until

RACE = m.Terms(way="race", seats=4)


def gathered(server, terms, count):
    players = [server.player(name) for name in NAMES[:count]]
    match = players[0].create(terms).match
    for player in players[1:]:
        player.join(match)
    return players


def seats(player, expected):
    return until(lambda: [(s.name, s.team, s.ready) for s in player.lobby.seats] == expected)


def test_play_starts_when_the_seats_are_full_and_ready_with_the_teams_as_chosen(server):
    ada, bea, cy, dov = gathered(server, RACE, 4)
    cy.ask(m.Ready())

    assert bea.ask(m.Sit("p3")) == m.Failed("seat_taken")
    assert bea.ask(m.Sit("p4")) == m.Done()
    ada.ask(m.Ready()), dov.ask(m.Ready())
    seats(bea, [("Ada", 0, True), ("Dov", 0, True), ("Cy", 1, True), ("Bea", 1, False)])
    assert ada.view is None
    bea.ask(m.Ready())

    assert [until(lambda p=p: p.view).team for p in (ada, bea, cy, dov)] == [0, 1, 1, 0]
    assert ada.ask(m.Sit("p2")) == m.Failed("already_started")


def test_each_way_of_failing_to_join_has_its_own_reason(server):
    (ada,) = gathered(server, m.Terms(), 1)
    cy = server.player("Cy")

    assert cy.join(new_match_id()) == cy.join("'; --") == m.Failed("no_such_match")
    assert server.player(" ADÁ ").join(ada.match) == m.Failed("name_taken")
    assert server.player("\u200b\0").join(ada.match) == m.Failed("bad_name")
    assert server.player("Bea").join(ada.match.lower()) == m.Seated(ada.match)
    assert cy.join(ada.match) == m.Failed("match_full")
    assert ada.create() == m.Failed("already_seated")


def test_only_the_host_sets_the_terms_and_then_nobody_is_ready(server):
    ada, bea = gathered(server, RACE, 2)
    bea.ask(m.Sit("p4")), bea.ask(m.Ready())
    refused = {
        m.Terms(seats=1): "seat_taken",
        m.Terms(way="race", seats=3): "bad_terms",
        m.Terms(way="enactment", seats=4): "bad_terms",
        m.Terms(source=m.NewCase("../manor")): "no_such_case",
        m.Terms(way="enactment", seats=4, source=m.LevelChoice("none")): "no_such_case",
    }

    assert {terms: ada.ask(m.SetTerms(terms)).problem for terms in refused} == refused
    assert bea.ask(m.SetTerms(m.Terms())) == m.Failed("not_the_host")
    assert ada.ask(m.SetTerms(m.Terms())) == m.Done()
    seats(bea, [("Ada", 0, False), ("Bea", 0, False)])


def test_the_host_may_empty_a_seat_and_the_last_to_leave_ends_the_lobby(server):
    ada, bea, cy = gathered(server, RACE, 3)

    assert bea.ask(m.Vacate("p3")) == m.Failed("not_the_host")
    assert ada.ask(m.Vacate("p3")) == ada.ask(m.Vacate("p1")) == m.Done()
    assert cy.last_word() == ada.last_word() == "removed"
    until(lambda: bea.lobby.seats[1].host)
    bea.ask(m.Vacate("p2"))
    assert server.player("Dov").join(bea.match) == m.Failed("no_such_match")
    assert server.service.matches.store.count(None) == (0, 0)


def test_a_deal_that_fails_says_so_and_may_be_tried_again(server):
    matches, deal = server.service.matches, server.service.matches._deal

    async def busy(_):
        matches._deal = deal
        raise Refused("server_full")

    matches._deal = busy
    ada, bea = gathered(server, m.Terms(), 2)
    ada.ask(m.Ready()), bea.ask(m.Ready())
    until(lambda: ada.lobby.failure == "server_full")
    ada.ask(m.Ready()), bea.ask(m.Ready())
    assert until(lambda: ada.view).me.reading


def test_a_key_finds_its_matches_and_takes_its_seat_from_an_older_window(server):
    ada, bea = server.table()
    again = server.player("", key=ada.key)

    (listed,) = again.ask(m.ListMatches((ada.key,))).matches
    assert (listed.match, listed.names, listed.started) == (ada.match, ("Ada", "Bea"), True)
    assert listed.title == ada.view.case.title
    assert again.ask(m.ListMatches(("x" * 22,))).matches == ()
    again.join(ada.match)

    assert ada.last_word() == "opened_elsewhere"
    assert until(lambda: again.view).board.match.hand == ada.view.board.match.hand
    assert again.play(Say("Back.")) is None
    until(lambda: bea.view.chat)


def test_one_who_has_left_cannot_come_back(server):
    ada, bea = server.table()

    assert (bea.play(Leave()), bea.last_word()) == (None, "removed")

    again = server.player("", key=bea.key)
    assert again.join(ada.match) == m.Failed("no_seat")
    assert again.ask(m.ListMatches((bea.key,))).matches == ()


def test_chat_follows_its_speaker_round_the_lobby_and_leaves_with_them(server):
    ada, bea = server.player("Ada"), server.player("Bea")
    bea.join(ada.create(m.Terms(way="race", seats=4)).match)
    for player, words in (ada, "Two\nlines"), (bea, "<b>Hello</b>"):
        assert player.ask(m.Chat(words)) == m.Done()
    assert bea.ask(m.Chat("x" * 301)) == m.Failed("too_large")
    assert server.player("Cy").ask(m.Chat("Psst.")) == m.Failed("no_seat")

    def said():
        return [(each.seat, each.text) for each in ada.lobby.chat]

    bea.ask(m.Sit("p4"))
    until(lambda: said() == [("p1", "Two lines"), ("p4", "<b>Hello</b>")])
    bea.ask(m.Vacate("p4"))
    until(lambda: said() == [("p1", "Two lines")])
