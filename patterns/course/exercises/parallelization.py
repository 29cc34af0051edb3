"""Checks for lesson 05."""

from collections.abc import Callable, Mapping
from functools import partial
from threading import Barrier, BrokenBarrierError, Lock
from time import sleep

from ...llm import DONE, LLM, Stopped
from ...parallel import Gathered, Voted, fan_out
from ...testing import prompt_of, scripted
from ...testing.api_rules import Request
from . import exercise, expect

Jobs = Mapping[str, Callable[[], str]]


@exercise
def check_action(action: Callable[[Voted], str]) -> None:
    for label, wanted in ("publish", "publish"), ("reject", "reject"), ("hold", "ask a person"):
        got = action(Voted(DONE, label, ()))
        expect(got == wanted, f"a vote to {label} should give {wanted!r}, but gave {got!r}.")
    for stop in "tie", "too_few_votes", "overloaded", "interrupted":
        got = action(Voted(stop, None, ()))
        expect(got == "ask a person", f"a stop of {stop} should give 'ask a person', not {got!r}.")


@exercise
def check_translate_all(translate_all: Callable[[LLM, list[str]], Gathered[str]]) -> None:
    reviews = [f"review-{letter}" for letter in "abcdefgh"]
    four, lock = Barrier(4), Lock()
    running, peak = 0, 0

    def translate(request: Request) -> str:
        nonlocal running, peak
        with lock:
            running += 1
            peak = max(peak, running)
        try:
            four.wait(timeout=2)
            sleep(0.1)  # long enough for a fifth call to show itself
        except BrokenBarrierError:
            pass
        with lock:
            running -= 1
        return " ".join(review.upper() for review in reviews if review in prompt_of(request))

    got = list(translate_all(scripted(translate), reviews).finished.values())
    expect(len(set(got)) > 1, "every job translated the same review.")
    expect(got == [r.upper() for r in reviews], "each review needs its own translation, in order.")
    expect(peak <= 4, "more than four calls ran at once.")
    expect(peak == 4, "fewer than four calls ran at once.")


@exercise
def check_second_try(second_try: Callable[[LLM, Jobs, Gathered[str]], dict[str, str]]) -> None:
    llm, calls = scripted(), []

    def job(name: str, failures: int) -> str:
        calls.append(name)
        if calls.count(name) <= failures:
            raise Stopped("overloaded")
        return name.upper()

    jobs = {name: partial(job, name, n) for name, n in {"a": 1, "b": 0, "c": 9, "d": 0}.items()}
    got = second_try(llm, jobs, fan_out(llm, jobs))
    expect(calls.count("b") == 1, "job b had finished, but you ran it again.")
    expect(calls.count("a") == calls.count("c") == 2, "each failed job should run once more.")
    wanted = {"a": "A", "b": "B", "d": "D"}
    expect(got == wanted, f"the outputs should be {wanted}, not {got}.")
    expect(list(got) == list(wanted), f"the order should be that of the jobs, not {list(got)}.")
    easy = {"e": partial(job, "e", 0)}
    got = second_try(llm, easy, fan_out(llm, easy))
    expect(got == {"e": "E"}, f"with nothing to try again, it gave {got}.")
