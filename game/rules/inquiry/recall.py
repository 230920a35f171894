"""The passage, of all that a person knows of, that comes nearest to a question, if any is near.

One shared word is enough only if it names a thing, or is all that was asked. A passage about
somebody else is no answer to a question about them, and a reply says so when it meets only a part.
What a search turned up is drawn on only for words that the player must have read in it.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import dropwhile

from msgspec.structs import replace as changed

from game.language.case_wording import wording_for
from game.model import claims as c
from game.model.case import File
from game.model.inquiry import Searching
from game.rules.inquiry.asked import PLACE, TIME, Asked, Terms
from game.rules.inquiry.knowledge import Knowledge, Saying, hearsay, in_context, shared_line
from game.rules.inquiry.testimony import paragraphs, sentences, speech

_THEIRS = ("own", "card", "belonging")
# What a passage gains by its kind.
_KINDS = {
    "own": 0.6, "grievance": 0.55, "card": 0.3, "belonging": 0.25,
    "keepsake": 0.2, "briefing": 0.1, "record": 0.05, "hearsay": 0.0,
}  # fmt: skip
_TRIES = 3
_ROLLS = (c.Has, c.Members, c.Attended, c.Keeps)
_NEARBY, _SLIGHT, _EARLIER, _CONCERNS, _FITS_FORM = 0.4, 0.3, 0.35, 0.7, 0.3


@dataclass(frozen=True)
class Passage:
    """`nearby` are the terms of its title and paragraph, and `people` are whom it concerns."""

    kind: str
    saying: Saying
    terms: frozenset[str]
    nearby: frozenset[str]
    people: frozenset[str]
    file: File | None = None


class Recall:
    def __init__(self, knowledge: Knowledge, asked: Asked) -> None:
        self._knows, self.asked = knowledge, asked
        self._case, self._me = knowledge.case, knowledge.person
        self._terms, self._known = Terms(knowledge.case), knowledge.language.question_words
        self._whom = asked.others or frozenset([self._me] * asked.personal)
        self._suspects = {each.id for each in self._case.suspects}

    def answer(self, *, surely: bool = False) -> Saying | None:
        """If it has to be `surely` better than another answer, only what concerns the right one."""
        whom = self._whom or {self._me}
        ranked = self._ranked(lambda p: not surely or bool(whom & p.people and self._keyed(p)))
        return next(filter(None, map(self.put, ranked[:_TRIES])), None)

    def is_met_by(self, text: str, *, wholly: bool = False) -> bool:
        """Whether it has every thing that was asked after, or else any word that was."""
        asked, terms = self.asked, self._terms.of(text)
        return asked.keys <= terms if wholly else not asked.wanted or bool(asked.wanted & terms)

    def best(self, fits: Callable[[Passage], bool] = bool) -> Passage | None:
        return next(iter(self._ranked(fits)), None)

    def _ranked(self, fits: Callable[[Passage], bool]) -> list[Passage]:
        if not (self.asked.wanted or self.asked.earlier):
            return []
        near = (each for each in self.passages if self._is_near(each) and fits(each))
        return sorted(near, key=self._worth, reverse=True)

    def put(self, passage: Passage) -> Saying | None:
        """In words that claim no more for it than it tells."""
        asked, saying, file = self.asked, passage.saying, passage.file
        if passage.kind == "grievance" and file:
            return changed(saying, text=self._knows.sore_subject(file, saying.text))
        if asked.form == "what_if" or (asked.form == "opinion" and self._me not in passage.people):
            return None
        if asked.personal and self._me not in passage.people and not asked.others:
            return self._not_of_them(passage)
        if self._knows.has_just_said(saying.text):
            return changed(saying, text=self.decline(repeating=True))
        unmet = self._needed - passage.terms - passage.nearby
        is_theirs, fits = passage.kind in _THEIRS, self._fits_form(passage)
        if self._falls_short(passage, unmet):
            return None
        if file and isinstance(file.found, Searching):
            return saying
        if not fits:
            hedge = self._form_words["short"]
        elif len(unmet) > 1 or (is_theirs and (unmet or self._asides - passage.terms)):
            hedge = self._knows.varied(wording_for(self._case, "forms")["nearest"])
        else:
            return saying
        return changed(saying, text=" ".join(filter(None, [asked.echo, hedge, saying.text])))

    def _falls_short(self, passage: Passage, unmet: frozenset[str]) -> bool:
        """What others wrote is not recited for the half of a question."""
        asked = self.asked
        if asked.form == "about" or passage.people & self._whom or passage.kind == "keepsake":
            return False
        is_beside = self._asides - passage.terms
        if passage.kind == "briefing" and (is_beside or not self._fits_form(passage)):
            return True
        return bool(unmet) and 2 * len(unmet) >= len(asked.wanted)

    def decline(self, *, repeating: bool = False) -> str:
        """A refusal of the very thing that was asked."""
        asked, words = self.asked, self._form_words
        lines = words["mine" if asked.personal else "unknown"]
        if repeating and "short" not in words:
            lines = wording_for(self._case, "forms")["said_all"]
        return f"{asked.echo} {self._knows.varied(lines)}".strip()

    @property
    def _needed(self) -> frozenset[str]:
        """What they say of a room holds for any hour."""
        wanted = self.asked.wanted
        return frozenset(t for t in wanted if not (self.asked.rooms and t.startswith(TIME)))

    @property
    def _asides(self) -> frozenset[str]:
        return self.asked.slight - self._known.cue_stems

    @property
    def _form_words(self) -> dict[str, str]:
        return dict(wording_for(self._case, "forms")[self.asked.form])

    def _not_of_them(self, passage: Passage) -> Saying | None:
        """Whether a stranger's description fits them is for the player to say."""
        file, about, echo = passage.file, passage.saying.about, self.asked.echo
        if not file or file.author:
            return None
        is_quotable = not (isinstance(file.found, Searching) or self._is_a_roll(file))
        if self._is_of_a_stranger(passage) and is_quotable:
            return Saying(hearsay(self._case, file, about, "unowned"))
        if (self._is_a_roll(file) and not self.asked.rooms) or self._is_of_a_stranger(passage):
            line = shared_line(self._case, "on_record", title=file.title)
            return Saying(f"{echo} {line}".strip())
        return None

    # ---- Which is nearest

    def _is_near(self, passage: Passage) -> bool:
        asked, people = self.asked, passage.people
        met, others = asked.wanted & passage.terms, (people & self._suspects) - {self._me}
        concerns = bool(self._whom & people)
        is_elsewhere = asked.rooms and asked.rooms.isdisjoint(passage.terms | passage.nearby)
        if (asked.others and not concerns) or is_elsewhere:
            return False
        if asked.personal and not concerns and others and not self._is_a_roll(passage.file):
            return False
        if not people and any(self._known.has(sex, asked.said) for sex in ("man", "woman")):
            return False
        if (
            asked.is_offered
            and passage.file
            and passage.kind != "grievance"
            and met != asked.wanted
        ):
            return False
        is_apart = passage.kind not in ("grievance", "keepsake") and people <= self._suspects
        if "VICTIM" in asked.said and is_apart and len(met) < 2 and not asked.rooms:
            return False
        headed = asked.wanted & passage.nearby
        if concerns and self._is_a_roll(passage.file) and 2 * len(headed) > len(asked.wanted):
            met |= headed  # Its heading says what the names are for.
        carried = bool(asked.earlier & passage.terms)
        if not met:
            is_sore = passage.kind == "grievance" or bool(asked.others and passage.file)
            is_open = carried and self._is_in_hand(passage) and not asked.keys
            is_open &= asked.wanted.isdisjoint(self._known.stems(self._case.plot.text))
            is_more = carried and not asked.wanted and self._has_detail(passage)
            return (is_sore and is_open) or is_more
        around = len(asked.wanted & passage.nearby - met) + len(asked.slight & passage.terms)
        is_all = met == asked.wanted and (concerns or self._me in people) and not asked.earlier
        is_dated = concerns and any(self._known.has("day", term) for term in met)
        return bool(met & asked.keys or is_dated or len(met) + around + carried > 1 or is_all)

    def _keyed(self, passage: Passage) -> bool:
        met = self.asked.wanted & passage.terms
        return bool(met & self.asked.keys) or len(met) > 1

    def _worth(self, passage: Passage) -> float:
        asked, terms = self.asked, passage.terms
        is_apt = self._me not in passage.people and self._is_a_roll(passage.file) and asked.personal
        is_identity = self._known.has("asks_who_is", asked.said)
        return (
            len(self._needed & terms)
            + _NEARBY
            * (len(self._needed & asked.keys & terms) + len(asked.wanted & passage.nearby - terms))
            + _SLIGHT * (len(asked.slight & terms) + is_apt + self._is_of_a_stranger(passage) / 9)
            + _EARLIER * min(2, len(asked.earlier & terms))
            + _CONCERNS
            * bool(self._whom & passage.people)
            * (1 + (asked.personal and not asked.others))
            + _FITS_FORM * self._has_detail(passage)
            + _KINDS[passage.kind] * (passage.kind != "own" or not is_identity)
            - len(terms) / 1000 * (not asked.is_offered)
        )

    def _has_detail(self, passage: Passage) -> bool:
        """Whether it has the time, the place or the name that is asked for."""
        about, form = passage.saying.about, self.asked.form
        if form == "when":
            is_timed = any(term.startswith(TIME) for term in passage.terms)
            return is_timed or self._known.has("timed", about.lower())
        if form == "where":
            rooms = {term for term in passage.terms if term.startswith(PLACE)}
            return bool(rooms - self.asked.rooms) and not self._known.has("now", self.asked.said)
        return form == "who" and bool(passage.people - {self._me} - self.asked.others)

    def _fits_form(self, passage: Passage) -> bool:
        return "short" not in self._form_words or self._has_detail(passage)

    def _is_in_hand(self, passage: Passage) -> bool:
        """Whether they have lately spoken of it."""
        spoken = " ".join(each.text for each in self._knows.chat[-6:] if not each.mine)
        return passage.saying.text in spoken or bool(passage.file and passage.file.title in spoken)

    def _is_a_roll(self, file: File | None) -> bool:
        """Whether it goes into who has, knows or can do a thing."""
        claims = file.claims if file and not file.author else ()
        return any(isinstance(each, _ROLLS) for each in claims)

    def _is_of_a_stranger(self, passage: Passage) -> bool:
        claims = passage.file.claims if passage.file else ()
        is_described = any(isinstance(getattr(x, "who", None), c.Marked) for x in claims)
        return is_described and self._known.has("somebody", passage.saying.about.lower())

    # ---- All that there is to say

    @cached_property
    def passages(self) -> list[Passage]:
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
                yield self._passage("own", Saying(owned, about), self._me)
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
        for person in sorted(self._case.characters, key=lambda each: each.id != self._me):
            for saying in self._knows.card(person.id):
                yield self._passage(
                    "card" if person.id == self._me else "hearsay", saying, person.id
                )
        for owner, saying in self._knows.belongings():
            yield self._passage("belonging", saying, owner)

    def _briefing(self) -> Iterator[Passage]:
        text = self._case.plot.text
        for sentence in sentences(text):
            said = shared_line(self._case, "common", said=in_context(self._case, text, sentence))
            yield self._passage("briefing", Saying(said, sentence))

    def _read(self) -> Iterator[Passage]:
        """Others' files. What a search turned up is never quoted: the player is sent back to it."""
        for file in self._knows.files if self.asked.is_offered else self._knows.found:
            if file.author == self._me or (file.author and self.asked.is_offered):
                continue
            motives = [x for x in file.claims if isinstance(x, c.Motive)]
            owners = self._knows.named_in(file.title) & self._suspects if not file.author else set()
            if owners and not {self._me, *self.asked.others} & owners:
                continue  # To name the one who has a thing would be to do the player's work.
            if not (owners or file.author):
                said = shared_line(self._case, "nothing_further", title=file.title)
                yield replace(self._passage("hearsay", Saying(said, file.title)), file=file)
            for part in (p for p in paragraphs(file.text) if self._may_bear(f"{file.title}. {p}")):
                named = self._knows.named_in(part)
                if told := [x for x in motives if x.person in named]:
                    if all(x.person != self._me for x in told):
                        said = self._gossip(speech(part), []) if file.kind == "interview" else part
                        yield self._of_file(file, said, part, *owners)
                elif file.kind == "interview":
                    if named & self._whom:
                        yield self._of_file(file, speech(part), part)
                else:
                    is_entry = part[:1].isdigit()
                    for each in [part] if is_entry else sentences(part):
                        yield self._of_file(file, each, part, *owners)

    def _may_bear(self, text: str) -> bool:
        """A quick look, since finding the names in every sentence is slow."""
        sought = self.asked.wanted | self.asked.earlier
        is_marked = any(term.startswith((PLACE, TIME)) for term in sought)
        return is_marked or not sought.isdisjoint(self._known.meanings(text))

    def _of_file(self, file: File, told: str, paragraph: str, *owners: str) -> Passage:
        mine = self._me in self._knows.named_in(told)
        kind = "keepsake" if self._me in owners else "record" if not file.author else "hearsay"
        victim = {file.author} - self._suspects if file.author else ()
        if isinstance(file.found, Searching):
            line = "kept" if kind == "keepsake" else "nothing_further"
            said = shared_line(self._case, line, title=file.title)
        else:
            said = hearsay(self._case, file, told, "recorded" if mine else "hearsay")
        passage = self._passage(
            kind, Saying(said, told), *owners, *victim, nearby=f"{file.title}. {paragraph}"
        )
        titled = self._terms.of(file.title if owners else "")
        return replace(passage, file=file, terms=passage.terms | titled)
