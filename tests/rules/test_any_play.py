"""Whatever a player does, in whatever order."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from game.model.board import Column, Entry, Passage
from game.model.match import SOLO
from game.rules import moves
from game.rules.events import BoardChanged, Played
from game.rules.moves import Refusal
from game.rules.play import apply, new_match, next_turn
from game.storage.saves import Save, Saves, header_of
from tests import sweeps
from tests.support.example_inquiry import example_inquiry
from tests.support.players import next_inquiry

CASE = example_inquiry()
START = new_match(CASE, "any")

one_of, built, some = st.one_of, st.builds, st.sampled_from
notes = some(["note-1", "note-2"])
cards = notes | some(list(CASE.cards))
people = some([person.id for person in CASE.suspects])
strings = some(["string-1", "string-2"])
words = st.text(max_size=8)
names = some(["One", "Two"])
places = st.floats(-9000, 9000)
meanings = some(["clears", "contradicts", "motive", "own"])
kinds = some(["note", "person", "place", "object"])
passages = built(Passage, card=cards, start=st.integers(0, 9), end=st.integers(5, 60))
columns = built(Column, page=some(["times", "marks"]), words=names)
entries = built(Entry, person=people, column=columns, words=words, source=st.none() | passages)

ADDING = one_of(
    built(moves.WriteEntry, entries, some(["", "entry-1"])),
    built(moves.PinNote, kinds, words, places, places),
    built(moves.PinPassage, passages),
    built(moves.Tie, cards, cards, meanings, words),
)
CHANGING = one_of(
    built(moves.EditNote, notes, kinds, words),
    built(moves.RemoveNotes, st.tuples(notes)),
    built(moves.MoveCards, st.dictionaries(cards, st.tuples(places, places), max_size=2)),
    built(moves.Lock, st.tuples(cards), st.booleans()),
    built(moves.Relabel, strings, meanings, words),
    built(moves.Reverse, strings),
    built(moves.StampSuspect, cards, some(["cleared", "suspected", None])),
    built(moves.HeadColumn, columns, st.none() | columns),
    built(moves.RemoveColumn, columns),
    built(moves.RubOut, some(["entry-1", "entry-2"])),
    built(moves.Cut, strings),
    built(moves.TakeSnapshot, names),
    built(moves.RestoreSnapshot, names),
    built(moves.DropSnapshot, names),
    some([moves.Tidy(), moves.Undo(), moves.Redo()]),
)
OTHERS = one_of(
    built(moves.Open, st.tuples(cards, cards)),
    built(moves.Search, some([spot.id for spot in CASE.plan.spots])),
    built(moves.Ask, people, st.none(), words),
    built(moves.Confront, people, cards),
    built(moves.Tick, st.floats(0, START.length / 4)),
    built(moves.HearRumours, st.booleans()),
    some([moves.AskHint(), moves.Review(), moves.SeeNotices(), moves.CallItANight()]),
)
ENDINGS = some(
    [
        [moves.Pause(True), moves.GiveUp()],
        [moves.Tick(START.length)],
        *(
            [moves.Tick(START.length * 0.86), moves.Accuse(person.id), moves.HearVerdict()]
            for person in CASE.suspects[:2]
        ),
    ]
)


class AnyPlay(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.match = START
        self.folder = TemporaryDirectory()
        self.slot = Saves(Path(self.folder.name)).slot(START.id)

    def teardown(self):
        self.slot.release()
        self.folder.cleanup()

    def play(self, move):
        if self.match.outcome:
            with pytest.raises(Refusal, match="match_over"):
                apply(CASE, self.match, next_turn(self.match, SOLO, move))
            return
        with suppress(Refusal):
            self.match, _ = apply(CASE, self.match, next_turn(self.match, SOLO, move))

    @rule(move=ADDING)
    def add(self, move):
        self.play(move)

    @rule(move=CHANGING)
    def change(self, move):
        self.play(move)

    @rule(move=OTHERS)
    def do_something_else(self, move):
        self.play(move)

    @rule()
    def find_a_file(self):
        self.play(next_inquiry(CASE, self.match.board.pins) or moves.Review())

    @precondition(lambda self: self.match.version > 10)
    @rule(ending=ENDINGS)
    def end(self, ending):
        for move in ending:
            self.play(move)
        assert self.match.outcome

    @invariant()
    def undoing_everything_and_redoing_it_changes_nothing(self):
        if self.match.outcome:
            return
        match, steps = self.match, len(self.match.seats[SOLO].undo)
        for move in [moves.Undo()] * steps + [moves.Redo()] * steps:
            match, events = apply(CASE, match, next_turn(match, SOLO, move))
            assert [type(event) for event in events] == [Played, BoardChanged]
            assert all(
                end in match.board.pins for s in match.board.strings.values() for end in s.ends
            )
        now, was = match.seats[SOLO], self.match.seats[SOLO]
        assert (match.board, now.undo, now.redo) == (self.match.board, was.undo, was.redo)

    @invariant()
    def a_saved_match_loads_equal(self):
        self.slot.write(header_of(CASE, self.match), Save(case=CASE, match=self.match))
        assert self.slot.read()[0].match == self.match


TestAnyPlay = AnyPlay.TestCase
TestAnyPlay.settings = settings(max_examples=sweeps.size(6, 15), stateful_step_count=35)
