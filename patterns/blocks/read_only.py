"""Run a query that nobody has vetted on a SQLite file, which it can read and nothing more.

SQLite looks at the clock only between rows, and one row can take minutes. So the query runs in a
process that can be killed: this file, as a script.
"""

import marshal
import sqlite3
import subprocess
import sys
from contextlib import closing
from os import PathLike
from pathlib import Path
from time import monotonic
from typing import Any

MAX_BYTES = 20_000  # of a query, a value or a stored row
MAX_PATTERN = 200  # bytes for LIKE and GLOB, whose work is that times the length of the value
GRACE = 0.25  # seconds past its limit, for a query to stop by itself and hand its rows over
READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
# Left out: load_extension, and printf and format, which can be made to run for seconds.
FUNCTIONS = """
    abs avg ceil ceiling char coalesce concat concat_ws count cume_dist current_date current_time
    current_timestamp date datetime dense_rank exp first_value floor glob group_concat ifnull iif
    instr julianday lag last_value lead length like ln log lower ltrim max min mod nth_value ntile
    nullif percent_rank pow power rank replace round row_number rtrim sign sqrt strftime
    string_agg substr substring sum time total trim trunc typeof unixepoch upper
"""


class QueryError(ValueError):
    """The query was wrong or went too far. The message is fit to send back to its writer."""


def select(
    database: str | PathLike[str], sql: str, *, max_rows: int = 1000, seconds: float = 1.0
) -> list[tuple[Any, ...]]:
    """The rows of one SELECT. Too many is an error, so that a part never passes for the whole."""
    job = marshal.dumps((Path(database).resolve(strict=True).as_uri(), sql, max_rows, seconds))
    command = [sys.executable, "-I", "-S", __file__]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe) as child:
        try:
            assert child.stdout
            child.stdout.read(
                1
            )  # it is ready, so the time that Python takes to start isn't counted
            answer, trouble = child.communicate(job, timeout=seconds + GRACE)
        except subprocess.TimeoutExpired:
            raise QueryError(f"the query ran for more than {seconds:g} s") from None
        finally:
            child.kill()
    if not answer:
        raise QueryError(f"the query could not be run: {trouble.decode(errors='replace')[-200:]}")
    if isinstance(rows := marshal.loads(answer), str):
        raise QueryError(rows)
    return list(rows)


def _select(address: str, sql: str, max_rows: int, seconds: float) -> list[tuple[Any, ...]]:
    deadline, refusals = monotonic() + seconds, []

    def late() -> bool:
        return monotonic() > deadline

    def authorise(action: int, _table: str | None, function: str | None, *_: str | None) -> int:
        """A read-only connection would still let ATTACH and VACUUM INTO create other files."""
        if action == sqlite3.SQLITE_FUNCTION:
            if function not in FUNCTIONS.split():
                refusals.append(f"the function {function} is not allowed")
        elif action not in READING:
            refusals.append("only SELECT is allowed")
        return sqlite3.SQLITE_DENY if refusals or late() else sqlite3.SQLITE_OK

    with closing(sqlite3.connect(f"{address}?mode=ro", uri=True, timeout=seconds)) as connection:
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
        connection.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, MAX_BYTES)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH, MAX_PATTERN)
        connection.set_authorizer(authorise)
        connection.set_progress_handler(late, 100)
        rows: list[tuple[Any, ...]] = []
        try:
            cursor = connection.execute(sql)
            if not cursor.description:
                raise QueryError("only SELECT is allowed")
            size = 0
            for row in cursor:
                rows.append(row)
                size += len(repr(row))
                if len(rows) > max_rows or size > max_rows * MAX_BYTES:
                    raise QueryError(f"the result is too large: the limit is {max_rows:,} rows")
        except (sqlite3.Error, UnicodeError) as error:
            cause = f"the query ran for more than {seconds:g} s" if late() else str(error)
            raise QueryError(refusals[0] if refusals else cause) from None
    return rows


if __name__ == "__main__":
    print(end=".", flush=True)
    try:
        marshal.dump(_select(*marshal.loads(sys.stdin.buffer.read())), sys.stdout.buffer)
    except (QueryError, sqlite3.Error) as error:
        marshal.dump(str(error), sys.stdout.buffer)
