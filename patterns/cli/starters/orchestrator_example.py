"""A strong model splits a question into parts, fast ones answer them, and it joins the answers."""

import anthropic

from patterns.llm import LLM
from patterns.orchestrator import Orchestration, orchestrate
from patterns.runtime.model_ids import FAST, STRONG


def research(lead: LLM, worker: LLM, question: str) -> Orchestration:
    return orchestrate(lead, f"Answer in 150 words: {question}", worker=worker, max_subtasks=5)


def main() -> None:
    client = anthropic.Anthropic()
    question = "What should a small shop weigh before it sells refurbished phones?"
    result = research(LLM(client, STRONG), LLM(client, FAST), question)
    for branch in result.branches:
        print(f"{branch.name}: {branch.stop}")
    print(result.output or f"Stopped ({result.stop}): {result.detail}")


if __name__ == "__main__":
    main()
