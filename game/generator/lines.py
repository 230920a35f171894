"""A line of prose with {slots} in it. A capital slot, such as {Who}, capitalises what fills it."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import cached_property

from game.language.agreement import AGREEMENT, SPEAKER, is_well_formed, plainly
from game.language.base import SLOT

DOUBLED_WORD = re.compile(r"(?<![\w’'-])([^\W\d]+) \1(?![\w’'-])", re.IGNORECASE)
# A drawing of what the line says: "[[rope under={under}]]". A slot in one may bring another.
DRAWING = re.compile(r"\s*\[\[((?:[^][]|\[\[[^][]*\]\])*)\]\]")
_LONE_POSSESSIVE = re.compile(r"\{his\}(?:[.,;:!?]|$)")
_MARKUP = re.compile(r"[][{}]")
_EVERYWHERE = ("victim", "venue")
_PERSON = ("name", "first", "last", "he", "him", "his", "himself", "man", "gentleman")


@dataclass(frozen=True)
class Line:
    """What a field of a theme pack may hold: at most `words` words, and these slots.

    It `needs` some slots, where "a|b" is either, and `may` use others. "person" allows a
    person's names and pronouns, and "pronouns" only the latter.
    """

    words: int
    needs: str = ""
    may: str = ""

    def described(self) -> str:
        needed = (" or ".join(f"{{{slot}}}" for slot in c.split("|")) for c in self.needs.split())
        optional = " ".join(f"{{{slot}}}" for slot in self._optional())
        needs = f" Needs {', '.join(needed)}." if self.needs else ""
        return f"At most {self.words} words a line.{needs} May use {optional}."

    def _optional(self) -> list[str]:
        may = self.may.replace("person", " ".join(_PERSON))
        return [*may.replace("pronouns", " ".join(_PERSON[3:])).split(), *_EVERYWHERE]

    @cached_property
    def _allowed(self) -> frozenset[str]:
        return frozenset((*re.split(r"[ |]", self.needs), *self._optional()))

    def faults(self, text: str) -> Iterator[str]:
        if self.needs or _MARKUP.search(text):  # Many of a pack's lines are bare words.
            text = yield from self._faults_of_markup(text)
        if _LONE_POSSESSIVE.search(text):
            yield "has {his} with no noun after it, which for a woman gives “her”, not “hers”"
        if doubled := DOUBLED_WORD.search(text):
            yield f"doubles the word “{doubled[1]}”"
        if not 0 < len(text.split()) <= self.words:
            yield f"has {len(text.split())} words, and may have 1 to {self.words}"

    def _faults_of_markup(self, text: str) -> Generator[str, None, str]:
        """Returns the text with plain slots and no drawings."""
        agreeing, text = AGREEMENT.findall(text), plainly(text)
        used = {slot.lower() for slot in SLOT.findall(text)}
        agreed = {slot.lower() for slot, _ in agreeing} - {"", SPEAKER}
        for forms in (forms for _, forms in agreeing if not is_well_formed(forms)):
            yield f"has the forms {{{forms}}}, which should be like o/a, es|son or o/a|os/as"
        for slot in sorted((used | agreed) - self._allowed):
            yield f"has a slot {{{slot}}} that is not filled here"
        if "[[" in text:
            text = DRAWING.sub("", text)
            used = {slot.lower() for slot in SLOT.findall(text)}
        for choice in self.needs.split():
            if used.isdisjoint(choice.split("|")):
                yield "needs the slot " + " or ".join(f"{{{slot}}}" for slot in choice.split("|"))
        if "{" in (rest := SLOT.sub("", text)) or "}" in rest:
            yield "has a stray brace"
        if "[[" in text or "]]" in text:
            yield "has a drawing that is not both opened with [[ and closed with ]]"
        return text
