"""Every screen and popup of the game, in order. Each leg starts at the menu.

A leg yields a name whenever there is something new on the screen. test_tour.py proofreads each,
and fails if a scene is missing here; `python -m tests.pictures` photographs each.
"""

import re
from concurrent.futures import Future
from datetime import date
from random import Random
from unittest.mock import Mock, patch

from msgspec.structs import replace
from pygame import Vector2

from game.app.crash_report import CrashReportScene
from game.app.quitting import QuitQuestion
from game.authoring.edits import AllowUnproven, Blame, PutFile, PutFrame, Rename, Together
from game.authoring.mentions import mentions
from game.model.board import Column, Entry, Filters, Passage
from game.model.inquiry import Searching
from game.net.messages import Pointer
from game.rules import moves
from game.rules.campaign import steps as days
from game.rules.enactment.edits import Paste
from game.rules.table.moves import HandIn, RunScript, Say
from game.scenes.board.popups.string_editor import NewString, OldString, editor_for
from game.scenes.campaign.entrance import show
from game.scenes.campaign.morning import LostCaseScene
from game.scenes.common import case_sharing, open_match, printing
from game.scenes.common.case_sharing import RepairOffer
from game.scenes.core.popup import MessagePopup, Question
from game.scenes.editor.my_cases import MyCasesScene
from game.scenes.editor.open_draft import open_copy
from game.scenes.editor.popups.mention_review import MentionReview
from game.scenes.friends.arrival import ArrivalScene
from game.scenes.guide.welcome import WelcomeScene
from game.scenes.library.casebook import CasebookScene
from game.scenes.library.daily import DailyScene
from game.scenes.library.record import RecordScene
from game.scenes.menu.any_setting_wait import AnySettingWait
from game.scenes.menu.profiles import ProfilesScene
from game.scenes.navigation import open_campaign
from game.session.sitting import NotSeated
from game.storage import daily
from game.storage.campaigns import Daybook
from game.storage.library import Library
from game.storage.online.kept_seats import KeptSeat, KeptSeats
from tests.scenes.account_tour import account
from tests.scenes.editor.story_tour import story_pages
from tests.scenes.friends.seats import ADDRESS, MATCH, lobby_of, seat_at
from tests.support.cases import kept_case
from tests.support.friends_table import Friends
from tests.support.levels import LEVELS, SOLUTIONS, script_of
from tests.support.lift_case import lift_accident
from tests.support.players import next_inquiry, winning_strings

CASE, EASY = ("village", "medium"), ("liner", "easy")
DAY = date(2026, 3, 11)


def first_launch(visitor):
    visitor.let_pass(6)
    yield "title"
    visitor.visit(WelcomeScene)
    yield "welcome"
    visitor.choose("guide_begin")
    visitor.let_pass(2)
    yield "first-case"


def settings(visitor):
    visitor.choose("settings")
    for tab in ("general", "skins", "text", "keys", "model"):
        visitor.choose(f"tab:{tab}")
        yield f"settings-{tab}"


def profiles(visitor):
    visitor.stack.profiles.create("Harriet")
    visitor.visit(ProfilesScene)
    yield "profiles"
    visitor.choose("new_profile")
    yield "profiles-name"


def new_case(visitor):
    visitor.choose("new_case")
    yield "new-case"
    visitor.choose("theme:your_own")
    yield "new-case-own-setting"
    reply = Future()
    visitor.prefer(model="some-model")
    with patch.object(AnySettingWait, "_request", lambda _: reply):
        visitor.visit(AnySettingWait, "a bakery on Mars", "easy", None, lambda: None)
    yield "inventing"
    visitor.prefer(model="")
    reply.set_exception(TimeoutError("The model did not answer in time."))
    yield "inventing-failed"


def files(visitor):
    case_sharing.export(visitor.stack, kept_case(*CASE))
    yield "export"
    visitor.back()
    printing.print_case(visitor.stack, case := kept_case(*CASE))
    yield "print"
    visitor.back()
    with patch.object(printing.PrintingScene, "update", lambda *_: None):
        page = visitor.stack.saves.folder / "case.html"
        visitor.stack.push(printing.PrintingScene(visitor.stack, case, page, False))
        yield "printing"
        visitor.back()
    case_sharing.choose_file(visitor.stack)
    yield "open-file"
    with patch.object(case_sharing.OpeningScene, "_open", lambda _: None):
        visitor.visit(case_sharing.OpeningScene, visitor.stack.top.folder / "a-case.json")
    yield "opening"


def inquiry(visitor):
    case = kept_case(*CASE)
    open_match.begin(visitor.stack, case, timed=True)
    yield "briefing"
    visitor.choose("begin")
    yield "board-new"
    visitor.choose("search_rooms")
    yield "search-plan"
    hiding = next(f.found.spot for f in case.files if isinstance(f.found, Searching))
    visitor.choose(f"go_to:{next(s.room for s in case.plan.spots if s.id == hiding)}")
    visitor.let_pass(1)
    yield "search-room"
    visitor.choose("list_things")
    yield "search-list"
    visitor.choose(f"thing:{hiding}")
    if "open_thing" in visitor.controls:
        yield "search-shut"
        visitor.choose("open_thing")
    yield "search-found"
    visitor.choose("question:away")
    yield "chat-new"
    visitor.choose("put:work", "put:where", "put:victim")
    yield "chat"
    visitor.choose("confront")
    yield "chat-confront"
    visitor.choose("to_board", "find")
    visitor.type(visitor.match.chats[next(iter(visitor.match.chats))][0].text[:12])
    hits = visitor.stack.top.hits
    visitor.choose(f"hit:{[hit.where for hit in hits].index('chat')}")
    yield "find-in-chat"


def showcase(visitor):
    """A small case laid out with care, for the docs."""
    case = kept_case(*EASY)
    visitor.sit_down_to(case)
    first, second, lie, motive = winning_strings(case)
    (victim,) = (person.id for person in case.characters if person.role == "victim")
    story = next(f.id for f in case.files if f.kind == "interview" and f.author == lie.target)
    visitor.play(moves.PinNote("note", "Who gains by it?", 0, 0))
    (note,) = visitor.match.board.notes
    rows = [
        [None, first.target, victim, second.target, None],
        [first.source, story, lie.target, note, second.source],
        [None, lie.source, None, motive.source, None],
    ]
    rest = (card for card in visitor.match.board.pins if not any(card in row for row in rows))
    stray = Random(4).uniform
    places = {
        card or next(rest): (262 * across + stray(-14, 14), 312 * down + stray(-26, 26))
        for down, row in enumerate(rows)
        for across, card in enumerate(row)
    }
    visitor.play(moves.MoveCards(places), first, second, lie, motive)
    for source, words, target in (
        (first.target, "quarrelled", victim),
        (second.target, "owed money", victim),
        (lie.target, "old grudge", victim),
        (note, "the will?", victim),
        (story, "alibi?", lie.source),
        (note, "read again", motive.source),
    ):
        visitor.play(moves.Tie(source, target, "own", words))
    visitor.play(*(moves.Open((card,)) for card in visitor.board_state.unread[:-1]))
    visitor.play(moves.Open((story, lie.source)), moves.Tick(90))
    visitor.board_state.comparing = True
    visitor.board_state.fit()
    visitor.let_pass(20)
    yield "board-laid-out"


def _notebook(visitor):
    board_state = visitor.board_state
    board_state.reader_shown = False
    visitor.choose("notebook")
    yield "notebook-empty"
    first, second, *_ = (person.id for person in board_state.dossier.suspects)
    visitor.play(moves.StampSuspect(first, "cleared"), moves.StampSuspect(second, "suspected"))
    source = Passage(card=second, start=0, end=30)
    for hour, basis in enumerate(("said", "seen", "guess") * 3, 14):
        column = Column(page="times", minute=60 * hour)
        entry = Entry(person=first, column=column, basis=basis, words="hall", source=source)
        visitor.play(moves.WriteEntry(entry))
    board_state.bookmark.chosen = next(iter(board_state.board.entries))
    visitor.choose("notebook_page:times")
    yield "notebook-timeline"
    visitor.choose("reword")
    yield "notebook-words"
    visitor.back()
    visitor.choose("column:0")
    yield "notebook-heading"
    visitor.back()
    visitor.choose("notebook_page:marks")
    yield "notebook-marks"
    board_state.reader_shown = True
    visitor.choose("shut_notebook")


def board(visitor):
    case = kept_case(*CASE)
    strings = _work_on(visitor, case)
    yield "board"
    visitor.play(moves.Open((strings[0].source, strings[1].source)))
    visitor.board_state.comparing = visitor.board_state.reader_shown = True
    yield "board-compare"
    for tool in ("plot", "handbook", "notices", "snapshots", "filter", "add_card", "more"):
        visitor.choose(tool)
        yield f"board-{tool.replace('_', '-')}"
        visitor.back()
    yield from _notebook(visitor)
    visitor.choose("find")
    visitor.type("the")
    yield "find"
    visitor.back()
    middle = Vector2(visitor.board_state.camera_control.view.center)
    visitor.stack.push(NewString(visitor.board_state, strings[0].source, strings[1].target, middle))
    yield "string-new"
    visitor.back()
    visitor.stack.push(
        OldString(visitor.board_state, next(iter(visitor.match.board.strings)), middle)
    )
    yield "string-old"
    visitor.back()
    visitor.choose("index", "hint", "yes_hint")
    yield "board-hint"
    visitor.stack.session.filter(Filters(text=case.suspects[0].name))
    yield "board-filtered"
    visitor.choose("accuse")
    yield "accusation-locked"
    visitor.choose("cancel", "pause")
    yield "pause"
    visitor.choose("leave")
    yield "leave"


def sentence(visitor):
    case = lift_accident()
    visitor.sit_down_to(case)
    visitor.choose("accuse")
    yield "sentence-frames"
    visitor.choose("frame:habit")
    yield "sentence-who"
    visitor.solve(case)
    visitor.choose("blank:what")
    yield "sentence-word"
    visitor.back()
    board_state, (*_, string) = visitor.stack.top.board_state, visitor.match.board.strings
    visitor.stack.push(editor_for(board_state, string, Vector2(400, 200)))
    visitor.frame(0)
    yield "sentence-string"
    visitor.back()
    visitor.choose("accuse", "submit")
    visitor.let_pass(12)
    yield "verdict-accident"


def ending(visitor):
    case = kept_case(*CASE)
    visitor.sit_down_to(case)
    visitor.solve(case)
    visitor.let_pass(1)
    visitor.choose("accuse", f"point_at:{case.solution.culprit}")
    yield "accusation"
    visitor.choose("submit")
    yield "accusation-waiting"
    visitor.let_pass(12)
    yield "verdict"
    visitor.choose("see_proof")
    yield "proof"
    visitor.choose("next")
    yield "proof-step"
    visitor.back()
    visitor.choose("reconstruction")
    playback = visitor.stack.top.playback
    playback.seek(sorted(playback.stops.values())[len(playback.stops) * 2 // 3])
    yield "reconstruction"
    visitor.back()
    visitor.choose("show_how")
    yield "enactment-of-a-case"


def enactment(visitor):
    visitor.choose("levels")
    yield "levels"
    visitor.choose("level:the-last-tart")
    yield "enactment-new"
    _rehearse(visitor, SOLUTIONS["the-last-tart"], 4)
    yield "enactment-result"
    visitor.choose("next_level", "back", "level:the-tartan-cape")
    _rehearse(visitor, "wait until 9.02\ngo to lobby", 5)
    yield "enactment-failed"
    visitor.choose(*visitor.controls.keys() & {"tab:script"})
    visitor.choose(f"choice:{visitor.stack.top.editing.line_at(0)}:1")
    yield "enactment-times"
    visitor.choose("named:")
    visitor.choose("back", "level:the-great-dial-robbery")
    _rehearse(visitor, SOLUTIONS["the-great-dial-robbery"], 0)
    yield "enactment-loops"
    visitor.choose("choice:")
    yield "enactment-drop-down"
    visitor.choose("option:", "back", "level:a-little-night-music")
    _rehearse(visitor, SOLUTIONS["a-little-night-music"], 4.5)
    yield "enactment"


def shelves(visitor):
    visitor.sit_down_to(kept_case(*EASY))
    visitor.play(moves.GiveUp())
    visitor.let_pass(12)
    yield "verdict-given-up"
    visitor.go_home()
    yield "title-returning"
    for shelf in ("under_way", "archive"):
        visitor.choose(shelf)
        yield shelf.replace("_", "-")
        visitor.back()
    visitor.visit(RecordScene)
    yield "record"


def collections(visitor):
    visitor.visit(CasebookScene)
    yield "casebook"
    visitor.back()
    visitor.visit(DailyScene, DAY)
    yield "daily"
    visitor.sit_down_to(kept_case(*EASY), origin=daily.origin_of(DAY))
    visitor.play(moves.GiveUp())
    visitor.go_home()
    visitor.visit(DailyScene, DAY)
    yield "daily-played"


def campaign(visitor):
    stack = visitor.stack
    book = Daybook.begin(stack.saves.folder, days.new_campaign(1))
    case = kept_case("manor", "easy")
    with patch("game.scenes.campaign.morning.case_for", lambda _: case):
        show(stack, book)
    yield "campaign-morning"
    visitor.choose("skip_story")
    yield "campaign-errand"
    visitor.visit(LostCaseScene, book, "It is damaged.")
    yield "campaign-lost-case"
    visitor.sit_down_to(case, origin=book.campaign.origin)
    yield "campaign-board"
    visitor.play(moves.GiveUp())
    match = visitor.stack.session.state
    visitor.go_home()
    steps = {
        "takings": lambda campaign: days.settle(campaign, case, match),
        "decision": days.hear_offer,
        "aftermath": lambda campaign: days.decide(campaign, "good"),
        "count": days.count,
        "ending": days.lock_up,
        "week": days.close,
    }
    for name, step in steps.items():
        book.take(step)
        open_campaign(stack)
        visitor.let_pass(6)
        yield f"campaign-{name}"


def editor(visitor):
    case = kept_case(*EASY)
    Library(visitor.stack.saves.folder).keep(case)
    visitor.visit(MyCasesScene)
    yield "my-cases"
    visitor.choose("write_case")
    yield "editor-start"
    visitor.choose("start_blank", "part_check")
    visitor.wait_until(lambda: visitor.stack.top.draft.checked)
    yield "editor-faults"
    visitor.go_home()
    draft = _edit_a_copy(visitor)
    for part in ("check", "plot", "cast", "plan", "files", "things", "solution"):
        visitor.choose(f"part_{part}")
        visitor.wait_until(lambda: draft.checked)
        yield f"editor-{part}"


def editor_popups(visitor):
    _edit_a_copy(visitor)
    popups = {
        "suspect": ("part_cast", "add_suspect"),
        "name": ("part_plan", "add_room"),
        "door": ("add_door",),
        "furniture": ("add_spot",),
        "kind-of-fact": ("part_files", "add_fact"),
        "plot-fact": ("add_fact", "idea:recollections"),
        "fact": ("fact:",),
        "sentence": ("part_solution", "add_frame"),
        "delete": ("part_plan", "delete_it"),
        "leave": ("part_files", "add_file", "leave_editor"),
    }
    for name, way in popups.items():
        visitor.choose(*way)
        yield f"editor-{name}"
        visitor.back()


def editor_story(visitor):
    yield from story_pages(visitor, _edit_a_copy(visitor))


def editor_repairs(visitor):
    case, draft = kept_case(*EASY), _edit_a_copy(visitor)
    person = case.suspects[0].id
    draft.edit(Rename(person, "Will Green"))
    draft.edit(PutFile(replace(case.files[0], text="Will you come? Will came, said Mr Green.")))
    found = mentions(draft.case, person, "Eve Stone")
    visitor.visit(MentionReview, "Will Green", found, lambda chosen: None)
    yield "editor-mentions"
    visitor.back()
    draft.edit(Together((PutFrame("true", "[who] was in [where]."), AllowUnproven(True))))
    visitor.choose("part_solution", "add_word")
    yield "editor-word"
    visitor.back()
    draft.edit(Blame(person if person != case.solution.culprit else case.suspects[1].id))
    visitor.choose("part_check")
    visitor.wait_until(lambda: draft.checked)
    visitor.choose("add_link")
    yield "editor-link"
    visitor.go_home()
    visitor.visit(RepairOffer, "The case is unsound:\nNothing clears Tom Reed.", case)
    yield "repair-offer"


def friends(visitor):
    seats = KeptSeats(visitor.stack.saves.folder)
    about = {"title": "A Cold House", "names": ("Bob", "Cat"), "saved_at": 1.7e9, "hosted": True}
    seats.keep(KeptSeat(match=MATCH, address=str(ADDRESS), key="a key", **about))
    visitor.choose("friends")
    yield "friends"
    visitor.choose("join_table")
    yield "friends-join"
    with patch("game.scenes.friends.arrival.in_background", lambda _: Future()):
        visitor.visit(ArrivalScene, "joining", Mock(side_effect=NotSeated("unreachable")))
    yield "friends-arriving"
    line = seat_at(visitor, hosting=True)
    line.news.append(lobby_of("together", ("Ann", "Bob", "")))
    yield "lobby-host"
    line = seat_at(visitor)
    line.news.append(lobby_of("race", ("Ann", "Bob", "Cat", ""), you=2))
    yield "lobby-guest"


def shared_board(visitor):
    table = Friends("race")
    line, suspects = seat_at(visitor, table), table.material.suspects
    file = table.hand("bob")[0]
    table.play("bob", moves.PinFile(file), moves.Tie(file, suspects[0].id, "clears"))
    table.play("bob", Say("Have you anything on the gardener?"))
    pin = table.match("bob").board.pins[suspects[1].id]
    line.news.append(Pointer((pin.x, pin.y), seat="bob"))
    visitor.let_pass(1)
    visitor.board_state.read(visitor.match.hand[0])
    yield "table-board"
    visitor.choose("talk")
    yield "table-chat"
    table.connect("dan", connected=False)
    visitor.choose("players")
    yield "table-players"
    visitor.back()
    visitor.choose("leave")
    yield "table-leave"
    visitor.back()
    table.play("bob", moves.Accuse(suspects[0].id))
    yield "table-consent"
    visitor.choose("agree")
    yield "table-hearing"


def races(visitor):
    level = LEVELS["the-man-on-the-beat"]
    table = Friends("enactment", level)
    line = seat_at(visitor, table)
    for team in (("cat", "dan"), ("ann", "bob")):
        table.write(script_of(level, SOLUTIONS[level.id]), *team)
        table.wait(95)
    table.play("cat", RunScript())
    table.play("bob", RunScript())
    table.agree(HandIn(), "cat", "dan")
    chosen = table.view("bob").stage.script.lines[1].id
    line.news.append(Pointer((500, 50), tying=str(chosen), seat="bob"))
    visitor.let_pass(4)
    visitor.choose(*visitor.controls.keys() & {"tab:script"})
    yield "race-script"
    table.wait(20)
    table.agree(HandIn(), "ann", "bob")
    yield "race-end-scripts"
    visitor.go_home()
    table = Friends("race")
    table.prove("ann", "bob")
    table.wait(400)
    table.pin_all("cat")
    table.agree(moves.Accuse(table.material.solution.culprit), "ann", "bob")
    table.agree(moves.GiveUp(), "cat", "dan")
    seat_at(visitor, table)
    yield "race-end-boards"


def notices(visitor):
    say = visitor.stack.say
    blanks = {"cause": "No space left on device", "time": "3:00", "more": "", "name": "Ida Marlowe"}
    blanks |= {"points": 25, "old": "MANOR-M1-7", "new": "MANOR-M2-7"}
    for topic in re.findall(r"^ask\.(\w+)\.title$", "\n".join(say._lines), re.MULTILINE):
        visitor.visit(Question, topic, lambda: None, title="A Cold House", **blanks)
        yield f"ask-{topic.replace('_', '-')}"
        visitor.back()
    visitor.visit(MessagePopup, say("message.notice"), say("message.nothing_to_resume"))
    yield "message"
    visitor.visit(QuitQuestion, blanks["cause"])
    yield "quit-unsaved"
    told = (say("crash.saved"), say("crash.logged", path="logs"), say("crash.text", error="Error"))
    visitor.visit(CrashReportScene, "\n".join(told), visitor.game.start)
    yield "error"


LEGS = (
    first_launch,
    settings,
    new_case,
    files,
    inquiry,
    showcase,
    board,
    sentence,
    ending,
    enactment,
    shelves,
    collections,
    campaign,
    editor,
    editor_popups,
    editor_story,
    editor_repairs,
    friends,
    account,
    shared_board,
    races,
    profiles,
    notices,
)


def tour(visitor, legs=LEGS):
    """Yields each screen's name, once it is drawn and has come to rest."""
    for leg in legs:
        visitor.go_home()
        for name in leg(visitor):
            visitor.stack.remark = ""
            visitor.come_to_rest()
            yield name


def _edit_a_copy(visitor):
    open_copy(visitor.stack, kept_case(*EASY))
    visitor.frame(0)
    draft = visitor.stack.top.draft
    visitor.wait_until(lambda: draft.checked)
    return draft


def _rehearse(visitor, text, seconds):
    """Play a script for so long, and pause."""
    scene = visitor.stack.top
    scene.editing.make(Paste(script_of(scene.level, text)))
    visitor.choose(*visitor.controls.keys() & {"tab:script"}, "run_play")
    visitor.let_pass(seconds)
    scene.playback.playing = False


def _work_on(visitor, case):
    """Most of the way through a case. Returns the strings that prove it."""
    visitor.sit_down_to(case)
    while move := next_inquiry(case, visitor.match.board.pins):
        visitor.play(move)
    strings = winning_strings(case)
    visitor.play(*strings[:-1], moves.TakeSnapshot("Before the coat"))
    visitor.play(moves.PinNote("note", "Who had the key?", 0, 0))
    (note,) = visitor.match.board.notes
    visitor.play(moves.Tie(note, case.suspects[0].id, "own", "ask again"), moves.Tidy())
    visitor.play(*(moves.Open((card,)) for card in visitor.board_state.unread[:-2]))
    visitor.play(moves.Open((strings[-1].source,)))
    visitor.let_pass(20)
    visitor.board_state.fit()
    return strings
