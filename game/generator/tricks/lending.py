"""What a borrowed coat and a lent pass have in common."""

from collections.abc import Sequence

from game.generator import witnesses
from game.generator.draft import Draft
from game.generator.pages import Lie, Page
from game.generator.premise import Leg
from game.generator.themes.pack import Loan
from game.generator.tricks.stage import tell
from game.model.claims import At, Lent, Using
from game.model.evening import Incident, IncidentKind


def lend(draft: Draft, loans: Sequence[Loan], thing: str, words: str) -> Page:
    loan = draft.rng.choice(loans)
    draft.lent.append(thing)
    page = draft.page(loan)
    page.add(draft.say(loan.text, thing=words), Lent(thing))
    return page


def slip_away(draft: Draft, leg: Leg, trick: IncidentKind, thing: str, loan: Page) -> None:
    """The owner was elsewhere, and unless they are to have no alibi, somebody saw where."""
    tell(draft, leg.suspect, trick, thing=draft.names[thing], room=draft.room(leg.place.room))
    people, room = (leg.suspect.id,), leg.place.room
    draft.note(
        Incident(kind=trick, start=leg.start, end=leg.end, people=people, room=room, thing=thing)
    )
    if draft.gap_in(leg) is None:
        witnesses.see_in_hiding(draft, leg, leg.start, leg.end, loan)
    else:
        draft.lies[leg.suspect] = Lie(leg.start, leg.end, (loan,))
    draft.hide(loan, leg.place.room, 0.8)
    draft.settle(leg, breaks_story=True)


def lend_harmlessly(draft: Draft) -> None:
    """A loan that no alibi rests on, so that a loan alone tells nothing."""
    claims = [claim for page in draft.pages for claim in page.claims]
    seen = [
        claim.who.thing
        for claim in claims
        if isinstance(claim, At) and isinstance(claim.who, Using)
    ]
    for suspect in draft.rng.sample(draft.premise.suspects, len(draft.premise.suspects)):
        if not draft.lent and suspect.coat and witnesses.coat_of(draft, suspect) not in seen:
            coat, (start, end) = witnesses.coat_of(draft, suspect), draft.day
            lend(draft, draft.theme.papers.coat_loans, coat, suspect.coat.seen)
            draft.note(
                Incident(kind="loan", start=start, end=end, people=(suspect.id,), thing=coat)
            )
