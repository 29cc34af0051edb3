"""Advice on what to build, from five facts about the task."""

from dataclasses import dataclass

from ..views import as_html, note, table


@dataclass(frozen=True)
class Advice:
    agent_is_an_option: bool
    build: str
    reasons: dict[str, str]  # each fact, and what follows from it

    def _repr_html_(self) -> str:
        return as_html([note("", self.build), table(self.reasons.items(), ["Because", "So"])])


def choose(
    *, known_path: bool, tight_deadline: bool, thin_margin: bool, irreversible: bool, testable: bool
) -> Advice:
    """The first three facts each call for a workflow. The last two say what must surround it."""
    workflow = known_path or tight_deadline or thin_margin
    reasons = {}
    if known_path:
        reasons["The path is known"] = "Fix it in code, as a chain or a fan-out (lessons 02, 05)."
    elif workflow:
        reasons["The path is not known"] = (
            "An agent would suit the task, but not its limits. Handle the common cases with a "
            "workflow, and queue the rest for slower care."
        )
    else:
        reasons["The path is not known"] = "The model has to choose the steps (lesson 08)."
    if tight_deadline:
        reasons["The answer is due in 2 or 3 seconds"] = (
            "There is time for one call, or two short ones, and none for a loop."
        )
    else:
        reasons["The answer can wait"] = "There is time for several calls."
    if thin_margin:
        reasons["Traffic is heavy, on a small margin"] = (
            "Route most of it to rules, a classifier or a cheap model (lessons 03, 04)."
        )
    else:
        reasons["Each task is worth its tokens"] = "Cost need not decide the design."
    if not irreversible:
        reasons["A mistake can be undone"] = "No step has to wait for approval."
    elif workflow:
        reasons["Harm can't be undone"] = "Let code take that step, after checks or an approval."
    else:
        reasons["Harm can't be undone"] = (
            "A person approves each such action (lesson 09). If nobody can, build a workflow."
        )
    if not testable:
        reasons["No test can tell success"] = "A person has to look at the results."
    elif tight_deadline:
        reasons["A test can tell success"] = "Use it as a gate, since there is no time to retry."
    else:
        reasons["A test can tell success"] = "A bounded loop can mend its own work (lesson 07)."
    if workflow:
        adjectives = ", ".join(["fixed"] * known_path + ["very short"] * tight_deadline)
        build = f"A {adjectives} workflow" if adjectives else "A workflow"
        build += " that routes to cheap models" * thin_margin
    else:
        build = "An agent is an option" + ", with an approval step" * irreversible
    return Advice(
        not workflow, f"{build}.{' A person reviews its work.' * (not testable)}", reasons
    )
