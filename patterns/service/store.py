"""Where runs are kept: the four methods that a store needs, and a store in a SQLite file."""

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from os import PathLike
from threading import Lock
from typing import Any, Protocol, Self

FORMAT = 1
SCHEMA = (
    """CREATE TABLE IF NOT EXISTS patterns_records (
        folder TEXT, name TEXT, data TEXT NOT NULL, state TEXT NOT NULL, version BIGINT NOT NULL,
        PRIMARY KEY (folder, name))""",
    "CREATE INDEX IF NOT EXISTS patterns_by_state ON patterns_records (folder, state, name)",
)
INSERT = "INSERT INTO patterns_records VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
UPDATE = """UPDATE patterns_records SET data = ?, state = ?, version = ?
    WHERE folder = ? AND name = ? AND version = ?"""
MAX_NAME = 200


@dataclass(frozen=True)
class Record:
    folder: str
    name: str
    data: str = ""  # JSON
    state: str = ""  # what it can be listed by
    version: int = 0  # how often it has been written

    def next(self, data: str, state: str = "") -> "Record":
        return Record(self.folder, self.name, data, state, self.version + 1)


class Store(Protocol):
    """Threads and processes share one. Each method is atomic, and durable once it returns."""

    def get(self, folder: str, name: str) -> Record:
        """The record, or `Record(folder, name)` if there is none."""

    def put(self, record: Record) -> bool:
        """Write it only if it is the next version of what is there, and say whether it was."""

    def names(self, folder: str, state: str) -> list[str]:
        """Those of the folder's records that are in this state."""

    def delete(self, folder: str, name: str | None = None) -> None:
        """One record, or the whole folder."""


class SQLStore:
    """All that SQLite and PostgreSQL have in common, which is everything but `_execute`."""

    def get(self, folder: str, name: str) -> Record:
        query = "SELECT data, state, version FROM patterns_records WHERE folder = ? AND name = ?"
        rows, _ = self._execute(query, [folder, name])
        return Record(folder, name, *(rows[0] if rows else ()))

    def put(self, record: Record) -> bool:
        folder, name, data, state, version = astuple(record)
        if version == 1:
            return self._execute(INSERT, [folder, name, data, state, version])[1] == 1
        return self._execute(UPDATE, [data, state, version, folder, name, version - 1])[1] == 1

    def names(self, folder: str, state: str) -> list[str]:
        query = "SELECT name FROM patterns_records WHERE folder = ? AND state = ? ORDER BY name"
        return [name for [name] in self._execute(query, [folder, state])[0]]

    def delete(self, folder: str, name: str | None = None) -> None:
        query = "DELETE FROM patterns_records WHERE folder = ?"
        if name is None:
            self._execute(query, [folder])
        else:
            self._execute(f"{query} AND name = ?", [folder, name])

    def close(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _check_format(self) -> None:
        """It is a record and not a setting of the database, which may be your application's."""
        self.put(Record("store", "format").next(str(FORMAT)))
        if (found := self.get("store", "format").data) != str(FORMAT):
            self.close()
            raise ValueError(f"the store has format {found}; this release reads {FORMAT}")

    def _execute(self, sql: str, values: Sequence[Any] = ()) -> tuple[list[Any], int]:
        """The rows of one statement, and how many it changed."""
        raise NotImplementedError


class SQLiteStore(SQLStore):
    """For the processes of one machine."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._lock = Lock()
        try:
            self._db = sqlite3.connect(
                path, timeout=30, isolation_level=None, check_same_thread=False
            )
            self._use_a_log()
            for statement in SCHEMA:
                self._execute(statement)
            self._check_format()
        except sqlite3.DatabaseError as error:
            raise ValueError(f"{path} can't be opened as a store: {error}") from None

    def _use_a_log(self) -> None:
        """It makes a write one flush. Of workers that start together, one may be told to wait."""
        try:
            self._execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:  # then another has made the change
                raise

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _execute(self, sql: str, values: Sequence[Any] = ()) -> tuple[list[Any], int]:
        with self._lock:
            cursor = self._db.execute(sql, values)
            return cursor.fetchall(), cursor.rowcount


def checked(name: str) -> str:
    """A name that every store can hold. It may have come straight from a URL."""
    if not (isinstance(name, str) and 1 <= len(name) <= MAX_NAME and name.isprintable()):
        raise ValueError(f"an id is text of 1 to {MAX_NAME} printable characters: {name!r:.60}")
    return name
