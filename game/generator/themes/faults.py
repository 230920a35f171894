"""What a schema's types cannot say about a pack: slots, lengths, and names that must match."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, get_args, get_type_hints

from msgspec import Struct

from game.generator.lines import Line
from game.generator.themes.pack import MovedBody, Theme
from game.generator.themes.scenario import Scenario

_HUB = "the hub"


def faults(theme: Theme, folder: str) -> Iterator[str]:
    if theme.theme.id != folder:
        yield f"theme.toml: id must be the folder's name, “{folder}”"
    for file in theme.__struct_fields__:
        for fault in _of_lines(getattr(theme, file), ""):
            yield f"{file}.toml: {fault}"
    yield from _of_rooms(theme)
    yield from _of_plans(theme)
    yield from _of_names(theme)
    yield from _of_stock(theme)
    yield from _of_second_act(theme)
    yield from _of_people(theme)


def faults_of_scenarios(theme: Theme, scenarios: tuple[Scenario, ...]) -> Iterator[str]:
    yield from _of_lines(scenarios, "scenarios")
    yield from _repeats("scenarios", (scenario.id for scenario in scenarios))
    for key, room in unlined(scenarios, "scenarios"):
        if key.endswith(".room") and room not in theme.theme.rooms:
            yield f"{key} names “{room}”, which is not among the rooms in theme.toml"
    roles = {role.id for role in theme.cast.roles}
    for i, scenario in enumerate(scenarios):
        for room in (scenario.scene, *scenario.rooms):
            if room not in theme.theme.rooms:
                yield f"scenarios[{i}] names “{room}”, which is not among the rooms in theme.toml"
        for role in sorted(set(scenario.not_for) - roles):
            yield f"scenarios[{i}].not_for names “{role}”, which is not a role in cast.toml"


@cache
def line_of_each_field(kind: type) -> dict[str, Line | None]:
    def line(hint: Any) -> Line | None:
        inner = (line(part) for part in get_args(hint))
        return hint if isinstance(hint, Line) else next(filter(None, inner), None)

    hints = get_type_hints(kind, include_extras=True)
    return {name: line(hint) for name, hint in hints.items()}


def _texts(value: object, start: str) -> list[tuple[str, str, Line | None]]:
    found = []

    def gather(value: object, line: Line | None, key: str) -> None:
        if isinstance(value, str):
            found.append((key, value, line))
        elif isinstance(value, Struct):
            lines, stem = line_of_each_field(type(value)), key and f"{key}."
            for name in value.__struct_fields__:
                gather(getattr(value, name), lines[name], stem + name)
        elif isinstance(value, (tuple, dict)):
            for index, item in value.items() if isinstance(value, dict) else enumerate(value):
                gather(item, line, f"{key}[{index}]")

    gather(value, None, start)
    return found


def _of_lines(value: object, start: str) -> Iterator[str]:
    for key, text, line in _texts(value, start):
        for fault in line.faults(text) if line else ():
            yield f"{key} {fault}: {text[:50]!r}"


def unlined(value: object, start: str) -> Iterator[tuple[str, str]]:
    """The texts that take no slots, such as names and ids, each with its key."""
    return ((key, text) for key, text, line in _texts(value, start) if not line)


def _room_uses(theme: Theme) -> Iterator[tuple[str, str, str]]:
    """Each key that names a room, the room, and its purpose. A room has only one."""
    yield "theme.toml: hub", theme.theme.hub, _HUB
    for i, place in enumerate(theme.places.places):
        yield f"places.toml: places[{i}].room", place.room, f"places[{i}]"
    for i, role in enumerate(theme.cast.roles):
        for j, secret in enumerate(role.secrets):
            yield f"cast.toml: roles[{i}].secrets[{j}].room", secret.room, "a secret's room"
    for i, crime in enumerate(theme.crimes.crimes):
        if isinstance(crime.twist, MovedBody):
            yield f"crimes.toml: crimes[{i}].twist.found", crime.twist.found, "a scene"
        else:
            yield f"crimes.toml: crimes[{i}].scene", crime.scene, "a scene"


def _of_rooms(theme: Theme) -> Iterator[str]:
    purposes: dict[str, str] = {}
    for key, room, purpose in _room_uses(theme):
        if room not in theme.theme.rooms:
            yield f"{key} names “{room}”, which is not among the rooms in theme.toml"
        if purposes.setdefault(room, purpose) != purpose:
            yield f"{key} names “{room}”, which is already {purposes[room]}"
    places = [place.room for place in theme.places.places]
    for i, crime in enumerate(theme.crimes.crimes):
        if isinstance(crime.twist, MovedBody) and crime.scene not in places:
            yield f"crimes.toml: crimes[{i}].scene must be one of the places, as the body is moved"


def _of_plans(theme: Theme) -> Iterator[str]:
    for i, plan in enumerate(theme.theme.plans):
        rooms = list(plan.neighbours())
        if odd := sorted(set(rooms) ^ set(theme.theme.rooms)):
            yield f"theme.toml: plans[{i}] and rooms must hold the same rooms: {', '.join(odd)}"
        elif rooms and len(plan.ways_from(rooms[0])) < len(rooms):
            yield f"theme.toml: plans[{i}] has rooms that cannot be reached from the others"


def _of_names(theme: Theme) -> Iterator[str]:
    cast, papers = theme.cast, theme.papers
    roles = [role.id for role in cast.roles]
    yield from _repeats("cast.toml: roles", roles)
    yield from _repeats("cast.toml: marks", (mark.id for mark in cast.marks))
    yield from _repeats("cast.toml: coats", (coat.id for coat in cast.coats))
    yield from _repeats("papers.toml: events", (event.id for event in papers.events))
    yield from _repeats("crimes.toml: crimes", (crime.id for crime in theme.crimes.crimes))
    yield from _repeats("theme.toml: women and men", theme.theme.women + theme.theme.men)
    for i, role in enumerate(cast.roles):
        for j, history in enumerate(role.histories):
            if history.other not in roles or history.other == role.id:
                yield f"cast.toml: roles[{i}].histories[{j}].other is not another role's id"


def _of_stock(theme: Theme) -> Iterator[str]:
    """A hard case has six suspects, who may all be of one gender."""
    for gender in ("woman", "man"):
        if sum(gender in mark.genders and not mark.hinders for mark in theme.cast.marks) < 6:
            yield f"cast.toml: marks needs at least 6 that suit a {gender}, and do not hinder"
        if not any(gender in coat.genders for coat in theme.cast.coats):
            yield f"cast.toml: coats needs one that suits a {gender}"
    if len({surname[:1] for surname in theme.theme.surnames}) < 8:
        yield "theme.toml: surnames needs at least 8 different initials"
    if not any(place.gate for place in theme.places.places):
        yield "places.toml: places needs one with a gate"
    for i, gossip in enumerate(theme.theme.rumours):
        slot, other = ("time", "room") if gossip.kind == "deed" else ("room", "time")
        if f"{{{other}}}" in gossip.text.lower():
            yield f"theme.toml: rumours[{i}].text takes {{{slot}}}, and not {{{other}}}"


def _of_second_act(theme: Theme) -> Iterator[str]:
    if odd := sorted(theme.talk.voices.keys() ^ {role.id for role in theme.cast.roles}):
        yield f"talk.toml: voices and the roles of cast.toml must match: {', '.join(odd)}"
    used = {room for _, room, purpose in _room_uses(theme) if purpose != _HUB}
    for room in sorted((used & theme.theme.rooms.keys()) - theme.scenery.rooms.keys()):
        yield f"scenery.toml: rooms has nothing for “{room}”"
    for room in sorted(theme.scenery.rooms.keys() - theme.theme.rooms.keys()):
        yield f"scenery.toml: rooms.{room} is not among the rooms in theme.toml"


def _of_people(theme: Theme) -> Iterator[str]:
    people, roles = theme.people, {role.id: role for role in theme.cast.roles}
    if odd := sorted(people.roles.keys() ^ roles.keys()):
        yield f"people.toml: roles and the roles of cast.toml must match: {', '.join(odd)}"
    for key in sorted(people.roles.keys() & roles.keys()):
        if odd := sorted(people.roles[key].motives.keys() ^ {m.name for m in roles[key].motives}):
            yield f"people.toml: roles.{key}.motives must match cast.toml: {', '.join(odd)}"
    for i, tie in enumerate(people.ties):
        if len(roles.keys() & set(tie.roles)) != 2:
            yield f"people.toml: ties[{i}].roles must be two roles of cast.toml"


def _repeats(key: str, ids: Iterable[str]) -> Iterator[str]:
    yield from (f"{key} has “{name}” twice" for name, times in Counter(ids).items() if times > 1)
