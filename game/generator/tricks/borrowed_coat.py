"""A witness saw the coat, and somebody else was in it."""

from game.generator import witnesses
from game.generator.draft import Draft
from game.generator.tricks.lending import lend, slip_away
from game.generator.tricks.stage import choose_leg


def lay(draft: Draft) -> bool:
    leg = choose_leg(draft, lambda leg: leg.suspect.coat)
    if leg is None or leg.suspect.coat is None:
        return False
    coat = witnesses.coat_of(draft, leg.suspect)
    witnesses.see_coat(draft, leg)
    loan = lend(draft, draft.theme.papers.coat_loans, coat, leg.suspect.coat.seen)
    slip_away(draft, leg, "borrowed_coat", coat, loan)
    return True
