"""Every byte that a seat is sent, over a whole match of each way, taken off the wire."""

from contextlib import ExitStack

import msgspec
import pytest
from websockets.frames import Frame, Opcode
from websockets.streams import StreamReader

from game.model import script as blocks
from game.net import messages as m
from game.rules import moves
from game.rules.enactment.edits import AddBlock
from game.rules.table import views
from game.rules.table.moves import EditScript, HandIn, RunScript, Say
from game.rules.views import case_view
from game.storage import casebook
from tests.support.friends_table import plain_case
from tests.support.players import next_inquiry, winning_strings
from tests.support.proxy import Proxy
from tests.support.serving import NAMES, Served, begun, caught_up, until

FIELDS = ("code", "solution", "culprit", "found", "claims", "hinted", "origin", "scripts", "held")
UNHURRIED = {"moves": (0, 10**4), "messages": (0, 10**4), "tick": 1000}


@pytest.fixture(scope="module")
def case():
    return next(c for c in map(plain_case, casebook.numbers_in(2)) if c.difficulty == "easy")


class Tapped:
    """After every move it checks all that each seat has been sent since the last."""

    def __init__(self, stack, folder, case, **terms):
        server = stack.enter_context(Served(folder, case, **UNHURRIED))
        self.taps = [stack.enter_context(Proxy(server.address)) for _ in NAMES]
        players = [
            server.player(n, address=t.address) for n, t in zip(NAMES, self.taps, strict=True)
        ]
        self.players = begun(players, m.Terms(seats=4, **terms))
        self.live, self.plain = server.live(players[0].match), case
        self.teams = [[p for p in players if p.view.team == n] for n in (0, 1)]
        self.read, self.said, self.last = [0] * 4, {}, [b""] * 4
        self.check()

    def play(self, player, move, expected=None):
        assert player.play(move) == expected, move
        if not self.live.table.over:
            self.check()

    def whisper(self, player):
        """A line for the team, and a pointer that drags all that the player holds."""
        held = player.view.board.match.hand if player.view.board else ()
        card = held[0] if held else ""
        place = (1234.5 + player.view.team, 0.0)
        player.connection.point(m.Pointer(place, dict.fromkeys(held, place), card, card))
        self.play(player, Say(f"for team {player.view.team} only"))

    def check(self):
        caught_up(self.players)
        for n, player in enumerate(self.players):
            stream = b"".join(self.taps[n].to_clients)
            fresh, self.read[n] = stream[max(0, self.read[n] - 200) :], len(stream)
            leaked = [secret for secret in self.secrets_from(player) if secret in fresh]
            assert not leaked, f"{player.name} was sent {leaked}"

    def secrets_from(self, player):
        table, case, seat = self.live.table, self.live.material, player.view.seat
        rivals = 1 - player.view.team
        yield from (other.key.encode() for other in self.players)
        yield from (holder.key_hash.encode() for holder in self.live.seating.holders)
        yield f"for team {rivals} only".encode()
        yield msgspec.msgpack.encode(1234.5 + rivals)
        if match := table.team_of(seat).match:
            yield from map(msgspec.msgpack.encode, FIELDS)
            yield case.code.encode()
            yield from (
                msgspec.msgpack.encode(file.id) for file in self.plain.files if "-" in file.id
            )
            known = [file.text for file in case.files if file.id in match.cards_of(seat)]
            for file in case.files:
                if file.id not in match.cards_of(seat):
                    yield file.id.encode()
                    if not any(file.text[-60:] in text for text in known):
                        yield file.text[-60:].encode()
        elif not table.team_of(seat).stage.script.lines:
            yield msgspec.msgpack.encode(blocks.Step())

    def solve(self, team):
        case = self.live.material
        for player in team:
            self.whisper(player)
            self.play(player, moves.AskHint())
        while True:
            for player in team:
                for file in player.view.board.match.hand:
                    self.play(player, moves.PinFile(file))
            if not (move := next_inquiry(case, team[0].board.pins)):
                break
            power = "search" if isinstance(move, moves.Search) else "question"
            self.play(next(p for p in team if power in p.view.me.powers), move)
        for move in winning_strings(case):
            self.play(team[0], move)
        for player in team:
            self.play(player, moves.Accuse(case.solution.culprit))

    def check_the_ending(self):
        """The secrets come in the one message that ends the match, and not before it."""
        caught_up(self.players)
        for n, player in enumerate(self.players):
            stream = bytes(self.taps[n].to_clients[-1])
            after = len(b"".join(self.taps[n].to_clients)) - self.read[n]
            assert len(messages_in(stream[-after:])) == 1
            assert player.view.ending.results[0].solved


def messages_in(stream):
    reader, frames = StreamReader(), []
    reader.feed_data(stream)
    while reader.buffer:
        with pytest.raises(StopIteration) as parsed:
            next(Frame.parse(reader.read_exact, mask=False))
        frames.append(parsed.value.value)
    return [frame.data for frame in frames if frame.opcode is Opcode.BINARY]


@pytest.fixture
def tapped(tmp_path, case):
    with ExitStack() as stack:
        yield lambda **terms: Tapped(stack, tmp_path, case, **terms)


def test_together(tapped):
    table = tapped()
    ada, bea, *_ = table.players
    table.play(ada, moves.PinFile(bea.view.board.match.hand[0] + "?"), "no_such_card")
    table.taps[1].cut()
    table.play(bea, Say("Back again."))

    table.solve(table.players)

    table.check_the_ending()
    assert len(table.taps[1].to_clients) == 2
    assert any(isinstance(item, m.Pointer) and item.seat == "p1" for item in bea.news)
    assert table.live.material.code.encode() in table.taps[0].to_clients[0]


def test_a_race_in_which_one_team_has_the_answer_long_before_the_other(tapped):
    table = tapped(way="race")

    table.solve(table.teams[0])
    for player in table.teams[1]:
        table.whisper(player)
        table.play(player, moves.GiveUp())

    table.check_the_ending()


def test_a_reenactment(tapped):
    table = tapped(way="enactment", source=m.LevelChoice("the-last-tart"))
    ada, bea, cy, dov = table.players

    ada.connection.point(m.Pointer((1, 2), {"step": (1, 2), "throw": (1, 2)}, tying="7"))
    until(lambda: bea.latest(m.Pointer))
    assert bea.latest(m.Pointer) == m.Pointer((1, 2), {"step": (1, 2)}, tying="7", seat="p1")
    for player in table.players:
        table.whisper(player)
    for player, block in (ada, blocks.Step()), (ada, blocks.Step()), (bea, blocks.Use()):
        table.play(player, EditScript(AddBlock(block, None)))
    for player, move in (ada, RunScript()), (ada, HandIn()), (bea, HandIn()):
        table.play(player, move)
    table.play(cy, moves.GiveUp()), table.play(dov, moves.GiveUp())

    table.check_the_ending()
    assert msgspec.msgpack.encode(blocks.Step()) in table.taps[2].to_clients[0]


def test_the_check_fails_if_a_partners_files_are_sent(tapped, monkeypatch):
    def with_adas_files(case, match, seat, _):
        hand = (*match.seats[seat].hand, *match.seats["p1"].hand)
        return case_view(case, match.with_seat(seat, hand=hand), seat)

    monkeypatch.setattr(views, "case_view", with_adas_files)

    with pytest.raises(AssertionError, match="Bea was sent"):
        tapped()


def test_the_check_fails_if_pointers_are_passed_on_as_they_came(tapped):
    table = tapped()
    peer = table.live.seating.at("p2").peer
    table.live.relay = lambda _, pointer: peer.send(pointer)

    with pytest.raises(AssertionError, match="Bea was sent"):
        table.whisper(table.players[0])
        until(lambda: table.players[1].latest(m.Pointer))
        table.check()
