"""Searching, asking and confronting: the moves that bring new files."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.language.case_wording import wording_for
from game.model.case import Case, File
from game.model.inquiry import (
    Asking,
    ChatMessage,
    Following,
    Script,
    Searching,
    SearchResult,
)
from game.model.match import Match
from game.model.text import clean, one_line
from game.rules import clock, limits, moves
from game.rules.board import hands
from game.rules.board.edits import required_text
from game.rules.inquiry import testimony
from game.rules.inquiry.angled_answers import replies_to
from game.rules.inquiry.answers import Speaker, in_turn
from game.rules.inquiry.questions import worded
from game.rules.moves import Refusal


def search(case: Case, match: Match, seat: str, spot: str) -> Match:
    """It costs no time. Only the par of inquiries tells against trying every room."""
    rooms = {each.id: each.room for each in case.plan.spots}
    if spot not in rooms:
        raise Refusal("no_such_spot")
    if spot in match.seats[seat].searched:
        raise Refusal("already_searched")
    hidden = [
        (file, file.found)
        for file in case.files
        if isinstance(file.found, Searching) and rooms.get(file.found.spot) == rooms[spot]
    ]
    match, cards = _find(case, match, seat, (file for file, how in hidden if how.spot == spot))
    remark = next((how.remark for _, how in hidden if how.spot == spot and how.remark), "")
    warm = not match.cards_of(seat).issuperset(file.id for file, _ in hidden)
    result = SearchResult(cards=cards, remark=remark, warm=warm)
    return match.with_seat(seat, searched=match.seats[seat].searched | {spot: result})


def scripted_answer(
    case: Case, match: Match, seat: str, person: str, question: str | None, words: str = ""
) -> str:
    """What a person would say now. `words` are the player's own, if the question was typed."""
    said = replies_to(_speaker(case, match, seat, person, words), question)
    return "\n".join(each.text for each in said)


def ask(case: Case, match: Match, seat: str, move: moves.Ask) -> Match:
    person, question = move.person, move.question
    speaker = _speaker(case, match, seat, person, move.words)
    words = worded(case.dossier(match.cards_of(seat)), person, question)
    if question is not None and words is None:
        raise Refusal("no_such_question")
    typed = required_text(one_line(move.words) or words or "", limits.LONGEST_QUESTION)
    answers = replies_to(speaker, question)
    drawn = (
        file
        for file in case.files
        if isinstance(how := file.found, Asking)
        and how.person == person
        and any(each.question in how.questions or file is each.statement for each in answers)
    )
    match, cards = _find(case, match, seat, drawn)
    voiced = clean(move.voiced).strip()
    if len(voiced) > limits.LONGEST_REPLY:
        voiced = ""
    reply = ChatMessage(
        mine=False,
        text=voiced or "\n".join(each.text for each in answers),
        cards=cards,
        voiced=bool(voiced),
        effect="rattled" if any(speaker.is_rattled(a.question, a.text) for a in answers) else "",
    )
    taken = None if all(each.is_unsure for each in answers) and not voiced else question
    return _say(match, seat, person, ChatMessage(mine=True, text=typed, question=taken), reply)


def confront(case: Case, match: Match, seat: str, move: moves.Confront) -> Match:
    """A file that does not move them costs time, and so does the right one at a wrong sentence."""
    person, file, sentence = move.person, move.file, move.against
    script, chat, held = _script(case, person), _chat(match, seat, person), match.cards_of(seat)
    if file not in held or all(each.id != file for each in case.files):
        raise Refusal("no_such_card")
    stated = (each for each in testimony.statements(case, person) if each.id in held)
    if sentence and not any(sentence in testimony.sentences(each.text) for each in stated):
        raise Refusal("no_such_question")
    if not testimony.may_show(chat, file, sentence):
        raise Refusal("already_shown")
    words, quoted = wording_for(case, "inquiry"), testimony.bare(sentence)
    text = words["contradict" if sentence else "confront"]
    text = text.format(title=case.title_of(file), sentence=quoted)
    put = ChatMessage(mine=True, text=text, shown=file, against=sentence)
    response = testimony.response(case, person, chat, held, file, sentence)
    match, cards = _find(case, match, seat, response.files)
    missed = not response.effect or (response.effect == "rattled" and sentence and not cards)
    match, cost = _misstep(case, match) if missed else (match, 0.0)
    reply = ChatMessage(
        mine=False,
        text="\n".join(dict.fromkeys(filter(None, _retort(case, script, chat, response, cards)))),
        cards=cards,
        cost=cost,
        against=response.denial if response.effect == "broke" else "",
        effect=response.effect,
        more=response.more,
    )
    return _say(match, seat, person, put, reply)


def confide(case: Case, match: Match, seat: str, person: str) -> Match:
    _script(case, person)
    if match.seats[seat].confidant not in (None, person):
        raise Refusal("already_chosen")
    return match.with_seat(seat, confidant=person)


def _retort(
    case: Case,
    script: Script,
    chat: tuple[ChatMessage, ...],
    response: testimony.Response,
    cards: tuple[str, ...],
) -> Iterator[str]:
    if not response.effect:
        yield in_turn(script.shrugs, chat)
    elif response.effect == "rattled":  # One who has made no statement yet makes it now.
        yield (
            response.denial
            if cards
            else in_turn(tuple(wording_for(case, "inquiry")["falters"]), chat)
        )
    else:
        if response.effect == "broke" and all(message.effect != "broke" for message in chat):
            yield script.lines.get("breaks", "")
        if response.admitted:
            yield response.admitted.text
        else:
            yield from (testimony.speech(file.text) for file in response.files)
        brought = (file.found for file in case.files if file.id in cards)
        yield from (how.remark for how in brought if isinstance(how, Following))


def _speaker(case: Case, match: Match, seat: str, person: str, words: str) -> Speaker:
    _script(case, person)
    return Speaker(case, person, _chat(match, seat, person), match.cards_of(seat), words)


def _script(case: Case, person: str) -> Script:
    if person not in case.scripts:
        raise Refusal("cannot_talk")
    return case.scripts[person]


def _chat(match: Match, seat: str, person: str) -> tuple[ChatMessage, ...]:
    return match.seats[seat].chats.get(person, ())


def _say(match: Match, seat: str, person: str, *messages: ChatMessage) -> Match:
    """A full record still takes what brings a file, so that the case can always be solved."""
    full = limits.saved_size(match.seats[seat].chats) * len(match.seats) > limits.CHAT_BYTES
    if full and not messages[-1].cards:
        raise Refusal("chat_full")
    chat = _chat(match, seat, person) + messages
    return match.with_seat(seat, chats=match.seats[seat].chats | {person: chat})


def _find(
    case: Case, match: Match, seat: str, files: Iterable[File]
) -> tuple[Match, tuple[str, ...]]:
    """Give the seat these, and all that follow from them. Returns those that are new to it."""
    waiting, found = list(files), []
    while waiting:
        file = waiting.pop(0)
        if file.id in match.cards_of(seat):
            continue
        match = hands.give(case, match, seat, file)
        found.append(file.id)
        waiting += [
            f for f in case.files if isinstance(f.found, Following) and f.found.file == file.id
        ]
    return match, tuple(found)


def _misstep(case: Case, match: Match) -> tuple[Match, float]:
    """Its price turns only on what came of it, so it tells nothing more."""
    return clock.lose(case, replace(match, missteps=match.missteps + 1), limits.MISSTEP_SECONDS)
