"""Budgets for steps, tokens, time and money, as SDK middleware: `llm.using(Budget(steps=20))`.

A call first reserves its worst case, so that threads sharing a budget can't overspend it together.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from math import isnan
from threading import Condition
from time import monotonic
from typing import Any

import anthropic
import httpx2
from pydantic_core import to_json

from .llm import Block, Stopped, is_attachment

INPUT_TOKENS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
HIDDEN_TOKENS = 1000  # allowance for what the API adds to a prompt with tools or a schema
# The most that one image can cost, and a guess for a PDF that the API won't count beforehand.
ATTACHMENT_TOKENS = {"image": 4800, "document": 50_000}
WEB_SEARCH_DOLLARS = 0.01


@dataclass(frozen=True)
class Price:
    """Dollars for a million tokens."""

    input: float
    output: float
    cache_read: float | None = None  # if unknown, the same as other input
    long_prompts: "tuple[int, Price] | None" = None  # another price above so many input tokens

    def cost(self, usage: Mapping[str, Any]) -> float:
        """The dollars that a reply's `usage` comes to."""
        fresh, read, written = (usage.get(name) or 0 for name in INPUT_TOKENS)
        if self.long_prompts and fresh + read + written > self.long_prompts[0]:
            return self.long_prompts[1].cost(usage)
        for_an_hour = (usage.get("cache_creation") or {}).get("ephemeral_1h_input_tokens") or 0
        millionths: float = (
            (fresh + 1.25 * written + 0.75 * for_an_hour) * self.input
            + read * (self.input if self.cache_read is None else self.cache_read)
            + (usage.get("output_tokens") or 0) * self.output
        )
        searches: int = (usage.get("server_tool_use") or {}).get("web_search_requests") or 0
        return millionths / 1e6 + searches * WEB_SEARCH_DOLLARS


@dataclass(frozen=True)
class Spent:
    steps: int = 0  # model calls
    tokens: int = 0
    dollars: float = 0.0  # NaN once a model with no known price has been called

    def plus(self, other: "Spent", times: int = 1) -> "Spent":
        return Spent(
            self.steps + times * other.steps,
            self.tokens + times * other.tokens,
            self.dollars + times * other.dollars,
        )


class Budget:
    """Limits on all the calls made through it. It never resets; its clock starts at the first."""

    def __init__(
        self,
        *,
        steps: int | None = None,
        tokens: int | None = None,
        seconds: float | None = None,
        dollars: float | None = None,
        prices: Callable[[str], Price | None] = lambda model: None,
    ) -> None:
        if not all(limit is None or limit >= 0 for limit in (steps, tokens, seconds, dollars)):
            raise ValueError("a limit must be zero or more")
        self.steps, self.tokens, self.seconds, self.dollars = steps, tokens, seconds, dollars
        self.spent = Spent()
        self._price_of = cache(prices)
        self._reserved = Spent()
        self._began: float | None = None
        self._earlier_seconds = 0.0
        self._counted: dict[int, int] = {}  # the tokens of attachments that were sent lately
        self._changed = Condition()

    def __call__(
        self, request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        body: Any = request.json
        if request.path.endswith("/messages"):
            price = self._price(body["model"])
            worst = self._worst(request, call_next, price)
        elif request.path.endswith("/messages/batches") and request.method.lower() == "post":
            price, worst = None, self._worst_batch([r["params"] for r in body["requests"]])
        else:
            return call_next(request)
        self._reserve(worst)
        used = Spent()
        try:
            response = call_next(self._in_time(request))
            if response.http_response.is_success:
                used = worst  # until the reply says otherwise
                if request.stream:
                    report = partial(self._correct, worst, price)
                    _meter(response.http_response, report, self._seconds_left)
                elif usage := _usage_in(response.http_response):
                    used = _spend(usage, price)
            return response
        except (anthropic.APIConnectionError, KeyboardInterrupt) as error:
            if not isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
                used = Spent(0, worst.tokens, worst.dollars)  # it was sent, so it may be billed
            if isinstance(error, anthropic.APITimeoutError):
                self._seconds_left()  # if our deadline cut it short, stop in that name
            raise
        finally:
            with self._changed:
                self._reserved = self._reserved.plus(worst, -1)
                self.spent = self.spent.plus(used)
                self._changed.notify_all()

    def saved(self) -> dict[str, float]:
        """What has been used, for `restore`. A call in flight counts as its worst case."""
        with self._changed:
            return asdict(self.spent.plus(self._reserved)) | {"seconds": self._seconds_used()}

    def restore(self, saved: Mapping[str, Any]) -> None:
        """Go on from what another budget had used. The time in between doesn't count."""
        with self._changed:
            self.spent = Spent(saved["steps"], saved["tokens"], saved["dollars"])
            self._earlier_seconds = saved["seconds"]
            if self.dollars is not None and isnan(self.spent.dollars):
                raise Stopped("unknown_price", "earlier calls had no price to count against a cap")

    def _price(self, model: str) -> Price | None:
        if (price := self._price_of(model)) is None and self.dollars is not None:
            raise Stopped("unknown_price", f"{model} has no price to count against the cap")
        return price

    def _worst(
        self, request: anthropic.APIRequest, call_next: anthropic.CallNext, price: Price | None
    ) -> Spent:
        """If a PDF's pages or a near limit make a guess too rough, the API counts attachments."""
        body: Any = request.json
        worst = _spend(_worst_usage(body), price)
        if (self.tokens is None and self.dollars is None) or not (files := _attachments(body)):
            return worst
        if all(f["type"] == "image" for f in files) and not self._exceeded(self.spent.plus(worst)):
            return worst
        key = hash(to_json([body["model"], files]))
        if tokens := self._counted.get(key) or _count(files, request, call_next):
            self._counted = dict([*self._counted.items()][-99:]) | {key: tokens}
        return _spend(_worst_usage(body, tokens), price)

    def _worst_batch(self, bodies: list[dict[str, Any]]) -> Spent:
        """At half price. Its replies never pass this way, so the worst case is what is counted."""
        total = Spent()
        for body in bodies:
            total = total.plus(_spend(_worst_usage(body), self._price(body["model"])))
        return replace(total, dollars=total.dollars / 2)

    def _reserve(self, worst: Spent) -> None:
        """Calls in flight will cost less than they reserved, so wait for them before refusing."""
        with self._changed:
            self._began = monotonic() if self._began is None else self._began
            while stop := self._exceeded(self.spent.plus(self._reserved).plus(worst)):
                if not self._reserved.steps:
                    raise stop
                self._changed.wait(self._seconds_left())
            self._reserved = self._reserved.plus(worst)

    def _exceeded(self, total: Spent) -> Stopped | None:
        if self.steps is not None and total.steps > self.steps:
            calls = "call" if self.steps == 1 else "calls"
            return Stopped("step_limit", f"the budget allows {self.steps} model {calls}")
        if self.tokens is not None and total.tokens > self.tokens:
            return Stopped("token_limit", f"the next call could pass {self.tokens:,} tokens in all")
        if self.dollars is not None and total.dollars > self.dollars:
            return Stopped("spend_limit", f"the next call could pass the cap of ${self.dollars:g}")
        return None

    def _seconds_used(self) -> float:
        return self._earlier_seconds + (0 if self._began is None else monotonic() - self._began)

    def _seconds_left(self) -> float | None:
        if self.seconds is None:
            return None
        if (left := self.seconds - self._seconds_used()) <= 0:
            raise Stopped("time_limit", f"the budget allows {self.seconds:g} s")
        return left

    def _in_time(self, request: anthropic.APIRequest) -> anthropic.APIRequest:
        """The request, with a timeout that ends no later than the budget does."""
        left = self._seconds_left()
        own: Any = getattr(request.timeout, "read", request.timeout)
        return request.copy(timeout=min(left, own or left)) if left else request

    def _correct(self, charged: Spent, price: Price | None, usage: Mapping[str, Any]) -> None:
        with self._changed:
            self.spent = self.spent.plus(charged, -1).plus(_spend(usage, price))


def _worst_usage(body: Mapping[str, Any], attached: int | None = None) -> dict[str, Any]:
    """A token of text is at least a byte, and input costs most when it is written to the cache."""
    sent, files = to_json(body, fallback=str), _attachments(body)
    attached = attached or sum(ATTACHMENT_TOKENS[file["type"]] for file in files)
    encoded = sum(len(file["source"].get("data", "")) for file in files)
    kind = "cache_creation_input_tokens" if b'"ephemeral"' in sent else "input_tokens"
    tokens = len(sent) - encoded + attached + HIDDEN_TOKENS
    for_an_hour = {"ephemeral_1h_input_tokens": tokens if b'"ttl":"1h"' in sent else 0}
    return {kind: tokens, "cache_creation": for_an_hour, "output_tokens": body["max_tokens"]}


def _attachments(body: Mapping[str, Any]) -> list[Block]:
    """The images and PDFs in a request's messages and tool results."""
    found = []
    parts = list(body["messages"])
    for part in parts:  # the list grows
        if is_attachment(part) and part["source"]["type"] in ("base64", "url", "file"):
            found.append(part)
        elif isinstance(part, Mapping) and isinstance(part.get("content"), list):
            parts += part["content"]
    return found


def _count(
    files: list[Block], request: anthropic.APIRequest, call_next: anthropic.CallNext
) -> int | None:
    """Counting is free, but not every server offers it, and none for a file that is at a URL."""
    body: Any = request.json
    asked = {"model": body["model"], "messages": [{"role": "user", "content": files}]}
    counting = request.copy(url="/v1/messages/count_tokens", body=asked)
    counting.stream = False
    try:
        answer = json.loads(call_next(counting).read())
        return int(answer.get("input_tokens") or answer["inputTokens"])  # Bedrock's spelling
    except (ValueError, KeyError, AttributeError, anthropic.APIError):
        return None


def _spend(usage: Mapping[str, Any], price: Price | None) -> Spent:
    tokens = sum(usage.get(name) or 0 for name in (*INPUT_TOKENS, "output_tokens"))
    return Spent(1, tokens, price.cost(usage) if price else float("nan"))


def _usage_in(response: httpx2.Response) -> Any:
    try:
        return json.loads(response.read())["usage"]
    except (ValueError, KeyError, TypeError):
        return None


def _meter(
    response: httpx2.Response,
    report: Callable[[dict[str, Any]], None],
    check_the_time: Callable[[], object],
) -> None:
    """Report a stream's usage once it has been read to the end. A timeout is only for one read."""
    source: Any = response.stream

    class Metered(httpx2.SyncByteStream):
        def __iter__(self) -> Iterator[bytes]:
            chunks = []
            try:
                for chunk in source:
                    check_the_time()
                    chunks.append(chunk)
                    yield chunk
            except (httpx2.TimeoutException, anthropic.APITimeoutError):
                check_the_time()
                raise
            whole = httpx2.Response(200, headers=response.headers, content=b"".join(chunks))
            lines = whole.content.split(b"\n")[:-1]  # the last is empty, or was cut
            events = [json.loads(line[5:]) for line in lines if line.startswith(b"data:")]
            usages = [u for event in events if (u := event.get("message", event).get("usage"))]
            if len(usages) > 1:  # the first is the opening event's, before any output
                report({k: v for usage in usages for k, v in usage.items() if v is not None})

        def close(self) -> None:
            source.close()

    response.stream = Metered()
