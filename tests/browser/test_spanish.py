"""`patterns lab --lang es`: the folder's language reaches the page, and the kernel too."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import GO_TO_CELL, Notebook, serving

pytestmark = pytest.mark.browser


def test_a_lesson_its_widget_and_its_checks_are_in_spanish(browser, tmp_path):
    with serving(tmp_path, "--lang", "es") as lab, browser.new_context() as context:
        page = context.new_page()
        notebook = Notebook(page, lab, "03_routing")
        expect(page.locator(".jp-Notebook")).to_contain_text("Un modelo tradujo")
        notebook.command("notebook:clear-all-cell-outputs")  # so that the kernel must say it

        widget = notebook.run("explore(desk")
        expect(widget).to_contain_text("umbral")
        widget.get_by_label("tu mensaje").fill("Nadie guardó una respuesta a esto")
        widget.get_by_label("tu mensaje").press("Enter")
        expect(widget).to_contain_text("No hay ninguna respuesta guardada")
        expect(notebook.run("check_keywords(my", above=False)).to_contain_text("Todavía no:")

        notebook.edit('my_message = "', 'my_message = "Hola. ')
        notebook.call(GO_TO_CELL, "my_message =")
        notebook.command("notebook:run-cell")
        expect(notebook.output("my_message =")).to_contain_text("Cómo seguir:")
