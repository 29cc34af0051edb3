import os
from uuid import uuid4

import pytest

from patterns.service.journal import durably, forget
from patterns.service.postgres import PostgresStore
from patterns.testing import scripted

URL = os.environ.get("TEST_DATABASE_URL")


@pytest.mark.skipif(not URL, reason="TEST_DATABASE_URL names a PostgreSQL database to test on")
def test_workers_share_what_they_have_paid_for():
    llm, job = scripted("Hello."), uuid4().hex
    with PostgresStore(URL) as one, PostgresStore(URL) as other:
        replies = [durably(store, job, lambda: llm.ask("Hi")) for store in (one, other)]
        assert replies == ["Hello."] * 2
        forget(one, job)
