"""A blind trial of typed questions, for a reader who has not seen how they are understood.

python -m tests.benchmarks.writing.questions read CODE|FILE
python -m tests.benchmarks.writing.questions ask QUESTIONS

`read` prints the briefing, the people and the files of a player who has searched every room and
questioned nobody. `ask` prints what that player would see on typing each line of a text file.
A line with a # begins a new conversation, and names the case and one suspect:

    # MANOR-M2-61501 Miss Kimber
    Where were you on Saturday night?
    Can anyone confirm that?
"""

import sys
from functools import cache
from pathlib import Path

from game.generator.codes import parse_code
from game.generator.pipeline import generate
from game.model.match import SOLO
from game.model.text import folded
from game.rules import play, views
from game.rules.inquiry.invitations import invited
from game.rules.inquiry.questions import needs_a_gloss, worded
from game.rules.inquiry.typed_questions import nearest, understand
from game.rules.moves import Ask, Search
from game.storage.case_files import read_case


@cache
def searched(name):
    """The case, and a match in which every spot has been searched."""
    case = read_case(Path(name)) if Path(name).is_file() else generate(parse_code(name))
    match = play.new_match(case, "trial")
    for spot in case.plan.spots:
        match, _ = play.apply(case, match, play.next_turn(match, SOLO, Search(spot.id)))
    return case, match


def seen(case, match):
    return views.dossier_of(views.case_view(case, match, SOLO))


def reading(name):
    dossier = seen(*searched(name))
    yield f"{dossier.plot.title} ({dossier.plot.setting})\n{dossier.plot.text}\n"
    for person in dossier.characters:
        yield f"{person.name}, {person.role}. {person.job}. {person.text}"
    yield f"\nRooms: {', '.join(dossier.names[room] for room in dossier.plan.rooms)}."
    yield from (f"\n{file.title}\n{file.text}" for file in dossier.files)


def person_called(case, called):
    wanted = set(folded(called).split())
    ways = {p.id: [p.id, p.name, *p.aliases] for p in case.characters if p.talks}
    found = [who for who in ways if any(wanted <= set(folded(w).split()) for w in ways[who])]
    if len(found) != 1:
        sys.exit(f"{called!r} is not just one of: {', '.join(map(case.title_of, ways))}.")
    return found[0]


def conversation(case, match, person, lines):
    """For each line: what it was taken for, the reply, any two on offer, and any file to show."""
    for line in lines:
        meant = understand(seen(case, match), person, line, match.seats[SOLO].chats.get(person, ()))
        match, _ = play.apply(case, match, play.next_turn(match, SOLO, Ask(person, meant, line)))
        chat, dossier = match.seats[SOLO].chats[person], seen(case, match)
        taken = chat[-2].question
        offered = [] if taken else nearest(dossier, person, line, chat[:-2])
        yield taken, chat[-1].text, offered, invited(dossier, person, chat)


def answers(text):
    talks = [talk.strip().splitlines() for talk in f"\n{text}".split("\n#")[1:]]
    if not talks:
        sys.exit(__doc__)
    number = 0
    for heading, *rest in talks:
        name, _, called = heading.partition(" ")
        case, match = searched(name)
        person, lines = person_called(case, called), [each for each in rest if each.strip()]
        yield f"# {name} {case.title_of(person)}\n"
        heard = conversation(case, match, person, lines)
        for line, (meant, reply, offered, move) in zip(lines, heard, strict=True):
            number += 1
            words = [worded(case, person, each) for each in offered or [meant]]
            note = "Not understood. On offer" if offered else "Taken as"
            is_shown = offered or needs_a_gloss(meant, line)
            aside = f"   ({note}: {' | '.join(words)})\n" if is_shown else ""
            button = f"   [Button: Show “{case.title_of(move.file)}”]\n" if move else ""
            yield f"{number}. {line}\n{aside}{reply}\n{button}"


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["read", name]:
            print(*reading(name), sep="\n")
        case ["ask", path]:
            print(*answers(Path(path).read_text("utf-8-sig")), sep="\n")
        case _:
            sys.exit(__doc__)
