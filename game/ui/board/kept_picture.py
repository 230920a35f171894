"""A picture of what is at rest in and near the view. A change repaints only its own part."""

from typing import NamedTuple, TypeVar

from pygame import FRect, Rect, Surface, Vector2

from game.ui.board import painter
from game.ui.board.card_sprites import SpriteCache
from game.ui.board.painter import ShownCard, ShownString
from game.ui.board.steps import Late, Steps, never, run
from game.ui.board.theme_decor import drawing_ground
from game.ui.board.zoom_preview import ZoomPreview
from game.ui.gfx.canvas import Canvas, warm_size

T = TypeVar("T")

_BLEED = 8  # Pixels painted around the rest, since a thick line is drawn badly where it is cut off.
_AHEAD = 200  # Pixels that are painted beyond a view that slides,
_NEAR = 50  # once it has come as close as this to the picture's edge.
_FEW = 6  # Parts for which it pays to ask, one by one, whether a string crosses them.
_MANY = 40  # With more changes than this, it is quicker to paint everything than to ask where.
_EVERYWHERE = Rect(-(2**29), -(2**29), 2**30, 2**30)


class Look(NamedTuple):
    """How large cards are, and how thick strings."""

    zoom: float
    weight: float


class _Job(NamedTuple):
    look: Look
    goal: Rect
    steps: Steps


class KeptPicture:
    """Areas are in pixels from the board's origin.

    Painting is done on a draft, in small steps, so it can stop wherever a frame's time runs out.
    The picture takes the draft's new parts when all of them are finished.
    """

    def __init__(self, like: Canvas, sprites: SpriteCache, theme: str) -> None:
        self.look = Look(0, 0)
        self.painted = Rect()
        self._ruler = like.blank((1, 1), like.scale)
        self._sprites, self._theme = sprites, theme
        self._surface = self._draft = Surface((0, 0))
        self._held = self._area = Rect()  # What the surface spans, and where the view last was.
        self._dirty: list[Rect] = []
        self._job: _Job | None = None
        self._shown_at = self.look
        self._cards: dict[str, ShownCard] = {}
        self._strings: dict[str, ShownString] = {}

    def show(
        self, look: Look, cards: dict[str, ShownCard], shown_strings: dict[str, ShownString]
    ) -> None:
        """Say what there is to paint."""
        changed = [_EVERYWHERE]
        if look == self._shown_at:
            moved, retied = _differing(self._cards, cards), _differing(self._strings, shown_strings)
            if len(moved) + len(retied) <= _MANY:
                changed = painter.reach_of(self._ruler, moved, retied, look.weight)
        self._dirty += changed
        self._shown_at, self._cards, self._strings = look, cards, shown_strings

    def paint(self, area: Rect, late: Late | None) -> bool:
        """Until it is `late`, or else to the end. Returns whether the area is up to date."""
        job = self._job
        if job and not (late and job.look == self._shown_at and job.goal.colliderect(area)):
            self._job = None
        while job := self._job or self._plan(area, sliding=bool(late)):
            if late and late():
                break
            self._job = job
            if not run(job.steps, late or never):
                break
            self._job = None
        self._area = area
        return not self._dirty and self.painted.contains(area)

    def draw(self, target: Surface, area: Rect, corner: tuple[int, int]) -> list[Rect]:
        """Put the area at a corner of a surface. Returns the parts that it leaves bare there."""
        part, by = area.clip(self.painted), (corner[0] - area.x, corner[1] - area.y)
        target.blit(self._surface, part.move(by), _on(self._held, part))
        return [bare.move(by) for bare in _less(area, part)]

    def preview(self) -> ZoomPreview:
        """Itself, to be stretched to another zoom."""
        unit = self.look.zoom * self._ruler.scale
        shown = FRect([side / unit for side in self.painted])
        return ZoomPreview(self._surface.subsurface(_on(self._held, self.painted)), shown)

    def _plan(self, area: Rect, sliding: bool) -> _Job | None:
        room = Rect(area.topleft, (area.width + _AHEAD, area.height + _AHEAD))
        roomy = self._held.width >= room.width and self._held.height >= room.height
        if not roomy or self.look != self._shown_at or _EVERYWHERE in self._dirty:
            held, self._area = self._held.move_to(topleft=area.topleft) if roomy else room, area
            return _Job(self._shown_at, area, self._steps(held, area, [area]))
        # What has changed out of view is let go, and painted again if the view comes near it.
        good = self.painted.clip(area) if self._dirty else self.painted
        by = Vector2(area.topleft) - self._area.topleft if sliding else Vector2()
        left, right = _span(area.left, area.right, good.left, good.right, by.x)
        top, bottom = _span(area.top, area.bottom, good.top, good.bottom, by.y)
        goal = Rect(left, top, right - left, bottom - top)
        if not self._dirty and good.contains(goal):
            return None
        held = self._held.move(Vector2(goal.topleft) - goal.clamp(self._held).topleft)
        distinct = dict.fromkeys(map(tuple, self._dirty))
        changed = [part for dirty in distinct if (part := goal.clip(dirty))]
        return _Job(self.look, goal, self._steps(held, goal, _less(goal, good) + changed))

    def _steps(self, held: Rect, goal: Rect, parts: list[Rect]) -> Steps:
        """What changes between two steps is left for the next job."""
        look, mended = self._shown_at, len(self._dirty)
        size = warm_size(held.inflate(2 * _BLEED, 2 * _BLEED).size)
        if self._draft.size != size:
            self._draft = Surface(size)
        on_draft = [_on(held, part) for part in parts]
        if parts:
            yield from self._paint_draft(look, Vector2(_BLEED) - held.topleft, on_draft)
        if parts == [goal]:
            self._surface, self._draft = self._draft, self._surface
        else:
            self._surface.scroll(self._held.x - held.x, self._held.y - held.y)
            self._surface.blits([(self._draft, part, part) for part in on_draft], doreturn=False)
        self.look, self._held, self.painted = look, held, goal
        del self._dirty[:mended]

    def _paint_draft(self, look: Look, corner: Vector2, parts: list[Rect]) -> Steps:
        """`corner` is where the board's origin falls on it."""
        ruler, cards, shown_strings = self._ruler, self._cards.values(), self._strings.values()
        canvas = Canvas(self._draft, ruler.scale, ruler.skin, ruler.say)
        origin = corner / canvas.scale
        boxes = [FRect([side / canvas.scale for side in part]).move(-origin) for part in parts]
        broadly = boxes if len(boxes) <= _FEW else [boxes[0].unionall(boxes)]
        seen = [card for card in cards if card.reach.collidelist(boxes) >= 0]
        yield
        for card in seen:
            yield from self._sprites.sharpening(canvas, card.name, card.card, look.zoom)
        yield from drawing_ground(canvas, self._theme, origin, look.zoom, parts)
        yield from painter.painting(
            canvas,
            self._sprites,
            [card._replace(placed=card.placed.moved(origin)) for card in seen],
            (
                each.moved(origin)
                for each in shown_strings
                if any(map(each.routed.crosses, broadly))
            ),
            look.weight,
            parts,
        )
        self._sprites.trim({card.name for card in seen})


def _span(low: int, high: int, good_low: int, good_high: int, by: float) -> tuple[int, int]:
    """What to have painted along one axis, for a view from `low` to `high` that has slid `by`."""
    if by < 0 and low - _NEAR < good_low:
        return low - _AHEAD, high
    if by > 0 and high + _NEAR > good_high:
        return low, high + _AHEAD
    return (good_low, good_high) if good_low <= low and high <= good_high else (low, high)


def _on(held: Rect, part: Rect) -> Rect:
    """Where a part is on a surface that spans `held`."""
    return part.move(_BLEED - held.x, _BLEED - held.y)


def _less(whole: Rect, hole: Rect) -> list[Rect]:
    if not (hole := hole.clip(whole)):
        return [whole]
    strips = [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
    return [strip for strip in strips if strip]


def _differing(before: dict[str, T], after: dict[str, T]) -> list[T]:
    """What has come, gone or changed, both as it was and as it is."""
    pairs = ((before, after), (after, before))
    return [item for one, other in pairs for name, item in one.items() if other.get(name) != item]
