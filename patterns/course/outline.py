"""The course's contents. It imports nothing slow, so that the command line can list them."""

from dataclasses import dataclass
from pathlib import Path

DISTRIBUTION = "agent-patterns-course"

LESSONS = {
    "00_start_here": "One call, and the difference between a workflow and an agent",
    "01_augmented_llm": "A policy assistant with retrieval, tools and memory",
    "02_prompt_chaining": "Product copy, gates in code, a translation",
    "03_routing": "Rules, a small model, a fallback, and routing by cost",
    "04_learned_routing": "A classifier over embeddings, a threshold, a cascade",
    "05_parallelization": "Sectioning and voting",
    "06_orchestrator_workers": "A plan made at run time, workers, a synthesis",
    "07_evaluator_optimizer": "A draft, a critique, a bounded loop",
    "08_autonomous_agent": "The tool loop, by hand",
    "09_agents_in_production": "Limits, approval, context growth, traces, MCP",
    "10_evaluating_agents": "Scenarios scored on outcome and trajectory",
    "11_choosing_a_pattern": "Five questions; invoices as a workflow, then a hybrid",
    "12_from_loop_to_graph": "The loop again in LangGraph, and what that buys",
    "13_commerce_agent": "The eight-node shop, and a chat with it",
    "14_growing_the_shop": "Returns, recommendations, your own catalog",
}


@dataclass(frozen=True)
class Pattern:
    title: str
    lesson: str
    when: str
    calls: str
    companions: tuple[str, ...] = ()  # files worth copying with it, though it doesn't import them


PATTERNS = {  # by file name
    "augmented": Pattern(
        "Augmented LLM",
        "01_augmented_llm",
        "One answer needs your documents, your data, or what the user said before.",
        "1, or 2 with a tool",
    ),
    "chaining": Pattern(
        "Prompt chaining",
        "02_prompt_chaining",
        "The steps are fixed, and code can check each one.",
        "1 a step, and 1 a retry",
    ),
    "routing": Pattern(
        "Routing",
        "03_routing",
        "Inputs fall into a few kinds, each best handled its own way.",
        "0 or 1, then the handler's",
    ),
    "parallel": Pattern(
        "Parallelization",
        "05_parallelization",
        "The parts are independent, or one opinion is not enough.",
        "1 a section or vote, at once",
    ),
    "orchestrator": Pattern(
        "Orchestrator-workers",
        "06_orchestrator_workers",
        "The subtasks depend on the input, so you can't list them beforehand.",
        "2, and 1 a subtask",
    ),
    "evaluator": Pattern(
        "Evaluator-optimizer",
        "07_evaluator_optimizer",
        "The criteria are clear, and feedback makes the next draft better.",
        "1 or 2 a round",
    ),
    "agent": Pattern(
        "Autonomous agent",
        "08_autonomous_agent",
        "The path can't be written down: each step depends on what the last one found.",
        "1 a step, up to a limit",
        ("service.approvals", "service.context", "limits"),
    ),
}


# What `patterns copy --with` can add, and what each needs installed. It has a test among the
# starters, whose imports say which files it brings.
EXTRAS = {
    "stream": "",
    "async": "",
    "durable": "",
    "postgres": '"psycopg[binary,pool]"',
    "bulk": "",
    "web": "fastapi uvicorn sse-starlette python-multipart",
}


def find_lesson(name: str) -> str:
    """A lesson's full name, from that name, its file name or its number."""
    wanted = Path(name).name.removesuffix(".ipynb").zfill(2)
    for lesson in (lessons := lesson_files()):
        if wanted == lesson or (lesson in LESSONS and wanted in (lesson[:2], lesson[3:])):
            return lesson
    raise ValueError(f"there is no lesson {name!r}; the lessons are {', '.join(lessons)}")


def lesson_files() -> dict[str, Path]:
    """Each lesson's notebook, by name: the numbered ones, and then those in extras/."""
    folder = notebooks_folder()
    numbered = [folder / f"{name}.ipynb" for name in LESSONS]
    return {path.stem: path for path in [*numbered, *sorted(folder.glob("extras/*.ipynb"))]}


def course_files() -> dict[Path, str]:
    """Each file that a learner is given, and its place in their folder."""
    notebooks = notebooks_folder()
    files = [*lesson_files().values(), *sorted(notebooks.glob("solutions/*.py"))]
    docs = sorted(notebooks.parent.glob("docs/*.md"))
    places = {path: path.relative_to(notebooks) for path in files}
    places |= {path: path.relative_to(notebooks.parent) for path in docs}
    return {path: place.as_posix() for path, place in places.items()}


def find_pattern(name: str) -> str:
    if name not in PATTERNS:
        raise ValueError(f"there is no pattern {name!r}; the patterns are {', '.join(PATTERNS)}")
    return name


def notebooks_folder() -> Path:
    """The lessons as shipped: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )
