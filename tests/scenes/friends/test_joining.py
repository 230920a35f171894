"""From the menu to a seat, with a real server on loopback."""

import socket
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace

from game.net import messages as m
from game.net.address import Invitation, parse_invitation
from game.net.discovery import Announcement
from game.rules import moves
from game.storage.online.known_servers import KnownServer, KnownServers
from tests.scenes.friends.seats import lobby_of, seat_at
from tests.support.example_inquiry import example_inquiry
from tests.support.proxy import Proxy
from tests.support.serving import Player, Served, until

INVITATION = f"wss://192.0.2.7:47615/?pin={'a' * 32}&match=K7QF2-M9XAB"


@pytest.fixture
def served(tmp_path):
    with Served(tmp_path, example_inquiry()) as server:
        yield server


def at_the_door(launch):
    guest = launch()
    guest.prefer(reduced_motion=True)
    guest.click("friends")
    guest.type("Bea")
    guest.click("join_table")
    return guest


def join(guest, words):
    guest.stack.top.words.value = str(words)
    guest.stack.stale = True
    guest.press("return")
    guest.wait_until(lambda: guest.screen != "ArrivalScene")


@pytest.mark.parametrize(
    "pasted",
    [
        f"come and play!\n<{INVITATION}>\nsee you at 8",
        f"{INVITATION[:12]}\r\n{INVITATION[12:50]}\n  {INVITATION[50:-3]}\n{INVITATION[-3:]} then",
        f"not wss://elsewhere.example but “{INVITATION}”.",
    ],
)
def test_an_invitation_is_taken_as_a_chat_program_leaves_it(pasted):
    assert str(parse_invitation(pasted)) == INVITATION


def test_each_way_of_getting_no_seat_has_its_own_message(launch, served, monkeypatch):
    full = served.table(2)[0].match
    guest = at_the_door(launch)

    def refusal(address, match):
        join(guest, Invitation(address, match))
        title = guest.stack.top.title
        guest.press("return")
        return title

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nobody = replace(served.address, port=deaf.getsockname()[1])
        assert refusal(nobody, full) == "Nobody answers"
    assert refusal(served.address, "AAAAA-BBBBB") == "No such match"
    assert refusal(served.address, full) == "The table is full"
    monkeypatch.setattr("game.net.dialling.PROTOCOL", m.PROTOCOL + 1)
    assert refusal(served.address, full) == "Another version"


def test_a_guest_joins_by_id_plays_through_a_cut_and_comes_back_and_leaves(launch, served):
    ada = served.player("Ada")
    match = ada.create().match
    ada.ask(m.Ready())
    with Proxy(served.address) as proxy:
        guest = launch()
        KnownServers(guest.stack.saves.folder).keep(KnownServer(str(proxy.address)))
        guest.stack.profiles.leave()
        guest = at_the_door(launch)
        join(guest, match.lower().replace("-", " "))
        guest.wait_until(lambda: "ready" in guest.controls)
        guest.press("mod+u")
        guest.type("Shall we?")
        guest.press("return")
        until(lambda: ada.lobby.chat)
        ada.ask(m.Chat("When you like."))
        guest.wait_until(lambda: guest.sees("When you like."))
        guest.press("escape")
        guest.click("ready")
        guest.wait_for("BriefingScene")
        guest.click("begin")
        proxy.down = True
        proxy.cut()
        guest.board_state.play(moves.PinNote("note", "Written in the cut", 0, 0))
        proxy.down = False
        until(lambda: ada.view and ada.board.notes)
        hand = guest.match.hand
        guest.click("leave")
        guest.click("leave_table")

        assert guest.sees("with Ada")
        guest.click("continue")
        guest.wait_for("BoardScene")

        assert (guest.match.hand, guest.match.board) == (hand, ada.board)
        for control in ("leave", "leave_for_good", "yes_leave_for_good"):
            guest.click(control)
        until(lambda: set(hand) < set(ada.view.board.match.hand))

    assert [note.text for note in ada.board.notes.values()] == ["Written in the cut"]
    assert [remark.text for remark in ada.view.chat] == ["Shall we?", "When you like."]


def test_one_click_hosts_a_table_that_closes_with_its_lobby(launch):
    host = launch()
    host.click("friends")

    host.click("host_table")
    host.wait_until(lambda: "copy_invitation" in host.controls)
    host.click("copy_invitation")

    invitation = parse_invitation(pygame.scrap.get_text())
    assert invitation.address.host == "127.0.0.1"
    guest = Player(invitation.address, "Bea")
    guest.join(invitation.match)
    host.wait_until(lambda: host.stack.company.lobby.seats[1].name == "Bea")
    host.click("leave_lobby")
    host.click("yes_close_table")
    assert guest.last_word() == "removed"
    guest.close()


def test_an_open_table_is_found_on_the_network_and_joined_with_one_click(launch, tmp_path):
    with Served(tmp_path, example_inquiry(), tls=True) as server:
        match = server.player("Ada").create().match
        told = Announcement("Ada", server.address, match, ["127.0.0.1"])
        guest = at_the_door(launch)

        guest.click("look_for_hosts")
        guest.wait_until(lambda: match in (host.match for host in guest.stack.top._found))
        found = [host.match for host in guest.stack.top._found].index(match)
        guest.click(f"found:{found}")
        guest.wait_until(lambda: "ready" in guest.controls)

        told.close().result()
        assert [seat.name for seat in guest.stack.company.lobby.seats] == ["Ada", "Bea"]


def test_a_host_on_several_networks_chooses_the_invitations_address(launch, monkeypatch):
    monkeypatch.setattr("game.session.sitting.own_hosts", lambda: ["127.0.0.1", "127.0.0.2"])
    monkeypatch.setattr("game.scenes.friends.reach.Announcement", Mock())
    host = launch()
    seat_at(host, hosting=True).news.append(lobby_of("together", ("Ann", "")))
    host.frame()

    for control in ("reach:invited", "address:127.0.0.2", "copy_invitation"):
        host.click(control)
        host.frame()

    assert "//127.0.0.2:" in pygame.scrap.get_text()
