from patterns.cli.starters.evaluator_example import summarise
from patterns.testing import prompt_of, scripted


def findings(*met: bool) -> dict[str, object]:
    return {f"criterion_{n}": {"note": "Give the date.", "met": m} for n, m in enumerate(met, 1)}


def test_feedback_reaches_the_writer() -> None:
    writer = scripted("29 euros.", "29 euros, by Friday.")
    result = summarise(writer, scripted(findings(False, True), findings(True, True)), "A text.")
    assert result.output == "29 euros, by Friday."
    assert "Give the date." in prompt_of(writer.requests[1])


def test_a_long_draft_costs_no_call_to_the_critic() -> None:
    critic = scripted(findings(True, True))
    assert summarise(scripted("word " * 31, "Short."), critic, "A text.").output == "Short."
    assert len(critic.requests) == 1


def test_when_nothing_passes_the_best_draft_is_kept_apart() -> None:
    critic = scripted(findings(False, True), findings(False, False), findings(False, False))
    result = summarise(scripted("Close.", "Worse.", "Worse again."), critic, "A text.")
    assert (result.stop, result.output) == ("round_limit", None)
    assert result.best and result.best.draft == "Close."
