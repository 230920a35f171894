"""The rooms and things that a typed question may name: all that the player has read."""

import re
from functools import cached_property
from itertools import groupby

from game.model.text import accent_blind, folded
from game.rules.inquiry.names import Names
from game.rules.inquiry.testimony import first_report, sentences, speech, statements


class Vocabulary(Names):
    """As it is when talking to one `person`."""

    def topic_in(self, said: str, *, loosely: bool) -> tuple[str, bool]:
        """What a question is about, if anything, and whether that is among the case's names.

        Unless read `loosely`, one word counts only where it is a noun, and no part of a cue.
        """
        known = self.known
        if in_full := self._named_in_full(said):
            return in_full, True
        if len(self.rooms_in(said)) > 1:
            return "", False
        words = [word for word in said.split() if word.islower() or word.isdigit()]
        put = [noun for noun in known.nouns(said.lower()) if noun not in known.cue_words]
        stems = known.stems(" ".join(words))
        put += [word for word in self.particulars(said) if word in self._nouns and word not in put]
        alone = (stems if loosely else stems & known.stems(" ".join(put))) - known.cue_stems
        days = known.stems(" ".join(word for word in words if known.has("day", word)))
        # "The statue on Friday" is a question about the statue.
        if known.stems(" ".join(self._nouns.intersection(put))) - days - known.cue_stems:
            alone -= days
        elif known.has("day", said):
            alone |= days

        def fit(name: str) -> tuple[bool, int, bool, float]:
            own = known.stems(name)
            shared = own & stems
            head = known.head_of(name)
            whole = bool(own) and shared == own and (len(own) > 1 or self.is_room(name))
            enough = whole or (head in shared and (len(shared) > 1 or head in alone))
            if self.is_room(name):
                enough = self.rooms_in(said) == [name]
            return enough, len(shared), " " in name, len(shared) / max(1, len(own))

        names = sorted(filter(None, self._dossier.names.values()), key=fit, reverse=True)
        if names and fit(names[0])[0]:
            best, *others = map(fit, names[:2])
            is_one_of_several = best[3] < 1 and any(each[:2] == best[:2] for each in others)
            if (best[1] > 1 and not is_one_of_several) or self.is_room(names[0]):
                return names[0], True
            # "The parka" may be any parka, and not "the bleached parka".
            head = next(word for word in words if known.head_of(names[0]) in known.stems(word))
            return self._as_written(self._in_full([head], said)), True
        nouns = known.stems(" ".join([*self._nouns, *self._written.intersection(put)])) & alone
        nouns -= known.stems(
            " ".join(w for w in words if known.has("participle", w) and w not in known.nouns(said))
        )
        runs = groupby(said.split(), lambda word: not nouns.isdisjoint(known.stems(word)))
        phrases = [list(run) for is_noun, run in runs if is_noun]
        phrase = max(reversed(phrases), key=len, default=[])
        is_subject = known.stems(" ".join(phrase)) <= known.heads(said)  # "Are your fingers warm?"
        if is_subject and f" {' '.join(phrase)}" not in f" {self._prose}":
            phrase = [word for word in phrase if word in self._nouns][:1] or phrase[-1:]
        return (self._as_written(self._in_full(phrase, said)) if phrase else ""), False

    def rooms_in(self, said: str) -> list[str]:
        """Those that it could mean: "the office" any, but "the post office" not the other."""
        known, found = self.known, []
        for room in self._rooms:
            own = known.words(self.language.bare(room))
            if f" {' '.join(own)} " in f" {said} ":
                return [room]
            head = known.last_word(room)
            runs = (run for run in known.noun_runs(said) if head in run and known.meanings(head))
            for run in runs:
                before, after = run[: run.index(head)], run[run.index(head) + 1 :]
                others = {*before, *(word for word in after[:1] if word in self._nouns)}
                if others <= set(own):
                    found.append(room)
        heads = {known.last_word(room) for room in found}
        # "The tent" is the one in which it happened.
        found = [room for room in found if folded(room) in folded(self._dossier.plot.text)] or found
        return list(dict.fromkeys(found))[: 1 if len(heads) > 1 else None]

    def _in_full(self, phrase: list[str], said: str) -> list[str]:
        """With the words beside it that the case also puts there, and no verb: "ice pick"."""
        before, _, after = (each.split() for each in f" {said} ".partition(f" {' '.join(phrase)} "))
        for word, longer in [
            *((w, [w, *phrase]) for w in before[-1:]),
            *((w, [*phrase, w]) for w in after[:1]),
        ]:
            if word in self._nouns and f" {' '.join(longer)} " in self._prose:
                phrase = longer
        return phrase[:-1] if phrase[1:] and self.known.has("participle", phrase[-1]) else phrase

    def _named_in_full(self, said: str) -> str:
        """The longest name of several words that it has, however plain they are: "post room"."""
        spelt = {
            " ".join(self.known.words(self.language.bare(name))): name
            for name in self._dossier.names.values()
        }
        found = [words for words in spelt if " " in words and f" {words} " in f" {said} "]
        # "The gift shop clock" is not the gift shop.
        following = {words: "".join(said.partition(words)[2].split()[:1]) for words in found}
        found = [words for words in found if not self.known.stems(following[words])]
        return spelt[max(found, key=len)] if found else ""

    def particulars(self, said: str) -> list[str]:
        """Its words that no kind of question accounts for."""
        return [
            word for word in said.split() if word.islower() and not self.known.is_everyday(word)
        ]

    def their_thing(self, said: str) -> str:
        """The degree, in "is your degree genuine"."""
        word = "".join(f" {said}".partition(f" {self.known.your} ")[2].split()[:1])
        return (
            self.language.definite(word)
            if word.islower() and word not in self.known.cue_words
            else ""
        )

    def thing_seen(self, said: str) -> str:
        """What a question of seeing or hearing is after, if that is anything in particular."""
        nouns = self.known.nouns(said)
        things = [
            word
            for word in self.particulars(said)
            if word in nouns or (word in said.split()[-1:] and word in self._written)
        ]
        return self.with_article(things[-1], said) if things else ""

    def last_noun(self, said: str) -> str:
        """A guess at the topic of a question that names nothing in the case."""
        nouns = self.known.nouns(said)
        return self.with_article(nouns[-1], said) if nouns else ""

    def with_article(self, noun: str, said: str) -> str:
        """The one that the player gave it, or else the likeliest."""
        given = (
            f"{a} {noun}" for a in self.language.articles if f" {a} {folded(noun)}" in f" {said}"
        )
        return next(given, self.language.definite(noun))

    def is_room(self, topic: str) -> bool:
        return topic in self._rooms

    def is_a_thing(self, topic: str, said: str, form: str) -> bool:
        """Whether the question has it for a noun: "why did you dress up" asks after no dress."""
        known, bare = self.known, self.language.bare(topic)
        is_proper = not bare.islower() and known.stems(bare) <= self.noun_stems
        if self.is_room(topic) or is_proper or known.has("day", bare.lower()):
            return True
        stems, named = (
            known.stems(topic),
            " ".join(word for run in known.noun_runs(said) for word in run),
        )
        is_alone = form == "about"
        return bool(stems & known.stems(named)) or is_alone or len(stems & known.stems(said)) > 1

    def is_of_the_case(self, said: str) -> bool:
        """Whether any telling word of it has been read."""
        words = " ".join(word for word in said.split() if word.islower())
        return bool((self.known.stems(words) - self.known.cue_stems) & self._stems)

    def has_read(self, stems: frozenset[str]) -> bool:
        return not self._stems.isdisjoint(stems)

    def names_a_stranger(self, typed: str) -> bool:
        """Somebody outside the cast, by name or as kin, and not the victim as well."""
        known, (said, _) = self.known, self.without_names(typed)
        proper = known.words(" ".join(word for word in typed.split()[1:] if word[0].isupper()))
        rooms = known.words(" ".join(self._rooms))
        names = [w for w in proper if w in said.split() and w not in rooms and known.stems(w)]
        is_named = any(not known.has("day", name) for name in names)
        return "VICTIM" not in said and (is_named or known.has("kin", said))

    def leans(self, said: str) -> bool:
        """Whether it makes sense only after the last question."""
        known = self.known
        words = " ".join(word for word in said.split() if word.islower())
        is_bare = not known.stems(words) - known.cue_stems and "OTHER" not in said
        return is_bare or any(known.has(sign, said) for sign in ("refers_back", "man", "woman"))

    def time_in(self, typed: str) -> int | None:
        times = self.language.times_in(self.known.hedges.sub("", typed), loosely=True)
        return next((each.time.on_dial for each in times), None)

    def has_spoken_of(self, topic: str) -> bool:
        """Whether their statement mentions it. One that is yet to be taken may."""
        stated = [file.text for file in statements(self._dossier, self._person)]
        return not stated or self.known.stems(topic) <= self.known.stems(" ".join(stated))

    def own_word(self, said: str) -> str:
        """The longest word that it shares with their own statements, if that is a telling one."""
        known = self.known
        stated = " ".join(speech(file.text) for file in statements(self._dossier, self._person))
        stems = known.stems(stated) - known.cue_stems
        shared = (word for word in said.split() if word.islower() and known.stems(word) & stems)
        return max((word for word in shared if len(word) > 3), key=len, default="")

    def is_in_briefing(self, topic: str) -> bool:
        return self.known.stems(topic) <= self.known.stems(self._dossier.plot.text)

    def is_a_charge(self, said: str, form: str) -> bool:
        """Whether it has them doing what the first accounts of the crime tell of, and no other."""
        known, plot = self.known, self._dossier.plot
        deed = known.charges.get(form, known.charges["yes_no"]).search(said)
        if not deed:
            return False
        if form != "claim" and said[deed.end() :].startswith(f"{known.your} "):
            return False  # What is their own is theirs to do with.
        report = first_report(self._dossier.files)
        told = f"{plot.title}. {plot.text} {report.text if report else ''}"
        rooms, rest = known.stems(" ".join(self._rooms)), said[deed.start("deed") :]
        nouns = (noun for noun in known.nouns(told) if not known.has("day", noun.lower()))
        things = known.stems(" ".join(nouns)) - rooms
        if form == "claim":
            shared = (known.stems(rest) & known.stems(told)) - rooms - known.stems(deed["deed"])
            is_told = len(shared) > 1 or known.stems(deed["deed"]) & known.stems(told)
            if known.has("damages", deed["deed"]) and self.is_of_the_case(rest):
                return True
            if is_told and known.has("on_the_victim", "".join(rest.split()[1:2])):
                return True  # "You locked him in."
            return bool(shared & things and (is_told or known.has("on_the_victim", rest)))
        if form != "who" and known.stems(deed["deed"]) & known.stems(
            told
        ):  # "Did you pour the bleach?"
            things |= known.stems(plot.text) - rooms
        elif known.has("takes", deed["deed"]) and known.has("stolen", told.lower()):
            things &= known.stems(plot.text)
        elif not known.has("harm", deed["deed"]):
            return False
        after = said[deed.end() :]
        # What it was done to comes first. "Did you drop tickets on the floor?" is about tickets.
        done_to = next((stems for word in after.split() if (stems := known.stems(word))), None)
        others = (s for file in self._dossier.files if file != report for s in sentences(file.text))
        is_another_matter = any(known.stems(rest) <= known.stems(each) for each in others)
        is_theirs = done_to and done_to <= self._stems - known.stems(told)
        return bool(things & known.stems(after)) and not is_theirs and not is_another_matter

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset().union(*map(self.known.stems, self._texts))

    @cached_property
    def noun_stems(self) -> frozenset[str]:
        return self.known.stems(" ".join(sorted(self._nouns)))

    def _as_written(self, words: list[str]) -> str:
        """As the case spells it: "German", "the lift", "the Captain’s card"."""
        phrase, texts = " ".join(words), " ".join(self._texts)
        spelt, articles = "’?".join(map(accent_blind, phrase)), "|".join(self.language.articles)
        found = re.findall(rf"\b(?:({articles}) )?({spelt})\b", texts, re.IGNORECASE)
        article = next((each.lower() for each, _ in found if each), "")
        if found and all(each.istitle() for _, each in found) and not all(a for a, _ in found):
            article = ""  # "The Ada letter" does not make her the Ada.
        common = next((each for _, each in found if each.islower() and "’" not in each), "")
        if not found or (common and not article):
            return self.language.definite(common or phrase)
        return f"{article} {common or found[0][1]}".strip()
