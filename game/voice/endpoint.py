"""Which model to ask, where, and with which key."""

import os
from dataclasses import dataclass, field

from game.model.text import one_line
from game.storage.settings import Settings
from game.voice.addresses import is_the_environments, resolved
from game.voice.keys import Keys


@dataclass(frozen=True)
class Endpoint:
    model: str
    address: str
    key: str = field(default="", repr=False)


def endpoint_for(settings: Settings, keys: Keys, model: str | None = None) -> Endpoint | None:
    """None until a model is named: a key in the environment alone never starts spending."""
    name = one_line(model or "") or one_line(settings.model)
    if not name:
        return None
    address = resolved(settings.address)
    inherited = os.environ.get("OPENAI_API_KEY", "") if is_the_environments(address) else ""
    return Endpoint(name, address, keys.get(address) or inherited.strip())
