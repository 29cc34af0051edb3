"""Three moderators vote on a customer's review. It is published only if all of them agree."""

import anthropic

from patterns.llm import LLM
from patterns.parallel import Voted, vote
from patterns.runtime.model_ids import FAST

POLICY = "You moderate a shop's reviews. Publish honest ones, and hold any that you are unsure of."
MODERATORS = {
    "abuse": f"{POLICY} Reject threats and insults.",
    "privacy": f"{POLICY} Reject other people's private details.",
    "spam": f"{POLICY} Reject advertising.",
}


def moderate(llm: LLM, review: str) -> Voted:
    return vote(llm, review, MODERATORS, labels=["publish", "hold", "reject"], rule="cautious")


def main() -> None:
    llm = LLM(anthropic.Anthropic(), FAST)
    decision = moderate(llm, "The battery is flat by noon. I would not buy it again.")
    print(decision.output or f"Held for a person ({decision.stop}): {decision.detail}")


if __name__ == "__main__":
    main()
