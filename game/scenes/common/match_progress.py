"""Which match to go on with, and how far one has got, in a few words."""

from pathlib import Path

from game.storage.online.kept_seats import KeptSeat, KeptSeats
from game.storage.saves import Header, Shelf
from game.ui.text.translations import Words
from game.ui.widgets.clock import duration


def latest_under_way(folder: Path, shelf: Shelf) -> Header | KeptSeat | None:
    """The one that was last played, alone or at a table."""
    begun: list[Header | KeptSeat] = [*shelf.under_way, *KeptSeats(folder).under_way()]
    return max(begun, key=lambda each: each.saved_at, default=None)


def progress(say: Words, match: Header | KeptSeat) -> str:
    if isinstance(match, KeptSeat):
        if not match.names:
            return say("friends.on_a_server")
        return say("friends.with", names=say.grammar.listed(match.names))
    if not match.timed:
        return say("under_way.played", time=duration(match.elapsed))
    remaining = match.length - match.elapsed
    return say("under_way.left" if remaining >= 0 else "under_way.over", time=duration(remaining))
