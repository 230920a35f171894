"""Waiting for a seat, while the window goes on answering."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from game.background import in_background
from game.model.text import one_line
from game.net import messages
from game.net.address import BadAddress, Invitation
from game.scenes import navigation
from game.scenes.core.popup import Popup, with_foot
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.company import TableCompany
from game.scenes.friends.problems import problem_popup
from game.session import sitting
from game.session.sitting import NotSeated, Sitting
from game.storage.online.kept_seats import KeptSeat
from game.storage.online.known_servers import KnownServer
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import BODY
from game.ui.widgets.buttons import button_row


class ArrivalScene(Popup):
    """`doing` is a key under [arriving]. A refusal leaves the screen below as it was."""

    def __init__(self, stack: SceneStack, doing: str, sit: Callable[[], Sitting]) -> None:
        super().__init__(stack)
        self._doing = doing
        self._seat: Future[Sitting] | None = in_background(sit)

    def update(self, seconds: float) -> None:
        if not (self._seat and self._seat.done()):
            return
        seat, self._seat = self._seat, None
        self.close()
        try:
            sit_down(self.stack, seat.result())
        except NotSeated as refusal:
            self.stack.push(problem_popup(self.stack, refusal.problem, refusal.detail))

    def left(self) -> None:
        if self._seat:
            self._seat.add_done_callback(_get_up)

    def draw(self, canvas: Canvas) -> None:
        body, foot = with_foot(self.sheet(canvas, self.say("arriving.title"), 440, 104))
        canvas.label(self.say(f"arriving.{self._doing}"), BODY, body, "left")
        button_row(canvas, foot, [("cancel", self.close, "paper")])


def sit_down(stack: SceneStack, seat: Sitting) -> None:
    stack.home()
    stack.company = company = TableCompany(stack, seat)
    navigation.open_lobby(stack, company)


def come_back(stack: SceneStack, seat: KeptSeat) -> None:
    back = partial(sitting.come_back, stack.saves.folder, seat)
    stack.push(ArrivalScene(stack, "hosting" if seat.hosted else "joining", back))


def open_table(
    stack: SceneStack, server: KnownServer, source: messages.Source | str, seats: int
) -> None:
    """`source` is what to play, or the ID of a match that the account has a seat in."""
    try:
        address = sitting.address_of(server)
    except BadAddress as error:
        stack.push(problem_popup(stack, error.reason))
        return
    folder = stack.saves.folder
    name = one_line(server.name or stack.profiles.current.name) or stack.say("friends.default_name")
    if isinstance(source, str):
        sit = partial(sitting.join, folder, Invitation(address, source), name)
    else:
        level = isinstance(source, messages.LevelChoice)
        terms = messages.Terms(way="enactment" if level else "together", seats=seats, source=source)
        sit = partial(sitting.open_table, folder, address, name, terms)
    stack.push(ArrivalScene(stack, "joining", sit))


def _get_up(seat: Future[Sitting]) -> None:
    """The player has stopped waiting. A seat that is new to them is not kept from others."""
    if not seat.exception():
        in_background(seat.result().abandon)
