from patterns.cli.starters.routing_example import support
from patterns.testing import api_error, scripted


def test_a_keyword_saves_the_routing_call() -> None:
    llm = scripted("Which order?")
    assert support(llm, "I need my invoice").output == "Which order?"
    assert len(llm.requests) == 1


def test_the_model_routes_what_the_rules_miss() -> None:
    llm, log = scripted({"category": "billing", "confidence": 0.9}, "Which order?"), []
    assert support(llm, "I paid twice", log.append).output == "Which order?"
    assert [(route.category, route.by) for route in log] == [("billing", "model")]


def test_doubt_or_a_bad_reply_gets_a_question() -> None:
    for reply in {"category": "billing", "confidence": 0.4}, "Not JSON":
        assert support(scripted(reply), "Help").output.startswith("Is this about")


def test_a_handler_that_fails_keeps_the_route() -> None:
    result = support(scripted(api_error(529)), "It crashes")
    assert (result.stop, result.output, result.route.category) == ("overloaded", None, "technical")
