"""It was not done where it was found, and someone's alibi is the true scene."""

from game.generator import witnesses
from game.generator.draft import SLOT, Draft
from game.generator.themes.pack import MovedBody
from game.generator.tricks.stage import tell
from game.model.claims import Apparently, At, Scene, Sign
from game.model.evening import Incident


def lay(draft: Draft) -> bool:
    twist, scene = draft.crime.twist, draft.crime.scene
    if not isinstance(twist, MovedBody):
        return False
    doubt = draft.name("doubt", "moved", twist.sign)
    draft.plot_claims.append(Apparently(Scene(twist.found), doubt))
    traces = draft.page(twist.traces)
    traces.add(draft.say(twist.traces.text), Sign(doubt), Scene(scene))

    leg = next(leg for leg in draft.open if leg.place.room == scene)
    page = draft.page(twist.doorstep)
    sideways, span = witnesses.slant(draft, leg, leg.start, leg.end)
    person, described = witnesses.who(draft, leg.suspect, sideways=sideways)
    time, timed = witnesses.when(draft, page, span)
    line = draft.say(twist.doorstep.text, leg.suspect, who=described, when=timed)
    page.add(line, At(person, scene, time))
    draft.stay(leg.suspect, scene, leg.start, leg.end)
    draft.rattled_by[leg.suspect].append(traces)
    draft.settle(leg, breaks_story=True)
    tell(draft, leg.suspect, "moved_body", room=draft.room(scene))
    late = draft.day[1] + SLOT
    draft.note(
        Incident(
            kind="moved_body",
            start=late,
            end=late + SLOT,
            people=() if draft.staged("moved_by_others") else (draft.culprit.id,),
            room=twist.found,
            sign=doubt,
            text=draft.say(twist.story, draft.culprit),
        )
    )
    return True
