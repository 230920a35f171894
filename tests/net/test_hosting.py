"""Host's child process, and finding a host. All on loopback."""

import sys
from ipaddress import IPv4Interface

import pytest
from zeroconf import ServiceInfo

from game import relaunch
from game.net import account_messages as accounts
from game.net import messages as m
from game.net.address import Address
from game.net.discovery import SERVICE, Announcement, Finder, FoundHost, host_in, record_of
from game.net.hosting import Host, HostingFailed
from game.net.news import Offline
from tests.support.serving import PATIENCE, Player, until

ADDRESS = Address("127.0.0.1", 4000, "a" * 32)
MATCH = "K7QF2-M10AB"


def test_a_host_lets_guests_in_only_while_sharing_and_stops_when_the_game_is_gone(tmp_path):
    host = Host(tmp_path)
    try:
        own = host.address.result(PATIENCE)
        ada = Player(own)
        match = ada.create().match
        assert (own.host, own.secure) == ("127.0.0.1", False)
        assert not (tmp_path / "hosted" / "shared-port").exists()

        (tmp_path / "hosted" / "shared-port").write_text("0")
        shared = host.share("127.0.0.1").result(PATIENCE)
        bea = Player(shared, "Bea")
        assert bea.create() == bea.ask(accounts.Register("Bea", "x")) == m.Failed("not_allowed")
        assert bea.join(match) == m.Seated(match)

        assert host.unshare().result(PATIENCE) == own
        until(lambda: bea.latest(Offline))
        assert host.share("127.0.0.1").result(PATIENCE) == shared
        assert bea.ask(m.Ready()) in (m.Done(), m.Failed("connection_lost"))
        ada.close(), bea.close()

        host._process.stdin.close()  # As the system does, however the game ends.
        assert host._process.wait(PATIENCE) == 0
    finally:
        host.stop().result(PATIENCE)


def test_a_host_that_cannot_start_gives_the_servers_last_word(tmp_path, monkeypatch):
    (tmp_path / "game.py").write_text("raise SystemExit('The disk is full.')")
    monkeypatch.setattr(relaunch, "_HOME", tmp_path)

    with pytest.raises(HostingFailed, match="The disk is full"):
        Host(tmp_path).share("127.0.0.1").result(PATIENCE)


def test_a_frozen_program_runs_itself_with_no_python(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)

    with relaunch.relaunch("-S", "-c", "print('itself')") as child:
        assert child.communicate()[0].strip() == b"itself"


def test_only_an_open_table_announces_its_id():
    closed, opened = (record_of("Ada", ADDRESS, match) for match in (None, MATCH))

    assert host_in(closed) == FoundHost("Ada", ADDRESS, None, same_version=True)
    assert host_in(opened).match == MATCH


def test_an_announcement_is_not_trusted():
    def heard(**said):
        name = f"x.{SERVICE}"
        return host_in(
            ServiceInfo(SERVICE, name, 9, properties=said, parsed_addresses=["127.0.0.1"])
        )

    assert heard(name="Ada") is heard(pin=ADDRESS.fingerprint) is None
    odd = heard(name=b"A\0\xff\n" + b"a" * 99, pin=ADDRESS.fingerprint, match="../x", protocol="9")
    assert (len(odd.name), odd.name.isprintable(), odd.match) == (24, True, None)
    assert not odd.same_version


def test_a_host_is_found_until_it_stops():
    finder = Finder(["127.0.0.1"])
    try:
        finder.started.result(PATIENCE)
        announcement = Announcement("Finn", ADDRESS, MATCH, ["127.0.0.1"])
        finn = FoundHost("Finn", ADDRESS, MATCH, same_version=True)
        until(lambda: finn in finder.hosts())
        announcement.close().result(PATIENCE)
        until(lambda: finn not in finder.hosts())
    finally:
        finder.close().result(PATIENCE)


def test_a_host_on_several_networks_is_reached_on_the_one_that_is_shared(monkeypatch):
    own = [IPv4Interface("172.17.0.1/16"), IPv4Interface("10.0.0.7/24")]
    monkeypatch.setattr("game.net.networks.own_addresses", lambda: own)
    hosts = ["192.168.1.4", "172.17.0.1", "10.0.0.2", "100.64.0.9"]

    assert host_in(record_of("Ada", ADDRESS, None, hosts)).address.host == "10.0.0.2"
