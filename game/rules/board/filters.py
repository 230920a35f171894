"""Which cards and strings the player's filters let through."""

from msgspec import Struct

from game.model.board import Board, CardKind, Filters
from game.model.case import Character, Dossier
from game.model.text import folded
from game.rules.board.mentions import glossary_of, mentions_in


class Passing(Struct, frozen=True):
    cards: frozenset[str]
    strings: frozenset[str]


def passing(dossier: Dossier, board: Board, filters: Filters) -> Passing:
    """A string passes when it is of a wanted kind and both its cards pass."""
    faces = {card: _face(dossier, board, card) for card in board.pins}
    strings = {
        key: string
        for key, string in board.strings.items()
        if not filters.string_kinds or string.kind in filters.string_kinds
    }
    cards = set(board.pins)
    if filters.card_kinds:
        cards &= {card for card, (kind, _) in faces.items() if kind in filters.card_kinds}
    if filters.string_kinds:
        cards &= {end for string in strings.values() for end in string.ends}
    if filters.person and filters.person in dossier.cards:
        cards &= _about(dossier, board, filters.person)
    if filters.mention:
        cards &= {*mentioning(dossier, board, filters.mention)}
    if wanted := folded(filters.text):
        labelled = {end for s in strings.values() if wanted in folded(s.label) for end in s.ends}
        cards &= labelled | {card for card, (_, text) in faces.items() if wanted in text}
    return Passing(
        frozenset(cards),
        frozenset(key for key, string in strings.items() if cards.issuperset(string.ends)),
    )


def mentioning(dossier: Dossier, board: Board, topic: str) -> dict[str, list[str]]:
    """Each card whose title or text mentions a topic, with its words for it."""
    glossary, shown, found = glossary_of(dossier), dossier.cards, {}
    for card in board.pins:
        note = board.notes.get(card)
        texts = [note.text] if note else [dossier.title_of(card), shown[card].text]
        if words := [
            text[mention.start : mention.end]
            for text in texts
            for mention in mentions_in(glossary, text)
            if mention.topic == topic
        ]:
            found[card] = words
    return found


def name_of(dossier: Dossier, board: Board, topic: str) -> str:
    """A time goes by its figures, where any card gives them."""
    if name := glossary_of(dossier).name_of(topic):
        return name
    ways = [way for words in mentioning(dossier, board, topic).values() for way in words]
    return min(ways, key=lambda way: not way[0].isdigit(), default="")


def _face(dossier: Dossier, board: Board, card: str) -> tuple[CardKind, str]:
    if note := board.notes.get(card):
        return note.kind, folded(note.text)
    shown = dossier.cards[card]
    if isinstance(shown, Character):
        return "character", folded(f"{shown.name} {shown.job} {shown.text}")
    return shown.kind, folded(f"{shown.title} {shown.text}")


def _about(dossier: Dossier, board: Board, person: str) -> set[str]:
    """A person's words, whatever is tied to them, and whatever names them outright."""
    naming = mentioning(dossier, board, f"person:{person}")
    tied = {end for each in board.strings.values() if person in each.ends for end in each.ends}
    return {person, *dossier.words_of(person), *tied, *naming}
