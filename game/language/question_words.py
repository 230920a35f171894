"""The words by which a language's typed questions are understood."""

import re
from functools import cache, lru_cache
from itertools import chain, dropwhile, takewhile
from typing import NamedTuple

from game.assets import ASSETS, read_toml
from game.language.question_shape import QuestionShape
from game.model.text import folded


class Angle(NamedTuple):
    """A way to sharpen a `general` question. The last one asked must match `after`."""

    name: str
    general: str
    cue: re.Pattern[str]
    after: str = ""


class QuestionWords:
    """Read from assets/questions/, where the English file explains each part."""

    def __init__(self, code: str, *, head_comes_first: bool) -> None:
        data = read_toml(ASSETS / "questions" / f"{code}.toml")
        self.head_comes_first, self._inflects = head_comes_first, data["inflects"]
        self._rephrasings = [(re.compile(old, re.I), new) for old, new in data["rephrasings"]]
        self._contractions = [
            (re.compile(rf"\b{word}\b", re.I), two) for word, two in data["contractions"].items()
        ]
        self.your: str = data["your"]
        self.tie_comes_first: bool = data["tie_comes_first"]
        self.victim = re.compile(rf"\b(?:{data['victim']})\b")
        self.honorific = re.compile(rf"\b(?:{data['honorific']}) (?=VICTIM|OTHER)")
        self.charges = {form: re.compile(cue) for form, cue in data["charges"].items()}
        self.has_for: str = data["has_for"]
        self.short_ranks: dict[str, str] = data["short_ranks"]
        self._common = frozenset(data["common"].split())
        self.plain = frozenset(data["plain"].split()) | self._common
        self.slang: dict[str, str] = data["slang"]
        self.shape = QuestionShape(data["shape"], self.slang)
        self.cues: dict[str, list[tuple[re.Pattern[str], int]]] = {
            topic: [(re.compile(rf"\b(?:{cue})\b"), weight) for cue, weight in cues]
            for topic, cues in data["cues"].items()
        }
        spelt = {
            topic: re.findall(r"[a-z]{3,}", re.sub(r"\\\w", " ", " ".join(cue for cue, _ in cues)))
            for topic, cues in (data["cues"] | {"anyone": [(data["victim"], 0)]}).items()
        }
        self.cue_words = frozenset(chain(*spelt.values()))
        # Nothing is taken for a slip on its way to small talk: "cheese" is not "cheers".
        serious = (words for topic, words in spelt.items() if topic not in ("small_talk", "none"))
        self.key_words = frozenset(chain(*serious))
        self._job_head, self._name_ending = re.compile(data["job_head"]), data["name_ending"]
        self.hedges = re.compile(data["hedges"], re.IGNORECASE)
        self.ranks = frozenset(data["ranks"].split())
        self.titles: dict[str, list[str]] = data["titles"]
        self.kin: dict[str, list[str]] = data["kin"]
        self._signs = {name: re.compile(rf"\b(?:{s})\b") for name, s in data["signs"].items()}
        self._determiners = frozenset(data["determiners"].split())
        self._empty = self.plain | self._determiners | frozenset(data["empty"].split())
        self._counters = frozenset(["victim", "other", *data["counters"].split()])
        self._compound = re.compile(data["compound"])
        self._ending, self._same = re.compile(data["ending"]), data["same"]
        phrase, clause = data["angles"]["phrase"], data["angles"]["clause"]
        self._clause = re.compile(data["angles"]["typed_clause"], re.IGNORECASE)
        self._turned: dict[str, str] = data["turned"]

        def spelt_out(cue: str) -> str:
            return cue.replace("PHRASE", phrase).replace("CLAUSE", clause)

        self.angles: list[Angle] = [
            Angle(name, general, re.compile(rf"\b(?:{spelt_out(cue)})\b"), *after)
            for name, general, cue, *after in data["angles"]["patterns"]
        ]
        ending = ("PHRASE", "CLAUSE")
        self.clauses = {
            name for name, _, cue, *_ in data["angles"]["patterns"] if cue.endswith(ending)
        }
        self.last_resorts = frozenset(data["angles"]["last_resorts"].split())
        self.hearsay = frozenset(data["angles"]["hearsay"].split())
        self.chatty = frozenset(data["angles"]["chatty"].split())
        self._sharpened = {angle.name: angle.general for angle in self.angles}
        self._sharpened |= dict.fromkeys(data["angles"]["as_put"].split(), "topic")
        self._angle_words = frozenset(re.findall(r"[a-z]{3,}", str(data["angles"]["patterns"])))
        self.wide = frozenset(data["angles"]["wide"].split())
        self.loose = frozenset(data["angles"]["loose"].split())
        # The same cards and files are read for every question.
        self.words, self.nouns = lru_cache(4096)(self._words), lru_cache(1024)(self._nouns)
        self.stems, self.stems_of = lru_cache(4096)(self._stems), cache(self._stems_of)
        self.of_a_visit = self.meanings(data["of_a_visit"])
        self.cue_stems = self.stems(data["general"])

    def has(self, sign: str, said: str) -> bool:
        return bool(self._signs[sign].search(said))

    def clause_in(self, typed: str) -> str:
        """What they are asked if they did, as they would put it: "oil my boots"."""
        found = self._clause.search(typed.strip())
        words = found[1].split() if found else []
        return " ".join(
            self._turned.get(word.lower(), self.slang.get(word, word)) for word in words
        )

    def signed(self, sign: str, stand_in: str, said: str) -> str:
        """With a stand-in for the first words that bear the sign."""
        return self._signs[sign].sub(stand_in, said, count=1)

    def rephrased(self, said: str) -> str:
        return _replaced(self._rephrasings, _replaced(self._contractions, said))

    def differ_in_ending(self, word: str, other: str) -> bool:
        """As two forms of one word do, in a language that has many."""
        return bool(self._inflects) and word.startswith(self._ending.sub("", other))

    def is_everyday(self, word: str) -> bool:
        return word in self._empty or word in self.cue_words or word in self._angle_words

    def sharpens(self, angle: str, question: str) -> bool:
        return self._sharpened.get(angle) == question.partition(":")[0]

    def _stems(self, text: str) -> frozenset[str]:
        """Of the words that carry meaning, so that "painted" meets "paint"."""
        words = self._compound.sub(r"\1\2", " ".join(self.words(text))).split()
        return frozenset(self._stem(word) for word in words if word not in self._empty)

    def meanings(self, text: str) -> frozenset[str]:
        """The same, with the `common` words too."""
        return self.stems(text).union(map(self._stem, self._common.intersection(self.words(text))))

    def _stem(self, word: str) -> str:
        return str(self._ending.sub("", self._same.get(word, word)))

    def _stems_of(self, general: str, angle: str) -> frozenset[str]:
        """The words by which that question is known."""
        cues = [cue for cue, weight in self.cues.get(general.partition(":")[0], ()) if weight > 0]
        cues += [each.cue for each in self.angles if each.name == angle]
        spelt = re.sub(r"\\w\*|\\\w|\(\?<?![^)]*\)", " ", " ".join(cue.pattern for cue in cues))
        return frozenset().union(*map(self.meanings, self.words(spelt)))

    def noun_runs(self, text: str) -> list[list[str]]:
        """The words that follow each "the" or the like, as far as they carry meaning."""
        return [run for _, run in self._runs(text)]

    def heads(self, said: str, *, surely: bool = False) -> frozenset[str]:
        """What its nouns come down to: the mask, and not the gas. A subject may bring its verb."""
        heads = []
        for before, run in self._runs(said):
            is_subject = self.has("before_a_subject", before)
            nouns = [word for word in run if not self.has("participle", word)] or run
            subject = run[:1] + [word for word in run if not (surely or word in self._common)]
            heads += run[:1] if self.head_comes_first else subject if is_subject else nouns[-1:]
        return frozenset(map(self._stem, heads))

    def _runs(self, text: str) -> list[tuple[str, list[str]]]:
        runs = []
        for clause in re.split(r"[.,;:!?]", text):
            words = self.words(clause)
            for place, word in enumerate(words):
                if word in self._determiners or word in self._counters:
                    run = takewhile(
                        lambda w: w not in self._empty or w in self._common, words[place + 1 :]
                    )
                    runs.append((" ".join(words[:place]), list(run)))
        return [(before, run) for before, run in runs if run]

    def last_word(self, name: str) -> str:
        """What a room would be called for short."""
        words = list(dropwhile(self._determiners.__contains__, self.words(name)))
        return "".join(words[:1] if self.head_comes_first else words[-1:])

    def _nouns(self, text: str) -> list[str]:
        """Near enough: what follows "the" or the like, and a capital in mid-sentence."""
        found: list[str] = []
        for clause in re.split(r"[.,;:!?¿¡“”«»\n]", _replaced(self._contractions, text)):
            run = False
            for place, written in enumerate(clause.replace("-", " ").split()):
                word = "".join(self.words(written))
                meaningful = len(word) > 2 and word not in self._empty
                if meaningful and (run or (place and written.istitle())):
                    found.append(word)
                run = word in self._determiners or written.endswith("’s") or (run and meaningful)
        return found

    def head_of(self, name: str) -> str:
        """The stem of the word that a name comes down to: "ring" for "a jade ring on a chain"."""
        words = dropwhile(self._empty.__contains__, self.words(name))
        run = [w for w in takewhile(lambda word: word not in self._empty, words) if w.isalpha()]
        return min(self.stems(" ".join(run[:1] if self.head_comes_first else run[-1:])), default="")

    def tells_of_finding(self, sentence: str) -> bool:
        return self.has("finding", " ".join(self.words(sentence)))

    def _words(self, text: str) -> list[str]:
        return re.findall(r"[^\W_]+", _replaced(self._contractions, folded(text)).replace("'", ""))

    def job_head(self, job: str) -> list[str]:
        """The one word that a job is called by for short, if it has any."""
        return self._job_head.findall(job)[:1]

    def naming(self, name: str) -> re.Pattern[str]:
        return re.compile(rf"\b{re.escape(name)}{self._name_ending}\b")


def _replaced(changes: list[tuple[re.Pattern[str], str]], text: str) -> str:
    for old, new in changes:
        text = old.sub(new, text)
    return text
