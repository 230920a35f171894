"""Times in a case file that are written as on a clock, and not as minutes after midnight."""

import re
from functools import lru_cache
from statistics import median_low
from typing import Any, NamedTuple

from game.assets import message
from game.language.clock import DAY, HALF_DAY, ClockTime
from game.language.days import day_and_rest, midnight_before
from game.language.en import ENGLISH
from game.storage.errors import Unclear

_HOUR = 60
_DAWN, _DUSK = 6 * _HOUR, 18 * _HOUR
_PLAINLY_NEAR = 4 * _HOUR  # Its other reading is then at least twice as far off.
_LAST_HOUR = 25
_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,8})(?:\.[0-9]+)?")
_read_time = lru_cache(maxsize=4096)(ENGLISH.read_time)


class TimeField(NamedTuple):
    holder: dict[str, Any]
    key: str
    path: str


def fill_in_minutes(fields: list[TimeField], on_24_hours: bool) -> None:
    """A clock does not say which day, nor always which half: the case's other times do.

    Raises `Unclear` where they do not.
    """
    read = [(field, _read(field)) for field in fields]
    written = [(field, time) for field, time in read if isinstance(time, ClockTime)]
    sure = [time.minute for _, time in written if time.half_known]
    if not sure and on_24_hours:
        sure = [time.minute for _, time in written]
    counted = [time for _, time in read if isinstance(time, int)]
    overnight = any(minute >= _DUSK for minute in sure)
    others = counted or [minute + DAY * (overnight and minute < _DAWN) for minute in sure]
    middle = median_low(others) if others else None
    opening = next((t for f, t in read if f.holder.get("type") == "after"), None)
    # Starts come first, since an end is read from its start.
    for field, time in sorted(written, key=lambda each: _ends_something(each[0])):
        start = field.holder.get("start", opening) if _ends_something(field) else None
        if isinstance(start, int) and (time.half_known or not on_24_hours):
            field.holder[field.key] = time.following(start)
        else:
            field.holder[field.key] = _placed(field, time, middle, on_24_hours)
        if field.holder.get("type") == "after":
            opening = field.holder[field.key]


def fill_in_dated_minutes(fields: list[TimeField], first_day: int, on_24_hours: bool) -> None:
    """In a case of several days nothing is guessed: a written time has its day, and its half."""
    for field in fields:
        value = field.holder[field.key]
        if not isinstance(value, str) or value.strip().isdigit():
            _read(field)
            continue
        day, clock = day_and_rest(ENGLISH, value)
        time = _read_time(clock)
        if not (day and time and (time.half_known or on_24_hours)):
            raise Unclear(message("written_times.case_first_day", path=field.path, value=value))
        field.holder[field.key] = midnight_before(first_day, day) + time.minute


def weekday_in(written: str) -> int:
    day, rest = day_and_rest(ENGLISH, written)
    if rest or not day:
        raise Unclear(message("written_times.first_day_not", written=written))
    return day


def _ends_something(field: TimeField) -> bool:
    return field.key == "end" or field.holder.get("type") == "before"


def _read(field: TimeField) -> ClockTime | int | None:
    """A whole number is minutes, with or without quotes. None is for msgspec to refuse."""
    value = field.holder[field.key]
    if isinstance(value, str):
        text = value.strip()
        if not (text.isdigit() and _NUMBER.fullmatch(text)) and (time := _read_time(text)):
            return time
        if not _NUMBER.fullmatch(text):
            raise Unclear(message("written_times.not_time_such", path=field.path, text=text))
        value = int(text) if text.isdigit() else float(text)
    if isinstance(value, float) and 0 < value < _LAST_HOUR:
        raise Unclear(message("written_times.may_hours_minutes", path=field.path, value=value))
    if isinstance(value, int | float) and value == int(value):
        field.holder[field.key] = value if isinstance(value, int) else int(value)
        return int(value)
    return None


def _placed(field: TimeField, time: ClockTime, middle: int | None, on_24_hours: bool) -> int:
    if middle is not None:
        nearest = time.nearest(middle)
        near = abs(nearest - middle) <= _PLAINLY_NEAR
        as_written = nearest % DAY == time.minute
        if time.half_known or (on_24_hours and (as_written or not near)):
            small_hours = time.minute < _DAWN and nearest >= DAY
            return nearest if as_written and (near or small_hours) else time.minute
        if near and not on_24_hours:
            return nearest
    morning, evening = (ENGLISH.written_time(time.on_dial + half, 24) for half in (0, HALF_DAY))
    raise Unclear(
        message(
            "written_times.may_morning_evening",
            path=field.path,
            key=field.holder[field.key],
            morning=morning,
            evening=evening,
        )
    )
