"""The checks of whole patterns: sound answers pass, and each wrong one is told what is wrong."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from pydantic import BaseModel

from patterns.course.exercises import empty_cell, stand_ins, trial
from patterns.course.outline import notebooks_folder
from patterns.llm import Stopped, tagged
from patterns.runtime import connect
from tests.support.other_solutions import OnThePackage, OnTheSdk

# For each exercise: some of the published solution, a mistake in its place, and what is then said.
MISTAKES = {
    "ask_library": [
        ("*notes, ", "", "not sent all the notes"),
        ("enumerate(passages, 1)", "enumerate(passages)", "passage 1 should have [1]"),
        ("for call in reply.calls]", "for call in reply.calls[:1]]", "API would refuse"),
        ("except Exception", "except KeyError", "raised LookupError"),
        ("1 <= n <= len", "n <= len", "cites [0]"),
        (r"(\d+)", r"(\d)", "cites [12]"),
        ("if reply.calls or not", "if not", "second round of tools"),
        ("if reply.calls:", "while reply.calls:", "the limit is 2"),
        ("except Stopped", "except KeyError", "cut off"),
        ("return reply.text", "return 'Three weeks [2].'", "should be 'Twenty cents"),
    ],
    "museum_label": [
        ("words > 20", "words >= 20", "exactly 20 words"),
        ("words > 20", "words > 21", "21 words"),
        ("range(2)", "range(3)", "third time"),
        ("range(2)", "range(1)", "but it is None"),
        ("Your draft: {draft}", "", "not sent the rejected draft"),
        ("It has {words} words", "It is long", "not told that the label has 21 words"),
        (r'- set(re.findall(r"\d+", translation))', "- {'18'}", "asked for it again"),
        ("translate, label, same", "translate, label + notes, same", "sent the notes as well"),
        ('raise Stopped("gate", fault)', "return draft", "Two labels are too long"),
        ("except Stopped", "except KeyError", "raised Stopped"),
    ],
    "town_desk": [
        (r"\d{4}\b", r"\d+", "P-12"),
        (r"\d{4}\b", r"\d{4}", "P-20415"),
        ("re.search", "re.match", "needs no call"),
        (">= 0.8", "> 0.8", "exactly 0.8"),
        (">= 0.8", ">= 0.7", "0.79"),
        ("choice.category in DEPARTMENTS and ", "", "invents a category"),
        (": {DEPARTMENTS}", "", "not told of the category"),
        ('        return "person"', '        return "roads"', "I would say roads"),
        ("](message)", "]('Hello')", "not given the message"),
    ],
    "find_allergens": [
        ("max_workers=3", "max_workers=1", "one after another"),
        ("max_workers=3", "max_workers=9", "the limit is 3"),
        ("contain {allergen}", "contain {allergens}", "should name one allergen"),
        ("reply.lower()", "reply", "'Yes.' and 'No.'"),
        ('else "unknown"', 'else "no"', "Not sure."),
        ('return "unknown"', 'return "no"', "cut off"),
        ("    def contains", "    allergens = sorted(allergens)\n    def contains", "the order"),
    ],
    "plan_trip": [
        ("pool.map(", "map(", "one after another"),
        ("1 <= len(plan)", "len(plan)", "plan is empty"),
        ("<= 4 and", "<= 5 and", "five subtasks"),
        (" and len(cities) == len(plan)", "", "a city twice"),
        (" and cities <= guides.keys()", "", "has no guide"),
        ("guides[visit.city]", "str(guides)", "one guide, but it got 5"),
        ("{', '.join(guides)}", "{guides}", "Send only the names"),
        ("reports=reports", "reports=reports[:40]", "not sent the report"),
        ("except Stopped", "except KeyError", "raised Stopped"),
    ],
    "write_clue": [
        (">= 8", "> 8", "3, 7 and 8"),
        ("review.score > best_score", "True", "4, 7 and 2"),
        ("None, -1", "None, 0", "only score is 0"),
        ("range(max_rounds)", "range(3)", "max_rounds is 1"),
        (", feedback=review.feedback", "", "with the feedback"),
        ('"failed", best', '"failed", None', "second verdict"),
        ("word=word, clue", "clue", "judge was not sent the word"),
    ],
    "run_agent": [
        ("range(max_steps)", "range(99)", "the limit is 2"),
        ("range(max_steps)", "range(max_steps - 1)", "last step allowed"),
        ("for call in reply.calls]", "for call in reply.calls[:1]]", "API would refuse"),
        (', "is_error": True', "", "`is_error`"),
        ("repr(error)", "'Failed.'", "that sensor does not answer"),
        ("except Exception", "except OSError", "does not exist"),
        ("messages += [", "messages[1:] = [", "API would refuse"),
        ('"failed", None', '"done", None', "cut off"),
    ],
}
every_exercise = pytest.mark.parametrize("name", MISTAKES)


@cache
def published(name):
    """The solution's code, without the line that checks it."""
    files = (notebooks_folder() / "solutions").glob("*.py")
    parts = (part for file in files for part in file.read_text(encoding="utf-8").split("# %%"))
    [part] = [part for part in parts if f"def {name}(" in part and "From an empty cell" in part]
    return part.partition("\n")[2].partition(f"check_{name}(")[0]


def defined(name, code):
    names = {"re": re, "BaseModel": BaseModel, "Stopped": Stopped, "tagged": tagged}
    exec(code, names := names | {"ThreadPoolExecutor": ThreadPoolExecutor})
    return names[name]


@pytest.fixture
def check(capsys):
    def said(name, function):
        getattr(empty_cell, f"check_{name}")(function)
        return capsys.readouterr().out

    return said


@every_exercise
def test_the_published_solution_passes(check, name):
    assert check(name, defined(name, published(name))) == "Correct.\n"


@every_exercise
@pytest.mark.parametrize("style", [OnTheSdk, OnThePackage])
def test_a_solution_that_is_built_differently_passes(check, name, style):
    assert check(name, getattr(style, name)) == "Correct.\n"


@pytest.mark.parametrize(
    ("name", "right", "wrong", "told"), [(n, *m) for n, ms in MISTAKES.items() for m in ms]
)
def test_a_mistake_is_named(check, monkeypatch, name, right, wrong, told):
    if told == "one after another":
        monkeypatch.setattr(stand_ins.Overlap, "PATIENCE", 0.05)
    assert right in published(name)
    said = check(name, defined(name, published(name).replace(right, wrong)))
    assert said.startswith("Not yet:") and told in said


@every_exercise
def test_nothing_and_a_constant_both_fail(check, name):
    assert "no function with that name" in check(name, None)
    for constant in None, "Three weeks [2].", ("done", "All is well, after 0 tool calls."):
        assert "did not call the model" in check(name, lambda *_, value=constant: value)


def test_a_retry_loop_with_no_end_is_stopped(check):
    def stubborn(llm, *rest):
        while True:
            try:
                llm.ask(rest[0] + " sesame")
            except Exception:
                continue

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stand_ins.Overlap, "call", lambda *_: patch.context())
        assert "the limit is 40" in check("find_allergens", stubborn)


def test_a_loop_that_calls_nothing_is_stopped(check, monkeypatch):
    def spin(*_):
        while True:
            pass

    monkeypatch.setattr(trial, "MAX_SECONDS", 0.05)
    assert "still running" in check("run_agent", spin)


def test_the_lessons_own_model_is_not_accepted(check):
    assert "lesson's `models`" in check("museum_label", lambda *_: connect().fast.ask("Hello"))


def test_an_error_is_shown_with_its_line(check):
    def broken(llm, notes):
        return notes.size

    assert "this line: return notes.size" in check("museum_label", broken)
