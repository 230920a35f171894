"""The daily case: which one a date gets, and the player's run of them in the archive."""

import tomllib
import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from typing import Any

from game.assets import ASSETS
from game.generator.codes import Code
from game.generator.pipeline import NoCase, generate
from game.model.case import Case
from game.storage.saves import Header

_ORIGIN = "daily:"
_SEEDS = 10**6
_SPARE_SEEDS = 3
_DAY = timedelta(days=1)


@cache
def _rota() -> dict[str, Any]:
    return tomllib.loads((ASSETS / "daily.toml").read_text(encoding="utf-8"))


def code_of(day: date) -> Code:
    themes, seed = _rota()["themes"], zlib.crc32(day.isoformat().encode()) % _SEEDS
    return Code(themes[day.toordinal() % len(themes)], _rota()["difficulties"][day.weekday()], seed)


def case_of(day: date) -> Case:
    """Slow. A seed that gives no case gives none for anybody, so all go on to the same next one."""
    code = code_of(day)
    for _ in range(_SPARE_SEEDS):
        with suppress(NoCase):
            return generate(code)
        code = replace(code, seed=code.seed + 1)
    return generate(code)


def origin_of(day: date) -> str:
    return _ORIGIN + day.isoformat()


def day_of(origin: str) -> date | None:
    if origin.startswith(_ORIGIN):
        with suppress(ValueError):
            return date.fromisoformat(origin.removeprefix(_ORIGIN))
    return None


def results(archive: Iterable[Header]) -> dict[date, Header]:
    """Each day's first attempt, under the date on which it was dealt."""
    firsts: dict[date, Header] = {}
    for match in sorted(archive, key=lambda match: match.saved_at):
        if day := day_of(match.origin):
            firsts.setdefault(day, match)
    return firsts


def counts(match: Header | None) -> bool:
    """A replay here is a case that the player had finished by its code before the day's attempt."""
    return match is not None and match.outcome == "solved" and not match.replay


def streak(played: dict[date, Header], today: date) -> int:
    """A run that reached yesterday is alive until today's case is lost, or today is over."""
    day, length = today if today in played else today - _DAY, 0
    while counts(played.get(day)):
        day, length = day - _DAY, length + 1
    return length


def longest_streak(played: dict[date, Header]) -> int:
    ends = (day for day in played if not counts(played.get(day + _DAY)))
    return max((streak(played, day) for day in ends), default=0)
