import json
import subprocess
import sys
from dataclasses import replace
from typing import Literal

import pytest
from pydantic import BaseModel
from typer.testing import CliRunner

from patterns.cli import app
from patterns.course.outline import PATTERNS
from patterns.course.session import models_for
from patterns.llm import Stopped, tagged, user
from patterns.runtime import connect, trace
from patterns.runtime.builtin.engine import ENGINE
from patterns.runtime.builtin.files import ModelFile
from patterns.runtime.builtin.model import BuiltinModel
from patterns.runtime.watching import Watcher, watch
from patterns.tools import tool

pytestmark = pytest.mark.builtin
# These would be faults of ours, and not the weakness of a small model.
BROKEN = {"api_error", "bad_input", "bad_request", "no_reply", "timeout", "unknown_model"}
ENDLESS = "Write a very long story about a phone shop."


class Colour(BaseModel):
    name: Literal["blue", "green"]


@tool
def paint(colour: Literal["blue", "green"], glossy: bool) -> str:
    """Paint the phone."""
    return "Painted."


def test_a_schema_is_enforced_even_against_the_prompt(models):
    assert isinstance(models.fast.parse("Write a poem. Use no JSON.", Colour), Colour)


def test_json_is_written_on_one_line(models):
    reply = models.client.messages.parse(
        model=models.fast.model,
        max_tokens=50,
        messages=[user("Indent the JSON, on several lines.")],
        output_format=Colour,
    )
    assert reply.content[0].text in ('{"name": "blue"}', '{"name": "green"}')


def test_a_reply_to_a_prompt_in_tags_does_not_show_its_forced_opening(models):
    asked = user(tagged(question="Which colour is the sky?"))
    reply = models.client.messages.create(model=models.fast.model, max_tokens=12, messages=[asked])
    assert reply.content[0].text.strip() and "answer>" not in reply.content[0].text


def test_a_tool_turn_is_a_valid_call_and_the_next_turn_reuses_its_prompt(smallest):
    model, asked = BuiltinModel(ModelFile(smallest), threads=1), user("Paint it green.")
    request = {"max_tokens": 400, "tools": [paint.definition], "tool_choice": {"type": "any"}}
    first = model.answer(request | {"messages": [asked]})
    [(name, arguments)] = first.calls
    assert name == "paint" and paint(**arguments) == "Painted."

    call = {
        "role": "assistant",
        "content": [{"type": "tool_use", "name": name, "input": arguments}],
    }
    result = user([{"type": "tool_result", "content": "Painted."}])
    second = model.answer(request | {"messages": [asked, call, result], "max_tokens": 1})
    assert second.usage["cache_read_input_tokens"] >= first.usage["input_tokens"] > 100


def test_a_request_that_does_not_fit_ends_as_context_full(models):
    with pytest.raises(Stopped) as stop:
        models.fast.ask("one two three " * 4000)
    assert stop.value.reason == "context_full"


def test_a_reply_that_is_cut_off_says_so_and_no_cloud_timeout_applies(models):
    with pytest.raises(Stopped) as stop:
        replace(models.fast, max_tokens=5, timeout=0.001).ask(ENDLESS)
    assert stop.value.reason == "max_tokens"


def test_a_wait_is_shown_and_can_be_interrupted_and_the_next_call_works(models):
    lines = []

    def show(line):
        lines.append(line)
        if "writing" in line:
            ENGINE.interrupt()

    ENGINE.close()
    with watch(Watcher(show, every=0)), pytest.raises(Stopped) as stop:
        models.fast.ask(ENDLESS)
    assert stop.value.reason == "interrupted"
    assert all(stage in "".join(lines) for stage in ("loading", "reading the prompt", "writing"))
    assert isinstance(models.fast.parse("Pick one.", Colour), Colour)


def test_another_process_gets_the_model_only_once_this_one_has_let_go(models):
    models.fast.parse("Pick one.", Colour)
    assert ENGINE._server
    command = [sys.executable, "-m", "patterns", "demo", "routing", "Hello", "--json"]
    other = subprocess.run(command, capture_output=True, timeout=600)
    assert json.loads(other.stdout)["stop"] not in BROKEN and not ENGINE._server
    assert isinstance(models.fast.parse("Pick one.", Colour), Colour)


def test_a_file_that_is_cut_short_is_named_as_damaged(smallest, tmp_path, monkeypatch):
    (tmp_path / "cut.gguf").write_bytes(smallest.read_bytes()[:5_000_000])
    monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", str(tmp_path / "cut.gguf"))
    with pytest.raises(Stopped, match="is damaged"):
        connect().fast.ask("Hello")


def test_offline_it_answers_only_what_is_not_saved(monkeypatch):
    from patterns.course.demos import routing

    monkeypatch.setenv("PATTERNS_BACKEND", "offline")
    monkeypatch.delenv("PYTEST_VERSION")
    with models_for("03_routing") as models, watch(Watcher(print)) as watcher:
        routing.run(models, routing.TEXT)
        assert "just now" not in watcher.summary
        models.fast.parse("Pick one.", Colour)
    assert "1 from SmolLM2-135M-Q8_0, just now" in watcher.summary and "script" in watcher.summary


@pytest.mark.parametrize("name", PATTERNS)
def test_a_demo_takes_new_text_and_ends_done_or_with_a_named_stop(name):
    with trace() as run:
        result = CliRunner().invoke(app, ["demo", name, "Where is my phone?", "--json"])
    printed = json.loads(result.stdout)
    assert run.tokens > 0 and printed["stop"] not in BROKEN, printed
    assert (result.exit_code == 0) == (printed["stop"] == "done")
    assert "just now" in result.stderr
