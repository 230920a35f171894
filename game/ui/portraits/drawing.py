"""Stacks a person's pieces into one SVG document."""

from random import Random
from string import Template

from game.model.case import FACELESS, Look
from game.ui.portraits.art import Mood, art
from game.ui.portraits.brushes import expand
from game.ui.portraits.colours import colours
from game.ui.portraits.likeness import pieces, proportions
from game.ui.portraits.silhouette import silhouette


def drawing(look: Look, mood: Mood = "calm", blinking: bool = False) -> str:
    if look.dress == FACELESS:
        return silhouette(look)
    rng = Random(look.seed)
    figure = art("figure")
    values = {name: expand(shape) for name, shape in figure["shape"].items()}
    values |= colours(look, rng) | proportions(look, rng)
    chosen = [*pieces(look, rng), art("moods")[mood], art("moods")["blink"] if blinking else {}]
    for piece in chosen:
        values |= piece.get("set", {})
        for name, by in piece.get("shift", {}).items():
            values[name] = f"{float(values[name]) + by:.3f}"
    for layer in figure["layers"]:
        values[layer] = "".join(expand(piece.get(layer, "")) for piece in chosen)
    svg = expand(figure["svg"])
    # A layer may name a shape or another layer, which in turn names colours.
    for _ in range(3):
        svg = Template(svg).substitute(values)
    return svg
