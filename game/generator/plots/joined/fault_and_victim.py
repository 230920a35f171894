"""The two acts that really did the harm were never in the victim's own way, but in another's.

They show whose place the victim had taken. Either doer may have known of the other, so it is a
crime only for one who also hated the person whom they expected.
"""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Annotated, NamedTuple

from msgspec import Meta

from game.generator.evidence.deal import Deal, Reference
from game.generator.evidence.phrases import joined, say
from game.generator.evidence.turn import Turn
from game.generator.facts.people import Suspect
from game.generator.lines import Line
from game.generator.plots.nobodys_fault import Act, Acts, MishapScenario, Pair, act_id
from game.generator.plots.plot import Plot
from game.generator.plots.wrong_victim import (
    VICTIM,
    Attendance,
    Bystander,
    Change,
    Gatherings,
    Grudges,
    ThreeGatherings,
    target_id,
)
from game.generator.themes.parts import Form, Phrase
from game.generator.themes.scenario import Exhibit
from game.model import claims as c


class Customs(Form, frozen=True, kw_only=True):
    """Everyone knew that the first three acts touch the first bystander's place, the last three
    the second's, and the first and fourth the victim's own. No doer could see who would suffer.
    """

    text: Annotated[str, Line(90)]


class Traces(Exhibit, frozen=True, kw_only=True):
    """The `opening` says that two things did the harm, and no more."""

    opening: Annotated[str, Line(26)]


class Notice(Exhibit, frozen=True, kw_only=True):
    """At {gathering} alone it was given out whose place the victim would take. It is not said."""

    text: Annotated[str, Line(48, "gathering")]


class JoinedScenario(MishapScenario, frozen=True, kw_only=True):
    place: Phrase
    change: Change
    gatherings: ThreeGatherings
    customs: Customs
    acts: Annotated[tuple[Act, ...], Meta(min_length=6, max_length=6)]
    bystanders: Annotated[tuple[Bystander, ...], Meta(min_length=2, max_length=2)]
    traces: Traces
    notice: Notice


class Outcome(NamedTuple):
    culprit: Suspect | None
    pair: Pair
    owner: int
    gathering: int


class FaultAndVictim(Plot[JoinedScenario]):
    id = "fault_and_victim"
    schema = JoinedScenario
    joins = ("nobodys_fault", "wrong_victim")
    suspects = {"hard": (6,)}  # noqa: RUF012
    accidents = 1 / 7  # As likely as any suspect.

    def __init__(self, deal: Deal, scenario: JoinedScenario) -> None:
        super().__init__(deal, scenario)
        doers = deal.shuffled(deal.suspects)
        self.sides = doers[:3], doers[3:]
        seeming = doers[0], doers[3]
        self.knowers = self._deal_knowers(seeming)
        acts = dict(zip(doers, scenario.acts, strict=True))
        self.acts = Acts(deal, scenario, acts, self._as_seen(seeming), seeming)
        self._write_customs(seeming)
        # One on each side hates the victim. Of the two who seem to have done it, only one does.
        near, far = deal.shuffled(self.sides)
        self.first_suspect = near[0]
        hated: dict[Suspect, int | None] = {s: n for n in (0, 1) for s in self.sides[n]}
        hated |= dict.fromkeys((near[0], deal.rng.choice(far[1:])))
        self.grudges = Grudges(deal, scenario.bystanders, hated)
        self.gatherings = Gatherings(deal, scenario.gatherings, self._anyone_might)
        self.traces = deal.exhibit(scenario.traces, joint="\n")
        self.notice = deal.exhibit(scenario.notice)

    def _deal_knowers(self, seeming: Pair) -> dict[Suspect, list[Suspect]]:
        """Two of its own side knew of each act, except that the seeming two knew of each other."""
        knowers = {
            doer: self.deal.shuffled([each for each in side if each is not doer])
            for side in self.sides
            for doer in side
        }
        for one, other in (seeming, seeming[::-1]):
            knowers[one][self.deal.rng.randrange(2)] = other
        return knowers

    def _as_seen(self, seeming: Pair) -> dict[Suspect, list[Reference]]:
        """In two of the notes, the second knower is a stranger to the writer."""
        deal = self.deal
        vague = deal.rng.sample([each for each in self.knowers if each not in seeming], 2)
        return {
            doer: [deal.named(one), (deal.marked if doer in vague else deal.named)(other)]
            for doer, (one, other) in self.knowers.items()
        }

    def _write_customs(self, seeming: Pair) -> None:
        met = {VICTIM: seeming, target_id(0): self.sides[0], target_id(1): self.sides[1]}
        claims = (c.Meets(target, act_id(doer)) for target, doers in met.items() for doer in doers)
        unseen = c.Unseen(self.deal.name("place", self.scenario.place), VICTIM)
        self.deal.paper(self.scenario.customs).add(self.scenario.customs.text, unseen, *claims)

    def _outcomes(self, present: Attendance) -> Iterator[Outcome]:
        """Those with one answer, which the grudges alone do not give."""
        for owner, number in product((0, 1), range(len(present))):
            hostile = self.grudges.hostile(owner, present[number])
            for pair in combinations(self.sides[owner], 2):
                meant = [a for a, b in (pair, pair[::-1]) if a in hostile and a in self.knowers[b]]
                if hostile and len(meant) <= 1:
                    yield Outcome(meant[0] if meant else None, pair, owner, number)

    def _anyone_might(self, present: Attendance) -> bool:
        return {each.culprit for each in self._outcomes(present)} == {*self.deal.suspects, None}

    def turn(self, culprit: Suspect, turn: Turn) -> None:
        self._write_turn(culprit, turn)

    def accident(self, turn: Turn) -> None:
        self._write_turn(None, turn)

    def _write_turn(self, culprit: Suspect | None, turn: Turn) -> None:
        scenario, outcomes = self.scenario, self._outcomes(self.gatherings.present)
        _, pair, whose, number = turn.rng.choice([o for o in outcomes if o.culprit is culprit])
        turn.add(self.traces, scenario.traces.opening)
        self.acts.examine(pair, self.traces, turn)
        self.gatherings.announce(turn, self.notice, scenario.notice.text, number)
        owner = scenario.bystanders[whose]
        self.gatherings.tell_change(turn, scenario.change, owner, number)
        self.acts.tell(pair, culprit, turn)
        if culprit:
            turn.tell(self.gatherings.expectation(culprit, owner, number))
        else:
            turn.tell(joined(say(self.lines()["nobody"]), owner.spared))
