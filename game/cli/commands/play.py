"""With no command: open the window."""

import os
from argparse import Namespace

from game.cli.importing import importing
from game.cli.output import fail
from game.storage.saves import Saves, default_folder


def run(options: Namespace) -> int:
    """The generator and the window are both slow to import, so neither is until it is wanted."""
    case = None
    if options.case is not None:
        from game.cli.case_argument import chosen_case

        case = chosen_case(options)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with importing():
        from game.app import window

    saves = Saves(options.saves or default_folder())
    try:
        return window.run(
            saves, case=case, resume=options.resume, dropped=options.open, model=options.model
        )
    except window.NoDisplay as error:
        return fail(2, str(error))
