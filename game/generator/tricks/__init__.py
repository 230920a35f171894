"""Tricks. Each module's `lay` changes the evening, hides it, reveals it, and words it for the end.

`lay` returns False, having changed nothing, where its trick does not fit. The solver knows no
trick: only the kinds of claim that they are made of.
"""

from game.generator.draft import Draft
from game.generator.tricks import (
    borrowed_coat,
    delayed_poison,
    guilty_knowledge,
    lent_pass,
    moved_body,
    mutual_alibi,
    planted_evidence,
    recorded_voice,
    required_trait,
    secret_rendezvous,
    too_far,
    wrong_clock,
)

# The premise calls for these or does not. The first decides who else has no alibi.
_CALLED_FOR = {
    "required_trait": required_trait.lay,
    "recorded_voice": recorded_voice.lay,
    "moved_body": moved_body.lay,
    "delayed_poison": delayed_poison.lay,
    "mutual_alibi": mutual_alibi.lay,
    "too_far": too_far.lay,
    "guilty_knowledge": guilty_knowledge.lay,
}
# These leave no trace in anyone's own words, so they can be added until there are enough.
# The weights hold back the two that fit anywhere and cost no file.
_ADDED = {
    "wrong_clock": (wrong_clock.lay, 1),
    "secret_rendezvous": (secret_rendezvous.lay, 1),
    "borrowed_coat": (borrowed_coat.lay, 2),
    "lent_pass": (lent_pass.lay, 2),
    "planted_evidence": (planted_evidence.lay, 2),
}
TRICKS = (*_CALLED_FOR, *_ADDED)


def lay(draft: Draft, wanted: int, most: int) -> None:
    """Lay `wanted` tricks, or up to `most` while none has yet fallen on the culprit."""
    draft.tricks += [name for name, trick in _CALLED_FOR.items() if trick(draft)]
    hat = [name for name, (_, weight) in _ADDED.items() for _ in range(weight)]
    for name in dict.fromkeys(draft.rng.sample(hat, len(hat))):
        limit = wanted if draft.broken or not wanted else most
        if len(draft.tricks) < limit and _ADDED[name][0](draft):
            draft.tricks.append(name)
