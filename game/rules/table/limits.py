"""The numbers of shared play, and the bounds on a move from a stranger's program."""

import math

import msgspec

from game.rules.limits import MOST_CARDS
from game.rules.moves import Refusal
from game.rules.table.moves import PlayerMove

AWAY_SECONDS = 120.0  # Of the running clock, after which the rest take over from a dropped seat.
BRIEFING_MINUTES = 3  # At most, for the slowest reader.
LEVEL_SECONDS = 15 * 60.0
LONGEST_TICK = 60.0
LONGEST_REMARK = 300
REMARKS_KEPT = 100
TOUCHES_KEPT = 1000
SCRIPT_STEPS = 30
IDS_A_SEAT = 10**7
MOVE_BYTES = 2**15
# Seconds before a seat may again make a move that is slow to answer.
WAITS = {"AskHint": 5.0, "Review": 2.0, "Tidy": 3.0, "RunScript": 2.0}
SPEED_BONUS = 200  # For taking no time at all.
ECONOMY_BONUS, MOST_ECONOMY = 10, 100  # For each string or inquiry under par, and in all.

_LARGEST_NUMBER = 2**31
_MOVES = msgspec.msgpack.Decoder(PlayerMove)


def bounded(move: object) -> PlayerMove:
    """The same move, if a player may send it and every part is of a sane type and size."""
    try:
        sent = msgspec.msgpack.encode(move)
        if len(sent) <= MOVE_BYTES and _is_sane(msgspec.msgpack.decode(sent)):
            checked: PlayerMove = _MOVES.decode(sent)
            return checked
    except (msgspec.MsgspecError, OverflowError, TypeError, UnicodeError) as error:
        raise Refusal("bad_move") from error
    raise Refusal("bad_move")


def _is_sane(part: object) -> bool:
    if isinstance(part, dict):
        part = list(part.values())
    if isinstance(part, list):
        return len(part) <= MOST_CARDS and all(map(_is_sane, part))
    if isinstance(part, int | float):
        return math.isfinite(part) and abs(part) < _LARGEST_NUMBER
    return True
