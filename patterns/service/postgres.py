"""A store in PostgreSQL, for workers on several machines. It needs `psycopg[binary,pool]`."""

from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg_pool import ConnectionPool

from .store import SCHEMA, SQLStore


class PostgresStore(SQLStore):
    def __init__(self, url: str, *, connections: int = 10) -> None:
        try:
            with psycopg.connect(url, connect_timeout=10) as db:
                # Workers start together, and IF NOT EXISTS alone would let them collide.
                db.execute("SELECT pg_advisory_xact_lock(hashtext('patterns_records'))")
                for statement in SCHEMA:
                    db.execute(statement)
        except psycopg.Error as error:
            raise ValueError(f"PostgreSQL can't be opened as a store: {error}") from None
        self._pool = ConnectionPool(
            url,
            min_size=1,
            max_size=connections,
            kwargs={"autocommit": True},
            check=ConnectionPool.check_connection,  # so that it outlives a restart of the server
            open=True,
        )
        self._check_format()

    def close(self) -> None:
        self._pool.close()

    def _execute(self, sql: str, values: Sequence[Any] = ()) -> tuple[list[Any], int]:
        with self._pool.connection() as db:
            cursor = db.execute(sql.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else [], cursor.rowcount
