"""A seat's view, built up one permitted field at a time."""

from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from game.model.case import PLOT, Case, Character, Dossier, File, Plot, SeatDossier
from game.model.claims import Scene
from game.model.match import Match, Shared
from game.model.sentence import Blank, Frame, Word
from game.model.view import CaseView, CharacterView, FileView, MatchView
from game.rules.board.mentions import glossary_of, topic_reader


def match_view(case: Case, match: Match, seat: str) -> MatchView:
    own, pins = match.seats[seat], match.board.pins
    found = [file.id for file in case.files if file.found]
    return MatchView(
        **_fields(Shared, match),
        seat=seat,
        last_turn=own.last_turn,
        hand=own.hand,
        finds=tuple([file for file in found if file in pins or file in own.hand]),
        open_cards=own.open_cards,
        read=own.read,
        can_undo=bool(own.undo),
        can_redo=bool(own.redo),
        notices=own.notices,
        rumours=own.rumours,
        hints=match.hints,
        chats=own.chats,
        searched=own.searched,
        confidant=own.confidant,
    )


def case_view(case: Case, match: Match, seat: str, previous: CaseView | None = None) -> CaseView:
    """All that a new file cannot change is taken from the seat's `previous` view, if given."""
    cards = match.cards_of(seat) | {PLOT}
    made = {file.id: file for file in previous.files} if previous else {}
    files = tuple(
        made.get(file.id) or FileView(**_fields(FileView, file))
        for file in case.files
        if file.id in cards
    )
    words = tuple(
        Word(id=word.id, kind=word.kind, cards=tuple(filter(cards.__contains__, word.cards)))
        for word in case.words
        if not cards.isdisjoint(word.cards)
    )
    named = {*case.plan.rooms, *(word.id for word in words), *_read_of(case, files)}
    if stated := match.board.statement:
        named.update(stated.words.values())
    names = {key: name for key, name in case.names.items() if key in named}
    shown = case.dossier(cards).pictures_shown if case.pictures else ()
    pictures = {key: each for key, each in case.pictures.items() if key in shown}
    if previous:
        return replace(previous, files=files, words=words, names=names, pictures=pictures)
    return CaseView(
        theme=case.theme,
        language=case.written_in or "en",
        art=case.art_of or "",
        own_art=case.own_art or None,
        difficulty=case.difficulty,
        minutes=case.minutes,
        hours=case.hours,
        first_day=case.first_day,
        unproven=case.unproven,
        title=case.plot.title,
        setting=case.plot.setting,
        briefing=case.plot.text,
        scene=case.plot.scene,
        picture=case.plot.picture,
        characters=tuple(CharacterView(**_fields(CharacterView, c)) for c in case.characters),
        files=files,
        exhibits=case.exhibits,
        plan=case.plan,
        names=names,
        handbook=case.handbook,
        frames=tuple(_without_questions(frame) for frame in case.frames),
        words=words,
        looks=case.looks,
        pictures=pictures,
        hidden=case.hides_files,
    )


def dossier_of(view: CaseView, code: str = "") -> Dossier:
    """A view in the shape that screens draw. Only a window that holds the case knows its `code`."""
    return SeatDossier(
        code=code,
        theme=view.theme,
        written_in=UNSET if view.language == "en" else view.language,
        art_of=view.art or UNSET,
        own_art=view.own_art or UNSET,
        difficulty=view.difficulty,
        minutes=view.minutes,
        hours=view.hours,
        first_day=view.first_day,
        unproven=view.unproven,
        plot=Plot(
            title=view.title,
            setting=view.setting,
            text=view.briefing,
            claims=(Scene(view.scene),) if view.scene else (),
            picture=view.picture,
        ),
        characters=tuple(Character(**asdict(person)) for person in view.characters),
        files=tuple(File(**asdict(file)) for file in view.files),
        exhibits=view.exhibits,
        plan=view.plan,
        names=view.names,
        handbook=view.handbook,
        frames=view.frames,
        words=view.words,
        looks=view.looks,
        pictures=view.pictures,
        hidden=view.hidden,
    )


def _fields(permitted: type[Struct], whole: Struct) -> dict[str, Any]:
    return {name: getattr(whole, name) for name in permitted.__struct_fields__}


def _without_questions(frame: Frame) -> Frame:
    """What a blank asks the solver can say more than its label does."""
    blanks = tuple(Blank(id=b.id, kind=b.kind, label=b.label, asks="") for b in frame.blanks)
    return Frame(id=frame.id, text=frame.text, blanks=blanks)


def _read_of(case: Case, files: tuple[FileView, ...]) -> set[str]:
    """The ids of all that is mentioned in the briefing, on the cast's cards or in these files."""
    texts = [case.plot.text, *(person.text for person in case.characters)]
    texts += [text for file in files for text in (file.title, file.text)]
    topics_in = topic_reader(glossary_of(case))
    topics: frozenset[str] = frozenset().union(*map(topics_in, texts))
    return {topic.partition(":")[2] for topic in topics}
