"""Why something failed, where the system or a library says it, and says it in English."""

import re
from functools import cache

from game.assets import players_language, wording


def cause_of(error: BaseException) -> str:
    """In the player's language, if it is among the `library` lines of errors.toml."""
    said = (getattr(error, "strerror", None) or str(error)).rstrip(".")
    return said if players_language() == "en" else _reworded(said)


def _reworded(said: str) -> str:
    for key, pattern in _patterns().items():
        if found := pattern.fullmatch(said):
            slots, line = found.groupdict(), wording("errors")["library"][key]
            if "fault" in slots:
                slots["fault"] = _reworded(slots["fault"])
            return said if "*" in line else str(line.format(**slots))
    return said


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    def pattern(line: str) -> re.Pattern[str]:
        slotted = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.{1,200})", re.escape(line))
        return re.compile(slotted.replace(r"\*", ".{1,200}"))

    return {key: pattern(line) for key, line in wording("errors", "en")["library"].items()}
