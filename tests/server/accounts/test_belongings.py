"""Scores, scripts and published cases; deleting them; and backing them up."""

from datetime import timedelta

import pytest
from msgspec.structs import replace
from sqlalchemy import func, insert, select, update

from game.generator.daily import code_of
from game.net import account_messages as m
from game.rules import moves
from game.server.accounts import daily, library, rankings, uploads
from game.server.accounts.declining import Decline
from game.server.store import schema
from game.server.store.backup import back_up, restore
from game.server.store.database import StoreError, open_database, reading
from game.solver.limited_proof import Examination
from game.storage.case_files import exported
from tests.support.databases import sqlite_in
from tests.support.example_case import example_case
from tests.support.front_desk import PASSWORD, SETTINGS, emptied
from tests.support.levels import LEVELS, SOLUTIONS, script_of
from tests.support.table import Table

LEVEL = next(iter(LEVELS.values()))
AT_PAR = script_of(LEVEL, SOLUTIONS[LEVEL.id])
CASE = example_case()
on_one_store = pytest.mark.parametrize("kept_engine", ["sqlite"], indirect=True, scope="module")


def titled(title):
    return replace(CASE, plot=replace(CASE.plot, title=title))


def solved(case=CASE, hints=0, after=0.0):
    table = Table(case)
    table.wait_until(after) if after else None
    for _ in range(hints):
        table.hint()
    table.solve()
    table.accuse(case.solution.culprit)
    return table


def seat_at(office, match_id, *callers):
    blank = {"way": "together", "state": "playing", "setup": b"", "snapshot": b"", "version": 0}
    with office.engine.begin() as connection:
        connection.execute(
            insert(schema.matches).values(id=match_id, created_at=0, updated_at=0, **blank)
        )
        for seat, caller in enumerate(callers):
            sitter = {"name": "", "key_hash": "", "account_id": caller.visitor.account.id}
            connection.execute(insert(schema.seats).values(match_id=match_id, seat=seat, **sitter))


def rows_of(engine):
    with reading(engine) as connection:
        tables = schema.metadata.sorted_tables
        return {t.name: sorted(map(tuple, connection.execute(select(t))), key=repr) for t in tables}


def titles(caller, **wanted):
    return [each.title for each in caller.ask(m.Browse(**wanted)).cases]


@pytest.fixture
def no_proof(monkeypatch):
    async def proven(case, language):
        return case

    monkeypatch.setattr(uploads, "proven", proven)


def test_the_daily_case_is_dealt_once_and_is_not_the_public_one(office, ida, tom):
    assert ida.deal(m.DailyCase(), "a") == tom.deal(m.DailyCase(), "b")

    (code,), public = office.dealt, code_of(daily.today())
    assert (code.theme, code.difficulty) == (public.theme, public.difficulty)
    assert code.seed > 10**9


def test_the_daily_case_is_for_one_account_alone(office, ida):
    with pytest.raises(Decline, match="logged_out"):
        office.caller().deal(m.DailyCase(), "a")
    with pytest.raises(Decline, match="daily_alone"):
        ida.deal(m.DailyCase(), "a", seats=2)


def test_the_daily_table_puts_the_unaided_first_and_shows_you_your_place(
    office, ida, tom, monkeypatch
):
    slow = solved(after=0.9)
    for caller, table in ((ida, solved(hints=1)), (tom, slow), (office.member("Una"), slow)):
        caller.deal(m.DailyCase(), caller.token)
        caller.finish(caller.token, table)
    monkeypatch.setattr(rankings, "MOST_ROWS", 1)

    first, hers = ida.ask(m.FetchDailyRanking()).placings

    assert (first.rank, first.name, first.you) == (1, "Tom Reed", False)
    assert (hers.rank, hers.hints, hers.you) == (3, 1, True)
    yesterday = ida.ask(m.FetchDailyRanking(1))
    assert (yesterday.placings, yesterday.day) == ((), daily.today() - timedelta(1))


def test_time_spent_paused_counts_in_the_daily_table(office, ida):
    ida.deal(m.DailyCase(), "a")
    with office.engine.begin() as connection:
        connection.execute(update(schema.scores).values(played_at=schema.scores.c.played_at - 900))

    ida.finish("a", solved())

    assert ida.ask(m.FetchDailyRanking()).placings[0].seconds >= 900


def test_giving_up_to_see_the_answer_earns_no_place(office, ida):
    peek = Table(ida.deal(m.DailyCase(), "first"))
    seat_at(office, "first", ida)
    with pytest.raises(Decline, match="daily_open"):
        ida.deal(m.DailyCase(), "second")
    assert ida.ask(m.FetchDailyRanking()).under_way == "first"
    peek.play(moves.GiveUp())
    ida.finish("first", peek)

    ida.deal(m.DailyCase(), "second")
    for match_id in ("second", "second", "first"):
        ida.finish(match_id, solved())

    table = ida.ask(m.FetchDailyRanking())
    assert (table.placings, table.attempted, table.under_way) == ((), True, "")
    kept = [(each.outcome, each.replay) for each in ida.ask(m.FetchScores()).scores]
    assert kept == [("solved", True), ("gave_up", False)]


def test_two_attempts_begun_together_are_both_unranked(ida):
    for match_id in ("first", "second"):
        ida.deal(m.DailyCase(), match_id)

    ida.finish("first", solved())

    assert ida.ask(m.FetchDailyRanking()).placings == ()


def test_the_server_runs_a_script_and_keeps_the_best(ida, tom):
    longer = script_of(LEVEL, SOLUTIONS[LEVEL.id] + "\n" + SOLUTIONS[LEVEL.id])
    for caller, script in ((ida, AT_PAR), (ida, longer), (tom, longer)):
        assert caller.ask(m.SubmitScript(LEVEL.id, script)) == m.Done()

    (kept,) = ida.ask(m.FetchScripts()).scripts
    assert (kept.script, kept.score) == (AT_PAR, 1000)
    table = tom.ask(m.FetchLevelRanking(LEVEL.id)).placings
    assert [(p.rank, p.name, p.you) for p in table] == [
        (1, "Ida Marlowe", False),
        (2, "Tom Reed", True),
    ]


def test_a_script_that_does_not_fit_is_not_stored(ida):
    last = list(LEVELS)[-1]
    for level, script in ((LEVEL.id, m.ActorScript()), (LEVEL.id, replace(AT_PAR, made=0))):
        assert ida.why_not(m.SubmitScript(level, script)) == "script_fails"
    assert ida.why_not(m.SubmitScript(last, AT_PAR)) == "script_fails"
    assert ida.why_not(m.SubmitScript("nowhere", AT_PAR)) == "no_level"
    assert ida.ask(m.FetchScripts()).scripts == ()


@on_one_store
def test_the_server_proves_a_case_itself(ida, tom):
    forged = replace(CASE, solution=replace(CASE.solution, findings=CASE.solution.findings[:1]))

    published = ida.ask(m.Publish(exported(forged)))

    assert tom.deal(m.LibraryCase(published.id), "a").solution.findings == CASE.solution.findings


@on_one_store
def test_an_unsound_case_is_refused_with_the_reasons(ida, monkeypatch):
    innocent = next(each for each in CASE.suspects if each.id != CASE.solution.culprit)
    framed = replace(CASE, solution=replace(CASE.solution, culprit=innocent.id))

    refusal = ida.ask(m.Publish(exported(framed)))

    assert refusal.why == "unsound_case" and innocent.name in " ".join(refusal.details)
    (reason,) = ida.ask(m.Publish(b" ", language="es")).details
    assert reason == "El archivo enviado no es el JSON de un caso: está vacío."
    monkeypatch.setattr(uploads, "Examination", lambda case: Examination(case, steps=1))
    assert ida.why_not(m.Publish(exported(CASE))) == "undecided_case"
    assert titles(ida) == []


def test_what_is_no_case_or_too_much_is_refused_before_any_proof(ida, no_proof, monkeypatch):
    monkeypatch.setattr(library, "MOST_CASES", 2)
    files = {
        b"\xff\0{": "unreadable_case",
        b" " * (m.LARGEST_CASE + 1): "case_too_large",
        exported(titled("x" * 101)): "title_length",
        exported(titled("One")): None,
        exported(titled("ONE")): "same_title",
        exported(titled("Two\0")): None,
        exported(titled("Three")): "too_many_cases",
    }

    assert [ida.why_not(m.Publish(file)) for file in files] == list(files.values())
    assert titles(ida) == ["Two", "One"]


def test_only_its_author_updates_or_withdraws_a_case(ida, tom, no_proof):
    name = ida.ask(m.Publish(exported(CASE))).id
    revision = m.Publish(exported(titled("Second thoughts")), replaces=name)

    assert tom.why_not(revision) == tom.why_not(m.Withdraw(name)) == "not_yours"
    assert ida.ask(revision).id == name
    assert tom.deal(m.LibraryCase(name), "a").plot.title == "Second thoughts"
    assert ida.ask(m.Withdraw(name)) == m.Done()
    assert ida.why_not(revision) == "no_case"
    with pytest.raises(Decline, match="no_case"):
        tom.deal(m.LibraryCase(name), "b")


def test_browsing_is_paged_and_its_words_stay_words(ida, tom, no_proof, monkeypatch):
    monkeypatch.setattr(library, "PAGE", 2)
    name = ida.ask(m.Publish(exported(titled("100% Proof")))).id
    ida.ask(m.Publish(exported(titled("Café Noir"))))
    tom.ask(m.Publish(exported(replace(titled("O'Hara"), written_in="es"))))

    assert (titles(ida), titles(ida, page=1)) == (["O'Hara", "Café Noir"], ["100% Proof"])
    assert (ida.ask(m.Browse()).total, ida.ask(m.Browse()).cases[0].language) == (3, "es")
    assert titles(tom, search="%") == titles(tom, search=name.upper()) == ["100% Proof"]
    assert titles(tom, search="marlowe CA\0FE") == ["Café Noir"]
    assert titles(tom, search="'") == titles(tom, mine=True) == ["O'Hara"]
    assert titles(tom, search="_") == titles(tom, search="\\") == []


def test_an_author_and_a_second_timer_are_not_taken_for_newcomers(ida, tom, no_proof):
    ida.ask(m.Publish(exported(CASE)))
    table = solved()

    for caller, match_id in ((ida, "a"), (tom, "a"), (tom, "a"), (tom, "b")):
        caller.finish(match_id, table)

    assert [each.replay for each in ida.ask(m.FetchScores()).scores] == [True]
    assert [each.replay for each in tom.ask(m.FetchScores()).scores] == [True, False]
    assert tom.ask(m.Browse()).cases[0].plays == 1


@pytest.fixture
def well_off(office, ida, tom, no_proof):
    for request in m.SaveSettings(SETTINGS), m.SubmitScript(LEVEL.id, AT_PAR):
        assert ida.ask(request) == m.Done()
    ida.ask(m.Publish(exported(CASE)))
    ida.deal(m.DailyCase(), "alone")
    seat_at(office, "alone", ida)
    seat_at(office, "shared", ida, tom)


def test_deleting_an_account_takes_all_that_was_its_own(office, ida, well_off):
    hers = ida.visitor.account.id
    assert ida.why_not(m.DeleteAccount("a bad guess")) == "wrong_password"

    assert ida.ask(m.DeleteAccount(PASSWORD)) == m.Done()

    left = rows_of(office.engine)
    assert hers not in repr(left)
    assert {name: len(rows) for name, rows in left.items() if rows} == {
        "accounts": 1, "tokens": 1, "matches": 1, "seats": 2, "daily_cases": 1,
    }  # fmt: skip
    assert not office.caller().why_not(m.Register("Ida Marlowe", PASSWORD))


def test_a_backup_restores_everything_on_either_store(office, ida, well_off, tmp_path):
    before, file = rows_of(office.engine), tmp_path / "monday.backup"

    back_up(office.engine, file)

    assert [path.name for path in tmp_path.iterdir()] == [file.name]
    with pytest.raises(StoreError, match="there already"):
        back_up(office.engine, file)
    with pytest.raises(StoreError, match="not empty"):
        restore(file, office.engine)
    restore(file, emptied(office.engine))
    assert rows_of(office.engine) == before
    assert not office.caller().why_not(m.LogIn("Ida Marlowe", PASSWORD))


def test_what_is_no_backup_restores_nothing(tmp_path):
    engine = open_database(sqlite_in(tmp_path))
    for content, words in ((b"", "not a backup"), (b"Dear Ida" * 99, "not a database")):
        (file := tmp_path / "odd").write_bytes(content)
        with pytest.raises(StoreError, match=words):
            restore(file, engine)

    with reading(engine) as connection:
        assert connection.scalar(select(func.count()).select_from(schema.accounts)) == 0
    engine.dispose()
