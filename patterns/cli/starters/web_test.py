import json
import re

import pytest
from fastapi.testclient import TestClient

from patterns.cli.starters.web_example import create_app
from patterns.service.store import SQLiteStore
from patterns.testing import scripted, use_tool

REFUND = use_tool("refund", order_id="A-1001", cents=4999)


@pytest.fixture
def store(tmp_path):
    with SQLiteStore(tmp_path / "desk.sqlite") as opened:
        yield opened


def result(response):
    return json.loads(re.findall(r"event: Result\s+data: (.*)", response.text)[0])


def test_a_conversation_streams_and_takes_an_upload(store):
    llm = scripted("Which order?", "That is A-1001.")
    web = TestClient(create_app(llm, store))
    first = web.post("/conversations/ana/messages", data={"text": "I was charged twice."})
    assert first.text.count("event: Text") == 2 and result(first)["output"] == "Which order?"
    second = web.post("/conversations/ana/messages", files={"file": b"%PDF-1.7 A receipt"})
    assert result(second)["output"] == "That is A-1001."
    *earlier, upload = llm.requests[-1]["messages"]
    assert len(earlier) == 2 and upload["content"][0]["type"] == "document"


def test_an_approval_survives_a_restart_and_pays_once(store):
    web = TestClient(create_app(scripted(REFUND), store))
    web.post("/conversations/ana/messages", data={"text": "I was charged twice."})
    web = TestClient(create_app(scripted("Refunded."), store))
    yes = {"call": web.get("/approvals").json()["ana"], "approved": True}
    assert result(web.post("/conversations/ana/decision", json=yes))["output"] == "Refunded."
    assert web.post("/conversations/ana/decision", json=yes).status_code == 409
    assert store.get("refunds", "A-1001").data == "4999"


def test_a_bad_request_gets_its_status_and_its_cause(store):
    web = TestClient(create_app(scripted(), store))
    assert web.get("/conversations/nobody").status_code == 404
    assert "empty" in web.post("/conversations/ana/messages").json()["detail"]
    refused = web.post("/conversations/ana/messages", files={"file": b"PK\3\4"})
    assert refused.status_code == 422 and "PDF" in refused.json()["detail"]
