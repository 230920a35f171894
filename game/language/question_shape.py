"""The grammar of a typed question: how many it asks, what kind of answer each wants, its echo."""

import re
from collections.abc import Mapping
from typing import Any

from game.model.text import capital, folded

_LONGEST_ECHO = 12  # Words.
MOST_PARTS = 3
# A full stop after a title, or within a time, ends nothing.
_SENTENCE = r"(?:[^.?!;]|(?<=\b[MDS]r)\.|(?<=\bMrs)\.|(?<=\bSra)\.|\.(?=\w))+[.?!;]*"


class QuestionShape:
    """Read from the `shape` of a file in assets/questions/."""

    def __init__(self, data: Mapping[str, Any], slang: Mapping[str, str]) -> None:
        filler, opener = data["filler"], data["opener"]
        self._slang, self._said_back = slang, data["said_back"]
        self._filler = re.compile(rf"^\W*(?:(?:{filler})\b[ ,]*)*", re.IGNORECASE)
        self._opener = re.compile(rf"(?:{opener})\b")
        self._tag = re.compile(data["tag"])
        self._joint = re.compile(rf",? (?={data['joint']} )", re.IGNORECASE)
        self._forms = {name: re.compile(rf"(?:{cue})\b") for name, cue in data["forms"].items()}

    @property
    def says_back(self) -> bool:
        return bool(self._said_back)

    def parts(self, typed: str) -> list[str]:
        """Each question in it, with whatever leads up to that one."""
        parts, lead = [], ""
        for sentence in _sentences(typed):
            for clause in self._clauses(sentence):
                lead += f" {clause}"
                if self._asks(clause):
                    parts.append(lead.strip())
                    lead = ""
        if not 1 < len(parts) <= MOST_PARTS:
            return [typed]
        return [*parts[:-1], parts[-1] + lead]

    def core(self, typed: str) -> str:
        """The clause that asks, or else the last that says anything."""
        sentences = _sentences(typed)
        sentences = [each for each in sentences if not self._is_tag(each)] or [typed]
        clauses = next(filter(self._asks, reversed(sentences)), sentences[-1]).split(",")
        clauses = [each for each in clauses if not self._is_tag(each)] or clauses
        supposes = self._forms["what_if"].match(self._plain(" ".join(clauses)))
        start = next((n for n, each in enumerate(clauses) if self._opens(each)), 0)
        core = ",".join(clauses[0 if supposes else start :])
        return self._filler.sub("", core).strip(" ¿?¡!.;…")

    def form(self, typed: str) -> str:
        """Such as "why" or "yes_no". One that asks nothing is a "claim"."""
        core = self._plain(self.core(typed))
        forms = (name for name, cue in self._forms.items() if cue.match(core))
        marked = any(
            (each.endswith("?") or "¿" in each) and not self._has_tag(each)
            for each in _sentences(typed)
        )
        return next(
            forms,
            "yes_no"
            if marked and len(core.split()) > 2
            else "claim"
            if core.count(" ") > 1
            else "about",
        )

    def echo(self, typed: str) -> str:
        """As they would say it back: "Why was I late?". Nothing, if that cannot be done well."""
        said = " ".join(self._slang.get(word.lower(), word) for word in self.core(typed).split())
        if not self._said_back or len(said.split()) > _LONGEST_ECHO or "," in said:
            return ""
        for old, new in self._said_back:
            said = re.sub(old, new, said, flags=re.IGNORECASE)
        return f"{capital(said)}?" if self._opens(said) else ""

    def _clauses(self, sentence: str) -> list[str]:
        """Parted only after a question: "where were you, and who with?"."""
        first, *rest = self._joint.split(sentence + " ", maxsplit=1)
        return (
            [first, *self._clauses(rest[0].strip())] if rest and self._asks(first) else [sentence]
        )

    def _asks(self, sentence: str) -> bool:
        return any(self._opens(each) and not self._is_tag(each) for each in sentence.split(","))

    def _opens(self, clause: str) -> bool:
        return "¿" in clause or bool(self._opener.match(self._plain(clause)))

    def _has_tag(self, sentence: str) -> bool:
        return self._is_tag(sentence.rpartition(",")[2])

    def _is_tag(self, clause: str) -> bool:
        return bool(self._tag.fullmatch(self._plain(clause)))

    def _plain(self, clause: str) -> str:
        words = re.findall(r"[^\W_]+", folded(clause).replace("'", ""))
        return self._filler.sub("", " ".join(self._slang.get(word, word) for word in words))


def _sentences(typed: str) -> list[str]:
    return [each.strip() for each in re.findall(_SENTENCE, typed)]
