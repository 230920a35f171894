"""Chains of mix-ups, weighted so that a glance at one is no guide to who had the marked twin.

Left to chance, the culprit would be in the mix-ups just after the crime, or in the last one with
the first suspect, too often. Places are numbers here, and the twin is found at place 0.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from functools import cache
from itertools import combinations
from math import fsum
from random import Random

Swaps = tuple[tuple[int, int], ...]

LENGTH = 5
_ROUNDS = 12
_REPEATING = 0.25  # A pair may come twice, or no weights would be fair. It is duller, though.


def fair_chain(rng: Random, places: int, early: int, *, comes_home: bool) -> Swaps:
    """The first `early` are before the crime. If it `comes_home`, the twin was at place 0 then."""
    weights = _weights(places, early)
    chains = [chain for chain in weights if (origin(chain, early) == 0) == comes_home]
    return rng.choices(chains, [weights[chain] for chain in chains])[0]


def origin(chain: Swaps, early: int) -> int:
    """Where the twin was at the crime."""
    place = 0
    for pair in reversed(chain[early:]):
        if place in pair:
            place = sum(pair) - place
    return place


def _chains(places: int) -> list[Swaps]:
    """Every place comes in, and they are numbered as they do."""
    chains: list[tuple[Swaps, int]] = [((), 0)]
    for _ in range(LENGTH):
        chains = [
            ((*chain, (one, other)), max(top, other))
            for chain, top in chains
            for one, other in combinations(range(places), 2)
            if other <= top + 1 or (one, other) == (top + 1, top + 2)
        ]
    return [chain for chain, top in chains if top == places - 1 and len({*chain}) >= LENGTH - 1]


def _glances(chain: Swaps, early: int, places: int) -> Iterator[tuple[Hashable, int]]:
    """What can be said of each place without following the twin."""
    for place in range(places):
        yield (place == 0, *[place in pair for pair in chain]), place
    if partners := [other for one, other in chain[early:] if one == 0]:
        yield "first changed with place 0", partners[0]
        yield "last changed with place 0", partners[-1]


@cache
def _weights(places: int, early: int) -> dict[Swaps, float]:
    """Fitted in rounds, until whatever a glance shows is true of the guilty by chance alone."""
    chains = _chains(places)
    guilty: dict[Hashable, list[int]] = defaultdict(list)  # Chains in which a glance fits them.
    innocent: dict[Hashable, list[int]] = defaultdict(list)
    for number, chain in enumerate(chains):
        culprit = origin(chain, early)
        for glance, place in _glances(chain, early, places):
            (guilty if place == culprit else innocent)[glance].append(number)
    weights = [1.0 if len({*chain}) == LENGTH else _REPEATING for chain in chains]
    glances = [*(guilty | innocent)]
    rounds = 0
    while rounds < _ROUNDS:
        rounds += 1
        for glance in glances:
            right = fsum(weights[number] for number in guilty[glance])
            wrong = fsum(weights[number] for number in innocent[glance])
            if right and wrong:
                for number in guilty[glance]:
                    weights[number] *= wrong / (right * (places - 1))
            elif right or wrong:  # No weight can mend a sure sign.
                rounds = 0
                for number in guilty[glance] + innocent[glance]:
                    weights[number] = 0.0
    return {chain: weight for chain, weight in zip(chains, weights, strict=True) if weight}
