"""One run of a learner's function against stand-in models. It ends even if the function doesn't."""

import ctypes
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from threading import Event, Lock, Thread, current_thread
from time import sleep
from traceback import extract_tb
from typing import Any, NoReturn

import anthropic

from ...runtime import trace
from ...testing import NoReply, ScriptedLLM, scripted
from ...testing.api_rules import Request
from ...testing.fake_api import Answer
from . import NotYet, expect

Situation = str | list[str]  # whole sentences, since each is translated alone

MAX_CALLS = 40
MAX_SECONDS = 30.0
NO_FUNCTION = "there is no function with that name. Write it in the cell above, and run that cell."
OTHER_MODEL = "your function called one of the lesson's `models`. Use only what it is given."


class _Ended(BaseException):
    """Not an Exception, so that a retry loop doesn't catch it."""


class Trial:
    """`situation` says what is being tested, and is shown under each message about this run."""

    def __init__(self, situation: Situation, max_calls: int = MAX_CALLS) -> None:
        self.situation = [situation] if isinstance(situation, str) else situation
        self.max_calls, self.calls = max_calls, 0
        self._fault = ""
        self._over, self._lock = Event(), Lock()
        self._thread: Thread | None = None

    def model(self, answer: Callable[[Request], Answer]) -> ScriptedLLM:
        """A stand-in. Its `answer` may `expect` things of a request, and so end the trial."""

        def checked(request: Request) -> Answer:
            try:
                return answer(request)
            except NotYet as fault:
                self._end(str(fault))

        return scripted(checked, middleware=[self._watch])

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """What the function returns. If it raises or never ends, that is the learner's fault."""
        expect(callable(function), NO_FUNCTION)
        outcome: Future[Any] = Future()

        def work() -> None:
            try:
                outcome.set_result(function(*arguments))
            except BaseException as error:
                outcome.set_exception(error)
            self._over.set()

        with trace() as others:  # stand-ins are not traced
            self._thread = Thread(target=copy_context().run, args=[work], daemon=True)
            self._thread.start()
            ended = False
            try:
                ended = self._over.wait(MAX_SECONDS)
            finally:  # the stop button must stop the thread too
                if not ended:
                    self._fault = f"your function was still running after {MAX_SECONDS:g} seconds."
                    _interrupt(self._thread)
        self.expect(not self._fault, self._fault)
        error = outcome.exception()
        expect(not others.calls and not isinstance(error, NoReply), OTHER_MODEL)
        if error:
            fault = f"your function raised {type(error).__name__}: {error}"
            raise NotYet(fault, *self.situation, *_place_of(error))
        return outcome.result()

    def expect(self, holds: object, otherwise: str) -> None:
        expect(holds, otherwise, *self.situation)

    def expect_result(self, got: object, wanted: object) -> None:
        self.expect(self.calls or not self.max_calls, "your function did not call the model.")
        same = (tuple(got) if isinstance(got, list) else got) == wanted
        self.expect(same, f"the result should be {wanted!r}, but it is {got!r}.")

    def _watch(
        self, request: anthropic.APIRequest, call_next: anthropic.CallNext
    ) -> anthropic.APIResponse[Any]:
        if self._fault:  # a bare `except:` has caught the end, and the loop goes on
            if current_thread() is self._thread:
                Event().wait()
            sleep(0.05)
            raise _Ended
        with self._lock:
            self.calls += 1
            calls = self.calls
        if not self.max_calls:
            self._end("your function called the model, and this case needs no call.")
        if calls > self.max_calls:
            self._end(f"your function made {calls} model calls, and the limit is {self.max_calls}.")
        response = call_next(request)
        if response.status_code == 400:
            response.read()
            said = response.http_response.json()["error"]["message"]
            self._end(f"the API would refuse your request ({said}).")
        return response

    def _end(self, fault: str) -> NoReturn:
        with self._lock:
            self._fault = self._fault or fault
        self._over.set()
        raise _Ended


def _interrupt(thread: Thread) -> None:
    """Raise in a thread that is busy in a loop, which would otherwise slow the kernel for good."""
    with suppress(AttributeError):  # only CPython has this
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Ended)
        )


def _place_of(error: BaseException) -> list[str]:
    """The last line that the error passed in the file of the learner's function."""
    frames = [f for f in extract_tb(error.__traceback__) if Path(f.filename) != Path(__file__)]
    own = [f.line for f in frames if f.filename == frames[0].filename and f.line]
    return [f"The error came from this line: {line}" for line in own[-1:]]
