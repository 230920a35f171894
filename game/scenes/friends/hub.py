"""The way in to all that is played with other people."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from pygame import FRect

from game.model.text import one_line
from game.net.messages import LONGEST_PLAYER_NAME
from game.scenes.core.popup import Popup, Question, with_foot
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.arrival import ArrivalScene, come_back
from game.scenes.friends.join import JoinScene
from game.scenes.friends.lobby_terms import case_language
from game.scenes.navigation import open_account
from game.session import sitting
from game.storage.online.kept_seats import KeptSeat, KeptSeats
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import CAPTION, HEADING, SMALL, TITLE, Style
from game.ui.text.text_column import Column, Scroll, flow_height, split
from game.ui.widgets.button_bar import Offer, button_bar
from game.ui.widgets.buttons import Finish, button, icon_button, label_of, offer, plate
from game.ui.widgets.controls import Action
from game.ui.widgets.fields import Field
from game.ui.widgets.form import HINT

# The buttons at the foot of the sheet, and where each leads.
ELSEWHERE: tuple[tuple[str, Callable[[SceneStack], None]], ...] = (("account", open_account),)

_WIDTH = 800


class FriendsScene(Popup):
    def __init__(self, stack: SceneStack) -> None:
        super().__init__(stack)
        own, prompt = stack.profiles.current.name, self.say("friends.name_prompt")
        self.name = Field("player_name", own[:LONGEST_PLAYER_NAME], LONGEST_PLAYER_NAME, prompt)
        self.field = self.name
        stack.field_memory.watch(self, self.name, self.name.name, lasting=True)
        self._scroll = Scroll()
        self.uncovered()

    def uncovered(self) -> None:
        self._seats, self._problems = KeptSeats(self.stack.saves.folder).listed()

    def draw(self, canvas: Canvas) -> None:
        height = flow_height(canvas, _WIDTH, self._write) + 60
        body, foot = with_foot(self.sheet(canvas, self.say("friends.title"), _WIDTH, height))
        with self._scroll.page(canvas, body) as column:
            self._write(column)
        offers: list[Offer] = [(name, partial(go, self.stack), "paper") for name, go in ELSEWHERE]
        button_bar(canvas, foot, [*offers, ("back", self.close, "paper")], len(offers))

    def _write(self, column: Column) -> None:
        canvas, roomy = column.canvas, column.width > 700
        if roomy:
            column.write(self.say("friends.about"), HINT.sized(16), 14)
        label, entry = split(column.take(36, 14), 2, 14)
        label.width = canvas.width_of(self.say("friends.name").upper(), CAPTION) + 14
        canvas.text(self.say("friends.name").upper(), CAPTION, label.midleft)
        self.name.place(canvas, FRect(label.right, entry.y, entry.width - label.width, 36))
        host, join = split(column.take(124 if roomy else 108, 18), 2, 14)
        self._draw_door(canvas, host, "host_table", self._host, "urgent")
        self._draw_door(canvas, join, "join_table", self._join, "dark")
        if self._seats or self._problems:
            column.caption(self.say("friends.unfinished"))
        for seat in self._seats:
            self._draw_seat(canvas, column.take(50, 6), seat)
        for problem in self._problems:
            column.write(problem, SMALL.coloured("ink_red"))

    def _draw_door(self, canvas: Canvas, box: FRect, name: str, go: Action, finish: Finish) -> None:
        colour = plate(canvas, box, finish, offer(canvas, box, name, go))
        canvas.icon(name, (box.x + 34, box.y + 31), 32, "brass_light", 1.7)
        title = FRect(box.x + 62, box.y + 12, box.width - 72, 36)
        canvas.label(label_of(canvas, name), TITLE.coloured(colour), title, "left")
        words, room = (
            self.say(f"friends.{name}"),
            FRect(box.x + 18, box.y + 58, box.w - 32, box.h - 62),
        )
        canvas.excerpt(words, canvas.fitted(words, Style("book", 15, colour, 1.3), room, 11), room)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: KeptSeat) -> None:
        say = self.say
        canvas.fill(row, "wash", 4)
        names = [say("friends.with", names=say.grammar.listed(seat.names))] if seat.names else []
        day = datetime.fromtimestamp(seat.saved_at).date().isoformat()
        parts = [say(f"way.{seat.way}"), *names, *[say("friends.yours")] * seat.hosted, day]
        width, title = row.width - 186, seat.title or say("friends.not_begun")
        canvas.text(title, HEADING.sized(18), (row.x + 12, row.y + 16), width=width)
        canvas.text(" · ".join(parts), SMALL.sized(13), (row.x + 12, row.y + 37), width=width)
        go = FRect(row.right - 164, row.y + 8, 120, 34)
        button(canvas, go, f"take_seat:{seat.match}", partial(come_back, self.stack, seat))
        forget = partial(KeptSeats(self.stack.saves.folder).forget, seat)
        ask = partial(self._ask_to_forget, title, forget)
        icon_button(
            canvas, (row.right - 22, row.centery), f"forget_seat:{seat.match}", "remove", ask
        )

    def _ask_to_forget(self, title: str, forget: Action) -> None:
        def agreed() -> None:
            forget()
            self.uncovered()

        self.stack.push(Question(self.stack, "forget_seat", agreed, title=title))

    def _host(self) -> None:
        name = one_line(self.name.value) or self.say("friends.default_name")
        host = partial(sitting.host_table, self.stack.saves.folder, name, case_language())
        self.stack.push(ArrivalScene(self.stack, "hosting", host))

    def _join(self) -> None:
        self.stack.push(JoinScene(self.stack, self.name))
