import asyncio
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]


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


SECTIONS = re.findall(r"^#+ `?(patterns[\w.]*)`?\n([^#]*)", read("docs/reference.md"), re.M)


def members(thing):
    """Its attributes and fields, with those that its methods set."""
    owners = [c for c in getattr(thing, "__mro__", ()) if c.__module__.startswith("patterns")]
    fields = {name for owner in owners for name in inspect.get_annotations(owner)}
    code = "".join(map(inspect.getsource, owners))
    return {*dir(thing), *fields, *re.findall(r"self\.(\w+)", code)}


def unknown_parameters(function, written):
    listed = re.findall(r"(?:^|, )\**([a-z]\w*)", re.sub(r"=(\(.*?\)|\{.*?\})", "", written))
    parameters = inspect.signature(function).parameters.values()
    if any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
        return []
    return [name for name in listed if name not in {parameter.name for parameter in parameters}]


def unknown_names(module, row):
    """Of a row's names, their members and parameters, and the members that it goes on to list."""
    names, _, about = row.strip("| ").partition(" | ")
    things = []
    for dot, path, parameters in re.findall(
        r"`@?(\.?)([\w.]+)(?:\((.*?)\)(?=`| ->))?[^`]*`", names
    ):
        first, *rest = path.split(".")
        owner, name = (things[-1], first) if dot else (module, first)
        if rest:
            owner, name = getattr(module, first), rest[0]
        if name not in members(owner):
            yield path
            continue
        things.append(getattr(module, name) if owner is module else owner)
        if parameters:
            yield from unknown_parameters(getattr(owner, name), parameters)
    classes = [thing for thing in things if inspect.isclass(thing)]
    # A class's row may open with its fields. A function's may name what it returns.
    listed = re.findall(r"`(?:with )?\.(?!xlsx|env)(\w+)", about)
    if classes and (fields := re.match(r"(`[a-z_, ]+`(, |; |$| and ))+", about)):
        listed += re.findall(r"[a-z_]+", "".join(re.findall(r"`.*?`", fields[0])))
    known = classes or [c for c in vars(module).values() if inspect.isclass(c)]
    yield from (name for name in listed if not any(name in members(c) for c in known))


@pytest.mark.parametrize(("module", "table"), SECTIONS, ids=[name for name, _ in SECTIONS])
def test_every_name_in_the_reference_exists(module, table):
    rows = re.findall(r"^\| `.*", table, re.MULTILINE)
    assert rows and len(SECTIONS) > 20
    assert [name for row in rows for name in unknown_names(import_module(module), row)] == []


@pytest.mark.parametrize(
    "row",
    ["`user`, `gone`", "`LLM.gone()`", "`LLM.ask(gone)`", "`LLM` | `.gone`", "`Reply` | `gone`"],
)
def test_a_wrong_name_in_the_reference_would_be_seen(row):
    [name] = unknown_names(import_module("patterns.llm"), row)
    assert name.endswith("gone")
