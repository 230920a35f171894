"""Why a drawing would be left out, for its author."""

import re
from collections.abc import Iterator, Mapping
from random import Random

from game.model.case import Case
from game.model.own_art import OwnArt
from game.ui.rooms.building import MOST_PILED, build
from game.ui.rooms.kit import Kit, adopted, kit_for, kit_of
from game.ui.rooms.script import FaultyDrawing

_MOST_FLAGS = 24


def faults_of_parts(art: OwnArt | None, like: str, things: Mapping[str, str]) -> Iterator[str]:
    """Each part is drawn with no settings, and then with each flag that it tests."""
    kit = adopted(art) if art else kit_of(like)
    for place, parts in art.parts.items() if art else ():
        for name in parts:
            try:
                flags = sorted(build(kit, name, kit.sample(), Random(0)).states)
                if len(flags) > _MOST_FLAGS:
                    raise FaultyDrawing(f"it tests more than {_MOST_FLAGS} flags")
                for flag in flags:
                    build(kit, f"{name} {flag}", kit.sample(), Random(0))
            except FaultyDrawing as error:
                yield f"scenes/: {place}.{name} cannot be drawn: {error}"
    for name, drawing in things.items():
        yield from (f"scenes/: things.{name} {why}" for why in _faults(kit, drawing))


def faults_of_case(case: Case) -> Iterator[str]:
    panels = [*case.plot.picture, *(panel for file in case.files for panel in file.picture)]
    for drawing in dict.fromkeys(panel.drawing for panel in panels):
        yield from _faults(kit_for(case), drawing)


def _faults(kit: Kit, drawing: str) -> Iterator[str]:
    if drawing.count(" + ") >= MOST_PILED:
        yield f"has a drawing of more than {MOST_PILED} parts"
        return
    try:
        for each in drawing.split(" + "):
            build(kit, each, kit.sample(), Random(0))
    except FaultyDrawing as error:
        why = re.sub(r"(?<=no part )\w+\.", "", str(error))  # The author wrote no kit's name.
        yield f"has a drawing that cannot be drawn: {why}"
