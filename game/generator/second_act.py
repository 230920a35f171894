"""What has to be earned: changed statements, and the files that do not start on the board."""

from game.assets import wording
from game.generator import witnesses
from game.generator.casting import Suspect
from game.generator.draft import SLOT, Draft
from game.generator.interviews import quoted
from game.generator.pages import Lead, Page, Provoked
from game.generator.themes.pack import MovedBody, Outpost
from game.model import claims as c


def changed_statement(draft: Draft, suspect: Suspect, seen: c.At) -> Page:
    """Everyone owns up to a hideaway and to the small lie, so that the words tell nothing.

    Only the times show whether the hideaway replaces their alibi, or merely comes next to it.
    """
    words, lie = wording("case"), draft.lies.get(suspect)
    start, end = (lie.start, lie.end) if lie else _beside_the_story(draft, suspect)
    room = lie.room if lie and lie.room else _unwatched_hideaway(draft)
    if not (lie and (lie.room or suspect is draft.culprit)):
        draft.stay(suspect, room, start, end)

    title = words["changed"].format(name=suspect.full_name)
    page = Page(title, "interview", "spoken", author=suspect.id, joint="\n")
    page.hidden = Provoked((*(lie.pages if lie else [draft.round]), *draft.rattled_by[suspect]))
    time, timed = witnesses.when(draft, page, (start, end))
    caves = draft.say(
        draft.theme.talk.voices[suspect.role.id].caves, room=draft.room(room), when=timed
    )
    page.add(quoted(caves), c.At(c.Named(suspect.id), room, time))
    admits = quoted(draft.say(suspect.secret.admits))
    page.add(words["asked_again"].format(room=draft.room(suspect.secret.room), answer=admits), seen)
    return page


def _beside_the_story(draft: Draft, suspect: Suspect) -> tuple[int, int]:
    legs = draft.premise.legs_of(suspect)
    length = draft.rng.choice((15, 20, 25))
    if isinstance(legs[0].place, Outpost):
        start = legs[0].start - 20 - length  # Before the longest walk out.
    else:
        start = draft.rng.choice((legs[0].start - SLOT - length, legs[-1].end + SLOT))
    return start, start + length


def _unwatched_hideaway(draft: Draft) -> str:
    draft.hideaways.insert(0, draft.hideaways.pop())
    return draft.hideaways[0].room


def hide_files(draft: Draft, motives: list[Page]) -> None:
    """Beyond what tricks have hidden, see to it that a search and a confrontation are needed."""
    if not draft.has_second_act:
        return
    twist, premise = draft.crime.twist, draft.premise
    # Knowing too much, or a false witness, can clear everyone at a stroke and with no search.
    at_a_stroke = bool(premise.slips) or premise.may_have_accomplice
    for page in motives:
        scene = twist.found if isinstance(twist, MovedBody) else draft.crime.scene
        draft.hide(page, scene, 1.0 if at_a_stroke else 0.4)

    innocent = [pair for pair in draft.borne_out if pair[0].suspect not in draft.gaps]
    innocent = draft.rng.sample(innocent, len(innocent))
    leads = [page.hidden.suspect for page in draft.pages if isinstance(page.hidden, Lead)]
    if innocent and not any(s in draft.lies and s not in draft.gaps for s in leads):
        leg, page = innocent.pop()
        insists = draft.theme.talk.voices[leg.suspect.role.id].insists
        page.hidden = Lead(leg.suspect, draft.say(insists, room=draft.room(leg.place.room)))
    for leg, page in draft.borne_out:
        if not page.hidden:
            draft.hide(page, leg.place.room, 0.4)
