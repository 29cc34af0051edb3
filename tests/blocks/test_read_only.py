import sqlite3
from contextlib import closing

import pytest

from patterns.blocks.read_only import QueryError, select

COUNTING = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "año #1 100%.db"  # each of these means something else in a URI
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("""
            CREATE TABLE orders (customer TEXT, total INTEGER);
            INSERT INTO orders VALUES ('Ana', 5), ('Ana', 7), ('Íñigo', 1);
            CREATE VIEW large AS SELECT * FROM orders WHERE total > 5;
        """)
    return path


@pytest.mark.parametrize(
    ("sql", "rows"),
    [
        ("SELECT customer, SUM(total) FROM orders GROUP BY 1;", [("Ana", 12), ("Íñigo", 1)]),
        ("-- no DELETE here\nselect 'DROP; TABLE' -- nor here", [("DROP; TABLE",)]),
        ("SELECT * FROM large", [("Ana", 7)]),
        ("SELECT rank() OVER (ORDER BY total) FROM orders WHERE customer LIKE 'a%'", [(1,), (2,)]),
        (f"{COUNTING} SELECT i FROM n LIMIT 2", [(1,), (2,)]),
        ("SELECT * FROM orders WHERE total > 99", []),
        ("SELECT current_date > '2000', sign(-2), char(65)", [(1, -1, "A")]),
    ],
)
def test_a_query_that_only_reads_gives_its_rows(database, sql, rows):
    assert select(database, sql, seconds=30) == rows


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("DELETE FROM orders", "only SELECT"),
        ("UPDATE orders SET total = 0 RETURNING total", "only SELECT"),
        ("WITH x AS (SELECT 1) INSERT INTO orders SELECT 'Bo', 1 FROM x", "only SELECT"),
        ("DROP TABLE orders", "only SELECT"),
        ("CREATE TEMP TABLE copy AS SELECT * FROM orders", "only SELECT"),
        ("ATTACH '{folder}/new.db' AS new", "only SELECT"),
        ("VACUUM INTO '{folder}/copy.db'", "only SELECT"),
        ("PRAGMA journal_mode = WAL", "only SELECT"),
        ("BEGIN EXCLUSIVE", "only SELECT"),
        ("", "only SELECT"),
        ("SELECT 1; DELETE FROM orders", "one statement"),
        ("SELECT load_extension('{folder}/none')", "load_extension"),
        ("SELECT randomblob(1000000000)", "randomblob is not allowed"),
        ("SELECT price FROM orders", "no such column: price"),
        ("```sql\nSELECT 1\n```", "syntax error|unrecognized token"),
        ("SELECT '\0'", "null character"),
        ("SELECT '\ud800'", "surrogate"),
        ("SELECT ?", "bindings"),
    ],
    ids=ascii,
)
def test_anything_else_is_refused_with_its_cause_and_changes_no_file(database, sql, cause):
    before = database.read_bytes()
    with pytest.raises(QueryError, match=cause):
        select(database, sql.format(folder=database.parent), seconds=30)
    assert database.read_bytes() == before
    assert list(database.parent.iterdir()) == [database]


def test_an_endless_query_is_stopped(database):
    with pytest.raises(QueryError, match="more than 0.1 s"):
        select(database, f"{COUNTING} SELECT max(i) FROM n", seconds=0.1)


def test_too_many_rows_is_an_error_and_never_a_shorter_answer(database):
    assert len(select(database, "SELECT * FROM orders", max_rows=3, seconds=30)) == 3
    for sql in "SELECT * FROM orders", f"{COUNTING} SELECT i FROM n":
        with pytest.raises(QueryError, match="2 rows"):
            select(database, sql, max_rows=2, seconds=30)


@pytest.mark.parametrize(
    "sql",
    [
        "WITH RECURSIVE t(s) AS (SELECT 'x' UNION ALL SELECT s || s FROM t) SELECT max(s) FROM t",
        f"SELECT 1 -- {'x' * 20_000}",
        f"SELECT s, s, s FROM (SELECT '{'x' * 15_000}' AS s)",
        f"SELECT * FROM orders WHERE customer LIKE '%{'x' * 200}'",
    ],
    ids=["value", "query", "row", "pattern"],
)
def test_size_is_limited(database, sql):
    with pytest.raises(QueryError, match="too (big|large|long|complex)"):
        select(database, sql, max_rows=1, seconds=30)


def test_a_missing_database_is_the_callers_fault_and_is_not_created(tmp_path):
    with pytest.raises(FileNotFoundError):
        select(tmp_path / "none.db", "SELECT 1")
    assert list(tmp_path.iterdir()) == []


def test_one_slow_row_is_stopped_too(database):
    strings = f"SELECT '{'x' * 4000}' v, '{'y' * 1500}x' w LIMIT 1"
    sql = f"SELECT {', '.join(['trim(v, w)'] * 900)} FROM ({strings})"
    with pytest.raises(QueryError, match="more than 0.2 s"):
        select(database, sql, seconds=0.2)
