"""The optional lessons: their study's scoring, and answers that their checks must refuse."""

from types import SimpleNamespace

import pytest

from patterns.course.data.staff_notes import NOTES
from patterns.course.exercises.agentic_retrieval import check_search_twice, check_searched_answer
from patterns.course.exercises.handoffs import check_careful_turn, check_with_facts
from patterns.course.studies import searching
from patterns.llm import Stopped, user


def always_stop(llm, name, messages):
    llm.call(messages), llm.call(messages)
    raise Stopped("repeating")


@pytest.mark.parametrize("case", searching.CASES, ids=lambda case: case.question)
def test_a_fact_is_in_the_notes_and_repeating_the_question_is_not_right(case):
    def is_right(output):
        return searching.is_right(case, SimpleNamespace(output=output))

    assert any(map(is_right, NOTES.values()))
    assert not any(map(is_right, [case.question, None, "See [9], [12], [30] and [42]."]))


@pytest.mark.parametrize(
    ("check", "wrong", "told"),
    [
        (check_search_twice, lambda q, find: find(q) + find(f"{q} {find(q)[0].text}"), "once"),
        (check_search_twice, lambda q, find: find(f"{q} {find(q)[0].text}"), "first search"),
        (check_searched_answer, lambda run: None, "found a note"),
        (check_searched_answer, lambda run: run.output if run.results else None, "found nothing"),
        (check_careful_turn, always_stop, "should work"),
        (check_careful_turn, lambda llm, name, messages: ("billing", messages), "back and forth"),
        (check_with_facts, list, "would reject"),
        (check_with_facts, lambda messages: [user(str(messages))], "was an error"),
    ],
)
def test_a_nearly_right_answer_is_told_what_it_lacks(check, wrong, told, capsys):
    check(wrong)
    assert told in capsys.readouterr().out
