"""The story is a lie that hides something else. The truth is an alibi, or falls just short."""

from game.generator import witnesses
from game.generator.draft import SLOT, Draft
from game.generator.premise import Leg
from game.generator.tricks.stage import choose_leg, tell


def lay(draft: Draft) -> bool:
    leg = choose_leg(draft, lambda leg: _stretches(draft, leg))
    if leg is None:
        return False
    # Caught in the small lie, they may blurt out the large one.
    undoing = draft.round if draft.has_second_act and draft.rng.random() < 0.6 else None
    start, end = draft.rng.choice(_stretches(draft, leg))
    witnesses.see_in_hiding(draft, leg, start, end, undoing, "secret_rendezvous")
    draft.settle(leg, breaks_story=True)
    if leg.suspect is draft.culprit and draft.gap_in(leg) is not None:
        tell(draft, leg.suspect, "secret_rendezvous")
    return True


def _stretches(draft: Draft, leg: Leg) -> list[tuple[int, int]]:
    gap = draft.gap_in(leg)
    if gap is None:
        return [(leg.start, leg.end)]
    either_side = [(leg.start, gap - SLOT), (gap + 2 * SLOT, leg.end)]
    return [(start, end) for start, end in either_side if end - start >= 3 * SLOT]
