"""Pictures of a theme's rooms, parts and close-ups: `python -m tests.contact_sheets --help`."""

import argparse
import time
from math import ceil
from random import Random

import pygame

from game.generator.codes import Code
from game.generator.pipeline import draft_for
from game.generator.plots.catalogue import plot_of, scenario_of
from game.generator.prose.whole_case import write_case
from game.generator.streams import Streams
from game.generator.themes import themes
from game.generator.themes.loading import load_theme
from game.model.inquiry import Spot
from game.ui.rooms import briefs
from game.ui.rooms.building import build
from game.ui.rooms.close_up import drawn
from game.ui.rooms.kit import USUAL, kit_of
from game.ui.rooms.room import Brief, Room
from game.ui.rooms.script import FaultyDrawing
from game.ui.text import fonts

WINDOW = (1280, 668)
_WIDE = 1920


def room_brief(theme, room, seed=0):
    """The room with all that its theme can put there to be searched."""
    kit = kit_of(theme)
    scenery = load_theme(theme).scenery.rooms.get(room, ()) if theme in themes() else ()
    spots = [Spot(id=e.name, room=room, kind=e.kind, name=e.name, nothing="") for e in scenery]
    things = tuple((spot.id, briefs.drawing_of(kit, spot)) for spot in spots)
    return Brief(theme, room if room in kit.rooms else USUAL, f"{seed} {room}", things, ("door",))


def _room(brief):
    start = time.process_time()
    room = Room(brief)
    image = room.painted(WINDOW).image
    placed = {id(each.item) for each in room.placed}
    left_out = [item.figure.part.name for item in room.items if id(item) not in placed]
    print(f"{brief.design}: {(time.process_time() - start) * 1000:.0f} ms; no place for {left_out}")
    return image


def _rooms(theme, names, seed):
    for room in names or sorted(set(kit_of(theme).rooms) - set(kit_of("shared").rooms)):
        yield room, _room(room_brief(theme, room, seed))


def _parts(theme, names, _seed):
    kit = kit_of(theme)
    own = [n for n, part in kit.parts.items() if part.theme == theme and part.place != "surface"]
    names = names or own
    size = (640, 480) if len(names) <= 6 else (480, 360) if len(names) <= 16 else (240, 180)
    for drawing in names:
        try:
            yield drawing, drawn(kit, drawing, size, {})
        except FaultyDrawing as fault:
            print("FAULT", fault)


def _scenarios(theme_id, names, seed):
    """The scene of the crime, and every close-up of one deal, whoever did it."""
    theme, (plot, *wanted) = load_theme(theme_id), names
    codes = {}
    for number in range(seed * 400, seed * 400 + 400):
        for code in (Code(theme_id, grade, number) for grade in ("medium", "hard")):
            if (kind := plot_of(theme, code)).id == plot:
                codes.setdefault(scenario_of(theme, code, kind).id, code)
    for name in wanted or sorted(codes):
        code = codes[name]
        draft = draft_for(theme, code)
        cases = [write_case(draft, culprit, code, Streams(str(code))) for culprit in draft.turns]
        yield f"{name} {code}", _room(briefs.brief_of(cases[0], cases[0].plot.scene))
        drawings = [p.drawing for case in cases for file in case.files for p in file.picture]
        for drawing in [*(panel.drawing for panel in cases[0].plot.picture), *sorted({*drawings})]:
            try:
                image = drawn(kit_of(theme_id), drawing, (480, 360), {})
            except FaultyDrawing as fault:
                print("FAULT", drawing, fault)
                continue
            yield drawing, image


def faults_of(theme, some=list):
    """Parts and rooms that cannot be drawn. It tries every part, and `some` of the rooms."""
    kit = kit_of(theme)
    for name, part in kit.parts.items():
        if part.theme == theme and "$" not in part.script:
            try:
                states = build(kit, name, kit.sample(), Random(0)).states
                for seed, state in enumerate(states, 2):
                    build(kit, f"{name} {state}", kit.sample(), Random(seed))
            except FaultyDrawing as fault:
                yield str(fault)
    for room in some(kit.rooms):
        try:
            Room(room_brief(theme, room))
        except FaultyDrawing as fault:
            yield f"room {room}: {fault}"


def _check(theme, _names, _seed):
    kit, pack = kit_of(theme), load_theme(theme)
    print(*(f"FAULT {fault}\n" for fault in faults_of(theme)), sep="", end="")
    print("Rooms with no design:", *(room for room in pack.theme.rooms if room not in kit.rooms))
    things = [each for room in pack.scenery.rooms.values() for each in room]
    print("Drawn only by kind:", [each.name for each in things if not kit.likeness(each.name)])
    return ()


def _sheet(pictures):
    font, x, y, row = fonts.font("book", 14), 0, 0, 0
    rooms = sum(image.size == WINDOW for _, image in pictures)
    share = 1 if rooms == 1 else 0.75 if rooms <= 6 else 0.5
    sheet = pygame.Surface((_WIDE, 700 * len(pictures)))
    for label, whole in pictures:
        image = pygame.transform.smoothscale_by(whole, share) if whole.size == WINDOW else whole
        if x + image.width > _WIDE:
            x, y, row = 0, y + row, 0
        sheet.blit(image, (x, y))
        sheet.blit(font.render(label, "white"), (x + 2, y + image.height))
        x, row = x + image.width, max(row, image.height + 20)
    return sheet.subsurface(0, 0, _WIDE if y else x, ceil(y + row))


def main():
    kinds = {"rooms": _rooms, "parts": _parts, "scenarios": _scenarios, "check": _check}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theme")
    parser.add_argument("what", choices=kinds)
    parser.add_argument("names", nargs="*", help="rooms; or drawings; or a plot and its scenarios")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-o", "--output", default="sheet.png")
    asked = parser.parse_args()
    pygame.font.init()
    try:
        pictures = [*kinds[asked.what](asked.theme, asked.names, asked.seed)]
    except FaultyDrawing as fault:
        raise SystemExit(f"FAULT {fault}") from fault
    if pictures:
        pygame.image.save(_sheet(pictures), asked.output)


if __name__ == "__main__":
    main()
