"""A slip under the top bar for a lost line or a proposal. It interrupts no typing."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.model.table import Proposal
from game.rules.moves import Pause
from game.rules.table.moves import Consent
from game.rules.table.seen import TableView
from game.scenes.common.player_marks import mark_of
from game.scenes.core.scene_stack import SceneStack
from game.session.table_link import TableLink
from game.ui.gfx.backdrop import BAR
from game.ui.gfx.canvas import Canvas
from game.ui.text.fonts import Style
from game.ui.text.translations import Words
from game.ui.widgets.button_bar import Offer, bar_width, button_bar
from game.ui.widgets.controls import Control
from game.ui.widgets.players import Mark, draw_token

_WORDS = Style("book", 16, leading=1.25)
_WIDEST = 820


def draw_banner(canvas: Canvas, stack: SceneStack, link: TableLink) -> None:
    say, view, top = canvas.say, link.view, BAR + 10.0
    if not link.online:
        _draw_slip(canvas, top, "warning", say("table.lost"))
    elif view.proposals:
        for proposal in view.proposals:
            top = _draw_proposal(canvas, top, link, proposal)
    elif view.finished:
        _draw_slip(canvas, top, "clock", say("table.finished"))
    elif view.paused and not stack.session:
        resume = partial(link.send, Pause(False))
        _draw_slip(canvas, top, "pause", say("table.paused"), [("resume", resume, "urgent")])
    elif not view.me.reading and (names := _still_reading(view)):
        _draw_slip(
            canvas, top, "clock", say("table.still_reading", names=say.grammar.listed(names))
        )


def _still_reading(view: TableView) -> list[str]:
    return [each.name for each in view.players if each.reading and each.presence == "here"]


def _draw_proposal(canvas: Canvas, top: float, link: TableLink, proposal: Proposal) -> float:
    say, view, mark = canvas.say, link.view, mark_of(link.view, proposal.by)
    agree, refuse = (Consent(proposal.id, given) for given in (True, False))
    answered = agree in link.unanswered or refuse in link.unanswered or view.finished
    yes, no = (None if answered else partial(link.send, move) for move in (agree, refuse))
    deed = say(f"motion.{proposal.motion}", accused=_accused(say, view, proposal))
    if view.seat not in proposal.agreed:
        words = say("consent.asks", name=mark.name, deed=deed)
        return _draw_slip(
            canvas, top, mark, words, [("refuse", no, "paper"), ("agree", yes, "urgent")]
        )
    voters = (each for each in view.players if proposal.team in (None, each.team))
    names = [p.name for p in voters if p.presence == "here" and p.seat not in proposal.agreed]
    words = say("consent.waits", names=say.grammar.listed(names or ["…"]), deed=deed)
    return _draw_slip(canvas, top, mark, words, [("withdraw_consent", no, "paper")])


def _accused(say: Words, view: TableView, proposal: Proposal) -> str:
    people = view.case.characters if view.case else ()
    return next((p.name for p in people if p.id == proposal.accused), say("motion.nobody"))


def _draw_slip(
    canvas: Canvas, top: float, sign: Mark | str, words: str, offers: Sequence[Offer] = ()
) -> float:
    """Returns where the next one would go."""
    buttons = bar_width(canvas, offers, 13)
    width = min(_WIDEST, canvas.box.width - 16, canvas.width_of(words, _WORDS) + buttons + 72)
    room = width - buttons - 66
    height = canvas.height_of(words, _WORDS, room)
    box = FRect(canvas.box.centerx - width / 2, top, width, max(48, height + 18))
    canvas.offer(Control("banner", box))
    canvas.shadow(box, 12)
    canvas.fill(box, "highlight", 6)
    canvas.outline(box, "ink", 6, 1.5)
    if isinstance(sign, Mark):
        draw_token(canvas, (box.x + 26, box.centery), sign, 12)
    else:
        canvas.icon(sign, (box.x + 26, box.centery), 22, "ink", 2.2)
    canvas.paragraph(words, _WORDS, (box.x + 50, box.centery - height / 2), room)
    if offers:
        button_bar(canvas, FRect(box.right - buttons - 8, box.centery - 16, buttons, 32), offers)
    return box.bottom + 6
