"""Boards, tiles, flags and grass, as SVG. A room's name chooses its floor."""

import re
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from pygame import FRect

from game.ui.floor_plan.art import art

Floor = dict[str, Any]


def floor_of(name: str, passage: bool) -> Floor:
    floors: dict[str, Floor] = art("floors")
    # The last word says most: a stable yard is a yard.
    for word in reversed(re.findall(r"\w+", name.lower())):
        for floor in floors.values():
            if word in floor["words"].split():
                return floor
    return floors["passage" if passage else "boards"]


def rect(box: FRect, paint: str) -> str:
    place = f'x="{box.x:.2f}" y="{box.y:.2f}" width="{box.width:.2f}" height="{box.height:.2f}"'
    return f"<rect {place} {paint}/>"


def flooring(floor: Floor, box: FRect, grain: float, seed: str) -> str:
    random = Random(seed)
    wash, line = random.choice(floor["washes"]), floor["line"]
    parts = [rect(box, f'fill="{wash}" opacity=".62"')]
    parts += _PATTERNS[floor["pattern"]](box, grain, random, line)
    # A wash dries darker at its edges.
    for width in (7 * grain, 12 * grain):
        if min(box.size) > 2 * width:
            paint = f'fill="none" stroke="{line}" stroke-width="{width}" opacity=".07"'
            parts.append(rect(box.inflate(-width, -width), paint))
    return "".join(parts)


def _strokes(path: str, colour: str, grain: float, opacity: float) -> str:
    pen = f'stroke="{colour}" stroke-width="{0.6 * grain**0.6:.2f}" opacity="{opacity}"'
    return f'<path d="{path}" fill="none" {pen}/>'


def _outline(box: FRect) -> str:
    return f"M{box.x:.1f} {box.y:.1f}h{box.width:.1f}v{box.height:.1f}h{-box.width:.1f}z"


def _courses(
    box: FRect, width: float, lengths: tuple[float, float], grain: float, random: Random, line: str
) -> Iterator[str]:
    """Rows of uneven pieces, each of its own tone."""
    rows = max(1, round(box.height / width / grain))
    joints, tones = [], ["", "", "", ""]
    for row in range(rows):
        x, y = box.x - random.uniform(0, lengths[0]) * grain, box.y + box.height * row / rows
        joints.append(f"M{box.x:.1f} {y:.1f}H{box.right:.1f}")
        while x < box.right:
            piece = FRect(x, y, random.uniform(*lengths) * grain, box.height / rows)
            x, piece = piece.right, piece.clip(box)
            joints.append(f"M{piece.x:.1f} {y:.1f}v{piece.height:.1f}")
            tones[random.randrange(4)] += _outline(piece)
    yield f'<path d="{tones[0]}" fill="{line}" opacity=".09"/>'
    yield f'<path d="{tones[1]}" fill="{line}" opacity=".04"/>'
    yield _strokes("".join(joints), line, grain, 0.36)


def _boards(box: FRect, grain: float, random: Random, line: str) -> Iterator[str]:
    return _courses(box, 8, (40, 90), grain, random, line)


def _flags(box: FRect, grain: float, random: Random, line: str) -> Iterator[str]:
    return _courses(box, 15, (14, 28), grain, random, line)


def _tiles(box: FRect, grain: float, random: Random, line: str) -> Iterator[str]:
    across, down = (max(1, round(length / 12 / grain)) for length in box.size)
    width, height = box.width / across, box.height / down
    dark = "".join(
        _outline(FRect(box.x + x * width, box.y + y * height, width, height))
        for x in range(across)
        for y in range(x % 2, down, 2)
    )
    yield f'<path d="{dark}" fill="{line}" opacity=".13"/>'
    yield _strokes(dark, line, grain, 0.22)


def _grass(box: FRect, grain: float, random: Random, line: str) -> Iterator[str]:
    inner, g = box.inflate(-14 * grain, -14 * grain), grain
    tufts = "".join(
        f"M{random.uniform(inner.left, inner.right):.1f} "
        f"{random.uniform(inner.top, inner.bottom):.1f}"
        f"l{-1.5 * g} {-3 * g}m{3 * g} {3 * g}v{-4 * g}m{1.5 * g} {4 * g}l{1.5 * g} {-3 * g}"
        for _ in range(int(box.width * box.height / 190 / grain**2))
    )
    yield _strokes(tufts, line, grain, 0.6)


def _runner(box: FRect, grain: float, random: Random, line: str) -> Iterator[str]:
    carpet = box.inflate(-17 * grain, -17 * grain)
    if min(carpet.size) > 8 * grain:
        yield rect(carpet, f'fill="{line}" opacity=".15"')
        border = _outline(carpet) + _outline(carpet.inflate(-4 * grain, -4 * grain))
        yield _strokes(border, line, grain, 0.55)


_PATTERNS: dict[str, Callable[[FRect, float, Random, str], Iterator[str]]] = {
    "boards": _boards,
    "flags": _flags,
    "tiles": _tiles,
    "grass": _grass,
    "runner": _runner,
}
