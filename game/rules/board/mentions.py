"""The people, places, times and things that a text names.

Only the words are read, never a file's claims: those would say what the words prove. A word that
could mean something else where it stands is left alone.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import dropwhile, takewhile

from msgspec import Struct

from game.assets import wording
from game.language.codes import case_language
from game.model.case import Dossier
from game.model.text import folded

Names = tuple[tuple[str, str], ...]  # Ids, and the words for each.

_WORD = re.compile(r"[^\W_]+")
_JOINS = re.compile(r"(?:[’']s?)?[ -]")
_BEFORE = re.compile(r"(?:[^\W_][\w’'-]* ){0,3}$")
_LONGEST_GAP = 2  # Small words between two words of a thing's name.


class Mention(Struct, frozen=True):
    """A `topic` is a sort and an id: "person:ida", "place:hall", "time:560", "thing:coat-cape"."""

    start: int
    end: int
    topic: str


class Glossary(Struct, frozen=True):
    """What there is to be mentioned in one case."""

    people: Names
    places: Names
    things: Names
    addresses: Names = ()  # As "Miss Verrall", for those who share a surname.
    language: str = "en"

    def name_of(self, topic: str) -> str | None:
        sort, _, key = topic.partition(":")
        names = {"person": self.people, "place": self.places, "thing": self.things}
        return dict(names.get(sort, ())).get(key)


def glossary_of(dossier: Dossier) -> Glossary:
    rooms, unwritten = dossier.plan.rooms, tuple(wording("mentions", "en")["unwritten"])
    names = dossier.names.items()
    return Glossary(
        tuple((person.id, person.name) for person in dossier.characters),
        tuple((key, name) for key, name in names if key in rooms),
        tuple((k, name) for k, name in names if k not in rooms and not k.startswith(unwritten)),
        tuple((person.id, alias) for person in dossier.characters for alias in person.aliases[-1:]),
        dossier.language,
    )


@lru_cache(maxsize=1024)
def mentions_in(glossary: Glossary, text: str) -> tuple[Mention, ...]:
    """In the order of the text. Of two that overlap, the longer is kept."""
    language = glossary.language
    found = [
        *_people(glossary.people, text, language),
        *_addressed(glossary.addresses, text, language),
        *_places(glossary.places, text, language),
        *(
            Mention(start, end, f"time:{time.on_dial}")
            for start, end, time in case_language(language).times_in(text)
        ),
        *_things(glossary, text),
    ]
    kept: list[Mention] = []
    for mention in sorted(found, key=lambda mention: mention.start - mention.end):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return tuple(sorted(kept, key=lambda mention: mention.start))


@lru_cache(maxsize=2048)
def topic_reader(glossary: Glossary) -> Callable[[str], frozenset[str]]:
    """Each case has a memory of its own, since a server plays hundreds by turns."""

    @lru_cache(maxsize=512)
    def topics_in(text: str) -> frozenset[str]:
        return frozenset(sys.intern(mention.topic) for mention in mentions_in(glossary, text))

    return topics_in


def suspects_in(dossier: Dossier, text: str) -> list[str]:
    known = glossary_of(dossier)
    topics = topic_reader(Glossary(known.people, (), (), known.addresses, known.language))(text)
    return sorted(each.id for each in dossier.suspects if f"person:{each.id}" in topics)


def _people(people: Names, text: str, language: str) -> Iterator[Mention]:
    for key, pattern in _ways_to_name(people, language):
        for found in pattern.finditer(text):
            if found[1] or " " in found[2] or _is_a_name(text, *found.span(), language):
                yield Mention(*found.span(), f"person:{key}")


@lru_cache(maxsize=64)
def _ways_to_name(people: Names, language: str) -> list[tuple[str, re.Pattern[str]]]:
    """A part of a name that two people share names neither, unless a title tells them apart."""
    titles = _listed("titles", language)
    parts = {key: [w for w in name.split() if w not in titles] for key, name in people}
    bearers = Counter(word for words in parts.values() for word in set(words))
    any_title = rf"(?:(?:{'|'.join(sorted(titles))})\.? )"
    patterns = []
    for key, name in people:
        words = parts[key]
        alone = [word for word in words if bearers[word] == 1 and word[0].isupper()]
        ways = [" ".join(words)] * (len(words) > 1) + _without_second(name, language) + alone
        styled = [f"{title} {words[-1]}" for title in name.split()[:1] if words and title in titles]
        if ways := [re.escape(way) for way in (*styled, *ways)]:
            patterns.append((key, re.compile(rf"(?<!\w)({any_title})?({'|'.join(ways)})(?!\w)")))
    return patterns


def _without_second(name: str, language: str) -> list[str]:
    """As one with two surnames is mostly called."""
    shorter = name.rpartition(" ")[0]
    return [] if name.endswith(case_language(language).surname(name)) else [shorter]


def _addressed(addresses: Names, text: str, language: str) -> Iterator[Mention]:
    bearers = Counter(address for _, address in addresses)
    for key, whole in addresses:
        address = case_language(language).bare(whole)
        if (
            bearers[whole] == 1
            and address.partition(" ")[0] in _listed("titles", language)
            and " " in address
        ):
            found = re.finditer(rf"(?<!\w)(?i:{address[0]}){re.escape(address[1:])}(?!\w)", text)
            yield from (Mention(*each.span(), f"person:{key}") for each in found)


def _is_a_name(text: str, start: int, end: int, language: str) -> bool:
    """Not if it is part of another, as in "Rose Cottage", or any word that opens a sentence."""
    if re.match(r" [A-Z][a-z]", text[end:]):
        return False
    opens = not _words_before(text, start) and not text[:start].endswith(", ")
    everyday = text[start:end].lower() in _listed("common", language) | _listed(
        "everyday_names", language
    )
    following = re.match(r" ([a-z]+)", text[end:])
    if not (opens and everyday and following):
        return True
    return following[1].endswith("ed") or following[1] in _listed("after_a_name", language)


def _places(places: Names, text: str, language: str) -> Iterator[Mention]:
    for key, name in places:
        if bare := case_language(language).bare(name.strip()):
            # The end of an article is enough, for it may have run into the word before.
            articles = "|".join(f"(?<={each} )" for each in case_language(language).articles)
            is_common = folded(bare) in _listed("common", language)
            article = f"(?:{articles})" if is_common else r"(?<!\w)"
            pattern = article + re.sub("[’']", "[’']", re.escape(bare)) + r"(?!\w)"
            for found in re.finditer(pattern, text, re.IGNORECASE):
                yield Mention(*found.span(), f"place:{key}")


def _things(glossary: Glossary, text: str) -> Iterator[Mention]:
    """Witnesses put things their own way: "a white streak", "a streak of white hair"."""
    words = [(folded(found[0]), *found.span()) for found in _WORD.finditer(text)]
    for key, own, telling in _vocabulary(glossary):
        numbers = {word for word in own if word.isdigit()}
        for run in _runs(text, words, own, glossary.language):
            said = {word for word, _, _ in run}
            start, end = run[0][1], run[-1][2]
            enough = len(said) > 1 or (
                said <= telling and _is_unqualified(text, start, end, glossary.language)
            )
            if enough and numbers <= said:
                yield Mention(start, end, f"thing:{key}")


def _is_unqualified(text: str, start: int, end: int, language: str) -> bool:
    """ "A patch" and "a black patch" may be the thing. "The damp patch" and "Cape Town" are not."""
    before = _words_before(text, start)
    if text[start].isupper() and (before or re.match(r" [A-Z][a-z]", text[end:])):
        return text[start:end].isupper()
    for count, word in enumerate(reversed(before)):
        if word in _listed("determiners", language):
            return _listed("looks", language).issuperset(before[len(before) - count :])
        if word in _listed("small", language):
            break
    return True


def _words_before(text: str, start: int) -> list[str]:
    """The last few of the same clause."""
    found = _BEFORE.search(text, max(0, start - 60), start)
    return found[0].lower().split() if found else []


def _runs(
    text: str, words: list[tuple[str, int, int]], own: frozenset[str], language: str
) -> list[list[tuple[str, int, int]]]:
    """The words of one name that stand together, with at most small words between them."""
    runs: list[list[tuple[str, int, int]]] = []
    for word in (word for word in words if word[0] in own):
        if runs and _joined(text[runs[-1][-1][2] : word[1]], language):
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _joined(between: str, language: str) -> bool:
    words = _JOINS.split(between.lower())[1:-1]
    whole = bool(_JOINS.match(between)) and between[-1] in " -"
    return whole and len(words) <= _LONGEST_GAP and _listed("small", language).issuperset(words)


@lru_cache(maxsize=8)
def _vocabulary(glossary: Glossary) -> list[tuple[str, frozenset[str], frozenset[str]]]:
    """For each thing: its id, every form of its words, and those that name it even alone."""
    language = glossary.language
    stems = {key: _stems(key, name, language) for key, name in glossary.things}
    others = [_stems("", name, language) for _, name in (*glossary.people, *glossary.places)]
    owners = Counter(stem for group in (*stems.values(), *others) for stem in group)
    vague = _listed("common", language) | {stem for stem, count in owners.items() if count > 1}
    return [
        (
            key,
            _inflected(stems[key], language),
            _with_others(_short_names(key, name, language) - vague, language) - vague,
        )
        for key, name in glossary.things
    ]


def _stems(key: str, name: str, language: str) -> set[str]:
    words = [*_WORD.findall(folded(name)), *_nickname(key, language)]
    return {word for word in words if word != "s"} - _listed("small", language)


def _nickname(key: str, language: str) -> list[str]:
    nicknamed = key.startswith(tuple(wording("mentions", language)["nicknamed"]))
    return _WORD.findall(key.partition("-")[2]) if nicknamed else []


def _short_names(key: str, name: str, language: str) -> set[str]:
    """The single words that say all of it: "bag" does not say "the doctor’s bag"."""
    words = dropwhile(_listed("determiners", language).__contains__, _WORD.findall(folded(name)))
    noun = list(takewhile(lambda word: word not in _listed("small", language), words))
    if noun and noun[0].endswith("ing") and " of " in name:  # "The baying of the hounds".
        noun = _WORD.findall(folded(name))[-1:]
    return {words[0] for words in (noun, _nickname(key, language)) if len(words) == 1}


def _inflected(stems: set[str], language: str) -> frozenset[str]:
    usual = wording("mentions", language)["endings"]
    endings = ((stem, end.replace("*", stem[-1])) for stem in stems for end in usual)
    return _with_others(stems, language) | {stem + end for stem, end in endings if stem.isalpha()}


def _with_others(stems: set[str], language: str) -> frozenset[str]:
    also = wording("mentions", language)["also"]
    return frozenset(stems).union(*(also.get(stem, ()) for stem in stems))


@cache
def _listed(name: str, language: str) -> frozenset[str]:
    return frozenset(wording("mentions", language)[name].split())
