"""What a draft starts from, and its new parts before the author has written anything in them."""

from collections.abc import Container
from itertools import count
from zlib import crc32

from msgspec.structs import replace

from game.assets import wording
from game.model.case import Case, Character, File, Look, Plan, Plot, Solution
from game.model.handbook import handbook
from game.model.inquiry import Furniture, Spot
from game.solver.proof import RULES_VERSION

OWN = "own"  # In place of a theme.
_YEAR = 1930


def blank(name: str) -> Case:
    words = wording("authoring")["blank"]
    look = Look(gender="man", age=60, year=_YEAR, dress="evening", skin=1)
    victim = Character(id="victim", name=words["victim"], role="victim", job="", text="", look=look)
    return Case(
        code=code_of(name),
        theme=OWN,
        difficulty="easy",
        minutes=15,
        hours=12,
        plot=Plot(title=words["title"], setting="", text=""),
        characters=(victim,),
        files=(),
        plan=Plan(rooms=()),
        names={},
        handbook=handbook(),
        rules=RULES_VERSION,
        solution=Solution(culprit="", motive=""),
    )


def draft_of(case: Case, name: str) -> Case:
    """It takes a code of its own, since the old one would deal another case."""
    solution = replace(case.solution, crime=(), findings=(), asides=(), links=())
    return replace(
        case,
        code=code_of(name),
        handbook=handbook(),
        solution=solution,
        unproven=False,
        exhibits=(),
    )


def fresh_id(case: Case, stem: str, taken: Container[str] = ()) -> str:
    used = {*case.cards, *case.names, *(spot.id for spot in case.plan.spots)}
    return next(key for n in count(1) if (key := f"{stem}-{n}") not in used and key not in taken)


def new_suspect(case: Case, name: str) -> Character:
    seed = crc32(name.encode(errors="replace"))
    look = Look(
        gender="woman" if len(case.suspects) % 2 == 0 else "man",
        age=25 + seed % 8 * 5,
        year=case.characters[0].look.year,
        dress=("suit", "tweed", "evening")[seed % 3],
        skin=seed // 8 % 6,
        seed=seed % 10**6,
    )
    key = fresh_id(case, "suspect")
    return Character(id=key, name=name, role="suspect", job="", text="", look=look, talks=True)


def new_file(case: Case, author: str | None = None) -> File:
    words, key = wording("authoring")["blank"], fresh_id(case, "file")
    if author:
        title = words["interview"].format(name=case.title_of(author))
        return File(id=key, title=title, kind="interview", author=author, text="")
    return File(id=key, title=words["file"], kind="report", author=None, text="")


def new_spot(case: Case, room: str, kind: Furniture, name: str) -> Spot:
    nothing = wording("authoring")["blank"]["nothing"]
    return Spot(id=fresh_id(case, "spot"), room=room, kind=kind, name=name, nothing=nothing)


def code_of(name: str) -> str:
    return f"{OWN}-{name[:6]}".upper()
