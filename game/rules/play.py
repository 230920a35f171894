"""The one way in which a match changes."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import assert_never

from msgspec.structs import replace

from game.model.board import Snapshot
from game.model.case import Case
from game.model.match import SOLO, Match, Seat, Submitting
from game.model.text import one_line
from game.rules import clock, limits, moves
from game.rules.board import edits, hands, layout, undo
from game.rules.events import BoardChanged, Discovered, Ended, Event, Notified, Played, SecondPassed
from game.rules.inquiry import actions
from game.rules.judging import accusation, hints, unproven_links
from game.rules.judging.review import review
from game.rules.moves import Move, Refusal, Turn

_ALLOWED_WHILE_STOPPED = (moves.Pause, moves.SeeNotices, moves.HearRumours)


def new_match(
    case: Case,
    match_id: str,
    *,
    seats: Sequence[str] = (SOLO,),
    timed: bool = True,
    replay: bool = False,
    origin: str = "",
    dealt: Mapping[str, tuple[str, ...]] | None = None,
) -> Match:
    """`dealt` gives each seat its files, in place of dealing them in turn."""
    dealt = dealt or hands.deal(case, seats)
    board = layout.opening_board(case, {file for hand in dealt.values() for file in hand})
    return Match(
        id=match_id,
        length=case.minutes * 60.0,
        timed=timed,
        replay=replay,
        origin=origin,
        board=unproven_links.with_exhibits(case, board),
        seats={seat: Seat(hand=hand) for seat, hand in dealt.items()},
    )


def next_turn(match: Match, seat: str, move: Move) -> Turn:
    """A move under the next free id, as that seat's or, if it is a `Tick`, as the clock's."""
    actor = None if isinstance(move, moves.Tick) else seat
    return Turn(_last_turn(match, actor) + 1, actor, move)


def apply(case: Case, match: Match, turn: Turn) -> tuple[Match, tuple[Event, ...]]:
    """The next match and what it has to announce. Raises `Refusal`."""
    seat, move = turn.seat, turn.move
    if seat not in ((None,) if isinstance(move, moves.Tick) else match.seats):
        raise Refusal("not_your_move")
    if turn.id <= _last_turn(match, seat):
        return match, ()
    _require_running(match, move)
    if isinstance(move, moves.Tick):
        after = clock.advance(case, match, max(0.0, move.seconds))
    else:
        assert seat is not None, "only the clock has no seat"
        after = _apply_move(case, match, seat, move).with_seat(seat, last_turn=turn.id)
    events = (Played(seat, move), *_events(case, match, after))
    return replace(after, version=match.version + 1), events


def _last_turn(match: Match, seat: str | None) -> int:
    return match.version if seat is None else match.seats[seat].last_turn


def _require_running(match: Match, move: Move) -> None:
    if match.outcome:
        raise Refusal("match_over")
    if isinstance(move, _ALLOWED_WHILE_STOPPED):
        return
    if isinstance(match.submission, Submitting):
        if not isinstance(move, moves.HearVerdict):
            raise Refusal("awaiting_verdict")
    elif match.paused and not isinstance(move, moves.GiveUp):
        raise Refusal("paused")


def _events(case: Case, before: Match, after: Match) -> Iterator[Event]:
    pinned: Collection[str] = ()
    if after.board is not before.board:
        yield BoardChanged(change := undo.change_between(before.board, after.board))
        pinned = change.after.pins.keys() - change.before.pins.keys() - change.after.notes.keys()
    for seat, now in after.seats.items():
        was = before.seats[seat]
        if pinned or now.hand != was.hand:
            fresh = after.cards_of(seat) - before.cards_of(seat)
            yield from (Discovered(seat, file.id) for file in case.files if file.id in fresh)
        for notice in now.notices[len(was.notices) :]:
            yield Notified(seat, notice)
    if (left := math.ceil(after.remaining)) != math.ceil(before.remaining):
        yield SecondPassed(left)
    if after.outcome:
        yield Ended(after.outcome)


def _apply_move(case: Case, match: Match, seat: str, move: moves.SeatMove) -> Match:
    if isinstance(move, moves.BoardMove):
        edited = edits.edited(case, match, seat, move)
        if edits.overfills(case, match.board, edited.board):
            raise Refusal("board_full")
        return undo.record(match, seat, edited)
    own = match.seats[seat]
    match move:
        case moves.Undo():
            return undo.undo(case, match, seat)
        case moves.Redo():
            return undo.redo(case, match, seat)
        case moves.TakeSnapshot(name):
            return _take_snapshot(match, name)
        case moves.DropSnapshot(name):
            dropped = edits.snapshot_named(match, name)
            return replace(match, snapshots=tuple(s for s in match.snapshots if s is not dropped))
        case moves.Open(cards):
            return _open(match, seat, cards)
        case moves.MarkRead(card):
            return _open(match, seat, (card,)).with_seat(seat, open_cards=own.open_cards)
        case moves.PinFile(file):
            return hands.pin_file(case, match, seat, file)
        case moves.SeeNotices():
            return match.with_seat(seat, notices=tuple(replace(n, seen=True) for n in own.notices))
        case moves.AskHint():
            _require_room_for_notice(match, seat)
            topic, hint = hints.hint(case, match, own)
            hinted = (*own.hinted, topic) if topic else own.hinted
            return match.with_seat(seat, hinted=hinted).with_notice(seat, hint)
        case moves.Review():
            _require_room_for_notice(match, seat)
            reviewed = replace(match, reviews=match.reviews + 1)
            return reviewed.with_notice_for_all(review(case, match))
        case moves.Search(spot):
            return actions.search(case, match, seat, spot)
        case moves.Ask():
            return actions.ask(case, match, seat, move)
        case moves.Confront():
            return actions.confront(case, match, seat, move)
        case moves.Confide(person):
            return actions.confide(case, match, seat, person)
        case moves.Pause(paused):
            return replace(match, paused=paused)
        case moves.HearRumours(wanted):
            return match.with_seat(seat, rumours=wanted)
        case moves.CallItANight():
            return clock.call_it_a_night(case, match, seat)
        case moves.Accuse(character):
            return accusation.accuse(case, match, character)
        case moves.HearVerdict():
            return accusation.hear_verdict(case, match)
        case moves.GiveUp():
            return replace(match, outcome="gave_up")
        case _:
            assert_never(move)


def _take_snapshot(match: Match, name: str) -> Match:
    name = edits.required_text(one_line(name), limits.LONGEST_NAME)
    if any(kept.name == name for kept in match.snapshots):
        raise Refusal("name_taken")
    snapshot = Snapshot(name=name, elapsed=match.elapsed, board=match.board)
    kept = (*match.snapshots, snapshot)
    if len(kept) > limits.MOST_SNAPSHOTS or limits.saved_size(kept) > limits.SNAPSHOT_BYTES:
        raise Refusal("too_many_snapshots")
    return replace(match, snapshots=kept)


def _require_room_for_notice(match: Match, seat: str) -> None:
    if limits.saved_size(match.seats[seat].notices) * len(match.seats) > limits.NOTICE_BYTES:
        raise Refusal("too_many_notices")


def _open(match: Match, seat: str, cards: tuple[str, ...]) -> Match:
    if not match.cards_of(seat).issuperset(cards):
        raise Refusal("no_such_card")
    shown = tuple(dict.fromkeys(cards))[-limits.OPEN_CARDS :]
    of_case = tuple(card for card in shown if card not in match.board.notes)
    read = tuple(dict.fromkeys(match.seats[seat].read + of_case))
    return match.with_seat(seat, open_cards=shown, read=read)
