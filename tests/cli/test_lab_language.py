import json
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from patterns.course import outline
from patterns.course.translations import prose

LESSON, MANIFEST = Path("lessons/03_routing.ipynb"), Path("lessons/.as-laid-out.json")
ENGLISH = ["# Routing", "print('One')", "See `docs/a.md`.", "Three", "Four"]
SPANISH = f"""<!-- c0 {prose.digest("# Routing")} -->
# Enrutamiento
<!-- c2 {prose.digest("See `docs/a.md`.")} -->
Mira `docs/a.md`.
<!-- c3 {prose.digest("Three")} -->
Tres
<!-- c4 {prose.digest("What it once said")} -->
Lo que decía antes
"""


@pytest.fixture(autouse=True)
def small_course(tmp_path, monkeypatch):
    cells = [new_markdown_cell(text, id=f"c{n}") for n, text in enumerate(ENGLISH)]
    cells[1] = new_code_cell(ENGLISH[1], id="c1", outputs=[new_output("stream", text="Lesson\n")])
    for folder in "notebooks", "docs", "es/lessons":
        (tmp_path / folder).mkdir(parents=True)
    nbformat.write(new_notebook(cells=cells), tmp_path / "notebooks/03_routing.ipynb")
    (tmp_path / "docs/a.md").touch()
    (tmp_path / "es/lessons/03_routing.md").write_text(SPANISH, encoding="utf-8")
    monkeypatch.setattr(outline, "notebooks_folder", lambda: tmp_path / "notebooks")
    monkeypatch.setattr(outline, "LESSONS", {"03_routing": ""})
    monkeypatch.setattr(prose, "FOLDER", tmp_path)


def sources():
    return [cell.source for cell in nbformat.read(LESSON, 4).cells]


def is_trusted():
    with NotebookNotary() as notary:
        return notary.check_signature(nbformat.read(LESSON, 4))


def test_only_the_prose_changes_and_a_stale_cell_stays_english(patterns):
    assert "Las lecciones están en" in patterns("lab", "--lang", "ES", "--no-open").stdout
    title, *rest = sources()
    assert title.startswith("# Enrutamiento") and "Un modelo tradujo" in title
    assert rest == ["print('One')", "Mira [`docs/a.md`](docs/a.md).", "Tres", "Four"]
    assert nbformat.read(LESSON, 4).cells[1].outputs[0].text == "Lesson\n"
    assert is_trusted()


def test_the_folder_remembers_its_language(patterns):
    patterns("lab", "--lang", "es", "--no-open")
    spanish = LESSON.read_bytes()
    patterns("lab", "--no-open")
    assert LESSON.read_bytes() == spanish
    LESSON.write_bytes(b"in ruins")
    patterns("reset", "3")
    assert LESSON.read_bytes() == spanish
    patterns("lab", "--lang", "en", "--no-open")
    assert sources()[0] == "# Routing"


@pytest.mark.parametrize("signed", [True, False])
def test_an_edited_lesson_changes_language_and_keeps_every_edit(patterns, signed):
    patterns("lab", "--no-open")
    mine = nbformat.read(LESSON, 4)
    mine.cells[1].source, mine.cells[3].source = "print('mío')", "Three, and my note"
    mine.cells[2] = new_markdown_cell("A cell of my own")
    nbformat.write(mine, LESSON)
    if signed:
        with NotebookNotary() as notary:
            notary.sign(mine)

    patterns("lab", "--lang", "es", "--no-open")
    assert sources()[0].startswith("# Enrutamiento") and is_trusted() == signed
    assert nbformat.read(LESSON, 4).cells[1:] == mine.cells[1:]
    patterns("lab", "--lang", "en", "--no-open")
    assert nbformat.read(LESSON, 4) == mine


@pytest.mark.parametrize("damaged", [b"\xff{", b"[]", b'{"cells": [1]}'])
def test_a_damaged_lesson_is_left_as_it_is(patterns, damaged):
    patterns("lab", "--no-open")
    LESSON.write_bytes(damaged)
    assert patterns("lab", "--lang", "es", "--no-open").exit_code == 0
    assert LESSON.read_bytes() == damaged


def test_a_record_of_format_1_still_tells_what_is_untouched(patterns, tmp_path):
    patterns("lab", "--no-open")
    digests = json.loads(MANIFEST.read_bytes())["digests"]
    MANIFEST.write_text(json.dumps({"format": 1, "digests": digests}), encoding="utf-8")
    assert "03_routing" not in patterns("lab", "--lang", "es", "--no-open").stdout
    assert sources()[3] == "Tres" and json.loads(MANIFEST.read_bytes())["format"] == 2


def test_an_unknown_language_is_refused_before_anything_is_written(patterns):
    refused = patterns("lab", "--lang", "../fr", "--no-open")
    assert refused.exit_code == 1 and "en, es" in refused.stderr and not LESSON.parent.exists()
