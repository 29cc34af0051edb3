"""The capstone's labels, simulated model and evaluation. The designs here give its answer away."""

import re
from typing import Literal

import pytest
from pydantic import BaseModel

from patterns.course import progress
from patterns.course.build.runner import USE_WIDGETS, run_lesson
from patterns.course.capstone import (
    BOOKINGS,
    FREE,
    PAGES,
    PRACTICE,
    Outcome,
    baseline,
    evaluate,
    evaluation,
    try_one,
)
from patterns.course.capstone.campsite import ASKED, HELD_OUT
from patterns.course.capstone.simulation import simulated
from patterns.course.folder import Manifest
from patterns.course.helpdesk import Helpdesk
from patterns.course.outline import lesson_files
from patterns.llm import Stopped
from patterns.parallel import vote
from patterns.routing import by_model
from patterns.runtime import connect
from patterns.testing import NoReply

PERSON = Outcome(action="person")
FORM = re.compile(r"Web form\. Arrival: (\d+) July\. Nights: (\d+)\. People: (\d+)\.")


class Reading(Outcome):
    confidence: float = 1


def decide(asked, sender):
    if asked.action == "book":
        if not (asked.day and asked.nights and asked.people):
            return PERSON
        nights = range(asked.day, asked.day + asked.nights)
        return (
            asked if all(FREE.get(n, 0) >= asked.people for n in nights) else Outcome(action="full")
        )
    if asked.action == "cancel":
        return asked if BOOKINGS.get(asked.booking) == sender else PERSON
    return asked if asked.page in PAGES else PERSON


def read(llm, text):
    try:
        return llm.parse(text, Reading)
    except Stopped:
        return Reading(action="person", confidence=0)


def design_from(reader):
    def design(fast, strong, sender, text):
        if form := FORM.fullmatch(text):
            day, nights, people = form.groups()
            return decide(Outcome(action="book", day=day, nights=nights, people=people), sender)
        return decide(reader(fast, strong, text), sender)

    return design


@design_from
def voting(fast, strong, text):
    votes = [read(fast, text) for _ in range(3)]
    return max(votes, key=lambda one: [*map(str, votes)].count(str(one)))


@design_from
def cascading(fast, strong, text):
    reading = read(fast, text)
    return reading if reading.confidence >= 0.8 else read(strong, text)


def only_strong(fast, strong, sender, text):
    return decide(read(strong, text), sender)


def only_fast(fast, strong, sender, text):
    return decide(read(fast, text), sender)


def give_up(*_):
    return PERSON


def test_each_label_follows_from_the_rules_and_no_message_is_in_both_parts():
    assert len(PRACTICE) == len(HELD_OUT) == 30 and len(ASKED) == 60
    for case in [*PRACTICE, *HELD_OUT]:
        assert str(decide(ASKED[case.text], case.sender)) == str(case.wanted), case.text


@pytest.mark.parametrize("held_out", [False, True])
@pytest.mark.parametrize("design", [voting, cascading])
def test_different_designs_meet_the_goal(design, held_out):
    result = evaluate(design, held_out=held_out)
    assert result.yours.meets_goal and result.yours.right > result.baseline.right


@pytest.mark.parametrize("design", [baseline, give_up, only_fast, only_strong])
def test_a_design_with_one_call_or_none_does_not(design):
    assert not evaluate(design, held_out=True).yours.meets_goal


def test_remembering_the_practice_answers_does_not_help():
    known = {case.text: case.wanted for case in PRACTICE}

    def by_heart(fast, strong, sender, text):
        return known.get(text, PERSON)

    assert evaluate(by_heart).yours.right == 30
    assert not evaluate(by_heart, held_out=True).yours.meets_goal


def test_the_notebook_holds_no_solution_and_its_widget_answers():
    notebook, [shown] = run_lesson(lesson_files()["capstone"], after=(USE_WIDGETS,))
    assert "Yours: 7 of 30 right" in str(notebook) and "The goal is met" not in str(notebook)
    assert all(str(case.wanted) in shown for case in PRACTICE)
    assert not any(case.text in str(notebook) for case in HELD_OUT)


def test_calls_and_harm_are_counted():
    def reckless(fast, strong, sender, text):
        read(fast, text), read(fast, text), read(strong, text)
        return Outcome(action="cancel", booking="B-102")

    score = evaluate(reckless, first=4).yours
    assert (score.right, score.harmful, score.calls("fast"), score.points) == (1, 3, 8, 6)


def test_the_simulation_is_labelled_and_ignores_wording():
    def reworded(fast, strong, sender, text):
        return only_fast(fast, strong, sender, f"An example: {PRACTICE[0].text}\nNow: {text}")

    result = evaluate(only_fast)
    assert str(result.yours) == str(evaluate(reworded).yours)
    assert "simulated" in repr(result) and "nothing about any real model" in result._repr_html_()


def test_held_out_messages_are_never_shown():
    def leaky(fast, strong, sender, text):
        raise ValueError(text)

    assert PRACTICE[1].text in evaluate(leaky)._repr_html_()
    assert "3 adults" not in evaluate(leaky, held_out=True)._repr_html_()
    with pytest.raises(ValueError, match="practice"):
        try_one(leaky, HELD_OUT[0].text)


class Mood(BaseModel):
    angry: bool


class Kind(BaseModel):
    action: Literal["reservation", "other"]


def endless(fast, text):
    while True:
        read(fast, text)


@pytest.mark.parametrize(
    ("use", "said"),
    [
        (lambda fast, text: fast.parse(text, Mood), "no field 'angry'"),
        (lambda fast, text: fast.parse(text, Kind), "does not know these choices"),
        (lambda fast, text: fast.ask("Hello"), "needs the whole text"),
        (lambda fast, text: "book", "must return an Outcome"),
        (endless, "at most 12 calls"),
        (
            lambda fast, text: fast.call(
                [{"role": "user", "content": text}], tools=[Helpdesk().tool("refund").definition]
            ),
            "can't use tools",
        ),
    ],
)
def test_what_cannot_be_done_is_explained(use, said):
    [one] = evaluate(lambda fast, strong, sender, text: use(fast, text), first=1).yours.handled
    assert said in one.error and not one.right


def test_the_packaged_router_works_on_the_simulation():
    def routed(fast, strong, sender, text):
        names = {name: name for name in ("book", "cancel", "answer", "person")}
        return Outcome(action=by_model(strong, names, threshold=0)(text).category)

    handled = evaluate(routed, first=3).yours.handled
    assert [one.got.action for one in handled] == ["book", "answer", "cancel"]


def test_the_packaged_vote_can_choose_a_page():
    voters = {name: f"Voter {name}: which page answers this?" for name in "abc"}
    assert vote(simulated("strong"), PRACTICE[1].text, voters, labels=[*PAGES]).output == "dogs"


def test_an_interrupt_keeps_what_is_finished():
    def slow(fast, strong, sender, text):
        if text == PRACTICE[2].text:
            raise KeyboardInterrupt
        return PERSON

    result = evaluate(slow)
    assert len(result.yours.handled) == len(result.baseline.handled) == 2
    assert "only part" in result.verdict


def test_a_real_model_is_named_and_its_baseline_is_paid_for_once(claude, monkeypatch):
    monkeypatch.setattr(evaluation, "_baselines", {})
    models = connect()
    for _ in range(2):
        result = evaluate(only_strong, models, first=3)
    assert len(claude.seen) == 9 and result.yours.calls("strong") == 3
    assert models.strong.model in repr(result) and "simulated" not in result._repr_html_()
    with pytest.raises(ValueError, match="Use `fast` and `strong`"):
        evaluate(lambda fast, strong, sender, text: read(models.fast, text))


def test_the_spend_cap_ends_the_run_and_is_not_taken_for_a_wrong_answer(claude, capsys):
    result = evaluate(only_fast, connect(spend_cap=0.000001))
    assert not result.yours.handled and "stopped early" in capsys.readouterr().out
    assert "only part" in result._repr_html_()


def test_with_no_real_model_the_way_to_get_one_is_given(monkeypatch, tmp_path):
    monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", str(tmp_path / "absent.gguf"))
    with pytest.raises(NoReply, match="absent.gguf"):
        evaluate(give_up, connect())


def test_only_a_whole_held_out_run_is_recorded(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Manifest().save(tmp_path)
    evaluate(give_up), evaluate(give_up, held_out=True, first=5)
    assert progress.read(tmp_path) == []
    evaluate(give_up, held_out=True), evaluate(voting, held_out=True)
    runs = [(run["passed"], run["model"]) for run in progress.read(tmp_path)]
    assert runs == [(False, "the simulated model"), (True, "the simulated model")]


def test_a_goal_that_is_not_met_says_which_parts_are_missing():
    lazy = evaluate(lambda *_: Outcome(action="person")).verdict
    assert "must be right" in lazy and "harmful" not in lazy and "cost" not in lazy
    costly = evaluate(lambda fast, strong, *message: baseline(strong, strong, *message)).verdict
    assert "harmful" in costly and "cost" in costly
