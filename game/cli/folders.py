"""The folders that the options name."""

from argparse import Namespace
from pathlib import Path

from game.storage.profiles import Profiles
from game.storage.saves import default_folder


def saves_folder(options: Namespace) -> Path:
    return options.saves or default_folder()


def profile_folder(options: Namespace) -> Path:
    return Profiles(saves_folder(options)).folder
