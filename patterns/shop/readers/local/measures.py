"""A weight, a volume or a length as one word, however it is spelled out: "1.5kg"."""

from ..languages import Pack, every, has_role, measured
from ..matching.index import Index
from ..matching.text import MEASURE, key, number

LONGEST = 6  # words in an amount


def with_measures(words: list[str], own: Pack, index: Index) -> list[str]:
    """ "Half a kilo" gives "0.5kg", but "2 M" stays two words where M is a size."""
    found: list[str] = []
    for word in measured(_in_figures(words, own, index)):
        parts = MEASURE.fullmatch(word)
        apart = parts and key(word) not in index.named and parts[2] in index.named
        typed = parts and len(parts[2]) == 1 and {word, parts[2]} & set(words)
        unsaid = parts and parts[2] in ("inch", "cm") and not index.describes(word)
        if parts and unsaid and index.term(parts[1]).is_option:  # a size 8 may be 8 inches
            found += ["size", parts[1]]
        else:
            found += parts.groups() if parts and apart and typed else [word]
    return found


def _in_figures(words: list[str], own: Pack, index: Index) -> list[str]:
    found: list[str] = []
    while words:
        word, *words = words
        if word not in every("units") and not has_role(word, "also_weighs"):
            found.append(word)
            continue
        amount, before = _last_amount(found[-LONGEST:], own)
        if has_role(word, "also_weighs") and f"{amount:g}lb" in index.named:
            word = "lbs"
        if word in every("units") and word[2:]:
            size, roles = own.grammar.at(words or [""])
            if "and_a_half" in roles:
                amount, words = (amount or 1) + 0.5, words[size:]
            amount = amount or key(f"1{every('units')[word]}") in index.named  # "the kilo one"
            if amount:
                found[-LONGEST:] = [*before, f"{amount:g}"]
        found.append(word)
    return found


def _last_amount(words: list[str], own: Pack) -> tuple[float, list[str]]:
    """The amount that the words end with, or 0, and the words before it."""
    for at in range(len(words)):
        for figure in own.amounts.names.get(tuple(words[at:]), ()):
            whole, before = _last_amount(words[:at], own) if figure[0] == "+" else (0, words[:at])
            return whole + float(figure), before
    if not words or words[-1] not in own.numbers:
        typed = number(words[-1]) if words else None
        return (typed, words[:-1]) if typed else (0, words)
    last, rest = own.numbers[words[-1]], words[:-1]
    joined = rest[:-1] if rest and has_role(rest[-1], "and") else rest
    more, before = _last_amount(joined, own) if joined and joined[-1] in own.numbers else (0, [])
    if last >= 100 > more > 0 and joined == rest:
        return more * last, before
    return (more + last, before) if more >= 20 and more > last else (last, rest)
