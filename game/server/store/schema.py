"""The tables. A change here needs a migration too, and a test says if the two differ.

Times are Unix time. Ids are random text, so none is used twice or tells how many there are.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
)

metadata = MetaData()


def _account(on_delete: str = "CASCADE") -> ForeignKey:
    return ForeignKey("accounts.id", ondelete=on_delete)


def _match() -> ForeignKey:
    return ForeignKey("matches.id", ondelete="CASCADE")


# What every process of one server must agree on.
facts = Table(
    "facts",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", LargeBinary, nullable=False),
)

accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("skeleton", Text, nullable=False, unique=True),  # The same for names that look alike.
    Column("password_hash", Text, nullable=False),
    Column("settings", LargeBinary),
    Column("created_at", Double, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("account_id", Text, _account(), nullable=False, index=True),
    Column("expires_at", Double, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("way", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("creator", Text, _account("SET NULL"), index=True),
    Column("owner_address", Text),
    Column("setup", LargeBinary, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("version", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
)

moves = Table(
    "moves",
    metadata,
    Column("match_id", Text, _match(), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("data", LargeBinary, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, _match(), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("account_id", Text, _account("SET NULL"), index=True),
    Column("key_hash", Text, nullable=False, index=True),
)

# Each seat that an account has held, though it may have left since. A row with no account is of one
# that is deleted, and stays until the match has forgotten them.
members = Table(
    "members",
    metadata,
    Column("match_id", Text, _match(), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("account_id", Text, _account("SET NULL"), index=True),
)

# A score outlives its match. A daily case has its row, with no outcome, once it is dealt.
scores = Table(
    "scores",
    metadata,
    Column("account_id", Text, _account(), primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("day", Text, index=True),
    Column("title", Text, nullable=False),
    Column("case_key", Text),
    Column("outcome", Text),
    Column("score", Integer, nullable=False),
    Column("seconds", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("replay", Boolean, nullable=False),
    Column("played_at", Double, nullable=False),
    UniqueConstraint("account_id", "day"),
)

daily_cases = Table(
    "daily_cases",
    metadata,
    Column("day", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

scripts = Table(
    "scripts",
    metadata,
    Column("account_id", Text, _account(), primary_key=True),
    Column("level", Text, primary_key=True),
    Column("script", LargeBinary, nullable=False),
    Column("score", Integer, nullable=False),
    Column("lines", Integer, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Index("ix_scripts_table", "level", "score"),
)

cases = Table(
    "cases",
    metadata,
    Column("id", Text, primary_key=True),
    Column("author", Text, _account(), nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("case_key", Text, nullable=False, index=True),
    Column("search_text", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("difficulty", Text, nullable=False),
    Column("suspects", Integer, nullable=False),
    Column("plays", Integer, nullable=False),
    Column("updated_at", Double, nullable=False, index=True),
    Column("data", LargeBinary, nullable=False),
)
