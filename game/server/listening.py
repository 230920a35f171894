"""Taking connections."""

import asyncio.sslproto
import ipaddress
import socket
import ssl
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.http11 import Request, Response

from game.net import wire
from game.net.networks import own_addresses
from game.server.connection_handler import ConnectionHandler
from game.server.listener import Listener
from game.server.service import Service

_TO_OPEN = 10.0
_PING_EVERY = 5.0
_TLS_BUFFER = 2**15


def bound(host: str, port: int) -> Listener:
    """One socket, so that port 0 gives one port. Raises `OSError`."""
    family, _, _, _, place = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    both = host == "::" and socket.has_dualstack_ipv6()
    return Listener(socket.create_server(place, family=family, dualstack_ipv6=both))


async def listen(
    service: Service, listener: Listener, tls: ssl.SSLContext | None, *, guests: bool = False
) -> Server:
    # asyncio would fill 256 KiB for each connection, though a TLS record is 16 KiB at most.
    asyncio.sslproto.SSLProtocol.max_size = _TLS_BUFFER

    def answer_health(line: ServerConnection, request: Request) -> Response | None:
        if request.path.partition("?")[0] != "/health":
            return None
        if service.healthy:
            return line.respond(HTTPStatus.OK, "ok\n")
        return line.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The database has failed.\n")

    async def handle(line: ServerConnection) -> None:
        listener.opened(line.remote_address)
        await ConnectionHandler(service, line, guest=guests).run()

    listener.limits = service.limits
    return await serve(
        handle,
        sock=listener,
        ssl=tls,
        ssl_handshake_timeout=_TO_OPEN if tls else None,
        backlog=1024,
        origins=[None],  # A browser always names the page that it acts for, and the game never.
        process_request=answer_health,
        server_header=None,
        compression=None,
        open_timeout=_TO_OPEN,
        ping_interval=_PING_EVERY,
        ping_timeout=3 * _PING_EVERY,
        close_timeout=1,
        max_size=wire.LARGEST_TO_SERVER,
        max_queue=4,
    )


def reachable_as(listener: socket.socket) -> str:
    """For one that listens everywhere: this computer's likeliest address on a home network."""
    host: str = listener.getsockname()[0]
    if not ipaddress.ip_address(host).is_unspecified:
        return host
    return next((str(each.ip) for each in own_addresses()), "127.0.0.1")
