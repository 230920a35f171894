"""Finding hosts on the same network, by multicast DNS.

Anyone on the network can announce anything, so what is found is only as trusted as the network.
"""

import secrets
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from zeroconf import (
    InterfaceChoice,
    IPVersion,
    ServiceBrowser,
    ServiceInfo,
    ServiceStateChange,
    Zeroconf,
)

from game.model.text import one_line
from game.net.address import Address, is_fingerprint, match_id_in
from game.net.messages import LONGEST_PLAYER_NAME, PROTOCOL
from game.net.networks import nearest

SERVICE = "_red-string._tcp.local."
MOST_FOUND = 50
_ASK_FOR = 1_500  # Milliseconds.

Interfaces = Sequence[str] | InterfaceChoice


@dataclass(frozen=True)
class FoundHost:
    """Only an open table gives its `match`. For any other the guest asks the host for the ID."""

    name: str
    address: Address
    match: str | None
    same_version: bool


class _Multicast:
    """Opening and closing zeroconf both take a while, so a thread does them, in order."""

    def __init__(self, interfaces: Interfaces) -> None:
        self._worker = ThreadPoolExecutor(1)
        self._zeroconf = self._worker.submit(Zeroconf, interfaces, ip_version=IPVersion.V4Only)

    def close(self) -> Future[None]:
        return self._worker.submit(lambda: self._zeroconf.result().close())


class Announcement(_Multicast):
    """Give `open_match` only if the host has chosen to let anyone on the network sit down.

    `hosts` are the computer's addresses, if it has more than that of `address`.
    """

    def __init__(
        self,
        name: str,
        address: Address,
        open_match: str | None = None,
        interfaces: Interfaces = InterfaceChoice.All,
        hosts: Sequence[str] = (),
    ) -> None:
        super().__init__(interfaces)
        self.started = self._worker.submit(
            lambda: self._zeroconf.result().register_service(
                record_of(name, address, open_match, hosts), cooperating_responders=True
            )
        )


class Finder(_Multicast):
    """`started` fails if this computer cannot listen for announcements."""

    def __init__(self, interfaces: Interfaces = InterfaceChoice.All) -> None:
        super().__init__(interfaces)
        self._found: dict[str, FoundHost] = {}
        self.started = self._worker.submit(
            lambda: ServiceBrowser(self._zeroconf.result(), SERVICE, handlers=[self._changed])
        )

    def hosts(self) -> list[FoundHost]:
        return sorted(self._found.copy().values(), key=lambda host: host.name.casefold())

    def close(self) -> Future[None]:
        self._worker.submit(lambda: self.started.result().cancel())
        return super().close()

    def _changed(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._found.pop(name, None)
        elif name in self._found or len(self._found) < MOST_FOUND:
            record = zeroconf.get_service_info(service_type, name, _ASK_FOR)
            if record and (host := host_in(record)):
                self._found[name] = host


def record_of(
    name: str, address: Address, open_match: str | None, hosts: Sequence[str] = ()
) -> ServiceInfo:
    label = secrets.token_hex(6)
    said = {
        "protocol": str(PROTOCOL),
        "name": one_line(name)[:LONGEST_PLAYER_NAME],
        "pin": address.fingerprint,
    }
    return ServiceInfo(
        SERVICE,
        f"{label}.{SERVICE}",
        port=address.port,
        properties=said | ({"match": open_match} if open_match else {}),
        server=f"red-string-{label}.local.",
        parsed_addresses=list(dict.fromkeys([address.host, *hosts])),
    )


def host_in(record: ServiceInfo) -> FoundHost | None:
    said = {key: one_line(value or "") for key, value in record.decoded_properties.items()}
    name, pin = said.get("name", "")[:LONGEST_PLAYER_NAME], said.get("pin", "")
    hosts = record.parsed_addresses(IPVersion.V4Only)
    if not (name and hosts and record.port and is_fingerprint(pin)):
        return None
    return FoundHost(
        name,
        Address(nearest(hosts), record.port, pin),
        match_id_in(said.get("match", "")),
        said.get("protocol") == str(PROTOCOL),
    )
