"""Tell whoever is watching where each reply came from, and what a slow model is doing."""

import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

from opentelemetry.trace import get_current_span


@dataclass(frozen=True)
class Origin:
    kind: Literal["script", "staged", "supplied", "recording", "live"]
    model: str = ""

    def __str__(self) -> str:
        return {
            "script": "scripted, as an illustration",
            "staged": "staged by this lesson",
            "supplied": "supplied by you",
            "recording": f"recorded from {self.model}",
            "live": f"from {self.model}, just now",
        }[self.kind]


@dataclass
class Watcher:
    """Calls `show` with a line of progress, at most once in `every` seconds, and then with ""."""

    show: Callable[[str], object]
    every: float = 0.3
    origins: list[Origin] = field(default_factory=list)
    _shown_at: float = float("-inf")

    @property
    def summary(self) -> str:
        """Such as "Replies: 2 scripted, as an illustration; 1 from a model, just now."."""
        counts = sorted(Counter(map(str, self.origins)).items())
        # Counted only in a mix, since threads can make a count vary from run to run.
        parts = [f"{n:,} {origin}" if len(counts) > 1 else origin for origin, n in counts]
        subject = "Reply" if len(self.origins) == 1 else "Replies"
        return f"{subject}: {'; '.join(parts)}." if parts else ""

    def progress(self, line: str) -> None:
        if not line or monotonic() - self._shown_at >= self.every:
            self._shown_at = monotonic() if line else float("-inf")
            self.show(line)


def _to_terminal(line: str) -> None:
    text = "".join(filter(str.isprintable, line))  # a model's words must not drive the terminal
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1
        print(f"\r{text[:width]:{width}}\r", end="", file=sys.stderr, flush=True)
    elif text:
        print(text, file=sys.stderr, flush=True)


def terminal() -> Watcher:
    return Watcher(_to_terminal, every=0.3 if sys.stderr and sys.stderr.isatty() else 15)


_terminal = terminal()
_watching: ContextVar[Watcher | None] = ContextVar("watching", default=None)
# A notebook's running cell. It is no context variable, since a plain thread pool would lose that.
cell_watcher: Watcher | None = None


@contextmanager
def watch(watcher: Watcher) -> Iterator[Watcher]:
    token = _watching.set(watcher)
    try:
        yield watcher
    finally:
        _watching.reset(token)


def current_watcher() -> Watcher:
    return _watching.get() or cell_watcher or _terminal


def came_from(origin: Origin) -> None:
    """Note a reply's origin, in its span too."""
    span = get_current_span()
    span.set_attributes({"patterns.origin": origin.kind, "patterns.model": origin.model})
    if watcher := _watching.get() or cell_watcher:
        watcher.origins.append(origin)
