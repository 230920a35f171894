"""The board on the screen: the static layer, and over it whatever moves or is pointed at."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count
from time import perf_counter

from pygame import FRect, Surface, Vector2

from game.model.board import Board, Note
from game.model.case import Dossier
from game.ui.board import painter, strings
from game.ui.board.card_faces import PORTRAIT_SIZES, Card, card_of
from game.ui.board.geometry import string_routes
from game.ui.board.geometry.hit_test import HitMap, RoutedString
from game.ui.board.geometry.proportions import is_stud, lifted, tilt_of, weight_at
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.geometry.string_index import tied_to
from game.ui.board.geometry.string_routes import PlacedCard
from game.ui.board.painter import ShownCard, ShownString
from game.ui.board.static_layer import StaticLayer
from game.ui.board.steps import Late
from game.ui.gfx.canvas import Canvas
from game.ui.portraits.photo import portrait

_PAINTING_SECONDS = 0.005  # Of a frame in which something moves, that something included.
_LEAST_SECONDS = 0.002
_CROWD = 150  # Cards and strings. With more, even one change may take several frames to paint.
_DIMMEST = 125  # The alpha of the veil over all that a raised card is not tied to.
_FEW = 24  # With more cards and strings in hand, it is quicker to draw all beneath them again.
_MOST_FINE = 20  # More moving strings than this are drawn plainly,
_MOST_MOVING = 60  # and more than this with no tags.


class Corkboard:
    """`clock` measures the time that a frame may spend on painting."""

    def __init__(self, dossier: Dossier) -> None:
        self.clock: Callable[[], float] = perf_counter
        self.learn(dossier)
        self._undrawn = [person.look for person in dossier.characters]
        self._look: object = None
        self._layer: StaticLayer
        self._state: RenderState | None = None
        self._overlaid: RenderState | None = None
        self._moving_seconds = 0.0
        self._hit_map: HitMap | None = HitMap()

    def learn(self, dossier: Dossier) -> None:
        """Call this when files are found."""
        self._case_cards = {card: card_of(dossier, Board(), card) for card in dossier.cards}
        self._notes: dict[str, tuple[Note, Card]] = {}
        self._dossier = dossier

    def put_away(self) -> None:
        """Let go of its pictures now. They are large, and the garbage collector cannot tell."""
        if self._look:
            del self._layer
        self._look, self._state, self._hit_map = None, None, HitMap()

    def prepare(self) -> None:
        """In an idle moment, draw a portrait at the size that zooming in will want."""
        if self._look:
            self._layer.rest()
        if self._undrawn:
            portrait(self._undrawn.pop(), PORTRAIT_SIZES[-1])

    @property
    def blurred(self) -> bool:
        """Whether the board was painted in haste, and wants painting again."""
        return self._state is not None and not self._layer.sharp

    @property
    def hit_map(self) -> HitMap:
        """Where on the screen things are, or will come to rest, as of the last drawing."""
        if self._hit_map is None and self._state:
            self._hit_map = self._layer.placement.on_screen(self._state.viewport)
        return self._hit_map or HitMap()

    def card(self, board: Board, card: str) -> Card:
        if card in board.stamps:
            return replace(self._case_cards[card], stamp=board.stamps[card])
        if card not in board.notes:
            return self._case_cards[card]
        if card not in self._notes or self._notes[card][0] != board.notes[card]:
            self._notes[card] = board.notes[card], card_of(self._dossier, board, card)
        return self._notes[card][1]

    def bounds(self, board: Board, cards: Iterable[str]) -> list[FRect]:
        """In board units."""
        sized = ((board.pins[card], Vector2(self.card(board, card).size)) for card in cards)
        return [FRect((pin.x, pin.y) - size / 2, size) for pin, size in sized]

    def placed(self, state: RenderState, card: str) -> PlacedCard:
        """Where a card is on the screen just now."""
        centre = state.viewport.to_screen(state.place_of(card))
        zoom = state.viewport.zoom * lifted(state.lifts.get(card, 0))
        return PlacedCard(centre, self.card(state.board, card).size, tilt_of(card), zoom)

    def routed(self, state: RenderState, name: str) -> RoutedString:
        """Where a string is on the screen just now: on its pins, wherever their cards are."""
        (routed, cards), viewport, ends = self._layer.placement.course_of(name), state.viewport, []
        for card, pin in routed.pins:
            resting, zoom = cards[card], viewport.zoom
            growth = zoom * lifted(state.lifts.get(card, 0)) / resting.zoom
            ends.append(viewport.to_screen(state.place_of(card)) + (pin - resting.centre) * growth)
        (start, end), sway = ends, Vector2(state.sways.get(name, (0, 0))) * viewport.zoom
        return routed.along(string_routes.curve(start, end, routed.lane, sway))

    def draw(self, canvas: Canvas, state: RenderState, zooming: bool) -> None:
        if self._look != (look := (canvas.scale, canvas.skin, canvas.say)):
            self._look, self._state = look, None
            self._layer = StaticLayer(canvas, self._dossier.art, self.card, self._after)
        before, late = self._state, self._deadline(state, canvas.quiet)
        if not before or _layout(before) != _layout(state):
            self._hit_map = None
        self._state = state
        with canvas.clipped(state.view):
            # Cards that land one by one go into the picture together.
            flocking = len(state.places) > 1 and not state.carried
            overlaid = self._with_landed(state)
            self._layer.draw(canvas, overlaid if flocking else state, zooming, late)
            self._overlaid = overlaid if flocking or self.blurred else state
            if not state.carried:
                began = self.clock()
                self._draw_moving(canvas, self._overlaid, *self._moving(canvas, self._overlaid))
                self._moving_seconds = self.clock() - began

    def draw_in_hand(self, canvas: Canvas, state: RenderState) -> bool:
        """While cards are carried, all that moves. Returns whether what it hides has been kept."""
        cards, shown_strings = self._moving(canvas, state)
        if few := len(cards) + len(shown_strings) <= _FEW:
            weight = self._layer.placement.weight
            canvas.cover(painter.reach_of(canvas, cards, shown_strings, weight))
        self._draw_moving(canvas, state, cards, shown_strings)
        return few

    def _moving(
        self, canvas: Canvas, state: RenderState
    ) -> tuple[list[ShownCard], list[ShownString]]:
        order = sorted(state.moving_cards, key=lambda card: (card in state.carried, card))
        cards = [self._shown_card(state, card) for card in order]
        names = sorted(state.moving_strings - state.faded_strings)
        seen = [card for card in cards if card.reach.colliderect(canvas.clip)]
        return seen, self._shown_strings(state, names)

    def _draw_moving(
        self,
        canvas: Canvas,
        state: RenderState,
        cards: list[ShownCard],
        shown_strings: list[ShownString],
    ) -> None:
        """Moving cards may pass over the panels; their strings stay on the board."""
        if not state.lifts:
            self._layer.sprites.lower()
        if not (cards or shown_strings):
            return
        for card in cards:
            painter.draw_card(canvas, self._layer.sprites, card, state.lifts.get(card.name, 0))
        weight = self._layer.placement.weight
        with canvas.clipped(state.view):
            if len(shown_strings) > _MOST_FINE:
                for routed, _, _ in shown_strings:
                    strings.draw_in_flight(canvas, routed.points, routed.string.kind, weight)
            else:
                painter.draw_strings(canvas, shown_strings, weight)
            if len(shown_strings) <= _MOST_MOVING:
                painter.draw_tags(canvas, shown_strings, weight)
        for card in cards:
            painter.draw_pin_and_badges(canvas, card, weight)

    def draw_lit_string(self, canvas: Canvas, state: RenderState, name: str) -> None:
        (lit,), weight = self._legible(canvas, state, [name])
        canvas.line(lit.routed.points, "selected", 8 * weight)
        painter.draw_strings(canvas, [lit], weight)
        canvas.fill(lit.routed.tag.inflate(5, 5), "selected", 5)
        painter.draw_tags(canvas, [lit], weight)

    def draw_raised(self, canvas: Canvas, state: RenderState, name: str, dim: float) -> None:
        """Lift a card with its strings and all that they join. The rest is dimmed, from 0 to 1."""
        card, resting = self._shown_card(state, name), self._layer.placement.hit_map
        tied = [n for n in tied_to(state.board.strings, name) if n not in state.faded_strings]
        ends = sorted({end for n in tied for end in state.board.strings[n].ends} - {name})
        joined = [self._shown_card(state, end) for end in ends[:_MOST_MOVING]]
        own, weight = self._legible(canvas, state, tied, [card, *joined])
        if dim:
            _veil(canvas, dim)
        for each in joined:
            painter.draw_card(canvas, self._layer.sprites, each, state.lifts.get(each.name, 0))
        if (source := state.board.source_of(name)) != name and source in resting.cards:
            strings.draw_dots(canvas, card.placed.centre, self.placed(state, source).pin)
        raised = card._replace(flags=card.flags - {"faded", "lit"})
        painter.draw_card(canvas, self._layer.sprites, raised, state.lifts.get(name, 0))
        for string in own:
            canvas.line(string.routed.points, "selected", 6.5 * weight)
        painter.draw_strings(canvas, own, weight)
        for each in (*joined, card):
            painter.draw_pin_and_badges(canvas, each, state.weight)
        # A tag that could find no other place can still be clicked, so it must still be seen.
        box, hidden = resting.cards[name].box, {*tied, *state.faded_strings}
        over = [n for n, s in resting.strings.items() if s.tag.colliderect(box) and n not in hidden]
        painter.draw_tags(canvas, self._shown_strings(state, over), self._layer.placement.weight)
        painter.draw_tags(canvas, own, weight)

    def _with_landed(self, state: RenderState) -> RenderState:
        """What has just come to rest is drawn as if it moved, until the picture has it."""
        before, board = self._overlaid, state.board
        if not before or not (before.moving_cards or before.sways):
            return state
        landed = {card: state.place_of(card) for card in before.moving_cards if card in board.pins}
        still = dict.fromkeys(before.sways, (0.0, 0.0))
        return replace(state, places={**landed, **state.places}, sways={**still, **state.sways})

    def _deadline(self, state: RenderState, quiet: bool) -> Late | None:
        """Painting is rationed in a crowd, while things move, and until it has caught up."""
        before = self._state
        if not before or before.viewport.middle != state.viewport.middle:
            return None
        if not (self.blurred or state.places or before.viewport != state.viewport):
            # The change itself has had this frame.
            return (lambda: True) if is_crowded(state.board) else None
        spare = _PAINTING_SECONDS - self._moving_seconds if quiet else 0  # Or the panels need it.
        return self._after(max(spare, _LEAST_SECONDS))

    def _after(self, seconds: float) -> Late:
        deadline, asked = self.clock() + seconds, count()
        # Never late at once, so that the slowest machine still gets something done each frame.
        return lambda: next(asked) > 0 and self.clock() > deadline

    def _shown_card(self, state: RenderState, card: str) -> ShownCard:
        shown = self.card(state.board, card)
        return painter.shown_card(state, card, shown, self.placed(state, card))

    def _shown_strings(self, state: RenderState, names: Iterable[str]) -> list[ShownString]:
        return [painter.shown_string(state, name, self.routed(state, name)) for name in names]

    def _legible(
        self,
        canvas: Canvas,
        state: RenderState,
        names: Iterable[str],
        clear_of: Iterable[ShownCard] = (),
    ) -> tuple[list[ShownString], float]:
        """Strings with their tags written out, however crowded the board; and their weight."""
        weight, shown_strings = weight_at(state.viewport.zoom), self._shown_strings(state, names)
        taken = [card.placed.box for card in clear_of]
        taken += [routed.tag for routed, _, _ in shown_strings if not is_stud(routed.tag)]
        for routed, _, _ in shown_strings:
            if is_stud(routed.tag):
                size = strings.tag_size(canvas, routed.string, weight)
                box = FRect((0, 0), size).move_to(center=routed.tag.center)
                if box.collidelist(taken) >= 0:
                    box = string_routes.tag_box(routed.points, [size], taken)
                routed.tag.update(box)
                taken.append(box)
        return shown_strings, weight


def is_crowded(board: Board) -> bool:
    return len(board.pins) + len(board.strings) > _CROWD


def _veil(canvas: Canvas, dim: float) -> None:
    area = canvas.pixels(canvas.clip)
    band = Surface((area.width, 64), 0, canvas.surface)
    band.fill(canvas.skin["veil"][:3])
    band.set_alpha(round(_DIMMEST * dim))
    canvas.surface.fblits([(band, (area.x, y)) for y in range(area.top, area.bottom, 64)])


def _layout(state: RenderState) -> object:
    return state.board, state.viewport, state.selected
