"""Times as an author types them."""

import re

from game.assets import wording
from game.authoring.edits import Impossible
from game.model.text import one_line, written_time

EVENING = 21 * 60
_DAY = 24 * 60
_TIME = re.compile(r"([0-9]{1,2})(?:[.:h, ]?([0-5][0-9]))? ?(?:([ap])\.? ?(?:m\.?)?)?")


def read_time(typed: str, hours: int, near: int) -> int:
    """Of all that it could mean, the minute that is nearest to the rest of the case."""
    found = _TIME.fullmatch(one_line(typed).lower())
    if not found or int(found[1]) > (12 if found[3] else 24):
        raise Impossible("time", typed=one_line(typed))
    hour, past, half = int(found[1]), int(found[2] or 0), found[3]
    if half:
        hour = hour % 12 + (12 if half == "p" else 0)
    either_half = hours == 12 and not half and hour <= 12 and not found[1].startswith("0")
    step = _DAY // 2 if either_half else _DAY
    return min(range((hour * 60 + past) % step, 2 * _DAY, step), key=lambda t: abs(t - near))


def spelt_out(minute: int, hours: int) -> str:
    """With its am or pm, so that the author sees how it was read."""
    written = written_time(minute, hours)
    half = "am" if minute % _DAY < _DAY // 2 else "pm"
    return written if hours == 24 else wording("authoring")["values"][half].format(time=written)


def read_minutes(typed: str, least: int, most: int) -> int:
    found = re.fullmatch(r"([+-]?[0-9]{1,4})(?: ?m[a-z]*)?", one_line(typed).replace("−", "-"))
    if not (found and least <= int(found[1]) <= most):
        raise Impossible("minutes", least=least, most=most)
    return int(found[1])
