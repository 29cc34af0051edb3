import subprocess
import sys
from collections import Counter
from itertools import count, islice
from threading import Event

import pytest

from patterns.chaining import Step, chain
from patterns.limits import Budget
from patterns.llm import LLM, Stopped
from patterns.service import batches
from patterns.service import bulk as module
from patterns.service.batches import in_batches
from patterns.service.bulk import AHEAD, Progress, bulk
from patterns.testing import api_error, prompt_of, scripted
from tests.support.loopback import Drop

TEXTS = [f"text {n}" for n in range(40)]
LOUD = [text.upper() for text in TEXTS]
JOB = """
import sys, anthropic, httpx2
from patterns.llm import LLM
from patterns.service.bulk import bulk
from patterns.cli.starters.web_example import open_store

http = httpx2.Client(trust_env=False)
llm = LLM(anthropic.Anthropic(api_key="no-key", base_url=sys.argv[1], http_client=http), "m")
texts = [f"text {n}" for n in range(40)]
list(bulk(llm.ask, texts, store=open_store(sys.argv[2]), job="june", workers=2, lease=3))
"""


def results(items):
    return [item.result for item in items]


def test_results_come_in_order_with_progress_and_one_failure_loses_no_others():
    llm = scripted(lambda request: api_error(400) if "text 7\n" in prompt_of(request) else "Ok.")
    told = []
    items = list(bulk(lambda t: chain(llm, t, [Step("a", "A.")]), TEXTS, progress=told.append))
    assert [item.input for item in items] == TEXTS and told[-1] == Progress(39, 1, 40)
    assert (items[7].stop, items[8].result.output) == ("bad_request", "Ok.")


def test_endless_inputs_are_read_only_as_they_are_needed():
    inputs = count()
    assert results(islice(bulk(str, inputs, workers=2), 500))[-1] == "499"
    assert next(inputs) <= 500 + 2 * AHEAD


def test_a_long_rate_limit_is_waited_out_by_every_worker(monkeypatch):
    now, refused, opens = [0], [], 45
    monkeypatch.setattr(module, "monotonic", lambda: now[0])

    def answer(request):
        if len(llm.requests) > 10 and now[0] < opens:
            refused.append(request)
            return api_error(429, retry_after=45)
        return prompt_of(request).upper()

    def progress(state):
        now[0] += state.waiting

    llm = scripted(answer)
    assert results(bulk(llm.ask, TEXTS, workers=4, progress=progress)) == LOUD
    assert 1 <= len(refused) <= 4


def test_an_empty_account_ends_the_job():
    llm = scripted(lambda request: api_error(400, "Your credit balance is too low"))
    with pytest.raises(Stopped, match="billing"):
        list(bulk(llm.ask, TEXTS, workers=2))
    assert len(llm.requests) <= 2


def test_a_budget_covers_the_whole_job(shouter):
    items = bulk(shouter.ask, TEXTS, budget=Budget(steps=5))
    assert Counter(item.stop for item in items) == {"done": 5, "step_limit": 35}


def test_a_bug_raises():
    with pytest.raises(ZeroDivisionError):
        list(bulk(lambda n: 1 / n, [1, 0]))


def test_a_job_that_was_left_pays_for_nothing_twice_in_any_order(store, shouter):
    options = {"store": store, "job": "june", "key": str, "workers": 2}
    for _ in bulk(shouter.ask, TEXTS, **options):
        break
    assert len(shouter.requests) < 40
    assert results(bulk(shouter.ask, TEXTS[::-1], **options)) == LOUD[::-1]
    assert len(shouter.requests) == 40


def test_after_a_kill_only_the_calls_in_flight_are_made_again(server, store, database):
    halfway, killed = Event(), Event()

    def answer(request):
        if len(server.seen) > 20:
            halfway.set()
            killed.wait(120)
        return prompt_of(request).upper()

    server.api.answer = answer
    with subprocess.Popen([sys.executable, "-c", JOB, server.url, database]) as job:
        halfway.wait(120)
        job.kill()
    killed.set()
    assert results(bulk(LLM(server.client(), "m").ask, TEXTS, store=store, job="june")) == LOUD
    assert 40 < len(server.seen) <= 42


def test_batches_are_split_and_a_failed_request_is_made_alone(server, store, monkeypatch):
    monkeypatch.setattr(batches, "MAX_REQUESTS", 25)
    failures = [api_error(500)]
    server.api.answer = lambda request: failures.pop() if failures else prompt_of(request).upper()
    llm = LLM(server.client(), "m")
    assert results(in_batches(llm, llm.ask, TEXTS, store=store, job="june")) == LOUD
    assert [path for path, *_ in server.seen] == ["/v1/messages/batches"] * 2 + ["/v1/messages"]


def test_a_batch_is_waited_for_and_not_sent_again_after_a_crash(server, store):
    real, unfinished = server.api, [True, True]

    def api(http):
        response = real(http)
        if http.method == "GET" and unfinished and unfinished.pop():
            return type(response)(200, json=response.json() | {"processing_status": "in_progress"})
        return response

    server.api, real.answer = api, lambda request: prompt_of(request).upper()
    llm, options = LLM(server.client(), "m"), {"store": store, "job": "june", "poll": 0}
    with pytest.raises(SystemExit):
        list(in_batches(llm, llm.ask, TEXTS, progress=sys.exit, **options))
    assert results(in_batches(llm, llm.ask, TEXTS, **options)) == LOUD and len(server.seen) == 1


def test_a_batch_that_may_have_arrived_is_reported(server, store):
    def drop(request):
        raise Drop

    server.api.answer, llm = drop, LLM(server.client(), "m")
    for reason in "connection", "batch_unknown":
        with pytest.raises(Stopped, match=reason):
            list(in_batches(llm, llm.ask, TEXTS, store=store, job="june"))
    assert len(server.seen) == 1


def test_a_batch_over_the_budget_is_not_sent(store, shouter):
    with pytest.raises(Stopped, match="step_limit"):
        list(in_batches(shouter, shouter.ask, TEXTS, store=store, job="a", budget=Budget(steps=9)))
    assert shouter.requests == []
