"""What each seat is sent of a turn."""

from game.model.table import Table
from game.net import wire
from game.net.messages import Update
from game.net.patches import Memo, difference
from game.rules.events import BoardChanged, Played, SecondPassed
from game.rules.table import views
from game.rules.table.events import Heard
from game.rules.table.moves import TableTurn
from game.rules.table.seen import TableView
from game.server.peer import Peer
from game.server.tables.records import Material
from game.server.tables.seating import Holder

_IN_THE_PATCH = (Played, BoardChanged, SecondPassed)  # A window finds these by comparing views.


def worth_telling(heard: Heard) -> Heard:
    return {
        seat: tuple([each for each in events if type(each) not in _IN_THE_PATCH])
        for seat, events in heard.items()
    }


def updates_for(
    holders: list[Holder], material: Material, table: Table, turn: TableTurn, heard: Heard
) -> list[tuple[Peer, bytes]]:
    """No holder's view moves on unless all of them can.

    Partners who only look on share one patch, which is worked out once.
    """
    memo: Memo = {}
    of_team: dict[int, TableView] = {}
    for_onlookers: dict[tuple[int, int], Update] = {}  # By team, and the version that they have.
    made = []
    for holder in sorted(holders, key=lambda each: each.seat != turn.seat):
        if not (holder.peer and (was := holder.view)):
            continue
        seat, partners, view, update = holder.seat, of_team.get(was.team), None, None
        own_part, events = views.own_part(table, seat), heard.get(seat, ())
        if partners and own_part == holder.own_part:
            view = views.onlookers_view(was, partners)
        if view:
            update = for_onlookers.get(key := (was.team, was.version))
            if not (update and update.events == events):
                update = for_onlookers[key] = Update(difference(was, view, memo), events)
        else:
            view = of_team[was.team] = views.view(material, table, seat, was, partners)
            update = Update(difference(was, view, memo), events, turn.id * (seat == turn.seat))
        made.append((holder, holder.peer, view, own_part, wire.encode(update)))
    for holder, _, view, own_part, _ in made:
        holder.view, holder.own_part = view, own_part
    return [(peer, data) for _, peer, _, _, data in made]
