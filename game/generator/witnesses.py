"""What bystanders saw, said directly or sideways."""

from game.generator.casting import Suspect
from game.generator.draft import Draft
from game.generator.grades import GRADES
from game.generator.pages import Lead, Lie, Page
from game.generator.premise import Event, Leg
from game.generator.themes.pack import Place, Sheet
from game.model import claims as c
from game.model.evening import Incident, IncidentKind


def mark_of(draft: Draft, suspect: Suspect) -> str:
    return draft.name("mark", suspect.mark.id, suspect.mark.name)


def coat_of(draft: Draft, suspect: Suspect) -> str:
    assert suspect.coat
    return draft.name("coat", suspect.coat.id, suspect.coat.name)


def pass_of(draft: Draft, suspect: Suspect) -> str:
    assert suspect.pass_name
    return draft.name("pass", suspect.id, suspect.pass_name)


def who(draft: Draft, suspect: Suspect, *, sideways: bool) -> tuple[c.Who, str]:
    if not sideways:
        draft.named.append(suspect)
        return c.Named(suspect.id), suspect.name
    noun = suspect.slots["gentleman" if draft.theme.theme.hours == 12 else "man"]
    return c.Marked(mark_of(draft, suspect)), f"a {noun} {draft.say(suspect.mark.seen, suspect)}"


def when(draft: Draft, page: Page, span: Event | tuple[int, int]) -> tuple[c.When, str]:
    if isinstance(span, Event):
        if span not in draft.events:
            draft.events.append(span)
        return c.During(draft.name("event", span.occasion.id, span.occasion.name)), draft.say(
            span.occasion.during
        )
    until = "until" if page.times == "spoken" else "to"
    return c.Span(*span), f"from {draft.time(page, span[0])} {until} {draft.time(page, span[1])}"


def event_within(draft: Draft, start: int, end: int) -> Event | None:
    """An event inside this stretch that takes in all of it that matters."""
    first, last = max(start, draft.premise.opens), min(end, draft.premise.closes)
    fitting = [
        e for e in draft.premise.events if start <= e.start <= first and last <= e.end <= end
    ]
    return draft.rng.choice(fitting) if fitting else None


def slant(draft: Draft, leg: Leg, start: int, end: int) -> tuple[bool, Event | tuple[int, int]]:
    """Whether to say the person sideways, and how to say the time, for the depth of the grade."""
    grade = GRADES[draft.premise.difficulty]
    event = event_within(draft, start, end)
    other_legs = len(draft.premise.legs_of(leg.suspect)) - 1
    spans: list[Event | tuple[int, int]] = [(start, end), event] if event else [(start, end)]
    ways = [
        (sideways, span)
        for sideways in (False, True)
        for span in spans
        if grade.usual_depth <= 1 + other_legs + sideways + (span is event) <= grade.depth[1]
    ]
    return draft.rng.choice(ways)


def statement(draft: Draft, witness: Sheet) -> Page:
    """A witness has one file, however many people they saw."""
    title = draft.say(witness.title)
    if page := next((page for page in draft.pages if page.title == title), None):
        return page
    page = draft.page(witness)
    page.add(draft.say(witness.openings))
    return page


def place_of(leg: Leg) -> Place:
    assert isinstance(leg.place, Place), "the walk to an outpost is settled by its own trick"
    return leg.place


def clock_of(draft: Draft, leg: Leg) -> str:
    return draft.name("clock", leg.place.room, place_of(leg).clock)


def see_face(draft: Draft, leg: Leg, start: int, end: int) -> Page:
    place = place_of(leg)
    page = statement(draft, place.witness)
    sideways, span = slant(draft, leg, start, end)
    person, described = who(draft, leg.suspect, sideways=sideways)
    time, timed = when(draft, page, span)
    line = draft.say(place.saw, leg.suspect, who=described, when=timed)
    page.add(line, c.At(person, place.room, time))
    return page


def see_coat(draft: Draft, leg: Leg) -> Page:
    place = place_of(leg)
    assert leg.suspect.coat
    page = statement(draft, place.witness)
    by_event = draft.premise.difficulty != "easy" and draft.rng.random() < 0.5
    event = event_within(draft, leg.start, leg.end) if by_event else None
    time, timed = when(draft, page, event or (leg.start, leg.end))
    line = draft.say(place.coat, thing=leg.suspect.coat.seen, when=timed)
    page.add(line, c.At(c.Using(coat_of(draft, leg.suspect)), place.room, time))
    return page


def log_pass(draft: Draft, leg: Leg) -> Page:
    place = place_of(leg)
    assert place.gate and leg.suspect.pass_name
    page = draft.page(place.gate)
    times = draft.between(page, leg.start, leg.end)
    line = draft.say(place.gate.lines, thing=leg.suspect.pass_name, **times)
    page.add(
        line, c.At(c.Using(pass_of(draft, leg.suspect)), place.room, c.Span(leg.start, leg.end))
    )
    return page


def see_by_clock(draft: Draft, leg: Leg, start: int, end: int, *, sideways: bool) -> Page:
    """`start` and `end` are as the room's clock showed them."""
    place = place_of(leg)
    page = statement(draft, place.witness)
    clock = clock_of(draft, leg)
    person, described = who(draft, leg.suspect, sideways=sideways)
    times = draft.between(page, start, end)
    page.add(
        draft.say(place.timed, leg.suspect, who=described, clock=draft.names[clock], **times),
        c.At(person, place.room, c.ByClock(clock, start, end)),
        c.NotAt(person, place.room, c.ByClock(clock, start - 30, start)),
        c.NotAt(person, place.room, c.ByClock(clock, end, end + 30)),
    )
    return page


def see_nobody(draft: Draft, leg: Leg) -> Page:
    place = place_of(leg)
    page = statement(draft, place.witness)
    _, span = slant(draft, leg, leg.start, leg.end)
    time, timed = when(draft, page, span)
    page.add(draft.say(place.empty, when=timed), c.Empty(place.room, time))
    return page


def see_in_hiding(
    draft: Draft,
    leg: Leg,
    start: int,
    end: int,
    undoing: Page | None,
    kind: IncidentKind = "errand",
) -> Page:
    """The suspect was somewhere that they will not own to until they are shown `undoing`.

    The witness then comes forward. With no `undoing`, the witness's own word is what does it.
    """
    hideaway = draft.hideaways.pop()
    tryst = draft.rng.choice(hideaway.trysts)
    page = draft.page(hideaway.witness)
    sideways, span = slant(draft, leg, start, end)
    person, described = who(draft, leg.suspect, sideways=sideways)
    time, timed = when(draft, page, span)
    line = draft.say(tryst.text, leg.suspect, who=described, when=timed)
    page.add(line, c.At(person, hideaway.room, time))
    draft.stay(leg.suspect, hideaway.room, start, end)
    draft.tell(leg.suspect, tryst.truth)
    people, truth = (leg.suspect.id,), draft.say(tryst.truth, leg.suspect)
    draft.note(
        Incident(kind=kind, start=start, end=end, people=people, room=hideaway.room, text=truth)
    )
    if undoing and draft.has_second_act:
        page.hidden = Lead(leg.suspect)
    shown = (undoing,) if undoing and page.hidden else (page, *filter(None, [undoing]))
    draft.lies[leg.suspect] = Lie(leg.start, leg.end, shown, hideaway.room)
    return page
