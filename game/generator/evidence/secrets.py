"""Denials, half of them true, and the watcher's log that catches out the rest."""

from msgspec import Struct

from game.generator.evidence.deal import Avowal, Deal, Misdeal, Remark
from game.generator.evidence.papers import Paper, Passage
from game.generator.evidence.phrases import Clock, Quoted, Room, Slot, listed, say
from game.generator.facts.people import Suspect
from game.model import claims as c
from game.model.evening import Stay

_DENIALS = {"easy": 2, "medium": 3, "hard": 3}
DAY = (-260, 120)  # What "that day" takes in, in minutes from the crime.
_QUIET = range(-240, -165, 5)


class Log(Struct, frozen=True):
    """`seen` has where and when it places each suspect, hours before the crime."""

    paper: Paper
    seen: dict[Suspect, Stay]
    denials: dict[Suspect, Passage]
    common_room: str


def add_log(deal: Deal) -> Log:
    rng, sheet = deal.rng, deal.rng.choice(deal.theme.papers.rounds)
    paper = deal.paper(sheet, joint="\n")
    paper.add(say(sheet.openings))
    free = [place.room for place in deal.theme.places.places if place.room not in deal.rooms]
    able = [each for each in deal.suspects if each.secret.room not in deal.rooms]
    if not free or len(able) < _DENIALS[deal.difficulty]:
        raise Misdeal("The plot has left no room for secrets.")
    deniers, common_room = rng.sample(able, _DENIALS[deal.difficulty]), rng.choice(free)
    liars = deniers[: (len(deniers) + rng.randint(0, 1)) // 2]
    others = deal.shuffled([each for each in deal.suspects if each not in liars])
    entries: list[tuple[list[Suspect], str, Slot]] = [
        ([liar], liar.secret.room, say(liar.secret.seen, liar)) for liar in liars
    ]
    mingling = say(deal.theme.papers.mingling, names=listed(others), room=Room(common_room))
    entries.append((others, common_room, mingling))

    seen: dict[Suspect, Stay] = {}
    times = sorted(deal.moment + offset for offset in rng.sample(_QUIET, len(entries)))
    for time, (people, room, words) in zip(times, deal.shuffled(entries), strict=True):
        claims = (c.At(c.Named(each.id), room, c.Span(time, time + 5)) for each in people)
        paper.add(say(deal.wording["entry"], time=Clock(time), entry=words), *claims)
        seen |= {p: Stay(person=p.id, room=room, start=time, end=time + 5) for p in people}
    for liar in liars:
        deal.denied[liar] = seen[liar]
        deal.admissions[liar].append(_owning_up(liar, paper))
        deal.secrets[liar].append(say(liar.secret.truth, liar))
    deal.stays += seen.values()
    deal.rooms += [common_room, *(each.secret.room for each in deniers)]
    return Log(paper, seen, {each: _denial(deal, each) for each in deniers}, common_room)


def add_hearsay(deal: Deal, log: Log) -> None:
    """A room that was asked about repays the visit, if only by settling the denial."""
    words = deal.wording["hearsay"]
    for suspect, denial in log.denials.items():
        if (room := suspect.secret.room) in deal.hiding_rooms():
            continue
        deal.papers.append(paper := Paper(say(words["title"], room=Room(room)), "report"))
        if stay := deal.denied.get(suspect):
            seen = deal.marked(suspect) if deal.sideways else deal.named(suspect)
            text = say(words["came"], who=seen.words, room=Room(room), time=Clock(stay.start))
            paper.add(text, c.At(seen.who, room, c.Span(stay.start, stay.end)))
            deal.admissions[suspect].append(_owning_up(suspect, paper))
        else:
            paper.add(say(words["kept_away"], suspect, room=Room(room)), *denial.claims)
        deal.hide(paper, room, "witness")


def _owning_up(liar: Suspect, shown: Paper) -> Avowal:
    return Avowal(shown, liar.secret.admits, Remark(Passage(liar.secret.denial), None))


def _denial(deal: Deal, suspect: Suspect) -> Passage:
    secret, day = suspect.secret, c.Span(*(deal.moment + offset for offset in DAY))
    words = say(deal.wording["asked"], room=Room(secret.room), answer=Quoted(secret.denial))
    return Passage(words, (c.NotAt(c.Named(suspect.id), secret.room, day),))
