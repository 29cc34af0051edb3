"""Under each cell: what a slow model is doing, and then where the cell's replies came from."""

import signal
from functools import cache
from threading import Lock, current_thread, main_thread
from types import FrameType
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ..runtime import watching
from ..runtime.builtin.engine import ENGINE
from ..testing import NoReply
from .translations import ENGLISH
from .translations.messages import current_language, translate, translate_lines
from .views import footnote


@cache
def follow_cells() -> None:
    """Begin with the cell that is running. Outside a notebook, this does nothing."""
    shell: Any = get_ipython()
    if kernel := getattr(shell, "kernel", None):
        shell.events.register("pre_run_cell", _begin)
        shell.events.register("post_run_cell", _end)
        # ipykernel puts this handler back between cells, which is when widgets call the model.
        kernel.saved_sigint_handler = lambda *_: ENGINE.interrupt()
        if current_language() != ENGLISH:
            shell.set_custom_exc((NoReply,), _show_translated)
        _begin()


def _show_translated(shell: Any, kind: type, miss: NoReply, *_: object, **__: object) -> None:
    """This is the first thing that a learner meets on typing a text of their own."""
    shell.showtraceback((NoReply, NoReply(translate_lines(str(miss))), miss.__traceback__))


class _Status:
    """One line of output, which exists only once there is something to say."""

    def __init__(self) -> None:
        self._handle: Any = None
        self._line = ""
        self._lock = Lock()

    def __call__(self, line: str) -> None:
        with self._lock:
            if line == self._line:  # an update that a loading model holds up prints a warning
                return
            self._line = line
            if self._handle:
                self._handle.update(footnote(line))
            else:
                self._handle = display(footnote(line), display_id=True)


def _begin(*_: object) -> None:
    watching.cell_watcher = watching.Watcher(_Status())
    # On another thread, which is a subshell's, this is not ours to set.
    if current_thread() is main_thread():
        signal.signal(signal.SIGINT, _interrupt)


def _end(*_: object) -> None:
    watcher, watching.cell_watcher = watching.cell_watcher, None
    if watcher and watcher.summary:
        display(footnote(translate(watcher.summary)))


def _interrupt(number: int, frame: FrameType | None) -> None:
    ENGINE.interrupt()
    signal.default_int_handler(number, frame)
