"""The case that a CODE|FILE argument names."""

import os
from argparse import Namespace
from pathlib import Path

from game.cli.folders import profile_folder, saves_folder
from game.generator.codes import BadCode, Code, OtherEdition, OtherVersion
from game.generator.own_themes.shelf import look_in
from game.generator.pipeline import generate
from game.model.case import Case
from game.storage.case_files import open_case
from game.storage.code_lookup import look_up


def chosen_case(options: Namespace) -> Case:
    text = options.case
    if os.path.exists(text):  # noqa: PTH110 (Path.exists raises for a name that is too long)
        return open_case(Path(text))
    look_in(saves_folder(options))
    try:
        found = look_up(text, profile_folder(options))
    except (OtherVersion, OtherEdition):
        raise
    except BadCode as error:
        raise BadCode(f"There is no file {text!r}. {error}") from error
    return generate(found) if isinstance(found, Code) else found
