"""Two suspects swear to each other, and one of them was seen somewhere else.

Where the pair are both innocent there is no trick, and a witness bears them out.
"""

from game.generator import witnesses
from game.generator.draft import Draft
from game.generator.pages import Lie
from game.generator.tricks.stage import tell
from game.model.evening import Incident


def lay(draft: Draft) -> bool:
    leg = draft.premise.legs_of(draft.culprit)[0]
    if not (draft.premise.may_have_accomplice and leg.companion):
        return False
    draft.accomplice = leg.companion
    (other,) = draft.premise.legs_of(leg.companion)
    page = witnesses.see_in_hiding(draft, other, other.start, other.end, draft.round)
    draft.lies[draft.culprit] = Lie(leg.start, leg.end, (page,))
    draft.settle(other)
    draft.settle(leg, breaks_story=True)
    tell(draft, draft.culprit, "mutual_alibi", other=other.suspect.name)
    tell(draft, other.suspect, "mutual_alibi", other=draft.culprit.name)
    pair, room = (draft.culprit.id, other.suspect.id), leg.place.room
    draft.note(Incident(kind="mutual_alibi", start=leg.start, end=leg.end, people=pair, room=room))
    return True
