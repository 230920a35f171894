"""Whom a typed question names, by whatever they are called, once its slips are mended."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property

from game.language.case_wording import language_of
from game.model.case import Character, Dossier
from game.model.inquiry import ChatMessage
from game.rules.board.mentions import glossary_of, mentions_in
from game.rules.inquiry.testimony import sentences

_LIKENESS, _LIKENESS_OF_NOUN = 0.8, 0.9
_LONG_WORD = 8
_SOUND_ALIKE = ("aeiouy", "sczkq", "bv", "gj", "mn")


class Names:
    """As they are when talking to one `person`."""

    def __init__(self, dossier: Dossier, person: str, chat: Sequence[ChatMessage]) -> None:
        self._dossier, self._person, self.language = dossier, person, language_of(dossier)
        self.known = self.language.question_words
        self._texts = [
            dossier.plot.title,
            dossier.plot.text,
            *(card.text for card in dossier.cards.values()),
            *(file.title for file in dossier.files),
            *(message.text for message in chat if not message.mine),
            *dossier.names.values(),
        ]
        self._prose = " ".join(word for text in self._texts for word in self.known.words(text))
        self._written = set(self._prose.split())
        self._written |= {word.removesuffix("s") for word in self._written}
        self._rooms = [dossier.names[room] for room in dossier.plan.rooms if room in dossier.names]

    def without_names(self, text: str) -> tuple[str, list[str]]:
        """Its words mended and its names replaced, and whom the first other name could mean."""
        known, me = self.known, self._person
        victims = {each.id for each in self._dossier.characters if each.role == "victim"}
        text = self._unaddressed(text)
        proper = set(known.words(" ".join(word for word in text.split()[1:] if word.istitle())))
        said = " ".join(self._mended(word, proper=word in proper) for word in known.words(text))
        said = known.rephrased(said)
        rooms = [" ".join(known.words(self.language.bare(room))) for room in self._rooms]
        for room in rooms:  # "The director's office" names nobody.
            said = said.replace(room, room.replace(" ", "_"))
        others: list[tuple[int, list[str]]] = []
        # Longer ways first, so that "stage manager" is not taken for the other "manager".
        for way in sorted(self._calls, key=lambda way: -len(way)):
            if way not in said:
                continue
            pattern, bearers = known.naming(way), self._calls[way]
            found = pattern.search(said)
            if not found or self._is_another(way, found, is_close=me in victims.union(bearers)):
                continue
            is_name = set(way.split()) & set(known.words(self._dossier.title_of(me)))
            shared = is_name and known.has("asks_of_someone", said[: found.start()])
            if me in bearers and not (shared and len(bearers) > 1):
                stand_in = "" if is_name else "OWNJOB"
            elif victims.intersection(bearers) - {me}:
                stand_in = "VICTIM"
            else:
                stand_in = "OTHER"
                others.append((found.start(), [who for who in bearers if who != me]))
            said = pattern.sub(stand_in, said)
        said = known.honorific.sub("", " ".join(said.replace("_", " ").split()))
        return known.victim.sub("VICTIM", said), min(others)[1] if others else []

    def has_a_slip(self, text: str) -> bool:
        words = (word for word in self.known.words(text) if word not in self.known.slang)
        return any(self._mended(word, proper=word.title() in text) != word for word in words)

    def _unaddressed(self, text: str) -> str:
        """Without their own name, where a comma sets it off: another may share it."""
        clauses = text.split(",")
        for place in (-1, 0):
            called = " ".join(self.known.words(clauses[place]))
            if clauses[1:] and self._person in self._calls.get(called, ()):
                del clauses[place]
        return ",".join(clauses)

    def _is_another(self, way: str, found: re.Match[str], *, is_close: bool) -> bool:
        """ "Your sister" is not Sister Selwyn, nor "the plague doctor" the doctor."""
        known, before = self.known, found.string[: found.start()]
        if not self._own_names.isdisjoint(way.split()) or way.startswith(f"{known.your} "):
            return False
        if known.has("any_one", before) or (known.has("yours", before) and not is_close):
            return True
        if way in known.kin and way in known.ranks and known.has("someones", before):
            return True
        lead, after = "".join(before.split()[-1:]), "".join(found.string[found.end() :].split()[:1])
        longer = [f"{lead} {way}" * bool(known.stems(lead) and lead in self._nouns)]
        longer += [f"{found[0]} {after}" * bool(after in self._nouns and found[0] != way)]
        return any(each and f" {each} " in self._prose for each in longer)

    @cached_property
    def _calls(self) -> dict[str, list[str]]:
        """Each way to call someone, and all who answer to it."""
        calls: dict[str, list[str]] = {}
        ways = [(way, p.id) for p in self._dossier.characters for way in self._ways_to_call(p)]
        # "Mrs Kemble" is the one who is called so, and not Miss Kemble as well.
        styled = {
            (" ".join(self.known.words(alias)), person.id)
            for person in self._dossier.characters
            for alias in person.aliases
        }
        taken = {way for way, _ in styled if " " in way}
        ways = [each for each in ways if each in styled or each[0] not in taken]
        for way, who in dict.fromkeys([*ways, *self._kin()]):
            if way and way not in self.known.plain:
                calls.setdefault(way, []).append(who)
        for short, rank in self.known.short_ranks.items():  # Unless somebody is one by trade.
            people = self._dossier.characters
            held = [p.id for p in people if f"{short} {self._surname(p)}" in self._styles(p)]
            if held and not calls.get(rank):
                calls[rank] = held
        return calls

    def _ways_to_call(self, person: Character) -> list[str]:
        known = self.known
        name, job = known.words(person.name), " ".join(known.words(person.job))
        aliases = [" ".join(known.words(alias)) for alias in person.aliases]
        surname, styled = self._surname(person), self._styles(person)
        title = [rank for rank in known.ranks if name and f"{rank} {surname}" in styled]
        titled = [f"{each} {surname}" for each in known.titles[person.look.gender] if name]
        return [" ".join(name), *name, job, *known.job_head(job), *aliases, *title, *titled]

    def _surname(self, person: Character) -> str:
        return "".join(self.known.words(self.language.surname(person.name))[-1:])

    def _styles(self, person: Character) -> str:
        """A rank belongs to whoever is addressed by it, or to a victim who is written of so."""
        aliases = " ".join(self.known.words(" ".join(person.aliases)))
        return aliases if person.role == "suspect" else self._prose

    def _kin(self) -> Iterator[tuple[str, str]]:
        """ "Your nephew", where a card says "Is Colonel Polwhele’s aunt"."""
        known, glossary, me = self.known, glossary_of(self._dossier), self._person
        for person in self._dossier.characters:
            job = " ".join(known.words(person.job))
            if person.id == me and job in known.kin:
                victims = (each.id for each in self._dossier.characters if each.role == "victim")
                yield from (
                    (f"{known.your} {kin}", who) for who in victims for kin in known.kin[job]
                )
            for sentence in sentences(person.text):
                for mention in mentions_in(glossary, sentence):
                    sort, _, other = mention.topic.partition(":")
                    rest = " ".join(known.words(sentence[mention.end :].partition(",")[0])[:4])
                    if known.tie_comes_first:
                        rest = " ".join(["s", *known.words(sentence[: mention.start])[-4:]])
                    ties = (tie for tie in known.kin if f" {tie} " in f"{rest} " and rest[0] == "s")
                    if sort != "person":
                        continue
                    for tie in (each for each in known.kin if rest == f"{known.has_for} {each}"):
                        if person.id == me:  # "Has Mr Kemble for a brother"
                            yield f"{known.your} {tie}", other
                        elif other == me:
                            yield from ((f"{known.your} {k}", person.id) for k in known.kin[tie])
                    if tie := max(ties, key=len, default=""):
                        if other == me:
                            yield f"{known.your} {tie}", person.id
                        elif person.id == me:
                            yield from ((f"{known.your} {kin}", other) for kin in known.kin[tie])

    def _mended(self, word: str, *, proper: bool) -> str:
        """Slang spelt out, and a slip of the finger put right. A name is the likeliest meant."""
        known = self.known
        if word in self._name_words:
            return word
        if slang := known.slang.get(word):
            return slang
        if (
            len(word) < 3
            or word in self._written
            or word in known.kin.keys() | known.ranks
            or known.is_everyday(word)
            or known.has("ordinary", word)
        ):
            return word
        named = (each for each in sorted(self._name_words) if _is_a_slip_for(word, each))
        named = (each for each in named if each != word + each[-1] or each in self._own_names)
        if name := next((n for n in named if n[0] == word[0] or min(len(n), len(word)) > 3), ""):
            return name
        if proper:
            return word
        # Few slips fall on the first letter, and in a short word one letter makes another word.
        words = sorted(self._name_words | known.key_words | self._nouns)
        near = [each for each in words if each[0] == word[0] and min(len(word), len(each)) > 3]
        best = max(near, key=lambda each: _likeness(word, each), default=word)
        is_a_trade = best.startswith(word) and best in self._name_words - self._own_names
        if is_a_trade or known.differ_in_ending(word, best) or _is_another_word(word, best):
            return word
        if best in (self._nouns | self._name_words) - known.key_words and known.stems(
            best
        ) == known.stems(word):
            return word  # Another form of a noun is no slip for it.
        enough = _LIKENESS if best not in self._nouns - known.cue_words else _LIKENESS_OF_NOUN
        return best if _likeness(word, best) >= enough else word

    @cached_property
    def _own_names(self) -> set[str]:
        """ "Millicen" is short of a letter, but "write" is not the writer."""
        return set(self.known.words(" ".join(each.name for each in self._dossier.characters)))

    @cached_property
    def _name_words(self) -> set[str]:
        words = {word for way in self._calls for word in way.split()}
        return {word for word in words if len(word) > 2} - self.known.plain

    @cached_property
    def _nouns(self) -> set[str]:
        return {noun for text in self._texts for noun in self.known.nouns(text)} - self._name_words


def _likeness(word: str, other: str) -> float:
    swapped = sorted(word) == sorted(other) and _is_a_slip_for(word, other)
    return max(SequenceMatcher(None, word, other).ratio(), 0.85 * swapped)


def _is_a_slip_for(typed: str, word: str) -> bool:
    """One letter is wrong, missing or extra, or two have changed places."""
    if abs(len(typed) - len(word)) > 1:
        return False
    same = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if same is None:
        return True
    one, other = typed[same:], word[same:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return swapped or one[1:] in (other, other[1:]) or one == other[1:]


def _is_another_word(typed: str, word: str) -> bool:
    """A short word has one slip at most, and seldom a wrong consonant: "carter" is not "career"."""
    if len(typed) >= _LONG_WORD:
        return False
    pairs = [{a, b} for a, b in zip(typed, word, strict=False) if a != b]
    is_wrong = len(typed) == len(word) and len(pairs) == 1
    is_unlike = is_wrong and not any(pairs[0] <= set(alike) for alike in _SOUND_ALIKE)
    return is_unlike or not _is_a_slip_for(typed, word)
