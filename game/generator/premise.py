"""The people, the crime, and the story that each suspect will tell.

All of this is drawn before the culprit is, so that nothing a suspect says can give them away.
"""

from dataclasses import dataclass, replace
from random import Random

from game.generator.casting import Person, Suspect, cast
from game.generator.themes.pack import Crime, MovedBody, Occasion, Outpost, Place, Theme
from game.model.case import Difficulty


@dataclass(frozen=True)
class Odds:
    """How often each feature is drawn. `moves` is how many suspects may claim two rooms."""

    owning: float
    by_event: float
    moves: tuple[int, ...] = (0,)
    pair: float = 0.0
    need: float = 0.0
    outpost: float = 0.0
    slips: float = 0.0
    accomplice: float = 0.0


_ODDS: dict[Difficulty, Odds] = {
    "easy": Odds(owning=0.4, by_event=0.1),
    "medium": Odds(0.5, 0.35, (0, 0, 1, 1), pair=0.3, need=0.37, outpost=0.22, slips=0.22),
    "hard": Odds(0.5, 0.4, (1, 1, 2), pair=0.4, need=0.4, outpost=0.3, slips=0.4, accomplice=0.7),
}


@dataclass(frozen=True, eq=False)
class Event:
    occasion: Occasion
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Leg:
    """A stretch of a suspect's story. They may time it by an `event`, and claim a `companion`."""

    suspect: Suspect
    place: Place | Outpost
    start: int
    end: int
    event: Event | None = None
    companion: Suspect | None = None


@dataclass(frozen=True)
class Premise:
    """The crime was done from `opens` on and before `closes`. `slips` know a withheld detail."""

    theme: Theme
    difficulty: Difficulty
    venue: str
    crime: Crime
    victim: Person
    suspects: list[Suspect]
    opens: int
    closes: int
    events: list[Event]
    legs: list[Leg]
    has_need: bool
    slips: list[Suspect]
    may_have_accomplice: bool

    @property
    def middle(self) -> int:
        return (self.opens + self.closes) // 2

    def legs_of(self, suspect: Suspect) -> list[Leg]:
        return [leg for leg in self.legs if leg.suspect is suspect]


def draw_premise(
    theme: Theme, difficulty: Difficulty, rng: Random, crime: Crime, size: int
) -> Premise:
    odds = _ODDS[difficulty]
    victim, suspects = cast(theme, rng, size, odds.owning)
    opens = rng.randrange(theme.theme.opens[0] * 60, theme.theme.opens[1] * 60 + 1, 5)
    closes = opens + rng.choice((30, 30, 40))
    may_have_accomplice = not crime.twist and rng.random() < odds.accomplice
    slipping = not may_have_accomplice and rng.random() < odds.slips
    premise = Premise(
        theme=theme,
        difficulty=difficulty,
        venue=rng.choice(theme.theme.venues),
        crime=crime,
        victim=victim,
        suspects=suspects,
        opens=opens,
        closes=closes,
        events=_events(theme, rng, opens, closes),
        legs=[],
        has_need=rng.random() < odds.need,
        slips=rng.sample(suspects, 3 if size > 4 else 2) if slipping else [],
        may_have_accomplice=may_have_accomplice,
    )
    return replace(premise, legs=_Storyteller(premise, odds, rng).legs())


def _events(theme: Theme, rng: Random, opens: int, closes: int) -> list[Event]:
    """One through each half of the time that matters, and then two through all of it."""
    middle = (opens + closes) // 2
    margins = rng.sample([(before, after) for before in (0, 5, 10) for after in (0, 5, 10)], 2)
    spans = [
        (opens - rng.choice((5, 10)), middle),
        (middle, closes + rng.choice((5, 10))),
        *((opens - before, closes + after) for before, after in margins),
    ]
    occasions = rng.sample(theme.papers.events, len(spans))
    return [Event(occasion, *span) for occasion, span in zip(occasions, spans, strict=True)]


class _Storyteller:
    def __init__(self, premise: Premise, odds: Odds, rng: Random) -> None:
        self.premise, self.odds, self.rng = premise, odds, rng
        self.early, self.late, *self.whole = premise.events
        places = premise.theme.places.places
        self.places = [p for p in rng.sample(places, len(places)) if p.room != premise.crime.scene]
        self.waiting = rng.sample(premise.suspects, len(premise.suspects))

    def legs(self) -> list[Leg]:
        premise, odds, rng = self.premise, self.odds, self.rng
        legs: list[Leg] = []
        moves = rng.choice(odds.moves)
        if isinstance(premise.crime.twist, MovedBody):
            legs += self._by_the_true_scene()
            moves -= 1
        elif premise.may_have_accomplice:
            legs += self._together(self._leg(self.waiting.pop(), rng.choice(self.whole)))
        elif not premise.crime.twist and rng.random() < odds.pair:
            pair = self._together(self._leg(self.waiting.pop(), self.early))
            legs += pair + [self._leg(leg.suspect, self.late) for leg in pair]
            moves -= 2
        if rng.random() < odds.outpost:
            outpost = rng.choice(premise.theme.places.outposts)
            start, end = premise.opens - rng.choice((5, 10)), premise.closes + rng.choice((5, 10))
            legs.append(Leg(self.waiting.pop(), outpost, start, end))
        for count, suspect in enumerate(self.waiting):
            stretches = (self.early, self.late) if count < moves else (rng.choice(self.whole),)
            legs += [self._leg(suspect, event) for event in stretches]
        return legs

    def _leg(self, suspect: Suspect, event: Event) -> Leg:
        """A leg takes in an event, so that either its teller or a witness may go by that."""
        rng = self.rng
        gated = [p for p in self.places if p.gate] if suspect.pass_name else []
        place = (gated or self.places)[-1]
        self.places.remove(place)
        if rng.random() < self.odds.by_event:
            return Leg(suspect, place, event.start, event.end, event)
        before = 0 if event is self.late else rng.choice((0, 5, 5, 10))
        after = 0 if event is self.early else rng.choice((0, 5, 5, 10))
        return Leg(suspect, place, event.start - before, event.end + after)

    def _together(self, leg: Leg) -> list[Leg]:
        other = self.waiting.pop()
        return [replace(leg, companion=other), replace(leg, suspect=other, companion=leg.suspect)]

    def _by_the_true_scene(self) -> list[Leg]:
        suspect, scene = self.waiting.pop(), self.premise.crime.scene
        place = next(place for place in self.premise.theme.places.places if place.room == scene)
        # The first half, as an innocent who came afterwards would have seen what had been done.
        first, second = (self._leg(suspect, event) for event in (self.early, self.late))
        return [replace(first, place=place), second]
