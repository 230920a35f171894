"""The rules that the player is told."""

import msgspec

from game.assets import wording
from game.model.case import Rule


def handbook() -> tuple[Rule, ...]:
    return msgspec.convert(wording("handbook")["rules"], tuple[Rule, ...])
