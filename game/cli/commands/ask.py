"""`ask`: put questions from standard input to a character."""

import io
import json
import sys
from argparse import Namespace
from contextlib import closing, nullcontext

from game.cli.case_argument import chosen_case
from game.cli.folders import profile_folder
from game.cli.output import fail, show, warn
from game.session.questioning import question
from game.storage.settings import load_settings
from game.voice.client import Client
from game.voice.endpoint import endpoint_for
from game.voice.keys import Keys


def run(options: Namespace) -> int:
    case = chosen_case(options)
    if options.character not in case.talkers:
        talkers = ", ".join(case.talkers) or "nobody in this case"
        return fail(2, f"{options.character!r} cannot be questioned. These can: {talkers}.")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
    endpoint = None
    if options.model:
        endpoint = endpoint_for(load_settings(profile_folder(options)), Keys(), options.model)
    with closing(Client(endpoint)) if endpoint else nullcontext() as client:
        reported: set[str] = set()
        for exchange in question(case, options.character, sys.stdin, client):
            if exchange.problem and exchange.problem not in reported:
                reported.add(exchange.problem)
                warn(exchange.problem)
            show(json.dumps({"question": exchange.question, "answer": exchange.answer}))
    return 0
