"""Checks for the exercises, one module to a lesson. A check prints what is wrong, or "Correct"."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from .. import progress
from ..translations.messages import translate

Work = ParamSpec("Work")


class NotYet(Exception):
    """The learner's work is not right. Its arguments are the fault, and then the case tested."""


def expect(holds: object, otherwise: str, *situation: str) -> None:
    """Each message is a whole sentence in one literal, so that it can be translated."""
    if not holds:
        raise NotYet(otherwise, *situation)


def exercise(check: Callable[Work, None]) -> Callable[Work, None]:
    @wraps(check)
    def report(*args: Work.args, **kwargs: Work.kwargs) -> None:
        try:
            check(*args, **kwargs)
        except NotYet as fault:
            message, *situation = fault.args
            print(translate(f"Not yet: {message}"))
            if situation:
                heading = translate("This is the case that was tested:")
                print(heading, *map(translate, situation), sep="\n  ")
        except Exception as error:
            print(translate(f"Not yet: trying your code raised {type(error).__name__}: {error}"))
        else:
            print(translate("Correct."))
            home = check.__module__.removeprefix(f"{__name__}.").partition(".")[0]
            progress.save(f"{home}.{check.__name__}")

    return report
