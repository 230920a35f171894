"""The cases that players have published. A case never leaves here except as a match."""

import secrets
import time
from hashlib import sha256

import msgspec
from sqlalchemy import Connection, Engine, delete, func, insert, or_, select, update

from game.model.case import Case
from game.model.text import folded, one_line
from game.net.account_messages import (
    LONGEST_SEARCH,
    LONGEST_TITLE,
    MOST_CASES,
    PAGE,
    Browse,
    Listing,
    Listings,
)
from game.server.accounts.daily import day_at
from game.server.accounts.declining import Decline
from game.server.accounts.logins import Account, hold
from game.server.store.database import reading
from game.server.store.schema import accounts, cases


def key_of(case: Case) -> str:
    """The same for a case and for the disguised copy that a table plays."""
    return sha256(f"{case.plot.title}\n{case.solution.story}".encode()).hexdigest()[:32]


def check_room(engine: Engine, author: Account, case: Case, replaces: str) -> None:
    """So that a case with no place is refused before the work of proving it."""
    with reading(engine) as connection:
        _check_room(connection, author, case, replaces)


def publish(engine: Engine, author: Account, case: Case, replaces: str) -> str:
    name, title = replaces or secrets.token_hex(5), one_line(case.plot.title)
    row = {
        "title": title,
        "case_key": key_of(case),
        "search_text": folded(f"{title} {author.name}"),
        "language": case.language,
        "difficulty": case.difficulty,
        "suspects": len(case.suspects),
        "updated_at": time.time(),
        "data": msgspec.msgpack.encode(case),
    }
    with engine.begin() as connection:
        hold(connection, author)
        _check_room(connection, author, case, replaces)
        if replaces:
            connection.execute(update(cases).where(cases.c.id == name).values(row))
        else:
            connection.execute(insert(cases).values(id=name, author=author.id, plays=0, **row))
    return name


def withdraw(engine: Engine, author: Account, name: str) -> None:
    with engine.begin() as connection:
        _check_author(connection, author, name)
        connection.execute(delete(cases).where(cases.c.id == name))


def remove(engine: Engine, name: str) -> str | None:
    """For the server's owner. Returns its title, if there was such a case."""
    with engine.begin() as connection:
        removal = delete(cases).where(cases.c.id == name).returning(cases.c.title)
        title: str | None = connection.scalar(removal)
    return title


def take_out(engine: Engine, name: str) -> Case:
    with reading(engine) as connection:
        data = connection.scalar(select(cases.c.data).where(cases.c.id == name))
    if not data:
        raise Decline("no_case")
    return msgspec.msgpack.decode(data, type=Case)


def browse(engine: Engine, asker: Account, wanted: Browse) -> Listings:
    """Newest first. Each word sought must be in the title or the author's name, or be the id."""
    words = folded(one_line(wanted.search)[:LONGEST_SEARCH]).split()
    fitting = [
        or_(cases.c.search_text.contains(word, autoescape=True), cases.c.id == word)
        for word in words
    ]
    fitting += [cases.c.author == asker.id] if wanted.mine else []
    facts = (column for column in cases.c if column is not cases.c.data)
    listed = select(*facts, accounts.c.name).join_from(cases, accounts).where(*fitting)
    listed = listed.order_by(cases.c.updated_at.desc(), cases.c.id)
    with reading(engine) as connection:
        total = connection.scalar(select(func.count()).select_from(cases).where(*fitting))
        rows = connection.execute(listed.limit(PAGE).offset(PAGE * wanted.page)).all()
    listings = (
        Listing(
            id=row.id,
            title=row.title,
            author=row.name,
            yours=row.author == asker.id,
            language=row.language,
            difficulty=row.difficulty,
            suspects=row.suspects,
            plays=row.plays,
            updated=day_at(row.updated_at),
        )
        for row in rows
    )
    return Listings(tuple(listings), total or 0)


def _check_room(connection: Connection, author: Account, case: Case, replaces: str) -> None:
    title = one_line(case.plot.title)
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Decline("title_length")
    if replaces:
        _check_author(connection, author, replaces)
    others = connection.scalars(
        select(cases.c.title).where(cases.c.author == author.id, cases.c.id != replaces)
    ).all()
    if folded(title) in map(folded, others):
        raise Decline("same_title")
    if len(others) >= MOST_CASES:
        raise Decline("too_many_cases")


def _check_author(connection: Connection, author: Account, name: str) -> None:
    owner = connection.scalar(select(cases.c.author).where(cases.c.id == name))
    if owner != author.id:
        raise Decline("not_yours" if owner else "no_case")
