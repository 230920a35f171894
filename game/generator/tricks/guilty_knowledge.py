"""Several suspects know a detail that was kept back. The innocent ones were told."""

from game.generator.draft import SLOT, Draft
from game.generator.pages import Lead
from game.generator.tricks.stage import tell
from game.model.claims import Told, Withheld
from game.model.evening import Incident


def detail_id(draft: Draft) -> str:
    return draft.name("detail", draft.crime.id, draft.crime.detail.name)


def lay(draft: Draft) -> bool:
    premise, detail = draft.premise, draft.crime.detail
    if not premise.slips:
        return False
    told = [suspect for suspect in premise.slips if suspect is not draft.culprit]
    silent = [s for s in premise.suspects if s not in premise.slips]
    told += draft.rng.sample(silent, len(premise.slips) - len(told))
    secret = detail_id(draft)
    draft.clues.add(draft.say(detail.withheld), Withheld(secret))
    line = draft.say(detail.leak.text, names=draft.roll_call(told))
    leak = draft.page(detail.leak)
    leak.add(line, *(Told(suspect.id, secret) for suspect in told))
    leak.hidden = Lead(told[0])
    for suspect in premise.slips:
        draft.rattled_by[suspect].append(draft.report)
    if draft.culprit in premise.slips:
        draft.broken = True
        tell(draft, draft.culprit, "guilty_knowledge", detail=draft.names[secret])
    people, late = tuple(suspect.id for suspect in told), draft.day[1] + 2 * SLOT
    draft.note(
        Incident(kind="guilty_knowledge", start=late, end=late + SLOT, people=people, thing=secret)
    )
    return True
