import os
import uuid
from contextlib import ExitStack, contextmanager

import pytest
from sqlalchemy import create_engine, make_url

POSTGRES = os.environ.get("PATTERNS_TEST_POSTGRES_URL")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`-m database` picks every test that runs on PostgreSQL under scripts/postgres."""
    for item in items:
        if "new_database" in getattr(item, "fixturenames", ()):
            item.add_marker("database")


@contextmanager
def postgres_database():
    name, url = f"shop_{uuid.uuid4().hex}", make_url(POSTGRES)
    server = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with server.connect() as db:
        db.exec_driver_sql(f"CREATE DATABASE {name}")
        yield url.set(database=name).render_as_string(hide_password=False)
        db.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    server.dispose()


@pytest.fixture
def new_database(tmp_path):
    """Makes empty databases: SQLite paths, or PostgreSQL URLs under scripts/postgres."""
    with ExitStack() as made:
        if POSTGRES:
            yield lambda: made.enter_context(postgres_database())
        else:
            yield lambda: str(tmp_path / f"{uuid.uuid4().hex}.db")


@pytest.fixture
def shop_database(new_database):
    return new_database()


@pytest.fixture
def open_shop(shop_database):
    """Opens this test's database, with any options of `Shop.open`, as often as needed."""
    from patterns.shop import Shop

    with ExitStack() as opened:
        yield lambda **options: opened.enter_context(Shop.open(shop_database, **options))


@pytest.fixture
def shop(open_shop):
    return open_shop()


@pytest.fixture
def sheet(tmp_path):
    """Saves text as a file, and returns its path."""

    def save(text, encoding="utf-8", name="products.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save
