"""Everyone did one harmless thing, and two together did the harm. Perhaps nobody meant it."""

from collections.abc import Sequence
from itertools import combinations
from typing import Annotated

from msgspec import Meta

from game.generator.evidence.deal import Deal, Reference
from game.generator.evidence.papers import Paper
from game.generator.evidence.phrases import joined, listed, say
from game.generator.evidence.turn import Turn
from game.generator.facts.people import Suspect
from game.generator.lines import Line
from game.generator.plots.plot import Plot
from game.generator.themes.parts import Form, Phrase
from game.generator.themes.scenario import Exhibit, Scenario
from game.model import claims as c

Pair = tuple[Suspect, Suspect]


class Act(Form, frozen=True, kw_only=True):
    """A small thing that anyone might do, and a bystander's note of it.

    The `text` says that the {doer} did it, and that of the other suspects only those who {knew}
    had word of it beforehand. It has them last in their sentence. The doer's `excuse` owns to it.
    `did` follows their name, for the ending. `mattered` is a trace that shows that it had a part,
    and `harmless` that it had none. The two name the same things, and are about as long.
    """

    name: Phrase
    text: Annotated[str, Line(42, "doer knew")]
    excuse: Annotated[str, Line(26)]
    did: Annotated[str, Line(16, may="pronouns")]
    mattered: Annotated[str, Line(24)]
    harmless: Annotated[str, Line(24)]


class CauseReport(Form, frozen=True, kw_only=True):
    """None of the {acts} would do it alone, and any two would. It blames {one} and the {other},
    until somebody takes a closer look.
    """

    text: Annotated[str, Line(70, "one other", "acts")]


class MishapScenario(Scenario, frozen=True, kw_only=True):
    """`harm` tells what befell, whoever meant it. Then comes the `story` or, if nobody did, the
    `mishap`. Nothing else may lean either way.
    """

    report: CauseReport
    harm: Annotated[str, Line(44)]
    mishap: Annotated[str, Line(70)]


class FaultScenario(MishapScenario, frozen=True, kw_only=True):
    acts: Annotated[tuple[Act, ...], Meta(min_length=5)]
    closer_look: Exhibit


def act_id(doer: Suspect) -> str:
    return f"act-{doer.id}"


class Acts:
    """What each suspect did, and who knew of it, in the files.

    `knowers` has, for each suspect, those who knew of their act. The report blames the `seeming`.
    """

    def __init__(
        self,
        deal: Deal,
        scenario: MishapScenario,
        acts: dict[Suspect, Act],
        knowers: dict[Suspect, list[Reference]],
        seeming: Pair,
    ) -> None:
        self._deal, self._scenario, self._lines = (
            deal,
            scenario,
            NobodysFault.lines_in(deal.language),
        )
        self.acts, self.doubt = acts, deal.name("doubt-cause", self._lines["doubt"])
        self.report = deal.paper(scenario.report)
        one, other = self.in_order(seeming)
        names = listed(each.name for each in acts.values())
        words = say(scenario.report.text, acts=names, one=acts[one].name, other=acts[other].name)
        self.report.add(words, c.Apparently(self.caused(seeming), self.doubt))
        self.notes = {doer: self._write_note(doer, knowers[doer]) for doer in acts}

    def in_order(self, pair: Pair) -> list[Suspect]:
        """As the scenario has their acts, so that the order tells nothing."""
        return [each for each in self.acts if each in pair]

    def caused(self, pair: Pair) -> c.Caused:
        return c.Caused(*map(act_id, self.in_order(pair)))

    def _write_note(self, doer: Suspect, knowers: list[Reference]) -> Paper:
        deal, act = self._deal, self.acts[doer]
        note = deal.paper(act)
        key = deal.word(act_id(doer), act.name, "thing", self.report, note)
        did = c.Did(c.Named(doer.id), key)
        words = say(act.text, doer=doer, knew=listed(each.words for each in knowers))
        note.add(words, did, *(c.KnewOf(each.who, key) for each in knowers))
        deal.says(doer, act.excuse, did)
        return note

    def examine(self, pair: Pair, paper: Paper, turn: Turn) -> None:
        """Every act is gone into, or the two that were mentioned would give their doers away."""
        for doer, act in self.acts.items():
            turn.add(paper, act.mattered if doer in pair else act.harmless)
        turn.add(paper, "", self.caused(pair), c.Sign(self.doubt))

    def tell(self, pair: Pair, culprit: Suspect | None, turn: Turn) -> None:
        """The two acts, the harm, and what came after."""
        deal, lines, scenario = self._deal, self._lines, self._scenario
        innocents = [each for each in self.in_order(pair) if each is not culprit]
        for doer, when in zip(innocents, lines["order"], strict=False):
            words = say(lines["innocently"], doer, did=say(self.acts[doer].did, doer))
            turn.show(words, doer, room=deal.scene, when=when)
            turn.tell(words, before=True)
        if culprit:
            did, known = say(self.acts[culprit].did, culprit), self.acts[innocents[0]].name
            deed = say(lines["knowingly"], culprit, did=did, act=known)
            turn.show(deed, culprit, room=deal.scene, kind="deed", when=lines["order"][1])
            turn.show(scenario.harm, deal.victim, room=deal.scene, kind="harm", when=lines["last"])
            turn.tell(joined(scenario.harm, say(scenario.story, culprit)))
        else:
            turn.show(scenario.harm, deal.victim, room=deal.scene, kind="deed", when=lines["last"])
            turn.tell(scenario.mishap)


class NobodysFault(Plot[FaultScenario]):
    """The suspects stand in a ring, and each knew what the next would do. So two neighbours make a
    crime, and any other two an accident.
    """

    id = "nobodys_fault"
    schema = FaultScenario
    accidents = 0.5

    def __init__(self, deal: Deal, scenario: FaultScenario) -> None:
        super().__init__(deal, scenario)
        chosen = deal.rng.sample(scenario.acts, len(deal.suspects))
        in_order = (each for each in scenario.acts if each in chosen)
        self.done = dict(zip(deal.shuffled(deal.suspects), in_order, strict=True))
        ring = deal.shuffled(deal.suspects)
        self.first_suspect = ring[0]
        self.knew_of = dict(zip(ring, ring[1:] + ring[:1], strict=True))
        seen = {each: deal.named(each) for each in ring}
        guises: dict[Suspect, Paper] = {}
        if deal.sideways:
            guised, *marked = deal.rng.sample(ring[1:], 3)
            seen |= {guised: deal.disguised(guised)} | {each: deal.marked(each) for each in marked}
            guises[guised] = deal.belongings[-1][1]
        knowers = {doer: [seen[knower]] for knower, doer in self.knew_of.items()}
        self.acts = Acts(deal, scenario, self.done, knowers, (ring[0], ring[1]))
        self._write_denials(deal.shuffled(ring), guises)
        self.look = deal.exhibit(scenario.closer_look, joint="\n")

    def _write_denials(self, order: Sequence[Suspect], guises: dict[Suspect, Paper]) -> None:
        """Each disclaims all knowledge of somebody's act, and every second one is lying."""
        deal, lines = self.deal, self.lines()
        for number, suspect in enumerate(order, start=deal.rng.randint(0, 1)):
            doer, lies = self.knew_of[suspect], number % 2
            if not lies:
                doer = deal.rng.choice([each for each in order if each not in (suspect, doer)])
            words = say(lines["unaware"], act=self.done[doer].name)
            deal.says(suspect, words, c.Unaware(act_id(doer)))
            if lies:
                shown = guises.get(suspect, self.acts.notes[doer])
                deal.admits(suspect, shown, say(lines["owns_up"], act=self.done[doer].name))

    def turn(self, culprit: Suspect, turn: Turn) -> None:
        self._write_turn((culprit, self.knew_of[culprit]), culprit, turn)

    def accident(self, turn: Turn) -> None:
        strangers = [
            (one, other)
            for one, other in combinations(self.done, 2)
            if self.knew_of[one] is not other and self.knew_of[other] is not one
        ]
        self._write_turn(turn.rng.choice(strangers), None, turn)

    def _write_turn(self, pair: Pair, culprit: Suspect | None, turn: Turn) -> None:
        self.acts.examine(pair, self.look, turn)
        self.acts.tell(pair, culprit, turn)
        first, lines = self.first_suspect, self.lines()
        ending = lines["held" if culprit is first else "reversed" if culprit else "nobody"]
        own, known = self.done[first].name, self.done[self.knew_of[first]].name
        turn.tell(say(ending, first, own=own, act=known))
