"""Something left at the scene points at a group, and seems to clear everyone outside it."""

from game.generator.draft import Draft
from game.generator.tricks.stage import group_id, list_members, tell, token_clue
from game.model.claims import Apparently, Needs, Sign
from game.model.evening import Incident


def lay(draft: Draft) -> bool:
    token, rng = draft.crime.token, draft.rng
    if draft.premise.difficulty == "easy" or token_clue(draft) in draft.clues.lines:
        return False
    suspects = draft.premise.suspects
    outsiders = rng.sample(suspects, 2 if len(suspects) > 4 else 1)
    if draft.culprit not in outsiders and rng.random() < 0.2:
        outsiders[0] = draft.culprit
    group, doubt = group_id(draft, token.group), draft.name("doubt", "planted", token.sign)
    draft.clues.add(token_clue(draft), Apparently(Needs(group), doubt))
    list_members(draft, token.group, outsiders)
    draft.page(token.planted).add(draft.say(token.planted.text), Sign(doubt))
    if draft.culprit in outsiders:
        tell(draft, draft.culprit, "planted_evidence", group=draft.names[group])
    draft.note(
        Incident(
            kind="planted_evidence",
            start=draft.moment,
            end=draft.day[1],
            people=tuple(suspect.id for suspect in outsiders),
            room=draft.crime.scene,
            thing=group,
            sign=doubt,
        )
    )
    return True
