"""Runs a part's script, to get its figure."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import hypot
from random import Random

from game.ui.rooms import outlines as o
from game.ui.rooms.colours import Paint, paint_of
from game.ui.rooms.figure import UPRIGHT, Figure, Frame, Kind, moved, stretched
from game.ui.rooms.kit import Kit, Part, kit_of
from game.ui.rooms.lettering import lettering
from game.ui.rooms.script import FaultyDrawing, Statement, parsed, reference, slug
from game.ui.rooms.sketch import Sketch

_RANGE = re.compile(r"(-?[\d.]+)~(-?[\d.]+)")
_DEEPEST, _LONGEST_WORD = 8, 2000
MOST_PILED = 12  # Parts in one drawing, as in "table + lamp".
_FACES = ("book", "italic", "display", "typed", "label", "stamp", "hand", "marker")
_WISH = ("x", "row")
_FLAT: dict[str, Kind] = dict.fromkeys(("rect", "oval", "poly", "path"), "flat")
_FLAT |= dict.fromkeys(("blob", "limb", "shape", "puff"), "shaded")
_FLAT["ball"] = "shiny"


def build(kit: Kit, drawing: str, names: Mapping[str, str], rng: Random) -> Figure:
    """`drawing` is a part with its settings, and `names` are the colours and variables around."""
    name, settings = reference(drawing)
    part = kit.part(rng.choice(name.split("|")))
    x, row = (_number(rng.choice(settings[k].split("|"))) if k in settings else None for k in _WISH)
    builder = _Builder(kit, Figure(part, wish=(x, row)), rng)
    builder.use(part, {**names}, settings, UPRIGHT, 0)
    return builder.sketch.finished()


@dataclass
class _Scope:
    """`plane` is the depth at which flat shapes are drawn."""

    part: Part
    names: dict[str, str]
    paints: dict[str, Paint]
    level: int
    depth: float = 40
    plane: float = 0


class _Builder:
    def __init__(self, kit: Kit, figure: Figure, rng: Random) -> None:
        self.kit, self.figure, self.rng, self.sketch = kit, figure, rng, Sketch(figure)

    def use(
        self, part: Part, names: dict[str, str], settings: dict[str, str], frame: Frame, level: int
    ) -> None:
        if level > _DEEPEST:
            raise FaultyDrawing(f"{part.name} uses itself")
        if part.theme not in (self.kit.theme, "shared"):
            names = kit_of(part.theme).palette | names
        chosen = {key: self.rng.choice(value.split("|")) for key, value in settings.items()}
        if "hang" in chosen and not level:
            self.sketch.hung = _number(chosen.pop("hang"))
        frame = stretched(frame, -1) if chosen.pop("flip", "") else frame
        frame = moved(frame, 0, 0, 0, _number(chosen.pop("size", "1")))
        frame = stretched(frame, _number(chosen.pop("wide", "1")), _number(chosen.pop("tall", "1")))
        for key in chosen.keys() & self.kit.palette.keys():  # A flag may have a colour's name.
            chosen[f"?{key}"] = chosen.pop(key) if chosen[key] == "yes" else chosen[key]
        self.sketch.cover()
        scope = _Scope(part, names | chosen if chosen else names, {}, level)
        self._block(parsed(part.script), frame, scope)
        self.sketch.cover()

    def _block(self, block: Sequence[Statement], frame: Frame, scope: _Scope) -> None:
        plane = scope.plane
        self.sketch.steps += len(block) + 1
        self.sketch.hold_to_limits()
        for statement in block:
            words = statement.words
            try:
                if statement.varies:
                    words = tuple(self._word(word, scope) for word in words)
                if statement.body:
                    self._group(statement, words, frame, scope)
                else:
                    self._statement(statement, words, frame, scope)
            except (ValueError, TypeError, LookupError, ArithmeticError) as error:
                line = " ".join((statement.verb, *statement.words))[:60]
                raise FaultyDrawing(f"{scope.part.name}, at `{line}`: {error}") from error
        self.sketch.hold_to_limits()
        scope.plane = plane

    def _word(self, word: str, scope: _Scope) -> str:
        if "|" in word:
            word = self.rng.choice(word.split("|"))
        if "~" in word:
            word = _RANGE.sub(lambda m: f"{self.rng.uniform(float(m[1]), float(m[2])):.2f}", word)
        if "$" in word:
            word = re.sub(r"\$(\w+)", lambda m: scope.names.get(m[1], ""), word)
        if len(word) > _LONGEST_WORD:
            raise ValueError("a word is too long")
        return word

    def _group(self, group: Statement, words: Sequence[str], frame: Frame, scope: _Scope) -> None:
        plane, frames = scope.plane, [frame]
        if group.verb in ("if", "unless"):
            self.figure.states.update(word for word in words if scope.level < 2)
            names, colours = scope.names, self.kit.palette
            holds = any(names.get(f"?{w}" if w in colours else w) for w in words)
            holds |= any(slug(scope.names.get(k, "")) in v.split("|") for k, v in group.options)
            frames *= holds == (group.verb == "if")
        else:
            frames = self._frames(group, _numbers(tuple(words)), frame, scope)
        for each in frames:
            self._block(group.body, each, scope)
        scope.plane = plane

    def _frames(self, group: Statement, n: list[float], frame: Frame, scope: _Scope) -> list[Frame]:
        times = range(min(round(n[0]), 400) if n else 0)
        match group.verb:
            case "both":
                return [frame, stretched(frame, -1)]
            case "repeat":
                return [moved(frame, *(step * k for step in n[1:4])) for k in times]
            case "ring":
                step = n[3] if n[3:] else 360 / n[0]
                return [moved(frame, n[1], n[2], 0, 1, step * k) for k in times]
            case "scatter":
                pick, (x, y, w, h, turn) = self.rng.uniform, [*n[1:], 0][:5]
                spots = ((pick(x, x + w), pick(y, y + h), pick(-turn, turn)) for _ in times)
                return [moved(frame, x, y, 0, 1, turn) for x, y, turn in spots]
            case "move":
                options = {key: _number(self._word(value, scope)) for key, value in group.options}
                x, y, z = [*n, 0][:3]
                size, turn = options.get("size", 1), options.get("turn", 0)
                frame = moved(frame, x, y, z + scope.plane * (1 - size), size, turn)
                return [stretched(frame, options.get("wide", 1), options.get("tall", 1))]
            case "flat":
                self.sketch.cover()
                scope.plane, f = 0, moved(frame, 0, n[0])
                return [(*f[:3], *f[6:9], -f[3], -f[4], -f[5], *f[9:])]
        raise ValueError("there is no such block")

    def _statement(self, line: Statement, words: Sequence[str], f: Frame, scope: _Scope) -> None:
        verb = line.verb
        if verb in _FLAT:
            outline = _outline(verb, tuple(words[1:]))
            self.sketch.mark(_FLAT[verb], self._paint(words[0], scope), outline, f, scope.plane)
        elif verb in ("line", "rod"):
            paint, outline = self._paint(words[0], scope), o.path(" ".join(words[2:]))
            kind: Kind = "line" if verb == "line" else "rod"
            self.sketch.mark(kind, paint, outline, f, scope.plane, float(words[1]) * hypot(*f[3:6]))
        elif verb == "use":
            self._use(line, words, f, scope)
        elif verb == "default":
            scope.names = {k: self._word(v, scope) for k, v in line.options} | scope.names
        elif verb in ("at", "depth", "top", "hang"):
            self._note(verb, _numbers(tuple(words)), f, scope)
        else:
            self._draw(line, words, f, scope)

    def _note(self, verb: str, n: list[float], f: Frame, scope: _Scope) -> None:
        if verb == "at":
            self.sketch.cover()
            scope.plane = n[0]
        elif verb == "depth":
            scope.depth = n[0]
        elif verb == "top" and not scope.level:
            left, right = sorted((n[1] * f[0], n[2] * f[0]))
            self.figure.top = n[0] * f[4], left, right, (n[3] if n[3:] else scope.depth / 2) * f[8]
        elif not scope.level:
            self.figure.hang = n[0]

    def _use(self, line: Statement, words: Sequence[str], f: Frame, scope: _Scope) -> None:
        settings = {key: self._word(value, scope) for key, value in line.options}
        flags = [word for word in words[1:] if word[:1].isalpha()]
        place = _numbers(tuple(word for word in words[1:] if word and word not in flags))
        x, y, z = place + [0, 0, scope.plane][len(place) :]
        kit = self.kit if scope.part.theme == "shared" else kit_of(scope.part.theme)
        name, otherwise = words[0], settings.pop("or", "")
        if "$" in line.words[0]:
            known = name in kit.parts or re.fullmatch(r"\w+\.\w+", name)
            name, own = reference(name if known else kit.likeness(name) or otherwise or name)
            settings = own | settings
        frame = moved(f, x, y, z, 1, _number(settings.pop("turn", "0")))
        settings |= dict.fromkeys(flags, "yes")
        self.use(kit.part(name), scope.names, settings, frame, scope.level + 1)

    def _draw(self, line: Statement, words: Sequence[str], f: Frame, scope: _Scope) -> None:
        verb, paint, plane = line.verb, self._paint(words[0], scope), scope.plane
        options = {key: self._word(value, scope) for key, value in line.options}
        n = _numbers(tuple(words[1:4] if verb in ("text", "hands") else words[1:]))
        if verb in ("box", "pad"):
            x, y, width, height, z, depth = n + [0, scope.depth][len(n) - 4 :]
            corners, scope.plane = o.rectangle(x, y, width, height)[1], z
            radius = float(options.get("round", min(width, height) * 0.42)) * hypot(*f[3:6])
            self.sketch.solid(
                "box" if verb == "box" else "pad", paint, corners, f, (z, depth), radius
            )
        elif verb in ("lathe", "vase"):
            cap = self._paint(options.get("top", words[0] + "+"), scope)
            self.sketch.turn(paint, cap, n, f, smooth=verb == "vase")
            scope.plane = n[1]
        elif verb == "panel":
            x, y, w, h = n
            e = min(2.2, w / 8, h / 8)
            edge = o.paired((x, y, x, y + h, x + w, y + h, x + w - e, y + h - e, x + e, y + h - e))
            self.sketch.mark("flat", paint, o.rectangle(*n), f, plane)
            shade = paint._replace(base=paint.shade, ink="")
            self.sketch.mark("flat", shade, o.polygon([*edge, complex(x + e, y + e)]), f, plane)
        elif verb == "text":
            if options.get("face", "book") not in _FACES:
                raise ValueError(f"the faces are {', '.join(_FACES)}")
            said, share = lettering(" ".join(words[4:]), scope.names)
            at, size = complex(n[0], n[1]), n[2] * share
            outline = f"{options.get('face', 'book')} {said}", [at, at + size, at + size * 1j]
            self.sketch.mark("text", paint, outline, f, plane, float(options.get("wrap", 0)) / size)
        elif verb == "hands":
            hour, minute = map(int, re.findall(r"\d+", words[4])[:2])
            for turn, reach, width in (
                (hour * 30 + minute / 2, 0.58, 0.08),
                (minute * 6, 0.95, 0.05),
            ):
                hand = o.paired((0, -0.15, -width, 0.1, 0, reach, width, 0.1))
                frame = moved(f, n[0], n[1], plane, n[2], -turn)
                self.sketch.mark("flat", paint, o.polygon(hand), frame, 0)
        elif verb == "glow":
            self.sketch.mark(
                "glow", paint, ("", [complex(*n[:2])]), f, plane, n[2] * hypot(*f[3:6])
            )
        else:
            raise ValueError("there is no such command: `red-string theme-guide scenes` lists them")

    def _paint(self, word: str, scope: _Scope) -> Paint:
        if word not in scope.paints:
            scope.paints[word] = paint_of(word, scope.names)
        return scope.paints[word]


def _number(word: str) -> float:
    try:
        return _numbers((word,))[0]
    except ValueError as error:
        raise FaultyDrawing(str(error)) from error


@lru_cache(maxsize=4096)
def _numbers(words: tuple[str, ...]) -> list[float]:
    numbers = [float(word) for word in words]
    if not all(abs(number) < 1e4 for number in numbers):
        raise ValueError("a number is too large")
    return numbers


@lru_cache(maxsize=4096)
def _outline(verb: str, words: tuple[str, ...]) -> o.Outline:
    if verb in ("path", "shape"):
        return o.path(" ".join(words))
    n = _numbers(words)
    if verb in ("poly", "blob"):
        return (o.polygon if verb == "poly" else o.blob)(o.paired(n))
    if verb == "limb":
        return o.limb(n)
    return o.rectangle(*n) if verb == "rect" else o.puff(*n) if verb == "puff" else o.oval(*n)
