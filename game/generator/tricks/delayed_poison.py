"""The harm came later than the act, at a time for which everybody has an alibi."""

from game.generator.draft import Draft
from game.generator.themes.pack import DelayedAction
from game.model.claims import After, Apparently, At, Before, Named, Sign, Span
from game.model.evening import Incident


def lay(draft: Draft) -> bool:
    twist, suspects, hub = draft.crime.twist, draft.premise.suspects, draft.theme.theme.hub
    if not isinstance(twist, DelayedAction):
        return False
    doubt = draft.name("doubt", "delay", twist.sign)
    start = draft.premise.closes + draft.rng.choice((55, 60, 65))
    end = start + draft.rng.choice((15, 20))
    page = draft.page(twist.gathering)
    slots = draft.between(page, start, end) | {
        "names": draft.roll_call(suspects),
        "room": draft.room(hub),
    }
    page.add(
        draft.say(twist.gathering.text, **slots),
        Apparently(After(start), doubt),
        Apparently(Before(end), doubt),
        *(At(Named(suspect.id), hub, Span(start, end)) for suspect in suspects),
    )
    draft.clues.claims.append(Sign(doubt))
    prop, story = (
        "poison" if draft.staged("poison") else "timer",
        draft.say(twist.story, draft.culprit),
    )
    draft.note(
        Incident(
            kind="delayed_poison",
            start=start,
            end=end,
            room=draft.crime.scene,
            sign=doubt,
            prop=prop,
            text=story,
        )
    )
    return True
