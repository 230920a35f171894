"""Finding words in all that the player may read."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from game.language.codes import case_language
from game.model.case import Dossier
from game.model.text import folded
from game.model.view import MatchView
from game.rules.board.passages import TextRange

Where = Literal["card", "heading", "plot", "chat"]


class Hit(Struct, frozen=True):
    """`key` is a card, or the person of a chat, in which `message` counts the bubbles."""

    where: Where
    key: str
    text: str
    span: TextRange
    message: int = 0


def look_up(dossier: Dossier, match: MatchView, words: str) -> list[Hit]:
    """Capitals and accents are ignored, and a time is found however it is written."""
    return [
        Hit(where, key, text, span, message)
        for where, key, text, message in _texts(dossier, match)
        for span in spans_of(words, text, dossier.language)
    ]


def spans_of(words: str, text: str, language: str = "en") -> list[TextRange]:
    if not (wanted := folded(words)):
        return []
    letters, offsets = _folded(text)
    pattern = " +".join(map(re.escape, wanted.split()))
    spans = [(offsets[m.start()], offsets[m.end() - 1] + 1) for m in re.finditer(pattern, letters)]
    times_in = case_language(language).times_in
    minutes = {t.on_dial for start, end, t in times_in(wanted) if end - start == len(wanted)}
    if not minutes:
        return spans
    times = [(start, end, t.on_dial in minutes) for start, end, t in times_in(text)]
    # 1.20 is no part of 11.20.
    apart = [(a, b) for a, b in spans if all(b <= start or end <= a for start, end, _ in times)]
    return sorted([*apart, *((start, end) for start, end, same in times if same)])


def _texts(dossier: Dossier, match: MatchView) -> Iterator[tuple[Where, str, str, int]]:
    jobs = {person.id: f", {person.job}" for person in dossier.characters}
    for key, card in dossier.cards.items():
        if key in match.board.pins or key in match.hand:
            yield "heading", key, dossier.title_of(key) + jobs.get(key, ""), 0
            yield "card", key, card.text, 0
    for key, note in match.board.notes.items():
        yield "card", key, note.text, 0
    yield "plot", "", dossier.plot.text, 0
    for person, messages in match.chats.items():
        for number, message in enumerate(messages):
            yield "chat", person, message.text, number


@lru_cache(maxsize=1024)
def _folded(text: str) -> tuple[str, Sequence[int]]:
    """The text as it is compared, and where each of those letters came from."""
    pieces = {ord(char): " " if char.isspace() else folded(char) for char in set(text)}
    if all(len(piece) == 1 for piece in pieces.values()):
        return text.translate(pieces), range(len(text))
    return text.translate(pieces), [at for at, char in enumerate(text) for _ in pieces[ord(char)]]
