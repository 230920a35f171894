"""All that a person could say: their own story, their own card and the briefing.

They quote no file as their knowledge, for it may hold what only the culprit could know. A file that
speaks of them is only pointed to, and one that a search turned up only for a typed question.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile

from msgspec.structs import replace as changed

from game.model import claims as c
from game.model.case import File
from game.rules.inquiry.asked import PLACE, TIME, Asked, Terms
from game.rules.inquiry.knowledge import Knowledge, Saying, hearsay, in_context, shared_line
from game.rules.inquiry.testimony import paragraphs, sentences

_ROLLS = (c.Has, c.Members, c.Attended, c.Keeps)


@dataclass(frozen=True)
class Passage:
    """`nearby` are the terms of its title and paragraph, and `people` are whom it concerns."""

    kind: str
    saying: Saying
    terms: frozenset[str]
    nearby: frozenset[str]
    people: frozenset[str]
    file: File | None = None


def is_a_roll(file: File | None) -> bool:
    """Whether it goes into who has, knows or can do a thing."""
    claims = file.claims if file and not file.author else ()
    return any(isinstance(each, _ROLLS) for each in claims)


def is_of_the_plot(file: File) -> bool:
    """And not only of somebody's motive, whereabouts or belongings."""
    aside = (c.At, c.NotAt, c.Motive, c.Knew, c.Bears, c.Owns, c.Happened)
    return not is_a_roll(file) and any(not isinstance(each, aside) for each in file.claims)


class KnownPassages:
    def __init__(self, knowledge: Knowledge, asked: Asked, terms: Terms) -> None:
        self._knows, self._asked, self._terms = knowledge, asked, terms
        self._case, self._me = knowledge.case, knowledge.person
        self._known = knowledge.language.question_words
        self._suspects = {each.id for each in self._case.suspects}

    def all(self) -> list[Passage]:
        return [*self._own(), *self._grievances(), *self._cards(), *self._briefing(), *self._read()]

    def _passage(self, kind: str, saying: Saying, *people: str, nearby: str = "") -> Passage:
        named = self._knows.named_in(saying.about).union(people)
        return Passage(kind, saying, self._terms.of(saying.about), self._terms.of(nearby), named)

    def _own(self) -> Iterator[Passage]:
        for saying in self._knows.sayings:
            claims = saying.statement.claims if saying.statement else ()
            named = self._knows.named_in(saying.about) - {self._me}
            if motives := [x for x in claims if isinstance(x, c.Motive) and x.person in named]:
                yield self._passage(
                    "own", changed(saying, about=self._gossip(saying.text, motives))
                )
            else:
                yield self._passage("own", saying, self._me)
        if visit := self._knows.visit():
            victims = (each.id for each in self._case.characters if each.role == "victim")
            passage = self._passage("own", visit, self._me, *victims)
            yield replace(passage, terms=passage.terms | self._known.of_a_visit)
        for file in self._knows.files:
            if file.author == self._me and file.kind != "interview":
                for sentence in sentences(file.text):
                    said = Saying(hearsay(self._case, file, sentence, "written"), sentence)
                    yield self._passage("own", said, self._me)

    def _gossip(self, text: str, motives: list[c.Motive]) -> str:
        """Without the teller's opening chatter, and with what the case calls the matter."""
        told = dropwhile(lambda each: not self._knows.named_in(each), sentences(text))
        return " ".join([*told, *(self._case.names.get(each.motive, "") for each in motives)])

    def _grievances(self) -> Iterator[Passage]:
        for file, told, name in self._knows.grievances():
            about = f"{told} {name}"
            if owned := self._knows.owned(file):
                yield self._passage("owned", Saying(owned, about), self._me)
            else:
                passage = self._passage(
                    "grievance", Saying(told, about), self._me, nearby=file.title
                )
                # Whoever kept the diary may be the one whom they have it against.
                keeper = (
                    ""
                    if file.author
                    else " ".join(w for w in file.title.split()[1:] if w[0].isupper())
                )
                is_theirs = self._knows.names(file.title, self._me)
                terms = passage.terms | (passage.nearby if is_theirs else self._terms.of(keeper))
                people = passage.people - self._suspects | {self._me}
                yield replace(passage, file=file, terms=terms, people=people)

    def _cards(self) -> Iterator[Passage]:
        yield from (self._passage("card", each, self._me) for each in self._knows.card(self._me))
        for owner, saying in self._knows.belongings():
            yield self._passage("belonging", saying, owner)

    def _briefing(self) -> Iterator[Passage]:
        text = self._case.plot.text
        for sentence in sentences(text):
            said = shared_line(self._case, "common", said=in_context(self._case, text, sentence))
            yield self._passage("briefing", Saying(said, sentence))

    def _read(self) -> Iterator[Passage]:
        """What was found among their things, the lines that name them, and lists of who can."""
        for file in self._knows.files if self._asked.is_offered else self._knows.found:
            owners = self._knows.named_in(file.title) & self._suspects
            if (
                file.author
                or owners - {self._me}
                or not self._may_bear(f"{file.title}. {file.text}")
            ):
                continue
            has_a_motive = any(isinstance(x, c.Motive) for x in file.claims)
            if owners or is_a_roll(file):
                parts = [f"{file.title}. {file.text}"]
            else:
                parts = [] if has_a_motive else paragraphs(file.text)
            for part in parts:
                if owners or is_a_roll(file) or self._knows.names(part, self._me):
                    kind, line = ("keepsake", "kept") if owners else ("record", "recorded")
                    line = "on_record" if is_a_roll(file) else line
                    said = Saying(shared_line(self._case, line, title=file.title), part)
                    yield replace(self._passage(kind, said, self._me, nearby=file.title), file=file)

    def _may_bear(self, text: str) -> bool:
        """A quick look, since finding the names in every sentence is slow."""
        sought = self._asked.wanted | self._asked.earlier
        is_marked = any(term.startswith((PLACE, TIME)) for term in sought)
        return is_marked or not sought.isdisjoint(self._known.meanings(text))
