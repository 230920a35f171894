"""Whether a card's words say what its facts do. The player reads only the words.

A fact is tied to the sentence that names most of its people, rooms and times. What that sentence
leaves out may stand anywhere on the card, unless the sentence has another in its place.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import Literal

from msgspec import structs

from game.assets import wording
from game.authoring.card_edits import text_on
from game.authoring.claim_sentences import fact, value_in_words
from game.authoring.claim_shapes import DAYS, ROOMS, TIMES, Shape, Value, taken_apart
from game.language.case_wording import language_of
from game.language.clock import DAY, HALF_DAY, ClockTime
from game.language.codes import case_language
from game.language.days import days_in, weekday_at
from game.model.case import PLOT, Case, File
from game.model.claims import Claim, Knew
from game.model.text import capital, folded
from game.rules.board.mentions import Glossary, Names, glossary_of, mentions_in
from game.solver.faults import cited
from game.solver.sourced_claims import claims_of, claims_on

_A_MOMENT = 5
_SHORTEST_WORD = 4  # Of a thing's name, by which its sentence may be known.


@dataclass(frozen=True)
class Doubt:
    """The fact has `said`. The words lack it, have `found` in its place, or say the opposite."""

    kind: Literal["missing", "differs", "opposite"]
    said: str = ""
    found: str = ""


@dataclass(frozen=True)
class Agreement:
    """`passage` is the sentence that carries the fact, if any does."""

    passage: str
    doubts: tuple[Doubt, ...]


@dataclass(frozen=True)
class _Named:
    """A person, a place, a time, a day or a length of time, where a text names it.

    What might be something else is not `sure`. It can bear a fact out, and never gainsay one.
    """

    sort: str
    value: object
    words: str
    start: int = 0
    sure: bool = True

    def is_like(self, other: "_Named") -> bool:
        if isinstance(self.value, ClockTime) and isinstance(other.value, ClockTime):
            whole = DAY if self.value.half_known and other.value.half_known else HALF_DAY
            return (self.value.minute - other.value.minute) % whole == 0
        return (self.sort, self.value) == (other.sort, other.value)


@dataclass(frozen=True)
class _Sentence:
    text: str
    named: tuple[_Named, ...]

    def gives(self, wanted: _Named) -> bool:
        return any(map(wanted.is_like, self.named))


def disagreements(case: Case) -> Iterator[tuple[str, str]]:
    """Each card whose words are in doubt, and a sentence that says why."""
    for card, _, claim in claims_of(case):
        for doubt in agreement(case, card, claim).doubts:
            line = wording("agreement")["found"][doubt.kind]
            slots = {"card": cited(case, card), "fact": fact(case, claim)}
            yield card, capital(line.format(said=doubt.said, found=doubt.found, **slots))


def agreement(case: Case, card: str, claim: Claim) -> Agreement:
    shape, values = taken_apart(claim)
    title = f"{case.plot.title}. {case.plot.setting}" if card == PLOT else case.title_of(card)
    aliases = tuple((person.id, alias) for person in case.characters for alias in person.aliases)
    read = partial(_sentences, case.language, glossary_of(case), aliases)
    sentences = read(text_on(case, card))
    whole, following = (*read(title), *sentences), {a.text: b.text for a, b in pairwise(sentences)}
    wanted, implied = _wanted(case, card, shape, values)
    akin = [*_times_of_the_same_stay(case, card, values)]
    if isinstance(claim, Knew):  # What somebody knew is nearly always something of the victim.
        akin += [_Named("person", p.id, p.name) for p in case.characters if p.role == "victim"]
    things = {word for key in values.values() for word in _telling(case.names.get(str(key), ""))}

    def weight(sentence: _Sentence) -> int:
        return sum(map(sentence.gives, wanted))

    def doubts(sentence: _Sentence) -> tuple[Doubt, ...]:
        found = [*_of_names(case, wanted, implied, akin, sentence, whole)]
        timed = any(each.sort == "time" for each in sentence.named)
        times = [each for each in wanted if each.sort == "time"]
        then = not timed or all(map(sentence.gives, times[:1] if _is_glimpse(values) else times))
        if (
            then
            and not found
            and _is_opposite(case, shape, values, sentence, following.get(sentence.text, ""))
        ):
            found.append(Doubt("opposite"))
        return tuple(found)

    most = max(map(weight, sentences), default=0)
    best = [each for each in sentences if weight(each) == most] or [_Sentence("", ())]
    best.sort(key=lambda each: -len(things & _telling(each.text)))
    chosen = min(best, key=lambda each: len(doubts(each)))
    carries = most or things & _telling(chosen.text)
    return Agreement(chosen.text if carries else "", doubts(chosen))


def _wanted(
    case: Case, card: str, shape: Shape, values: dict[str, Value]
) -> tuple[list[_Named], list[_Named]]:
    """What the fact names, and those of them that its words may leave unsaid."""
    shown = case.cards.get(card)
    speaker = shown.author if isinstance(shown, File) else card
    glimpse = _is_glimpse(values)
    wanted, implied = list[_Named](), list[_Named]()
    for blank, value in values.items():
        for each in value if isinstance(value, tuple) else (value,):
            if not (named := _named(case, blank, each)):
                continue
            wanted.append(named)
            # “I never set foot in it” and “I did look in” need no times, and a glimpse no end.
            timeless = shape.kind == "not_at" or (glimpse and (blank == "end" or bool(speaker)))
            if each == speaker or (blank in TIMES and timeless) or (blank == "fast" and not each):
                implied.append(named)
            if case.first_day and blank in TIMES and isinstance(each, int):
                weekday = weekday_at(case.first_day, each)
                day = _Named("day", weekday, language_of(case).weekday(weekday))
                wanted.append(day)
                implied += [day] if timeless or (blank == "end" and day not in wanted[:-1]) else []
    return sorted(dict.fromkeys(wanted), key=lambda each: each.sort != "person"), implied


def _is_glimpse(values: dict[str, Value]) -> bool:
    start, end = values.get("start"), values.get("end")
    return isinstance(start, int) and isinstance(end, int) and end - start <= _A_MOMENT


def _times_of_the_same_stay(case: Case, card: str, values: dict[str, Value]) -> Iterator[_Named]:
    """“From six until ten, but for a break” gives two facts, and each has one of those times."""
    subject = {blank: value for blank, value in values.items() if blank not in TIMES}
    for _, others in map(taken_apart, claims_on(case, card) if "room" in subject else ()):
        if others.items() >= subject.items():
            yield from filter(
                None, (_named(case, b, t) for b in TIMES if isinstance(t := others.get(b), int))
            )


def _named(case: Case, blank: str, value: str | int) -> _Named | None:
    words = value_in_words(case, "person" if blank == "people" else blank, value)
    if blank in ("person", "people"):
        return _Named("person", value, words)
    if blank in ROOMS:
        return _Named("place", value, words)
    if blank in DAYS:
        return _Named("day", value, words)
    if isinstance(value, int) and blank in TIMES:
        return _Named("time", ClockTime(value % DAY, True), words)
    if isinstance(value, int) and blank in ("minutes", "fast"):
        return _Named("length", abs(value), words)
    return None


def _of_names(
    case: Case,
    wanted: list[_Named],
    implied: list[_Named],
    akin: list[_Named],
    sentence: _Sentence,
    whole: tuple[_Sentence, ...],
) -> Iterator[Doubt]:
    others = [n for n in sentence.named if n.sure and not any(map(n.is_like, wanted + akin))]
    times = [each for each in wanted if each.sort == "time"]
    for each in (each for each in wanted if not sentence.gives(each)):
        rivals = [other.words for other in others if other.sort == each.sort]
        # Times that may go unsaid must still not be quite other ones.
        astray = each in times and not any(map(sentence.gives, times))
        if rivals and (astray or each not in implied):
            yield Doubt("differs", each.words, language_of(case).listed([*dict.fromkeys(rivals)]))
        elif each not in implied and not any(other.gives(each) for other in whole):
            yield Doubt("missing", each.words)


def _is_opposite(
    case: Case, shape: Shape, values: dict[str, Value], sentence: _Sentence, after: str
) -> bool:
    def has(pattern: str, text: str = sentence.text) -> bool:
        return bool(re.search(wording("agreement", case.language)[pattern], text, re.IGNORECASE))

    places = (n for n in sentence.named if (n.sort, n.value) == ("place", values.get("room")))
    leads = [sentence.text[: place.start] for place in places]
    if shape.kind in ("not_at", "empty"):
        # With more than two times, it may be telling of the gap between two visits.
        if 0 < sum(each.sort == "time" and each.sure for each in sentence.named) <= 2:
            return not has("denial")
        there = any(has("there", lead) for lead in leads)
        return there and not has("denial", sentence.text + after)
    if shape.kind in ("at", "alone", "scene"):
        return bool(leads) and all(has("not_there", lead) for lead in leads)
    if isinstance(fast := values.get("fast"), int) and fast:
        return has("slow" if fast > 0 else "fast") and not has("fast" if fast > 0 else "slow")
    if "trait" in values and "has" in values:
        trait = language_of(case).bare(case.names.get(str(values["trait"]), ""))
        before, found, _ = folded(sentence.text).partition(folded(trait) or "\n")
        lacks = has("lacks", before)
        return bool(found) and (lacks if values["has"] else has("has", before) and not lacks)
    return False


@lru_cache(maxsize=256)
def _sentences(code: str, glossary: Glossary, aliases: Names, text: str) -> tuple[_Sentence, ...]:
    shortened = wording("agreement", code)["shortened"]
    stop = rf"\b(?:{shortened})\.|(?P<stop>[.!?]+[”’»)]*(?=\s+[^\sa-z])|\n)"
    ends = [found.end() for found in re.finditer(stop, text) if found["stop"]]
    named = [*_people_and_places(glossary, aliases, text), *_times(code, text)]
    sentences = []
    for start, end in pairwise([0, *ends, len(text)]):
        words = text[start:end].strip()
        first = text.find(words, start)
        inside = (replace(n, start=n.start - first) for n in named if start <= n.start < end)
        sentences += [_Sentence(words, tuple(inside))] if words else []
    return tuple(sentences)


def _people_and_places(glossary: Glossary, aliases: Names, text: str) -> Iterator[_Named]:
    for mention in mentions_in(structs.replace(glossary, things=()), text):
        sort, _, key = mention.topic.partition(":")
        if sort != "time":
            yield _Named(sort, key, text[mention.start : mention.end], mention.start)
    heads = tuple((key, name.split()[-1]) for key, name in glossary.places if name.split())
    for sort, names in (("person", aliases), ("place", heads)):
        bearers = Counter(name for _, name in names)
        for key, name in (each for each in names if bearers[each[1]] == 1 and each[1]):
            for found in _wherever(re.escape(name), text):
                yield _Named(sort, key, found[0], found.start(), sure=False)


def _times(code: str, text: str) -> Iterator[_Named]:
    language, words = case_language(code), wording("agreement", code)
    for loosely in (False, True):
        for start, end, time in language.times_in(text, loosely=loosely):
            yield _Named("time", time, text[start:end], start, sure=not loosely)
    for day, found in days_in(language, text):
        yield _Named("day", day, found[0], found.start())
    numbers = _numbers(code)
    counted = words["minutes"].replace("{number}", "|".join([*numbers, "[0-9]{1,3}"]))
    clocks = [range(start, end) for start, end, _ in language.times_in(text)]
    for found in _wherever(counted, text):
        if any(found.start() in clock for clock in clocks):  # As in "two minutes past".
            continue
        minutes = int(found[1]) if found[1].isdigit() else numbers.get(found[1].casefold())
        yield _Named("length", minutes, found[0], found.start())
    for minutes, pattern in words["lengths"].items():
        yield from (
            _Named("length", int(minutes), m[0], m.start()) for m in _wherever(pattern, text)
        )


def _wherever(pattern: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.IGNORECASE)


@cache
def _numbers(code: str) -> dict[str, int]:
    return {case_language(code).number(value): value for value in range(120, 0, -1)}


@lru_cache(maxsize=1024)
def _telling(text: str) -> frozenset[str]:
    """Its longer words, cut short so that "tidied" meets "tidier"."""
    words = re.findall(rf"\w{{{_SHORTEST_WORD},}}", folded(text))
    return frozenset(word[: _SHORTEST_WORD + 1] for word in words)
