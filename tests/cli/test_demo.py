import json
import os
import subprocess
import sys

import pytest

from patterns.course.outline import PATTERNS
from patterns.testing import api_error

every_pattern = pytest.mark.parametrize("name", PATTERNS)


@every_pattern
def test_the_example_ends_done_offline(patterns, name):
    run = patterns("demo", name, "--json")
    printed = json.loads(run.stdout)
    assert (run.exit_code, printed["stop"]) == (0, "done") and printed["output"]
    assert "scripted illustrations" in run.stderr


@every_pattern
def test_new_text_offline_says_what_it_needs(patterns, name):
    run = patterns("demo", name, "Something that nobody scripted")
    assert run.exit_code == 1 and "PATTERNS_BACKEND" in run.stderr and not run.stdout


@every_pattern
def test_new_text_reaches_a_live_model(patterns, claude, name):
    run = patterns("demo", name, "Something that nobody scripted", "--json")
    assert "nobody scripted" in json.dumps(claude.seen[0][2])
    assert run.exit_code == (json.loads(run.stdout)["stop"] != "done")


@every_pattern
def test_a_refused_key_is_a_named_stop(patterns, claude, name):
    claude.api.answer = lambda request: api_error(401)
    run = patterns("demo", name, "Something that nobody scripted", "--json")
    printed = json.loads(run.stdout)
    assert (run.exit_code, printed["stop"], printed["output"]) == (1, "auth", None)


def test_another_thread_is_not_judged_on_the_example_s_refund(patterns, claude):
    patterns("demo", "evaluator", "Please close my account.")
    assert len(claude.seen) > 1 and "refund" not in json.dumps([seen[2] for seen in claude.seen])


def test_a_run_that_stops_shows_the_work_so_far(patterns, claude):
    replies = iter(["A first draft.", api_error(401)])
    claude.api.answer = lambda request: next(replies)
    run = patterns("demo", "evaluator", "Please close my account.")
    assert run.exit_code == 1 and "A first draft." in run.stderr and not run.stdout


def test_an_unknown_name_lists_the_known_ones(patterns):
    run = patterns("demo", "swarm")
    assert run.exit_code == 1 and all(name in run.stderr for name in PATTERNS)


def test_spanish_survives_a_console_that_is_not_utf8():
    cyrillic = {"PYTHONIOENCODING": "cp1251"}
    command = [sys.executable, "-m", "patterns", "demo", "chaining"]
    assert b"\\x" in subprocess.check_output(command, env=os.environ | cyrillic)
