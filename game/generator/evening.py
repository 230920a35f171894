"""Decides what became of each leg of each story: first by tricks, then in plain ways."""

from game.generator import tricks, witnesses
from game.generator.draft import SLOT, Draft
from game.generator.grades import GRADES
from game.generator.pages import Lie, Page
from game.generator.premise import Leg
from game.generator.tricks.lending import lend_harmlessly
from game.generator.tricks.stage import tell
from game.model.claims import ClockRuns


def play_out(draft: Draft) -> bool:
    """False if this attempt has too many tricks for its grade, or too few."""
    fewest, most = GRADES[draft.premise.difficulty].tricks
    wanted = draft.rng.randint(max(1, fewest), most) if draft.rng.random() < 0.8 else fewest
    draft.expose(draft.culprit)
    tricks.lay(draft, wanted, most)
    for leg in list(draft.open):
        if draft.gap_in(leg) is None:
            _bear_out(draft, leg)
        else:
            _leave_exposed(draft, leg)
    if draft.premise.difficulty != "easy" and draft.rng.random() < 0.15:
        lend_harmlessly(draft)
    draft.stay(draft.culprit, draft.crime.scene, draft.moment, draft.moment + SLOT)
    return fewest <= len(draft.tricks) <= most


def _bear_out(draft: Draft, leg: Leg) -> None:
    """The story is true. Half of the time it is shown with the props that a trick would use."""
    draft.stay(leg.suspect, leg.place.room, leg.start, leg.end)
    draft.settle(leg)
    if leg.companion and not draft.premise.may_have_accomplice:
        return
    page = _witness(draft, leg)
    if not leg.companion:
        draft.borne_out.append((leg, page))


def _witness(draft: Draft, leg: Leg) -> Page:
    suspect, place, roll = leg.suspect, witnesses.place_of(leg), draft.rng.random()
    if leg.companion:
        return witnesses.see_face(draft, leg, leg.start, leg.end)
    if roll < 0.15:
        clock = witnesses.clock_of(draft, leg)
        right = draft.say(draft.theme.papers.right_clocks, clock=draft.names[clock])
        draft.log(right, ClockRuns(clock, 0))
        return witnesses.see_by_clock(draft, leg, leg.start, leg.end, sideways=True)
    if roll < 0.45 and suspect.coat and witnesses.coat_of(draft, suspect) not in draft.lent:
        return witnesses.see_coat(draft, leg)
    has_pass = suspect.pass_name and witnesses.pass_of(draft, suspect) not in draft.lent
    if roll > 0.6 and place.gate and has_pass:
        return witnesses.log_pass(draft, leg)
    return witnesses.see_face(draft, leg, leg.start, leg.end)


def _leave_exposed(draft: Draft, leg: Leg) -> None:
    """Nobody bears the story out, and perhaps somebody gives it the lie."""
    guilty = leg.suspect is draft.culprit
    if (guilty and not draft.broken) or draft.rng.random() < 0.5:
        page = witnesses.see_nobody(draft, leg)
        draft.hide(page, leg.place.room, 0.5)
        draft.lies.setdefault(leg.suspect, Lie(leg.start, leg.end, (page,)))
        draft.settle(leg, breaks_story=True)
        tell(draft, leg.suspect, "empty_room", room=draft.room(leg.place.room))
    else:
        draft.stay(leg.suspect, leg.place.room, leg.start, leg.end)
        draft.settle(leg)
