"""The sounds of a match. They tell only what the screen shows too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules import moves
from game.rules.events import BoardChanged, Discovered, Ended, Notified, Played, SecondPassed
from game.scenes.core.scene_stack import SceneStack
from game.session.bus import FileRaised
from game.ui.sound.speaker import Speaker

if TYPE_CHECKING:
    from game.session.session import Session

_SOUND_OF_MOVE: dict[type, str] = {
    moves.Accuse: "accusation",
    moves.Search: "rummage",
    moves.Ask: "reply",
    moves.Confront: "reply",
    moves.Open: "paper",
}


class Soundtrack:
    """A frame plays one sound for what the player did, which is the last that was announced."""

    def __init__(self, stack: SceneStack, speaker: Speaker | None = None) -> None:
        self.stack = stack
        self.speaker = speaker or Speaker()
        self.speaker.volume = stack.settings.volume
        self._session: Session | None = None
        self._due: dict[str, str] = {}
        self._stamp_due = False

    def update(self, shown: bool) -> None:
        session = self.stack.session
        if session is not self._session:
            self._session, self._due, self._stamp_due = session, {}, False
            if session:
                self._listen(session)
                # A shared match's ending comes as a session of its own.
                self._stamp_due = bool(session.match.outcome and self.stack.company)
        if self.speaker.volume != self.stack.settings.volume:
            self.speaker.volume = self.stack.settings.volume
            self._due["volume"] = "pin"  # So that the new volume can be judged.
        # Asked by name, since importing the verdict would bring every screen into the launch.
        if self._stamp_due and getattr(self.stack.top, "stamped", False):
            self._stamp_due, self._due["verdict"] = False, "stamp"
        due, self._due = self._due, {}
        for sound in due.values() if shown else ():
            self.speaker.play(sound)
        playing = shown and session and not (session.match.paused or session.match.outcome)
        self.speaker.keep_room(session.dossier.art if session and playing else None)

    def _listen(self, session: Session) -> None:
        session.bus.listen(Played, self._played)
        session.bus.listen(BoardChanged, self._board_changed)
        session.bus.listen(Discovered, lambda _: self._due.update(move="find"))
        session.bus.listen(FileRaised, lambda _: self._due.update(move="challenge"))
        session.bus.listen(Notified, lambda _: self._due.update(notice="notification"))
        session.bus.listen(Ended, self._ended)
        if table := session.table:
            from game.rules.table.events import Proposed, Said
            from game.session.table_news import PointedAt

            for kind in (Said, Proposed, PointedAt):
                table.bus.listen(kind, lambda _: self._due.update(notice="notification"))
        if session.match.timed:
            session.bus.listen(SecondPassed, self._second_passed)

    def _played(self, event: Played) -> None:
        if sound := _SOUND_OF_MOVE.get(type(event.move)):
            self._due["move"] = sound
        if self._session and isinstance(event.move, moves.Confront):
            chat = self._session.match.chats.get(event.move.person, ())
            if chat and chat[-1].effect == "broke":
                self._due["story"] = "story_breaks"

    def _board_changed(self, event: BoardChanged) -> None:
        """A string sounds the same, right or wrong."""
        off, on = event.change.before, event.change.after
        if off.strings or on.strings:
            self._due["move"] = "cut" if len(on.strings) < len(off.strings) else "string"
        else:
            self._due["move"] = "paper" if len(on.pins) < len(off.pins) else "pin"

    def _second_passed(self, event: SecondPassed) -> None:
        if 0 < event.left <= 60:
            self._due["clock"] = "tock" if event.left % 2 else "tick"

    def _ended(self, event: Ended) -> None:
        self._stamp_due = True
