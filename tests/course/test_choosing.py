import re
from itertools import product

import pytest

from patterns.agent import Agent
from patterns.chaining import Step, chain
from patterns.course.choosing.calculator import Estimate, compare, estimate
from patterns.course.choosing.chooser import choose
from patterns.course.outline import PATTERNS
from patterns.evaluator import model_judge, refine
from patterns.parallel import section
from patterns.testing import scripted, use_tool

FACTS = ["known_path", "tight_deadline", "thin_margin", "irreversible", "testable"]


@pytest.mark.parametrize("answers", list(product([False, True], repeat=5)))
def test_the_advice_follows_from_all_five_facts(answers):
    known, deadline, margin, irreversible, testable = answers
    advice = choose(**dict(zip(FACTS, answers, strict=True)))
    reasons = " ".join(advice.reasons.values())
    assert advice.agent_is_an_option == (not any(answers[:3])) == ("workflow" not in advice.build)
    assert ("fixed" in advice.build) == known
    assert ("very short" in advice.build) == deadline
    assert ("cheap models" in advice.build) == margin
    assert ("approval" in advice.build) == (irreversible and advice.agent_is_an_option)
    assert ("A person reviews" in advice.build) == (not testable)
    assert ("fix its own work" in reasons) == (testable and not deadline)
    assert len(advice.reasons) == 5


def test_every_pattern_is_advised_for_some_answers_with_a_link():
    advised = set()
    for answers in product([False, True], repeat=5):
        advice = choose(**dict(zip(FACTS, answers, strict=True)))
        links = re.findall(r'href="(\w+)\.ipynb"', advice._repr_html_())
        assert links == [PATTERNS[name].lesson for name in advice.patterns] != []
        assert ("agent" in advice.patterns) == advice.agent_is_an_option
        advised.update(advice.patterns)
    assert advised == set(PATTERNS)


def test_an_agent_and_a_team_worked_by_hand():
    sizes = {"prompt_tokens": 1000, "reply_tokens": 100, "result_tokens": 400}
    got = estimate(steps=3, width=2, model="claude-sonnet-5-6", **sizes)
    # It is sent 1,000, 1,500 and 2,000 tokens at $2 a million, and writes 300 at $10.
    assert got["Agent"] == Estimate(3, 4800, pytest.approx(0.012), 4.5)
    assert got["Several agents"] == Estimate(8, 1100 + 9600 + 1300, pytest.approx(0.0304), 7.5)
    assert got["Parallelization"].seconds == got["One call"].seconds == 1.5
    assert "12.00" in compare(got).markup


def test_the_calls_are_those_that_the_patterns_make():
    llm = {
        name: scripted(lambda request: "Words.") for name in ("Prompt chaining", "Parallelization")
    }
    chain(llm["Prompt chaining"], "Text", [Step(name, "Do it.") for name in "abc"])
    section(llm["Parallelization"], "Text", dict.fromkeys("abcde", "Read it."))
    unmet = {"criterion_1": {"note": "No.", "met": False}}
    writer = llm["Evaluator-optimizer"] = scripted("a", unmet, "b", unmet, "c", unmet)
    refine(writer, "Write.", model_judge(writer, ["It is good."]), max_rounds=3)
    llm["Agent"] = scripted(use_tool("a"), use_tool("b"), "Done.")
    Agent(llm["Agent"], []).run("Work.")
    estimates = estimate(steps=3, width=5)
    assert all(len(used.requests) == estimates[name].calls for name, used in llm.items())


@pytest.mark.parametrize(
    "bad", [{"steps": 0}, {"tokens_a_second": 0}, {"result_tokens": -1}, {"model": "unpriced"}]
)
def test_a_senseless_assumption_is_refused(bad):
    with pytest.raises(ValueError):
        estimate(**bad)
