"""Nothing that was answered is lost: through restarts, failures, and other processes."""

from contextlib import ExitStack
from threading import Event

import pytest
from sqlalchemy import delete, func, select, text, update

from game.net import messages as m
from game.net.news import Offline
from game.rules import moves
from game.rules.table.moves import Briefed, Say
from game.server.store import schema
from game.server.store.database import StoreError
from game.server.store.matches import MatchStore, MoveRow, NotOwned, OwnedElsewhere, Snapshot
from game.server.tables import live_match
from tests.support.example_case import example_case
from tests.support.proxy import Proxy
from tests.support.serving import PATIENCE, Served, begun, caught_up, until


def said(player):
    return [remark.text for remark in player.view.chat]


def test_nobody_is_told_of_a_move_until_it_is_stored_and_those_behind_it_share_a_commit(server):
    ada, bea = server.table()
    store, batches, disk = server.service.matches.store, [], Event()
    write = store.write

    def slowly(batch):
        batches.append(batch)
        disk.wait(PATIENCE)
        return write(batch)

    store.write = slowly
    numbers = [ada.connection.play(Say("0"))]
    until(lambda: batches)
    numbers += [ada.connection.play(Say(word)) for word in "123"]
    until(lambda: len(server.live(ada.match).table.chat) == 4)
    ada.ask(m.ListMatches()), bea.ask(m.ListMatches())

    assert said(ada) == said(bea) == []
    disk.set()
    assert [ada.answer_to(number) for number in numbers] == [None] * 4
    assert len(batches[1]) >= 3


def test_a_paused_match_is_resumed_after_a_restart(tmp_path, database_url):
    with ExitStack() as stack:
        server = stack.enter_context(Served(tmp_path, example_case(), url=database_url))
        ada, bea = server.table()
        ada.play(moves.PinNote("note", "silk", 0, 0))
        ada.play(moves.Pause(True)), bea.play(moves.Pause(True))
        caught_up([ada, bea])
        before = ada.view
        bea.close()
        server.stop()
        number = ada.connection.play(Say("Still there?"))

        stack.enter_context(Served(tmp_path, url=database_url, port=server.address.port))

        assert ada.answer_to(number) is None
        assert (ada.view.paused, ada.view.elapsed) == (True, before.elapsed)
        assert (ada.board, ada.view.case) == (before.board.match.board, before.case)
        assert [each.presence for each in ada.view.players] == ["here", "dropped"]
        assert ada.play(moves.Pause(False)) is None
        assert ada.view.running and ada.play(moves.Undo()) is None


def test_the_clock_stands_while_everyone_is_away(tmp_path):
    with Served(tmp_path, example_case(), tick=0.01, to_unload=0.3) as server:
        (ada,) = server.table(1)
        ada.play(Briefed())
        until(lambda: ada.view.elapsed > 0)
        table = server.live(ada.match)
        ada.close()
        until(lambda: table.table.players["p1"].presence == "dropped")
        stopped = table.table.elapsed
        until(lambda: not server.service.matches.by_id)

        again = server.player(key=ada.key)
        again.join(ada.match)

        until(lambda: again.view and again.view.elapsed > stopped)
        assert next(n.view for n in again.news if hasattr(n, "view")).elapsed == stopped


def test_after_a_failed_commit_the_match_is_read_afresh_and_the_move_made_once(
    tmp_path, database_url, monkeypatch
):
    monkeypatch.setattr(live_match, "_SNAPSHOT_EVERY", 4)
    with Served(tmp_path, example_case(), url=database_url) as server:
        ada, bea = server.table()
        for word in "abcde":
            ada.play(Say(word))
        store = server.service.matches.store

        def full(_):
            del store.write
            raise OSError("No space left on device")

        store.write = full

        assert ada.play(Say("f")) is None
        assert ada.latest(Offline) == Offline("server_fault", final=False)
        until(lambda: said(bea) == list("abcdef"))


def test_a_match_deleted_under_its_table_spoils_no_other(tmp_path, engine, database_url):
    with Served(tmp_path, example_case(), url=database_url) as server:
        (ada,), (other,) = server.table(1), server.table(1)
        with engine.begin() as db:
            db.execute(delete(schema.matches).where(schema.matches.c.id == ada.match))

        ada.connection.play(Say("Hello?"))

        assert (ada.last_word(), said(ada)) == ("no_such_match", [])
        assert (other.play(Say("Fine.")), other.latest(Offline)) == (None, None)


def test_old_matches_are_swept_unless_they_are_open(engine):
    store = MatchStore(engine)
    for match in ("old", "open", "new", "paused"):
        store.create(match, None, Snapshot(match, "race", "lobby", 0, b""))
    store.write([Snapshot("paused", "race", "playing", 0, b""), MoveRow("old", 1, b"")])
    for match in ("old", "new", "paused"):
        store.release(match)
    with engine.begin() as db:
        aged = update(schema.matches).where(schema.matches.c.id != "new")
        db.execute(aged.values(updated_at=schema.matches.c.updated_at - 500))

    assert store.sweep({"lobby": 400, "playing": 600}) == 1

    store.close()
    with engine.begin() as db:
        assert set(db.scalars(select(schema.matches.c.id))) == {"open", "new", "paused"}
        assert db.scalar(select(func.count()).select_from(schema.moves)) == 0


def test_sqlite_has_one_server_at_a_time(server, tmp_path, monkeypatch):
    monkeypatch.setattr("game.server.store.matches._TO_STOP", 0)
    with pytest.raises(StoreError, match="Another server"):
        Served(tmp_path)


def end_session_of(store, engine):
    pid = store._connection.connection.driver_connection.info.backend_pid
    with engine.begin() as db:
        db.execute(text("SELECT pg_terminate_backend(:pid, 30000)"), {"pid": pid})


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_process_that_has_lost_its_lock_cannot_write(engine, tmp_path):
    one, other, match = MatchStore(engine), MatchStore(engine), str(tmp_path)
    one.place = "one:1"
    one.create(match, None, Snapshot(match, "race", "playing", 0, b""))
    with pytest.raises(OwnedElsewhere, match="one:1"):
        other.claim(match)

    end_session_of(one, engine)

    assert other.claim(match)
    for then in (lambda: None, one.let_go, lambda: None):
        with pytest.raises(Exception, match=r"terminat|closed|lost|^$") as failure:
            one.write([MoveRow(match, 1, b"stale")])
        then()
    assert failure.type is NotOwned
    assert other.claim(match).moves == []
    one.close(), other.close()


def test_a_second_process_redirects_to_the_owner_and_takes_over_from_it(tmp_path, postgresql_url):
    options = {"url": postgresql_url, "tls": True}
    with Served(tmp_path, example_case(), **options) as one, Served(tmp_path, **options) as other:
        ada, bea = begun([one.player("Ada"), other.player("Bea")], m.Terms())
        one.run(one.service.check_in())
        assert (bea.play(Say("a")), other.service.matches.by_id) == (None, {})
        caught_up([ada, bea])

        one.stop()

        assert ada.play(Say("b")) is None
        until(lambda: said(bea) == ["a", "b"])
        assert other.live(ada.match)
        ada.close()


def test_the_moves_of_a_long_cut_are_sent_no_faster_than_the_server_takes_them(tmp_path):
    with Served(tmp_path, example_case(), moves=(30, 16)) as server, Proxy(server.address) as proxy:
        (ada,) = server.table(1, proxy.address)
        proxy.down = True
        proxy.cut()
        until(lambda: ada.latest(Offline))
        numbers = [ada.connection.play(Say(str(n))) for n in range(30)]
        proxy.down = False

        assert {ada.answer_to(number) for number in numbers} == {None}
