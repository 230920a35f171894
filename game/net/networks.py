"""The networks that this computer is on: often a VPN's or a container's, besides the house's."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "hyper-v", "virtualbox")


def own_addresses() -> list[IPv4Interface]:
    """Without loopback. The likeliest to be on a home network comes first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Interface((ip.ip, ip.network_prefix)))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4.
    ]
    ranked = sorted(
        (each.is_link_local, virtual, not str(each).startswith("192.168."), each)
        for virtual, each in found
    )
    return [each for *_, each in ranked if not each.is_loopback]


def nearest(hosts: Sequence[str]) -> str:
    """Of another computer's addresses, one on a network that this one is on too.

    An address that both have is a container's, unless the two are one computer.
    """
    own = own_addresses()

    def distance(host: str) -> tuple[bool, bool]:
        ip = IPv4Address(host)
        return all(ip not in each.network for each in own), any(ip == each.ip for each in own)

    return min(hosts, key=distance)
