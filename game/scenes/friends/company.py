"""The window's place at a shared table. It serves the line, whichever screen is up."""

import time
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.language.causes import cause_of
from game.net import messages
from game.net.news import News, Offline, Online, Seen
from game.rules.moves import Pause
from game.rules.table.events import Decided, PresenceChanged, TeamFinished
from game.rules.table.moves import Briefed, Leave, Say
from game.scenes import navigation
from game.scenes.common.player_marks import mark_of
from game.scenes.core.popup import MessagePopup
from game.scenes.core.scene_stack import SceneStack
from game.scenes.friends.banner import draw_banner
from game.scenes.friends.leaving import LeaveTable
from game.scenes.friends.problems import problem_popup
from game.scenes.friends.reach import Reach
from game.scenes.friends.strip import TableStrip
from game.scenes.friends.talk import Talk
from game.session.shared import SharedSession
from game.session.sitting import Sitting
from game.session.solo import SoloSession
from game.session.table_link import TableLink
from game.session.table_news import LineChanged, TakenBack, words_in
from game.storage.online.kept_seats import KeptSeats
from game.ui.gfx.canvas import Canvas
from game.ui.widgets.controls import Action

_KEEP_SECONDS = 2.0


class TableCompany:
    """There is a `lobby` until play starts, and a `link` from then on."""

    def __init__(self, stack: SceneStack, sitting: Sitting) -> None:
        self.stack, self.sitting = stack, sitting
        self.reach = Reach(stack, sitting)
        self.lobby: messages.Lobby | None = None
        self.link: TableLink | None = None
        self.online = True
        self._seats = KeptSeats(stack.saves.folder)
        self._session: SharedSession | None = None
        self._talk = Talk(stack, sitting)
        self._strip: TableStrip | None = None
        self._voiced = self._paused = self._hearing = self._ended = self._gone = False
        self._briefed = False
        self._unkept = 0.0
        self._kept: object = None
        self._keep()

    @property
    def under_way(self) -> bool:
        return bool(self.link and not self.link.view.ending)

    def update(self, seconds: float) -> None:
        for news in self.sitting.connection.poll():
            if self.stack.company is self:
                self._hear(news)
        if self.stack.company is not self:
            return
        self.reach.update(self.lobby)
        self._talk.update()
        if self.link:
            self.link.update(seconds)
            self._follow(self.link)
        self._unkept += seconds
        if self._unkept >= _KEEP_SECONDS:
            self._keep()

    def strip(self, canvas: Canvas) -> float:
        return self._strip.height(canvas) if self._strip else 0

    def draw(self, canvas: Canvas, strip: FRect) -> None:
        if self._strip:
            self._strip.draw(canvas, strip)
        if self.link and not (self._hearing or self.link.view.ending):
            draw_banner(canvas, self.stack, self.link)

    def ask_to_leave(self, then: Action) -> None:
        if not (self.link and self.under_way):
            then()
        elif not isinstance(self.stack.top, LeaveTable):
            for_good = partial(self._leave_for_good, then)
            self.stack.push(LeaveTable(self.stack, self.link, self.sitting, then, for_good))

    def left(self) -> None:
        if self.lobby and not self.lobby.dealing and self.online:
            self._vacate(self.lobby)
        if self._gone:
            self._seats.forget(self.sitting.kept)
        else:
            self._keep()
        self.reach.close()
        self.sitting.close_soon()

    def _vacate(self, lobby: messages.Lobby) -> None:
        """A host's guests are told, and not left waiting for a server that has stopped."""
        guests = [each.seat for each in lobby.seats if each.name and each.seat != lobby.you]
        for seat in [*(guests if self.sitting.host else ()), lobby.you]:
            self.sitting.connection.request(messages.Vacate(seat))
        self._gone = True

    def _leave_for_good(self, then: Action) -> None:
        assert self.link
        self.link.send(Leave())
        self._gone = True
        then()

    def _hear(self, news: News) -> None:
        self.stack.stale |= not isinstance(news, messages.Pointer)
        match news:
            case Online(voiced):
                self.online, self._voiced = True, voiced
            case Offline(problem, final):
                self.online = False
                if final and not (self.link and self.link.view.ending):
                    self._gone = problem in ("removed", "no_such_match", "no_seat")
                    self.stack.home()
                    self.stack.push(problem_popup(self.stack, problem))
                    return
            case messages.Lobby():
                self.lobby = self._talk.lobby = news
                self._show_strip(len(news.seats))
            case Seen(view, passed_over=passed_over) if not self.link:
                self.lobby = None
                self._start(TableLink(self.sitting.connection, view, self._voiced), passed_over)
        if self.link:
            self.link.hear(news)

    def _show_strip(self, seats: int) -> None:
        self._strip = TableStrip(self.stack, self._talk, self.reach) if seats > 1 else None

    def _start(self, link: TableLink, passed_over: tuple[int, ...]) -> None:
        self.link = link
        link.bus.listen(Decided, partial(self._decided, link))
        link.bus.listen(PresenceChanged, partial(self._presence_changed, link))
        link.bus.listen(TeamFinished, partial(self._team_finished, link))
        link.bus.listen(LineChanged, self._line_changed)
        link.bus.listen(TakenBack, self._taken_back)
        self._talk.follow(link)
        self._show_strip(len(link.view.players))
        if link.view.ending:
            return
        kept = self.sitting.kept
        lost = list(filter(None, map(words_in, link.take_up(kept.unsent, passed_over))))
        if not link.view.board:
            navigation.open_shared_level(self.stack, link, self._ask_to_go_home)
        else:
            self._session = SharedSession(link, kept.viewpoint)
            briefed = kept.title and not link.view.me.reading
            go = navigation.open_board if briefed else navigation.open_briefing
            go(self.stack, self._session)
        present = sum(player.presence == "here" for player in link.view.players)
        playing = not (link.view.paused or link.view.finished)
        if kept.title and self._strip and present == 1 and playing:
            link.send(Pause(True))  # The first to come back must not use up everyone's time.
        if lost:
            text = "\n".join([self.stack.say("table.unsent"), *lost])
            self.stack.push(MessagePopup(self.stack, self.stack.say("message.notice"), text))
        self._keep()

    def _ask_to_go_home(self) -> None:
        self.ask_to_leave(self.stack.home)

    def _follow(self, link: TableLink) -> None:
        """Go to the screen that the state of the table calls for."""
        view = link.view
        if view.ending and not (self._ended or self._hearing):
            self._ended = True
            self._open_ending(link)
        elif view.paused and not self._paused and self._session and not view.ending:
            navigation.show_pause(self.stack, self._session)
        self._paused = view.paused
        if view.me.reading and self._session and not (self._briefed or self._session.waiting):
            self._briefed = True
            link.send(Briefed())

    def _open_ending(self, link: TableLink) -> None:
        ending = link.view.ending
        assert ending
        self._gone, archived = True, None
        if ending.case and ending.match:
            archived = SoloSession.archived(self.stack.saves, ending.case, ending.match)
            self._gone = not archived.save_error  # Or else the server is asked for it again.
        if archived and link.view.way == "together":
            navigation.open_verdict(self.stack, archived, fresh=True)
        else:
            navigation.open_race_end(self.stack, link.view, archived)
        if self._gone:
            self._seats.forget(self.sitting.kept)

    def _decided(self, link: TableLink, event: Decided) -> None:
        say, proposal = self.stack.say, event.proposal
        if event.carried and proposal.motion == "accuse" and self._session:
            self._hearing = True
            navigation.open_hearing(self.stack, self._session, proposal.accused, self._heard)
        elif not event.carried and not event.by:
            self.stack.tell(say("consent.lapsed"))
        elif not event.carried and event.by != link.view.seat:
            key = "consent.withdrawn" if event.by == proposal.by else "consent.refused"
            self.stack.tell(say(key, name=mark_of(link.view, event.by).name))

    def _heard(self) -> None:
        self._hearing = False
        if not (self.stack.company is self and self.link):
            return
        self._follow(self.link)
        if not self.link.view.finished:
            title, text = self.stack.say("table.sent_back"), self.stack.say("accusation.sent_back")
            self.stack.push(MessagePopup(self.stack, title, text))

    def _presence_changed(self, link: TableLink, event: PresenceChanged) -> None:
        if event.who != link.view.seat and not link.view.ending:
            name = mark_of(link.view, event.who).name
            self.stack.tell(self.stack.say(f"presence.now_{event.presence}", name=name))

    def _team_finished(self, link: TableLink, event: TeamFinished) -> None:
        if event.team != link.view.team and not link.view.ending:
            self.stack.tell(self.stack.say("table.rivals_finished"))

    def _line_changed(self, event: LineChanged) -> None:
        if event.online and self.under_way:
            self.stack.tell(self.stack.say("table.regained"))

    def _taken_back(self, event: TakenBack) -> None:
        say = self.stack.say
        why, words = say(f"refusal.{event.reason}"), words_in(event.move)
        if isinstance(event.move, Say):
            self._talk.give_back(words)
        elif event.reason == "match_over" and not words:
            return
        self.stack.tell(say("table.your_words", what=why, words=words) if words else why)

    def _keep(self) -> None:
        """Enough to come back to the seat after a crash, if that has changed."""
        self._unkept, kept = 0.0, self.sitting.kept
        if self._gone:
            return
        if link := self.link:
            view, about = link.view, link.view.case or link.view.level
            kept = replace(
                kept,
                way=view.way,
                title=about.title if about else "",
                names=tuple(each.name for each in view.players if each.seat != view.seat),
                viewpoint=self._session.viewpoint if self._session else kept.viewpoint,
                unsent=link.unsent,
            )
        if kept == self._kept:
            return
        self._kept = self.sitting.kept = kept
        try:
            self._seats.keep(replace(kept, saved_at=time.time()))
        except OSError as error:
            self.stack.tell(self.stack.say("table.not_kept", cause=cause_of(error)))
