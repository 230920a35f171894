"""What a seat at a shared table announces. Screens import it without importing the network."""

from msgspec import Struct, field

from game.model.board import Pin
from game.rules import moves
from game.rules.table.moves import PlayerMove, Say

Place = tuple[float, float]


class Hand(Struct, frozen=True):
    """Where a player's pointer is, what it carries, and the card that it draws a string from."""

    at: Place
    carried: dict[str, Place] = field(default_factory=dict)
    string_from: str = ""


class Refreshed(Struct, frozen=True):
    """The view has changed, or a move has been answered."""


class LineChanged(Struct, frozen=True):
    online: bool


class PointedAt(Struct, frozen=True):
    seat: str
    card: str


class TakenBack(Struct, frozen=True):
    """The server has refused a move that nobody was waiting for."""

    move: PlayerMove
    reason: moves.Reason


class Shifted(Struct, frozen=True):
    """The server's word has moved cards. `starts` are where they were."""

    starts: dict[str, Pin]


def words_in(move: PlayerMove) -> str:
    """What the player typed to make it."""
    match move:
        case moves.PinNote(text=words) | moves.EditNote(text=words) | Say(text=words):
            return words
        case moves.Tie(kind="own", label=words) | moves.Relabel(kind="own", label=words):
            return words
        case moves.Ask(words=words):
            return words
        case moves.WriteEntry(entry):
            return entry.words
        case moves.HeadColumn(column):
            return column.words
    return ""
