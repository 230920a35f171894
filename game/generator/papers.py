"""The files that every case has: the report, the motives, the timetable and the round."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.assets import wording
from game.generator.casting import Suspect
from game.generator.draft import SLOT, Draft
from game.generator.grades import GRADES
from game.generator.interviews import interview, motive_of
from game.generator.pages import Entry, Page
from game.generator.second_act import changed_statement, hide_files
from game.generator.themes.pack import MovedBody, RecordedVoice
from game.model import claims as c
from game.model.evening import Incident


@dataclass(frozen=True)
class Papers:
    """Every file in reading order. The report rules out any time before `earliest`.

    On an easy case, a `change` of story is spoken and is not among the files.
    """

    pages: list[Page]
    interviews: dict[Suspect, Page]
    changes: dict[Suspect, Page]
    earliest: int


def _spare_files(draft: Draft) -> int:
    """How many more files the grade allows, beyond those that this draft cannot do without."""
    statements = len(draft.premise.suspects) * (2 if draft.has_second_act else 1)
    fewest = (
        len(draft.pages) + statements + len(("report", "motives", "round")) + _needs_intact(draft)
    )
    return GRADES[draft.premise.difficulty].files[1] - fewest


def has_room(draft: Draft) -> bool:
    """Among three suspects, one file more or less that names them would tell, so keep one spare."""
    named = {draft.named.count(suspect) for suspect in draft.premise.suspects}
    return _spare_files(draft) >= (len(named) > 1 and not draft.has_second_act)


def write_papers(draft: Draft) -> Papers:
    rng, premise, spare = draft.rng, draft.premise, _spare_files(draft)
    witnessed = rng.sample(draft.pages, len(draft.pages))
    if not isinstance(draft.crime.twist, MovedBody):
        draft.plot_claims.append(c.Scene(draft.crime.scene))

    earliest, latest, intact = premise.opens, premise.closes, []
    if _needs_intact(draft) or (draft.has_second_act and spare > 1):
        earliest -= rng.choice((15, 20, 25, 30))
        intact = [_intact(draft)]
    if rng.random() < 0.6:
        draft.log(draft.say(draft.crime.sealed), c.Before(latest), time=latest)
        latest += rng.choice((15, 20, 25, 30))
    _report(draft, earliest, latest)

    interviews = {suspect: interview(draft, suspect) for suspect in premise.suspects}
    seen = _log_secrets(draft)
    changes = {s: changed_statement(draft, s, seen[s]) for s in premise.suspects}
    motives, logs = _motives(draft), _logs(draft, apart=spare > 0)
    hide_files(draft, motives)
    spoken = [*interviews.values(), *(changes.values() if draft.has_second_act else ())]
    pages = [draft.report, *intact, *motives, *spoken, *witnessed, *logs]
    return Papers(pages, interviews, changes, earliest)


def _needs_intact(draft: Draft) -> bool:
    return bool(draft.asides.lines) or isinstance(draft.crime.twist, RecordedVoice)


def _report(draft: Draft, earliest: int, latest: int) -> None:
    line = draft.say(draft.crime.report.text, **draft.between(draft.report, earliest, latest))
    claims = (c.After(earliest), c.Before(latest), *draft.clues.claims)
    draft.report.add(" ".join([line, *draft.clues.lines]), *claims)


def _intact(draft: Draft) -> Page:
    page, opens = draft.page(draft.crime.intact), draft.premise.opens
    line = draft.say(draft.crime.intact.text, time=draft.time(page, opens))
    page.add(" ".join([line, *draft.asides.lines]), c.After(opens), *draft.asides.claims)
    return page


def _motives(draft: Draft) -> list[Page]:
    pages: dict[str, Page] = {}
    sheets = {"diary": draft.theme.papers.diaries, "letter": draft.theme.papers.letters}
    for suspect in draft.rng.sample(draft.premise.suspects, len(draft.premise.suspects)):
        paper = suspect.motive.paper
        if paper not in pages:
            pages[paper] = draft.sheet(sheets[paper])
            pages[paper].author = draft.premise.victim.id if paper == "diary" else None
        line = draft.say(suspect.motive.told, suspect)
        pages[paper].add(line, c.Motive(suspect.id, motive_of(draft, suspect)))
    return list(pages.values())


def _log_secrets(draft: Draft) -> dict[Suspect, c.At]:
    seen = {}
    for suspect in draft.premise.suspects:
        secret, time = suspect.secret, draft.quiet_time()
        draft.stay(suspect, secret.room, time, time + SLOT)
        truth = draft.say(secret.truth, suspect)
        draft.note(
            Incident(
                kind="secret",
                start=time,
                end=time + SLOT,
                people=(suspect.id,),
                room=secret.room,
                text=truth,
            )
        )
        seen[suspect] = c.At(c.Named(suspect.id), secret.room, c.Span(time, time + SLOT))
        draft.log(draft.say(secret.seen, suspect), seen[suspect], time=time)
    return seen


def _logs(draft: Draft, *, apart: bool) -> list[Page]:
    """The round, and the times of events: in a timetable `apart`, if there is a file to spare."""
    mingling = list(_mingling(draft))
    if not (apart and (draft.events or mingling)):
        _enter(draft, draft.round, mingling + draft.entries)
        if draft.events:
            draft.round.add(wording("case")["also"])
        _time_events(draft, draft.round)
        return [draft.round]
    # The timetable names nobody else, so a line there adds to the files that name someone, too.
    timetable = draft.sheet(draft.theme.papers.timetables)
    _enter(draft, timetable, mingling[:1])
    _time_events(draft, timetable)
    _enter(draft, draft.round, mingling[1:] + draft.entries)
    return [timetable, draft.round]


def _time_events(draft: Draft, page: Page) -> None:
    idle = [event for event in draft.premise.events if event not in draft.events]
    events = draft.events + (idle[:1] if len(draft.events) < 3 and page is not draft.round else [])
    for event in sorted(events, key=lambda event: (event.start, event.end)):
        name = draft.name("event", event.occasion.id, event.occasion.name)
        line = draft.say(event.occasion.lines, **draft.between(page, event.start, event.end))
        page.add(line, c.Happened(name, event.start, event.end))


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
