"""A player's pack made whole, with every fault that can be found before a case is made."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Struct

from game.assets import ASSETS, read_toml
from game.generator.own_themes.defaults import Filled
from game.generator.own_themes.files import PLOTS, SCENES, Files, Table, read_files
from game.generator.own_themes.shapes import Shapes
from game.generator.themes.faults import faults, faults_of_scenarios, unlined
from game.generator.themes.pack import Role, Theme, Victim
from game.generator.themes.scenario import Scenario, Scenarios
from game.model.own_art import LONGEST_PART, MOST_PARTS, OwnArt, Place
from game.model.sentence import NOBODY

ID = re.compile("[a-z]{2,16}")
EDITION = "[0-9A-HJKMNP-TV-Z]{6}"
_EDITION_SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_KEY = re.compile("[a-z][a-z0-9_]{0,29}")
_RESERVED = ("victim", "plot", NOBODY)
_MOST_ROOMS, _LONGEST_NAME, _LONGEST_BLURB = 60, 60, 200


class OwnTheme(Theme, frozen=True, kw_only=True):
    """`plots` are not checked yet. The `edition` changes with anything that could change a case."""

    plots: dict[str, Table]
    things: dict[str, str]
    art: OwnArt | None
    edition: str


class Reading(Struct, frozen=True):
    """With any `faults`, the `theme` is good only for finding more."""

    theme: OwnTheme
    faults: list[str]


def read_own(folder: Path) -> Reading:
    files = read_files(folder)
    filled, found, broken = Filled(files.tables, folder.name), [*files.faults], list[str]()
    if "theme" not in files.tables and not files.unread:
        found.append("theme.toml: there is no such file in the folder")
        files.unread.add("theme")
    parts = {}
    for file in msgspec.structs.fields(Theme):
        shapes = Shapes()
        parts[file.name] = shapes.built(filled.tables[file.name], file.type)
        # Each file is made whole from the first two, so a fault in those would seem to be in all.
        if files.unread.isdisjoint((file.name, "theme")) and (
            file.name in ("theme", "crimes") or "cast" not in files.unread
        ):
            found += [f"{file.name}.toml: {key} {fault}" for key, fault in shapes.faults.items()]
        broken += [f"{file.name}.toml: {key}" for key in shapes.faults]
    theme = Theme(**parts)
    further = [*filled.faults, *faults(theme, folder.name), *_of_trust(theme)]
    if files.unread & {*parts}:  # Only what each of the other files gets wrong by itself.
        own = tuple(f"{name}.toml: " for name in files.tables)
        further = [each for each in further if each.startswith(own) and each.endswith(("'", '"'))]
    art, things = _art(files, theme, found)
    found += _news(further, broken)
    plots = files.under(PLOTS)
    edition = _edition(filled.tables, plots, things, art)
    whole = OwnTheme(**parts, plots=plots, things=things, art=art, edition=edition)
    return Reading(whole, [*dict.fromkeys(_traced(each, filled.origins) for each in found)])


def scenarios_of(
    theme: OwnTheme, plot: str, kind: type[Scenario]
) -> tuple[tuple[Scenario, ...], list[str]]:
    """With their faults."""
    shapes = Shapes()
    scenarios = shapes.built(theme.plots[plot], Scenarios[kind]).scenarios  # type: ignore[valid-type]
    found = [f"{key} {fault}" for key, fault in shapes.faults.items()]
    further = [*faults_of_scenarios(theme, scenarios), *_of_plain_text(scenarios, "scenarios")]
    found += _news(further, [*shapes.faults])
    return scenarios, [f"{PLOTS}{plot}.toml: {fault}" for fault in found]


def _news(found: list[str], broken: list[str]) -> list[str]:
    """Without those that are only the echo of a key with the wrong type."""
    echoes = tuple(key + after for key in broken for after in " .[")
    return [each for each in found if not each.startswith(echoes) and "“”" not in each]


def _traced(fault: str, origins: dict[str, str]) -> str:
    moved = next((key for key in origins if fault.startswith(key)), None)
    return origins[moved] + fault.removeprefix(moved) if moved else fault


def _of_trust(theme: Theme) -> Iterator[str]:
    """What the game's own packs can be trusted to get right."""
    setting, roles = theme.theme, theme.cast.roles
    for file in Theme.__struct_fields__:
        yield from (f"{file}.toml: {each}" for each in _of_plain_text(getattr(theme, file), ""))
    if not ID.fullmatch(setting.id):
        yield "theme.toml: id is the folder's name, and must be 2 to 16 letters from a to z"
    if setting.art_of and setting.art_of not in (drawn := _drawn_themes()):
        yield f"theme.toml: art_of must be one of {', '.join(drawn)}"
    if setting.draft:
        yield "theme.toml: draft is only for the game's own themes"
    if setting.opens[0] > setting.opens[1]:
        yield "theme.toml: opens must give the earlier hour first"
    if not 1 <= setting.year <= 9999:
        yield "theme.toml: year must be from 1 to 9999"
    if len(setting.rooms) > _MOST_ROOMS:
        yield f"theme.toml: rooms has {len(setting.rooms)}, and may have {_MOST_ROOMS}"
    ids = {f"theme.toml: rooms[{room}]": room for room in setting.rooms}
    ids |= {f"cast.toml: roles[{n}].id": role.id for n, role in enumerate(roles)}
    for key, name in ids.items():
        if not _KEY.fullmatch(name) or name in _RESERVED:
            yield f"{key} must be small letters, digits and _, and not {', '.join(_RESERVED)}"
    names = [*setting.rooms.values()]
    for room in (room for room, name in setting.rooms.items() if names.count(name) > 1):
        yield f"theme.toml: rooms[{room}] has the same name as another room"
    yield from _of_looks(theme)


def _of_looks(theme: Theme) -> Iterator[str]:
    dresses = read_toml(ASSETS / "portraits/clothes.toml")["dress"]
    people: list[tuple[str, Role | Victim]] = [("theme.toml: victim", theme.theme.victim)]
    roles = [(f"cast.toml: roles[{n}]", role) for n, role in enumerate(theme.cast.roles)]
    for key, person in (*people, *roles):
        if person.dress not in dresses:
            yield f"{key}.dress must be one of {', '.join(dresses)}"
        if not all(0 <= age <= 120 for age in person.ages):
            yield f"{key}.ages must be from 0 to 120"


def _of_plain_text(value: object, start: str) -> Iterator[str]:
    for key, text in unlined(value, start):
        longest = _LONGEST_BLURB if key == "blurb" else _LONGEST_NAME
        if re.search(r"[{}\n]|\[\[", text):
            yield f"{key} is one line of plain words, with no slots: {text[:50]!r}"
        elif len(text) > longest or not (text or key in ("blurb", "art_of")):
            yield f"{key} has {len(text)} characters, and may have 1 to {longest}: {text[:50]!r}"


def _drawn_themes() -> list[str]:
    return sorted(each.name for each in (ASSETS / "scenes").iterdir() if each.name != "shared")


def _art(files: Files, theme: Theme, found: list[str]) -> tuple[OwnArt | None, dict[str, str]]:
    """Its drawings, and which of them stands for each thing that can be searched."""
    tables: dict[str, dict[str, str]] = {key: {} for key in ("palette", "things", *get_args(Place))}
    for file, table in files.under(SCENES).items():
        for name, entries in table.items():
            at = f"{SCENES}{file}.toml: {name}"
            if name not in tables or not isinstance(entries, dict):
                found.append(f"{at} is not one of the tables {', '.join(tables)}")
                continue
            for key, text in entries.items():
                if not (isinstance(text, str) and 0 < len(text) <= LONGEST_PART):
                    found.append(f"{at}.{key} must be text, of 1 to {LONGEST_PART} characters")
                elif name != "things" and not _KEY.fullmatch(key):
                    found.append(f"{at}.{key} must be named in small letters, digits and _")
                else:
                    tables[name][key] = text
    palette, things = tables.pop("palette"), tables.pop("things")
    parts: dict[Any, dict[str, str]] = {place: each for place, each in tables.items() if each}
    if sum(map(len, [palette, *parts.values()])) > MOST_PARTS:
        found.append(f"{SCENES}: there may be {MOST_PARTS} parts and colours in all")
    art = OwnArt(like=theme.theme.art_of, parts=parts, palette=palette) if parts else None
    return art, things


def _edition(*content: object) -> str:
    """Comments, spacing and the way in which a file was saved are no part of it."""
    digest = sha256(repr(content).encode()).digest()
    return "".join(_EDITION_SIGNS[byte % len(_EDITION_SIGNS)] for byte in digest[:6])
