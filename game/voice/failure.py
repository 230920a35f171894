"""Why a model gave no reply, in one sentence for the player."""

from game.assets import wording


class VoiceFailure(Exception):
    """Its words are always ours: a server's own may repeat the key."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


def failure(cause: str, **details: object) -> VoiceFailure:
    return VoiceFailure(wording("voice")["failure"][cause].format(**details), cause)
