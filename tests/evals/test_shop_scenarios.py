import re
from dataclasses import replace
from random import Random

import pytest
from rapidfuzz.distance import OSA

from patterns.course.data.shoppers import CONVERSATIONS, mistyped
from patterns.course.views import scoreboard as views
from patterns.evals import compare, evaluate
from patterns.evals.conversations import Conversation
from patterns.evals.shop_scenarios import as_scenario, play
from patterns.shop.readers import LocalReader

VISITS = [as_scenario(conversation) for conversation in CONVERSATIONS]


@pytest.fixture(scope="module")
def versions():
    def shop(typos):
        chance, reader = Random(1), LocalReader(typos=typos)
        return lambda visit, folder: play(mistyped(visit, 0.4, chance), folder, reader=reader)

    return {
        "strict": evaluate(shop(False), VISITS, trials=2),
        "tolerant": evaluate(shop(True), VISITS, trials=2),
    }


def test_without_typos_even_the_strict_shop_passes_every_visit():
    reader = LocalReader(typos=False)
    assert not evaluate(lambda *given: play(*given, reader=reader), VISITS).failures


def test_the_lessons_conclusion_holds_for_another_seed(versions):
    result = compare(**versions)
    assert (result.winner, result.reason) == ("tolerant", "outcome") and result.p_value < 0.05


def test_a_silent_shop_fails_even_where_nothing_should_be_bought():
    def silent(visit, folder):
        played = play(visit, folder)
        return replace(played, transcript=[(m, replace(t, reply="")) for m, t in played.transcript])

    scenario = as_scenario(Conversation(id="ok", steps=["ok"], expect={"orders": 0}))
    assert not evaluate(play, [scenario]).failures
    assert evaluate(silent, [scenario]).trials[0].faults == ("a message got no reply",)


def test_a_slip_is_at_most_one_edit_and_spares_short_words():
    for visit in CONVERSATIONS:
        assert mistyped(visit, 0, Random(0)) == visit
        typed = mistyped(visit, 1, Random(0)).steps[0].split()
        assert typed != visit.steps[0].split()
        for meant, got in zip(visit.steps[0].split(), typed, strict=True):
            assert OSA.distance(meant, got) <= (len(meant) >= 5)


def test_the_table_and_the_plot_show_the_reports_figures(versions, monkeypatch):
    monkeypatch.setattr(views, "chart", lambda ax, alt: ax)
    drawn = views.reliability(**versions).containers
    cells = re.findall("<td[^>]*>(.*?)</td>", views.scoreboard(**versions).markup)
    assert cells[3:6] == ["pass^2", *(str(report.pass_k(2)) for report in versions.values())]
    for (line, _, [bars]), report in zip(drawn, versions.values(), strict=True):
        rates = [report.pass_k(1), report.pass_k(2)]
        assert list(line.get_ydata()) == pytest.approx([100 * rate.value for rate in rates])
        ends = [y for segment in bars.get_segments() for _, y in segment]
        assert ends == pytest.approx([100 * end for r in rates for end in (r.low, r.high)])


def test_the_progress_bar_appears_once_and_fills(monkeypatch):
    shown, bar = [], views.ProgressBar()
    monkeypatch.setattr(views, "display", shown.append)
    evaluate(lambda *_: None, VISITS[:3], trials=2, progress=bar)
    meter, label = bar.children[0].children
    assert (shown, meter.value, meter.max, label.value) == ([bar], 6, 6, "Trials finished: 6 of 6")
