"""The reply to a question put from an angle: the fact that was wanted, or a refusal that names it.

It draws only on what the general answers do, so it too knows nothing of the solution.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from game.language.case_wording import wording_for
from game.model import claims as c
from game.model.inquiry import ChatMessage
from game.rules.inquiry import testimony
from game.rules.inquiry.answers import Speaker
from game.rules.inquiry.asked import PLACE
from game.rules.inquiry.knowledge import Saying, shared_line
from game.rules.inquiry.known_passages import Passage
from game.rules.inquiry.questions import (
    ABOUT,
    AND,
    TOPIC,
    WHEN,
    angle_of,
    angle_slots,
    general_of,
    is_as_put,
)
from game.rules.inquiry.recall import Recall
from game.rules.inquiry.testimony import is_admitted, sentences


def replies_to(speaker: Speaker, question: str | None) -> list[Saying]:
    """One for each question that was typed in the same breath."""
    questions = (question or "").split(AND)
    parts = speaker.language.question_words.shape.parts(speaker.words)
    if len(questions) == 1:
        return [_reply_to(speaker, questions[0])]
    replies: list[Saying] = []
    chat = speaker.chat
    for asked, words in zip(questions, [*parts, *[""] * len(questions)], strict=False):
        reply = _reply_to(Speaker(speaker.case, speaker.person, chat, speaker.held, words), asked)
        replies.append(reply)
        chat += (ChatMessage(mine=True, text=words, question=asked),)
        chat += (ChatMessage(mine=False, text=reply.text),)
    return replies


def _reply_to(speaker: Speaker, question: str) -> Saying:
    """Its `question` is the general one, if that has been answered along the way."""
    general, angle = general_of(question), angle_of(question)
    if not angle:
        return _plainly(speaker, general)
    recall, slots = speaker.recall(question), angle_slots(speaker.case, general)
    if is_as_put(question):
        return recall.answer() or recall.refusal()
    words = wording_for(speaker.case, "angles")[angle]
    sources = _Sources(speaker, recall, general, slots["it"], words.get("about", ""))
    found = next(iter(sources.named(words["source"])), None) if "source" in words else None
    lines = words.get("knows", ["{said}"]) if found else words["declines"]
    # People begin at different wordings, and go on to the next when they are asked again.
    turn = list(speaker.case.scripts).index(speaker.person)
    turn += sum(angle_of(message.question or "") == angle for message in speaker.chat)
    line = lines[turn % len(lines)]
    is_open = general.startswith(TOPIC) or angle.endswith("_affairs")
    if not (found or words.get("firm")) and (recalled := recall.answer(surely=not is_open)):
        return recalled
    is_a_deed = speaker.typed and angle in ("deed", "state", "have_done", "touched")
    if not found and is_a_deed and (story := recall.whole_story()):
        return story
    if not found and angle == "their_affairs" and (story := recall.gossip()):
        return story
    if not found and is_open and words.get("by_form") and (recall.asked.echo or "{it}" not in line):
        return recall.refusal()
    is_needed = "{general}" in line or (found and general.startswith(WHEN))
    usual = replace(speaker.answer(general), question=general) if is_needed else Saying("")
    if found and general.startswith(WHEN) and usual.text not in found.text:
        found, line = None, words["declines"][0]  # Company at another hour is no answer.
    text = line.format(
        said=found.text if found else "",
        general=usual.text,
        me=speaker.case.title_of(speaker.person),
        yo=speaker.case.title_of(speaker.person),
        **slots,
    )
    return replace(usual if "{general}" in line else found or Saying(""), text=text)


def _plainly(speaker: Speaker, general: str) -> Saying:
    """The usual answer, unless their own story has a better one, or they have just given it."""
    usual = replace(speaker.answer(general or None), question=general)
    typed, known = speaker.typed, speaker.language.question_words
    if not (typed and general) or general.startswith(TOPIC):
        return _once(speaker, usual)
    recall = speaker.recall(general)
    asked = recall.asked
    is_confessor = (told := speaker.testimony()) and not told.statement
    if general == "guilt" and is_confessor and asked.form not in ("yes_no", "claim", "about"):
        story = recall.whole_story(surely=True) if asked.form != "why" else None
        return story or Saying(recall.decline())
    if general == "saw" and known.has("anybody", asked.said) and told and told.text in usual.text:
        return replace(usual, text=shared_line(speaker.case, "nobody_else", said=told.text))
    if general == "guilt" and not known.has("outright", asked.said) and asked.wanted:
        said = shared_line(speaker.case, "charged", said=usual.text)
        return replace(usual, text=f"{asked.echo} {said}".strip())
    if general in ("where", "saw", "victim", "work") and not recall.is_met_by(usual.text):
        if recalled := recall.answer(surely=True):
            return recalled
        if general == "victim" and asked.wanted and not known.has("on_terms", asked.said):
            return replace(usual, text=shared_line(speaker.case, "no_further", said=usual.text))
    if speaker.has_just_said(usual.text) and asked.form in ("when", "why", "who"):
        return Saying(recall.decline())
    return _once(speaker, usual)


def _once(speaker: Speaker, said: Saying) -> Saying:
    if not (said.question and speaker.has_just_said(said.text)):
        return said
    known, typed = speaker.language.question_words, speaker.typed
    wants_it_again = known.has("goes_on_only", typed) or len(typed.split()) < 3
    line = "again" if wants_it_again or said.question in ("where", "work") else "said_all"
    return replace(said, text=shared_line(speaker.case, line, said=said.text))


class _Sources:
    """Where an answer may be found. Each gives its best first."""

    def __init__(
        self, speaker: Speaker, recall: Recall, general: str, subject: str, about: str
    ) -> None:
        self._speaker, self._case, self._me = speaker, speaker.case, speaker.person
        self._language, self._known = speaker.language, speaker.language.question_words
        self._subject, self._other = subject, general.removeprefix(ABOUT)
        self._recall, self._asked = recall, recall.asked
        self._about = re.compile(rf"\b(?:{about})\b", re.IGNORECASE)

    def named(self, source: str) -> Iterable[Saying]:
        sources: dict[str, Callable[[], Iterable[Saying]]] = {
            "kinship": lambda: self._ties(kin=True),
            "tie": lambda: self._ties(kin=False),
            "their_motive": self._their_motive,
            "their_place": self._their_place,
            "companions": self._companions,
            "company": self._company,
            "visit": lambda: filter(None, [self._speaker.visit()]),
            "retraction": self._retraction,
            "job": lambda: self._job(self._me),
            "their_job": lambda: self._job(self._other),
            "admitted": lambda: (s for s in self._own(self._about.search) if self._is_admission(s)),
            "records": lambda: self._own(self._about.search),
            "origin": self._card,
            "owner": self._owner,
            "presence": self._presence,
            "reported": self._reported,
            "noticed": self._noticed,
        }
        return sources[source]()

    # ---- People

    def _job(self, person: str) -> list[Saying]:
        job = next(each.job for each in self._case.characters if each.id == person)
        return [Saying(job[:1].lower() + job[1:] if job[1:2].islower() else job)] if job else []

    def _ties(self, *, kin: bool) -> Iterator[Saying]:
        for saying in () if kin else self._speaker.sayings:  # What they have done for each other.
            claims = saying.statement.claims if saying.statement else ()
            is_gossip = any(isinstance(x, c.Motive) and x.person == self._other for x in claims)
            is_alibi = self._names_room(saying.about) or any(self._language.times_in(saying.text))
            if self._speaker.names(saying.text, self._other) and not (is_gossip or is_alibi):
                yield saying
        for whose, named in ((self._me, self._other), (self._other, self._me)):
            for sentence in sentences(self._case.cards[whose].text):
                said = " ".join(self._known.words(sentence))
                if self._speaker.names(sentence, named) and (
                    not kin or self._known.has("kin", said)
                ):
                    line = "my_card" if whose == self._me else "their_card"
                    yield Saying(shared_line(self._case, line, said=sentence, name=self._subject))

    def _their_motive(self) -> Iterator[Saying]:
        for saying in self._speaker.sayings:
            claims = saying.statement.claims if saying.statement else ()
            told = any(isinstance(x, c.Motive) and x.person == self._other for x in claims)
            if told and self._speaker.names(saying.text, self._other):
                yield saying

    def _together(self, people: list[str]) -> Iterator[Saying]:
        """What they say of being with, or seeing, any of these at some time or in some room."""
        others = [each for each in people if each != self._me]
        for saying in self._speaker.sayings:
            named = {each for each in others if self._speaker.names(saying.text, each)}
            claims = saying.statement.claims if saying.statement else ()
            gossip = named & {x.person for x in claims if isinstance(x, c.Motive)}
            in_a_room = self._names_room(saying.text) and not gossip
            if named and (in_a_room or any(self._language.times_in(saying.text))):
                yield saying

    def _companions(self) -> Iterator[Saying]:
        """In a room that is asked of, a record may have them with others."""
        speaker, suspects = self._speaker, [each.id for each in self._case.suspects]
        rooms = self._rooms()

        def there(sayings: Iterable[Saying]) -> Iterator[Saying]:
            names = [self._language.bare(room).casefold() for room in rooms] or [""]
            return (each for each in sayings if any(n in each.about.casefold() for n in names))

        told = [*there(self._together(suspects))]
        for record in there(speaker.records()) if rooms else ():
            if sum(speaker.names(record.about, each) for each in suspects) > 1:
                told.append(record)
        return iter(told)

    def _company(self) -> Iterator[Saying]:
        """Of a room that is asked of, they do not answer with some other."""
        last = next((each.question or "" for each in reversed(self._speaker.chat) if each.mine), "")
        is_unplaced = not (self._rooms() or last.startswith("where"))
        if is_unplaced and self._known.has("there", self._asked.said):
            yield Saying(self._recall.decline())
        for each in self._companions():
            is_own = each in self._speaker.sayings
            yield (
                replace(each, text=shared_line(self._case, "in_company", said=each.text))
                if is_own
                else each
            )
        for room in self._rooms():
            name = self._language.bare(room).casefold()
            own = next((s for s in self._speaker.sayings if name in s.about.casefold()), Saying(""))
            said = "" if self._speaker.has_just_said(own.text) else own.text
            line = shared_line(self._case, "alone_there", topic=room, said=said)
            yield replace(own, text=line.strip())

    def _rooms(self) -> list[str]:
        asked = self._asked.rooms or {t for t in self._asked.earlier if t.startswith(PLACE)}
        return [self._case.names[each.removeprefix(PLACE)] for each in sorted(asked)]

    def _their_place(self) -> Iterator[Saying]:
        """Only where and when it was asked."""
        together = self._together([self._other])
        return (each for each in together if self._recall.is_met_by(each.about, wholly=True))

    def _reported(self) -> Iterator[Saying]:
        """Their own word on what somebody else says of them."""
        recall = self._recall

        def is_own(passage: Passage) -> bool:
            return passage.kind == "own" and self._me in passage.people

        told = recall.best(lambda each: not is_own(each) and each.kind != "briefing")
        own = recall.best(is_own)
        if told and told.kind != "grievance" and not own:
            # They answer the record that is meant, in whatever words it was reported.
            things = self._known.stems(" ".join(self._known.nouns(told.saying.about)))
            things |= {term for term in told.terms if term.startswith(PLACE)}
            own = next((p for p in recall.passages if is_own(p) and p.terms & things), None)
        said = (
            recall.to_the_point(own) if own else self._speaker.dated() if self._is_dated() else None
        )
        if said and not (told and told.kind == "grievance" and recall.best() == told):
            yield replace(said, text=shared_line(self._case, "my_word", said=said.text))
        elif told and (put := recall.put(told)):
            yield put

    def _is_dated(self) -> bool:
        return self._known.has("day", self._speaker.typed)

    def _retraction(self) -> Iterator[Saying]:
        for admission in self._case.scripts[self._me].admissions:
            denied = testimony.denial_of(self._case, self._me, admission)
            if denied and is_admitted(admission, self._speaker.chat):
                yield Saying(admission.text)

    # ---- Things

    def _owner(self) -> Iterator[Saying]:
        """Not where the case has other things of that name: the tooth may be any tooth."""
        wanted = self._known.stems(self._subject)
        report = testimony.first_report(self._speaker.files)
        is_evidence = report and wanted <= self._known.stems(report.text)
        for owner, each in self._speaker.belongings():
            is_theirs = owner == self._me or not (is_evidence or self._recall.best(_is_personal))
            if is_theirs and wanted and wanted <= self._known.stems(each.about):
                yield each

    def _card(self) -> Iterator[Saying]:
        """What their card says of it: of the sling, if they are asked about the arm."""
        wanted = self._known.stems(self._subject)
        own = (each.about for owner, each in self._speaker.belongings() if owner == self._me)
        akin = wanted.union(*(s for thing in own if wanted & (s := self._known.stems(thing))))
        told = sentences(self._case.cards[self._me].text)
        shares = [len(akin & s) + len(wanted & s) for s in map(self._known.stems, told)]
        if any(shares):
            place = shares.index(max(shares))
            rest = [
                s for s in told[place + 1 : place + 2] if self._known.has("carries_on", s.lower())
            ]
            yield Saying(shared_line(self._case, "my_mark", said=" ".join([told[place], *rest])))

    def _noticed(self) -> Iterator[Saying]:
        first = self._speaker.answer("saw").text.partition("\n")[0]  # The rest is advice.
        if self._is_on_subject(first):
            yield Saying(first, question="saw")
        own = self._recall.best(
            lambda each: (
                _is_personal(each) and bool(each.terms & self._asked.keys - self._asked.rooms)
            )
        )
        if own and (put := self._recall.put(own)):
            yield put
        if (
            self._subject == self._case.names.get(self._case.plot.scene or "")
            and self._speaker.has_an_account()
            and not self._known.has("anybody", self._asked.said)
        ):
            yield self._speaker.elsewhere(self._subject)
        line, echo = "unnoticed_that" if self._asked.echo else "unnoticed", self._asked.echo
        said = shared_line(self._case, line, topic=self._subject, said=first)
        yield Saying(f"{echo} {said}".strip(), question="saw")

    def _presence(self) -> Iterator[Saying]:
        if found := self._recall.answer() or self._recall.whole_story():
            yield found
        elif self._names_room(self._subject):
            yield self._speaker.elsewhere(self._subject)

    # ---- Passages

    def _own(self, fits: Callable[[str], object]) -> Iterator[Saying]:
        return (each for each in self._speaker.sayings if fits(each.about))

    def _is_on_subject(self, text: str) -> bool:
        wanted = self._known.stems(self._subject)
        return bool(wanted) and wanted <= self._known.stems(text)

    def _is_admission(self, saying: Saying) -> bool:
        return any(saying.text == each.text for each in self._case.scripts[self._me].admissions)

    def _names_room(self, text: str) -> bool:
        rooms = (self._case.names[each] for each in self._case.plan.rooms)
        return any(room.casefold() in text.casefold() for room in rooms)


def _is_personal(passage: Passage) -> bool:
    return passage.kind in ("own", "owned", "grievance", "keepsake")
