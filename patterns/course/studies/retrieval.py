"""How many more answers are right with retrieval? The questions were written by a model."""

import re
from typing import NamedTuple

from ...augmented import answer
from ...blocks.retrieval import Index
from ...runtime import Models
from ..data.policies import POLICIES
from ..demos.augmented import SYSTEM

INDEX = Index(**POLICIES)
CASES = [  # each with a pattern for the fact that a right answer gives
    ("If I don't like the phone, how many days do I have to send it back?", r"\b30\b|thirty"),
    ("how long is the warranty on your stuff", r"\b(two|2)[ -]year|24[ -]month"),
    ("How many days does delivery take?", r"\b(two|2)\W+(to |and )?(four|4)\b"),
    ("What's the postage on a 20 euro cable?", r"4[.,]99"),
    ("I'm after four cases. What discount do I get?", r"\b10 ?(%|percent)"),
    ("¿Qué plazo tengo para devolver un móvil?", r"\b30\b|treinta"),
    ("cuanto dura la garantia de unos auriculares", r"\b(dos|2) años|24 meses"),
    ("¿A partir de qué importe el envío es gratis?", r"\b50\b"),
    ("¿A qué correo escribo para hablar con alguien?", r"help@shop\.example"),
    ("¿Qué días salen los paquetes?", r"lunes.{1,9}viernes"),
]


class Trial(NamedTuple):
    question: str
    reply: str  # with retrieval
    found: bool  # whether the search found the fact
    alone: bool
    with_retrieval: bool


def trial(models: Models, case: tuple[str, str]) -> Trial:
    question, fact = case

    def gives_fact(text: str | None) -> bool:
        return bool(re.search(fact, re.sub(r"\[\d+\]", "", text or ""), re.IGNORECASE))

    alone = answer(models.fast, question, system=SYSTEM)
    helped = answer(models.fast, question, system=SYSTEM, retrieve=INDEX.search)
    found = any(gives_fact(passage.text) for passage in helped.passages)
    return Trial(question, helped.draft, found, gives_fact(alone.output), gives_fact(helped.output))
