"""Do rounds of feedback beat the first draft? The reports were written by a model."""

import re
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from ...blocks.read_only import QueryError, select
from ...evaluator import Verdict, refine
from ...runtime import Models, trace
from ..data import sales_report
from ..data.sales_report import SCHEMA, Case

SYSTEM = f"{SCHEMA}\nReply with one SQLite query, and nothing else."
PAID = "FROM orders WHERE customer = name AND status = 'paid'"
GOODS = "(SELECT sum(quantity * price) FROM lines WHERE order_id = id)"
CASES = [  # each with a query that gives the right report
    ("The total of shipping over the orders whose status is 'paid'.",
     "SELECT sum(shipping) FROM orders WHERE status = 'paid'"),
    ("The names of the customers who have no orders, in order of name.",
     "SELECT name FROM customers EXCEPT SELECT customer FROM orders ORDER BY 1"),
    ("Every customer's name and number of 'paid' orders, 0 included, in order of name.",
     f"SELECT name, (SELECT count(*) {PAID}) FROM customers ORDER BY 1"),
    ("Each order's id and its total, shipping included, in order of id.",
     f"SELECT id, {GOODS} + shipping FROM orders ORDER BY 1"),
    ("The number of units in the orders whose status is 'paid'.",
     "SELECT sum(quantity) FROM lines JOIN orders ON id = order_id WHERE status = 'paid'"),
    ("The id of the 'paid' order whose goods are worth the most, and nothing else.",
     f"SELECT id FROM orders WHERE status = 'paid' ORDER BY {GOODS} DESC LIMIT 1"),
    ("The names of the customers who have no 'cancelled' order, in order of name.",
     "SELECT name FROM customers EXCEPT SELECT customer FROM orders WHERE status = 'cancelled' "
     "ORDER BY 1"),
    ("Every customer's name and their shipping on 'paid' orders, 0 if none, in order of name.",
     f"SELECT name, (SELECT total(shipping) {PAID}) FROM customers ORDER BY 1"),
]  # fmt: skip
UNSEEN = Case(
    "a database that the loop never saw",
    ["Ana", "Bo", "Cai", "Dee"],
    [(1, "Bo", "paid", 5), (2, "Bo", "paid", 5), (3, "Ana", "cancelled", 7), (4, "Dee", "paid", 0),
     (5, "Dee", "cancelled", 5)],
    [(1, 2, 40), (1, 1, 30), (2, 1, 100), (3, 3, 200), (4, 1, 15), (4, 1, 15), (5, 1, 9)],
    expected=[],
)  # fmt: skip
DATABASES = [*sales_report.CASES, UNSEEN]
_rows = lru_cache(select)  # each query starts a process, and a trial repeats most of them


class Trial(NamedTuple):
    report: str
    first: bool  # whether the first draft is right, on the unseen database too
    best: bool
    rounds: int
    tokens: int


def trial(models: Models, case: tuple[str, str]) -> Trial:
    report, right_query = case
    with TemporaryDirectory() as folder, trace() as run:
        *seen, unseen = [(c.name, c.save(Path(mkdtemp(dir=folder)))) for c in DATABASES]
        result = refine(
            models.fast, report, lambda draft: judge(draft, right_query, seen), system=SYSTEM
        )
        drafts = [result.rounds[0].draft, result.best.draft] if result.best else ["", ""]
        first, best = (judge(draft, right_query, [*seen, unseen]).passed for draft in drafts)
    return Trial(report, first, best, len(result.rounds), run.tokens)


def judge(draft: str, right_query: str, databases: list[tuple[str, Path]]) -> Verdict:
    sql, faults = re.sub(r"```\w*", "", draft), []
    for name, database in databases:
        try:
            got = _rows(database, sql)
        except QueryError as error:
            return Verdict(passed=False, feedback=f"It did not run: {error}.")
        if got != (expected := _rows(database, right_query)):
            faults.append(f"With {name}: got {got}, expected {expected}.")
    score = 1 - len(faults) / len(databases)
    return Verdict(passed=not faults, score=score, feedback="\n".join(faults))
