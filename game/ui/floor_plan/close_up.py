"""Stage one room, enlarged, with its doors and furniture where the whole plan has them."""

from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect, Vector2

from game.ui.floor_plan.furnishing import Place, along_walls, in_rows
from game.ui.floor_plan.layout import BOTTOM, TOP, Layout
from game.ui.floor_plan.stage import Opening, Piece, Stage, capitalised, lettered, opening
from game.ui.lettering import Style

_GRAIN = 2.6
_TITLE = Style("display", 28, leading=1.2)
_CAPTION = Style("book", 17, leading=1.15)
_EXIT = Style("italic", 15, leading=1.1)
_HEAD, _SURROUND = 54, 58
_DOOR, _WINDOW = 58, 70
_SKIRTING = 13
_CAPTION_HEIGHT, _CAPTION_WIDTH = 50, 176
_PADDING = Vector2(18, 10)


def close_up(whole: Stage, layout: Layout, names: Mapping[str, str], room: str) -> Stage:
    stage = Stage(whole.size, _GRAIN)
    small = whole.rooms[room]
    space = FRect(_SURROUND, _HEAD + _SURROUND - 6, 0, 0)
    space.size = (whole.size.x - 2 * _SURROUND, whole.size.y - space.y - _SURROUND - 4)
    # The true shape gives way, because a narrow room would have no space for its captions.
    shape = min(1.9, max(1.3, 1.2 * small.width / small.height))
    box = stage.rooms[room] = FRect(0, 0, shape, 1).fit(space)

    def enlarged(point: Vector2) -> Vector2:
        share = point - small.topleft
        return Vector2(
            box.x + share.x * box.width / small.width, box.y + share.y * box.height / small.height
        )

    def widened(gap: Opening, width: float) -> Opening:
        side = gap.side if gap.room == room else (gap.side + 2) % 4
        axis = (side + 1) % 2
        middle = FRect(enlarged(gap.middle), (0, 0)).clamp(box.inflate(-width - 30, -width - 30))
        half = width / 2 if gap.end[axis] > gap.start[axis] else -width / 2
        return opening(room, box, side, middle[axis] - half, middle[axis] + half)

    title = lettered(capitalised(names.get(room, room)), _TITLE, (space.width - 60, 36), 16)
    stage.names[room] = replace(title, box=title.box.move_to(center=(box.centerx, 40)))
    walled = [door for door in layout.doors if door.wall]
    ways = {
        door.out_of if door.into == room else door.into: widened(gap, _DOOR)
        for door, gap in zip(walled, whole.doors, strict=True)
        if room in (door.into, door.out_of)
    }
    stage.doors = list(ways.values())
    _sign_exits(stage, ways, names)
    for window in whole.windows:
        if window.room == room:
            wide = widened(window, _WINDOW)
            others = [gap.swing for gap in (*stage.doors, *stage.windows) if gap.side == wide.side]
            if wide.swing.inflate(12, 12).collidelist(others) < 0:
                stage.windows.append(wide)
    pieces = [piece for piece in whole.pieces if piece.spot.room == room]
    wishes = [enlarged(Vector2(piece.box.center)) for piece in pieces]
    places = _places(box.inflate(-2 * _SKIRTING, -2 * _SKIRTING), wishes, stage.doors)
    stage.pieces = [_captioned(piece, *place) for piece, place in zip(pieces, places, strict=True)]
    return stage


def _sign_exits(stage: Stage, ways: Mapping[str, Opening], names: Mapping[str, str]) -> None:
    for beyond, door in ways.items():
        gaps = [
            door.middle.distance_to(other.middle)
            for other in ways.values()
            if other.side == door.side and other is not door
        ]
        length = max(40, min([190, *gaps]) - 14)
        label = lettered(capitalised(names.get(beyond, beyond)), _EXIT, (length, 30), 10)
        size = (max(32, label.box.width + 12), 32)
        upright = door.side % 2 == 0
        box = FRect((0, 0), size[::-1] if upright else size)
        box.center = door.middle - door.inwards * 28
        box.clamp_ip(FRect((0, 0), stage.size).inflate(-28, -28))
        stage.exits[beyond] = replace(label, box=box, upright=upright)


def _places(floor: FRect, wishes: list[Vector2], doors: list[Opening]) -> list[Place]:
    swings = [door.swing for door in doors]
    for size in range(184, 80, -12):
        cell = Vector2(max(size, min(_CAPTION_WIDTH, size * 1.3)), size + _CAPTION_HEIGHT)
        if (places := along_walls(floor, cell, wishes, swings)) is not None:
            return places
    return [(cell, TOP) for cell in in_rows(floor, len(wishes))]


def _captioned(piece: Piece, cell: FRect, side: int) -> Piece:
    strip = min(_CAPTION_HEIGHT, cell.height / 2)
    size = min(cell.width, cell.height - strip)
    box = FRect(cell.x + (cell.width - size) * (0, 0.5, 1, 0.5)[side], cell.y, size, size)
    most = (cell.width - _PADDING.x, strip - _PADDING.y)
    label = lettered(capitalised(piece.spot.name), _CAPTION, most, 11)
    tag = label.box.inflate(_PADDING)
    if side == BOTTOM:
        box.bottom = cell.bottom
        tag.midbottom = box.midtop
    else:
        tag.midtop = box.midbottom
    return Piece(piece.spot, box, side, cell, replace(label, box=tag.clamp(cell)))
