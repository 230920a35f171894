"""What tricks share: choosing whom to fall on, and their lines in the ending."""

from collections.abc import Callable

from game.assets import wording
from game.generator.casting import Suspect
from game.generator.draft import Draft
from game.generator.premise import Leg
from game.model.claims import Members


def token_clue(draft: Draft) -> str:
    return draft.say(f"{draft.crime.token.clue} {draft.theme.crimes.dropped}".strip())


def choose_leg(draft: Draft, fits: Callable[[Leg], object] = lambda _: True) -> Leg | None:
    """One of someone whom no trick has caught out. The culprit's is favoured until it breaks."""
    spared = [leg for leg in draft.open if not leg.companion and not draft.truths[leg.suspect]]
    legs = [leg for leg in spared if fits(leg)]
    guilty = [leg for leg in legs if leg.suspect is draft.culprit and draft.gap_in(leg) is not None]
    if guilty and not draft.broken and draft.rng.random() < 0.75:
        return guilty[0]
    return draft.rng.choice(legs) if legs else None


def tell(draft: Draft, suspect: Suspect, trick: str, **slots: str) -> None:
    part = "culprit" if suspect is draft.culprit else "innocent"
    draft.tell(suspect, wording("tricks")[trick][part], **slots)


def group_id(draft: Draft, group: str) -> str:
    name = next(each.name for each in draft.theme.papers.groups if each.id == group)
    return draft.name("group", group, name)


def list_members(draft: Draft, group: str, outsiders: list[Suspect]) -> None:
    paper = draft.rng.choice(next(g.lists for g in draft.theme.papers.groups if g.id == group))
    members = [suspect for suspect in draft.premise.suspects if suspect not in outsiders]
    claim = Members(group_id(draft, group), tuple(member.id for member in members))
    draft.page(paper).add(draft.say(paper.text, names=draft.roll_call(members)), claim)
