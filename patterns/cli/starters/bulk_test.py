from patterns.service.batches import in_batches
from patterns.service.bulk import bulk
from patterns.service.store import SQLiteStore
from patterns.testing import api_error, prompt_of, scripted

WORDS = ["one", "two", "three"]


def shout(request):
    return prompt_of(request).upper()


def test_a_rate_limit_is_waited_out():
    llm = scripted(api_error(429, retry_after=0.01), shout)
    assert [item.result for item in bulk(llm.ask, WORDS)] == ["ONE", "TWO", "THREE"]


def test_what_a_batch_has_answered_is_not_paid_for_again(tmp_path):
    llm = scripted(shout)
    with SQLiteStore(tmp_path / "jobs.sqlite") as store:
        first = list(in_batches(llm, llm.ask, WORDS, store=store, job="shout"))
        assert list(bulk(llm.ask, WORDS, store=store, job="shout")) == first
    assert [item.result for item in first] == ["ONE", "TWO", "THREE"] and len(llm.requests) == 3
