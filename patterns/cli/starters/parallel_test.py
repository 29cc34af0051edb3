from patterns.cli.starters.parallel_example import moderate
from patterns.parallel import section
from patterns.testing import api_error, scripted

PUBLISH = {"why": "An honest opinion.", "label": "publish"}
REJECT = {"why": "It gives a home address.", "label": "reject"}


def test_a_review_that_all_accept_is_published() -> None:
    assert moderate(scripted(PUBLISH, PUBLISH, PUBLISH), "Fine.").output == "publish"


def test_one_rejection_is_enough() -> None:
    assert moderate(scripted(PUBLISH, REJECT, PUBLISH), "Fine.").output == "reject"


def test_a_failed_call_is_no_vote_to_publish() -> None:
    decision = moderate(scripted(PUBLISH, api_error(529), PUBLISH), "Fine.")
    assert (decision.stop, decision.output) == ("too_few_votes", None)


def test_a_failed_section_loses_no_others() -> None:
    llm = scripted(lambda request: api_error(529) if "price" in request["system"] else "No risk.")
    result = section(llm, "A contract.", {"price": "Check the price.", "term": "Check the term."})
    assert (result.stop, result.output) == ("overloaded", None)
    assert result.finished == {"term": "No risk."}
