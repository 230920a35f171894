"""The crime needed something that not everyone had. It clears one who has no alibi."""

from game.generator.draft import Draft
from game.generator.tricks.stage import group_id, list_members
from game.model.claims import Needs, Only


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
    list_members(draft, _leave_token(draft) if rng.random() < 0.35 else _need_means(draft), unable)
    return True


def _leave_token(draft: Draft) -> str:
    """The same clue that is sometimes planted, and here is all that it seems."""
    token = draft.crime.token
    draft.clues.add(draft.say(token.clue), Needs(group_id(draft, token.group)))
    return token.group


def _need_means(draft: Draft) -> str:
    need = draft.crime.need
    means = draft.name("means", draft.crime.id, need.name)
    draft.clues.add(draft.say(need.clue), Needs(means))
    draft.asides.add(draft.say(need.only), Only(means, group_id(draft, need.group)))
    return need.group
