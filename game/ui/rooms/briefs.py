"""What each room of a case is drawn from. It is given only what the player may know."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game.assets import wording
from game.language.case_wording import language_of
from game.model.case import Character, Dossier, Look
from game.model.inquiry import Spot
from game.model.picture import RoomLook, Sight
from game.model.text import folded
from game.rules.board.passages import sentences
from game.ui.portraits.colours import colours
from game.ui.portraits.likeness import pieces
from game.ui.rooms.building import MOST_PILED, build
from game.ui.rooms.catalogue import COLOURS, named
from game.ui.rooms.kit import SHARED, USUAL, Kit, kit_for, kit_of, themes
from game.ui.rooms.room import Brief
from game.ui.rooms.script import FaultyDrawing, reference, slug

DOOR, SIGHT = "door:", "sight:"  # What begins the key of each, where a spot's is its id.
_MOST_SIGHTS = 8


def neighbours(dossier: Dossier, room: str) -> list[str]:
    return [b if a == room else a for a, b in dossier.plan.doors if room in (a, b)]


def brief_of(dossier: Dossier, room: str) -> Brief:
    called, head_first = dossier.names.get(room, room), language_of(dossier).head_comes_first
    theme, design = _design_for(kit_for(dossier).theme, room, called, head_first)
    look = dossier.looks.get(room, RoomLook())
    chosen, _, name = look.design.partition(".")
    if name in kit_of(chosen).rooms:
        theme, design = kit_of(chosen).theme, name
    kit, spots = kit_of(theme), [spot for spot in dossier.plan.spots if spot.room == room]
    things = {}
    sights = _sights(dossier, kit) if room == dossier.plot.scene else ()
    for number, drawing in enumerate(sights):
        settings = reference(drawing.split(" + ")[0])[1]
        free = [spot for spot in spots if spot.id not in things]
        same = [spot.id for spot in free if slug(spot.drawn_as) == slug(settings.get("as", ""))]
        replaced = settings.get("instead", "").split()
        alike = [spot.id for spot in free if reference(drawing_of(kit, spot))[0] in replaced]
        spot = next(iter(same + alike), None)
        things[spot or f"{SIGHT}{number}"] = drawing
    chief = next(iter(things), "")
    things |= {spot.id: drawing_of(kit, spot) for spot in spots if spot.id not in things}
    things |= {key: d for key, d in look.things.items() if key in things and _stands(kit, d)}
    things |= {SIGHT + sight.id: _drawing_for(kit, sight) for sight in look.sights}
    seed = f"{dossier.plot.setting} {[person.name for person in dossier.characters]}"
    return Brief(
        theme,
        design,
        f"{look.layout if room in dossier.looks else seed} {room}",
        tuple(things.items()),
        tuple(DOOR + other for other in neighbours(dossier, room)),
        victims_colours(dossier),
        chief,
        wall=look.wall if _covers(kit, look.wall) else "",
        floor=look.floor if _covers(kit, look.floor) else "",
        colour=look.colour if look.colour in COLOURS else "",
        has=look.has and tuple(each for each in look.has if _stands(kit, each)),
    )


def looked_at(dossier: Dossier, room: str, key: str, drawing: str) -> tuple[str, str]:
    """The name of a sight, and what there is to see. The key SIGHT alone is the room's own."""
    look = dossier.looks.get(room, RoomLook())
    sights = {SIGHT + sight.id: (sight.name, sight.text or sight.name) for sight in look.sights}
    sights[SIGHT] = dossier.names[room], look.text
    return sights.get(key) or described(dossier, drawing)


def _drawing_for(kit: Kit, sight: Sight) -> str:
    drawings = sight.drawing, kit.likeness(sight.name) or ""
    return next((each for each in drawings if _stands(kit, each)), "crate")


def _stands(kit: Kit, drawing: str) -> bool:
    """Whichever of its choices is drawn."""
    parts = reference(drawing.split(" + ")[0])[0].split("|")
    return all(can_draw(kit, each) and _can_stand(kit, each) for each in parts) and can_draw(
        kit, drawing
    )


def _covers(kit: Kit, part: str) -> bool:
    return (
        part.replace(".", "").isidentifier() and can_draw(kit, part) and not _can_stand(kit, part)
    )


def described(dossier: Dossier, drawing: str) -> tuple[str, str]:
    """The name of something at the scene of the crime, and what the briefing says of it."""
    part, settings = reference(drawing.split(" + ")[0])
    part, victim = part.rpartition(".")[2], _victim(dossier)
    usual = victim.name if victim and "body" in part.split("_") else part.replace("_", " ")
    name = settings.get("name") or settings.get("say_as") or settings.get("as") or usual
    words = {word for word in slug(name).split("_") if len(word) > 3}
    text = dossier.plot.text
    about = [text[a:b] for a, b in sentences(text) if words & {*slug(text[a:b]).split("_")}]
    own = (p.text for p in dossier.plot.picture if p.text and named(p.drawing) == named(drawing))
    return name, next(own, "") or settings.get("note") or " ".join(about) or text


def drawing_of(kit: Kit, spot: Spot) -> str:
    drawing = kit.likeness(spot.drawn_as)
    return drawing if drawing and _can_stand(kit, drawing) else spot.kind


def _can_stand(kit: Kit, drawing: str) -> bool:
    return kit.part(reference(drawing)[0].split("|")[0]).place not in ("close_up", "surface")


def victims_colours(dossier: Dossier) -> tuple[tuple[str, str], ...]:
    """And the language of any lettering, unless that is English."""
    victim, language = _victim(dossier), dossier.language
    colours = _colours(victim.look) if victim else ()
    return colours if language == "en" else (*colours, ("language", language))


@lru_cache(maxsize=16)
def _colours(look: Look) -> tuple[tuple[str, str], ...]:
    rng = Random(look.seed)
    own = colours(look, rng)
    names = {"skin": own["skin"], "hair": own["hair"], look.gender: "yes"}
    if look.gender == "woman" or look.dress != "evening":
        names["suit"] = own["cloth"]
    for piece in pieces(look, rng):
        names |= dict.fromkeys(piece.get("from_afar", ()), "yes")
    return tuple(names.items())


def _victim(dossier: Dossier) -> Character | None:
    return next((person for person in dossier.characters if person.role == "victim"), None)


def _sights(dossier: Dossier, kit: Kit) -> Iterator[str]:
    """What the briefing shows. Where it shows nothing, a victim who cannot talk lies there."""
    shown = [panel.drawing for panel in dossier.plot.picture[:_MOST_SIGHTS]]
    shown = [each for each in shown if can_draw(kit, each) and _can_stand(kit, each)]
    victim = _victim(dossier)
    if not shown and victim:
        scene = wording("lettering", dossier.language)["scene"]
        shown = [f"cordon name={scene}" if victim.talks else "body"]
    yield from shown


@lru_cache(maxsize=256)
def can_draw(kit: Kit, drawing: str) -> bool:
    """A case may name parts that this copy of the game lacks."""
    if drawing.count(" + ") >= MOST_PILED:
        return False
    try:
        figures = [build(kit, each, kit.sample(), Random(0)) for each in drawing.split(" + ")]
    except FaultyDrawing:
        return False
    return all(len(figure.points) for figure in figures)


@lru_cache(maxsize=256)
def _design_for(theme: str, room: str, name: str, head_first: bool) -> tuple[str, str]:
    """The theme's own; or else any theme's that has the name, or a word of it."""
    own, whole = kit_of(theme), slug(name)
    if room in own.rooms:
        return own.theme, room
    words = folded(whole).split("_")
    for key in (whole, *(words if head_first else reversed(words))):
        for other in dict.fromkeys((own.theme, SHARED, *themes())):
            for design, fields in kit_of(other).rooms.items():
                if key == design or key in fields.get("words", "").split():
                    return other, design
    return own.theme, USUAL
