import json
from dataclasses import replace

import anthropic
import httpx2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patterns.agent import Agent
from patterns.course.helpdesk import Helpdesk
from patterns.llm import LLM, Stopped, user
from patterns.runtime import connect
from patterns.runtime.recorder import Recorder
from patterns.runtime.script import SavedReply, Script
from patterns.testing import NoReply, Staged, api_error
from patterns.testing.fake_api import FakeAPI
from tests.support.loopback import KEY

TOM = "tom@example.com"
FILE = """
format: 1
entries:
- {system: Be brief., prompt: Is it blue?, replies: [{text: It is.}]}
- {prompt: Toss a coin., replies: [{text: Heads}, {text: Tails}]}
"""


@pytest.fixture
def models(tmp_path):
    (tmp_path / "replies.yaml").write_text(FILE, encoding="utf-8")
    return connect(replies=tmp_path / "replies.yaml")


def test_replies_are_found_by_content_and_repeats_take_turns(models):
    assert [models.fast.ask("Toss a coin.") for _ in range(3)] == ["Heads", "Tails", "Heads"]
    assert models.fast.ask("Is it blue?", system="Be brief.") == "It is."


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"messages": [user("Is it red?")]}, "message differs"),
        ({"system": "Be kind."}, "system prompt differs"),
        ({"tools": [{"name": "t", "input_schema": {"type": "object"}}]}, "tools"),
    ],
)
def test_an_edited_request_never_gets_the_old_answer(models, change, said):
    request = {"messages": [user("Is it blue?")], "system": "Be brief."} | change
    with pytest.raises(NoReply, match=said) as miss:
        models.fast.call(**request)
    assert len(miss.value._render_traceback_()) < 10
    models.supply("Mine.")
    assert models.fast.call(**request).text == "Mine."


@pytest.mark.parametrize(
    ("text", "cause"),
    [("format: 2", "format 2"), ("a: [", "not valid YAML"), ("", "not a file of replies")],
)
def test_a_bad_file_is_explained(tmp_path, text, cause):
    (tmp_path / "bad.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=cause):
        Script(tmp_path / "bad.yaml")


@settings(derandomize=True, deadline=None)
@given(st.text(min_size=1))
def test_any_text_survives_saving(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    request = {"messages": [user(text)], "max_tokens": 9}
    script = Script()
    script.add(request, SavedReply(text=text))
    script.save(path)
    assert Script(path).reply_to(request).text == text


def test_a_recording_resumes_and_replays_with_no_credential(claude, tmp_path):
    path = tmp_path / "take.yaml"
    answers = iter([Staged(thinking="Hm.", text="One."), api_error(401), "Two."])
    claude.api.answer = lambda request: next(answers)

    def converse(replies):
        llm = connect("offline", replies=replies).strong
        first = llm.call([user("Count.")])
        return first.text, llm.call([user("Count."), first.message, user("Go on.")]).text

    with pytest.raises(NoReply, match="401"):
        converse(Recorder(path, connect()))
    assert converse(Recorder(path, connect())) == converse(path) == ("One.", "Two.")
    assert len(claude.seen) == 3
    saved = path.read_text(encoding="utf-8")
    assert KEY not in saved
    assert all(field in saved for field in ("model:", "date:", "usage:", "seconds:"))
    assert "recorded from claude" in connect("offline", replies=path).description


def test_a_recording_that_was_cut_short_never_passes_for_a_whole_one(claude, tmp_path):
    path = tmp_path / "take.yaml"
    claude.api.answer = lambda request: "A reply of some length."
    recorder = Recorder(path, connect())
    connect("offline", replies=recorder).fast.ask("Speak.")
    recorder.finish()
    whole = path.read_text(encoding="utf-8")
    assert Script(path).file.recorded.complete
    for cut in " length.", "usage:", "seconds:":
        path.write_text(whole[: whole.index(cut)], encoding="utf-8")
        with pytest.raises(ValueError, match="cut short"):
            Script(path)


def test_an_agent_whose_thinking_has_no_signature_is_recorded_whole(tmp_path):
    def ollama(request):
        called = len(request["messages"]) > 1
        call = {"type": "tool_use", "id": "call_1", "name": "list_orders", "input": {"email": TOM}}
        said = {"type": "text", "text": "Two orders."}
        content = [{"type": "thinking", "thinking": "Hm."}, said if called else call]
        return Staged(content=content, stop_reason="end_turn" if called else "tool_use")

    def lenient(request):
        history = json.loads(request.content)
        for message in history["messages"][1::2]:
            message["content"] = message["content"][1:]
        return FakeAPI(ollama)(httpx2.Request("POST", request.url, json=history))

    def work(replies):
        return Agent(connect("offline", replies=replies).strong, Helpdesk().tools()).run("Orders?")

    http = httpx2.Client(transport=httpx2.MockTransport(lenient))
    llm = LLM(anthropic.Anthropic(api_key=KEY, http_client=http), "small")
    recorder = Recorder(tmp_path / "take.yaml", replace(connect(), fast=llm, strong=llm))
    assert work(recorder).output == "Two orders."
    recorder.finish()
    assert work(recorder.path).output == "Two orders." and recorder.recorded.complete


def test_a_recording_in_which_a_request_was_refused_is_not_complete(claude, tmp_path):
    recorder = Recorder(tmp_path / "take.yaml", connect())
    orphan = {"type": "tool_result", "tool_use_id": "call_1", "content": "?"}
    with pytest.raises(Stopped, match="bad_request"):
        connect("offline", replies=recorder).fast.call([user([orphan])])
    recorder.finish()
    assert not Script(recorder.path).file.recorded.complete
