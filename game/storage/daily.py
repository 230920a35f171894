"""The player's run of daily cases, as the archive shows it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from game.storage.saves import Header

_ORIGIN = "daily:"
_DAY = timedelta(days=1)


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
