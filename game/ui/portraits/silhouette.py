"""A shadow against a wall, for someone whose looks the case does not give."""

from random import Random
from string import Template

from game.model.case import Look
from game.ui.portraits.art import art
from game.ui.portraits.brushes import expand
from game.ui.portraits.colours import colours


def silhouette(look: Look) -> str:
    shapes, rng = art("silhouette"), Random(look.seed)
    values = {"tilt": f"{rng.uniform(-4, 4):.1f}", "sitter": expand(shapes["sitter"])}
    for name in ("backdrop", "collar", "outline"):
        choices = shapes[f"{name}s"]
        values[name] = expand(choices[look.seed % len(choices)])
    values |= colours(look, rng)
    return Template(Template(shapes["svg"]).substitute(values)).substitute(values)
