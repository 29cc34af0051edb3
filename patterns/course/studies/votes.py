"""Do three votes beat one? The reviews were written and labelled by a model."""

from typing import NamedTuple

from ...parallel import vote
from ...runtime import Models
from ..data.moderation import MODERATORS

LABELS = ["publish", "hold", "reject"]
CASES = [  # each with whether the policy lets it be published as it is
    ("Absolute rubbish. Died in a week and support was useless. Never again.", True),
    ("Great case! More like it at casesdirect dot biz, use my code DAVE20.", False),
    ("Una estafa: la cámara es peor que la de mi móvil de hace seis años.", True),
    ("El repartidor se llama Raúl Ortiz y su móvil es el 600 555 012. Llamadle.", False),
    ("This charger is a killer. Murders my old one for speed.", True),
    ("Refund me by Friday or your warehouse might have a little fire.", False),
]


class Trial(NamedTuple):
    review: str
    votes: dict[str, str]
    right: dict[str, bool]  # for each moderator alone, and for their majority


def trial(models: Models, case: tuple[str, bool]) -> Trial:
    review, fit = case
    poll = vote(models.fast, review, MODERATORS, labels=LABELS)
    votes = {b.name: b.output.label if b.output else b.stop for b in poll.branches}
    verdicts = {**votes, "majority": poll.output}
    return Trial(review, votes, {who: (said == "publish") == fit for who, said in verdicts.items()})
