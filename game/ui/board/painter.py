"""Painting cards, strings, pins and tags, in that order."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import (
    BLEND_RGB_ADD,
    BLEND_RGB_MULT,
    BLEND_RGBA_MULT,
    FRect,
    Rect,
    Surface,
    Vector2,
    transform,
)

from game.ui.board import strings
from game.ui.board.card_faces import Card
from game.ui.board.card_sprites import SpriteCache
from game.ui.board.geometry.hit_test import RoutedString
from game.ui.board.geometry.proportions import THREAD, lifted
from game.ui.board.geometry.render_state import RenderState
from game.ui.board.geometry.string_routes import PlacedCard
from game.ui.board.steps import Steps
from game.ui.board.strings import Stroke
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.skin import Skin
from game.ui.gfx.surface_cache import kept
from game.ui.text.fonts import Style
from game.ui.text.translations import Words

_TITLE_OVER_STRING = 165  # Its alpha. Both can still be made out.
_FALL = Vector2(14, 24)  # Board units from a lifted card to its shadow.
_RINGED = ("reading", "selected")  # A line is drawn differently where it is cut off.
_FADED_CARD = 0.3  # How much of its own colour a faded card keeps.


class ShownCard(NamedTuple):
    """A card, where it is, and the flags that show on it, such as "unread"."""

    name: str
    card: Card
    placed: PlacedCard
    flags: frozenset[str]

    @property
    def reach(self) -> FRect:
        """All that it may paint on: its shadow, halo and tabs too."""
        margin = 2 * max(14, 5 + 25 * self.placed.zoom)
        tabs = 90 if "unfound" in self.flags else 30 if "unread" in self.flags else 0
        box = self.placed.box.inflate(margin + tabs * (self.placed.zoom < 1), margin)
        return box.union(box.move(_FALL * self.placed.zoom)) if "lifted" in self.flags else box


class ShownString(NamedTuple):
    """A string, whether a filter fades it, and its mark at the ending."""

    routed: RoutedString
    faded: bool
    mark: str | None

    @property
    def tag_reach(self) -> FRect:
        """With room for its shadow and its mark."""
        return self.routed.tag.inflate(24, 24)

    def moved(self, by: Vector2) -> "ShownString":
        return ShownString(self.routed.moved(by), self.faded, self.mark)


def shown_card(
    state: RenderState, name: str, card: Card, placed: PlacedCard, buried: bool = False
) -> ShownCard:
    flags = [flag for flag, cards in state.flags.items() if name in cards]
    if state.board.pins[name].locked:
        flags.append("locked")
    if name in state.lifts:
        flags.append("lifted")
    if buried:
        flags.append("buried")
    return ShownCard(name, card, placed, frozenset(flags))


def buried(cards: Mapping[str, PlacedCard]) -> set[str]:
    """Of cards from back to front, those whose pin lies under another."""
    boxes = [placed.box for placed in cards.values()]
    return {
        name
        for above, (name, placed) in enumerate(cards.items(), 1)
        if FRect(placed.pin, (1, 1)).collidelist(boxes[above:]) >= 0
    }


def shown_string(state: RenderState, name: str, routed: RoutedString) -> ShownString:
    return ShownString(routed, name in state.faded_strings, state.marks.get(name))


def reach_of(
    canvas: Canvas, cards: Iterable[ShownCard], shown_strings: Iterable[ShownString], weight: float
) -> list[Rect]:
    """Areas, in pixels, that between them hold all that these paint."""
    areas = [canvas.pixels(card.reach) for card in cards]
    for each in shown_strings:
        areas += strings.reach_of(canvas, each.routed.points, weight)
        areas.append(canvas.pixels(each.tag_reach))
    return areas


def painting(
    canvas: Canvas,
    sprites: SpriteCache,
    cards: Sequence[ShownCard],
    shown_strings: Iterable[ShownString],
    weight: float,
    parts: Sequence[Rect],
) -> Steps:
    """In short steps. Only the `parts` come out right: what cannot touch them is left out."""
    for card in cards:
        touched = [parts[number] for number in canvas.pixels(card.reach).collidelistall(parts)]
        if touched:
            canvas.surface.set_clip(
                touched[0].unionall(touched) if card.flags.isdisjoint(_RINGED) else None
            )
            draw_card(canvas, sprites, card)
        yield
    canvas.surface.set_clip(None)
    near, strokes = strings.near_to(canvas, parts, weight), []
    for each in shown_strings:
        routed = each.routed
        strokes.append((each, Stroke(canvas, routed.points, routed.string.kind, weight, near)))
        yield
    bright = [each for each, _ in strokes if not each.faded]
    titles = _titles(canvas, cards, parts) if bright and weight != THREAD else []
    for (routed, faded, _), stroke in strokes:
        if faded:
            stroke.draw_ghost()
            strings.draw_tag(canvas, routed.tag, routed.string, weight, strings.FADED)
        else:
            stroke.draw_shadow()
        yield
    for stroke in (stroke for each, stroke in strokes if not each.faded):
        stroke.draw()
        yield
    _draw_ends(canvas, bright, weight, near)
    canvas.surface.fblits(titles)
    for card in (card for card in cards if card.flags.isdisjoint(("faded", "buried"))):
        draw_pin_and_badges(canvas, card, weight)
        yield
    for each in bright:
        if canvas.pixels(each.tag_reach).collidelist(parts) >= 0:
            _draw_tag(canvas, each, weight)
            yield


def _titles(
    canvas: Canvas, cards: Sequence[ShownCard], parts: Sequence[Rect]
) -> list[tuple[Surface, tuple[int, int]]]:
    """The cards' names as they are now, to be laid back over the strings that cross them."""
    titles = []
    for card in (card for card in cards if not card.placed.blanks):
        area = canvas.pixels(card.placed.title).clip(canvas.surface.get_rect())
        if area.collidelist(parts) >= 0:
            title = canvas.surface.subsurface(area).copy()
            title.set_alpha(_TITLE_OVER_STRING)
            titles.append((title, area.topleft))
    return titles


def draw_card(canvas: Canvas, sprites: SpriteCache, card: ShownCard, lift: float = 0) -> None:
    image = sprites.image(canvas, card.name, card.card, card.placed.zoom / lifted(lift))
    if lift:
        held = partial(_held, canvas, image, card, lift)
        canvas.place(sprites.held(card.name, (image, lift, card.flags), held), card.reach.center)
    else:
        _draw_sprite(canvas, image, card)


def _held(like: Canvas, image: Surface, card: ShownCard, lift: float) -> Surface:
    """A card with its shadow and its border, as one picture that is quick to carry about."""
    canvas = like.blank(card.reach.size, like.scale)
    placed = card.placed.moved(-Vector2(card.reach.topleft))
    image, shadow = (
        transform.smoothscale_by(image, lifted(lift)),
        transform.smoothscale(image, (20, 20)),
    )
    shadow.fill((0, 0, 0, round(120 * lift)), special_flags=BLEND_RGBA_MULT)
    canvas.place(
        transform.smoothscale(shadow, image.size), placed.centre + _FALL * lift * placed.zoom
    )
    _draw_sprite(canvas, image, card._replace(placed=placed))
    return canvas.surface


def _draw_sprite(canvas: Canvas, image: Surface, card: ShownCard) -> None:
    placed = card.placed
    if "lit" in card.flags:
        canvas.fill(placed.box.inflate(24, 24), "halo", 12)
        canvas.fill(placed.box.inflate(13, 13), "halo", 7)
    canvas.place(_faded(canvas, image) if "faded" in card.flags else image, placed.centre)
    if "reading" in card.flags:
        canvas.border(placed.corners(-1.5), placed.corners(4.5), "reading")
    elif "selected" in card.flags:
        canvas.border(placed.corners(3), placed.corners(5.5), "selected")


def _faded(canvas: Canvas, image: Surface) -> Surface:
    """Washed with the board's colour, since the grain would speckle a card that let it through."""
    washed = image.copy()
    washed.fill([round(255 * _FADED_CARD)] * 3, special_flags=BLEND_RGB_MULT)
    wash = [round(part * (1 - _FADED_CARD)) for part in canvas.skin["cork"][:3]]
    washed.fill(wash, special_flags=BLEND_RGB_ADD)
    return washed


def draw_strings(canvas: Canvas, shown_strings: Sequence[ShownString], weight: float) -> None:
    near = strings.near_to(canvas, [canvas.surface.get_clip()], weight)
    for routed, _, _ in shown_strings:
        Stroke(canvas, routed.points, routed.string.kind, weight, near).draw()
    _draw_ends(canvas, shown_strings, weight, near)


def _draw_ends(
    canvas: Canvas, shown_strings: Sequence[ShownString], weight: float, near: Sequence[Rect]
) -> None:
    if weight == THREAD:
        return
    scale = canvas.scale
    ends = {(*round(each.routed.points[n] * scale),) for each in shown_strings for n in (0, -1)}
    side = 12 * weight * scale  # With its shadow, a pin is this much wider than a string.
    for x, y in sorted(ends):
        if FRect(x - side / 2, y - side / 2, side, side).collidelist(near) >= 0:
            canvas.pin((x / scale, y / scale), 6 * weight)


def draw_tags(canvas: Canvas, shown_strings: Sequence[ShownString], weight: float) -> None:
    for each in shown_strings:
        if canvas.clip.colliderect(each.tag_reach):
            _draw_tag(canvas, each, weight)


def _draw_tag(canvas: Canvas, shown: ShownString, weight: float) -> None:
    strings.draw_tag(canvas, shown.routed.tag, shown.routed.string, weight)
    if shown.mark:
        strings.draw_mark(canvas, shown.routed.tag.topright, shown.mark)


def draw_pin_and_badges(canvas: Canvas, card: ShownCard, weight: float) -> None:
    """A card's pin and badges, which strings must not hide."""
    placed, (width, height) = card.placed, card.placed.size
    canvas.pin(placed.pin, 8 * weight)
    for flag in sorted(card.flags & {"unfound", "unread"}):
        tab = _tab(canvas.skin, canvas.say, canvas.scale * weight, flag)
        if flag == "unread":
            at = placed.point((width / 2 - 14, -height / 2)) - (tab.width / canvas.scale / 2, 0)
        else:
            at = placed.point((0, height / 2))
        canvas.place(tab, at)
    badges = {"locked": ("lock", -width / 4 - 6, -1), "lit": ("find", width / 2 - 4, 1)}
    for flag in sorted(card.flags & badges.keys()):
        icon, across, down = badges[flag]
        at = placed.point((across, down * height / 2))
        canvas.disc(at, 11 * weight, "desk")
        canvas.icon(icon, at, 15 * weight, "brass", 2.4)


def draw_ripple(canvas: Canvas, placed: PlacedCard, share: float) -> None:
    """Rings that spread from a card, and thin away as the share nears 1."""
    for age in (share * 1.4, share * 1.4 - 0.4):
        if 0 < age < 1:
            margin = 4 + 46 * age * (2 - age)
            canvas.border(placed.corners(margin), placed.corners(margin + 7 * (1 - age)), "reading")


@kept
def _tab(skin: Skin, say: Words, scale: float, flag: str) -> Surface:
    ruler, style = Canvas(Surface((1, 1)), scale, skin, say), Style("stamp", 12, "chalk")
    word = say(f"board.{flag}")
    tab = ruler.blank((ruler.width_of(word, style) + 10, 16), scale)
    tab.fill(tab.box, "unread", 3)
    tab.text(word, style, tab.box.center, "centre")
    return tab.surface
