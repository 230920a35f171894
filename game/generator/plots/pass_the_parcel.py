"""Everyone has one of a set of twins. One was marked at the crime, and has changed hands since."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise
from random import Random
from typing import Annotated

from msgspec import Meta

from game.generator.evidence.deal import Deal
from game.generator.evidence.papers import Paper
from game.generator.evidence.phrases import Clock, Slot, joined, listed, say
from game.generator.evidence.turn import Turn
from game.generator.facts.people import Suspect
from game.generator.lines import Line
from game.generator.plots.fair_chains import LENGTH, fair_chain, origin
from game.generator.plots.plot import Plot
from game.generator.themes.pack import Report
from game.generator.themes.parts import Form, Part, Phrase, Several
from game.generator.themes.scenario import Exhibit, Scenario
from game.model import claims as c

Chain = Sequence[tuple[Suspect, Suspect]]  # Whose places each mix-up confused, in order.
_APART, _LASTING = 20, 15  # Minutes, of the occasions on which they happen.


class MixUp(Part, frozen=True, kw_only=True):
    """Its `name` follows "thanks to", and the `occasion` follows "during".

    The `text` says plainly that the twins at the places {one} and {other} were exchanged, {when}.
    It may follow from the last, but must make sense for any two places, before the crime or after.
    """

    name: Phrase
    occasion: Phrase
    text: Annotated[str, Line(42, "when one other")]


class Attendant(Exhibit, frozen=True, kw_only=True):
    """The `closing` says that there were no other mix-ups. Nothing says who took what."""

    opening: Annotated[str, Line(30)]
    closing: Annotated[str, Line(24)]


class Roster(Form, frozen=True, kw_only=True):
    """The `opening` says that each could use only what was at their own place. `seen` says that
    {names}, among others perhaps, had one that day, and not when.
    """

    opening: Annotated[str, Line(42)]
    seen: Annotated[str, Line(24, "names")]


class Programme(Form, frozen=True, kw_only=True):
    """{times} is like "The conjuror, 9.10 to 9.25. Supper, 9.30 to 9.45."."""

    text: Annotated[str, Line(28, "times")]


class Twins(Part, frozen=True, kw_only=True):
    """A set of things that nobody can tell apart, kept in `room`, each at one of the `places`.

    Those are short labels, as "Otter", and `place` gives one in full: "the {label} locker".
    A suspect either `uses` theirs that day, or `denies` it and later `owns_up`. None says when.
    """

    name: Phrase
    room: str
    place: Annotated[str, Line(5, "label")]
    places: Annotated[tuple[Phrase, ...], Meta(min_length=5)]
    roster: Roster
    programme: Programme
    attendant: Attendant
    mix_ups: Annotated[tuple[MixUp, ...], Meta(min_length=LENGTH, max_length=LENGTH)]
    uses: Several[Annotated[str, Line(28)]]
    denies: Several[Annotated[str, Line(24)]]
    owns_up: Several[Annotated[str, Line(28)]]


class Discovery(Form, frozen=True, kw_only=True):
    """The twin that the culprit had, and no other, is marked. It has been found at {place}."""

    text: Annotated[str, Line(55, "place")]


class ParcelScenario(Scenario, frozen=True, kw_only=True):
    """`marked` is the name of the twin that was at the crime."""

    report: Report
    marked: Phrase
    discovery: Discovery
    twins: Twins


class MixUps:
    """Whose place is which, and when each mix-up came. The first `early` are before the crime."""

    def __init__(self, deal: Deal, report: Report, twins: Twins, early: int) -> None:
        self._deal, self._twins, self._lines = deal, twins, PassTheParcel.lines_in(deal.language)
        self.early, opens, closes = early, deal.moment - 10, deal.moment + 15
        times = {"from": Clock(opens), "to": Clock(closes)}
        deal.paper(report).add(say(report.text, **times), c.After(opens), c.Before(closes))
        self._starts = [
            (opens if n < early else closes + 5) + (n - early) * _APART for n in range(LENGTH)
        ]
        self.places = dict(zip(deal.shuffled(deal.suspects), twins.places, strict=False))
        self._write_roster()
        if deal.sideways:
            self._write_programme()
        self.account = deal.exhibit(twins.attendant, twins.room, joint="\n")
        for number, mix_up in enumerate(twins.mix_ups):
            deal.word(f"mix-up-{number}", mix_up.name, "manner", self.account)

    def place_of(self, suspect: Suspect) -> str:
        return self._deal.name(f"place-{[*self.places].index(suspect)}", self.in_full(suspect))

    def in_full(self, suspect: Suspect) -> Slot:
        return say(self._twins.place, label=self.places[suspect])

    def _write_roster(self) -> None:
        """Above easy, whoever made it could not put a name to two of them."""
        deal, twins, form = self._deal, self._twins, self._twins.roster
        strangers = deal.rng.sample(deal.suspects, 2 if deal.sideways else 0)
        who = {s: deal.marked(s) if s in strangers else deal.named(s) for s in self.places}
        paper, things = deal.paper(form, joint="\n"), deal.name("twins", twins.name)
        paper.add(form.opening)
        for suspect, place in self.places.items():
            words = say(self._lines["place"], place=place, who=who[suspect].words)
            paper.add(words, c.Keeps(who[suspect].who, self.place_of(suspect)))
        order, lies = deal.shuffled(deal.suspects), (len(who) + deal.rng.randint(0, 1)) // 2
        seen = [who[each] for each in self.places if each in order[: lies + 1]]
        words = say(form.seen, names=listed(each.words for each in seen))
        paper.add(words, *(c.TookOut(each.who, things) for each in seen))
        for liar in order[:lies]:
            deal.says(liar, say(twins.denies), c.LeftAlone(things))
            deal.admits(liar, paper, say(twins.owns_up))
        for suspect in order[lies:]:
            deal.says(suspect, say(twins.uses))

    def _write_programme(self) -> None:
        lines, claims = [], []
        for number, start in enumerate(self._starts):
            occasion, end = self._twins.mix_ups[number].occasion, start + _LASTING
            lines.append(
                say(self._lines["item"], item=occasion, start=Clock(start), end=Clock(end))
            )
            claims.append(c.Happened(self._deal.name(f"occasion-{number}", occasion), start, end))
        form = self._twins.programme
        self._deal.paper(form).add(say(form.text, times=joined(*lines)), *claims)

    def chain(self, rng: Random, wanted: Callable[[Chain], bool]) -> Chain:
        """Any that is wanted, with equal chances. Every place comes into it, and no pair twice."""
        pairs = [*combinations(self.places, 2)]
        while True:
            chain = rng.sample(pairs, LENGTH)
            if len({*sum(chain, ())}) == len(self.places) and wanted(chain):
                return _either_way(chain, rng)

    def route(self, chain: Chain, suspect: Suspect) -> list[Suspect]:
        """Who has the twin that this suspect had: at the crime, and after each later mix-up."""
        holders = [suspect]
        for one, other in chain[self.early :]:
            holders.append({one: other, other: one}.get(holders[-1], holders[-1]))
        return holders

    def confess(self, chain: Chain, turn: Turn) -> None:
        """The attendant's account."""
        turn.add(self.account, self._twins.attendant.opening)
        for number, (one, other) in enumerate(chain):
            mix_up, start = self._twins.mix_ups[number], self._starts[number]
            when: c.When = c.Span(start, start + 5)
            said = say(self._lines["at"], time=Clock(start))
            if self._deal.sideways:
                when = c.During(f"occasion-{number}")
                said = say(self._lines["during"], occasion=mix_up.occasion)
            words = say(mix_up.text, when=said, one=self.places[one], other=self.places[other])
            swap = c.Swapped(f"mix-up-{number}", self.place_of(one), self.place_of(other), when)
            turn.add(self.account, words, swap)
        turn.add(self.account, self._twins.attendant.closing)

    def tell(self, chain: Chain, culprit: Suspect, turn: Turn, twin: Slot) -> None:
        """The deed, and how the culprit's twin went from hand to hand."""
        deal, lines = self._deal, self._lines
        deed = say(deal.scenario.story, culprit, time=Clock(deal.moment))
        minutes = deal.moment, deal.moment + 5
        turn.show(deed, culprit, room=deal.scene, kind="deed", minutes=minutes)
        turn.tell(say(lines["put_back"], culprit, twin=twin))
        holders = [culprit] * self.early + self.route(chain, culprit)
        for number, (giver, taker) in enumerate(pairwise(holders)):
            name, start = self._twins.mix_ups[number].name, self._starts[number]
            one, other = chain[number] if giver is taker else (giver, taker)
            line = lines["harmless" if giver is taker else "handed_on"]
            words = say(line, mix_up=name, one=one, other=other, twin=twin)
            turn.show(words, room=self._twins.room, minutes=(start, start + 5))
            if giver is not taker:
                turn.tell(say(lines["passed"], mix_up=name, other=taker))


def _either_way(chain: Chain, rng: Random) -> Chain:
    return [pair if rng.random() < 0.5 else (pair[1], pair[0]) for pair in chain]


class PassTheParcel(Plot[ParcelScenario]):
    id = "pass_the_parcel"
    schema = ParcelScenario

    def __init__(self, deal: Deal, scenario: ParcelScenario) -> None:
        super().__init__(deal, scenario)
        early = deal.rng.choice((0, 1, 1)) if deal.sideways else 1
        self.mix_ups = MixUps(deal, scenario.report, scenario.twins, early)
        self.first_suspect = deal.rng.choice(deal.suspects)
        self._write_discovery(deal.paper(scenario.discovery))

    def _write_discovery(self, paper: Paper) -> None:
        twin = self.deal.word("marked-twin", self.scenario.marked, "thing", paper)
        words = say(self.scenario.discovery.text, place=self.mix_ups.in_full(self.first_suspect))
        paper.add(
            words, c.Telltale(twin), c.EndedAt(twin, self.mix_ups.place_of(self.first_suspect))
        )

    def turn(self, culprit: Suspect, turn: Turn) -> None:
        chain = self._chain_from(culprit, turn.rng)
        self.mix_ups.confess(chain, turn)
        self.mix_ups.tell(chain, culprit, turn, self.scenario.marked)
        ending = self.lines()["held" if culprit is self.first_suspect else "reversed"]
        turn.tell(say(ending, culprit, other=self.first_suspect))

    def _chain_from(self, culprit: Suspect, rng: Random) -> Chain:
        """One that takes the culprit's twin to the first suspect."""
        first, suspects, early = self.first_suspect, self.deal.suspects, self.mix_ups.early
        chain = fair_chain(rng, len(suspects), early, comes_home=culprit is first)
        rest = [each for each in suspects if each not in (first, culprit)]
        people = [first, *rng.sample(rest, len(rest))]
        if culprit is not first:
            people.insert(origin(chain, early), culprit)
        return _either_way([(people[one], people[other]) for one, other in chain], rng)
