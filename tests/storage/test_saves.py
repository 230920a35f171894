import os
import random
import sys
from pathlib import Path

import msgpack
import pytest
from msgspec.structs import replace

from game.rules import moves
from game.session.solo import SoloSession
from game.storage import envelope
from game.storage.errors import Damaged, TooNew, Unreadable
from game.storage.saves import SAVE_FORMAT, Saves, read_save
from tests.support.example_case import example_case
from tests.support.table import Table


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path)


def saved_twice(saves):
    session = SoloSession.begin(saves, example_case())
    session.play(moves.Tick(10))
    session.save()
    session.play(moves.Tick(10))
    session.close()
    return saves.slot(session.match.id)


@pytest.mark.parametrize(
    "odd", ["../outside", "settings/settings", "a\0b", "é" * 200], ids=lambda odd: ascii(odd[:9])
)
def test_a_match_with_an_id_that_is_no_file_name_stays_among_the_saves(tmp_path, odd):
    saves, table = Saves(tmp_path / "saves"), Table(example_case())
    table.play(moves.GiveUp())
    with pytest.raises(Unreadable):
        saves.slot(odd).read()

    SoloSession.archived(saves, example_case(), replace(table.match, id=odd)).close()

    (listed,) = saves.shelf().archive
    assert saves.slot(listed.id).read()[0].match.id == odd.replace("\0", "")
    assert saves.slot(odd).path.parent == saves.folder
    assert [*tmp_path.iterdir()] == [saves.folder]


def test_a_save_is_one_msgpack_map_that_names_its_format(saves):
    assert msgpack.unpackb(saved_twice(saves).path.read_bytes())["format"] == SAVE_FORMAT


@pytest.mark.parametrize("kept", [0, 0.001, 0.5])
def test_a_save_cut_short_falls_back_on_the_previous_copy(saves, kept):
    slot, other = saved_twice(saves), saved_twice(saves)
    untouched = other.path.read_bytes()
    whole = slot.path.read_bytes()
    damaged = whole[: int(len(whole) * kept)]
    slot.path.write_bytes(damaged)
    assert len(saves.shelf().under_way) == 2

    session = SoloSession.resume(saves, slot.id)
    assert (session.recovered, session.match.elapsed) == (True, 10)
    session.close()

    assert read_save(slot.path).match.elapsed == read_save(slot.previous).match.elapsed == 10
    assert [path.read_bytes() for path in (saves.folder / "damaged").iterdir()] == [damaged]
    assert other.path.read_bytes() == untouched


def test_a_kill_between_the_two_renames_loses_nothing_saved(saves):
    slot = saved_twice(saves)
    slot.path.replace(slot.previous)

    (header,) = saves.shelf().under_way

    assert SoloSession.resume(saves, header.id).match.elapsed == 20


def test_any_flipped_bit_is_noticed(saves):
    path = saved_twice(saves).path
    whole = path.read_bytes()
    bits = [*range(8 * 24), *random.Random(1).sample(range(8 * len(whole)), 200)]

    for bit in bits:
        flipped = bytearray(whole)
        flipped[bit // 8] ^= 1 << bit % 8
        path.write_bytes(flipped)
        with pytest.raises(Damaged):
            read_save(path)


def test_a_save_from_a_newer_version_is_left_alone(saves):
    slot = saved_twice(saves)
    newer = envelope.seal(SAVE_FORMAT + 1, slot.header(), read_save(slot.path))
    slot.path.write_bytes(newer)

    with pytest.raises(TooNew):
        SoloSession.resume(saves, slot.id)

    assert "newer version" in saves.shelf().problems[0]
    assert slot.path.read_bytes() == newer


def test_a_ruined_save_is_reported_and_others_are_listed(saves):
    good = saved_twice(saves)
    (saves.folder / "junk.msgpack").write_bytes(b"junk")

    shelf = saves.shelf()

    assert [header.id for header in shelf.under_way] == [good.id]
    assert "junk.msgpack is damaged" in shelf.problems[0]
    with pytest.raises(Unreadable):
        SoloSession.resume(saves, "junk")


def test_a_save_still_opens_after_the_player_renames_it(saves):
    slot = saved_twice(saves)
    slot.path.rename(saves.folder / "my case (1).msgpack")
    slot.previous.unlink()

    (header,) = saves.shelf().under_way

    assert SoloSession.resume(saves, header.id).match.elapsed == 20


def finished(saves):
    """The slot of a match that was given up, and its save from before that."""
    slot = saved_twice(saves)
    under_way = slot.path.read_bytes()
    session = SoloSession.resume(saves, slot.id)
    session.play(moves.GiveUp())
    session.close()
    return slot, under_way


def test_a_finished_match_whose_file_is_emptied_opens_at_its_ending(saves):
    slot, _ = finished(saves)
    slot.path.write_bytes(b"")

    assert (len(saves.shelf().archive), saves.shelf().under_way) == (1, ())
    assert SoloSession.resume(saves, slot.id).match.outcome


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), Path.unlink])
def test_a_result_stands_even_if_the_only_copy_left_is_from_before_the_end(saves, lose):
    slot, under_way = finished(saves)
    slot.previous.write_bytes(under_way)
    archive = saves.shelf().archive
    lose(slot.path)

    for shelf in (saves.shelf(), saves.shelf()):
        assert (shelf.archive, shelf.under_way, len(shelf.problems)) == (archive, (), 1)
    with pytest.raises(Unreadable):
        SoloSession.resume(saves, slot.id)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_saves_with_names_that_are_not_utf_8_are_listed(saves):
    slot, _ = finished(saves)
    slot.path.rename(saves.folder / os.fsdecode(b"caf\xe9.msgpack"))
    slot.previous.unlink()
    (saves.folder / os.fsdecode(b"th\xe9.msgpack")).write_bytes(b"junk")

    shelf = saves.shelf()

    assert SoloSession.resume(saves, shelf.archive[0].id).match.outcome
    assert shelf.problems[0].startswith("th?.msgpack is damaged")


@pytest.mark.parametrize(("refusals", "elapsed"), [(4, 30), (99, 20)])
def test_a_save_waits_for_a_scanner_on_windows_and_says_if_it_never_lets_go(
    saves, monkeypatch, refusals, elapsed
):
    session, replace, waits = SoloSession.resume(saves, saved_twice(saves).id), Path.replace, []

    def scanned(source, target):
        if len(waits) < refusals:
            error = PermissionError(13, "The file is being used by another process")
            error.winerror = 32
            raise error
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr("game.storage.safe_file.time.sleep", waits.append)
    session.play(moves.Tick(10))

    assert session.close() == (session.save_error is None) == (elapsed == 30)
    assert saves.shelf().under_way[0].elapsed == elapsed
