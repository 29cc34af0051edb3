"""The lessons replay the studies under nbval. These are the parts that they don't show."""

from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from patterns.cli import app
from patterns.course.studies import measured, rates, refining, retrieval
from patterns.course.studies.replaying import SHIPPED
from patterns.runtime.script import Script
from patterns.testing import api_error, scripted


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_shipped_recording_is_whole_and_of_the_model_that_the_lessons_name(path):
    recorded = Script(path).file.recorded
    assert recorded.complete and set(recorded.models) == {"SmolLM3-3B-Q4_0"}


def test_measuring_resumes_and_only_a_finished_recording_replaces_ours(
    claude, tmp_path, monkeypatch
):
    def measure():
        return CliRunner().invoke(app, ["measure", "retrieval", "--to", str(tmp_path), "--yes"])

    ours = measured(retrieval)
    monkeypatch.setenv("PATTERNS_RECORDINGS", str(tmp_path))
    claude.api.answer = lambda request: api_error(401) if len(claude.seen) == 5 else "No idea."
    assert "run this again" in measure().stderr and measured(retrieval) == ours
    assert measure().exit_code == 0
    assert not any(trial.with_retrieval for trial in measured(retrieval))
    assert len(claude.seen) == 2 * len(retrieval.CASES) + 1


@pytest.mark.parametrize("case", refining.CASES)
def test_the_sql_study_passes_a_right_query_and_no_idle_one(case):
    for query, is_right in (case[1], True), ("SELECT 0", False):
        models = SimpleNamespace(fast=scripted(lambda request, query=query: query))
        assert refining.trial(models, case).best is is_right


def test_a_rate_comes_with_its_count_and_interval():
    shown = rates({"<b>": [True] * 3 + [False] * 7, "None": []}).markup
    assert "3 of 10" in shown and "11% to 60%" in shown and "no cases" in shown
    assert "&lt;b&gt;" in shown
