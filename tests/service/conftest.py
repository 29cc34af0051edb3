import os
from uuid import uuid4

import psycopg
import pytest

from patterns.cli.starters.web_example import open_store
from patterns.testing import prompt_of, scripted
from patterns.tools import tool
from tests.support.loopback import Loopback, improvise

POSTGRES = pytest.param("postgres", marks=pytest.mark.database)


def pytest_configure(config):
    config.addinivalue_line("markers", "database: runs on PostgreSQL too")


@pytest.fixture(params=["sqlite", POSTGRES])
def database(request, tmp_path):
    """Where a store can be opened: a new file, or a new PostgreSQL database."""
    if request.param == "sqlite":
        return str(tmp_path / "store.sqlite")
    if not (url := os.environ.get("PATTERNS_TEST_POSTGRES_URL")):
        pytest.skip("run under scripts/postgres")
    with psycopg.connect(url, autocommit=True) as db:
        db.execute(f"CREATE DATABASE {(name := f'test_{uuid4().hex}')}")
    return f"{url.rpartition('/')[0]}/{name}"


@pytest.fixture
def store(database):
    with open_store(database) as opened:
        yield opened


@pytest.fixture
def server():
    with Loopback(improvise) as running:
        yield running


@pytest.fixture
def shouter():
    return scripted(lambda request: prompt_of(request).upper())


@pytest.fixture
def paid():
    return []


@pytest.fixture
def pay(paid):
    @tool
    def pay(cents: int) -> str:
        """Pay."""
        paid.append(cents)
        return f"Paid {cents}."

    return pay
