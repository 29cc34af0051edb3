"""A fast model summarises a text. Code judges its length, and then a strong model its facts."""

import anthropic

from patterns.evaluator import Refinement, Verdict, model_judge, refine
from patterns.llm import LLM, tagged
from patterns.runtime.model_ids import FAST, STRONG

MAX_WORDS = 30
CRITERIA = ["It gives every amount and date.", "It states nothing that the source doesn't."]


def summarise(writer: LLM, critic: LLM, text: str) -> Refinement:
    check_facts = model_judge(critic, CRITERIA, source=text)

    def judge(draft: str) -> Verdict:
        if (words := len(draft.split())) > MAX_WORDS:
            return Verdict(passed=False, feedback=f"It has {words} words, over {MAX_WORDS}.")
        return check_facts(draft)

    ask = f"Summarise the text in at most {MAX_WORDS} words."
    return refine(writer, "\n".join([ask, *CRITERIA, tagged(text=text)]), judge)


def main() -> None:
    client = anthropic.Anthropic()
    text = "Order 4417 came without its charger. We offered 19 euros, then agreed on 29, by Friday."
    result = summarise(LLM(client, FAST), LLM(client, STRONG), text)
    print(result.output or f"Stopped ({result.stop}): {result.detail}\nBest: {result.best}")


if __name__ == "__main__":
    main()
