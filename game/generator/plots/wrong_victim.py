"""The victim was in somebody else's place. The question is whom the culprit expected to find."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, product
from typing import Annotated

from msgspec import Meta

from game.generator.evidence.deal import Deal, Grievance, Misdeal, Reference
from game.generator.evidence.motives import motive_of, usual_grievance
from game.generator.evidence.papers import Paper
from game.generator.evidence.phrases import Slot, joined, listed, say
from game.generator.evidence.turn import Turn
from game.generator.facts.people import Suspect
from game.generator.lines import Line
from game.generator.plots.plot import Plot
from game.generator.themes.parts import Form, Part, Phrase
from game.generator.themes.scenario import Exhibit, Scenario, Token
from game.model import claims as c

VICTIM = "target-victim"
Attendance = list[list[Suspect]]  # Who was at each gathering.
_TRIES = 3000


class Wrong(Part, frozen=True, kw_only=True):
    """What a bystander has done to a suspect, who may have any role. The `entry` is in the
    bystander's paper, the suspect's `own` word shows that they knew, and the `ending` says why it
    was enough.
    """

    name: Phrase
    entry: Annotated[str, Line(32, "name", "person")]
    own: Annotated[str, Line(28)]
    ending: Annotated[str, Line(48, "name", "person")]


class Bystander(Form, frozen=True, kw_only=True):
    """Somebody for whom it may have been meant, and a paper of theirs from before the crime.

    The `opening` says who they are. `spared` tells, for the ending, how they spent the time.
    """

    name: Phrase
    opening: Annotated[str, Line(34)]
    wrongs: Annotated[tuple[Wrong, ...], Meta(min_length=2, max_length=2)]
    spared: Annotated[str, Line(36)]


class Owner(Bystander, frozen=True, kw_only=True):
    """The `opening` also ties them to their `token`."""

    token: Token


class Gathering(Form, frozen=True, kw_only=True):
    """Its `name` follows "at". The `text` says that {names} are all of the suspects who came, and
    has them last in their sentence. One who says that they `missed` it, and lies, `owns_up`.
    """

    name: Phrase
    text: Annotated[str, Line(36, "names")]
    missed: Annotated[tuple[Annotated[str, Line(24)], ...], Meta(min_length=2)]
    owns_up: Annotated[str, Line(24)]


class BlindReport(Form, frozen=True, kw_only=True):
    """The culprit could not see who would suffer. It is taken to be meant for the victim."""

    text: Annotated[str, Line(70)]


class Find(Exhibit, frozen=True, kw_only=True):
    """The place was by custom somebody else's, who `left` a {trace} of their token. The `notice`
    shows that the change was given out at {gathering}, and nowhere else.
    """

    left: Annotated[str, Line(40, "trace")]
    notice: Annotated[str, Line(40, "gathering")]


ThreeGatherings = Annotated[tuple[Gathering, ...], Meta(min_length=3, max_length=3)]
Change = Annotated[str, Line(40, "owner")]  # How the victim came by the place, for the ending.


class VictimScenario(Scenario, frozen=True, kw_only=True):
    """The `story` must be true whomever the culprit expected."""

    place: Phrase
    change: Change
    gatherings: ThreeGatherings
    report: BlindReport
    owners: Annotated[tuple[Owner, ...], Meta(min_length=2, max_length=2)]
    find: Find


def target_id(number: int) -> str:
    return f"target-{number}"


class Grudges:
    """Whom each suspect hates, in the files. `hated` has a bystander's number, or None."""

    def __init__(
        self, deal: Deal, bystanders: Sequence[Bystander], hated: dict[Suspect, int | None]
    ) -> None:
        self._deal, self.hated = deal, hated
        self._write_victims()
        self.papers = [self._write(number, each) for number, each in enumerate(bystanders)]
        if deal.sideways:
            deal.hide(deal.rng.choice(self.papers), deal.hub, "private")

    def _haters(self, target: int | None) -> list[Suspect]:
        return self._deal.shuffled([s for s, hated in self.hated.items() if hated == target])

    def _write_victims(self) -> None:
        deal = self._deal
        tattler = deal.rng.choice(deal.theme.people.tattlers)
        deal.papers.append(paper := Paper(tattler.title, tattler.kind, "spoken", joint="\n"))
        paper.add(tattler.opening)
        for suspect in self._haters(None):
            paper.add(say(suspect.injury.gossip, suspect), *_claims(suspect, VICTIM))
            deal.grievances[suspect] = usual_grievance(suspect, paper)
        deal.word(VICTIM, deal.victim, "person", paper)

    def _write(self, number: int, bystander: Bystander) -> Paper:
        deal, paper = self._deal, self._deal.paper(bystander, joint="\n")
        target = deal.word(target_id(number), bystander.name, "person", paper)
        paper.add(bystander.opening)
        wrongs = deal.shuffled(bystander.wrongs)
        for suspect, wrong in zip(self._haters(number), wrongs, strict=False):
            paper.add(say(wrong.entry, suspect), *_claims(suspect, target))
            own = joined(say(WrongVictim.lines_in(deal.language)["no_quarrel"]), wrong.own)
            deal.grievances[suspect] = Grievance(paper, wrong.name, own, say(wrong.ending, suspect))
        return paper

    def hostile(self, owner: int, hearers: list[Suspect]) -> list[Suspect]:
        """Those who hated the person whom they expected."""
        return [s for s, hated in self.hated.items() if hated == (None if s in hearers else owner)]


def _claims(suspect: Suspect, target: str) -> tuple[c.Claim, ...]:
    return c.Motive(suspect.id, motive_of(suspect)), c.Resents(suspect.id, target)


class Gatherings:
    """Who was at which, in the files. Attendances are dealt until they `suit` the plot."""

    def __init__(
        self, deal: Deal, gatherings: ThreeGatherings, suit: Callable[[Attendance], bool]
    ) -> None:
        self._deal, self._gatherings, self._lines = (
            deal,
            gatherings,
            WrongVictim.lines_in(deal.language),
        )
        self.present = next(filter(suit, self._attendances()))
        denied = self._deal_denials()
        liars = [each for each, number in denied.items() if each in self.present[number]]
        strangers: dict[tuple[Suspect, int], Reference] = {}
        shown: dict[Suspect, Paper] = {}
        if deal.sideways:
            guised = deal.rng.choice(liars)
            strangers[guised, denied[guised]] = deal.disguised(guised)
            shown[guised] = deal.belongings[-1][1]  # The record alone does not show who it was.
            for number, people in enumerate(self.present):
                if number != denied[guised]:
                    stranger = deal.rng.choice(people)
                    strangers[stranger, number] = deal.marked(stranger)
        records = [self._write(number, strangers) for number in range(len(self.present))]
        for suspect, number in denied.items():
            gathering = gatherings[number]
            deal.says(suspect, say(gathering.missed), c.StayedAway(gathering_id(number)))
            if suspect in liars:
                deal.admits(suspect, shown.get(suspect, records[number]), gathering.owns_up)

    def _attendances(self) -> Iterator[Attendance]:
        """About half come to each, and everyone comes to one."""
        rng, suspects = self._deal.rng, self._deal.suspects
        least, most = (len(suspects) - 1) // 2, len(suspects) // 2 + 1
        for _ in range(_TRIES):
            sizes = (rng.randint(least, most) for _ in self._gatherings)
            present = [rng.sample(suspects, size) for size in sizes]
            if len(set[Suspect]().union(*present)) == len(suspects):
                yield present
        raise Misdeal("No attendance lets everyone be guilty.")

    def _deal_denials(self) -> dict[Suspect, int]:
        """The gathering that each says that they missed. About half of them did."""
        deal = self._deal
        for _ in range(_TRIES):
            numbers = cycle(deal.shuffled(range(len(self.present))))
            denied = dict(zip(deal.shuffled(deal.suspects), numbers, strict=False))
            lies = sum(each in self.present[number] for each, number in denied.items())
            if abs(2 * lies - len(denied)) <= 2:
                return denied
        raise Misdeal("Too many or too few would be lying.")

    def _write(self, number: int, strangers: dict[tuple[Suspect, int], Reference]) -> Paper:
        deal, gathering = self._deal, self._gatherings[number]
        key, paper = deal.name(gathering_id(number), gathering.name), deal.paper(gathering)
        people = sorted(self.present[number], key=lambda each: (each, number) in strangers)
        seen = [strangers.get((each, number)) or deal.named(each) for each in people]
        words = say(gathering.text, names=listed(each.words for each in seen))
        paper.add(words, *(c.Attended(each.who, key) for each in seen))
        return paper

    def announce(self, turn: Turn, paper: Paper, notice: str, number: int) -> None:
        """All three are named, or whoever had spoken of the one could be picked out by the word."""
        names = [each.name for each in self._gatherings]
        asked = say(turn.rng.choice(self._lines["nowhere_else"]), gatherings=listed(names))
        words = joined(say(notice, gathering=names[number]), asked)
        turn.add(paper, words, c.Announced(gathering_id(number)))

    def tell_change(self, turn: Turn, change: str, owner: Bystander, number: int) -> None:
        deal, hearers = self._deal, self.present[number]
        name = self._gatherings[number].name
        words = joined(
            say(change, owner=owner.name),
            say(self._lines["given_out"], gathering=name, names=listed(hearers)),
        )
        turn.tell(words, before=True)
        turn.show(words, *hearers, room=deal.hub, when=self._lines["earlier"])

    def expectation(self, culprit: Suspect, owner: Bystander, number: int) -> Slot:
        """For the ending: whether it was the wrong victim after all."""
        key = "right_victim" if culprit in self.present[number] else "wrong_victim"
        return joined(say(self._lines[key], culprit, owner=owner.name), owner.spared)


def gathering_id(number: int) -> str:
    return f"gathering-{number}"


class WrongVictim(Plot[VictimScenario]):
    id = "wrong_victim"
    schema = VictimScenario

    def __init__(self, deal: Deal, scenario: VictimScenario) -> None:
        super().__init__(deal, scenario)
        report = deal.paper(scenario.report)
        self.place = deal.word("place", scenario.place, "place", report)
        self.doubt = deal.name("doubt-place", self.lines()["doubt"])
        seeming = c.Apparently(c.PlaceOf(self.place, VICTIM), self.doubt)
        report.add(scenario.report.text, c.Unseen(self.place, VICTIM), seeming)
        self.first_suspect, *rest = deal.shuffled(deal.suspects)
        hated: dict[Suspect, int | None] = {self.first_suspect: None}
        hated |= zip(rest, cycle(deal.shuffled((0, 1))), strict=False)
        self.grudges = Grudges(deal, scenario.owners, hated)
        for number, owner in enumerate(scenario.owners):
            token = deal.name(f"token-{number}", owner.token.name)
            self.grudges.papers[number].add("", c.KnownBy(target_id(number), token))
        self.gatherings = Gatherings(deal, scenario.gatherings, self._anyone_might)
        self.find = deal.exhibit(scenario.find, joint="\n")

    def _changes(self, culprit: Suspect, present: Attendance) -> list[tuple[int, int]]:
        """Each owner and gathering that would leave this suspect alone with a reason."""
        return [
            (owner, number)
            for owner, number in product((0, 1), range(len(present)))
            if self.grudges.hostile(owner, present[number]) == [culprit]
        ]

    def _anyone_might(self, present: Attendance) -> bool:
        return all(self._changes(each, present) for each in self.grudges.hated)

    def turn(self, culprit: Suspect, turn: Turn) -> None:
        deal, scenario, lines = self.deal, self.scenario, self.lines()
        whose, number = turn.rng.choice(self._changes(culprit, self.gatherings.present))
        owner = scenario.owners[whose]
        left = say(scenario.find.left, trace=owner.token.trace)
        if deal.sideways:
            turn.add(self.find, left, c.OwnerLeft(self.place, f"token-{whose}"))
        else:
            other = scenario.owners[1 - whose].name  # Or only the owner's enemies would match.
            told = say(turn.rng.choice(lines["whose"]), owner=owner.name, other=other)
            words = joined(left, told)
            turn.add(self.find, words, c.PlaceOf(self.place, target_id(whose)))
        self.gatherings.announce(turn, self.find, scenario.find.notice, number)
        turn.add(self.find, "", c.Sign(self.doubt))
        self.gatherings.tell_change(turn, scenario.change, owner, number)
        deed = say(scenario.story, culprit)
        turn.show(deed, culprit, room=deal.scene, kind="deed", when=lines["later"])
        turn.tell(self.gatherings.expectation(culprit, owner, number))
