"""Stacks a person's pieces into one SVG document."""

from random import Random
from string import Template

from game.model.case import Look
from game.ui.portraits.art import art
from game.ui.portraits.brushes import expand
from game.ui.portraits.colours import colours
from game.ui.portraits.likeness import pieces, proportions


def drawing(look: Look) -> str:
    rng = Random(look.seed)
    figure = art("figure")
    values = {name: expand(shape) for name, shape in figure["shape"].items()}
    values |= colours(look, rng) | proportions(look, rng)
    chosen = pieces(look, rng)
    for piece in chosen:
        values |= piece.get("set", {})
    for layer in figure["layers"]:
        values[layer] = "".join(expand(piece.get(layer, "")) for piece in chosen)
    svg = expand(figure["svg"])
    # A layer may name a shape or another layer, which in turn names colours.
    for _ in range(3):
        svg = Template(svg).substitute(values)
    return svg
