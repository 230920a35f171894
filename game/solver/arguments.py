"""Reads the trees that arguments.lp derives."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property

import clingo
from msgspec import Struct

from game.model.case import FindingKind
from game.model.sentence import NOBODY
from game.solver import effort
from game.solver.program import Program

_KINDS: tuple[FindingKind, ...] = ("clears", "contradicts", "motive")
_STEPS_PER_NODE = 10  # Reading a node takes about as long as grounding this many rules.
_PAIRS_PER_STEP = 3  # The arguments for one finding are compared in pairs, to keep the shortest.


class Inference(Struct, frozen=True, order=True):
    """One use of a rule. Its terms are ids and minutes; `cards` are those it draws on itself."""

    rule: str
    terms: tuple[str | int, ...]
    cards: tuple[str, ...] = ()


class Argument(Struct, frozen=True, dict=True):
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


class Sighting(Struct, frozen=True):
    """A claim about where someone was, with all that it said sideways resolved."""

    speaker: str | None
    present: bool
    person: str
    room: str
    start: int
    end: int


class Answer(Struct, frozen=True):
    """A word for a blank of the closing sentence. One that is a number, n, has the id "asks-n"."""

    asks: str
    about: str
    word: str
    argument: Argument


class Arguments(Struct, frozen=True):
    """`sound` holds the arguments for each finding, and `accepted` the sightings that stand.

    `bearing` has, for each suspect, every card that bears on where they were. `settled` tells
    how it was done.
    """

    sound: dict[tuple[FindingKind, str], list[Argument]]
    answers: list[Answer]
    settled: Argument
    accepted: list[Sighting]
    bearing: dict[str, set[str]]


def derive(program: Program) -> Arguments:
    return _Derivation(program, program.ground("arguments")).arguments()


def clearings_and_answers(
    program: Program,
) -> Iterator[tuple[dict[str, list[Argument]], list[Answer]]]:
    """For each variant in turn, the part of `derive` that says who did it."""
    derivation = _Derivation(program, program.ground_side_by_side("arguments"))
    for variant in range(len(program.variants)):
        derivation.variant = variant
        yield derivation.clearings(), derivation.answers()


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


class _Derivation:
    """`variant` is the one to read, if they were grounded side by side."""

    def __init__(self, program: Program, control: clingo.Control) -> None:
        self.variant: int | None = None
        self._id = cache(program.id_of)
        self._control = control  # Must outlive its atoms, or clingo crashes.
        self._trees: dict[clingo.Symbol, Argument] = {}
        self._tables: dict[str, dict[int | None, list[Sequence[clingo.Symbol]]]] = {}
        self._signs: dict[int | None, list[tuple[str, Argument]]] = {}

    def clearings(self) -> dict[str, list[Argument]]:
        found: dict[str, list[Argument]] = {}
        for who, tree in self._rows("clears", 2):
            if not self._against(argument := self._read(tree)):
                found.setdefault(self._id(who), []).append(argument)
        return found

    def arguments(self) -> Arguments:
        sound: dict[tuple[FindingKind, str], list[Argument]] = {}
        void: list[tuple[str, Argument]] = []
        for kind in _KINDS:
            for who, tree in self._rows(kind, 2):
                argument = self._read(tree)
                if not self._against(argument):
                    sound.setdefault((kind, self._id(who)), []).append(argument)
                elif argument.conclusion in ("alibi", "unable"):
                    void.append((self._id(who), argument))
        for suspect, alibi in void:
            places = set(alibi.playing("key"))
            clearings = sound.get(("clears", suspect), ())
            effort.spend(len(clearings))
            # Sightings that clear someone anyway were no false alibi.
            if not any(places.issuperset(other.playing("key")) for other in clearings):
                for sign in self._against(alibi):
                    if undercut := _undercut(suspect, alibi, sign):
                        sound.setdefault(("contradicts", suspect), []).append(undercut)
        effort.spend(sum(len(rivals) ** 2 for rivals in sound.values()) // _PAIRS_PER_STEP)
        settled = [(order.number, self._read(tree)) for order, tree in self._rows("settled", 2)]
        settled.sort(key=lambda pair: (pair[0], repr(pair[1])))
        how = sum((each for _, each in settled if not self._against(each)), Argument())
        return Arguments(sound, self.answers(), how, *self._sightings())

    def answers(self) -> list[Answer]:
        answers = []
        for asks, about, value, tree in self._rows("answer", 4):
            if value.type is clingo.SymbolType.Number:
                word = f"{asks.name}-{value.number}"
            else:
                word = self._id(value) if value.arguments else NOBODY
            if not self._against(argument := self._read(tree)):
                subject = self._id(about) if about.name else ""
                answers.append(Answer(asks.name, subject, word, argument))
        return answers

    def _sightings(self) -> tuple[list[Sighting], dict[str, set[str]]]:
        accepted: list[Sighting] = []
        bearing: dict[str, set[str]] = {}
        for file, source, how, who, room, start, end, tree in self._rows("reading", 8):
            person, resolving = self._id(who), self._read(tree)
            if how.name != "empty":
                bearing.setdefault(person, set()).update([self._id(file), *resolving.cards])
            if not self._against(resolving):
                speaker = None if source.name == "record" else self._id(source)
                place = self._id(room), start.number, end.number
                accepted.append(Sighting(speaker, how.name == "at", person, *place))
        return accepted, bearing

    def _against(self, argument: Argument) -> list[Argument]:
        if (signs := self._signs.get(self.variant)) is None:
            signs = [(self._id(doubt), self._read(tree)) for doubt, tree in self._rows("sign", 2)]
            self._signs[self.variant] = signs
        return [sign for doubt, sign in signs if ("unless", doubt) in argument.leaves]

    def _rows(self, name: str, arity: int) -> list[Sequence[clingo.Symbol]]:
        if name not in self._tables:
            table, numbered = self._tables.setdefault(name, {}), self.variant is not None
            for atom in self._control.symbolic_atoms.by_signature(name, arity + numbered):
                row = atom.symbol.arguments
                table.setdefault(row[0].number if numbered else None, []).append(row[numbered:])
        return self._tables[name].get(self.variant, [])

    def _read(self, tree: clingo.Symbol) -> Argument:
        if (argument := self._trees.get(tree)) is None:
            argument = self._trees[tree] = self._read_tree(tree)
        return argument

    def _read_tree(self, tree: clingo.Symbol) -> Argument:
        effort.spend(_STEPS_PER_NODE)
        name, parts = tree.name, tree.arguments
        if name == "step":
            return self._read_step(*parts)
        if name == "aside":
            return _aside(self._read(parts[0]))
        if name:
            return Argument(leaves=((name, self._id(parts[0])),))
        return sum(map(self._read, parts), Argument())

    def _read_step(
        self, rule: clingo.Symbol, terms: clingo.Symbol, below: clingo.Symbol
    ) -> Argument:
        premises = self._read(below)
        cited = {card for inference in premises.inferences for card in inference.cards}
        own = tuple(card for card in premises.cards if card not in cited) or premises.cards[-1:]
        values = tuple(
            term.number if term.type is clingo.SymbolType.Number else self._id(term)
            for term in terms.arguments
        )
        return premises + Argument(inferences=(Inference(rule.name, values, own),))
