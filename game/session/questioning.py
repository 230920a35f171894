"""Questioning one character with no window, no clock and no save."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.model.case import Case
from game.model.match import SOLO
from game.model.text import one_line
from game.rules import play, views
from game.rules.inquiry.actions import scripted_answer
from game.rules.inquiry.questions import WHEN, substance_of
from game.rules.inquiry.typed_questions import understand
from game.rules.limits import LONGEST_QUESTION
from game.rules.moves import Ask
from game.voice.conversation import Reply, converse

if TYPE_CHECKING:
    from game.voice.client import Client


@dataclass(frozen=True)
class Exchange:
    """`problem` says why a model's words were not used."""

    question: str | None
    answer: str
    problem: str | None


def question(
    case: Case, person: str, lines: Iterable[str], client: "Client | None"
) -> Iterator[Exchange]:
    """One exchange for each line, blank ones too, so that a program can pair them."""
    match = play.new_match(case, "questioning")
    for line in lines:
        words = one_line(line)[:LONGEST_QUESTION] or "…"
        dossier = views.dossier_of(views.case_view(case, match, SOLO))
        history = match.seats[SOLO].chats.get(person, ())
        meant, reply = understand(dossier, person, words, history), Reply("")
        if client:
            scripted = scripted_answer(case, match, SOLO, person, meant, words)
            reply = converse(client, dossier, history, person, words, meant, scripted).result()
        turn = play.next_turn(match, SOLO, Ask(person, meant, words, reply.voiced))
        match, _ = play.apply(case, match, turn)
        asked, answer = match.seats[SOLO].chats[person][-2:]
        yield Exchange(_printed(asked.question), answer.text, reply.problem)


def _printed(question: str | None) -> str | None:
    """Programs know any question of whereabouts as "where", and small talk as null."""
    question = substance_of(question)
    return "where" if question and question.startswith(WHEN) else question
