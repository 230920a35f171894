"""The card on which the player completes the closing sentence."""

import re
import zlib
from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from game.assets import wording
from game.language.case_wording import language_of
from game.model.board import SENTENCE, Board, Note, Statement
from game.model.case import PLOT, Dossier
from game.model.sentence import NOBODY, WHO, WHY, Blank, Frame
from game.model.text import capital, folded
from game.rules.moves import Refusal

_REASON = re.compile(rf"\s*[^.!?]*\{{{WHY}\}}[^{{]*$")


class Clause(Struct, frozen=True):
    """A blank, with the words that `lead` up to it and the `marks` that touch its end.

    `word` is what fills it, as it is written there.
    """

    lead: str
    blank: Blank
    word: str
    marks: str


def title() -> str:
    """In the player's language, as the heading of every other card is."""
    return str(wording("notices")["sentence"]["title"])


def frames(dossier: Dossier) -> list[Frame]:
    """In an order that does not tell which is true."""
    return sorted(dossier.frames, key=lambda f: zlib.crc32((dossier.plot.title + f.text).encode()))


def frame_of(dossier: Dossier, frame: str) -> Frame:
    """Until one is chosen, the sentence says only who and why."""
    if chosen := next((each for each in dossier.frames if each.id == frame), None):
        return chosen
    blanks = tuple(blank for blank in frames(dossier)[0].blanks if blank.id in (WHO, WHY))
    return Frame(
        id="", text=wording("notices", dossier.language)["sentence"]["bare"], blanks=blanks
    )


def choices(dossier: Dossier, blank: Blank, cards: Container[str]) -> dict[str, str]:
    """The words that these cards have given for a blank, by id. A bystander cannot be accused."""
    met = (
        word.id
        for word in dossier.words
        if word.kind == blank.kind and any(card in cards or card == PLOT for card in word.cards)
    )
    ids = [] if blank.id == WHO else sorted(met, key=lambda word: folded(text_of(dossier, word)))
    if blank.kind == "person":
        ids = [*(suspect.id for suspect in dossier.suspects), *ids, NOBODY]
    return {word: text_of(dossier, word) for word in ids}


def text_of(dossier: Dossier, word: str) -> str:
    if word == NOBODY:
        return str(wording("notices", dossier.language)["sentence"]["nobody"])
    names = dossier.names | {person.id: person.name for person in dossier.characters}
    return names[word] if word else ""


def clauses(dossier: Dossier, stated: Statement) -> tuple[list[Clause], str]:
    """Each blank in its turn, and the words after the last."""
    frame = frame_of(dossier, stated.frame)
    text = _REASON.sub("", frame.text) if stated.words.get(WHO) == NOBODY else frame.text
    blanks, before = {blank.id: blank for blank in frame.blanks}, ""
    found: list[Clause] = []
    lead, *pieces = re.split(r"\{([^{}]+)\}([^\s{]*)", text)
    for key, marks, after in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        word, before = text_of(dossier, stated.words.get(key, "")), (before + lead).rstrip()
        word = capital(word) if word and before[-1:] in ("", ".", "!", "?") else word
        before += f" {key}{marks}"
        if earlier := next((each for each in found if each.blank.id == key), None):
            lead += (word or earlier.blank.label) + marks + after
        else:
            lead, word = _run_together(dossier, lead, word)
            found.append(Clause(lead.strip(), blanks[key], word, marks))
            lead = after
    return found, lead.strip()


def _run_together(dossier: Dossier, lead: str, word: str) -> tuple[str, str]:
    """The lead takes the word's article, where they make one: "del" and "reloj"."""
    language = language_of(dossier)
    whole, bare = language.run_together(lead + word), language.bare(word)
    return (lead, word) if whole == lead + word else (whole.removesuffix(bare), bare)


def blank_names(dossier: Dossier, stated: Statement) -> dict[str, str]:
    """What to call each blank: its label or, if others have that too, the words before it."""
    found = clauses(dossier, stated)[0]
    labels = [clause.blank.label for clause in found]
    return {
        c.blank.id: f"{c.lead}…" if c.lead and labels.count(c.blank.label) > 1 else c.blank.label
        for c in found
    }


def written(dossier: Dossier, stated: Statement) -> str:
    """An empty blank has its label in brackets."""
    found, tail = clauses(dossier, stated)
    parts = [f"{c.lead} {c.word or f'[{c.blank.label}]'}{c.marks}".strip() for c in found]
    return " ".join([*parts, tail]).strip()


def card(dossier: Dossier, stated: Statement) -> Note:
    """Its statement has exactly the blanks that show, in their order."""
    live = (clause.blank.id for clause in clauses(dossier, stated)[0])
    stated = replace(stated, words={blank: stated.words.get(blank, "") for blank in live})
    return Note(kind="note", text=written(dossier, stated), states=stated)


def choose_frame(dossier: Dossier, board: Board, frame: str) -> Board:
    """Who and why stay as they are. The other blanks go, with their strings."""
    if all(each.id != frame for each in dossier.frames) or not board.statement:
        raise Refusal("no_such_frame")
    if frame == board.statement.frame:
        return board
    kept = {blank: word for blank, word in board.statement.words.items() if blank in (WHO, WHY)}
    return _stating(dossier, board, Statement(frame=frame, words=kept), kept)


def fill(dossier: Dossier, board: Board, blank: str, word: str, cards: Container[str]) -> Board:
    """With no word, it empties the blank. A word leaves any other that asks the very same."""
    if not (stated := board.statement) or blank not in stated.words:
        raise Refusal("no_such_blank")
    blanks = frame_of(dossier, stated.frame).blanks
    (wanted,) = (each for each in blanks if each.id == blank)
    if word and word not in choices(dossier, wanted, cards):
        raise Refusal("no_such_word")
    twins = {each.id for each in blanks if (each.asks, each.about) == (wanted.asks, wanted.about)}
    words = {key: "" if key in twins and old == word else old for key, old in stated.words.items()}
    return _stating(dossier, board, replace(stated, words=words | {blank: word}), stated.words)


def _stating(dossier: Dossier, board: Board, stated: Statement, tied: Container[str]) -> Board:
    """Only strings to blanks that are `tied` and still show are kept."""
    board = replace(board, notes=board.notes | {SENTENCE: card(dossier, stated)})
    live = board.statement.words if board.statement else {}
    strings = {
        key: string
        for key, string in board.strings.items()
        if string.kind != "shows" or (string.label in tied and string.label in live)
    }
    return replace(board, strings=strings)
