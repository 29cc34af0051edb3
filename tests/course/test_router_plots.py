from base64 import b64decode
from io import BytesIO

import pytest
from matplotlib.image import imread

from patterns.course.views import router_plots
from patterns.course.views.diagrams import Picture
from patterns.course.views.plots import axes, chart
from patterns.evals.routers import evaluate_router
from patterns.routing import Route

GUESSES = {"1": ("a", 0.9), "2": ("b", 0.8), "3": ("b", 0.6), "4": ("b", 0.2)}


def router(message):
    guess, confidence = GUESSES[message]
    return Route(message, guess if confidence > 0.5 else None, confidence, "mine", guess)


REPORT = evaluate_router(router, zip("1234", "aabb", strict=True))


@pytest.fixture
def plots(monkeypatch):
    """The same functions, giving their axes in place of a picture."""
    monkeypatch.setattr(router_plots, "chart", lambda ax, alt: ax)
    return router_plots


def test_the_confusion_matrix_has_true_categories_as_rows(plots):
    cells = {text.get_position(): text.get_text() for text in plots.confusion_matrix(REPORT).texts}
    assert cells == {(0, 0): "1", (1, 0): "1", (1, 1): "2"}


def test_of_many_categories_the_confused_ones_are_shown(plots):
    pairs = [(f"{n:02}", f"{n:02}") for n in range(40)] + [("39", "38")]
    ax = plots.confusion_matrix(evaluate_router(lambda m: Route(m, m, 1, "mine"), pairs))
    shown = [label.get_text() for label in ax.get_yticklabels()]
    assert len(shown) == 20 and shown[-2:] == ["38", "39"]


def test_the_curves_agree_with_the_report(plots):
    ax = plots.tradeoff(REPORT, 0.5)
    precision, coverage = (line.get_ydata()[50] for line in ax.lines[:2])
    assert (precision, coverage) == pytest.approx((200 / 3, 75))
    assert "75%" in ax.get_title() and "66.7%" in ax.get_title()


def test_the_bars_count_right_wrong_and_undecided(plots):
    assert [bar.get_width() for bar in plots.compare_routers({"x": REPORT}).patches] == [2, 1, 1]


def test_a_chart_widget_redraws_and_saves_no_figures_as_text():
    png = chart(axes(1, 1), "Nothing.").data
    panel = router_plots.explore_chart(lambda n: Picture(png, f"is {n}"), n=(0, 9, 1, 3))
    still = panel._repr_mimebundle_()[0]
    assert "text/html" not in still
    drawn, captioned = imread(BytesIO(png)), imread(BytesIO(b64decode(still["image/png"])))
    assert (captioned[: len(drawn)] == drawn).all() and captioned[len(drawn) :].min() < 0.6
    slider, shown = panel.children
    slider.value = 7
    assert "is 7" in shown.value
