"""What a streamed run reports. `path` names the steps around an event, outermost first."""

from dataclasses import dataclass
from typing import Any

from ..llm import ToolCall
from ..tools import ToolResult

Path = tuple[str, ...]


@dataclass(frozen=True)
class Text:
    """The next few words of a reply. No gate or judge has seen them yet."""

    text: str
    path: Path = ()


@dataclass(frozen=True)
class StepStarted:
    name: str
    path: Path = ()


@dataclass(frozen=True)
class StepEnded:
    name: str
    facts: dict[str, Any]  # as in its span
    path: Path = ()


@dataclass(frozen=True)
class Gate:
    """What a chain's gate, or an evaluator's judge, made of a draft."""

    passed: bool
    faults: str
    path: Path = ()


@dataclass(frozen=True)
class ToolStarted:
    call: ToolCall
    path: Path = ()


@dataclass(frozen=True)
class ToolEnded:
    result: ToolResult
    path: Path = ()


@dataclass(frozen=True)
class Result:
    """Always the last event: what the pattern returned."""

    value: Any


Event = Text | StepStarted | StepEnded | Gate | ToolStarted | ToolEnded | Result
