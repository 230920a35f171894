"""Reads the trees that arguments.lp derives."""

from dataclasses import dataclass
from functools import cache, cached_property

import clingo

from game.model.case import FindingKind
from game.solver.program import Program

_KINDS: tuple[FindingKind, ...] = ("clears", "contradicts", "motive")


@dataclass(frozen=True, order=True)
class Inference:
    """One use of a rule. Its terms are ids and minutes; `cards` are those it draws on itself."""

    rule: str
    terms: tuple[str | int, ...]
    cards: tuple[str, ...] = ()


@dataclass(frozen=True)
class Argument:
    """`leaves` pairs a part (key, trick, card, unless) with an id. Premises come first."""

    leaves: tuple[tuple[str, str], ...] = ()
    inferences: tuple[Inference, ...] = ()

    def __add__(self, other: "Argument") -> "Argument":
        return Argument(self.leaves + other.leaves, self.inferences + other.inferences)

    def playing(self, *parts: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(leaf for part, leaf in self.leaves if part in parts))

    @cached_property
    def cards(self) -> tuple[str, ...]:
        return self.playing("key", "trick", "card")

    @property
    def conclusion(self) -> str:
        return self.inferences[-1].rule


@dataclass(frozen=True)
class Arguments:
    """The sound arguments for each finding, and every card that bears on where a suspect was."""

    sound: dict[tuple[FindingKind, str], list[Argument]]
    sightings: dict[str, set[str]]


def derive(program: Program) -> Arguments:
    control = program.ground("arguments")  # Must outlive its atoms, or clingo crashes.
    atoms = control.symbolic_atoms
    read = _TreeReader(program).read

    def rows(name: str, arity: int) -> list[list[clingo.Symbol]]:
        return [atom.symbol.arguments for atom in atoms.by_signature(name, arity)]

    signs = [(program.id_of(thing), read(tree)) for thing, _, tree in rows("sign", 3)]
    sound: dict[tuple[FindingKind, str], list[Argument]] = {}
    for kind in _KINDS:
        for who, tree in rows(kind, 2):
            suspect, argument = program.id_of(who), read(tree)
            against = [sign for thing, sign in signs if thing in argument.playing("unless")]
            if not against:
                sound.setdefault((kind, suspect), []).append(argument)
            elif argument.conclusion == "alibi":
                undercuts = (_undercut(suspect, argument, sign) for sign in against)
                sound.setdefault(("contradicts", suspect), []).extend(filter(None, undercuts))
    sightings: dict[str, set[str]] = {}
    for file, _, how, who, *_, tree in rows("reading", 8):
        if how.name != "empty":
            cards = sightings.setdefault(program.id_of(who), set())
            cards.update([program.id_of(file), *read(tree).cards])
    return Arguments({finding: found for finding, found in sound.items() if found}, sightings)


def _undercut(suspect: str, alibi: Argument, sign: Argument) -> Argument | None:
    """A false alibi as it seemed, and then its undoing."""
    if sign.inferences[0] in alibi.inferences:
        return None  # This would read one clock as both right and wrong.
    seeming = _aside(Argument(alibi.leaves, alibi.inferences[:-1]))
    turn = Argument(inferences=(Inference("seemed", (suspect,)),))
    return seeming + turn + sign + Argument(inferences=(Inference("undercut", (suspect,)),))


def _aside(argument: Argument) -> Argument:
    """Part of a proof, but never its key."""
    leaves = tuple(("card" if part != "unless" else part, leaf) for part, leaf in argument.leaves)
    return Argument(leaves, argument.inferences)


class _TreeReader:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.read = cache(self._read)

    def _read(self, tree: clingo.Symbol) -> Argument:
        name, parts = tree.name, tree.arguments
        if name == "step":
            return self._step(*parts)
        if name == "aside":
            return _aside(self.read(parts[0]))
        if name:
            return Argument(leaves=((name, self._program.id_of(parts[0])),))
        return sum(map(self.read, parts), Argument())

    def _step(self, rule: clingo.Symbol, terms: clingo.Symbol, below: clingo.Symbol) -> Argument:
        premises = self.read(below)
        cited = {card for inference in premises.inferences for card in inference.cards}
        own = tuple(card for card in premises.cards if card not in cited) or premises.cards[-1:]
        values = tuple(
            term.number if term.type is clingo.SymbolType.Number else self._program.id_of(term)
            for term in terms.arguments
        )
        return premises + Argument(inferences=(Inference(rule.name, values, own),))
