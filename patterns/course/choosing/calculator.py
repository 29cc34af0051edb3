"""Calls, tokens, cost and latency by pattern. This is arithmetic, and no measurement."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from ...runtime import price_of
from ...runtime.model_ids import FAST, STRONG
from ..translations.messages import translate, translate_all
from ..views import Html, plain, table
from ..views.palette import BLUE, ORANGE

LABEL_TOKENS = 20  # a router's whole reply


@dataclass(frozen=True)
class Estimate:
    calls: int
    tokens: int
    dollars: float
    seconds: float


def estimate(
    *,
    steps: int = 4,
    width: int = 4,
    prompt_tokens: int = 1500,
    reply_tokens: int = 300,
    result_tokens: int = 300,
    first_token_seconds: float = 0.5,
    tokens_a_second: float = 100,
    model: str = STRONG,
    router: str = FAST,
) -> dict[str, Estimate]:
    """One task under each pattern, at list prices with no caching and no retries.

    `steps` counts a chain's links, an evaluator's rounds and an agent's turns. `width` counts
    sections, workers and agents. `result_tokens` is what a tool adds to each turn.
    """
    if min(steps, width, prompt_tokens, reply_tokens) < 1 or tokens_a_second <= 0:
        raise ValueError(
            "steps, width, the sizes of prompt and reply, and speed must be above zero"
        )
    if min(result_tokens, first_token_seconds) < 0:
        raise ValueError("result_tokens and first_token_seconds can't be negative")

    def call(more: int = 0, reply: int = reply_tokens, model: str = model) -> Estimate:
        if not (price := price_of(model)):
            raise ValueError(f"{model} has no known price")
        sent = prompt_tokens + more
        dollars = price.cost({"input_tokens": sent, "output_tokens": reply})
        return Estimate(1, sent + reply, dollars, first_token_seconds + reply / tokens_a_second)

    def at_once(one: Estimate) -> Estimate:
        return Estimate(width * one.calls, width * one.tokens, width * one.dollars, one.seconds)

    first, judge, synthesis = call(), call(reply_tokens), call(width * reply_tokens)
    revisions = [call(2 * reply_tokens), judge] * (steps - 1)  # given a draft and its feedback
    agent = _in_turn(*(call(turn * (reply_tokens + result_tokens)) for turn in range(steps)))
    return {
        "One call": first,
        "Routing": _in_turn(call(reply=LABEL_TOKENS, model=router), first),
        "Prompt chaining": _in_turn(first, *[call(reply_tokens)] * (steps - 1)),
        "Parallelization": at_once(first),
        "Orchestrator-workers": _in_turn(first, at_once(first), synthesis),
        "Evaluator-optimizer": _in_turn(first, judge, *revisions),
        "Agent": agent,
        "Several agents": _in_turn(first, at_once(agent), synthesis),
    }


def compare(estimates: Mapping[str, Estimate]) -> Html:
    highest = max(e.dollars for e in estimates.values()) or 1
    slowest = max(e.seconds for e in estimates.values())
    rows = [
        (
            translate(name),
            e.calls,
            f"{e.tokens:,}",
            _bar(e.dollars / highest, f"${1000 * e.dollars:,.2f}", ORANGE),
            _bar(e.seconds / slowest, f"{e.seconds:.1f} s", BLUE),
        )
        for name, e in estimates.items()
    ]
    return table(
        rows,
        translate_all(["Pattern", "Calls", "Tokens", "Cost of 1,000 tasks", "Time for one task"]),
    )


def _in_turn(*parts: Estimate) -> Estimate:
    return Estimate(*map(sum, zip(*map(astuple, parts), strict=True)))


def _bar(share: float, label: str, colour: str) -> Html:
    style = f"display:inline-block;height:10px;width:{1 + share * 140:.0f}px;background:{colour}"
    return Html(f'<span style="{style}"></span> {plain(label)}')
