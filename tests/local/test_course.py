import json

import nbformat
import pytest
from pydantic import BaseModel
from typer.testing import CliRunner

from patterns.cli import app
from patterns.course.build.runner import USE_WIDGETS, run_lesson
from patterns.course.outline import PATTERNS, notebooks_folder
from patterns.runtime import trace
from patterns.runtime.script import Script
from patterns.shop import Shop

pytestmark = [pytest.mark.local, pytest.mark.usefixtures("local_settings")]
# These would be faults of ours or of the server, and not the weakness of a small model.
BROKEN = {"api_error", "auth", "bad_input", "bad_request", "connection", "no_reply", "timeout"}
BROKEN |= {"unknown_model"}


def patterns(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_the_doctor_finds_the_model():
    assert patterns("doctor").exit_code == 0


def test_a_schema_is_enforced_even_against_the_prompt(local_models):
    class Answer(BaseModel):
        is_blue: bool

    assert isinstance(local_models.fast.parse("Write a poem. Use no JSON.", Answer), Answer)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_demo_ends_done_or_with_a_named_stop(name):
    with trace() as run:
        result = patterns("demo", name, "--json")
    printed = json.loads(result.stdout)
    done = printed["stop"] == "done"
    assert run.tokens > 0 and printed["stop"] not in BROKEN, printed
    assert (result.exit_code == 0, printed["output"] is not None) == (done, done)


def test_the_shops_model_reader_places_no_unwanted_order(local_models, tmp_path):
    catalog = tmp_path / "catalog.csv"  # a small one, since the model reads slowly too
    catalog.write_text("name,price\niPhone,859\nCase,15\n", encoding="utf-8")
    with Shop.open(tmp_path / "shop.db", catalog=catalog) as shop:
        shop.send("1", "add a case and checkout")
        assert "confirm" in shop.send("1", "Sam Lee, 5 Main St, Boston 02108").reply
    with Shop.open(tmp_path / "shop.db", llm=local_models.fast) as shop, trace() as run:
        turns = [shop.send("1", text) for text in ("yes, if it's half price", "busco un iPhone")]
    assert run.tokens > 0
    assert all(turn.reply and not turn.orders for turn in turns)


def test_a_recording_replays_the_models_words_offline(tmp_path, monkeypatch):
    monkeypatch.setenv("PATTERNS_MAX_TOKENS", "400")  # the lesson needs whole answers
    recorded = patterns("record", "0", "--to", tmp_path)
    assert recorded.exit_code == 0, recorded.output

    replay = {"PATTERNS_BACKEND": "offline", "PATTERNS_RECORDINGS": str(tmp_path)}
    lesson = notebooks_folder() / "00_start_here.ipynb"
    notebook, [shown] = run_lesson(lesson, after=(USE_WIDGETS,), env=replay)
    [answer] = next(c.outputs for c in notebook.cells if c.source.endswith("(text_of(response))"))
    first = Script(tmp_path / "00_start_here.yaml").file.entries[0].replies[0]
    assert "recorded from smol" in nbformat.writes(notebook) and "No reply is saved" not in shown
    assert answer.text == first.content[0]["text"] + "\n"
