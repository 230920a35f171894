"""A forgery was made from one of several copies. Each keeps its source's slips, and adds one."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from game.generator.evidence.deal import SATURDAY, Deal
from game.generator.evidence.papers import Paper
from game.generator.evidence.phrases import Quoted, Room, Slot, Weekday, joined, say
from game.generator.evidence.turn import Turn
from game.generator.facts.people import Suspect
from game.generator.lines import Line
from game.generator.plots.plot import Plot
from game.generator.themes.parts import Form, Part, Phrase, Several
from game.generator.themes.scenario import Exhibit, Scenario
from game.model import claims as c

_SLIP = re.compile(r"\[([^|\]]+)\|([^|\]]+)\]")
_LATER_SLIPS = 5
_ORIGINAL, _FORGERY = "original", "forgery"


class Quoting(Form, frozen=True, kw_only=True):
    """A file that prints some {text}."""

    text: Annotated[str, Line(65, "text")]


class Remainder(Exhibit, frozen=True, kw_only=True):
    """The rest of the forgery. With the scrap, it makes up the whole {text}."""

    text: Annotated[str, Line(30, "text")]


class Forgery(Part, frozen=True, kw_only=True):
    """What was forged. Each place where a copyist may slip is written "[right|wrong]", and a
    slash begins a line of verse.

    Only the `head` is found at first, and the `scrap` quotes it and calls it the culprit's forgery.
    It has one slip, and the `tail` has five. The `original` is one that no suspect has seen.
    """

    name: Phrase
    head: Annotated[str, Line(14)]
    tail: Annotated[str, Line(30)]
    original: Quoting
    scrap: Quoting
    remainder: Remainder

    def __post_init__(self) -> None:
        if [len(_SLIP.findall(part)) for part in (self.head, self.tail)] != [1, _LATER_SLIPS]:
            raise ValueError(f"The head needs one [right|wrong], and the tail {_LATER_SLIPS}")

    @property
    def slips(self) -> list[tuple[str, str]]:
        return _SLIP.findall(self.head + self.tail)


class Copyist(Part, frozen=True, kw_only=True):
    """How the copy was `made` from {source}, and shown to {who}; and how it might be `lost`."""

    name: Phrase
    made: Annotated[str, Line(34, "source who")]
    lost: Annotated[str, Line(18)]


class CopyScenario(Scenario, frozen=True, kw_only=True):
    """A suspect either `reads` a copy or `denies` it. Each copyist makes one of the `remarks`,
    on the slip that their copy added, by its wrong word.
    """

    forgery: Forgery
    copies: Annotated[tuple[Copyist, ...], Meta(min_length=5)]
    reads: Several[Annotated[str, Line(14)]]
    denies: Several[Annotated[str, Line(24)]]
    remarks: dict[str, Annotated[str, Line(24)]]

    def __post_init__(self) -> None:
        if {*self.remarks} != {wrong for _, wrong in self.forgery.slips}:
            raise ValueError("There must be a remark for each wrong word, and no other")


@dataclass(frozen=True, eq=False)
class Copy:
    """`slips` are numbered as they come in the text. The last is its own."""

    id: str
    name: str
    source: "Copy | None"
    slips: tuple[int, ...]


class Copies:
    """A tree of copies that all descend from the first, and the scrap that points to that one."""

    def __init__(self, deal: Deal, forgery: Forgery, names: Sequence[str]) -> None:
        self._deal, self._forgery, self._lines = deal, forgery, CopiedError.lines_in(deal.language)
        self.tree = self._deal_tree(names)
        self._slips = sorted(copy.slips[-1] for copy in self.tree)
        first, scrap = self.tree[0], deal.paper(forgery.scrap, joint="\n")
        forged = deal.word(_FORGERY, forgery.name, "thing", scrap)
        self._doubt = deal.name("doubt-scrap", self._lines["doubt"])
        known, *unknown = self._readings(forged, first.slips)
        head = Quoted(_with_slips(forgery.head, first.slips))
        scrap.add(say(forgery.scrap.text, text=head), c.Forged(forged), known)
        seeming = say(self._lines["seeming"], slip=self.slip_of(first), copy=first.name)
        scrap.add(seeming, *(c.Apparently(each, self._doubt) for each in unknown))
        self.original = deal.paper(forgery.original, joint="\n")
        readings = self._readings(deal.name(_ORIGINAL, self._lines["original"]), ())
        self.original.add(say(forgery.original.text, text=self._text(())), *readings)
        self.remainder = deal.exhibit(forgery.remainder, joint="\n")

    def _deal_tree(self, names: Sequence[str]) -> list[Copy]:
        """Each is taken from any earlier one, so long as some copy is at third hand."""
        rng = self._deal.rng
        while True:
            tree = [Copy("copy-0", names[0], None, (0,))]
            slips = rng.sample(range(1, _LATER_SLIPS + 1), len(names) - 1)
            for name, slip in zip(names[1:], slips, strict=True):
                source = rng.choice(tree)
                tree.append(Copy(f"copy-{len(tree)}", name, source, (*source.slips, slip)))
            if any(len(copy.slips) > 2 for copy in tree):
                return tree

    def _text(self, slips: Collection[int]) -> Slot:
        whole = f"{self._forgery.head} {self._forgery.tail}".replace(" / ", "\n")
        return Quoted(_with_slips(whole, slips))

    def _readings(self, text: str, slips: Collection[int]) -> list[c.HasSlip]:
        return [c.HasSlip(text, f"slip-{slip}", slip in slips) for slip in self._slips]

    def slip_of(self, copy: Copy) -> Slot:
        right, wrong = self._forgery.slips[copy.slips[-1]]
        return say(self._lines["slip"], right=right, wrong=wrong)

    def source_of(self, copy: Copy) -> str:
        return copy.source.name if copy.source else str(self._lines["original"])

    def introduce(self, copy: Copy, paper: Paper) -> c.Copied:
        """Offer the copy and its slip as words, and say where it came from."""
        slip = self._deal.word(f"slip-{copy.slips[-1]}", self.slip_of(copy), "manner", paper)
        source = copy.source.id if copy.source else _ORIGINAL
        return c.Copied(self._deal.word(copy.id, copy.name, "thing", paper), source, slip)

    def print(self, copy: Copy, paper: Paper) -> None:
        paper.add(self._text(copy.slips), *self._readings(copy.id, copy.slips))

    def forge(self, copy: Copy, turn: Turn) -> None:
        """The rest of the forgery, as made from this copy."""
        words = say(self._forgery.remainder.text, text=self._text(copy.slips))
        _, *beyond_the_scrap = self._readings(_FORGERY, copy.slips)
        turn.add(self.remainder, words, *beyond_the_scrap, c.Sign(self._doubt))
        turn.add(self.remainder, turn.rng.choice(self._lines["the_hand"]))


def _with_slips(text: str, slips: Collection[int]) -> str:
    wrong = (number in slips for number in range(len(text)))
    return _SLIP.sub(lambda match: match[2 if next(wrong) else 1], text)


class CopiedError(Plot[CopyScenario]):
    id = "copied_error"
    schema = CopyScenario

    def __init__(self, deal: Deal, scenario: CopyScenario) -> None:
        super().__init__(deal, scenario)
        copyists = deal.rng.sample(scenario.copies, len(deal.suspects))
        self.copies = Copies(deal, scenario.forgery, [each.name for each in copyists])
        self.copies.original.add(say(self.lines()["others"], room=Room(deal.hub)))
        self.seen = dict(zip(deal.shuffled(deal.suspects), self.copies.tree, strict=True))
        self.first_suspect, *others = self.seen
        # Two of each, or either would be found out by elimination.
        self._strangers = deal.rng.sample(others, 2 if deal.sideways else 0)
        self._lost = deal.rng.sample(others, 2 if deal.sideways else 0)
        liars = deal.rng.sample(deal.suspects, (len(deal.suspects) + deal.rng.randint(0, 1)) // 2)
        for suspect, copyist in zip(self.seen, copyists, strict=True):
            paper = self._write_copy(suspect, copyist)
            self._write_statement(suspect, paper, lies=suspect in liars)

    def _write_copy(self, suspect: Suspect, copyist: Copyist) -> Paper:
        deal, copies, copy = self.deal, self.copies, self.seen[suspect]
        deal.papers.append(paper := Paper(copy.name, "letter", joint="\n"))
        reader = deal.marked(suspect) if suspect in self._strangers else deal.named(suspect)
        made = say(copyist.made, source=copies.source_of(copy), who=reader.words)
        paper.add(made, copies.introduce(copy, paper), c.Consulted(reader.who, copy.id))
        if suspect in self._lost:
            recalled = say(self.lines()["recalled"], slip=copies.slip_of(copy))
            paper.add(joined(copyist.lost, recalled))
        else:
            copies.print(copy, paper)
        # Made by a suspect, it would let a word of the forgery be matched straight to them.
        remark = self.scenario.remarks[self.scenario.forgery.slips[copy.slips[-1]][1]]
        paper.add(say(self.lines()["copyist_says"], remark=say(remark)))
        if suspect is not self.first_suspect:
            deal.hide(paper, deal.hub, "witness")
        return paper

    def _write_statement(self, suspect: Suspect, paper: Paper, *, lies: bool) -> None:
        deal, scenario, copy = self.deal, self.scenario, self.seen[suspect]
        if lies:
            deal.says(suspect, say(scenario.denies), c.NeverRead(copy.id))
            deal.admits(suspect, paper, say(self.lines()["owns_up"]))
        else:
            deal.says(suspect, say(scenario.reads))

    def turn(self, culprit: Suspect, turn: Turn) -> None:
        deal, lines, copies, own = self.deal, self.lines(), self.copies, self.seen[culprit]
        copies.forge(own, turn)
        for reader, copy in self.seen.items():
            line = lines["read_later" if copy.source else "read_first"]
            slots = {"source": copies.source_of(copy), "slip": copies.slip_of(copy)}
            words = say(line, reader, copy=copy.name, **slots)
            turn.show(words, reader, room=deal.hub, when=lines["earlier"])
        deed = say(self.scenario.story, culprit)
        turn.show(deed, culprit, room=deal.scene, kind="deed", when=Weekday(SATURDAY))
        ending = lines["held" if culprit is self.first_suspect else "reversed"]
        slots = {"first_slip": copies.slip_of(copies.tree[0]), "slip": copies.slip_of(own)}
        turn.tell(say(ending, culprit, other=self.first_suspect, copy=own.name, **slots))
