"""Answering one connection's requests, and knowing which seat it holds."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from msgspec import msgpack
from msgspec.structs import replace

from game.generator.themes import themes
from game.net import messages as m
from game.net.account_messages import AccountRequest, DailyCase
from game.net.address import match_id_in, new_match_id
from game.server.accounts.declining import Decline
from game.server.peer import Peer, Refused
from game.server.service import Service, moved_to
from game.server.store.matches import OwnedElsewhere
from game.server.tables import lobby
from game.server.tables.live_match import LiveMatch
from game.server.tables.records import Heading, Material
from game.server.tables.seating import Holder, Seating, check_terms, hash_of, tidy_name


class Requests:
    """A `guest` of a host may join a match, but neither open one nor have an account."""

    def __init__(self, service: Service, peer: Peer, ip: str, origin: str, guest: bool) -> None:
        self._service = service
        self._matches = service.matches
        self._peer = peer
        self._origin = origin
        self._guest = guest
        self._caller = service.accounts.caller(ip, self._unseat)
        self._place: tuple[LiveMatch, Holder] | None = None

    @property
    def place(self) -> tuple[LiveMatch, Holder] | None:
        """None too once the seat has gone to another line."""
        place = self._place
        return place if place and place[1].peer is self._peer and not place[0].closed else None

    @property
    def _account(self) -> str | None:
        return self._caller.account.id if self._caller.account else None

    @asynccontextmanager
    async def seat(self) -> AsyncIterator[tuple[LiveMatch, Holder]]:
        """With the match's turn. Raises `Refused`."""
        if not (place := self.place):
            raise Refused("no_seat")
        async with place[0].turn:
            if not self.place:
                raise Refused("no_seat")
            yield place

    async def answer(self, request: m.Request) -> None:
        try:
            reply = await self._answer(request.id, request.body)
        except Refused as refused:
            reply = m.Failed(refused.problem)
        except Decline as decline:
            reply = decline.reply
        except OwnedElsewhere as elsewhere:
            reply = moved_to(elsewhere.place)
            self._peer.send(m.Reply(request.id, reply))
            self._peer.close("connection_lost")  # Whatever was asked next is asked again there.
        if reply is not None:
            self._peer.send(m.Reply(request.id, reply))

    async def leave(self) -> None:
        self._service.accounts.leave(self._caller)
        with suppress(Refused):
            async with self.seat() as (live, holder):
                holder.view = None
                await live.seat(holder, None)

    def _unseat(self) -> None:
        """A revoked token gives up its account's seat."""
        if (place := self.place) and place[1].account:
            self._peer.close("no_seat")

    async def _answer(self, number: int, body: m.RequestBody) -> m.ReplyBody | None:
        """None if the match will send the reply, in its turn."""
        if self._guest and isinstance(body, m.Create | AccountRequest):
            raise Refused("not_allowed")
        match body:
            case m.Create() | m.Join() if self.place:
                raise Refused("already_seated")
            case m.Create():
                await self._create(number, body)
            case m.Join():
                await self._join(number, body)
            case m.SetTerms(terms):
                await self._set_terms(number, terms)
            case m.Sit() | m.Ready() | m.Vacate():
                await self._rearrange(number, body)
            case m.Chat(text):
                await self._chat(number, text)
            case m.ListMatches(keys):
                return await asyncio.to_thread(self._unfinished, keys, self._account)
            case _:
                return await self._service.accounts.answer(self._caller, body)
        return None

    async def _create(self, number: int, request: m.Create) -> None:
        terms, match = request.terms, new_match_id()
        if isinstance(terms.source, DailyCase):
            terms = replace(terms, timed=True)
        check_terms(terms)
        seating = Seating(terms, [])
        holder = await self._admit(seating, request.name, hash_of(request.key))
        await self._matches.check_space(self._account)
        if not self._service.may_open(self._origin):
            raise Refused("too_many_matches")
        live = await self._matches.create(match, seating, await self._material(terms, match))
        async with live.turn:
            await self._sit(number, live, holder)

    async def _join(self, number: int, request: m.Join) -> None:
        """One who has guessed too often learns nothing of any ID, but may still take their seat."""
        key, match = hash_of(request.key), match_id_in(request.match)
        if not self._service.may_guess(self._origin):
            sits = await asyncio.to_thread(
                self._matches.store.has_seat, match or "", key, self._account
            )
            if not sits:
                raise Refused("too_fast")
        live = await self._matches.find(match) if match else None
        if not (live and live.seating.holders):
            self._service.guessed_wrong(self._origin)
            raise Refused("no_such_match")
        async with live.turn:
            if live.closed:
                raise Refused("server_fault")
            holder = live.seating.holder_of(key, self._account)
            if holder and holder.account not in (None, self._account):
                raise Refused("no_seat")  # A key must not outlast the log-in that it came with.
            if holder is None:
                if not request.name:
                    raise Refused("no_seat")
                if live.table or live.dealing:
                    raise Refused("match_full")
                holder = await self._admit(live.seating, request.name, key)
                live.store(live.snapshot(seats=True))
            elif holder.key_hash != key:
                holder.key_hash = key
                live.store(live.snapshot(seats=True))
            await self._sit(number, live, holder)

    async def _sit(self, number: int, live: LiveMatch, holder: Holder) -> None:
        if live.closed:
            raise Refused("server_fault")
        self._place = live, holder
        live.tell(self._peer, m.Reply(number, m.Seated(live.id)))
        await live.seat(holder, self._peer)
        self._matches.start_if_set(live)

    async def _set_terms(self, number: int, terms: m.Terms) -> None:
        async with self.seat() as (live, holder):
            lobby.require_open(live)
            live.seating.check_change(holder, terms)
            was = live.seating.terms.source
            if isinstance(was, DailyCase) or isinstance(terms.source, DailyCase):
                raise Refused("bad_terms")
            material = (
                live.material if terms.source == was else await self._material(terms, live.id)
            )
            lobby.change_terms(live, terms, material)
            live.tell(self._peer, m.Reply(number, m.Done()))
            self._matches.start_if_set(live)

    async def _rearrange(self, number: int, request: m.Sit | m.Ready | m.Vacate) -> None:
        async with self.seat() as (live, holder):
            lobby.require_open(live)
            leaver = lobby.rearrange(live, holder, request)
            live.tell(self._peer, m.Reply(number, m.Done()))
            if leaver:
                live.dismiss(leaver, "removed")
            self._matches.start_if_set(live)

    async def _chat(self, number: int, text: str) -> None:
        """It goes on while the case is dealt."""
        async with self.seat() as (live, holder):
            if live.table:
                raise Refused("already_started")
            live.seating.say(holder, text)
            live.show_lobby()
            live.tell(self._peer, m.Reply(number, m.Done()))

    async def _material(self, terms: m.Terms, match: str) -> Material | None:
        """A new case is not dealt until everyone is ready."""
        match terms.source:
            case m.NewCase(theme):
                if theme is not None and theme not in themes(None):
                    raise Refused("no_such_case")
                return None
            case m.LevelChoice(name):
                if level := await asyncio.to_thread(lambda: self._service.levels.get(name)):
                    return level
                raise Refused("no_such_case")
            case source:
                return await self._service.accounts.case_for(
                    self._caller, source, match, terms.seats
                )

    async def _admit(self, seating: Seating, typed: str, key: str) -> Holder:
        """Nobody passes for an account that they have not logged in to."""
        if not self._caller.account and await self._service.accounts.is_registered(
            tidy_name(typed)
        ):
            raise Refused("name_registered")
        account = self._caller.account
        return seating.admit(account.name if account else typed, self._account, key)

    def _unfinished(self, keys: tuple[str, ...], account: str | None) -> m.Matches:
        found = []
        for row in self._matches.store.unfinished([hash_of(key) for key in keys], account):
            heading = msgpack.decode(row.snapshot, type=Heading)
            found.append(
                m.Unfinished(
                    match=row.match,
                    way=heading.terms.way,
                    title=heading.title,
                    names=row.names,
                    started=heading.started,
                    updated_at=row.updated_at,
                )
            )
        return m.Matches(tuple(found))
