"""The crime needed something that not everyone had. It clears one who has no alibi."""

from game.generator.draft import SLOT, Draft
from game.generator.tricks.stage import group_id, list_members, token_clue
from game.model.claims import Needs, Only
from game.model.evening import Incident


def lay(draft: Draft) -> bool:
    premise, rng = draft.premise, draft.rng
    innocents = [suspect for suspect in premise.suspects if suspect is not draft.culprit]
    # An innocent who owns to the true scene can be cleared in no other way.
    cornered = [leg.suspect for leg in premise.legs if leg.place.room == draft.crime.scene]
    unable = [suspect for suspect in cornered if suspect in innocents]
    if not premise.has_need and not unable:
        return False
    free = [
        s
        for s in innocents
        if s not in unable and not all(leg.companion for leg in premise.legs_of(s))
    ]
    wanted = rng.choice((1, 2)) if len(innocents) > 4 else 1
    unable += rng.sample(free, wanted - len(unable))
    for suspect in unable:
        draft.expose(suspect)
    leaves_token = rng.random() < 0.35
    group = _leave_token(draft) if leaves_token else _need_means(draft)
    list_members(draft, group, unable)
    draft.note(
        Incident(
            kind="required_trait",
            start=draft.moment,
            end=draft.moment + SLOT,
            people=tuple(suspect.id for suspect in unable),
            room=draft.crime.scene,
            thing=group_id(draft, group),
            prop="token" if leaves_token else "means",
            text="" if leaves_token else draft.say(draft.crime.need.name),
        )
    )
    return True


def _leave_token(draft: Draft) -> str:
    """The same clue that is sometimes planted, and here is all that it seems."""
    token = draft.crime.token
    draft.clues.add(token_clue(draft), Needs(group_id(draft, token.group)))
    return token.group


def _need_means(draft: Draft) -> str:
    need = draft.crime.need
    means = draft.name("means", draft.crime.id, need.name)
    draft.clues.add(draft.say(need.clue), Needs(means))
    draft.asides.add(draft.say(need.only), Only(means, group_id(draft, need.group)))
    return need.group
