"""Checks for lesson 06."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from ...llm import DONE, LLM, Stopped
from ...orchestrator import Orchestration, Subtask
from ...parallel import Branch
from ...testing import Staged, api_error, scripted
from . import exercise, expect


@exercise
def check_outside(outside: Callable[[Path, Subtask], str | None]) -> None:
    with TemporaryDirectory() as temporary:
        root = Path(temporary).resolve()
        allowed = ["faq.md", "help/new.md", "help/../faq.md"]
        refused = ["../prices.csv", "help/../../prices.csv", "../site-old/faq.md"]
        (root / "site/help").mkdir(parents=True)

        def fault(name: str) -> str | None:
            return outside(root / "site", Subtask(name=name, instructions="Edit it."))

        for name in allowed:
            expect(not fault(name), f"{name} is inside the folder, but was refused.")
        for name in refused:
            expect(fault(name), f"{name} is outside the folder, but was allowed.")
        expect(fault(str(root / "prices.csv")), "an absolute path to another folder was allowed.")
        expect(isinstance(fault(refused[0]), str), "give the reason in words, for the planner.")


@exercise
def check_escalate(escalate: Callable[[LLM, LLM, Subtask], str]) -> None:
    subtask = Subtask(name="sales", instructions="Find the margin.")
    for situation, reply, wanted in (
        ("The fast model answers.", "From fast.", "From fast."),
        ("The fast model is overloaded.", api_error(529), "From strong."),
        (
            "The fast model's reply is cut off.",
            Staged(text="Fro", stop_reason="max_tokens"),
            "From strong.",
        ),
        ("The fast model refuses to answer.", Staged(stop_reason="refusal"), "Stopped(refusal)"),
        ("The account has no credit.", api_error(402), "Stopped(billing)"),
    ):
        strong = scripted("From strong.")
        try:
            got = escalate(scripted(reply), strong, subtask)
        except Stopped as stop:
            got = f"Stopped({stop.reason})"
        expect(got == wanted, f"the result should be {wanted!r}, but it is {got!r}.", situation)
        needless = strong.requests and wanted != "From strong."
        expect(not needless, "the strong model should not be called.", situation)


@exercise
def check_progress(progress: Callable[[Orchestration], str]) -> None:
    found = Branch("sales", DONE, "The margin is 31 euros.")
    got = progress(Orchestration(DONE, "Go ahead.", branches=(found,)))
    expect(got == "Go ahead.", f"a finished run should give its answer alone, not {got!r}.")
    lost: list[Branch[str]] = [Branch("survey", "timeout"), Branch("repairs", "refusal")]
    got = progress(Orchestration("timeout", None, branches=(found, *lost)))
    expect(got.startswith("Incomplete"), "a run that stopped should begin with 'Incomplete'.")
    expect("The margin is 31 euros." in got, "the report that was finished is missing.")
    for branch in lost:
        named = branch.name in got and branch.stop in got
        expect(named, f"it should say that {branch.name} ended in {branch.stop}.")
    got = progress(Orchestration("invalid_plan", None))
    expect("invalid_plan" in got, "with no branches at all, it should still give the run's stop.")
