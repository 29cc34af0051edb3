"""Checks for lesson 00."""

from collections.abc import Callable
from math import isclose

from anthropic.types import Message

from ...testing import Staged, scripted
from . import exercise, expect


def _response(reply: Staged) -> Message:
    messages = scripted(reply).client.messages
    return messages.create(
        model="scripted", max_tokens=99, messages=[{"role": "user", "content": "?"}]
    )


@exercise
def check_whole_text(whole_text: Callable[[Message], str | None]) -> None:
    got = whole_text(_response(Staged(thinking="Easy.", text="Yes, we do.")))
    expect(got == "Yes, we do.", f"a finished reply should give its text, but gave {got!r}.")
    for reason in "max_tokens", "refusal", "model_context_window_exceeded":
        got = whole_text(_response(Staged(text="Yes, but", stop_reason=reason)))
        expect(
            got is None, f"a reply that stopped for {reason} should give None, but gave {got!r}."
        )


@exercise
def check_cost(cost: Callable[[Message, float, float], float]) -> None:
    for read, written, prices, dollars in (1000, 500, (2, 10), 0.007), (3000, 20, (1, 5), 0.0031):
        usage = {"input_tokens": read, "output_tokens": written}
        got = cost(_response(Staged(text="Yes.", usage=usage)), *prices)
        call = f"{read} tokens in and {written} out, at prices {prices},"
        right = got is not None and isclose(got, dollars)
        expect(right, f"{call} cost {dollars}, not {got}.")
