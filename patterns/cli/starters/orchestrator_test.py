from patterns.cli.starters.orchestrator_example import research
from patterns.testing import api_error, prompt_of, scripted


def plan(size: int) -> dict[str, object]:
    return {"subtasks": [{"name": f"part {n}", "instructions": "Look."} for n in range(size)]}


def test_every_report_reaches_the_synthesis() -> None:
    lead = scripted(plan(2), "Go ahead.")
    result = research(lead, scripted("Margins are good.", "Demand is high."), "Should we?")
    assert result.output == "Go ahead."
    assert "Margins are good." in prompt_of(lead.requests[-1])
    assert "Demand is high." in prompt_of(lead.requests[-1])


def test_a_plan_that_stays_too_long_starts_no_worker() -> None:
    worker = scripted()
    assert research(scripted(plan(500), plan(6)), worker, "Should we?").stop == "invalid_plan"
    assert worker.requests == []


def test_a_failed_worker_means_no_answer_and_loses_no_report() -> None:
    result = research(scripted(plan(2)), scripted("Demand is high.", api_error(529)), "Should we?")
    assert (result.stop, result.output) == ("overloaded", None)
    assert "Demand is high." in [branch.output for branch in result.branches]
