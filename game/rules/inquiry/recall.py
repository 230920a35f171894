"""The passage of a person's own story that meets a question, or else what they say in its place.

One shared word is enough only if it names a thing, or is all that was asked. With no such passage,
a question on the plot's own matter gets their whole statement, and any other is declined.
"""

from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace as changed

from game.language.case_wording import wording_for
from game.model import claims as c
from game.rules.inquiry.asked import PLACE, TIME, Asked, Terms
from game.rules.inquiry.knowledge import Knowledge, Saying, has_day, in_context, shared_line
from game.rules.inquiry.known_passages import KnownPassages, Passage, is_a_roll, is_of_the_plot
from game.rules.inquiry.testimony import sentences

_THEIRS = ("own", "owned", "card", "belonging")
_MOTIVES = ("grievance", "owned")
# What a passage gains by its kind.
_KINDS = {
    "own": 0.6, "owned": 0.55, "grievance": 0.55, "card": 0.3, "belonging": 0.25,
    "keepsake": 0.2, "briefing": 0.1, "record": 0.05,
}  # fmt: skip
_TRIES = 3
_VAGUE = ("about", "claim", "what", "yes_no")
_NEARBY, _SLIGHT, _EARLIER, _CONCERNS, _FITS_FORM = 0.4, 0.3, 0.35, 0.7, 0.3


class Recall:
    def __init__(self, knowledge: Knowledge, asked: Asked) -> None:
        self._knows, self.asked = knowledge, asked
        self._case, self._me = knowledge.case, knowledge.person
        self._terms, self._known = Terms(knowledge.case), knowledge.language.question_words
        self._whom = asked.others or frozenset([self._me] * asked.personal)
        self._suspects = {each.id for each in self._case.suspects}

    @cached_property
    def passages(self) -> list[Passage]:
        return KnownPassages(self._knows, self.asked, self._terms).all()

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
        if not (self.asked.wanted or self.asked.earlier or self.asked.others):
            return []
        near = (each for each in self.passages if self._is_near(each) and fits(each))
        return sorted(near, key=self._worth, reverse=True)

    def put(self, passage: Passage) -> Saying | None:
        """In words that claim no more for it than it tells."""
        asked, saying, file = self.asked, passage.saying, passage.file
        if self._is_by_chance(passage):
            return None
        if passage.kind == "grievance" and file:
            return changed(saying, text=self._knows.sore_subject(file, saying.text))
        if asked.form == "what_if" or (asked.form == "opinion" and self._me not in passage.people):
            return None
        if asked.personal and self._me not in passage.people and not asked.others:
            return None
        unmet = self._needed - passage.terms - passage.nearby
        if self._falls_short(passage, unmet):
            return None
        text = self._in_person(passage) or self.to_the_point(passage).text
        if self._knows.has_just_said(text):
            return changed(saying, text=self.decline(repeating=True))
        is_partial = passage.kind in _THEIRS and (unmet or self._asides - passage.terms)
        if passage.kind == "record" and text == saying.text:
            return Saying(f"{asked.echo} {text}".strip())
        if passage.kind in ("keepsake", "record") or (self._fits_form(passage) and not is_partial):
            return changed(saying, text=text)
        nearest = self._knows.varied(wording_for(self._case, "forms")["nearest"])
        hedge = nearest if self._fits_form(passage) else self._form_words["short"]
        return changed(saying, text=" ".join(filter(None, [asked.echo, hedge, text])))

    def to_the_point(self, passage: Passage) -> Saying:
        """Their statement, without the greeting that it opens with."""
        saying = passage.saying
        told = sentences(saying.text) if saying.statement else []
        first = next((each for each in told if self._terms.of(each) & self.asked.wanted), "")
        if not first or not self._known.has("first_person", first.lower()):
            return saying
        start = saying.text.index(in_context(self._case, saying.text, first))
        return changed(saying, text=saying.text[start:])

    def _in_person(self, passage: Passage) -> str:
        """What a record has of them by name, as they would say it, unless they have denied it."""
        me, file = c.Named(self._me), passage.file
        own = {x for s in self._knows.sayings if s.statement for x in s.statement.claims}
        for claim in file.claims if file and self.asked.personal and not self.asked.others else ():
            if file and isinstance(claim, c.Keeps | c.Attended) and claim.who == me:
                key = claim.place if isinstance(claim, c.Keeps) else claim.gathering
                is_meant = self._known.stems(self._case.names[key]) & self.asked.wanted
                if is_meant and c.StayedAway(key) not in own and self.asked.form in _VAGUE:
                    line = "keeps" if isinstance(claim, c.Keeps) else "attended"
                    return shared_line(self._case, line, it=self._case.names[key], title=file.title)
        return ""

    def _is_by_chance(self, passage: Passage) -> bool:
        """Whether some private matter has one word of a question that is about something else."""
        met, told = self.asked.wanted & passage.terms, self._knows.testimony()
        is_aside = passage.kind == "own" and told and told.text not in passage.saying.text
        if len(met) != 1 or not (passage.kind in (*_MOTIVES, "keepsake") or is_aside):
            return False
        is_of_the_crime = met <= self._terms.of(self._case.plot.text) and not self.asked.earlier
        is_lone = not is_aside and self.asked.things - passage.terms
        return (is_of_the_crime and not has_day(self._known, " ".join(met))) or bool(is_lone)

    def _falls_short(self, passage: Passage, unmet: frozenset[str]) -> bool:
        """Nothing is recited for the half of a question."""
        asked = self.asked
        if passage.kind == "keepsake" or asked.is_offered:
            return False
        if passage.kind in ("card", "belonging"):
            return bool(unmet)
        if passage.kind == "briefing":
            is_beside = unmet or self._asides - passage.terms or not self._fits_form(passage)
            return bool(is_beside) and asked.form != "about"
        met = len((asked.wanted | self._asides) & passage.terms)
        is_short = (unmet & asked.things and met < 2) or len(unmet) > max(1, met - 1)
        return bool(is_short) and not (asked.rooms & passage.terms and passage.people & self._whom)

    def whole_story(self, *, surely: bool = False) -> Saying | None:
        """Their statement, if the question is on the plot's own matter. It is always their word."""
        asked, told = self.asked, self._knows.testimony()
        is_theirs = asked.personal or asked.form in ("yes_no", "what", "where", "about", "how")
        is_theirs = is_theirs and not asked.others and asked.form != "what_if"
        is_theirs = is_theirs and not self._known.has("ability", asked.said)
        if not told or not (surely or (is_theirs and self._is_of_the_plot())):
            return None
        if self._knows.has_just_said(told.text):
            return changed(told, text=self.decline(repeating=True))
        frame = self._knows.varied(wording_for(self._case, "forms")["whole"])
        return changed(told, text=f"{asked.echo} {frame} {told.text}".strip())

    def _is_of_the_plot(self) -> bool:
        """Whether it asks after the scene, or a thing in the briefing or the plot's own files."""
        asked, told = self.asked, self._knows.testimony()
        scene = {PLACE + (self._case.plot.scene or "")}
        if asked.rooms:
            return asked.rooms == scene
        files = (f for f in self._knows.found if not f.author and is_of_the_plot(f))
        texts = [self._case.plot.text, told.about if told else "", *(f.text for f in files)]
        sought = asked.keys or (asked.wanted and asked.earlier) or asked.wanted
        return any(not sought.isdisjoint(self._known.meanings(text)) for text in texts)

    def refusal(self) -> Saying:
        """They plead no ignorance of what their own story touches, nor of what is unclear."""
        asked = self.asked
        if story := self.whole_story() or self.gossip():
            return story
        is_unclear = not asked.echo and self._known.shape.says_back and asked.form in _VAGUE
        if is_unclear or (not asked.personal and self.is_touched()):
            return self.unsure()
        return Saying(self.decline())

    def gossip(self) -> Saying | None:
        """What they have to tell of whoever is asked about, if it is more than where they were."""
        others = self.asked.others
        told = (p.saying for p in self.passages if p.kind == "own" and self._me not in p.people)
        said = next((each for each in told if others & self._knows.named_in(each.about)), None)
        if not said or self.asked.personal or self._knows.has_just_said(said.text):
            return None
        frame = self._knows.varied(wording_for(self._case, "forms")["whole"])
        return changed(said, text=f"{self.asked.echo} {frame} {said.text}".strip())

    def is_touched(self) -> bool:
        kinds = ("grievance",) if self.asked.form == "yes_no" else ("own", *_MOTIVES)
        own = (p for p in self.passages if p.kind in kinds and self._keyed(p))
        return bool(self.asked.wanted and next(own, None)) and self.asked.form in _VAGUE

    def unsure(self) -> Saying:
        return Saying(
            self._knows.varied(wording_for(self._case, "forms")["unsure"]), is_unsure=True
        )

    def decline(self, *, repeating: bool = False) -> str:
        """A refusal of the very thing that was asked, in their own voice where they have one."""
        asked, words = self.asked, self._form_words
        lines = [*words["mine" if asked.personal else "unknown"]]
        own = self._case.scripts[self._me].lines.get("stands" if asked.personal else "ignorant")
        if repeating and "short" not in words:
            lines = wording_for(self._case, "forms")["said_all"]
        elif own and asked.form in (("claim",) if asked.personal else ("what", "how", "yes_no")):
            is_fresh = all(own not in message.text for message in self._knows.chat)
            is_apt = asked.personal or (asked.echo and not asked.wanted & self._read)
            lines = [own] if is_fresh and is_apt else lines
        return f"{asked.echo} {self._knows.varied(lines)}".strip()

    @cached_property
    def _read(self) -> frozenset[str]:
        texts = (self._case.plot.text, *(file.text for file in self._knows.found))
        return frozenset().union(*map(self._known.stems, texts))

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

    # ---- Which is nearest

    def _is_near(self, passage: Passage) -> bool:
        asked, people = self.asked, passage.people
        met, others = asked.wanted & passage.terms, (people & self._suspects) - {self._me}
        concerns = bool(self._whom & people)
        is_elsewhere = asked.rooms and asked.rooms.isdisjoint(passage.terms | passage.nearby)
        if (asked.others and not concerns) or is_elsewhere:
            return False
        if asked.personal and not concerns and others:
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
        is_apart = passage.kind not in (*_MOTIVES, "keepsake") and people <= self._suspects
        if "VICTIM" in asked.said and is_apart and len(met) < 2 and not asked.rooms:
            return False
        carried = bool(asked.earlier & passage.terms)
        if asked.others and "VICTIM" in asked.said and passage.kind == "own" and not asked.keys:
            return not people <= self._suspects  # What they tell of those two.
        if not met:
            is_sore = passage.kind in _MOTIVES
            is_open = carried and self._is_in_hand(passage) and not asked.keys
            is_open &= asked.wanted.isdisjoint(self._known.stems(self._case.plot.text))
            is_more = carried and not asked.wanted and self._has_detail(passage)
            return (is_sore and is_open) or is_more
        around = len(asked.wanted & passage.nearby - met) + len(asked.slight & passage.terms)
        is_all = met == asked.wanted and (concerns or self._me in people) and not asked.earlier
        is_all &= self._known.heads(asked.said) <= passage.terms
        is_dated = concerns and any(self._known.has("day", term) for term in met)
        return bool(met & asked.keys or is_dated or len(met) + around + carried > 1 or is_all)

    def _keyed(self, passage: Passage) -> bool:
        met = self.asked.wanted & passage.terms
        return bool(met & self.asked.keys) or len(met) > 1

    def _worth(self, passage: Passage) -> float:
        asked, terms, met = self.asked, passage.terms, self._needed & passage.terms
        is_identity = self._known.has("asks_who_is", asked.said)
        concern = bool(self._whom & passage.people) * (1 + (asked.personal and not asked.others))
        return (
            len(met)
            + _NEARBY * (len(met & asked.keys) + len(asked.wanted & passage.nearby - terms))
            + _SLIGHT * len(asked.slight & terms)
            + _EARLIER * min(2, len(asked.earlier & terms))
            + _CONCERNS * concern * (not is_a_roll(passage.file) or asked.personal)
            + _FITS_FORM * (self._has_detail(passage) and not passage.file)
            + _KINDS[passage.kind] * (passage.kind != "own" or not is_identity)
            - is_a_roll(passage.file)  # It is long, and their own word on the matter comes first.
        )

    def _has_detail(self, passage: Passage) -> bool:
        """Whether it has the time, the place or the name that is asked for."""
        about, form = passage.saying.about, self.asked.form
        if form == "when":
            is_timed = any(term.startswith(TIME) for term in passage.terms)
            return is_timed or self._known.has("timed", about.lower())
        if form == "doing":  # Or else that they were not there to do anything.
            return self._known.has("activity", self._terms.marks(about)[1].lower())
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
