"""The commands and their options."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.cli.server_arguments import add_server_commands
from game.model.case import DIFFICULTIES, SEEDS

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]

_TAKE_A_VALUE = ("--saves", "--model", "--case")


def options_in(words: Sequence[str]) -> argparse.Namespace:
    """A file may stand in place of a command, which is how a desktop passes one. Of several that
    were dropped together, the first is taken.
    """
    before = ["", *words]
    free = [
        at for at, word in enumerate(words) if word[:1] != "-" and before[at] not in _TAKE_A_VALUE
    ]
    parser, commands = _parser()
    if free or {"-h", "--help"} & set(words):  # The window need not wait for them.
        _add_commands(commands)
    known = commands.choices
    if free and all(words[at] not in known and os.path.exists(words[at]) for at in free):  # noqa: PTH110
        rest = [word for at, word in enumerate(words) if at not in free]
        words = [*rest, f"--open={words[free[0]]}"]
    return parser.parse_args(words)


def _parser() -> tuple[argparse.ArgumentParser, "Commands"]:
    # An abbreviated flag would stop working as soon as a later version added a similar one.
    parser = argparse.ArgumentParser(
        prog="red-string",
        description="A detective game. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Red String {__version__}")
    parser.add_argument("--saves", type=Path, metavar="DIR", help="keep saved matches here")
    parser.add_argument("--model", metavar="NAME", help="a language model to voice the characters")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--case", metavar="CODE|FILE", help="go straight into a new match")
    start.add_argument(
        "--open", type=Path, metavar="FILE", help="open a case file's briefing; FILE alone does too"
    )
    start.add_argument("--resume", action="store_true", help="go into the latest match")
    return parser, parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")


def _add_commands(commands: "Commands") -> None:
    themes = commands.add_parser("themes", help="list the themes")
    plots = commands.add_parser("plots", help="list the plots")

    making = commands.add_parser("generate", help="print cases", allow_abbrev=False)
    making.add_argument("--theme", metavar="ID", help="default: the seed picks one")
    for command in (themes, plots, making):
        command.add_argument(
            "--language", type=str.lower, choices=("en", "es"), help="default: the theme's, or en"
        )
    making.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    making.add_argument("--plot", metavar="ID", help="default: the seed picks one")
    making.add_argument("--seed", type=_natural, metavar="N", help="default: a random one")
    making.add_argument("--count", type=_natural, default=1, metavar="K", help="seeds N to N+K-1")
    making.add_argument("--format", choices=("text", "json"), default="text")
    making.add_argument("--solution", action="store_true", help="add the solution to the text")

    printing = commands.add_parser("handout", help="print a case as HTML, to play on paper")
    printing.add_argument("case", metavar="CODE|FILE")
    printing.add_argument("--solution", action="store_true", help="add the answer key")

    starting = commands.add_parser("new-theme", help="begin a theme of your own")
    starting.add_argument("id", metavar="ID", help="2 to 16 small letters")
    guide = commands.add_parser("theme-guide", help="print the guide to writing a theme")
    guide.add_argument("page", nargs="?", choices=("themes", "scenes", "plots"), default="themes")
    schema = commands.add_parser("theme-schema", help="print the JSON Schema of a theme's file")
    schema.add_argument("name", metavar="FILE|PLOT", help="such as cast, or hard_way")

    checking = commands.add_parser("check", help="prove a case file, open a save, or try a theme")
    checking.add_argument("file", type=Path, metavar="FILE|FOLDER")
    checking.add_argument(
        "--strict", action="store_true", help="exit with 1 unless it is proven and its words agree"
    )

    asking = commands.add_parser("ask", help="question a character", allow_abbrev=False)
    asking.add_argument("case", metavar="CODE|FILE")
    asking.add_argument("character", metavar="CHARACTER_ID")
    # Suppressed, so that one given before the command is not overwritten.
    asking.add_argument("--model", metavar="NAME", default=argparse.SUPPRESS, help="their voice")
    asking.add_argument(
        "--saves",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="where the settings and cases are",
    )

    listing = commands.add_parser("levels", help="list the re-enactment's levels")
    enacting = commands.add_parser("enact", help="run a script against a level")
    enacting.add_argument("level", metavar="LEVEL", help="its id, or its file")
    enacting.add_argument("script", type=Path, metavar="SCRIPT_FILE")
    for command in (listing, enacting, themes, making, printing, starting):
        where = "where your own cases, levels and themes are"
        command.add_argument(
            "--saves", type=Path, metavar="DIR", default=argparse.SUPPRESS, help=where
        )
    add_server_commands(commands)


def _natural(text: str) -> int:
    if not (text.isdecimal() and len(text) < len(str(SEEDS))):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {SEEDS - 1}")
    return int(text)
