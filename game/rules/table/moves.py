"""What can be done at a table, besides the moves of solo play.

`Accuse`, `GiveUp`, `CallItANight` and `Pause` are proposals here, and so is `HandIn`.
"""

from msgspec import Struct

from game.model.data import Data
from game.rules.enactment.edits import ScriptEdit
from game.rules.moves import SeatMove, Tick


class _Move(Struct, frozen=True, tag_field="move", tag=True, forbid_unknown_fields=True):
    pass


class Consent(_Move, frozen=True):
    """One no ends a proposal, which is also how its maker withdraws it."""

    proposal: int
    given: bool


class Say(_Move, frozen=True):
    """To one's own team, unless to `everyone`."""

    text: str
    everyone: bool = False


class Briefed(_Move, frozen=True):
    """The seat has read the briefing. Any move on the case says as much."""


class Leave(_Move, frozen=True):
    """For good."""


class EditScript(_Move, frozen=True):
    edit: ScriptEdit


class RunScript(_Move, frozen=True):
    """Have the team's script judged as it stands."""


class HandIn(_Move, frozen=True):
    """Finish, with the team's best script that fits."""


class Connected(_Move, frozen=True):
    """The server's word that a seat has come or dropped."""

    seat: str
    connected: bool


class Forget(_Move, frozen=True):
    """The server's word that a seat's account is deleted. Its name and its chat go too."""

    seat: str


PlayerMove = SeatMove | Consent | Say | Briefed | Leave | EditScript | RunScript | HandIn
ServerMove = Tick | Connected | Forget


class TableTurn(Data, frozen=True, kw_only=True):
    """A `ServerMove` has no seat and needs no id.

    A player's `id` is higher than their last, and `seen` is the version of their latest view.
    Only the server fills in `voiced`: a language model's wording of the answer to an `Ask`.
    """

    move: PlayerMove | ServerMove
    seat: str | None = None
    id: int = 0
    seen: int = 0
    voiced: str = ""
