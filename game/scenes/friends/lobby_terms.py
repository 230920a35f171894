"""The lobby's sheet: the invitation, and what is to be played. Only the host may change that."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TypeVar, get_args

from msgspec.structs import replace
from pygame import FRect

from game.assets import players_language
from game.generator.themes import themes
from game.model.case import DIFFICULTIES
from game.model.level import Level
from game.model.table import SEATS, Way
from game.net.messages import LevelChoice, Lobby, NewCase, SetTerms, Terms
from game.scenes.common.theme_names import marked, theme_names
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.company import TableCompany
from game.scenes.friends.lobby_seats import Ask
from game.scenes.friends.reach import Circle
from game.storage.level_words import in_language
from game.storage.levels import levels
from game.ui.text.fonts import BODY, DETAIL, TITLE, Style
from game.ui.text.text_column import Column
from game.ui.widgets.buttons import button
from game.ui.widgets.form import HINT, FormWriter
from game.ui.widgets.text_area import TextAreas

K = TypeVar("K")

_ID = Style("stamp", 24, "ink_blue")
_LABEL = 104


def case_language() -> str:
    """The player's, if any theme is written in it."""
    language = players_language()
    return language if language and themes(language) else "en"


class TermsSheet:
    def __init__(self, stack: SceneStack, company: TableCompany, ask: Ask) -> None:
        self.say, self._company, self._ask = stack.say, company, ask
        self._no_boxes = TextAreas(lambda: stack.focus)
        self._folder = stack.saves.folder

    @cached_property
    def _levels(self) -> dict[str, Level]:
        sound = (each for each in levels(self._folder) if isinstance(each, Level))
        return {each.id: in_language(each, players_language()) for each in sound}

    def write(self, lobby: Lobby, column: Column) -> None:
        host = next((each for each in lobby.seats if each.host), None)
        hosting = bool(host and host.seat == lobby.you)
        title = (
            self.say("lobby.yours")
            if hosting or not host
            else self.say("lobby.theirs", name=host.name)
        )
        column.write(title, TITLE, 8)
        self._write_invitation(column, lobby)
        column.y += 4
        column.caption(self.say("lobby.terms"))
        self._write_terms(column, lobby, hosting and not lobby.dealing)

    def _write_invitation(self, column: Column, lobby: Lobby) -> None:
        canvas, reach = column.canvas, self._company.reach
        column.caption(self.say("lobby.invitation"))
        if self._company.sitting.host:
            circles: dict[Circle, str] = {c: self.say(f"reach.{c}") for c in get_args(Circle)}
            self._choice(column, "reach", circles, reach.circle, reach.choose)
            column.write(self.say(f"reach.{reach.circle}_means"), HINT)
            if len(reach.hosts) > 1:
                now = self._company.sitting.invitation.address.host
                self._choice(column, "address", {h: h for h in reach.hosts}, now, reach.invite_at)
                column.write(self.say("reach.address_means"), HINT)
        row = column.take(44, 10)
        copy = FRect(row.topleft, (row.width * 0.52, row.height))
        button(canvas, copy, "copy_invitation", reach.copy_invitation if reach.settled else None)
        middle = (copy.right + row.right) / 2
        canvas.text(self.say("lobby.match_id"), DETAIL, (middle, row.y + 7), "centre")
        canvas.text(lobby.match, _ID, (middle, row.y + 30), "centre", row.width - copy.width)

    def _write_terms(self, column: Column, lobby: Lobby, may_change: bool) -> None:
        say, terms, source = self.say, lobby.terms, lobby.terms.source

        def row(
            name: str, options: Mapping[K, str], now: K, terms_for: Callable[[K], Terms]
        ) -> None:
            if may_change:
                self._choice(
                    column, name, options, now, lambda k: self._ask(SetTerms(terms_for(k)))
                )
            else:
                self._state(column, name, options.get(now, lobby.title or str(now)))

        ways: dict[Way, str] = {way: say(f"way.{way}") for way in SEATS}
        row("way", ways, terms.way, lambda way: self._in_way(terms, way))
        column.write(say(f"way.{terms.way}_blurb"), HINT)
        if terms.way == "together":
            counts = {count: str(count) for count in SEATS["together"]}
            row("seats", counts, terms.seats, lambda count: replace(terms, seats=count))
        if isinstance(source, NewCase):
            grades = {grade: say(f"difficulty.{grade}") for grade in DIFFICULTIES}
            row(
                "difficulty",
                grades,
                source.difficulty,
                lambda grade: replace(terms, source=replace(source, difficulty=grade)),
            )
            row(
                "theme",
                self._themes(source),
                source.theme or "any",
                lambda key: replace(
                    terms, source=replace(source, theme=None if key == "any" else key)
                ),
            )
        elif isinstance(source, LevelChoice):
            titles = {key: level.title for key, level in self._levels.items()}
            row("level", titles, source.id, lambda key: replace(terms, source=LevelChoice(key)))
        else:
            self._state(column, "case", lobby.title)
        if terms.way == "together":
            clocks = {"timed": say("action.timed.label"), "untimed": say("action.untimed.label")}
            now = "timed" if terms.timed else "untimed"
            row("clock", clocks, now, lambda key: replace(terms, timed=key == "timed"))

    def _themes(self, source: NewCase) -> dict[str, str]:
        whichever = marked(self.say, self.say("new_case.any"), source.language)
        return {"any": whichever} | theme_names(self.say, source.language)

    def _in_way(self, terms: Terms, way: Way) -> Terms:
        source, fresh = terms.source, NewCase(difficulty="easy", language=case_language())
        if isinstance(source, LevelChoice) != (way == "enactment"):
            source = LevelChoice(next(iter(self._levels))) if way == "enactment" else fresh
        seats = terms.seats if terms.seats in SEATS[way] else SEATS[way][0]
        return Terms(way=way, seats=seats, source=source, timed=terms.timed or way != "together")

    def _choice(
        self,
        column: Column,
        name: str,
        options: Mapping[K, str],
        now: K,
        choose: Callable[[K], object],
    ) -> None:
        beside = self._labelled(column, name, 30)
        FormWriter(beside, self._no_boxes).choice(name, options, [now], choose)
        column.y = beside.y - 3

    def _state(self, column: Column, name: str, words: str) -> None:
        beside = self._labelled(column, name, BODY.line)
        beside.write(words, BODY, 6)
        column.y = beside.y

    def _labelled(self, column: Column, name: str, height: float) -> Column:
        label = FRect(column.x, column.y, _LABEL - 8, height)
        column.canvas.label(self.say(f"term.{name}"), DETAIL, label, "left")
        return Column(column.canvas, FRect(column.x + _LABEL, column.y, column.width - _LABEL, 0))
