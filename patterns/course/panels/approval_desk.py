"""The reviewer's screen: approve, edit or deny each call that a paused run waits on."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

import ipywidgets as ui

from ...agent import Agent, Decision, Run
from ...llm import LLM, ToolCall
from ...service.approvals import PausedRuns
from ..helpdesk.desk import Helpdesk
from ..helpdesk.tools import SYSTEM
from ..translations.messages import translate, translate_all
from ..views import Html, as_html, note, table
from ..views.palette import GREEN, PURPLE, RED
from .controls import Panel, attempt, relabel

FIELD = {"style": {"description_width": "8em"}, "layout": {"width": "min(100% - 4px, 46em)"}}


def steps_table(run: Run, *, width: int = 110) -> Html:
    """What a run called, and the start of each result."""

    def cut(text: str) -> str:
        text = text.replace(',"', ', "')  # JSON with no spaces can't wrap
        return text if len(text) <= width else f"{text[:width]}…"

    rows = [
        (n, r.call.name, cut(", ".join(map(str, r.call.arguments.values()))), cut(r.content))
        for n, step in enumerate(run.steps, 1)
        for r in step.results
    ]
    return table(rows, translate_all(["Step", "Tool", "Arguments", "Result"]))


class ApprovalDesk(Panel):
    """Works on `task`, and stops for you at each call with consequences.

    Each case has a sandbox of its own, in a file beside `paused`. So a new widget on the same file
    has the same cases. The task can be edited: `other_tasks` then answers, in case `llm` knows only
    the first.
    """

    def __init__(
        self, llm: LLM, task: str, paused: PausedRuns, *, other_tasks: LLM | None = None
    ) -> None:
        self._llm, self._other_llm, self._task, self._paused = llm, other_tasks or llm, task, paused
        self._folder = paused.path.with_name(f"{paused.path.stem}-cases")
        self._folder.mkdir(exist_ok=True)
        self.choice = ui.Dropdown(description=translate("Case"), **FIELD)
        self.choice.observe(self._turn, "value")
        self.task = ui.Textarea(task, description=translate("Your ticket"), rows=5, **FIELD)
        self._story, self._form, self._status = ui.HTML(), ui.VBox(), ui.HTML()
        again = self._button("New case", self._start)
        super().__init__([self.choice, self._story, self._form, self._status, self.task, again])
        if saved := self._saved():
            waiting = [run for run in saved if run.pending]
            self._status.value = attempt(lambda: self._show((waiting or saved)[-1]))
        else:
            again.click()

    def _saved(self) -> list[Run]:
        runs = []
        for file in sorted(self._folder.glob("*.sqlite")):
            with suppress(ValueError):  # its first run failed or was interrupted
                runs.append(self._paused.load(file.stem))
        return runs

    def _agent(self, task: object, desk: Helpdesk) -> Agent:
        llm = self._llm if task == self._task else self._other_llm
        return Agent(llm, desk.tools(), system=SYSTEM)

    def _start(self) -> Run:
        case = f"{len(self._saved()) + 1:04}-{uuid4().hex}"  # in order, and never used twice
        with Helpdesk(self._folder / f"{case}.sqlite") as desk:
            run = self._agent(self.task.value, desk).run(self.task.value, id=case)
        self._paused.save(run)
        return run

    def _turn(self, change: Any) -> None:
        self._status.value = attempt(lambda: self._show(self._paused.load(change.new)))

    def _show(self, run: Run) -> list[Html]:
        self.desk, self._case = Helpdesk(self._folder / f"{run.id}.sqlite"), run.id
        changes = [
            translate(f"{c.kind} of {c.cents / 100:.2f} EUR") if c.cents else c.kind
            for c in self.desk.changes()
        ]
        if run.pending:
            state = note(
                translate("Edit any field, then decide."),
                translate(f"Waiting: {run.pending.name}."),
                PURPLE,
            )
        else:
            state = note(run.output or run.detail, f"{run.stop}:", GREEN if run.output else RED)
        database = note(
            ", ".join(changes) or translate("none"), translate("Changes in the database:")
        )
        self._story.value = as_html([steps_table(run), database, state])
        self._form.children = self._controls(run, run.pending) if run.pending else []
        cases = [(f"{n}: {case.stop}", case.id) for n, case in enumerate(self._saved(), 1)]
        relabel(self.choice, cases, run.id, self._turn)
        return []

    def _controls(self, run: Run, call: ToolCall) -> list[ui.Widget]:
        """New buttons for each call, so that a late click can't land on the next one."""
        fields = {
            name: (ui.Textarea if len(text := _as_text(value)) > 60 or "\n" in text else ui.Text)(
                text, description=name, **FIELD
            )
            for name, value in call.arguments.items()
        }
        why = ui.Text(
            description=translate("If you deny"),
            placeholder=translate("Tell the agent why"),
            **FIELD,
        )

        def resume(decision: Decision) -> Run:
            if run.id != self._case:
                raise ValueError(translate("that call belongs to another case"))
            return self._paused.resume(self._agent(run.task, self.desk), run, decision)

        def approve() -> Run:
            edits = {n: _edited(n, f.value, call.arguments[n]) for n, f in fields.items()}
            return resume(Decision(call, approved=True, edits=edits))

        def deny() -> Run:
            return resume(Decision(call, approved=False, reason=why.value))

        buttons = [
            self._button("Approve", approve, "success"),
            self._button("Deny", deny, "danger"),
        ]
        return [*fields.values(), why, ui.HBox(buttons)]

    def _button(self, english: str, action: Callable[[], Run], style: str = "") -> ui.Button:
        def act() -> list[Html]:
            self._status.value = translate("The agent is working…")
            return self._show(action())

        button = ui.Button(description=translate(english), button_style=style)
        button.on_click(lambda _: setattr(self._status, "value", attempt(act, self._status)))
        return button


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _edited(name: str, text: str, original: Any) -> Any:
    try:
        return text if isinstance(original, str) else json.loads(text)
    except ValueError:
        raise ValueError(
            translate(f"{name}: write it like {_as_text(original)}, not {text!r}")
        ) from None
