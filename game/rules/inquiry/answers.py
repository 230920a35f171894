"""What a person says to a question: from their script, their statements, and the found files.

Nothing here reads the solution, and no answer tells whether a file would break their story.
"""

from collections.abc import Callable

from game.language.base import CaseLanguage
from game.language.clock import HALF_DAY
from game.model import claims as c
from game.model.inquiry import ChatMessage
from game.model.text import capital, folded
from game.rules.board.mentions import glossary_of, mentions_in
from game.rules.inquiry.asked import asked_in
from game.rules.inquiry.knowledge import Knowledge, Saying, has_day, shared_line
from game.rules.inquiry.questions import ABOUT, FILE, TOPIC, WHEN, subject_of
from game.rules.inquiry.recall import Recall
from game.rules.inquiry.testimony import is_admitted, paragraphs, sentences

_NEAR = 10  # Minutes within which a time is the one that they spoke of.


class Speaker(Knowledge):
    """Chooses what to say, out of what they know."""

    def recall(self, question: str) -> Recall:
        dossier = self.case.dossier(self.held)
        return Recall(self, asked_in(dossier, self.person, self.chat, question, self.words))

    def answer(self, question: str | None) -> Saying:
        """With no question, or one that they have no words for, a brush-off."""
        asked = question or ""
        subject, rest = subject_of(self.case.dossier(self.held), asked), asked.partition(":")[2]
        if asked == "victim" and self.typed and self._untold():
            return Saying(self._grievance())
        if asked == "small_talk" and self._known.has("acquits", self.typed):
            has_confessed = any(each.text == self._scripted("guilt") for each in self.sayings)
            asked = "guilt" if has_confessed else asked
        if scripted := self._scripted(asked):
            return Saying(scripted)
        if asked.startswith(WHEN):
            return self._at(int(rest), subject) if subject else self._next(rest)
        if subject and asked.startswith(TOPIC):
            return self._on(subject, self.recall(asked))
        if subject and asked.startswith(FILE):
            return self._on_file(rest)
        further: dict[str, Callable[[], Saying]] = {
            "lying": lambda: Saying(self._line("stands")),
            "small_talk": lambda: Saying(self._line("civil")),
            "suspect": lambda: Saying(self._line("blames")),
            "motives": self._motives,
            "crime": self._crime,
            "finder": self._finder,
        }
        if asked in further:
            return further[asked]()
        return Saying(in_turn(self._script.brush_offs, self.chat))

    def is_rattled(self, question: str | None, said: str) -> bool:
        """Whether they have just repeated a lie, or been called a liar while they have one."""
        lies = [a.against for a in self._script.admissions if not is_admitted(a, self.chat)]
        told = (each for lie in lies for each in sentences(lie) if each in said)
        return (any(lies) and question == "lying") or any(len(each.split()) > 3 for each in told)

    def _echo(self, topic: str) -> str:
        """Without an article that neither the player nor the case has given it."""
        given = not self.typed or " ".join(self._known.words(topic)) in self.typed
        spoken = topic if given or topic in self.case.names.values() else self.language.bare(topic)
        return shared_line(self.case, "echo", topic=capital(spoken))

    def _grievance(self) -> str:
        """They own that there is one. It need not be against the victim, unless a file says so."""
        victim = next(each.id for each in self.case.characters if each.role == "victim")
        for file, told, _ in self.grievances():
            is_of_another = any(isinstance(x, c.Resents) for x in file.claims)
            is_apt = self.names(told, victim) or not is_of_another
            if is_apt and not (self.owned(file) or self.names(file.title, self.person)):
                return self.sore_subject(file, told)
        return shared_line(self.case, "guarded", said=self._scripted("victim"))

    def _line(self, name: str, **slots: str) -> str:
        """In their own voice, if the case gives them one."""
        return self._script.lines.get(name) or shared_line(self.case, name, **slots)

    def _on(self, topic: str, recall: Recall) -> Saying:
        asked, echo = recall.asked, self._echo(topic)
        for claim in (x for file in self.files for x in file.claims if isinstance(x, c.Motive)):
            question = "victim" if claim.person == self.person else ABOUT + claim.person
            if not self.typed and self.case.names.get(claim.motive) == topic:
                return Saying(f"{echo} {self.answer(question).text}")
        if has_day(self._known, topic) and not recall.best(lambda each: each.kind == "own"):
            is_the_day = self._known.stems(topic) <= self._known.stems(self.case.plot.text)
            that_day = Saying(self._scripted("where"), question="where") if is_the_day else None
            return self.dated() or that_day or recall.refusal()
        if found := recall.answer():
            return found
        if self.typed and (story := recall.whole_story()):
            return story
        if asked.rooms and asked.personal:
            return self.elsewhere(topic)
        if asked.form != "about":
            return recall.refusal()
        if self.typed and recall.is_touched():
            return recall.unsure()
        advice = (part for part in paragraphs(self._scripted("saw")) if asked.rooms)
        if said := next((part for part in advice if folded(topic) in folded(part)), ""):
            return Saying(said)
        if file := next(
            (
                f
                for f in self.files
                if not f.author and folded(self.language.bare(topic)) in folded(f.text)
            ),
            None,
        ):
            return Saying(f"{echo} {shared_line(self.case, 'nothing_further', title=file.title)}")
        is_theirs = f"{self._known.your} {folded(self.language.bare(topic))}" in self.typed
        return Saying(f"{echo} {self._line('private' if is_theirs else 'ignorant')}")

    def has_an_account(self) -> bool:
        return self.account() != self._line("vague")

    def elsewhere(self, room: str) -> Saying:
        """Of a room that their story leaves out."""
        is_scene = self.case.names.get(self.case.plot.scene or "") == room
        line = "my_account" if is_scene and self.has_an_account() else "elsewhere"
        text = shared_line(self.case, line, topic=capital(room), said=self.account())
        return Saying(text, question="where")

    def _on_file(self, card: str) -> Saying:
        """Whatever of their own story speaks of the same rooms, things and people."""
        file, glossary = next(f for f in self.files if f.id == card), glossary_of(self.case)
        if file.author == self.person:
            return Saying(shared_line(self.case, "own_words"))
        motive = (x for x in file.claims if isinstance(x, c.Motive) and x.person == self.person)
        if any(motive) and (said := self._scripted("victim")):
            return Saying(said)

        def topics(text: str) -> set[str]:
            return {mention.topic for mention in mentions_in(glossary, text)}

        people = {f"person:{each.id}" for each in self.case.characters}
        named, words = topics(file.text) - people, self._known.stems(f"{file.title} {file.text}")

        def likeness(saying: Saying) -> int:
            return 2 * len(named & topics(saying.about)) + len(
                words & self._known.stems(saying.about)
            )

        best = max(self.sayings, key=likeness, default=None)
        return best if best and likeness(best) > 1 else Saying(self._line("ignorant"))

    def _at(self, minute: int, spoken: str) -> Saying:
        for saying in self.sayings:
            for sentence in sentences(saying.text):
                times = _times(self.language, sentence)
                if times and _covers(times[0], times[-1], minute, _NEAR * (len(times) == 1)):
                    return Saying(sentence, statement=saying.statement)
        events = [x for file in self.files for x in file.claims if isinstance(x, c.Happened)]
        during = {c.During(x.event) for x in events if _covers(x.start, x.end, minute)}
        own = (claim for s in self.sayings if s.statement for claim in s.statement.claims)
        if any(isinstance(claim, c.At) and claim.when in during for claim in own):
            return Saying(self._scripted("where"))
        recorded = (each for each in self.records() if minute in _times(self.language, each.about))
        vague = Saying(self._line("vague"))
        return Saying(f"{self._echo(spoken)} {next(recorded, vague).text}")

    def _next(self, way: str) -> Saying:
        """What they did after, or before, the last time that was spoken of."""
        sign = 1 if way == "after" else -1
        last = next(
            (t for m in reversed(self.chat[-2:]) if (t := _times(self.language, m.text))), []
        )
        onward = [
            (gap, Saying(sentence, statement=saying.statement))
            for saying in self.sayings
            for sentence in sentences(saying.text)
            if last and (times := _times(self.language, sentence)) and times != last
            if sentence not in self.chat[-1].text
            if (gap := sign * (times[-(sign < 0)] - last[-(sign > 0)]) % HALF_DAY) < HALF_DAY / 2
        ]
        if onward:
            return min(onward, key=lambda each: each[0])[1]
        vague = self._line("vague")
        said = self.chat and vague in self.chat[-1].text
        return Saying(
            shared_line(self.case, way, vague=shared_line(self.case, "no_more") if said else vague)
        )

    def _motives(self) -> Saying:
        for saying in self.sayings:
            claims = saying.statement.claims if saying.statement else ()
            others = {x.person for x in claims if isinstance(x, c.Motive)} - {self.person}
            if any(self.names(saying.text, other) for other in others):
                return saying
        return Saying(shared_line(self.case, "no_tales"))

    def _crime(self) -> Saying:
        return Saying(shared_line(self.case, "common", said=self._what_happened()))

    def _finder(self) -> Saying:
        told = [each for each in self.read() if self._known.tells_of_finding(each.about)]
        recorded = (each for each in told if each.about not in self.case.plot.text)
        return next(recorded, told[0] if told else Saying(shared_line(self.case, "no_finder")))


def in_turn(lines: tuple[str, ...], chat: tuple[ChatMessage, ...]) -> str:
    return lines[sum(message.text in lines for message in chat) % len(lines)]


def _times(language: CaseLanguage, text: str) -> list[int]:
    return [found.time.on_dial for found in language.times_in(text)]


def _covers(start: int, end: int, minute: int, slack: int = 0) -> bool:
    return (minute - start + slack) % HALF_DAY <= (end - start) % HALF_DAY + 2 * slack
