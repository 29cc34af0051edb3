from xml.etree import ElementTree

import pytest

from patterns.course import diagram, explore, table, timeline
from patterns.course.views import note
from patterns.course.views.gallery import PICTURES
from patterns.runtime import connect, trace
from patterns.testing import scripted

MARKUP = '"><img src=x onerror=alert(1)>'


def traced_call():
    llm = connect().staged(MARKUP)
    with trace() as run, llm.span(MARKUP, note=MARKUP):
        llm.ask(MARKUP, system=MARKUP)
    return run


@pytest.mark.parametrize(
    "render",
    [
        lambda: table([[MARKUP]], [MARKUP]).markup,
        lambda: note(MARKUP, MARKUP).markup,
        lambda: timeline(traced_call()).markup,
        lambda: diagram(MARKUP, {MARKUP: (0, 0, "code")}, [(MARKUP, MARKUP, MARKUP)]).data,
        lambda: explore(lambda text: text, text=MARKUP)._repr_mimebundle_()["text/html"],
    ],
)
def test_text_stays_text(render):
    assert "&lt;img" in render() and "<img" not in render()


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_well_formed_and_described(name):
    assert ElementTree.fromstring(PICTURES[name].data)[0].text == PICTURES[name].alt


def test_a_widget_follows_its_control_and_shows_a_miss():
    llm = scripted("First.")
    slider, output = explore(lambda n: llm.ask(str(n)), n=(1, 5, 1, 1)).children
    assert "First." in output.value
    slider.value = 2
    assert "has no reply" in output.value
