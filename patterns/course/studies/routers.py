"""The model as a router, on the test set that lesson 04 gives the rules and the classifier."""

from typing import NamedTuple

from ...blocks.labelled import read_examples
from ...routing import Route, by_model
from ...runtime import Models
from ..data.support_desk import CATEGORIES, TEST

CASES = read_examples(TEST)[:60]


class Trial(NamedTuple):
    route: Route
    label: str

    @property
    def right(self) -> bool:
        return self.route.category == self.label


def trial(models: Models, case: tuple[str, str]) -> Trial:
    message, label = case
    return Trial(by_model(models.fast, CATEGORIES, threshold=0)(message), label)
