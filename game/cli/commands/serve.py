"""`serve`: run a server for shared play, with no window."""

from argparse import Namespace
from urllib.parse import urlsplit

from game.cli.folders import profile_folder
from game.cli.output import fail, show
from game.net.address import DEFAULT_PORT, is_host
from game.server import running
from game.server.certificate import BadCertificate
from game.server.logs import start_logging
from game.server.store.database import StoreError
from game.storage.saves import default_folder
from game.storage.settings import Preferences
from game.voice.endpoint import Endpoint, endpoint_for
from game.voice.keys import Keys


def run(options: Namespace) -> int:
    if options.key and not options.certificate:
        return fail(2, "--key needs --certificate.")
    try:
        public = _host_and_port(options.public) if options.public else None
    except ValueError:
        return fail(2, "--public takes HOST or HOST:PORT.")
    config = running.Config(
        saves=options.saves or default_folder(),
        host=options.host,
        port=DEFAULT_PORT if options.port is None else options.port,
        public=public,
        database=options.database,
        tls=options.tls,
        certificate=options.certificate,
        key=options.key,
        model=_model(options),
        hosted=options.hosted,
    )
    start_logging()
    try:
        running.run(config, show)
    except (StoreError, BadCertificate, running.CannotListen, OSError) as error:
        return fail(2, str(error))
    return 0


def _host_and_port(text: str) -> tuple[str, int | None]:
    parts = urlsplit(f"//{text}")
    if parts.path or not is_host(parts.hostname or ""):
        raise ValueError(text)
    return parts.hostname or "", parts.port


def _model(options: Namespace) -> Endpoint | None:
    """A host shares the model that they play with. Any other server must be given one by name."""
    if not (options.model or options.hosted):
        return None
    return endpoint_for(Preferences(profile_folder(options)).settings, Keys(), options.model)
