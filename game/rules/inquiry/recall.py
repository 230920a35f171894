"""The passage, of all that a person knows of, that comes nearest to a question, if any is near.

One shared word is enough only if it names a thing, or is all that was asked. A passage about
somebody else is no answer to a question about them, and nor is one that omits a thing asked of.
"""

from collections.abc import Callable
from functools import cached_property

from msgspec.structs import replace as changed

from game.language.case_wording import wording_for
from game.model import claims as c
from game.rules.inquiry.asked import PLACE, TIME, Asked, Terms
from game.rules.inquiry.knowledge import Knowledge, Saying, hearsay, in_context, shared_line
from game.rules.inquiry.known_passages import LONGEST_QUOTE, KnownPassages, Passage, is_a_roll
from game.rules.inquiry.testimony import paragraphs, sentences

_THEIRS = ("own", "card", "belonging")
# What a passage gains by its kind.
_KINDS = {
    "own": 0.6, "grievance": 0.55, "card": 0.3, "belonging": 0.25,
    "keepsake": 0.2, "briefing": 0.1, "record": 0.05, "hearsay": 0.0,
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
        if passage.kind == "grievance" and file:
            return changed(saying, text=self._knows.sore_subject(file, saying.text))
        if asked.form == "what_if" or (asked.form == "opinion" and self._me not in passage.people):
            return None
        if asked.personal and self._me not in passage.people and not asked.others:
            return self._not_of_them(passage)
        unmet = self._needed - passage.terms - passage.nearby
        if self._falls_short(passage, unmet):
            return None
        text = self._in_person(passage) or self.to_the_point(passage).text
        if self._knows.has_just_said(text):
            return changed(saying, text=self.decline(repeating=True))
        is_partial = passage.kind in _THEIRS and (unmet or self._asides - passage.terms)
        if passage.kind == "keepsake" or (self._fits_form(passage) and not is_partial):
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

    def _falls_short(self, passage: Passage, unmet: frozenset[str]) -> bool:
        """Nothing is recited for the half of a question."""
        asked, file = self.asked, passage.file
        if passage.kind == "keepsake" or asked.is_offered:
            return False
        if file and self._me in passage.people:  # The rest may be elsewhere in the same record.
            unmet -= self._known.meanings(file.text)
        is_in_room = asked.rooms & passage.terms and passage.people & self._whom
        met = len((asked.wanted | self._asides) & passage.terms)
        if not is_in_room and ((unmet & asked.things and met < 2) or len(unmet) > max(1, met - 1)):
            return not (is_a_roll(file) and self._me in passage.people and met >= len(unmet))
        if asked.form == "about" or passage.people & self._whom:
            return False
        is_beside = self._asides - passage.terms
        if passage.kind == "briefing" and (is_beside or not self._fits_form(passage)):
            return True
        return bool(unmet) and (2 * len(unmet) >= len(asked.wanted) or not self._fits_form(passage))

    def refusal(self) -> Saying:
        """They plead no ignorance of what their own story touches, nor of what is unclear."""
        asked = self.asked
        is_unclear = not asked.echo and self._known.shape.says_back and asked.form in _VAGUE
        if is_unclear or (not asked.personal and self.is_touched()):
            return self.unsure()
        return Saying(self.decline())

    def is_touched(self) -> bool:
        kinds = ("grievance",) if self.asked.form == "yes_no" else ("own", "grievance")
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
            lines = [own] if is_fresh and (asked.echo or asked.personal) else lines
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
        if is_a_roll(file) and not self.asked.rooms:
            told = next((p for p in paragraphs(file.text) if about in p), "")
            line = "left_to" if 0 < len(told) <= LONGEST_QUOTE else "on_record"
            return Saying(f"{echo} {hearsay(self._case, file, told, line)}".strip())
        is_apt = self._is_of_a_stranger(passage)
        return Saying(hearsay(self._case, file, about, "unowned")) if is_apt else None

    # ---- Which is nearest

    def _is_near(self, passage: Passage) -> bool:
        asked, people = self.asked, passage.people
        met, others = asked.wanted & passage.terms, (people & self._suspects) - {self._me}
        concerns = bool(self._whom & people)
        is_elsewhere = asked.rooms and asked.rooms.isdisjoint(passage.terms | passage.nearby)
        if (asked.others and not concerns) or is_elsewhere:
            return False
        if asked.personal and not concerns and others and not is_a_roll(passage.file):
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
        if concerns and is_a_roll(passage.file) and 2 * len(headed) > len(asked.wanted):
            met |= headed  # Its heading says what the names are for.
        carried = bool(asked.earlier & passage.terms)
        if asked.others and "VICTIM" in asked.said and passage.kind == "own" and not asked.keys:
            return not people <= self._suspects  # What they tell of those two.
        if not met:
            is_sore = passage.kind == "grievance" or bool(asked.others and passage.file)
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
        asked, terms = self.asked, passage.terms
        is_apt = is_a_roll(passage.file) and (asked.personal or asked.form == "who")
        is_identity = self._known.has("asks_who_is", asked.said)
        return (
            len(self._needed & terms)
            + _NEARBY
            * (len(self._needed & asked.keys & terms) + len(asked.wanted & passage.nearby - terms))
            + _SLIGHT
            * (
                len(asked.slight & terms)
                + is_apt
                + (asked.personal and self._is_of_a_stranger(passage)) / 9
            )
            + _EARLIER * min(2, len(asked.earlier & terms))
            + _CONCERNS
            * bool(self._whom & passage.people)
            * (1 + (asked.personal and not asked.others))
            + _FITS_FORM
            * bool(
                passage.file
                and passage.saying.about == passage.file.title
                and asked.form in ("how", "why")
            )
            + _FITS_FORM * self._has_detail(passage) * (1 + (asked.form == "doing"))
            + _KINDS[passage.kind] * (passage.kind != "own" or not is_identity)
            - len(terms) / 1000 * (not asked.is_offered)
        )

    def _has_detail(self, passage: Passage) -> bool:
        """Whether it has the time, the place or the name that is asked for."""
        about, form = passage.saying.about, self.asked.form
        if form == "when":
            is_timed = any(term.startswith(TIME) for term in passage.terms)
            return is_timed or self._known.has("timed", about.lower())
        if form == "doing":  # Or else that they were not there to do anything.
            return self._known.has("activity", about.lower()) or bool(passage.file)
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

    def _is_of_a_stranger(self, passage: Passage) -> bool:
        claims = passage.file.claims if passage.file else ()
        is_described = any(isinstance(getattr(x, "who", None), c.Marked) for x in claims)
        return is_described and self._known.has("somebody", passage.saying.about.lower())
