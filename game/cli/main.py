"""Runs the command that the arguments name. Only that command's modules are imported."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.importing import importing
from game.cli.output import ReaderGone

_INTERRUPTED = 130  # What a shell reports for Ctrl+C.


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with importing():
            from game.cli.arguments import options_in

            options = options_in(sys.argv[1:] if argv is None else argv)
            name = (options.command or "play").replace("-", "_")
            command = import_module(f"game.cli.commands.{name}")
        return int(command.run(options))
    except ReaderGone:
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        from game.cli.failures import explain

        return explain(error)
