"""The table of labels and checkers' messages."""

import ast
import json
import re
from string import Formatter

import pytest

from patterns.course.build.edition import for_a_learner
from patterns.course.build.phrases import PACKAGE, control_labels, shown_in
from patterns.course.exercises.routing import check_keywords
from patterns.course.outline import course_files, lesson_files
from patterns.course.session import models_for
from patterns.course.translations import messages
from patterns.course.translations.messages import fixed_words, table, translate, translate_lines
from patterns.runtime import connect
from patterns.testing import NoReply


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
        ("Not yet: 'a' should go to tool.", "Todavía no: 'a' debería ir a tool."),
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


def test_every_line_of_a_missing_reply_is_translated_but_the_code():
    with pytest.raises(NoReply) as miss:
        models_for("03_routing").fast.ask("Nobody scripted this.")
    lines = str(miss.value).splitlines()
    assert [line for line in lines if translate_lines(line, "es") == line] == lines[-1:]
    assert "models.supply" in lines[-1]


def test_a_checker_speaks_the_folders_language(monkeypatch, capsys):
    monkeypatch.setattr(messages, "current_language", lambda: "es")
    check_keywords({"billing": ["invoice"]})
    assert capsys.readouterr().out == (
        "Todavía no: 'El cobro del mes pasado no cuadra' debería ir a billing, pero fue a None.\n"
    )


def test_messages_are_found_through_variables_loops_and_other_functions():
    code = """
def expect(holds, otherwise, *situation): ...
def case(data, situation): ...
FLAWS = {"is slow": "Not shown"}
fault = f"it gave {got!r}." if got else "it gave nothing."
expect("Not shown", fault, "One case.")
for flaw, data in FLAWS.items():
    case(data, f"It {flaw}.")
"""
    found = ["it gave {}.", "it gave nothing.", "One case.", "It {}.", "is slow"]
    assert list(shown_in([ast.parse(code)])) == found


def test_a_lessons_controls_are_found_under_their_labels():
    code = "texts = examples(TEXTS); explore(desk, message=texts, use_rules=True)"
    assert list(control_labels(ast.parse(code))) == ["your message", "use rules"]


def test_saved_outputs_are_translated_as_a_run_would_but_the_lessons_own_are_not():
    notebook = json.loads(for_a_learner(lesson_files()["03_routing"], course_files(), "es"))
    saved = json.dumps([cell.get("outputs") for cell in notebook["cells"]], ensure_ascii=False)
    for spanish in "Las respuestas siguen un guion", ">umbral ", "Todavía no: ", "Haz clic en":
        assert spanish in saved
    assert ">Message</th>" in saved and "Not yet" not in saved


def test_no_widget_is_given_a_label_that_skips_the_table():
    bare = re.compile(r"""\b(?:description|placeholder|tooltip)=f?["'].*""")
    code = [file.read_text(encoding="utf-8") for file in PACKAGE.glob("course/**/*.py")]
    assert [label for text in code if "ipywidgets" in text for label in bare.findall(text)] == []
