"""A door or a register saw the pass, and somebody else was carrying it."""

from game.generator import witnesses
from game.generator.draft import Draft
from game.generator.tricks.lending import lend, slip_away
from game.generator.tricks.stage import choose_leg


def lay(draft: Draft) -> bool:
    leg = choose_leg(draft, lambda leg: leg.suspect.pass_name and witnesses.place_of(leg).gate)
    if leg is None:
        return False
    thing = witnesses.pass_of(draft, leg.suspect)
    witnesses.log_pass(draft, leg)
    loan = lend(draft, draft.theme.papers.pass_loans, thing, draft.names[thing])
    slip_away(draft, leg, "lent_pass", thing, loan)
    return True
