"""The command line: opens the window, or runs a command. docs/command-line.md is its manual."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from contextlib import closing, nullcontext
from pathlib import Path

from game import __version__
from game.generator.codes import SEEDS, BadCode, code_for, parse_code
from game.generator.dealing import fresh_code
from game.generator.pipeline import NoCase, generate
from game.generator.themes import FaultyPack, themes
from game.model.case import DIFFICULTIES, Case
from game.session.questioning import question
from game.solver.examination import proven_within
from game.solver.proof import Unsound
from game.storage import limits
from game.storage.case_files import open_case, read_case, to_json
from game.storage.errors import Unreadable
from game.storage.saves import Saves, default_folder, read_save
from game.storage.settings import load_settings
from game.storage.transcript import dossier_text, solution_text
from game.voice.client import Client
from game.voice.endpoint import endpoint_for
from game.voice.keys import Keys

NOT_PROVEN = "Well formed, but not proven: its files make no claims for the solver to check."
OTHER_VERSION = "That code is from another version of Red String, so this case may differ."


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = _parser().parse_args(argv)
        status: int = options.run(options)
        sys.stdout.flush()
    except Unsound as unsound:
        return _fail(1, "The case is unsound:", *unsound.reasons)
    except (Unreadable, BadCode, FaultyPack, NoCase) as error:
        return _fail(2, str(error))
    except BrokenPipeError:
        # The reader has all that it wanted. Without this, Python complains again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _parser() -> argparse.ArgumentParser:
    # An abbreviated flag would stop working as soon as a later version added a similar one.
    parser = argparse.ArgumentParser(
        prog="red-string",
        description="A detective game. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.set_defaults(run=_play)
    parser.add_argument("--version", action="version", version=f"Red String {__version__}")
    parser.add_argument("--saves", type=Path, metavar="DIR", help="keep saved matches here")
    parser.add_argument("--model", metavar="NAME", help="a language model to voice the characters")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--case", metavar="CODE|FILE", help="go straight into a new match")
    start.add_argument("--resume", action="store_true", help="go into the latest match")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    commands.add_parser("themes", help="list the themes").set_defaults(run=_themes)

    making = commands.add_parser("generate", help="print cases", allow_abbrev=False)
    making.set_defaults(run=_generate)
    making.add_argument("--theme", choices=list(themes()), help="default: the seed picks one")
    making.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    making.add_argument("--seed", type=_natural, metavar="N", help="default: a random one")
    making.add_argument("--count", type=_natural, default=1, metavar="K", help="seeds N to N+K-1")
    making.add_argument("--format", choices=("text", "json"), default="text")
    making.add_argument("--solution", action="store_true", help="add the solution to the text")

    checking = commands.add_parser("check", help="prove a case file, or open a save")
    checking.set_defaults(run=_check)
    checking.add_argument("file", type=Path, metavar="FILE")

    asking = commands.add_parser("ask", help="question a character", allow_abbrev=False)
    asking.set_defaults(run=_ask)
    asking.add_argument("case", metavar="CODE|FILE")
    asking.add_argument("character", metavar="CHARACTER_ID")
    # Suppressed, so that one given before the command is not overwritten.
    asking.add_argument("--model", metavar="NAME", default=argparse.SUPPRESS, help="their voice")
    asking.add_argument(
        "--saves",
        type=Path,
        metavar="DIR",
        default=argparse.SUPPRESS,
        help="where the settings are",
    )
    return parser


def _natural(text: str) -> int:
    if not (text.isdecimal() and len(text) < len(str(SEEDS))):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {SEEDS - 1}")
    return int(text)


def _themes(_: argparse.Namespace) -> int:
    for theme in themes().values():
        print(f"{theme.id:<9} {theme.name}. {theme.blurb}")
    return 0


def _generate(options: argparse.Namespace) -> int:
    first = fresh_code(None, options.difficulty).seed if options.seed is None else options.seed
    if first + options.count > SEEDS:
        return _fail(2, f"The last seed is {SEEDS - 1}.")
    for seed in range(first, first + options.count):
        case = generate(code_for(options.theme, options.difficulty, seed))
        if options.format == "json":
            print(to_json(case))
        else:
            print(dossier_text(case), end="\n\n")
            if options.solution:
                print(solution_text(case), end="\n\n")
    return 0


def _check(options: argparse.Namespace) -> int:
    is_save = options.file.suffix.lower() == ".msgpack"
    case = read_save(options.file).case if is_save else read_case(options.file)
    print(f"{case.plot.title} ({case.code})")
    if is_save or case.unproven:
        print("The save opens whole." if is_save else NOT_PROVEN)
        return 0
    try:
        proven_within(case, limits.PROVING_SECONDS)
    except Unsound as unsound:
        print("Unsound:", *(f"- {reason}" for reason in unsound.reasons), sep="\n")
        return 1
    print("Sound: the files prove one culprit.")
    return 0


def _ask(options: argparse.Namespace) -> int:
    case, _ = _chosen_case(options.case)
    if options.character not in case.talkers:
        talkers = ", ".join(case.talkers) or "nobody in this case"
        return _fail(2, f"{options.character!r} cannot be questioned. These can: {talkers}.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    endpoint = None
    if options.model:
        endpoint = endpoint_for(
            load_settings(options.saves or default_folder()), Keys(), options.model
        )
    with closing(Client(endpoint)) if endpoint else nullcontext() as client:
        reported: set[str | None] = {None}
        for exchange in question(case, options.character, sys.stdin, client):
            if exchange.problem not in reported:
                reported.add(exchange.problem)
                print(exchange.problem, file=sys.stderr)
            print(
                json.dumps({"question": exchange.question, "answer": exchange.answer}), flush=True
            )
    return 0


def _play(options: argparse.Namespace) -> int:
    case, notice = (None, None) if options.case is None else _chosen_case(options.case)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app import window  # Only the window needs pygame, which is slow to import.

    saves = Saves(options.saves or default_folder())
    try:
        return window.run(
            saves, case=case, resume=options.resume, notice=notice, model=options.model
        )
    except window.NoDisplay as error:
        return _fail(2, str(error))


def _chosen_case(text: str) -> tuple[Case, str | None]:
    if os.path.exists(text):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return open_case(Path(text)), None
    try:
        code = parse_code(text)
    except BadCode as error:
        raise BadCode(f"There is no file {text!r}. {error}") from error
    if code.current:
        return generate(code), None
    print(OTHER_VERSION, file=sys.stderr)
    return generate(code), OTHER_VERSION


def _fail(status: int, *lines: str) -> int:
    print(*lines, sep="\n", file=sys.stderr)
    return status
