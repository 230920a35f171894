"""Faults that no line has alone, and that appear when lines are dealt together."""

import re

from game.generator.lines import DOUBLED_WORD
from game.model.case import Case

_BREAK = re.compile(r"(?<=[.?!])[”’]?\s+(?=[^a-z])|\n|(?<=\d)  ")
_PROMPT = re.compile(r"^[^“\n]*: (?=“)", re.MULTILINE)  # A question may be put to two suspects.


def sentences(text: str) -> list[str]:
    parts = _BREAK.split(_PROMPT.sub("", text))
    return [part.strip("“” ") for part in parts if re.search("[A-Za-z]", part)]


def reads_cleanly(case: Case) -> bool:
    solution = case.solution
    passages = [case.plot.text, *(card.text for card in case.cards.values())]
    text = "\n".join([*passages, solution.motive, solution.story, *solution.secrets.values()])
    said = [*sentences(text), *(file.title for file in case.files)]
    return len(set(said)) == len(said) and not DOUBLED_WORD.search(text)
