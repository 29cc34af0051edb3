from patterns.cli.starters.augmented_example import assist
from patterns.testing import prompt_of, scripted, use_tool


def test_a_citation_leads_to_its_page() -> None:
    result = assist(scripted("Two years [1]."), "ana", "How long is the warranty?", {})
    assert (result.output, result.cited[1].id) == ("Two years [1].", "warranty")


def test_an_invented_source_is_never_shown() -> None:
    result = assist(scripted("Five years [2]."), "ana", "How long is the warranty?", {})
    assert (result.stop, result.output) == ("unknown_source", None)


def test_another_customers_order_is_out_of_reach() -> None:
    llm = scripted(use_tool("order_status", order_id="A-2"), "I can't find it.")
    [looked_up] = assist(llm, "ana", "Where is A-2?", {}).tool_results
    assert looked_up.content == "This customer has no such order."


def test_a_fact_from_one_question_reaches_the_next() -> None:
    llm = scripted(use_tool("remember", topic="phone", fact="Pixel 8"), "Noted.", "USB-C.")
    facts: dict[str, str] = {}
    assist(llm, "ana", "I have a Pixel 8.", facts)
    assist(llm, "ana", "Which cable fits?", facts)
    assert "Pixel 8" in prompt_of(llm.requests[-1])
