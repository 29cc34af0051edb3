"""A picture of each pattern, and all of them as cards."""

from ..outline import PATTERNS
from ..translations.messages import translate
from . import Html, plain
from .diagrams import Picture, diagram
from .palette import RULE


def _fan(before: str, branch: str, after: str) -> list[tuple[str, str]]:
    return [pair for n in "123" for pair in ((before, f"{branch}#{n}"), (f"{branch}#{n}", after))]


# fmt: off
PICTURES = {
    "workflow_and_agent": diagram(
        "A workflow runs along a path fixed in code. An agent loops between a model and its tools.",
        {"Workflow": (0, 0, "data"), "Write": (1, 0, "model"), "Check": (2, 0, "code"),
         "Translate": (3, 0, "model"), "Agent": (0, 1.2, "data"),
         "What next?": (1, 1.2, "model"), "Tools": (2, 1.2, "tool")},
        [("Workflow", "Write"), ("Write", "Check"), ("Check", "Translate"), ("Agent", "What next?"),
         ("What next?", "Tools", "call"), ("Tools", "What next?", "result")],
    ),
    "augmented": diagram(
        "A question goes to a model, which draws on retrieval, memory and tools for its answer.",
        {"Retrieval": (0, 0, "tool"), "Question": (0, 1, "data"), "Memory": (0, 2, "tool"),
         "Model": (1, 1, "model"), "Answer": (2, 1, "data"), "Tools": (1, 2.5, "tool")},
        [("Question", "Model"), ("Model", "Answer"), ("Retrieval", "Model"), ("Memory", "Model"),
         ("Model", "Tools"), ("Tools", "Model")],
        gap=90, row=48,
    ),
    "chaining": diagram(
        "Two model steps in a row. After each, a gate passes the work on, sends it back or stops.",
        {"Input": (0, 0, "data"), "Step 1": (1, 0, "model"), "Gate#1": (2, 0, "code"),
         "Step 2": (3, 0, "model"), "Gate#2": (4, 0, "code"), "Output": (5, 0, "data"),
         "Stop#1": (2, 1.2, "stop"), "Stop#2": (4, 1.2, "stop")},
        [("Input", "Step 1"), ("Step 1", "Gate#1"), ("Gate#1", "Step 1", "retry"),
         ("Gate#1", "Step 2"), ("Step 2", "Gate#2"), ("Gate#2", "Step 2", "retry"),
         ("Gate#2", "Output"), ("Gate#1", "Stop#1"), ("Gate#2", "Stop#2")],
        gap=42,
    ),
    "routing": diagram(
        "A router sends each message to one of several handlers, or to a fallback when unsure.",
        {"Message": (0, 1, "data"), "Router": (1, 1, "model"), "Handler A": (2, 0, "model"),
         "Handler B": (2, 1, "code"), "Fallback": (2, 2, "person"), "Answer": (3, 1, "data")},
        [("Message", "Router"), ("Router", "Handler A"), ("Router", "Handler B"),
         ("Router", "Fallback", "unsure"), ("Handler A", "Answer"), ("Handler B", "Answer"),
         ("Fallback", "Answer")],
        row=52,
    ),
    "parallel": diagram(
        "One input goes to three model calls at once, and code combines their results.",
        {"Input": (0, 1, "data"), "Model#1": (1, 0, "model"), "Model#2": (1, 1, "model"),
         "Model#3": (1, 2, "model"), "Combine": (2, 1, "code"), "Output": (3, 1, "data")},
        [*_fan("Input", "Model", "Combine"), ("Combine", "Output")],
        row=52,
    ),
    "orchestrator": diagram(
        "A model plans subtasks, workers do them at once, and the model joins their results.",
        {"Task": (0, 1, "data"), "Plan": (1, 1, "model"), "Worker#1": (2, 0, "model"),
         "Worker#2": (2, 1, "model"), "Worker#3": (2, 2, "model"),
         "Synthesis": (3, 1, "model"), "Output": (4, 1, "data")},
        [("Task", "Plan"), *_fan("Plan", "Worker", "Synthesis"), ("Synthesis", "Output")],
        gap=44, row=52,
    ),
    "evaluator": diagram(
        "A writer drafts and a judge sends feedback, until a draft passes or the rounds run out.",
        {"Task": (0, 0, "data"), "Writer": (1, 0, "model"), "Judge": (2, 0, "model"),
         "Output": (3, 0, "data"), "Best draft": (2, 1.3, "stop")},
        [("Task", "Writer"), ("Writer", "Judge", "draft"), ("Judge", "Writer", "feedback"),
         ("Judge", "Output", "passes"), ("Judge", "Best draft", "out of rounds")],
        gap=76,
    ),
    "agent": diagram(
        "A model calls tools and reads their results in a loop, until it answers or meets a limit.",
        {"Task": (0, 0, "data"), "Model": (1, 0, "model"), "Answer": (2, 0, "data"),
         "Tools": (1, 1.5, "tool"), "Work so far": (2, 1.5, "stop")},
        [("Task", "Model"), ("Model", "Answer", "done"), ("Model", "Tools", "call"),
         ("Tools", "Model", "result"), ("Model", "Work so far", "limit")],
        gap=110,
    ),
}
# fmt: on


def picture(name: str) -> Picture:
    """A pattern's picture, by its file name."""
    return PICTURES[name]


def gallery(
    lesson_link: str = "{}.ipynb", source_link: str | None = None, language: str | None = None
) -> Html:
    """A card for each pattern. The links are templates for a lesson's name and a pattern's."""
    frame = f"border:1px solid {RULE};border-radius:10px;padding:12px 16px"
    cards = []
    for name, pattern in PATTERNS.items():
        link = f'<a href="{lesson_link.format(pattern.lesson)}">'
        code = f'<br><a href="{source_link.format(name)}">{name}.py</a>' if source_link else ""
        title, when, calls = (
            plain(translate(text, language))
            for text in (pattern.title, pattern.when, f"{pattern.calls}.")
        )
        cards.append(
            f'<div style="{frame}">{link}<b>{title}</b></a>'
            f'<div style="margin:8px 0">{link}{PICTURES[name].as_img()}</a></div>'
            f"<div>{when}</div>"
            f"<div><b>{translate('Model calls:', language)}</b> {calls}{code}</div></div>\n"
        )
    grid = (
        "display:grid;gap:14px;grid-template-columns:repeat(auto-fill,minmax(min(430px,100%),1fr))"
    )
    return Html(f'<div style="{grid}">{"".join(cards)}</div>', "A card for each of the patterns")
