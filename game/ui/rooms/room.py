"""A room as a stage set: furnished from its design and the case's own things, and then painted."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.ui.rooms import lighting
from game.ui.rooms.arrangement import (
    DEPTH,
    HEIGHT,
    VIEW,
    WIDTH,
    Item,
    Placed,
    arranged,
    with_load,
)
from game.ui.rooms.building import build
from game.ui.rooms.colours import paint_of
from game.ui.rooms.figure import UPRIGHT, Figure, Frame, moved
from game.ui.rooms.kit import Kit, kit_of
from game.ui.rooms.painter import Camera, Pot, Sprite, blank, painted
from game.ui.rooms.script import FaultyDrawing, flagged, reference

_MOST_EFFORT = 150_000
_MOST_DOORS, _MOST_THINGS = 4, 14  # Any more are only in the list beside the room.
_ROLES = ("wood", "cloth", "metal")


class Brief(NamedTuple):
    """All that a room is drawn from. `things` are keys with their drawings, and `doors` are keys.

    `names` are colours and variables, such as the victim's. The `chief` thing takes the middle.
    `wall`, `floor`, `colour` and `has` are an author's changes to the design.
    """

    theme: str
    design: str
    seed: str
    things: tuple[tuple[str, str], ...] = ()
    doors: tuple[str, ...] = ()
    names: tuple[tuple[str, str], ...] = ()
    chief: str = ""
    wall: str = ""
    floor: str = ""
    colour: str = ""
    has: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Picture:
    """`sprites` are those of the things that can be clicked, farthest first."""

    image: Surface
    sprites: dict[str, Sprite]


def names_for(kit: Kit, settings: str, rng: Random) -> dict[str, str]:
    """Where a colour or a variable has a choice, one room keeps to one."""
    names = kit.palette | reference(f"room {settings}")[1]
    return {
        key: rng.choice(each.split("|")) if "|" in each else each for key, each in names.items()
    }


class Room:
    """`drawings` has, by key, what each thing that can be clicked is drawn with."""

    def __init__(self, brief: Brief) -> None:
        self.kit, self._rng, self._brief = kit_of(brief.theme), Random(brief.seed), brief
        design = self.kit.design(brief.design)
        self.design = replace(
            design,
            wall=brief.wall or design.wall,
            floor=brief.floor or design.floor,
            set=f"{design.set} paper={brief.colour}" if brief.colour else design.set,
            has=design.has if brief.has is None else brief.has,
        )
        self.names = names_for(self.kit, self.design.set, self._rng) | dict(brief.names)
        self.drawings: dict[str, str] = {}
        self._effort = 0
        self.items = [*self._items(brief)]
        self._wall = self.figure(self.design.wall, "wall")
        self._floor = self.figure(self.design.floor, "floor")
        self._ceiling = None if design.outdoors else self.figure(design.ceiling, "ceiling")
        self.shell, self.placed = arranged(self.design, self.items, self._rng)

    def figure(self, drawing: str, key: str = "") -> Figure:
        """Something with a key is the same each time that it is built."""
        rng = Random(self._brief.seed + key) if key else self._rng
        return build(self.kit, drawing, self.names, rng)

    def _items(self, brief: Brief) -> Iterator[Item]:
        dressing, things = [entry.split(" + ") for entry in self.design.has], []
        for key, drawing in brief.things[:_MOST_THINGS]:
            own, *load = drawing.split(" + ")
            own = self.names[own] if self.names.get(own) in self.kit.parts else own
            # The room's own desk is the one that is searched.
            part, settings = reference(own)
            twins = {part, *self._replaced(settings)}
            for twin in [e for e in dressing if e[0].split()[0] in twins][: len(twins)]:
                dressing.remove(twin)
                if own == twin[0].split()[0]:
                    own, load = twin[0], load or twin[1:]
            self.drawings[key] = " + ".join((own, *load))
            things.append(self._counted(self._item([own, *load], key)))
        yield from sorted(things, key=lambda item: item.figure.low[0] - item.figure.high[0])
        for key in brief.doors[:_MOST_DOORS]:
            yield Item(self.figure(self.design.door), key, is_door=True)
        yield from (self._counted(self._item(each)) for each in dressing)

    def _counted(self, item: Item) -> Item:
        self._effort += sum(each.effort for each in (item.figure, *item.load))
        if self._effort > _MOST_EFFORT:
            raise FaultyDrawing("the room has too many shapes")
        return item

    def _replaced(self, settings: dict[str, str]) -> list[str]:
        """The parts in whose stead something stands."""
        stood_for = self.kit.likeness(settings["as"]) if "as" in settings else None
        return [*(stood_for or "").split()[:1], *settings.get("instead", "").split()]

    def _item(self, drawings: list[str], key: str = "") -> Item:
        figure = self.figure(drawings[0], key)
        load = tuple(self.figure(each, key and key + each) for each in drawings[1:])
        small = figure.part.place == "small" and figure.high[1] < 60
        if key and small and not self.design.outdoors:
            figure, load = self.figure("side_table", key), (figure,)
        return Item(
            figure, key, load if figure.top else (), is_chief=key == self._brief.chief != ""
        )

    def boxes(self, size: Sequence[float]) -> dict[str, FRect]:
        """Where each thing is clicked in a picture of this size, from left to right, doors last."""
        zoom = min(size[0] / VIEW.w, size[1] / VIEW.h)
        shift = (size[0] - VIEW.w * zoom) / 2, (size[1] - VIEW.h * zoom) / 2
        keyed = (each for each in self.placed if each.item.key)
        return {
            each.item.key: FRect([side * zoom for side in each.box]).move(shift)
            for each in sorted(keyed, key=lambda each: (each.item.is_door, each.box.centerx))
        }

    def hidden_side(self, key: str) -> str:
        own = self.drawings.get(key, "").split(" + ")[0]
        return self.figure(own, key).hidden_side(own) if own else ""

    def keepsake(self, key: str, flag: str) -> str:
        """A drawing of a thing that looks the same away from this room."""
        own, *load = self.drawings.get(key, "crate").split(" + ")
        figure, settings = self.figure(own, key), reference(own)[1]
        roles = {role: paint_of(role, self.names).base for role in _ROLES}
        kept = (
            f"{k}={v}" for k, v in (roles | settings).items() if k not in ("note", "name", "as")
        )
        first = flagged(" ".join((figure.part.name, *kept)), flag)
        return " + ".join(
            each if "." in each.split()[0] else f"{self.kit.theme}.{each}"
            for each in (first, *load)
        )

    def painted(self, size: tuple[int, int]) -> Picture:
        return self._painted(self.placed, self.shell.camera(*size), size)

    def close_up(self, key: str, flag: str, size: tuple[int, int]) -> Surface:
        """From where the player stands, with whatever is in front of it taken away."""
        camera = self.shell.camera()
        own = next((each for each in self.placed if each.item.key == key), None)
        if not own:
            return self.painted(size).image
        if flag:
            first, *load = self.drawings[key].split(" + ")
            with suppress(FaultyDrawing):  # A case's own part may have a fault on one side.
                own = own._replace(item=self._item([flagged(first, flag), *load], key))
        box = own.box.inflate(own.box.w * 0.3 + 30, own.box.h * 0.22 + 30)
        zoom = min(size[0] / box.w, size[1] / box.h, size[0] / 260)
        horizon = complex(*size) / 2 + (camera.horizon - complex(*box.center)) * zoom
        near = Camera(camera.eye, horizon, camera.focus * zoom, max(0.8, size[0] ** 0.6 / 27))
        behind = [
            each
            for each in self.placed
            if each.item.key != key
            and (each.order <= own.order or not each.box.colliderect(own.box))
        ]
        return self._painted(sorted([*behind, own], key=lambda e: e.order), near, size).image

    def _painted(self, placed: list[Placed], camera: Camera, size: tuple[int, int]) -> Picture:
        image, whole = blank(size), Rect((0, 0), size)
        rugs = [each for each in placed if each.order < -1.5]
        flats = [*self._surfaces(), *(pair for e in rugs for pair in with_load(e.item, e.frame))]
        shell = painted(flats, camera, whole, pot := Pot(whole))
        image.fill("#1c1420")
        image.blit(shell.image, shell.box)
        lighting.darken(image, [*self._shadows(placed, camera)], max(2, round(camera.ink * 4)))
        glows, sprites = shell.glows, {}
        for each in placed:
            if each.order < -1.5 and not each.item.key:
                continue
            sprite = painted(with_load(each.item, each.frame), camera, whole, pot)
            if each.item.figure.part.place in ("wall", "back") and not self.design.outdoors:
                lighting.cast_on_wall(image, sprite, camera.ink * 4)
            image.blit(sprite.image, sprite.box)
            glows += sprite.glows
            if each.item.key:
                sprites[each.item.key] = sprite
        ambient = paint_of(self.design.light, self.names).base
        return Picture(lighting.light(image, ambient, glows), sprites)

    def _surfaces(self) -> Iterator[tuple[Figure, Frame]]:
        wall, floor, k = self._wall, self._floor, self.shell.scale
        level = (k, 0, 0, 0, 0, k, 0, -k, 0, 0, 0, -DEPTH * k)
        if not self._ceiling:
            yield wall, moved(UPRIGHT, 0, 0, 0, k)
            yield floor, level
            return
        yield floor, level
        ceiling = (k, 0, 0, 0, 0, k, 0, k, 0, 0, HEIGHT * k, -DEPTH * k)
        yield self._ceiling, ceiling
        yield wall, moved(UPRIGHT, 0, 0, 0, k)
        for sign in (-1, 1):
            yield wall, self.shell.side(sign, WIDTH / 2 * k, scale=k)

    def _shadows(self, placed: list[Placed], camera: Camera) -> Iterator[tuple[list[complex], int]]:
        k, at = self.shell.scale, camera.pixel
        x, y, z = WIDTH / 2 * k, HEIGHT * k, -DEPTH * k
        if not self.design.outdoors:
            for side, left in (-x, 212), (x, 188):
                yield [at(side, 0, 0), at(side, y, 0), at(side, y, z), at(side, 0, z)], left
            yield [at(-x, 0, -22), at(x, 0, -22), at(x, 3, 0), at(-x, 3, 0)], 195
            yield [at(-x, y, z), at(x, y, z), at(x, y - 14, 0), at(-x, y - 14, 0)], 205
        for each in placed:
            yield from _shadows_of(each, camera)


def _shadows_of(placed: Placed, camera: Camera) -> Iterator[tuple[list[complex], int]]:
    ground, at, place = placed.ground, camera.pixel, placed.item.figure.part.place
    if ground and place != "wall":
        for patch, light in (ground.inflate(22, 26).move(9, -2), 196), (ground.inflate(-4, 6), 135):
            cut = min(patch.w, patch.h) * 0.3
            left, right, near, far = patch.left, patch.right, patch.top, min(0, patch.bottom)
            xs = left + cut, right - cut, right, right, right - cut, left + cut, left, left
            zs = near, near, near + cut, far - cut, far, far, far - cut, near + cut
            yield [at(x, 0, z) for x, z in zip(xs, zs, strict=True)], light
