"""All of a case that is settled before the culprit is drawn. A plot writes its files into this."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, TypeVar

from msgspec import Struct

from game.assets import wording
from game.generator.evidence.papers import InRoom, Paper, Passage
from game.generator.evidence.phrases import Clock, Slot, say
from game.generator.facts.people import Company, Suspect
from game.generator.themes.pack import Theme
from game.generator.themes.parts import Form
from game.generator.themes.scenario import Exhibit, Scenario
from game.model import claims as c
from game.model.case import Difficulty
from game.model.evening import Stay
from game.model.sentence import WordKind

T = TypeVar("T")
SATURDAY = 6  # The day of every crime.


class Misdeal(Exception):
    """This deal cannot be made into a case, and another is wanted."""


class Reference(NamedTuple):
    """How a file points at a suspect: for the solver, and for the reader."""

    who: c.Who
    words: Slot


class Remark(Struct, frozen=True):
    """A line of an interview, which may also be the answer to a `question` in chat."""

    passage: Passage
    question: str | None


class Avowal(NamedTuple):
    """What is said on being `shown` a file, and the remark that it takes back, if any."""

    shown: Paper
    words: Slot
    denial: Remark | None = None


class Grievance(Struct, frozen=True):
    """A motive, whose injury is `told` in a file. Their `own` word on it shows that they knew."""

    told: Paper
    name: Slot
    own: Slot
    ending: Slot


class Deal:
    """`moment` is about when the crime is done. A plot keeps within 150 minutes before it and 110
    after, since the suspects' small secrets come earlier.
    """

    def __init__(
        self, theme: Theme, difficulty: Difficulty, scenario: Scenario, cast: Company, rng: Random
    ) -> None:
        self.theme, self.difficulty, self.scenario, self.rng = theme, difficulty, scenario, rng
        self.victim, self.suspects, self.bonds = cast.victim, cast.suspects, cast.bonds
        self.language = theme.theme.language
        self.wording = wording("case", self.language)
        self.scene, self.hub = scenario.scene, theme.theme.hub
        earliest, latest = theme.theme.opens
        self.moment = rng.randrange(earliest * 60, latest * 60 + 1, 5)
        self.rooms = [self.hub, self.scene, *scenario.rooms]
        self.papers: list[Paper] = []
        self.briefing: list[c.Claim] = [c.Scene(self.scene)]
        self.names: dict[str, Slot] = {}
        self.words: dict[str, tuple[WordKind, list[Paper]]] = {}
        self.cards: dict[Suspect, list[Passage]] = {each: [] for each in self.suspects}
        self.remarks: dict[Suspect, list[Remark]] = {each: [] for each in self.suspects}
        self.admissions: dict[Suspect, list[Avowal]] = {s: [] for s in self.suspects}
        self.secrets: dict[Suspect, list[Slot]] = {each: [] for each in self.suspects}
        self.belongings: list[tuple[Suspect, Paper]] = []
        self.discreet: list[Suspect] = []  # They tell no tales of the others.
        self.grievances: dict[Suspect, Grievance] = {}  # A plot may give everyone's, or none.
        self.notes: list[Passage] = []
        self.stays: list[Stay] = []
        self.denied: dict[Suspect, Stay] = {}  # The stay that each liar denies.
        self._occasions = self.shuffled(theme.papers.events)
        self._guises = self.shuffled(theme.people.guises)

    @property
    def sideways(self) -> bool:
        """Whether files may speak in ways that only another file resolves."""
        return self.difficulty != "easy"

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.rng.sample(items, len(items))

    # ---- Files

    def paper(self, form: Form, *, joint: str = " ") -> Paper:
        """A file that starts on the board."""
        self.papers.append(Paper(form.title, form.kind, form.times, joint=joint))
        return self.papers[-1]

    def hide(self, paper: Paper, room: str, way: str = "record") -> None:
        """Have it found in a room that some other file mentions. `way` picks the remark."""
        self.rooms.append(room)
        paper.hidden = InRoom(room, say(self.wording["found"][way]))

    def hiding_rooms(self) -> set[str]:
        return {paper.hidden.room for paper in self.papers if isinstance(paper.hidden, InRoom)}

    def exhibit(self, exhibit: Exhibit, room: str | None = None, *, joint: str = " ") -> Paper:
        """A file that is found in a spot of its own, at the scene unless another room is given."""
        paper = self.paper(exhibit, joint=joint)
        self.rooms.append(room or self.scene)
        paper.hidden = InRoom(room or self.scene, exhibit.remark, (exhibit.furniture, exhibit.spot))
        return paper

    def says(
        self, suspect: Suspect, words: Slot, *claims: c.Claim, question: str | None = None
    ) -> None:
        """Add to their interview. `question` is the one in chat that it answers."""
        self.remarks[suspect].append(Remark(Passage(words, claims), question))

    def admits(self, suspect: Suspect, shown: Paper, words: Slot) -> None:
        """What they say on being shown a file that belies the last thing that they said."""
        self.admissions[suspect].append(Avowal(shown, words, self.remarks[suspect][-1]))

    # ---- What claims speak of

    def name(self, key: str, words: Slot) -> str:
        """Enter something among the case's names, and give back its id."""
        self.names[key] = words
        return key

    def word(self, key: str, words: Slot, kind: WordKind, *met_in: Paper) -> str:
        """A name that can also fill a blank, once any of these files has been found."""
        self.words.setdefault(key, (kind, []))[1].extend(met_in)
        return self.name(key, words)

    # ---- Saying it directly, or sideways

    def named(self, suspect: Suspect) -> Reference:
        return Reference(c.Named(suspect.id), suspect)

    def marked(self, suspect: Suspect) -> Reference:
        """As a stranger would: "a lady with a scar". Their card has the mark."""
        line = self.wording["stranger"][str(self.theme.theme.hours)]
        words = say(line, suspect, mark=say(suspect.mark.seen, suspect))
        return Reference(c.Marked(self.mark_of(suspect)), words)

    def disguised(self, suspect: Suspect) -> Reference:
        """As "a ghost". A search turns up whose guise it is, and the ending tells why."""
        guise = next(each for each in self._guises if suspect.look.gender in each.genders)
        self._guises.remove(guise)
        mark = self.name(f"guise-{guise.id}", guise.name)
        paper = Paper(say(guise.found.title, suspect), "report")
        paper.add(say(guise.found.text, suspect), c.Bears(suspect.id, mark))
        self.belongings.append((suspect, paper))
        self.secrets[suspect].append(say(guise.truth, suspect))
        return Reference(c.Marked(mark), guise.seen)

    def mark_of(self, suspect: Suspect) -> str:
        return self.name(f"mark-{suspect.mark.id}", suspect.mark.name)

    def between(self, start: int, end: int) -> tuple[c.When, Slot]:
        """As "from 9.20 until 9.50"."""
        words = say(self.wording["between"], start=Clock(start), end=Clock(end))
        return c.Span(start, end), words

    def during(self, start: int, end: int) -> tuple[c.When, Slot]:
        """As "all through the fireworks", which the log then times. It lasts 20 to 60 minutes."""
        occasion = self._occasions.pop()
        event = self.name(f"event-{occasion.id}", occasion.name)
        entry = say(occasion.lines, **{"from": Clock(start), "to": Clock(end)})
        self.notes.append(Passage(entry, (c.Happened(event, start, end),)))
        return c.During(event), say(occasion.during)
