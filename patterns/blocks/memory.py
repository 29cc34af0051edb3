"""Facts about one user, kept in an SQLite file that any number of users and processes share."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from os import PathLike
from pathlib import Path
from unicodedata import normalize

from ..files.sqlite_format import create_or_check

FORMAT = 1
APPLICATION = 0x504D454D  # "PMEM", which tells this file from someone else's database
MAX_FACTS, MAX_TOPIC, MAX_FACT = 200, 80, 1000  # every fact goes into every prompt

SCHEMA = """CREATE TABLE facts (
    user TEXT NOT NULL, topic TEXT NOT NULL, fact TEXT NOT NULL, PRIMARY KEY (user, topic))"""


class Memory:
    """One fact to a topic. It holds no connection, so there is nothing to close."""

    def __init__(self, path: str | PathLike[str], *, user: str) -> None:
        if not isinstance(user, str) or not user.strip():
            raise ValueError(f"user must be the text that identifies one user, not {user!r}")
        self.path, self.user = Path(path).resolve(), user
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction(write=True) as db:
            create_or_check(db, self.path, SCHEMA, version=FORMAT, application=APPLICATION)

    def recall(self) -> dict[str, str]:
        """This user's facts, by topic."""
        with self._transaction(write=False) as db:
            query = "SELECT topic, fact FROM facts WHERE user = ? ORDER BY topic"
            return dict(db.execute(query, [self.user]))

    def remember(self, topic: str, fact: str) -> None:
        """Save a fact, in place of any other on its topic."""
        topic, fact = _spelling(topic), fact.strip()
        for name, text, limit in ("topic", topic, MAX_TOPIC), ("fact", fact, MAX_FACT):
            if not 1 <= len(text) <= limit:
                raise ValueError(f"a {name} has 1 to {limit:,} characters, not {len(text):,}")
        with self._transaction(write=True) as db:
            others = "SELECT count(*) FROM facts WHERE user = ? AND topic != ?"
            if db.execute(others, [self.user, topic]).fetchone()[0] >= MAX_FACTS:
                raise ValueError(f"this user has {MAX_FACTS} facts already; replace or forget one")
            db.execute("REPLACE INTO facts VALUES (?, ?, ?)", [self.user, topic, fact])

    def forget(self, topic: str | None = None) -> None:
        """Erase the fact on one topic or, given none, all of this user's."""
        with self._transaction(write=True) as db:
            query = "DELETE FROM facts WHERE user = ? AND topic = coalesce(?, topic)"
            db.execute(query, [self.user, None if topic is None else _spelling(topic)])

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=20, isolation_level=None)) as db, db:
                db.execute("PRAGMA secure_delete = ON")  # or a forgotten fact stays in the file
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield db
        except sqlite3.DatabaseError as error:
            raise ValueError(f"{self.path} can't be used as a memory: {error}") from error


def _spelling(topic: str) -> str:
    return " ".join(normalize("NFC", topic).casefold().split())
