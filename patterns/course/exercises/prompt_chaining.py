"""Checks for lesson 02."""

from collections.abc import Callable, Sequence
from typing import Any

from ...chaining import Step, chain
from ...testing import api_error, prompt_of, scripted
from . import exercise, expect

Gate = Callable[[str, str], str | None]


@exercise
def check_figures_gate(gate: Gate) -> None:
    for draft, source, wrong in [
        ("Survives drops of 5 metres.", "Drops of up to 3 metres.", "5"),
        ("Batería de 1.000 mAh.", "A 10,000 mAh battery.", "1.000"),
        ("It holds 28 GB.", "Storage: 128 GB.", "28"),
    ]:
        faults = gate(draft, source)
        expect(faults, f"{draft!r} passed, but its source says {source!r}.")
        named = isinstance(faults, str) and wrong.replace(".", "") in faults.replace(".", "")
        expect(named, f"return a sentence that names {wrong}, so that a retry can fix it.")
    for draft, source in [
        ("Pantalla de 6,6 pulgadas.", "A 6.6-inch screen and 128 GB."),
        ("Batería de 10.000 mAh.", "A 10,000 mAh battery."),
        ("Meet the Pixel 8.", "The Pixel 8 has a fine camera."),
        ("A sturdy case.", "Drops of up to 3 metres."),
    ]:
        expect(not gate(draft, source), f"{draft!r} agrees with {source!r}, but it was rejected.")


@exercise
def check_three_steps(steps: Sequence[Step]) -> None:
    expect(len(steps) == 3, f"the chain needs three steps, and it has {len(steps)}.")
    card = "A padded case.", "Una funda acolchada."
    good = "Funda acolchada para cada día"
    long = "Una funda acolchada para cada día de la semana y del año"
    no_term = "Carcasa acolchada para cada día"
    for headline, fault in [
        (long, f"{long!r} passed, but it has more than 40 characters."),
        (no_term, f"{no_term!r} passed, but it leaves out 'funda', which is in the Spanish card."),
    ]:
        result = chain(scripted(*card, headline, good), "Case. Padded corners.", steps)
        expect(result.output != headline, fault)
        expect(result.output == good, f"a second try, {good!r}, should be allowed and should pass.")
    other = chain(scripted("Loud.", "Suena fuerte.", lambda request: "Potente"), "Speaker.", steps)
    expect(other.output == "Potente", "ask for a glossary term only if the Spanish card uses it.")


@exercise
def check_resume(resume: Callable[..., Any]) -> None:
    steps = [Step(name, f"Do the {name} step.") for name in ("first", "second", "third")]
    texts = ["the facts", "output one", "output two", "output three"]
    for done in 2, 1, 0:
        stopped = chain(scripted(*texts[1 : done + 1], api_error(529)), texts[0], steps)
        llm = scripted(*texts[done + 1 :], lambda request: "one too many")
        result = resume(llm, texts[0], steps, stopped)
        calls = len(llm.requests)
        expect(calls == 3 - done, f"with {done} of 3 steps done, your call count was {calls}.")
        given = texts[done] in prompt_of(llm.requests[0])
        expect(given, f"with {done} of 3 steps done, the next input should be {texts[done]!r}.")
        expect(result.output == texts[3], "return the result of the chain that you ran.")
