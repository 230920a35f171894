"""Who sits where, and on what terms. It stores nothing and tells nobody."""

import hashlib
from collections import deque
from dataclasses import dataclass

from game.model.table import SEATS, Player, Remark
from game.model.text import folded, one_line
from game.net.messages import LOBBY_REMARKS, LONGEST_PLAYER_NAME, LevelChoice, Sitter, Terms
from game.rules.table.limits import LONGEST_REMARK
from game.rules.table.seen import TableView
from game.server.peer import Peer, Refused
from game.server.store.matches import SeatRow

_SEAT_IDS = ("p1", "p2", "p3", "p4")


@dataclass(eq=False)
class Holder:
    """`view` is the last that was made for their line, and `own_part` as it was then."""

    seat: str
    name: str
    account: str | None
    key_hash: str
    ready: bool = False
    peer: Peer | None = None
    view: TableView | None = None
    own_part: object = None


def hash_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def check_terms(terms: Terms) -> None:
    alone = terms.seats == 1 and terms.way != "race"
    is_level = isinstance(terms.source, LevelChoice)
    if not (alone or terms.seats in SEATS[terms.way]) or is_level != (terms.way == "enactment"):
        raise Refused("bad_terms")


def tidy_name(name: str) -> str:
    name = one_line(name)
    if not (0 < len(name) <= LONGEST_PLAYER_NAME and folded(name)):
        raise Refused("bad_name")
    return name


class Seating:
    """`holders` are in order of arrival, and the first is the host. Methods raise `Refused`."""

    def __init__(self, terms: Terms, holders: list[Holder]) -> None:
        self.terms = terms
        self.holders = holders
        self.chat: deque[tuple[int, Holder, str]] = deque(maxlen=LOBBY_REMARKS)

    @property
    def seats(self) -> tuple[str, ...]:
        return _SEAT_IDS[: self.terms.seats]

    @property
    def all_set(self) -> bool:
        full, alone = len(self.holders) == self.terms.seats, self.terms.seats == 1
        return full and all(each.peer and (each.ready or alone) for each in self.holders)

    def at(self, seat: str) -> Holder | None:
        return next((each for each in self.holders if each.seat == seat), None)

    def holder_of(self, key_hash: str, account: str | None) -> Holder | None:
        by_key = (each for each in self.holders if each.key_hash == key_hash)
        by_account = (each for each in self.holders if account and each.account == account)
        return next(by_key, None) or next(by_account, None)

    def admit(self, name: str, account: str | None, key_hash: str) -> Holder:
        free = [seat for seat in self.seats if not self.at(seat)]
        if not free:
            raise Refused("match_full")
        name = tidy_name(name)
        if any(folded(each.name) == folded(name) for each in self.holders):
            raise Refused("name_taken")
        self.holders.append(Holder(free[0], name, account, key_hash))
        return self.holders[-1]

    def require_host(self, holder: Holder) -> None:
        if holder is not self.holders[0]:
            raise Refused("not_the_host")

    def check_change(self, holder: Holder, terms: Terms) -> None:
        self.require_host(holder)
        check_terms(terms)
        if terms.seats < len(self.holders):
            raise Refused("seat_taken")

    def change(self, terms: Terms) -> None:
        self.terms = terms
        for each in self.holders:
            each.ready = False
            if each.seat not in self.seats:
                each.seat = next(seat for seat in self.seats if not self.at(seat))

    def sit(self, holder: Holder, seat: str) -> None:
        if seat not in self.seats:
            raise Refused("no_seat")
        if (other := self.at(seat)) and other is not holder:
            if other.ready:
                raise Refused("seat_taken")
            other.seat = holder.seat
        holder.seat, holder.ready = seat, False

    def vacate(self, holder: Holder, seat: str) -> Holder:
        if seat != holder.seat:
            self.require_host(holder)
        if not (leaver := self.at(seat)):
            raise Refused("no_seat")
        self.holders.remove(leaver)
        return leaver

    def say(self, holder: Holder, text: str) -> None:
        if not (text := one_line(text)):
            raise Refused("bad_message")
        if len(text) > LONGEST_REMARK:
            raise Refused("too_large")
        self.chat.append((self.chat[-1][0] + 1 if self.chat else 1, holder, text))

    def remarks(self) -> tuple[Remark, ...]:
        """They follow their speaker from seat to seat, and leave with them."""
        return tuple(
            Remark(id=number, seat=holder.seat, team=None, text=text)
            for number, holder, text in self.chat
            if holder in self.holders
        )

    def team_of(self, seat: str) -> int:
        return 0 if self.terms.way == "together" else _SEAT_IDS.index(seat) // 2

    def players(self) -> dict[str, Player]:
        ordered = sorted(self.holders, key=lambda each: each.seat)
        return {each.seat: Player(name=each.name, team=self.team_of(each.seat)) for each in ordered}

    def rows(self) -> tuple[SeatRow, ...]:
        return tuple(SeatRow(h.seat, h.name, h.account, h.key_hash) for h in self.holders)

    def sitters(self) -> tuple[Sitter, ...]:
        return tuple(self._sitter(seat, self.at(seat)) for seat in self.seats)

    def _sitter(self, seat: str, holder: Holder | None) -> Sitter:
        if holder is None:
            return Sitter(seat=seat, team=self.team_of(seat))
        return Sitter(
            seat=seat,
            team=self.team_of(seat),
            name=holder.name,
            ready=holder.ready,
            present=holder.peer is not None,
            host=holder is self.holders[0],
        )
