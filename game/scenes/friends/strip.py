"""The strip at the foot of every screen of a shared table: who is there, and the latest word."""

from functools import partial

from pygame import FRect

from game.rules.table.seen import PlayerView, TableView
from game.scenes.common.player_marks import mark_of
from game.scenes.core.scene_stack import Scene, SceneStack
from game.scenes.friends.players import PlayersScene, progress_of, standing_of
from game.scenes.friends.reach import Reach
from game.scenes.friends.talk import Talk, TalkScene
from game.session.table_link import TableLink
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import Style
from game.ui.widgets.buttons import badge, icon_plate, offer
from game.ui.widgets.controls import Control
from game.ui.widgets.players import draw_token

_NAME = Style("label", 13, "chalk")
_STANDING = Style("book", 12, "chalk_soft")
_SAID = Style("book", 15, "chalk")
_ROOMY = (960, 480)
_WIDEST = 150


class TableStrip:
    """A lobby shows its own seats, so there the strip has only the chat."""

    def __init__(self, stack: SceneStack, talk: Talk, reach: Reach) -> None:
        self.stack, self.talk, self._reach = stack, talk, reach

    def height(self, canvas: Canvas) -> float:
        return 42 if canvas.box.height >= _ROOMY[1] else 26

    def draw(self, canvas: Canvas, strip: FRect) -> None:
        link, tall = self.talk.link, strip.height > 30
        roomy = tall and strip.width >= _ROOMY[0]
        canvas.offer(Control("strip", strip))
        canvas.fill(strip, "desk")
        canvas.rule(strip.x, strip.y, strip.width, "brass_dark")
        left = self._draw_players(canvas, strip, link, roomy) if link else strip.x
        button = FRect(0, 0, 104 if roomy else 44, strip.height - (8 if tall else 3))
        button.midright = strip.right - 6, strip.centery + 0.5
        self._draw_latest(canvas, FRect(left + 12, strip.y, button.x - left - 22, strip.height))
        icon_plate(canvas, button, "talk", self._toggle_talk, isinstance(self.stack.top, TalkScene))
        if unread := self.talk.unread:
            badge(canvas, (button.right - 6, button.y + 9), unread)

    def _draw_players(self, canvas: Canvas, strip: FRect, link: TableLink, roomy: bool) -> float:
        view, left = link.view, strip.x + 6
        for player in (each for each in view.players if each.team == view.team):
            left = self._draw_player(canvas, strip, left, view, player, roomy)
        if view.rivals:
            left = self._draw_rivals(canvas, strip, left, view, roomy)
        players = FRect(strip.x + 2, strip.y + 2, left - strip.x, strip.height - 4)
        if offer(canvas, players, "players", partial(self._show_players, link)):
            canvas.outline(players, "brass", 4)
        return left

    def _draw_player(
        self,
        canvas: Canvas,
        strip: FRect,
        left: float,
        view: TableView,
        player: PlayerView,
        roomy: bool,
    ) -> float:
        here, radius = player.presence == "here", 11 if strip.height > 30 else 8
        draw_token(canvas, (left + 16, strip.centery), mark_of(view, player.seat), radius, here)
        if not roomy:
            if not here:
                canvas.line([(left + 6, strip.bottom - 3), (left + 26, strip.y + 4)], "alarm", 2)
            return left + 2 * radius + 11
        standing, left = standing_of(canvas.say, view, player), left + 37
        style = _STANDING if here else _STANDING.coloured("alarm")
        names = canvas.text(player.name, _NAME, (left, strip.y + 13), width=_WIDEST)
        words = canvas.width_of(standing, style)
        canvas.text(standing, style, (left, strip.y + 30))
        return left + max(names, words) + 14

    def _draw_rivals(
        self, canvas: Canvas, strip: FRect, left: float, view: TableView, roomy: bool
    ) -> float:
        canvas.fill(FRect(left + 2, strip.y + 6, 1, strip.height - 12), "brass_dark")
        left += 8
        for player in (each for each in view.players if each.team != view.team):
            left = self._draw_player(canvas, strip, left, view, player, roomy=False)
        words, left = progress_of(canvas.say, view), left + 8
        if not roomy:
            return left + canvas.text(words, _STANDING, (left, strip.centery)) + 8
        title = canvas.text(
            canvas.say("table.rivals"), _NAME.coloured("brass"), (left, strip.y + 13)
        )
        return left + max(title, canvas.text(words, _STANDING, (left, strip.y + 30))) + 14

    def _draw_latest(self, canvas: Canvas, box: FRect) -> None:
        chat = self.talk.chat
        if not chat or box.width < 110 or isinstance(self.stack.top, TalkScene):
            return
        mark, fresh = self.talk.mark_of(chat[-1].seat), self.talk.unread
        style = _SAID.sized(15 if box.height > 30 else 13).coloured(
            "chalk" if fresh else "chalk_soft"
        )
        words = f"{mark.name}: {chat[-1].text}"
        width = min(box.width, canvas.width_of(words, style) + 24)
        bubble = FRect(box.right - width, box.y + box.height / 7, width, box.height * 5 / 7)
        canvas.controls.append(Control("talk:latest", bubble, grab=lambda _: self._toggle_talk()))
        if fresh:
            canvas.fill(bubble, "button", 8)
            canvas.outline(bubble, "brass_dark", 8)
        canvas.text(words, style, (bubble.x + 11, bubble.centery), width=width - 20)

    def _toggle_talk(self) -> None:
        self._toggle(TalkScene(self.stack, self.talk))

    def _show_players(self, link: TableLink) -> None:
        self._toggle(PlayersScene(self.stack, link, self._reach))

    def _toggle(self, scene: Scene) -> None:
        top = self.stack.top
        if isinstance(top, TalkScene | PlayersScene):
            top.close()
        if type(top) is not type(scene):
            self.stack.push(scene)
