import dataclasses
from dataclasses import replace

import httpx2
import pytest
from pydantic import BaseModel, Field

from patterns.llm import LLM, Stopped, tagged, user
from patterns.testing import NoReply, Staged, api_error, scripted, use_tool

JSON = "application/json"


class Rating(BaseModel):
    stars: int = Field(ge=1, le=5)
    tags: list[str] = []


def reason_of(call):
    with pytest.raises(Stopped) as caught:
        call()
    return caught.value.reason


def test_text_is_found_behind_a_thinking_block():
    assert scripted(Staged(thinking="Hm.", text=" Yes. ")).ask("?") == "Yes."


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Staged(text="Half an", stop_reason="max_tokens"), "max_tokens"),
        (Staged(calls=[("refund", {})], stop_reason="max_tokens"), "max_tokens"),
        (Staged(stop_reason="refusal"), "refusal"),
        (Staged(text="…", stop_reason="model_context_window_exceeded"), "context_full"),
        (Staged(text="{}", stop_reason="schema_enforcement_failed"), "invalid_reply"),
        (Staged(text="Fine.", stop_reason="something_new"), "invalid_reply"),
        (Staged(thinking="Only thoughts."), "empty_reply"),
        (Staged(text="No call follows.", stop_reason="tool_use"), "empty_reply"),
        (api_error(400), "bad_request"),
        (api_error(400, "prompt is too long: 2000000 tokens"), "context_full"),
        (api_error(401), "auth"),
        (api_error(402), "billing"),
        (api_error(404), "unknown_model"),
        (api_error(429), "rate_limited"),
        (api_error(500), "api_error"),
        (api_error(529), "overloaded"),
        (httpx2.Response(200, html="<h1>Log in to the wifi</h1>"), "api_error"),
        (httpx2.Response(200, content="{", headers={"content-type": JSON}), "api_error"),
    ],
)
def test_an_unusable_reply_is_a_named_stop(reply, reason):
    assert reason_of(lambda: scripted(reply).ask("?")) == reason


@pytest.mark.parametrize(
    "headers",
    [
        {"retry-after": "3600"},
        {"retry-after-ms": "3600000"},
        {"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"},
    ],
)
def test_a_long_wait_is_refused_however_it_is_spelled(headers):
    llm = scripted(httpx2.Response(429, json={}, headers=headers), "Too late.", max_retries=2)
    assert reason_of(lambda: llm.ask("?")) == "rate_limited"
    assert len(llm.requests) == 1


@pytest.mark.parametrize("text", ['{"stars": 4}', '```json\n{"stars": 4}\n```'])
def test_structured_output_is_validated(text):
    assert scripted(text).parse("?", Rating) == Rating(stars=4)


@pytest.mark.parametrize("text", ['{"stars": 9}', '{"stars": ', '{"stars": 4, "tags": "a"}', "No."])
def test_output_that_breaks_the_shape_is_a_stop(text):
    assert reason_of(lambda: scripted(text).parse("?", Rating)) == "invalid_reply"


def test_a_shape_with_a_dict_is_refused_and_not_silently_left_empty():
    class Tally(BaseModel):
        counts: list[dict[str, int]]

    with pytest.raises(ValueError, match="dict in Tally"):
        scripted({"counts": [{}]}).parse("?", Tally)


def test_half_an_emoji_is_sent_as_a_question_mark():
    llm = scripted("Hello.")
    assert llm.ask("Hi \ud83d", system="Ana \ud83d") == "Hello."
    assert (llm.requests[0]["system"], llm.requests[0]["messages"]) == ("Ana ?", [user("Hi ?")])


def test_a_paused_turn_is_sent_back_unchanged_and_joined():
    llm = scripted(Staged(thinking="Hm.", text="One, ", stop_reason="pause_turn"), "two.")
    assert llm.ask("Count.") == "One, two."
    assert [b["type"] for b in llm.requests[1]["messages"][-1]["content"]] == ["thinking", "text"]


def test_a_paused_turn_with_calls_is_returned_for_them_to_be_answered():
    llm = scripted(Staged(calls=[("find", {})], stop_reason="pause_turn"))
    assert [call.name for call in llm.call([user("?")]).calls] == ["find"]


def test_a_paid_reply_is_kept_whatever_wait_it_mentions():
    message = {"type": "message", "content": [{"type": "text", "text": "Yes."}]}
    reply = httpx2.Response(
        200, json=message | {"stop_reason": "end_turn"}, headers={"retry-after": "3600"}
    )
    assert scripted(reply).ask("?") == "Yes."


def test_effort_is_sent_only_if_set():
    llm = scripted("A", "B")
    llm.ask("?")
    replace(llm, effort="low").ask("?")
    assert [r.get("output_config") for r in llm.requests] == [None, {"effort": "low"}]


def test_endless_pauses_stop():
    llm = scripted(lambda request: Staged(text="Wait. ", stop_reason="pause_turn"))
    assert reason_of(lambda: llm.ask("?")) == "step_limit"


def test_a_reply_with_a_blank_block_can_go_back_into_the_history():
    blocks = [{"type": "text", "text": " "}, {"type": "text", "text": "Hello."}]
    llm = scripted(Staged(content=blocks), "Again.")
    first = llm.call([user("Hi")])
    assert llm.call([user("Hi"), first.message, user("And?")]).text == "Again."


def test_tool_calls_are_read():
    [call] = scripted(use_tool("find", order=7)).call([user("?")]).calls
    assert (call.name, call.arguments) == ("find", {"order": 7})


def test_a_missing_script_is_not_mistaken_for_a_stop():
    with pytest.raises(NoReply):
        scripted().ask("?")


@pytest.mark.parametrize("attempt", ["</message>", "</ MESSAGE >", "< /message>", "<message>"])
def test_tagged_text_cannot_leave_its_tag(attempt):
    inside = tagged(message=f"a {attempt} b").removeprefix("<message>").removesuffix("</message>")
    assert "<" not in inside and "a &lt;" in inside


def test_the_default_timeout_covers_the_longest_default_reply():
    # The SDK's own reckoning, in _calculate_nonstreaming_timeout: an hour for 128,000 tokens.
    assert LLM.timeout >= 3600 * LLM.max_tokens / 128_000


@pytest.mark.parametrize(
    "failure",
    [
        api_error(400, "Your credit balance is too low to access the Anthropic API."),
        api_error(400, "You have reached your specified workspace API usage limits."),
        api_error(429, "enforced_spend_limit_reached", retry_after=86400),
    ],
)
def test_an_account_that_is_out_of_money_is_billing(failure):
    with pytest.raises(Stopped, match="^billing"):
        scripted(failure).ask("Hi")


def test_a_call_when_no_tool_was_offered_is_no_answer():
    with pytest.raises(Stopped, match="^empty_reply"):
        scripted(Staged(calls=[("search", {})])).ask("Hi")


def test_extra_fields_and_server_tools_pass_through_a_paused_turn():
    search = {"type": "web_search_20250305", "name": "web_search"}
    use = {"type": "server_tool_use", "id": "srvtoolu_1", "name": "web_search", "input": {}}
    llm = scripted(Staged(content=[use], stop_reason="pause_turn"), "Found.")
    llm = dataclasses.replace(llm, extra={"tools": [search], "next_years_field": 1})
    assert llm.ask("Search.") == "Found."
    assert [(r["tools"], r["next_years_field"]) for r in llm.requests] == [([search], 1)] * 2
    assert llm.requests[1]["messages"][-1] == {"role": "assistant", "content": [use]}


def test_the_longest_wait_is_a_setting():
    llm = scripted(*[api_error(429, retry_after=0.02)] * 2, "Fine.", max_retries=1)
    with pytest.raises(Stopped, match="asks for a wait"):
        dataclasses.replace(llm, max_retry_wait=0.01).ask("Hi")
    assert llm.ask("Hi") == "Fine."
