"""Offline, a request that has no saved reply."""

import re

import pytest

from patterns.course.demos import agent, chaining, routing
from patterns.course.session import models_for
from patterns.runtime import trace
from patterns.runtime.builtin.model import BuiltinModel
from patterns.runtime.watching import Watcher, watch
from patterns.testing import NoReply, use_tool
from patterns.testing.fake_api import Staged


def miss(demo, models, text="Words that nobody scripted"):
    with pytest.raises(NoReply) as raised:
        demo.run(models, text)
    return str(raised.value)


@pytest.fixture
def model_is_here(tmp_path, monkeypatch):
    (tmp_path / "small.gguf").write_bytes(b"GGUF")
    monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", str(tmp_path / "small.gguf"))
    monkeypatch.setattr(BuiltinModel, "answer", lambda self, request: Staged(text="Live."))


def test_a_new_product_blames_the_message_and_names_the_step():
    said = miss(chaining, models_for("02_prompt_chaining"))
    assert "its message differs" in said and "the step that is told 'Write the text" in said


def test_a_miss_offers_the_model(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_VERSION")
    monkeypatch.setattr("patterns.runtime.builtin.files.home", lambda: tmp_path)
    monkeypatch.setattr("patterns.runtime.builtin.files.find_spec", lambda name: True)
    said = miss(routing, models_for("03_routing"))
    assert "`patterns model fetch`" in said and "1.9 GB" in said


@pytest.mark.parametrize(
    ("demo", "lesson", "count"), [(routing, "03_routing", 1), (agent, "08_autonomous_agent", 10)]
)
def test_each_line_that_a_miss_offers_can_be_pasted(demo, lesson, count):
    models = models_for(lesson)
    lines = re.findall(r"^ +(.*models\.supply\(.*)", miss(demo, models), re.MULTILINE)
    assert len(lines) == count
    for line in lines:
        exec(line, {"models": models})


@pytest.mark.parametrize(
    ("demo", "lesson", "reply", "cause"),
    [
        (routing, "03_routing", "billing", "needs a dict"),
        (routing, "03_routing", {"category": "billing"}, "confidence"),
        (routing, "03_routing", {"category": "bills", "confidence": 1}, "'bills' is not one of"),
        (agent, "08_autonomous_agent", use_tool("shout"), "no tool named 'shout'"),
        (agent, "08_autonomous_agent", use_tool("get_order", id="A-1001"), "get_order: "),
        (chaining, "02_prompt_chaining", " ", "empty"),
    ],
)
def test_a_reply_that_does_not_fit_is_refused(demo, lesson, reply, cause):
    models = models_for(lesson)
    before = miss(demo, models)
    with pytest.raises(ValueError, match=cause):
        models.supply(reply)
    assert miss(demo, models) == before


def test_a_mixed_run_labels_each_reply(model_is_here, monkeypatch):
    monkeypatch.delenv("PYTEST_VERSION")
    models = models_for("03_routing")
    with trace() as run, watch(Watcher(print)) as watcher:
        routing.run(models, routing.TEXT)
        assert models.strong.ask("Something new") == "Live."
    *saved, live = run.calls
    assert {call.attributes["patterns.origin"] for call in saved} == {"script"}
    assert live.attributes["patterns.origin"] == "live" and live.dollars is None
    assert f"1 from small, just now; {len(saved)} scripted" in watcher.summary


def test_tests_never_fall_to_the_model(model_is_here):
    assert "No reply is saved" in miss(routing, models_for("03_routing"))


def test_the_fallback_can_be_switched_off(model_is_here, monkeypatch):
    monkeypatch.delenv("PYTEST_VERSION")
    monkeypatch.setenv("PATTERNS_BUILTIN_FALLBACK", "0")
    assert "No reply is saved" in miss(routing, models_for("03_routing"))
