"""Getting a seat at a table: by hosting one, by joining one, or by coming back. All of it waits."""

from collections.abc import Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace
from zeroconf import InterfaceChoice

from game.background import in_background
from game.net import account_messages, messages
from game.net.address import Address, BadAddress, Invitation, parse_address
from game.net.connection import Connection, new_key
from game.net.discovery import Interfaces
from game.net.hosting import Host, HostingFailed
from game.net.networks import own_addresses
from game.storage.online.kept_seats import KeptSeat, KeptSeats
from game.storage.online.known_servers import KnownServer, KnownServers

LISTEN_ON = "0.0.0.0"  # Once a host has let other computers in.
_LAST_WORDS = 2.0  # Seconds.

_closing: set[Future[None]] = set()  # A new server needs the port of the last.


class NotSeated(Exception):
    """`problem` is one of the protocol's, or "cannot_host", or "account" with a `detail`."""

    def __init__(self, problem: str, detail: str = "") -> None:
        super().__init__(problem)
        self.problem, self.detail = problem, detail


@dataclass
class Sitting:
    """`host` is the server, if it is this window's. `invitation` is what to send to a friend."""

    connection: Connection
    kept: KeptSeat
    invitation: Invitation
    host: Host | None = None

    def close_soon(self) -> None:
        """What has been asked is sent first."""
        _closing.add(closing := in_background(self._close))
        closing.add_done_callback(_closing.discard)

    def abandon(self) -> None:
        """Close it unused. A seat in a lobby is then given up."""
        self._catch_up()
        lobbies = [news for news in self.connection.poll() if isinstance(news, messages.Lobby)]
        if lobbies:
            self.connection.request(messages.Vacate(lobbies[-1].you))
        self._close()

    def _catch_up(self) -> None:
        """A server answers in order, so by then it has dealt with all that came before."""
        wait([self.connection.request(messages.ListMatches())], _LAST_WORDS)

    def _close(self) -> None:
        self._catch_up()
        self.connection.close(wait=True)
        if self.host:
            self.host.stop().result()


def interfaces() -> Interfaces:
    """Where hosts are announced and looked for."""
    return InterfaceChoice.All if LISTEN_ON == "0.0.0.0" else [LISTEN_ON]


def own_hosts() -> list[str]:
    """Those at which a shared table of this computer's can be reached."""
    return [str(each.ip) for each in own_addresses()] if LISTEN_ON == "0.0.0.0" else [LISTEN_ON]


def wait_until_closed() -> None:
    wait(_closing.copy())


def host_table(folder: Path, name: str, language: str) -> Sitting:
    terms = messages.Terms(source=messages.NewCase(difficulty="easy", language=language))
    return _hosting(folder, messages.Create(name, new_key(), terms), shared=False)


def open_table(folder: Path, address: Address, name: str, terms: messages.Terms) -> Sitting:
    return _sit(address, messages.Create(name, new_key(), terms), _log_in(folder, address))


def join(folder: Path, invitation: Invitation, name: str) -> Sitting:
    """An invitation to a match in which one has a seat leads back to it, at its new address."""
    address, kept = invitation.address, KeptSeats(folder).find(invitation.match)
    if kept and kept.hosted:
        return come_back(folder, kept)
    if kept and not _is_same_server(kept, address):
        kept = None  # A seat's key goes to no other.
    request = messages.Join(invitation.match, kept.key if kept else new_key(), name)
    sitting = _sit(address, request, _log_in(folder, address))
    if kept:
        sitting.kept = replace(kept, address=str(address))
    return sitting


def come_back(folder: Path, kept: KeptSeat) -> Sitting:
    request = messages.Join(kept.match, kept.key)
    if kept.hosted:
        sitting = _hosting(folder, request, kept.shared)
    else:
        address = _address_of(kept)
        sitting = _sit(address, request, _log_in(folder, address))
    sitting.kept = kept
    return sitting


def address_of(server: KnownServer) -> Address:
    """Raises `BadAddress`."""
    address = parse_address(server.address)
    return replace(address, fingerprint=server.fingerprint or address.fingerprint)


def _address_of(kept: KeptSeat) -> Address:
    try:
        return parse_address(kept.address)
    except BadAddress as error:
        raise NotSeated("unreachable") from error


def _is_same_server(kept: KeptSeat, address: Address) -> bool:
    before = _address_of(kept)
    if before.fingerprint or address.fingerprint:
        return before.fingerprint == address.fingerprint
    return before.host == address.host


def _log_in(folder: Path, address: Address) -> list[messages.RequestBody]:
    """With the account that this profile has on that very server, if it has one."""
    for server in KnownServers(folder).all:
        try:
            if server.token and address_of(server) == address:
                return [account_messages.Resume(server.token)]
        except BadAddress:
            continue
    return []


def _hosting(folder: Path, request: messages.Create | messages.Join, shared: bool) -> Sitting:
    wait_until_closed()
    host = Host(folder)
    try:
        here = host.address.result()
        outside = host.share(LISTEN_ON).result() if shared else here
        sitting = _sit(here, request, ())
    except (HostingFailed, NotSeated) as error:
        host.stop().result()
        if isinstance(error, NotSeated):
            raise
        raise NotSeated("cannot_host", str(error)) from error
    kept = replace(sitting.kept, hosted=True, shared=shared)
    return Sitting(sitting.connection, kept, Invitation(outside, kept.match), host)


def _sit(
    address: Address,
    request: messages.Create | messages.Join,
    first: Sequence[messages.RequestBody],
) -> Sitting:
    connection = Connection(address, first)
    reply = connection.request(request).result()
    if isinstance(reply, messages.Seated):
        kept = KeptSeat(match=reply.match, address=str(address), key=request.key)
        return Sitting(connection, kept, Invitation(address, reply.match))
    connection.close()
    if isinstance(reply, messages.Failed):
        raise NotSeated(reply.problem)
    if isinstance(reply, account_messages.Declined):
        raise NotSeated("account", reply.why)
    raise NotSeated("bad_message")
