"""Turns arguments into the findings that a board is judged against."""

from game.model.case import PLOT, Dossier, Finding, FindingKind, Proof
from game.model.claims import After, Apparently, Before, ClockRuns, Needs, Scene, Sign
from game.solver import telling
from game.solver.arguments import Argument, Arguments
from game.solver.records import claims_of

# An ending that can choose tells of the lie that mattered, and of an innocent's own alibi.
_TELLING_ORDER = {"undercut": 1, "taken": 1, "both_taken": 1, "quarrel": 1, "small_lie": 2}
_OF_THE_CRIME = (After, Before, Scene, Needs, ClockRuns, Apparently, Sign)


def findings(dossier: Dossier, arguments: Arguments) -> dict[tuple[FindingKind, str], Finding]:
    order = [person.id for person in dossier.suspects]
    found = sorted(arguments.sound, key=lambda key: (order.index(key[1]), key[0]))
    contexts = {suspect: _context(dossier, arguments, suspect) for suspect in order}
    return {
        (kind, suspect): Finding(
            kind=kind,
            suspect=suspect,
            proofs=tuple(
                _proof(dossier, kind, argument)
                for argument in _minimal(kind, arguments.sound[kind, suspect])
            ),
            context=tuple(sorted(contexts[suspect] | _cards(arguments, kind, suspect))),
        )
        for kind, suspect in found
    }


def _keys(kind: FindingKind, argument: Argument) -> tuple[str, ...]:
    if kind == "contradicts":
        return argument.playing("trick") or argument.playing("key")
    return argument.playing("key", "trick")


def _minimal(kind: FindingKind, arguments: list[Argument]) -> list[Argument]:
    """Drop any that another of its sort makes with fewer cards, and fix their order."""

    def rank(argument: Argument) -> tuple[object, ...]:
        untricked = kind == "contradicts" and not argument.playing("trick")
        order = _TELLING_ORDER.get(argument.conclusion, 0)
        return untricked, order, len(argument.cards), argument.leaves, repr(argument.inferences)

    def replaces(one: Argument, other: Argument) -> bool:
        return one.conclusion == other.conclusion and set(one.cards) < set(other.cards)

    kept: dict[tuple[frozenset[str], frozenset[str]], Argument] = {}
    for argument in sorted(arguments, key=rank):
        if not any(replaces(other, argument) for other in arguments):
            kept.setdefault((frozenset(argument.cards), frozenset(_keys(kind, argument))), argument)
    return list(kept.values())


def _proof(dossier: Dossier, kind: FindingKind, argument: Argument) -> Proof:
    return Proof(
        cards=tuple(card for card in argument.cards if card != PLOT),
        keys=tuple(card for card in _keys(kind, argument) if card != PLOT),
        steps=telling.steps(dossier, argument),
    )


def _cards(arguments: Arguments, kind: FindingKind, suspect: str) -> set[str]:
    return {card for found in arguments.sound.get((kind, suspect), ()) for card in found.cards}


def _context(dossier: Dossier, arguments: Arguments, suspect: str) -> set[str]:
    """What a sound reasoner might tie to this suspect on the way to any finding about them."""
    crime = {card for card, _, claim in claims_of(dossier) if isinstance(claim, _OF_THE_CRIME)}
    vouchers = [
        str(inference.terms[1])
        for argument in arguments.sound.get(("clears", suspect), ())
        for inference in argument.inferences
        if inference.rule == "vouch"
    ]
    return (
        {suspect, *dossier.words_of(suspect)}
        | crime
        | arguments.bearing.get(suspect, set())
        | _cards(arguments, "contradicts", suspect)
        | {card for voucher in vouchers for card in _cards(arguments, "clears", voucher)}
    ) - {PLOT}
