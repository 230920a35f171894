"""What a person knows of: their own story, the cast's cards, and the files that have been found."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import dropwhile
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from game.language.case_wording import language_of, wording_for
from game.language.question_words import QuestionWords
from game.model import claims as c
from game.model.case import Case, File
from game.model.inquiry import Admission, Asking, ChatMessage, Searching
from game.model.text import capital
from game.rules.board.mentions import glossary_of, topic_reader
from game.rules.inquiry import testimony
from game.rules.inquiry.testimony import is_admitted, is_part_of, paragraphs, sentences, speech
from game.rules.limits import LONGEST_QUESTION

# A statement with no other claims than these tells of one room, knack or grudge.
_NARROW = (c.At, c.NotAt, c.Has, c.StayedAway, c.Motive, c.Knew)


class Saying(Struct, frozen=True):
    """They say `text` when asked about anything in `about`. It may be from a `statement`.

    Saying it may answer a general `question`, and so bring the files that are had by asking that.
    If it `is_unsure`, the question counts as not understood.
    """

    text: str
    about: str = ""
    statement: File | None = None
    question: str = ""
    is_unsure: bool = False


class Knowledge:
    """One person's, as things stand. `held` are the cards that the player has.

    `words` are the player's own, if the question was typed.
    """

    def __init__(
        self,
        case: Case,
        person: str,
        chat: tuple[ChatMessage, ...],
        held: Collection[str],
        words: str = "",
    ) -> None:
        self.case, self.person, self.chat, self.held = case, person, chat, held
        self._script = case.scripts[person]
        self.found = [file for file in case.files if file.id in held]
        # What a search turns up may tell who did it, so it is not read for a mere click.
        self.files = [
            replace(file, text="", claims=()) if isinstance(file.found, Searching) else file
            for file in self.found
        ]
        self.language = language_of(case)
        self._known = self.language.question_words
        self._topics_in = topic_reader(glossary_of(case))
        self.typed = " ".join(self._known.words(words[:LONGEST_QUESTION]))
        self.words = words[:LONGEST_QUESTION] if self.typed else ""

    def varied(self, lines: Sequence[str]) -> str:
        """People begin at different wordings, and go on to the next when they need it again."""
        turn = list(self.case.scripts).index(self.person)
        turn += sum(line in message.text for line in lines for message in self.chat)
        return lines[turn % len(lines)]

    def has_just_said(self, text: str) -> bool:
        return len(self.chat) > 1 and bool(self.chat[-2].question) and text in self.chat[-1].text

    def _scripted(self, question: str) -> str:
        answers = [
            answer.text
            for answer in self._script.answers
            if answer.question == question and answer.after in (None, *self.held)
        ]
        answers += [
            admission.text
            for admission in self._script.admissions
            if admission.question == question and is_admitted(admission, self.chat)
        ]
        return answers[-1] if answers else ""

    def _untold(self) -> list[Admission]:
        """What they have yet to own of their motive."""
        said = self._scripted("victim")
        is_out = any(said in each.text for each in self.sayings)
        return [] if is_out else [a for a in self._script.admissions if a.question == "victim"]

    def grievances(self) -> Iterator[tuple[File, str, str]]:
        """Each found passage that gives them a motive, with what the case calls it."""
        victims = {each.id for each in self.case.characters if each.role == "victim"}
        for file in self.found:
            for claim in file.claims:
                if not isinstance(claim, c.Motive) or claim.person != self.person:
                    continue
                name = self.case.names.get(claim.motive, "")
                parts = [p for p in paragraphs(file.text) if self.names(p, self.person)]
                stems = self._known.stems
                ranks = [
                    (len(stems(name) & stems(p)), len(victims & self.named_in(p))) for p in parts
                ]
                part = parts[ranks.index(max(ranks))] if parts else file.text
                told = sentences(speech(part) if file.kind == "interview" else part)
                if parts and file.kind == "interview":  # Gossip opens with the teller's chatter.
                    told = list(dropwhile(lambda each: not self.named_in(each), told))
                yield file, " ".join(told), name

    def owned(self, file: File) -> str:
        """Their side of a file that gives them a motive, unless they are still keeping it back."""
        return (
            ""
            if any(file.id in each.files for each in self._untold())
            else self._scripted("victim")
        )

    def sore_subject(self, file: File, told: str) -> str:
        quoted = hearsay(self.case, file, told, "talked_of")
        is_readable = file in self.files or (self.typed and not self.names(file.title, self.person))
        if is_readable and all(quoted not in message.text for message in self.chat):
            return quoted
        lines = wording_for(self.case, "forms")["sore"]
        return self.varied([line.format(title=file.title) for line in lines])

    def card(self, person: str) -> Iterator[Saying]:
        line, text = (
            "my_story" if person == self.person else "their_card",
            self.case.cards[person].text,
        )
        for sentence in sentences(text):
            said = in_context(self.case, text, sentence, sign="carries_on")
            yield Saying(
                shared_line(self.case, line, said=said, name=self.case.title_of(person)), sentence
            )

    def records(self) -> Iterator[Saying]:
        """Where the found records speak of them by name, which they neither own nor deny."""
        for file in self.files:
            for part in () if file.author else paragraphs(file.text):
                if self.names(part, self.person):
                    yield Saying(shared_line(self.case, "recorded", title=file.title), part)

    def testimony(self) -> Saying | None:
        """All that they say of the plot's own matter: a confession, a visit, a habit."""
        for file in self.files:
            if file.author == self.person and any(isinstance(x, c.Confesses) for x in file.claims):
                return Saying(hearsay(self.case, file, file.text, "written"), file.text)
        for saying in reversed(self.sayings):
            claims = saying.statement.claims if saying.statement else ()
            is_first = saying.statement and saying.about == paragraphs(saying.statement.text)[0]
            if is_first and any(not isinstance(each, _NARROW) for each in claims):
                told = sentences(saying.text)  # They have said their greeting already.
                own = [*dropwhile(lambda s: not self._known.has("first_person", s.lower()), told)]
                return replace(saying, text=" ".join(own or told))
        return None

    def account(self) -> str:
        return self._scripted("where").partition("\n")[0]

    def visit(self) -> Saying | None:
        """Their account, if it tells of being with the victim."""
        victim = next(each for each in self.case.characters if each.role == "victim")
        said = self.account()
        is_of_them = self._known.has(victim.look.gender, " ".join(self._known.words(said)))
        is_told = self.names(said, victim.id) or (is_of_them and not self.named_in(said))
        return Saying(said, said, question="where") if is_told else None

    def dated(self) -> Saying | None:
        """Their account of the week, which also covers the days that it leaves out."""
        return next((each for each in self.sayings if has_day(self._known, each.text)), None)

    @cached_property
    def sayings(self) -> list[Saying]:
        """All that they now maintain, the latest first."""
        made = [a for a in self._script.admissions if is_admitted(a, self.chat)]
        denials = [testimony.denial_of(self.case, self.person, each) for each in made]
        said = [
            Saying(admission.text, f"{admission.text} {denial} {self._motive_owned(admission)}")
            for admission, denial in zip(made, denials, strict=True)
        ]
        for file in reversed(testimony.statements(self.case, self.person)):
            if file.id in self.held or self._is_had_for_asking(file):
                for part in paragraphs(file.text):
                    if withdrawn := [d for d in denials if is_part_of(speech(part), d)]:
                        said.append(Saying(made[denials.index(withdrawn[0])].text, part))
                    else:
                        said.append(Saying(speech(part), part, file))
        return said + [Saying(part, part) for part in paragraphs(self._scripted("where"))]

    def _motive_owned(self, admission: Admission) -> str:
        """What the case calls the motive that it owns to, which may not be their word for it."""
        shown = (f for f in self.case.files if f.id in admission.files and f.id in self.held)
        claims = (x for file in shown for x in file.claims if isinstance(x, c.Motive))
        own = (x for x in claims if x.person == self.person and admission.question == "victim")
        return " ".join(self.case.names.get(x.motive, "") for x in own)

    def _is_had_for_asking(self, file: File) -> bool:
        return isinstance(file.found, Asking) and file.found.person == self.person

    def names(self, text: str, person: str) -> bool:
        return f"person:{person}" in self._topics_in(text)

    def named_in(self, text: str) -> frozenset[str]:
        return frozenset(each.id for each in self.case.characters if self.names(text, each.id))

    def belongings(self) -> Iterator[tuple[str, Saying]]:
        """Whose each mark and thing on the people's cards is, their own first."""
        for each in sorted(self.case.characters, key=lambda each: each.id != self.person):
            whose = "mine" if each.id == self.person else "theirs"
            for claim in each.claims:
                if isinstance(claim, c.Bears | c.Owns):
                    key = claim.mark if isinstance(claim, c.Bears) else claim.thing
                    thing = self.case.names.get(key, "")
                    said = shared_line(self.case, whose, topic=capital(thing), name=each.name)
                    yield each.id, Saying(said, thing)

    def read(self) -> Iterator[Saying]:
        """Each sentence of the briefing, and of the found records."""
        briefing = self.case.plot.text
        for sentence in sentences(briefing):
            said = in_context(self.case, briefing, sentence)
            yield Saying(shared_line(self.case, "common", said=said), sentence)
        for file in self.files:
            for sentence in sentences(file.text) if not file.author else ():
                yield Saying(hearsay(self.case, file, sentence), sentence)

    def _what_happened(self) -> str:
        """The briefing, less the cast after it."""
        told = sentences(self.case.plot.text)
        return " ".join(told[:-1] if len(told) > 2 else told)


def shared_line(case: Case, line: str, /, **slots: str) -> str:
    """Of several wordings, always the same for the same matter."""
    words = wording_for(case, "inquiry")["lines"][line]
    if isinstance(words, list):
        words = words[crc32(repr(slots).encode()) % len(words)]
    return str(words.format(**slots))


def hearsay(case: Case, file: File, passage: str, line: str = "hearsay") -> str:
    said = testimony.unquoted(in_context(case, file.text, passage))
    return shared_line(case, line, title=file.title, said=said)


def in_context(case: Case, text: str, sentence: str, sign: str = "leans") -> str:
    """With as much of its paragraph as it takes to tell who "she" is, or what "it" is."""
    known = language_of(case).question_words
    told = sentences(next((part for part in paragraphs(text) if sentence in part), ""))
    if sentence not in told:
        return sentence
    start = end = told.index(sentence)
    while start > max(0, end - 2) and known.has(sign, " ".join(known.words(told[start]))):
        start -= 1
    return " ".join(told[start : end + 1])


def has_day(known: QuestionWords, text: str) -> bool:
    return known.has("day", text.lower())
