"""What the suspects said of their whereabouts, held against where they were."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.model import claims as c
from game.model.case import Dossier
from game.model.inquiry import Confronting
from game.rules.reconstruction.whereabouts import Whereabouts


@dataclass(frozen=True)
class Account:
    """A suspect says that they were in a room, perhaps with a `companion`, or `denies` it.

    A `revised` one was given when they were caught out. It is a lie if it has `false` minutes.
    """

    person: str
    room: str
    start: int
    end: int
    false: tuple[int, ...]
    denies: bool = False
    revised: bool = False
    companion: str | None = None


def claims_of(dossier: Dossier) -> list[c.Claim]:
    cards = dossier.cards.values()
    return [*dossier.plot.claims, *(claim for card in cards for claim in card.claims)]


def accounts(where: Whereabouts) -> Iterator[Account]:
    case = where.case
    claims, suspects = claims_of(case), [suspect.id for suspect in case.suspects]
    for file in case.files:
        if not (person := file.author) or person not in suspects:
            continue
        for claim in file.claims:
            if not (isinstance(claim, c.At | c.NotAt) and isinstance(claim.who, c.Named)):
                continue
            denies, other = isinstance(claim, c.NotAt), claim.who.person
            span = _true_span(claim.when, claims)
            if not span or claim.room not in case.plan.rooms or (denies and other != person):
                continue
            rooms = ((minute, where.room_of(person, minute)) for minute in range(*span))
            yield Account(
                person,
                claim.room,
                *span,
                false=tuple(at for at, room in rooms if room and (room == claim.room) == denies),
                denies=denies,
                revised=isinstance(file.found, Confronting),
                companion=other if other != person and other in where.people else None,
            )


def _true_span(when: c.When, claims: list[c.Claim]) -> tuple[int, int] | None:
    match when:
        case c.Span(start, end):
            return start, end
        case c.During(event):
            timed = (each for each in claims if isinstance(each, c.Happened))
            return next(((each.start, each.end) for each in timed if each.event == event), None)
        case c.ByClock(clock, start, end):
            checked = (each for each in claims if isinstance(each, c.ClockRuns))
            fast = next((each.fast for each in checked if each.clock == clock), 0)
            return start - fast, end - fast
