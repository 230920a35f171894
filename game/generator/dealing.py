"""Which crime a code gets, and which code a player gets next."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from game.generator.codes import BadCode, Code, code_for, parse_code
from game.generator.themes import load_theme
from game.generator.themes.pack import Crime, Theme
from game.model.case import Difficulty

_FRESH_SEEDS = 10**6
_CANDIDATES = 24


def crime_of(code: Code) -> Crime:
    return crime_in(load_theme(code.theme), code)


def crime_in(theme: Theme, code: Code) -> Crime:
    """Neighbouring seeds take the crimes in turn. An easy case has no twist."""
    fitting = [
        crime for crime in theme.crimes.crimes if code.difficulty != "easy" or not crime.twist
    ]
    return fitting[code.seed % len(fitting)]


def fresh_code(theme: str | None, difficulty: Difficulty, played: Sequence[str] = ()) -> Code:
    """A random code, of the crime that the player met longest ago. `played` is latest first."""
    first = code_for(theme, difficulty, secrets.randbelow(_FRESH_SEEDS))
    met = []
    for text in played:
        with suppress(BadCode):  # A case from a file may have any code.
            if (code := parse_code(text)).theme == first.theme:
                met.append(crime_of(code).id)
    candidates = [Code(first.theme, difficulty, first.seed + step) for step in range(_CANDIDATES)]
    return max(candidates, key=lambda code: [*met, crime_of(code).id].index(crime_of(code).id))
