"""What really happened on the evening of the crime."""

from game.model.claims import Minute
from game.model.data import Data


class Stay(Data, frozen=True, kw_only=True):
    person: str
    room: str
    start: Minute
    end: Minute


class Evening(Data, frozen=True, kw_only=True):
    """What really happened. `moment` is when the crime was done."""

    scene: str
    moment: Minute
    stays: tuple[Stay, ...]
    tricks: tuple[str, ...]
