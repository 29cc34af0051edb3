"""Product copy and then its Spanish version, each checked by a gate in code."""

import re

import anthropic

from patterns.chaining import Chained, Step, chain
from patterns.llm import LLM
from patterns.runtime.model_ids import FAST

MAX_CHARACTERS = 200
BANNED = ["best", "guaranteed", "indestructible", "unbreakable", "waterproof"]
GLOSSARY = {"case": "funda", "phone": "móvil", "power bank": "batería externa"}

WRITE = (
    f"Write the text of a product card, in at most {MAX_CHARACTERS} characters. "
    "Be lively, but claim only what the facts say. Reply with the text only."
)
TRANSLATE = (
    "Translate this product card into Spanish. Reply with the translation only. "
    f"Use the shop's glossary: {GLOSSARY}"
)


def says(text: str, term: str) -> bool:
    return bool(re.search(rf"\b{re.escape(term)}(s|es)?\b", text, re.IGNORECASE))


def copy_gate(copy: str, facts: str) -> str | None:
    faults = [f"We may not claim '{claim}'." for claim in BANNED if says(copy, claim)]
    if len(copy) > MAX_CHARACTERS:
        faults.append(f"It has {len(copy)} characters, and the limit is {MAX_CHARACTERS}.")
    return " ".join(faults) or None


def glossary_gate(spanish: str, english: str) -> str | None:
    used = {en: es for en, es in GLOSSARY.items() if says(english, en)}
    faults = [f"Translate '{en}' as '{es}'." for en, es in used.items() if not says(spanish, es)]
    return " ".join(faults) or None


def product_card(llm: LLM, facts: str) -> Chained:
    steps = [Step("write", WRITE, gate=copy_gate), Step("translate", TRANSLATE, gate=glossary_gate)]
    return chain(llm, facts, steps)


def main() -> None:
    llm = LLM(anthropic.Anthropic(), FAST)
    result = product_card(llm, "Rugged Case. Padded corners for drops of up to 3 metres.")
    print(*result.finished.values(), sep="\n")
    if not result.output:
        print(f"Stopped ({result.stop}): {result.detail}")


if __name__ == "__main__":
    main()
