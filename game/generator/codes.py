"""A case's code, such as MANOR-M1-48213: theme, difficulty and generator version, and seed."""

import random
import re
import unicodedata
from dataclasses import dataclass

from game.generator.themes import themes
from game.model.case import DIFFICULTIES, Difficulty
from game.model.text import listed, one_line

GENERATOR_VERSION = 1
_CODE = re.compile(r"([a-z]+)-([emh])([0-9]{1,6})-([0-9]{1,18})")
_BY_INITIAL = {difficulty[0]: difficulty for difficulty in DIFFICULTIES}


class BadCode(ValueError):
    pass


@dataclass(frozen=True)
class Code:
    theme: str
    difficulty: Difficulty
    seed: int
    version: int = GENERATOR_VERSION

    def __str__(self) -> str:
        return f"{self.theme}-{self.difficulty[0]}{self.version}-{self.seed}".upper()

    @property
    def current(self) -> bool:
        return self.version == GENERATOR_VERSION


def code_for(theme: str | None, difficulty: Difficulty, seed: int) -> Code:
    return Code(theme or _theme_of(seed), difficulty, seed)


def parse_code(text: str) -> Code:
    """Takes a code as people pass it on: in any case, with spaces or a word processor's dashes."""
    dashed = "".join("-" if unicodedata.category(c) == "Pd" else c for c in one_line(text))
    found = _CODE.fullmatch(re.sub(r"[ -]+", "-", dashed.lower()))
    if not found:
        raise BadCode("That is not a case code. A code looks like MANOR-M1-48213.")
    theme, version, seed = found[1], int(found[3]), int(found[4])
    if theme not in themes():
        if version == GENERATOR_VERSION:
            known = listed([name.upper() for name in themes()])
            raise BadCode(f"There is no theme {theme.upper()}. The themes are {known}.")
        theme = _theme_of(seed)
    return Code(theme, _BY_INITIAL[found[2]], seed, version)


def _theme_of(seed: int) -> str:
    return random.Random(f"theme {seed}").choice(list(themes()))
