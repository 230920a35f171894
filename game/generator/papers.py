"""The files that every case has: the report, the motives, the timetable and the round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.generator.draft import SLOT, Draft, Entry, Page
from game.generator.interviews import interview, motive_of
from game.generator.themes.pack import MovedBody, Sheet
from game.model import claims as c


@dataclass(frozen=True)
class Papers:
    """Every file in reading order. The report rules out any time before `earliest`."""

    pages: list[Page]
    report: Page
    round: Page
    earliest: int


def write_papers(draft: Draft) -> Papers:
    rng, premise = draft.rng, draft.premise
    witnessed = rng.sample(draft.pages, len(draft.pages))
    if not isinstance(draft.crime.twist, MovedBody):
        draft.plot_claims.append(c.Scene(draft.crime.scene))

    earliest, latest, intact = premise.opens, premise.closes, []
    if premise.difficulty != "easy":
        earliest -= rng.choice((15, 20, 25, 30))
        intact = [_intact(draft)]
    if rng.random() < 0.6:
        draft.log(draft.say(draft.crime.sealed), c.Before(latest), time=latest)
        latest += rng.choice((15, 20, 25, 30))
    report = _report(draft, earliest, latest)

    interviews = [interview(draft, suspect) for suspect in premise.suspects]
    # The timetable names nobody else, so a line there adds to the files that name someone, too.
    mingling = list(_mingling(draft))
    timetable, watch = _timetable(draft, mingling[:1]), _round(draft, mingling[1:])
    motives = _motives(draft)
    pages = [report, *intact, *motives, *interviews, *witnessed, *timetable, watch]
    return Papers(pages, report, watch, earliest)


def _report(draft: Draft, earliest: int, latest: int) -> Page:
    page = draft.page(draft.crime.report)
    line = draft.say(draft.crime.report.text, **draft.between(page, earliest, latest))
    page.add(
        " ".join([line, *draft.clues.lines]),
        c.After(earliest),
        c.Before(latest),
        *draft.clues.claims,
    )
    return page


def _intact(draft: Draft) -> Page:
    page, opens = draft.page(draft.crime.intact), draft.premise.opens
    line = draft.say(draft.crime.intact.text, time=draft.time(page, opens))
    page.add(" ".join([line, *draft.asides.lines]), c.After(opens), *draft.asides.claims)
    return page


def _sheet(draft: Draft, sheets: tuple[Sheet, ...]) -> Page:
    sheet = draft.rng.choice(sheets)
    page = draft.page(sheet)
    page.joint = "\n"
    page.add(draft.say(sheet.openings))
    return page


def _motives(draft: Draft) -> list[Page]:
    pages: dict[str, Page] = {}
    sheets = {"diary": draft.theme.papers.diaries, "letter": draft.theme.papers.letters}
    for suspect in draft.rng.sample(draft.premise.suspects, len(draft.premise.suspects)):
        paper = suspect.motive.paper
        if paper not in pages:
            pages[paper] = _sheet(draft, sheets[paper])
            pages[paper].author = draft.premise.victim.id if paper == "diary" else None
        line = draft.say(suspect.motive.told, suspect)
        pages[paper].add(line, c.Motive(suspect.id, motive_of(draft, suspect)))
    return list(pages.values())


def _timetable(draft: Draft, entries: list[Entry]) -> list[Page]:
    if not (draft.events or entries):
        return []
    page = _sheet(draft, draft.theme.papers.timetables)
    _enter(draft, page, entries)
    idle = [event for event in draft.premise.events if event not in draft.events]
    events = draft.events + (idle[:1] if len(draft.events) < 3 else [])
    for event in sorted(events, key=lambda event: (event.start, event.end)):
        name = draft.name("event", event.occasion.id, event.occasion.name)
        line = draft.say(event.occasion.lines, **draft.between(page, event.start, event.end))
        page.add(line, c.Happened(name, event.start, event.end))
    return [page]


def _round(draft: Draft, entries: list[Entry]) -> Page:
    for suspect in draft.premise.suspects:
        secret, time = suspect.secret, draft.quiet_time()
        draft.stay(suspect, secret.room, time, time + SLOT)
        seen = c.At(c.Named(suspect.id), secret.room, c.Span(time, time + SLOT))
        draft.log(draft.say(secret.seen, suspect), seen, time=time)
    page = _sheet(draft, draft.theme.papers.rounds)
    _enter(draft, page, entries + draft.entries)
    return page


def _enter(draft: Draft, page: Page, entries: list[Entry]) -> None:
    for entry in sorted(entries, key=lambda entry: entry.time):
        page.add(f"{draft.time(None, entry.time)}  {entry.text}", *entry.claims)


def _mingling(draft: Draft) -> Iterator[Entry]:
    """Witnesses and lists name the innocent more than the guilty, so make up the difference."""
    named, hub = Counter(draft.named), draft.theme.theme.hub
    counts = {suspect: named[suspect] for suspect in draft.premise.suspects}
    for step, level in enumerate(range(min(counts.values()), max(counts.values()))):
        people = [suspect for suspect, count in counts.items() if count <= level]
        slots = {"names": draft.roll_call(people), "room": draft.room(hub)}
        time = draft.day[0] + step * SLOT
        claims = (c.At(c.Named(person.id), hub, c.Span(time, time + SLOT)) for person in people)
        yield Entry(time, draft.say(draft.theme.papers.mingling, **slots), tuple(claims))
