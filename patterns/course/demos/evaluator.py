"""A support thread is summarised for a colleague, until a judge finds every fact in it."""

from ...evaluator import Refinement, model_judge, refine
from ...llm import tagged
from ...runtime import Models
from ..data.support_thread import CRITERIA, THREAD

TEXT = THREAD
# CRITERIA ask for a refund and a replacement, which other threads don't have.
FOR_ANY_THREAD = [
    "It says what the writer wants or reports.",
    "It states nothing that the thread doesn't support.",
]


def handover(thread: str, criteria: list[str]) -> str:
    ask = "Summarise this thread in English, in 50 words or fewer, for whoever takes it over."
    return "\n".join([ask, *criteria, tagged(thread=thread)])


def run(models: Models, text: str) -> Refinement:
    criteria = CRITERIA if text == THREAD else FOR_ANY_THREAD
    judge = model_judge(models.strong, criteria, source=text)
    return refine(models.fast, handover(text, criteria), judge)
