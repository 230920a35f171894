"""The address of a model's server, in one spelling, so that two can be compared."""

import os
from ipaddress import ip_address
from urllib.parse import urlsplit

from game.model.text import one_line

OPENAI = "https://api.openai.com/v1"


def resolved(typed: str) -> str:
    """Where requests go when the player has typed this, which may be nothing."""
    return _spelt(typed) or _spelt(os.environ.get("OPENAI_BASE_URL", "")) or OPENAI


def is_the_environments(address: str) -> bool:
    """Whether the OPENAI_ variables were meant for this address."""
    return _spelt(address) == resolved("")


def host_of(address: str) -> str | None:
    """The host with its port, or None if this is no web address."""
    try:
        parts = urlsplit(address)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return None
    return parts.netloc.rpartition("@")[2] if sound and " " not in address else None


def is_local(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _spelt(address: str) -> str:
    scheme, mark, rest = one_line(address).partition("://")
    host, slash, path = rest.partition("/")
    if not mark:
        return scheme
    return f"{scheme.lower()}://{host.lower()}" + f"{slash}{path}".rstrip("/")
