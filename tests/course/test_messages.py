"""The table of labels and checkers' messages."""

from string import Formatter

import pytest

from patterns.course.translations.messages import fixed_words, table, translate
from patterns.runtime import connect


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("All lessons", "Todas las lecciones"),
        ("The lessons are in {x}. <b>.", "Las lecciones están en {x}. <b>."),
        ("Reply: recorded from A.", "Respuesta: de una grabación de A."),
        (
            "Replies: 1 from A, just now; 2 recorded from B; 3 supplied by you.",
            "Respuestas: 1 de A, ahora mismo; 2 de una grabación de B; 3 de un texto tuyo.",
        ),
        ("Nobody wrote {this}", "Nobody wrote {this}"),
        ("", ""),
    ],
)
def test_a_finished_message_is_found_and_its_values_are_kept(english, spanish):
    assert translate(english, "es") == spanish
    assert translate(english, "en") == english


def test_each_translation_shows_every_value_once():
    for english, spanish in table("es").items():
        count = len(fixed_words(english)) - 1
        fields = [field for _, field, _, _ in Formatter().parse(spanish) if field is not None]
        assert sorted(fields) in ([""] * count, [*map(str, range(count))]), english


def test_no_message_is_mistaken_for_another():
    for english, spanish in table("es").items():
        if "{}" in english:
            values = [f"<{n}>" for n in range(english.count("{}"))]
            assert translate(english.format(*values), "es") == spanish.format(*values)


def test_the_banner_is_translated(claude):
    assert translate(connect("offline").description, "es").startswith("Las respuestas siguen")
    assert translate(connect("claude").description, "es").startswith("Responden")
