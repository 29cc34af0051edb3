"""Measured rates, each with its interval drawn as a bar."""

from collections.abc import Iterable, Mapping

from ...evals.statistics import Estimate, wilson
from ..translations.messages import translate_all
from ..views import Html, table
from ..views.palette import BLUE, RULE


def rates(outcomes: Mapping[str, Iterable[bool]]) -> Html:
    """A row for each list of outcomes: how many are true, and the 95% interval of that rate."""
    rows: list[tuple[str, str, str, Html | str]] = []
    for name, each in outcomes.items():
        results = list(each)
        hits, n = sum(results), len(results)
        if n:
            rate = Estimate(hits / n, *wilson(hits, n))
            rows.append((name, f"{hits} of {n}", str(rate), _bar(rate)))
        else:
            rows.append((name, "no cases", "", ""))
    markup = table(rows, translate_all(["", "Count", "Rate (95% interval)", "0% to 100%"])).markup
    return Html(markup, "\n".join(f"{name}: {count}" for name, count, *_ in rows))


def _bar(rate: Estimate) -> Html:
    def part(low: float, high: float, style: str) -> str:
        place = f"margin-left:{low:.0%};width:{high - low:.0%};height:14px;margin-bottom:-14px"
        return f'<div style="{place};background:{BLUE};{style}"></div>'

    mark = min(rate.value, 0.98)
    parts = part(rate.low, rate.high, "opacity:0.35") + part(mark, mark + 0.02, "")
    return Html(f'<div style="width:200px;height:14px;border:1px solid {RULE}">{parts}</div>')
