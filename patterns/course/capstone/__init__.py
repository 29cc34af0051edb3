"""The capstone: a campsite's inbox, a baseline, and an evaluation of the learner's design."""

from .campsite import BOOKINGS, FREE, PAGES, PRACTICE, RULES, Outcome, baseline
from .evaluation import evaluate, try_one

__all__ = [
    "BOOKINGS",
    "FREE",
    "PAGES",
    "PRACTICE",
    "RULES",
    "Outcome",
    "baseline",
    "evaluate",
    "try_one",
]
