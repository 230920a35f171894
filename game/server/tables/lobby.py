"""What can be done in a match before play, and starting it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import assert_never

from msgspec.structs import replace

from game.model.case import Case
from game.model.table import Player, Table
from game.net import messages as m
from game.rules.table import play
from game.rules.table.moves import Connected, Forget, TableTurn
from game.rules.table.opaque import disguised
from game.server.peer import Refused
from game.server.store.matches import Forgotten, Removal
from game.server.tables.live_match import LiveMatch
from game.server.tables.records import Material, read_ahead
from game.server.tables.seating import Holder

Deal = Callable[[m.NewCase], Awaitable[Case]]


def require_open(live: LiveMatch) -> None:
    if live.table or live.dealing:
        raise Refused("already_started")


def change_terms(live: LiveMatch, terms: m.Terms, material: Material | None) -> None:
    live.seating.change(terms)
    live.material, live.failure = material, None
    live.store(live.snapshot(seats=True, setup=True))
    live.show_lobby()


def rearrange(
    live: LiveMatch, holder: Holder, request: m.Sit | m.Ready | m.Vacate
) -> Holder | None:
    """Returns whoever has lost their seat by it."""
    leaver = None
    match request:
        case m.Ready(ready):
            holder.ready, live.failure = ready, None
        case m.Sit(seat):
            live.seating.sit(holder, seat)
            live.store(live.snapshot(seats=True))
        case m.Vacate(seat):
            leaver = live.seating.vacate(holder, seat)
            live.store(live.snapshot(seats=True) if live.seating.holders else Removal(live.id))
        case _:
            assert_never(request)
    live.show_lobby()
    return leaver


async def start(live: LiveMatch, deal: Deal) -> None:
    """The caller has set `live.dealing`, so the seats and the terms stand still."""
    terms = live.seating.terms
    try:
        material = (
            await deal(terms.source) if isinstance(terms.source, m.NewCase) else live.material
        )
        assert material
        material, table = await asyncio.to_thread(_laid, material, terms, live.seating.players())
    except Exception as error:
        live.dealing = False
        live.failure = error.problem if isinstance(error, Refused) else "server_fault"
        live.seating.change(terms)
        live.show_lobby()
        if isinstance(error, Refused):
            return
        raise
    async with live.turn:
        await live.tick()
        said = live.seating.remarks()  # Their ids must be below those of any to come.
        chat = tuple(replace(each, id=n) for n, each in enumerate(said, -len(said)))
        live.material, live.table, live.dealing = material, replace(table, chat=chat), False
        live.seating.chat.clear()
        live.store(live.snapshot(setup=True))
        await mark_absent(live)
        for holder in live.present:
            live.show_whole(holder)


async def mark_absent(live: LiveMatch) -> None:
    for holder in list(live.seating.holders):
        table = live.table
        if table and not (
            table.over or holder.peer or table.players[holder.seat].presence != "here"
        ):
            await live.take(TableTurn(move=Connected(holder.seat, False)))


async def forget(live: LiveMatch, seats: list[str]) -> None:
    """Their accounts are deleted. A snapshot takes the place of the turns that hold their chat."""
    if not seats:
        return
    for seat in seats:
        if live.table:
            await live.take(TableTurn(move=Forget(seat)))
        elif holder := live.seating.at(seat):
            live.seating.holders.remove(holder)
            live.dismiss(holder, "removed")
    live.store(live.snapshot(seats=True) if live.seating.holders else Removal(live.id))
    for seat in seats:
        live.store(Forgotten(live.id, seat))
    if not live.table:
        live.show_lobby()


def _laid(material: Material, terms: m.Terms, players: dict[str, Player]) -> tuple[Material, Table]:
    """The table's id goes into each player's archive, so it is not the match's secret ID."""
    secret = secrets.token_bytes(32)
    material = disguised(material, secret) if isinstance(material, Case) else material
    read_ahead(material)
    table_id = secrets.token_hex(8)
    table = play.new_table(material, table_id, terms.way, players, secret, timed=terms.timed)
    return material, play.at_briefing(table) if isinstance(material, Case) else table
