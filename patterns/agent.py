"""Autonomous agent: the model calls a tool, reads the result and chooses again, until it answers.

A `Run` holds the whole state, so a run that stops for any reason can be read, saved and resumed.
"""

import json
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from hashlib import sha256
from typing import Any, Generic
from uuid import uuid4

from pydantic import JsonValue, TypeAdapter
from typing_extensions import TypeVar

from .llm import (
    DONE,
    LLM,
    Block,
    Content,
    Message,
    Stopped,
    ToolCall,
    as_blocks,
    host,
    is_attachment,
    joined,
    parsed,
    tagged,
    text_of,
    user,
)
from .tools import UNKNOWN, Tool, ToolResult, awaited, run_tool

Output = TypeVar("Output", default=str)

NEEDS_APPROVAL = "needs_approval"
RUNNING = "running"
MAX_CALLS = 100  # in one step
OVERTAKEN = "Not run: the user wrote again first. Call it again if it is still wanted."
GO_ON = "Please go on, and end with your answer."


@dataclass(frozen=True)
class Decision:
    """The answer to one call that needs approval."""

    call: ToolCall
    _: KW_ONLY
    approved: bool
    edits: dict[str, Any] = field(default_factory=dict)  # arguments to use in place of the model's
    reason: str = ""  # for a denial; the model reads it

    def __post_init__(self) -> None:
        if not isinstance(self.approved, bool):  # the word "no" would count as true
            raise ValueError(f"approved must be True or False, not {self.approved!r}")
        TypeAdapter(dict[str, JsonValue]).validate_python(self.edits)  # as the model would give


@dataclass(frozen=True)
class Step:
    """One reply of the model's, and the results of its calls so far."""

    content: list[dict[str, Any]]  # exactly as it came: thinking blocks must go back unchanged
    text: str
    calls: tuple[ToolCall, ...]
    tokens: int  # the size of the context, once this reply was written
    results: tuple[ToolResult, ...] = ()

    @property
    def unanswered(self) -> tuple[ToolCall, ...]:
        return self.calls[len(self.results) :]


@dataclass(frozen=True)
class FollowUp:
    after: int  # how many steps came before it
    content: str | list[Block]


@dataclass(frozen=True)
class Run(Generic[Output]):
    stop: str
    output: Output | None
    task: str | list[Block]
    steps: tuple[Step, ...] = ()
    detail: str = ""
    _: KW_ONLY
    follow_ups: tuple[FollowUp, ...] = ()  # the messages after the task
    summary: str = ""  # what the model is shown in place of the first `summarised` steps
    summarised: int = 0
    setup: str = ""  # a digest of the model, system prompt and tools that wrote the later steps
    id: str = field(default_factory=lambda: uuid4().hex, repr=False)

    @property
    def results(self) -> list[ToolResult]:
        return [result for step in self.steps for result in step.results]

    @property
    def unanswered(self) -> tuple[ToolCall, ...]:
        return self.steps[-1].unanswered if self.steps else ()

    @property
    def pending(self) -> ToolCall | None:
        """The call that waits for a decision."""
        return self.unanswered[0] if self.stop == NEEDS_APPROVAL else None

    @property
    def uncertain(self) -> list[ToolCall]:
        """The calls that were cut off, and may or may not have had their effect."""
        return [r.call for r in self.results if r.is_error and r.content.endswith(UNKNOWN)]

    @property
    def latest(self) -> FollowUp:
        """The user's last message, which began the present turn."""
        theirs = [message for message in self.follow_ups if message.content != GO_ON]
        return theirs[-1] if theirs else FollowUp(0, self.task)

    @property
    def finished(self) -> bool:
        return bool(self.steps) and not self.steps[-1].calls and not self._after(len(self.steps))

    @property
    def messages(self) -> list[Message]:
        """The history as the API takes it: whenever the run stopped, every call has a result."""
        parts: dict[str, Content] = {"your_work_so_far": self.summary}
        if 0 < self.latest.after < self.summarised:  # like the task, it is never only summarised
            parts = {"latest_message": self.latest.content, **parts}
        messages = [user(joined(self.task, "\n\n", tagged(**parts)) if self.summary else self.task)]
        messages += map(user, self._after(self.summarised))
        for number, step in enumerate(self.steps[self.summarised :], self.summarised + 1):
            skipped = [ToolResult(call, "Not run.", is_error=True) for call in step.unanswered]
            messages.append({"role": "assistant", "content": step.content})
            messages.append(user([result.block for result in (*step.results, *skipped)]))
            messages += map(user, self._after(number))
        return [message for message in messages if message["content"]]

    @property
    def transcript(self) -> str:
        """The work so far as plain text, for whoever takes the case over."""
        lines = [self.summary, *map(_quoted, self._after(self.summarised))]
        for number, step in enumerate(self.steps[self.summarised :], self.summarised + 1):
            lines.append(step.text if step.content else "")
            for result in step.results:
                mark = "!!" if result.is_error else "->"
                lines.append(f"{_shown(result.call)}\n  {mark} {result.content}")
            lines += [f"{_shown(call)}\n  not run" for call in step.unanswered]
            lines += map(_quoted, self._after(number))
        return "\n".join(filter(None, lines))

    def answered(self, result: ToolResult) -> "Run[Output]":
        """This run, with a result for its next unanswered call."""
        *earlier, last = self.steps
        last = replace(last, results=(*last.results, result))
        return replace(self, stop=RUNNING, detail="", steps=(*earlier, last))

    def abandoned(self) -> "Run[Output]":
        """This run, if its next call is started and never heard of again."""
        return self.answered(ToolResult(self.unanswered[0], UNKNOWN, is_error=True))

    def told(self, message: Content) -> "Run[Output]":
        """This run, with one more message. Calls that still wait are closed, and never run."""
        run = self._without_new_files() if self.stop in ("bad_request", "context_full") else self
        for call in self.unanswered:
            run = run.answered(ToolResult(call, OVERTAKEN, is_error=True))
        follow_ups = (*run.follow_ups, FollowUp(len(run.steps), _not_empty(message)))
        return replace(run, stop=RUNNING, output=None, detail="", follow_ups=follow_ups)

    def _without_new_files(self) -> "Run[Output]":
        """One that the API has refused would spoil every later turn."""

        def bare(content: str | list[Block]) -> str | list[Block]:
            refused = {"type": "text", "text": "[A file was here, which the API refused.]"}
            return (
                content
                if isinstance(content, str)
                else [refused if is_attachment(b) else b for b in content]
            )

        now = len(self.steps)
        told = [
            replace(m, content=bare(m.content)) if m.after == now else m for m in self.follow_ups
        ]
        run = replace(self, task=self.task if now else bare(self.task), follow_ups=tuple(told))
        if not now:
            return run
        results = tuple(replace(result, attachments=()) for result in self.steps[-1].results)
        return replace(run, steps=(*self.steps[:-1], replace(self.steps[-1], results=results)))

    def _after(self, steps: int) -> list[Content]:
        return [message.content for message in self.follow_ups if message.after == steps]


@dataclass(frozen=True)
class Agent(Generic[Output]):
    """A model and its tools. It keeps no state, so threads can share one.

    `approve` is asked about each call that needs approval, and None from it pauses the run.
    `compact` is asked before each step, and a summary from it replaces the history.
    `save` is given the run each time that it changes. With a `shape`, the output is one of those.
    """

    llm: LLM
    tools: Sequence[Tool]
    _: KW_ONLY
    system: str = ""
    max_steps: int = 20  # for each message, however often the run is resumed
    max_repeats: int = 3
    shape: type[Output] | None = None  # a pydantic model
    approve: Callable[[ToolCall], Decision | Awaitable[Decision | None] | None] = lambda call: None
    compact: Callable[[Run[Any]], str | None] = lambda run: None
    save: Callable[[Run[Any]], object] = lambda run: None

    def __post_init__(self) -> None:
        if self.max_steps < 1 or self.max_repeats < 2:
            raise ValueError("max_steps must be 1 or more, and max_repeats 2 or more")
        if not all(isinstance(tool, Tool) for tool in self.tools):
            raise ValueError("each tool must be a Tool: put @tool above its function")
        if len({tool.name for tool in self.tools}) < len(self.tools):
            raise ValueError("two tools have the same name")

    def run(self, task: Content, *, id: str | None = None) -> Run[Output]:
        return self.resume(Run(RUNNING, None, _not_empty(task), id=id or uuid4().hex))

    def reply(self, run: Run[Any], message: Content) -> Run[Output]:
        """Go on with the conversation in `run`, however it stopped."""
        return self.resume(run.told(message))

    def resume(self, run: Run[Any]) -> Run[Output]:
        """Carry on from wherever `run` stopped."""
        if run.stop == DONE:  # a saved run holds its output as text
            return replace(run, output=self._output(run.steps[-1].text)) if self.shape else run
        if run.stop == "empty_reply":  # the same request would get the same silence
            run = run.told(GO_ON)
        with self.llm.span("invoke_agent", **{"gen_ai.operation.name": "invoke_agent"}) as span:
            run = self._until_it_stops(run)
            span.set_attributes({"stop": run.stop, "steps": len(run.steps)})
        awaited(self.save(run))
        return run

    def _until_it_stops(self, run: Run[Any]) -> Run[Output]:
        try:
            for state in self._loop(run):
                awaited(self.save(run := state))
            return replace(run, stop=DONE, output=self._output(run.steps[-1].text), detail="")
        except Stopped as stop:
            return replace(run, stop=stop.reason, detail=stop.detail)
        except KeyboardInterrupt:
            return replace(run, stop="interrupted", detail="")

    def _loop(self, run: Run[Any]) -> Iterator[Run[Any]]:
        """Think, act, and go round again. Whatever stops us, the last run yielded is kept."""
        while not run.finished:
            if not run.unanswered:
                self._check_the_limit(run)
                yield (run := self._compacted(run))
                yield (run := self._think(run))
            for call in run.unanswered:
                decision = self._decide(run, call)
                yield run.abandoned()  # in case the call never returns
                yield (run := run.answered(self._act(call, decision)))
            self._notice_repeats(run)

    def _check_the_limit(self, run: Run[Any]) -> None:
        if (steps := len(run.steps) - run.latest.after) >= self.max_steps:
            raise Stopped("step_limit", f"no answer after {steps} step{'s' * (steps != 1)}")

    def _think(self, run: Run[Any]) -> Run[Any]:
        try:
            step = self._next_step(run)
        except Stopped as stop:
            # A model that has answered beside its last calls may have nothing to add. But if one
            # of them failed, that answer was written in hope.
            last = run.steps[-1] if len(run.steps) > run.latest.after else None
            said = last and last.text and not any(result.is_error for result in last.results)
            if stop.reason != "empty_reply" or not (last and said) or self.shape:
                raise
            step = Step([], last.text, (), last.tokens)
        return replace(run, steps=(*run.steps, step))

    def _next_step(self, run: Run[Any]) -> Step:
        tools = [tool.definition for tool in self.tools]
        shape: Any = self.shape
        reply = self.llm.call(
            run.messages, system=self.system, tools=tools, shape=shape, cache=True
        )
        if len(reply.calls) > MAX_CALLS:
            raise Stopped("invalid_reply", f"the reply makes more than {MAX_CALLS} calls")
        ids = [call.id for step in run.steps[run.summarised :] for call in step.calls]
        ids += [call.id for call in reply.calls]
        if len(set(ids)) < len(ids):
            raise Stopped("invalid_reply", "two tool calls have the same id")
        text = reply.last_words if shape else reply.text
        if not reply.calls:
            self._output(text)  # an answer in the wrong shape is no step, so resuming asks again
        usage = reply.usage
        cached = (usage.cache_read_input_tokens or 0) + (usage.cache_creation_input_tokens or 0)
        tokens = usage.input_tokens + cached + usage.output_tokens
        return Step(reply.content, text, tuple(reply.calls), tokens)

    def _output(self, text: str) -> Any:
        shape: Any = self.shape
        return parsed(text, shape) if shape else text

    def _decide(self, run: Run[Any], call: ToolCall) -> Decision | None:
        if not (run.pending or self._needs_approval(run, call)):
            host().check()
            return None
        with self.llm.span(f"approval {call.name}", kind="person", call=_shown(call)) as span:
            if (decision := awaited(self.approve(call))) is not None:
                if not isinstance(decision, Decision) or decision.call != call:
                    raise ValueError(f"approve must give None or a Decision on {_shown(call)}")
                span.set_attributes({"approved": decision.approved, "reason": decision.reason})
                return decision
        raise Stopped(NEEDS_APPROVAL, _shown(call))

    def _needs_approval(self, run: Run[Any], call: ToolCall) -> bool:
        """So does a tool that was cut off, until it next works. A call that can't run doesn't."""
        if not (tool := next((tool for tool in self.tools if tool.name == call.name), None)):
            return False
        telling = [r for r in run.results if not r.is_error or r.content.endswith(UNKNOWN)]
        last = {result.call.name: result for result in telling}.get(call.name)
        in_doubt = last and last.is_error and not tool.repeatable
        if not (tool.needs_approval or in_doubt):
            return False
        try:
            tool.validate(call.arguments)
        except ValueError:
            return False
        return True

    def _act(self, call: ToolCall, decision: Decision | None) -> ToolResult:
        if decision and not decision.approved:
            denial = f"Denied by a reviewer, and not run. {decision.reason}"
            return ToolResult(call, denial.strip(), is_error=True)
        edited = replace(call, arguments=call.arguments | (decision.edits if decision else {}))
        try:
            result = run_tool(self.llm, self.tools, edited)
        except Stopped as stop:  # before the tool began, so its outcome is known
            return ToolResult(call, f"Not run ({stop.reason}).", is_error=True)
        if edited == call:
            return result
        return replace(result, content=f"A reviewer made this {_shown(edited)}\n{result.content}")

    def _compacted(self, run: Run[Any]) -> Run[Any]:
        """The API refuses thinking blocks once anything before them changes, so cut them all."""
        tools = [*(tool.definition for tool in self.tools), *self.llm.extra.get("tools", ())]
        setup = sha256(json.dumps([self.llm.model, self.system, tools]).encode()).hexdigest()[:16]
        changed = run.steps and run.setup != setup
        if summary := self.compact(run) or (run.transcript if changed else ""):
            run = replace(run, summary=summary, summarised=len(run.steps))
        return replace(run, stop=RUNNING, detail="", setup=setup)

    def _notice_repeats(self, run: Run[Any]) -> None:
        """The same calls with the same results, which is no progress. Polling gets new results."""
        steps = run.steps[max(run.summarised, run.latest.after) :]
        *earlier, last = [
            [(r.call.name, r.call.arguments, r.content, r.attachments) for r in step.results]
            for step in steps
        ]
        if last and all(1 + sum(r in step for step in earlier) >= self.max_repeats for r in last):
            call = _shown(steps[-1].calls[0])
            raise Stopped("repeating", f"{call} got the same result {self.max_repeats} times")


def _not_empty(content: Content) -> str | list[Block]:
    if not (blocks := as_blocks(content)):
        raise ValueError("the message is empty")
    return content if isinstance(content, str) else blocks


def _quoted(message: Content) -> str:
    return tagged(user_wrote=text_of(message) or "(an attachment)")


def _shown(call: ToolCall) -> str:
    return f"{call.name}({', '.join(f'{k}={v!r}' for k, v in call.arguments.items())})"
