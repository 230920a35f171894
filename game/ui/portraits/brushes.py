"""Turns the art's shorthand tags (both, lock, comb, curls) into plain SVG."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import sin

Curve = list[complex]

_BOTH = re.compile(r"<both>(.*?)</both>", re.DOTALL)
_BRUSH = re.compile(r'<(lock|comb|curls) size="([\d.]+)"([^>]*)>(.*?)</\1>', re.DOTALL)


@lru_cache(maxsize=512)
def expand(fragment: str) -> str:
    brushed = _BRUSH.sub(_brush, fragment)
    return _BOTH.sub(r'\1<g transform="scale(-1 1)">\1</g>', brushed)


def _brush(match: re.Match[str]) -> str:
    name, size, attributes, body = match.groups()
    numbers = [float(word) for word in body.replace(",", " ").split()]
    points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    curves = [points[i : i + 4] for i in range(0, len(points), 4)]
    return f"<g{attributes}>{_BRUSHES[name](curves, float(size))}</g>"


def _lock(curves: list[Curve], width: float) -> str:
    return f'<path d="{"".join(_sliver(curve, width) for curve in curves)}"/>'


def _comb(guides: list[Curve], count: float) -> str:
    dark, light = [], []
    for i in range(int(count)):
        share = (i + 0.5 + 0.3 * sin(i * 2.4)) / count
        curve = [a + (b - a) * share for a, b in zip(*guides, strict=True)]
        if i % 2:
            light.append(_sliver(_part(curve, 0.2 + 0.1 * sin(i), 0.7 + 0.15 * sin(i * 5)), 1.5))
        else:
            dark.append(_sliver(curve, 1.5 + 0.5 * sin(i * 1.7)))
    return (
        f'<path d="{"".join(dark)}" fill="$hair_dark" opacity=".75"/>'
        f'<path d="{"".join(light)}" fill="$hair_light" opacity=".75"/>'
    )


def _curls(curves: list[Curve], radius: float) -> str:
    curls = []
    for curve in curves:
        length = sum(abs(_at(curve, (i + 1) / 8) - _at(curve, i / 8)) for i in range(8))
        steps = max(1, round(length / radius / 1.35))
        for i in range(steps + 1):
            centre = _at(curve, i / steps)
            wobble = sin(centre.real * 1.3 + centre.imag * 2.1)
            curls.append(
                f'<g transform="translate({_xy(centre)}) rotate({wobble * 60:.0f})'
                f' scale({radius * (1 + wobble / 7):.2f})"><circle r="1" fill="$hair"/>'
                '<path d="M-.9 .2C-.6 1.2 .9 1.1 .9-.2C.6 .8-.4 .8-.9 .2" fill="$hair_dark"'
                ' opacity=".7"/><path d="M-.6 .1C-.7-.8 .4-.9 .5-.2C.2-.6-.4-.5-.6 .1"'
                ' fill="$hair_light" opacity=".7"/></g>'
            )
    return "".join(curls)


def _sliver(curve: Curve, width: float) -> str:
    a, b, c, d = curve
    first, second = (1j * span / (abs(span) or 1) * width * 2 / 3 for span in (c - a, d - b))
    return f"M{_xy(a)}C{_xy(b + first, c + second, d, c - second, b - first, a)}Z"


def _at(curve: Curve, *ts: float) -> complex:
    """The curve's point at one `t`, or its blossom at three."""
    for t in (ts * 3)[:3]:
        curve = [curve[i] + (curve[i + 1] - curve[i]) * t for i in range(len(curve) - 1)]
    return curve[0]


def _part(curve: Curve, a: float, b: float) -> Curve:
    return [_at(curve, a), _at(curve, a, a, b), _at(curve, a, b, b), _at(curve, b)]


def _xy(*points: complex) -> str:
    return " ".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


_BRUSHES: dict[str, Callable[[list[Curve], float], str]] = {
    "lock": _lock,
    "comb": _comb,
    "curls": _curls,
}
