"""The check on a reply before it is shown: a model is a voice, and never a source."""

from game.model.case import Dossier
from game.voice.cue import Cue

LONGEST_REPLY = 700


def objection(dossier: Dossier, cue: Cue, reply: str) -> str | None:
    if not any(char.isalpha() for char in reply):
        return "empty"
    return "too_long" if len(reply) > LONGEST_REPLY else None
