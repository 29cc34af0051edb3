"""All that differs between SQLite and PostgreSQL: connections, locks and checkpointers."""

import hashlib
import sqlite3
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from os import PathLike, fspath
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import filelock
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.sqlite import SqliteSaver
from sqlalchemy import URL, Connection, Engine, create_engine, func, inspect, make_url, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from . import schema

WAIT_SECONDS = 120.0
POOL_SIZE = 8


class Busy(TimeoutError):
    """The database was locked or out of reach for too long. It is safe to send again."""


class Database(ABC):
    name: str  # safe to show: it holds no password
    engine: Engine
    _driver_errors: tuple[type[Exception], ...]  # the checkpointer raises these unwrapped

    def __init__(self) -> None:
        self._resources = ExitStack()
        self._guard = threading.Lock()
        self._thread_locks: WeakValueDictionary[int, threading.Lock] = WeakValueDictionary()

    @staticmethod
    def at(location: str | PathLike[str]) -> "Database":
        """A file, ":memory:" or a PostgreSQL URL. Nothing is created yet."""
        location = fspath(location)
        scheme, is_url, _ = location.partition("://")
        if not is_url:
            return SQLite(location)
        if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
            return Postgres(location)
        raise ValueError(f"a shop's database is a file or a postgresql:// URL, not {scheme}://")

    def close(self) -> None:
        self._resources.close()

    def has_shop(self) -> bool:
        """False if it is empty. Anything but a shop that it can read is refused, untouched."""
        try:
            with self.engine.connect() as db:
                tables = inspect(db).get_table_names()
                if not tables:
                    return False
                columns = inspect(db).get_columns("shop") if "shop" in tables else []
                ours = "format" in (column["name"] for column in columns)
                version = db.scalar(select(schema.shop.c.format)) if ours else None
        except DBAPIError as error:
            raise ValueError(f"can't open {self.name} as a shop: {error.orig}") from None
        if version is None:
            raise ValueError(f"{self.name} holds something other than a shop; use an empty one")
        if version not in (1, schema.FORMAT):
            raise ValueError(
                f"{self.name} is a shop in format {version}, and this release reads format "
                f"{schema.FORMAT}; upgrade the package"
            )
        return True

    @contextmanager
    def explained(self, note: Callable[[], str] = str) -> Iterator[None]:
        """Turn a driver's error into `Busy` if waiting may cure it, and else into an `OSError`."""
        known: tuple[type[Exception], ...] = (DBAPIError, PoolTimeout, *self._driver_errors)
        try:
            yield
        except known as error:
            cause = getattr(error, "orig", error)
            said = str(cause).strip().partition("\n")[0]
            kind = Busy if isinstance(cause, PoolTimeout) or self._may_pass(cause) else OSError
            raise kind(f"can't use {self.name}: {said}{note()}") from error

    @abstractmethod
    def _may_pass(self, error: Any) -> bool: ...

    @abstractmethod
    def scrub(self) -> None:
        """Free the space of deleted rows."""

    @contextmanager
    def lock(self, name: str) -> Iterator[bool]:
        """Exclude other threads and processes, and yield whether that meant waiting.

        A process that dies lets go of its locks.
        """
        key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) >> 1
        deadline = time.monotonic() + WAIT_SECONDS
        busy = Busy(f"{name} was still busy after {WAIT_SECONDS:g} s")
        with self._guard:
            thread_lock = self._thread_locks.setdefault(key, threading.Lock())
        waited = not thread_lock.acquire(blocking=False)
        if waited and not thread_lock.acquire(timeout=WAIT_SECONDS):
            raise busy
        try:
            while True:
                with self._try_lock(key) as held:
                    if held:
                        yield waited
                        return
                if time.monotonic() > deadline:
                    raise busy
                waited = True
                time.sleep(0.01)
        finally:
            thread_lock.release()

    @abstractmethod
    def _try_lock(self, key: int) -> AbstractContextManager[bool]: ...

    @abstractmethod
    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction. Writers take turns, so what one reads stays true until it commits."""

    @abstractmethod
    def creating(self) -> AbstractContextManager[Connection]:
        """The transaction that makes the tables."""

    @abstractmethod
    def checkpointer(self) -> BaseCheckpointSaver[Any]: ...


class SQLite(Database):
    _driver_errors = (sqlite3.Error,)

    def __init__(self, location: str) -> None:
        super().__init__()
        self.name = location
        if location == ":memory:":  # a temporary file, since several connections must share it
            folder = tempfile.TemporaryDirectory(prefix="shop-", ignore_cleanup_errors=True)
            location = f"{self._resources.enter_context(folder)}/shop.db"
        self._path = Path(location).expanduser().resolve()
        if not self._path.parent.is_dir():
            raise ValueError(f"can't open {self.name}: there is no folder {self._path.parent}")
        self.engine = create_engine(
            URL.create("sqlite", database=str(self._path)),
            connect_args={"timeout": WAIT_SECONDS},
            max_overflow=-1,
        )
        self._resources.callback(self.engine.dispose)

    def has_shop(self) -> bool:
        return self._path.exists() and super().has_shop()

    def _may_pass(self, error: Any) -> bool:
        return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))

    def scrub(self) -> None:
        with self.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
            db.exec_driver_sql("VACUUM")  # deleted text stays readable in the file until then
            db.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _try_lock(self, key: int) -> Iterator[bool]:
        with ExitStack() as held:
            try:
                held.enter_context(filelock.FileLock(f"{self._path}-locks/{key:x}", timeout=0))
            except filelock.Timeout:
                locked = False
            else:
                locked = True
            yield locked

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as db:
            db.exec_driver_sql("BEGIN IMMEDIATE")
            yield db

    def creating(self) -> AbstractContextManager[Connection]:
        with self.engine.connect() as db:
            db.exec_driver_sql("PRAGMA journal_mode=WAL")
        return self.writing()

    def checkpointer(self) -> BaseCheckpointSaver[Any]:
        connection = sqlite3.connect(self._path, timeout=WAIT_SECONDS, check_same_thread=False)
        self._resources.enter_context(closing(connection))
        saver = SqliteSaver(connection)
        saver.setup()
        return saver


class Postgres(Database):
    def __init__(self, location: str) -> None:
        super().__init__()
        try:
            self._url = make_url(location).set(drivername="postgresql")
        except ValueError:  # its message may quote part of a password
            raise ValueError("write the URL as postgresql://user:password@host:port/name") from None
        self.name = self._url.set(query={}).render_as_string(hide_password=True)
        if "connect_timeout" not in self._url.query:
            self._url = self._url.update_query_dict({"connect_timeout": "10"})
        try:
            self.engine = self._pool()
        except ImportError:
            raise ValueError("PostgreSQL needs an extra: pip install -e '.[postgres]'") from None
        self._driver_errors = (self.engine.dialect.loaded_dbapi.Error,)
        # A turn holds its lock while it queries. Out of one pool, the locks could starve it.
        self._lockers = self._pool(isolation_level="AUTOCOMMIT")

    def _may_pass(self, error: Any) -> bool:
        """A lost connection has no SQLSTATE; the others are conflicts, locks and restarts."""
        state = getattr(error, "sqlstate", None)
        lost = state is None and isinstance(
            error, self.engine.dialect.loaded_dbapi.OperationalError
        )
        return lost or str(state).startswith(("08", "40", "53300", "55P03", "57"))

    def scrub(self) -> None:
        """Autovacuum does it."""

    def _pool(self, **options: Any) -> Engine:
        engine = create_engine(
            self._url.set(drivername="postgresql+psycopg"),
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_pre_ping=True,
            **options,
        )
        self._resources.callback(engine.dispose)
        return engine

    @contextmanager
    def _try_lock(self, key: int) -> Iterator[bool]:
        try:
            db = self._lockers.connect()
        except PoolTimeout:
            raise Busy(f"this worker's {POOL_SIZE} turns were all still running") from None
        # Not a blocking lock: the checkpointer's CREATE INDEX CONCURRENTLY waits for those.
        with db:
            held = bool(db.scalar(select(func.pg_try_advisory_lock(key))))
            try:
                yield held
            finally:
                if held:
                    with suppress(DBAPIError):  # a lost connection has let go already
                        db.execute(select(func.pg_advisory_unlock(key)))

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as db:
            db.execute(select(schema.shop.c.format).with_for_update())
            yield db

    def creating(self) -> AbstractContextManager[Connection]:
        return self.engine.begin()

    def checkpointer(self) -> BaseCheckpointSaver[Any]:
        from langgraph.checkpoint.postgres import PostgresSaver
        from psycopg.rows import dict_row
        from psycopg_pool import ConnectionPool

        _, parameters = self.engine.dialect.create_connect_args(self._url)
        pool: ConnectionPool[Any] = ConnectionPool(
            kwargs={**parameters, "autocommit": True, "row_factory": dict_row},
            min_size=1,  # the saver runs one query at a time; the pool is there to reconnect
            check=ConnectionPool.check_connection,
            open=False,
        )
        saver = PostgresSaver(self._resources.enter_context(pool))
        saver.setup()
        return saver
