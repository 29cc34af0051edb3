import asyncio
import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https://)([^)#\s]*)#?([^)\s]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


def test_the_examples_on_copying_run(claude, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    *examples, testing = re.findall(r"```python\n(.*?)```", read("docs/copying.md"), re.DOTALL)
    names = {"__name__": __name__}
    exec("".join(examples), names)
    reviews = [*asyncio.run(names["review_all"](["One."])), names["review_aloud"]("Two.")]
    assert [list(review) for review in [*reviews, names["item"].result]] == [["price", "term"]] * 3
    assert names["assess"](b"%PDF-1.7").repairable and names["run"].stop == "done"

    web = TestClient(names["app"])
    asked = web.post("/ana", data={"text": "A refund."}, files={"file": b"%PDF-1.7"})
    call = json.loads(asked.text.rpartition("data: ")[2])["pending"]
    assert '"stop":"done"' in web.post("/ana/approve", json=call).text
    assert "event: refused" in web.post("/ana/approve", json=call).text
    exec(testing, names)


def test_every_name_in_the_reference_exists():
    sections = re.findall(r"^#+ `?(patterns[\w.]*)`?\n([^#]*)", read("docs/reference.md"), re.M)
    assert len(sections) > 20
    for module, table in sections:
        names = re.findall(r"^\| `@?([A-Za-z]\w*)", table, re.MULTILINE)
        assert names and [n for n in names if not hasattr(import_module(module), n)] == [], module
