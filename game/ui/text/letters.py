"""Letters as a reader counts them, and where a line may break in writing that has no spaces."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

_BEYOND_LATIN = re.compile("[^\x00-\u02ff\u2010-\u2027]")
_EMOJI = r"\p{Emoji_Presentation}|\p{Emoji}[\ufe0f\u20e3\p{Emoji_Modifier}]"
_IDEOGRAPH = rf"[\p{{lb=ID}}\p{{lb=CJ}}、。\uff01\uff0c\uff1f」』]|{_EMOJI}"
_OPENS_NO_LINE = r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}\p{lb=IN}\p{Pf}]"
_ENDS_NO_LINE = r"[\p{lb=OP}\p{Pi}]"


def letters(text: str) -> list[str]:
    """A letter with its accents is one, and so is a flag or a family of emoji."""
    if not _BEYOND_LATIN.search(text):
        return list(text)
    return _pattern(r"\X").findall(text)


def letter_ends(text: str) -> Sequence[int]:
    if text.isascii():
        return range(1, len(text) + 1)
    return list(accumulate(map(len, letters(text))))


def is_emoji(letter: str) -> bool:
    return bool(_pattern(_EMOJI).match(letter))


def unbroken(word: str) -> list[str]:
    """The stretches of a word that must each stay on one line: in Chinese, most are one letter."""
    if not _BEYOND_LATIN.search(word):
        return [word]
    each = letters(word)
    stretches = each[:1]
    for before, after in pairwise(each):
        free = any(map(_pattern(_IDEOGRAPH).match, (before, after)))
        held = _pattern(_ENDS_NO_LINE).match(before) or _pattern(_OPENS_NO_LINE).match(after)
        if free and not held:
            stretches.append(after)
        else:
            stretches[-1] += after
    return stretches


@cache
def _pattern(source: str) -> "Pattern[str]":
    import regex  # Slow to import, and Latin text never needs it.

    return regex.compile(source)
