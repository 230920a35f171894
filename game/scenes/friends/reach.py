"""Who can reach a hosted table. Nothing listens beyond this computer until the host chooses so."""

from concurrent.futures import Future
from typing import Literal

from msgspec.structs import replace

from game.net.address import Address, Invitation
from game.net.discovery import Announcement
from game.net.messages import Lobby
from game.scenes.core.clipboard import copy
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.problems import problem_popup
from game.session import sitting as sittings

Circle = Literal["computer", "invited", "network"]


class Reach:
    """While a shared table is in its lobby, it is announced to the network that it is on.

    `hosts` are the addresses at which it can be reached, of which an invitation gives one.
    """

    def __init__(self, stack: SceneStack, sitting: sittings.Sitting) -> None:
        self.stack, self.sitting = stack, sitting
        self.circle: Circle = "invited" if sitting.kept.shared else "computer"
        self.hosts = sittings.own_hosts() if sitting.kept.shared else []
        self._changing: tuple[Circle, Future[Address]] | None = None
        self._announced: tuple[Circle, Announcement] | None = None

    @property
    def settled(self) -> bool:
        return self._changing is None

    def copy_invitation(self) -> None:
        local = self.sitting.host and self.circle == "computer"
        done = self.stack.say("lobby.copied_local" if local else "lobby.copied")
        copy(self.stack, str(self.sitting.invitation), done)

    def choose(self, circle: Circle) -> None:
        host = self.sitting.host
        if not host or self._changing:
            return
        if "computer" in (circle, self.circle) and circle != self.circle:
            wider = circle != "computer"
            self._changing = circle, host.share(sittings.LISTEN_ON) if wider else host.unshare()
        else:
            self.circle = circle

    def invite_at(self, host: str) -> None:
        invitation = self.sitting.invitation
        self.sitting.invitation = replace(
            invitation, address=replace(invitation.address, host=host)
        )

    def update(self, lobby: Lobby | None) -> None:
        sitting = self.sitting
        if self._changing and self._changing[1].done():
            (circle, address), self._changing, self.stack.stale = self._changing, None, True
            if error := address.exception():
                self.stack.push(problem_popup(self.stack, "cannot_host", str(error)))
            else:
                self.circle = circle
                self.hosts = sittings.own_hosts() if circle != "computer" else []
                sitting.invitation = Invitation(address.result(), sitting.kept.match)
                sitting.kept = replace(sitting.kept, shared=circle != "computer")
        if self._announced and not (lobby and self._announced[0] == self.circle):
            self.close()
        if lobby and sitting.host and self.circle != "computer" and not self._announced:
            name = next((each.name for each in lobby.seats if each.seat == lobby.you), "")
            match = lobby.match if self.circle == "network" else None
            at = sitting.invitation.address
            told = Announcement(name, at, match, sittings.interfaces(), self.hosts)
            self._announced = self.circle, told

    def close(self) -> None:
        if self._announced:
            self._announced[1].close()
        self._announced = None
