"""Advice on what to build, from five facts about the task."""

from dataclasses import dataclass

import ipywidgets as ui

from ..outline import PATTERNS
from ..translations.messages import translate, translate_all
from ..views import Html, as_html, note, plain, table

QUESTIONS = {
    "known_path": "Is the path known?",
    "tight_deadline": "Is the answer due in two or three seconds?",
    "thin_margin": "Are there many tasks, each worth little money?",
    "irreversible": "Could it do harm that can't be undone?",
    "testable": "Can a test detect success?",
}


@dataclass(frozen=True)
class Advice:
    agent_is_an_option: bool
    build: str
    reasons: dict[str, str]  # each fact, and what follows from it
    patterns: tuple[str, ...] = ()  # those that the facts allow, by file name, the simplest first

    def _repr_html_(self) -> str:
        options = [(_link(name), translate(PATTERNS[name].when)) for name in self.patterns]
        return as_html(
            [
                note("", self.build),
                table(self.reasons.items(), translate_all(["Because", "So"])),
                table(options, translate_all(["Patterns to consider", "Choose it when"])),
            ]
        )


def questions(*ticked: str) -> dict[str, ui.Checkbox]:
    """A box for each of the facts that `choose` takes."""
    return {
        fact: ui.Checkbox(fact in ticked, description=translate(question), indent=False)
        for fact, question in QUESTIONS.items()
    }


def choose(
    *, known_path: bool, tight_deadline: bool, thin_margin: bool, irreversible: bool, testable: bool
) -> Advice:
    """The first three facts each call for a workflow. The last two say what must surround it."""
    workflow = known_path or tight_deadline or thin_margin
    reasons = {}
    if known_path:
        reasons["The path is known"] = "Write the steps in code."
    elif workflow:
        reasons["The path is not known"] = (
            "An agent would suit the task, but it is too slow or too expensive. Handle the common "
            "cases with a workflow, and put the rest in a queue."
        )
    else:
        reasons["The path is not known"] = "The model has to choose the steps."
    if tight_deadline:
        reasons["The answer is due in 2 or 3 seconds"] = (
            "There is time for one call, or two short ones, and none for a loop."
        )
    else:
        reasons["The answer can wait"] = "There is time for several calls."
    if thin_margin:
        reasons["There are many tasks, each worth little"] = (
            "Route most of them to rules, a classifier or a cheap model."
        )
    else:
        reasons["Each task is worth its tokens"] = "Cost does not have to decide the design."
    if not irreversible:
        reasons["A mistake can be undone"] = "No step has to wait for approval."
    elif workflow:
        reasons["Harm can't be undone"] = "Let code take that step, after checks or an approval."
    else:
        reasons["Harm can't be undone"] = (
            "A person approves each such action (lesson 09). If nobody can, build a workflow."
        )
    if not testable:
        reasons["No test can detect success"] = "A person has to look at the results."
    elif tight_deadline:
        reasons["A test can detect success"] = "Use it as a gate, since there is no time to retry."
    else:
        reasons["A test can detect success"] = "A loop with a limit can fix its own work."

    build = {
        "Build a workflow.": workflow and not known_path,
        "Build a workflow with fixed steps.": known_path,
        "Keep it very short.": tight_deadline,
        "Route to cheap models.": thin_margin,
        "An agent is an option.": not workflow,
        "Add an approval step.": not workflow and irreversible,
        "A person reviews its work.": not testable,
    }
    allowed = {
        "augmented": workflow,
        "chaining": known_path and not tight_deadline,
        "routing": workflow,
        "parallel": known_path and not thin_margin,
        "orchestrator": not workflow,
        "evaluator": testable and not (tight_deadline or thin_margin),
        "agent": not workflow,
    }
    advice = " ".join(translate(sentence) for sentence, holds in build.items() if holds)
    said = {translate(because): translate(so) for because, so in reasons.items()}
    return Advice(not workflow, advice, said, tuple(name for name in allowed if allowed[name]))


def _link(name: str) -> Html:
    """Inside a widget, a link with no target would leave this lesson and reload JupyterLab."""
    lesson, title = PATTERNS[name].lesson, plain(translate(PATTERNS[name].title))
    return Html(f'<a href="{lesson}.ipynb" target="_blank"><u>{title}</u></a>')
