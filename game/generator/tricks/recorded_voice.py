"""All seemed well later than it was, so an alibi for the end of the time looks like a whole one."""

from game.generator import witnesses
from game.generator.draft import SLOT, Draft
from game.generator.pages import Lie
from game.generator.themes.pack import Place, RecordedVoice
from game.model.claims import After, Apparently, Sign
from game.model.evening import Incident


def lay(draft: Draft) -> bool:
    twist, middle = draft.crime.twist, draft.premise.middle
    if not isinstance(twist, RecordedVoice):
        return False
    doubt = draft.name("doubt", "recording", twist.sign)
    heard = draft.page(twist.heard)
    heard.add(
        draft.say(twist.heard.text, time=draft.time(heard, middle)),
        Apparently(After(middle), doubt),
    )
    machine = draft.page(twist.machine)
    machine.add(draft.say(twist.machine.text), Sign(doubt))
    draft.hide(machine, draft.crime.scene, 0.8)
    draft.note(
        Incident(
            kind="recorded_voice",
            start=middle,
            end=middle + SLOT,
            room=draft.crime.scene,
            sign=doubt,
            prop="figure" if draft.staged("figure") else "voice",
            text=draft.say(twist.story, draft.culprit),
        )
    )

    for leg in [leg for leg in draft.open if draft.gap_in(leg) is not None]:
        if leg.end <= middle:
            draft.broken |= leg.suspect is draft.culprit  # Their second leg is the alibi.
            draft.rattled_by[leg.suspect].append(machine)
        elif isinstance(leg.place, Place):
            draft.stay(leg.suspect, leg.place.room, middle, leg.end)
            page = witnesses.see_face(draft, leg, middle, leg.end)
            draft.lies[leg.suspect] = Lie(leg.start, middle, (machine, page))
            draft.settle(leg, breaks_story=True)
    return True
