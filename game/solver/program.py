"""Hands a dossier's claims to clingo. Ids go in as numbers, so no text becomes program source."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import clingo
from msgspec import Struct
from msgspec.structs import astuple

from game.model.case import PLOT, Dossier
from game.model.claims import Claim, Members


def claims_of(dossier: Dossier) -> Iterator[tuple[str, str | None, Claim]]:
    """Each claim with its card and, unless it is honest by the handbook, the suspect making it."""
    suspects = {person.id for person in dossier.suspects}
    for claim in dossier.plot.claims:
        yield PLOT, None, claim
    for person in dossier.characters:
        for claim in person.claims:
            yield person.id, None, claim
    for file in dossier.files:
        for claim in file.claims:
            yield file.id, file.author if file.author in suspects else None, claim


class Program:
    def __init__(self, dossier: Dossier) -> None:
        # Files are numbered in their order, which is how a later statement is told from an earlier.
        self._numbers = {card: number for number, card in enumerate(dossier.cards)}
        facts = [f"suspect({self._term(person.id)})." for person in dossier.suspects]
        for card, speaker, claim in claims_of(dossier):
            facts += self._facts(self._term(card), speaker, claim)
        self._source = "\n".join(facts)
        self._ids = list(self._numbers)

    def ground(self, rules: str, *options: str) -> clingo.Control:
        control = clingo.Control(["--warn=none", *options])
        control.add(_rules(rules) + self._source)
        control.ground()
        return control

    def id_of(self, symbol: clingo.Symbol) -> str:
        return self._ids[symbol.arguments[0].number]

    def _facts(self, card: str, speaker: str | None, claim: Claim) -> list[str]:
        source = "record" if speaker is None else self._term(speaker)
        if not isinstance(claim, Members):
            return [f"claim({card},{source},{self._term(claim)})."]
        group = self._term(claim.group)
        people = [f"member({card},{group},{self._term(person)})." for person in claim.people]
        return [f"claim({card},{source},members({group})).", *people]

    def _term(self, value: object) -> str:
        if isinstance(value, Struct):
            return f"{value.__struct_config__.tag}({','.join(map(self._term, astuple(value)))})"
        if isinstance(value, int):
            return str(value)
        return f"id({self._numbers.setdefault(str(value), len(self._numbers))})"


@cache
def _rules(name: str) -> str:
    return Path(__file__).with_name(f"{name}.lp").read_text(encoding="utf-8")


def possible_culprits(program: Program) -> list[str]:
    """Empty if the files cannot all be true."""
    control = program.ground("worlds", "--models=0", "--project")
    with control.solve(yield_=True) as models:
        shown = [symbol for model in models for symbol in model.symbols(shown=True)]
    return sorted({program.id_of(symbol.arguments[0]) for symbol in shown})
