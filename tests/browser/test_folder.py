"""A learner's own folder in JupyterLab: its links, and a reset from inside it."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PANEL, Notebook

pytestmark = pytest.mark.browser
GO_TO_PROSE = f"""async text => {{
    const notebook = {PANEL}.content;
    const cells = notebook.widgets.map(cell => cell.model.sharedModel.getSource());
    await notebook.scrollToItem(cells.findIndex(source => source.includes(text)), "center");
}}"""


def test_a_link_from_a_lesson_opens_the_docs(lab, page):
    Notebook(page, lab, "04_learned_routing").call(GO_TO_PROSE, "docs/routers.md")
    page.locator(".jp-MarkdownCell a[href*='docs/routers.md']").first.click()
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text("outer")


def test_a_reset_from_inside_the_folder_brings_the_lesson_back(lab, page):
    notebook = Notebook(page, lab, "03_routing")
    title = page.locator(".jp-Notebook h1")
    notebook.call(f"() => {PANEL}.content.model.cells.get(0).sharedModel.setSource('# In ruins')")
    notebook.command("docmanager:save")
    expect(title).to_contain_text("In ruins")

    subprocess.run([sys.executable, "-m", "patterns", "reset", "3"], cwd=lab.folder, check=True)
    notebook.call(f"() => {PANEL}.context.revert()")
    expect(title).to_contain_text("Routing")
    assert b"# In ruins" in (lab.folder / "03_routing.mine-1.ipynb").read_bytes()
