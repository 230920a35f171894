"""Who is at the table, and how each stands."""

from game.rules.table.seen import PlayerView, TableView
from game.scenes.common.player_marks import mark_of
from game.scenes.core.popup import Popup, with_foot
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.reach import Reach
from game.session.table_link import TableLink
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import HEADING, SMALL
from game.ui.text.text_column import Column, Scroll, flow_height
from game.ui.text.translations import Words
from game.ui.widgets.button_bar import Offer, button_bar
from game.ui.widgets.form import HINT
from game.ui.widgets.players import draw_token

_WIDTH = 520


def standing_of(say: Words, view: TableView, player: PlayerView) -> str:
    if player.presence != "here":
        return say(f"presence.{player.presence}")
    parts = [say("presence.you")] if player.seat == view.seat else []
    parts += [say(f"power.{power}") for power in player.powers if view.way == "race"]
    if player.reading:
        parts.append(say("presence.reading"))
    elif player.holds:
        parts.append(say("presence.holds", count=player.holds))
    return " · ".join(parts) or say("presence.here")


def progress_of(say: Words, view: TableView) -> str:
    if not (rivals := view.rivals) or rivals.finished:
        return say("rivals.finished")
    if view.stage:
        runs = say("rivals.fits") if rivals.fits else say("rivals.runs", count=rivals.runs)
        return f"{say('rivals.lines', count=rivals.lines)} · {runs}"
    return (
        f"{say('rivals.files', count=rivals.files)} · {say('rivals.strings', count=rivals.strings)}"
    )


class PlayersScene(Popup):
    """The invitation is here too, for a friend who must find the host at a new address."""

    def __init__(self, stack: SceneStack, link: TableLink, reach: Reach) -> None:
        super().__init__(stack)
        self._link, self._reach = link, reach
        self._scroll = Scroll()

    def draw(self, canvas: Canvas) -> None:
        title = self.say(f"way.{self._link.view.way}")
        height = flow_height(canvas, _WIDTH, self._write) + 58
        body, foot = with_foot(self.sheet(canvas, title, _WIDTH, height))
        with self._scroll.page(canvas, body) as column:
            self._write(column)
        copy: Offer = ("copy_invitation", self._reach.copy_invitation, "paper")
        button_bar(canvas, foot, [copy, ("done", self.close, "dark")], 1)

    def _write(self, column: Column) -> None:
        canvas, view = column.canvas, self._link.view
        column.write(self.say(f"way.{view.way}_blurb"), HINT, 10)
        for team in sorted({each.team for each in view.players}, key=lambda n: n != view.team):
            if team != view.team:
                column.caption(f"{self.say('table.rivals')} · {progress_of(self.say, view)}")
            elif view.rivals:
                column.caption(self.say("table.ours"))
            for player in (each for each in view.players if each.team == team):
                row, here = column.take(36, 4), player.presence == "here"
                draw_token(canvas, (row.x + 18, row.centery), mark_of(view, player.seat), 12, here)
                style = SMALL if here else SMALL.coloured("ink_red")
                taken = canvas.text(
                    standing_of(self.say, view, player), style, row.midright, "right"
                )
                canvas.text(
                    player.name, HEADING, (row.x + 44, row.centery), width=row.w - taken - 56
                )
