"""The options of `serve`, of `owner`, and of the command that runs the program's own children."""

import argparse
from argparse import SUPPRESS
from pathlib import Path


def add_server_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    serving = commands.add_parser("serve", help="run a server for shared play", allow_abbrev=False)
    add = serving.add_argument
    add("--host", metavar="H", default="127.0.0.1", help="default: this computer only")
    add("--port", metavar="N", type=_port, help="default: 47615; 0 picks a free one")
    add("--database", metavar="URL", help="default: SQLite, in the saves folder")
    add("--public", metavar="HOST[:PORT]", help="where players reach it, if behind a router")
    add("--tls", action="store_true", help="use TLS on loopback too")
    add("--certificate", metavar="FILE", type=Path, help="your own, as PEM")
    add("--key", metavar="FILE", type=Path, help="its key, if that is in another file")
    add("--model", metavar="NAME", default=SUPPRESS, help="a model to voice the characters")
    add("--saves", metavar="DIR", type=Path, default=SUPPRESS, help="where it keeps its files")
    add("--hosted", action="store_true", help=SUPPRESS)

    _add_owners_tasks(commands.add_parser("owner", help="look after a server's database"))

    child = commands.add_parser("child")  # With no help, it is not listed.
    child.add_argument("job", choices=("prove", "deal", "next"))
    child.add_argument("steps", type=int, nargs="?")
    child.add_argument("language", nargs="?", default="en")


def _add_owners_tasks(owner: argparse.ArgumentParser) -> None:
    tasks = owner.add_subparsers(title="tasks", metavar="TASK", dest="task", required=True)
    for name, argument, kind, purpose in (
        ("reset-password", "name", str, "give an account a new password, and print it"),
        ("remove-case", "id", str, "take a case out of the library"),
        ("backup", "file", Path, "copy the whole database to a new file"),
        ("restore", "file", Path, "fill an empty database from a backup"),
    ):
        add = tasks.add_parser(name, help=purpose, allow_abbrev=False).add_argument
        add(argument, metavar=argument.upper(), type=kind)
        add("--database", metavar="URL", help="default: SQLite, in the saves folder")
        add("--saves", metavar="DIR", type=Path, default=SUPPRESS, help="the server's folder")


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, from 0 to 65535")
    return int(text)
