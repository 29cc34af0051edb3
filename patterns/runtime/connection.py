"""`connect()`: a fast and a strong model, on whichever backend the settings name."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Self

import anthropic
import httpx2
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SpanExporter
from pydantic import BaseModel

from ..limits import Budget
from ..llm import LLM, Stopped
from ..testing import ScriptedLLM, fake_client, scripted
from ..testing.api_rules import Request
from ..testing.fake_api import Answer, Staged, staged
from .builtin.files import model_file
from .builtin.model import MAX_TOKENS, BuiltinModel
from .builtin.room import RoomModel
from .local import LocalTransport
from .model_ids import FAST, STRONG, price_of
from .offline import Offline
from .script import Script
from .settings import Backend, Settings, load_settings, sdk_options
from .tracing import private_provider, traced
from .watching import Origin, came_from

LOCAL_TIMEOUT = 600.0  # a local server queues its calls
ILLUSTRATION = (
    "Replies are scripted illustrations, written by a model for this course. "
    "Their token counts are estimates and their timing is simulated."
)


@dataclass(frozen=True, kw_only=True)
class Models:
    backend: Backend
    fast: LLM
    strong: LLM
    budget: Budget  # counts every call; on `claude` it also holds the spend cap
    description: str  # who is answering, in a sentence
    _provider: TracerProvider = field(repr=False)
    _offline: Offline | None = field(repr=False)

    @property
    def client(self) -> anthropic.Anthropic:
        """The plain SDK client that both models use."""
        return self.fast.client

    @property
    def live(self) -> bool:
        """Whether a model answers every call. Offline, at most the built-in one answers some."""
        return self.backend != "offline"

    def supply(self, reply: str | dict[str, Any] | BaseModel | Staged) -> None:
        """Offline, write the reply to the request that last had none. It must fit that request."""
        if not self._offline:
            raise ValueError(f"replies can be supplied only offline, not on {self.backend}")
        self._offline.script.supply(staged(reply))

    def staged(self, *replies: Answer | Callable[[Request], Answer]) -> ScriptedLLM:
        """`testing.scripted`, traced like the other models: a way to stage a failure."""
        options = traced(self._provider, "staged")
        options["middleware"] += [_note_origin(lambda model: Origin("staged"))]
        return replace(scripted(*replies, **options), model=STRONG)

    def close(self) -> None:
        """Send any spans that are waiting for the exporter, and close the connections."""
        self._provider.shutdown()
        self.client.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def connect(
    backend: Backend | None = None,
    *,
    replies: str | PathLike[str] | Script | None = None,
    latency: float = 0.0,
    spend_cap: float | None = None,
    exporter: SpanExporter | None = None,
) -> Models:
    """Models on `backend`, by default PATTERNS_BACKEND. A key alone never selects `claude`.

    Offline, they answer from the file `replies`, each after `latency` seconds, and what it lacks
    goes to the built-in model if that has been fetched. On `claude` they stop at `spend_cap`
    dollars. Spans go to `exporter`, as well as to any `trace()`.
    """
    settings = load_settings(backend=backend, spend_cap=spend_cap)
    script = replies if isinstance(replies, Script) else None
    if settings.backend == "offline" and not script:
        script = Script(Path(replies) if isinstance(replies, str | PathLike) and replies else None)
    return open_models(settings, script, latency, exporter)


def replay(script: Script) -> Models:
    """Models that give the script's replies and no others, whatever the settings say."""
    return open_models(load_settings(backend="offline", builtin_fallback=False), script)


def open_models(
    settings: Settings,
    script: Script | None,
    latency: float = 0.0,
    exporter: SpanExporter | None = None,
) -> Models:
    provider, offline = private_provider(exporter), None
    cap = settings.spend_cap if settings.backend == "claude" else None
    budget = Budget(dollars=cap, prices=price_of)
    if settings.backend == "offline" and script:
        # A test's result must not depend on what its computer has fetched.
        allowed = settings.builtin_fallback and "PYTEST_VERSION" not in os.environ
        model = builtin_model(settings) if allowed and not script.is_recording else None
        offline = Offline(script, latency, model)
        client, fast, strong, description = _offline(offline)
        extra = [_tell_of_refusals(script)]
    else:
        opener = {"builtin": _builtin, "claude": _claude, "local": _local}[settings.backend]
        client, fast, strong, description = opener(settings)
        extra = [_note_origin(partial(Origin, "live"))]
    recorded = offline and offline.script.file.recorded
    options = traced(provider, "recording" if recorded else settings.backend)
    options["middleware"] += [budget, _name_the_setting(settings.backend), *extra]
    timeout = settings.timeout or (LOCAL_TIMEOUT if settings.backend == "local" else LLM.timeout)
    client = client.with_options(timeout=anthropic.Timeout(timeout, connect=10.0), **options)
    max_tokens = settings.max_tokens if settings.max_tokens and not offline else LLM.max_tokens
    llm = LLM(client, strong, max_tokens=max_tokens, timeout=timeout)
    return Models(
        backend=settings.backend,
        # Not every model takes an effort, so it is set only for the one that we chose.
        fast=replace(llm, model=fast, effort="low" if fast == FAST else None),
        strong=llm,
        budget=budget,
        description=description,
        _provider=provider,
        _offline=offline,
    )


Parts = tuple[anthropic.Anthropic, str, str, str]  # the client, both model ids, a description


def _offline(offline: Offline) -> Parts:
    client, extra = fake_client(offline.answer), ""
    if offline.model and offline.model.is_there:
        extra = f" Anything new goes to {offline.model.name}, {offline.model.where}."
    if not (recorded := offline.script.file.recorded):
        return client, FAST, STRONG, ILLUSTRATION + extra
    names = " and ".join(dict.fromkeys(recorded.models))
    description = f"Replies were recorded from {names} on {recorded.date}. Timing is simulated."
    return client, recorded.models[0], recorded.models[-1], description + extra


def _builtin(settings: Settings) -> Parts:
    model = builtin_model(settings)
    model.check()
    name = model.name
    return fake_client(model.answer), name, name, f"{name} answers, {model.where}."


def builtin_model(settings: Settings) -> BuiltinModel | RoomModel:
    if (address := settings.builtin_model or "").startswith(("http://", "https://")):
        try:
            return RoomModel(httpx2.URL(address))
        except httpx2.InvalidURL:
            raise ValueError("PATTERNS_BUILTIN_MODEL is not a valid address") from None
    file = model_file(settings.builtin_model)
    return BuiltinModel(file, settings.max_tokens or MAX_TOKENS, settings.builtin_threads)


def _claude(settings: Settings) -> Parts:
    options: dict[str, Any] = sdk_options()
    client = anthropic.Anthropic(**options)
    if not (client.api_key or client.auth_token or client.credentials):
        raise ValueError("the claude backend needs a key: set ANTHROPIC_API_KEY, or put it in .env")
    fast, strong = settings.fast_model or FAST, settings.strong_model or STRONG
    cap = f"Spending stops at ${settings.spend_cap:.2f} (PATTERNS_SPEND_CAP)."
    return client, fast, strong, f"{fast} and {strong} answer, billed to your key. {cap}"


def _local(settings: Settings) -> Parts:
    if not (model := settings.local_model):
        raise ValueError("the local backend needs PATTERNS_LOCAL_MODEL: a name from `ollama list`")
    client = anthropic.Anthropic(
        api_key="no-key",
        base_url=settings.local_url.rstrip("/").removesuffix("/v1"),
        http_client=httpx2.Client(transport=LocalTransport(), trust_env=False),
    )
    return client, model, model, f"{model} answers, at {settings.local_url}."


def _name_the_setting(backend: Backend) -> anthropic.MiddlewareInput:
    """A retired or mistyped model id should say where it is changed."""
    where = "LOCAL_MODEL" if backend == "local" else "FAST_MODEL or PATTERNS_STRONG_MODEL"

    def explain_404(
        request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        response = call_next(request)
        if response.status_code == 404 and request.path.endswith("/messages"):
            response.close()
            body: Any = request.json
            raise Stopped("unknown_model", f"{body['model']} was not found; set PATTERNS_{where}")
        return response

    return explain_404


def _note_origin(origin_of: Callable[[str], Origin]) -> anthropic.MiddlewareInput:
    def note(
        request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        response = call_next(request)
        if response.status_code == 200 and request.path.endswith("/messages"):
            body: Any = request.json
            came_from(origin_of(body["model"]))
        return response

    return note


def _tell_of_refusals(script: Script) -> anthropic.MiddlewareInput:
    """A pattern turns a 400 into a stop and goes on, so a recorder would never hear of it."""

    def tell(
        request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        response = call_next(request)
        if response.status_code == 400:
            script.refused(response.http_response.read().decode())
        return response

    return tell
