"""The saved lessons as pages that need no network: `python -m patterns.course.build.site DIR`."""

import re
import sys
from base64 import b64decode
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.filters import markdown2html
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ..outline import LESSONS, PATTERNS, course_files, lesson_files
from ..translations import ENGLISH, LANGUAGES
from ..translations.messages import translate
from ..views import Html, plain, table
from ..views.diagrams import Picture
from ..views.gallery import gallery
from .edition import for_a_learner
from .links import path_between

TITLE = "LLM agent patterns"
INTRODUCTION = (
    "Seven ways to arrange model calls, from the simplest to the freest, and a shop that sells "
    "phones in chat. These pages are the lessons as saved. To run them, and to use their widgets, "
    "type `python start.py` in the project. The model's replies are scripted illustrations; "
    "everything around them really ran."
)


def build(folder: Path) -> None:
    for language in LANGUAGES:
        for place, content in Site(language).files().items():
            file = folder / _in_language(place, language)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)


class Site:
    """A page for each file of a learner's folder, in the same place, so that links carry over."""

    def __init__(self, language: str) -> None:
        self.language, places = language, course_files()
        self.sources = {to: for_a_learner(file, places, language) for file, to in places.items()}
        for name in PATTERNS:
            self.sources[f"{name}.py"] = (Path(__file__).parents[2] / f"{name}.py").read_bytes()
        lessons = [places[file] for file in lesson_files().values()]
        self.cells = {place: nbformat.reads(self.sources[place], 4).cells for place in lessons}
        self.titles = {place: _title(cells[0].source) for place, cells in self.cells.items()}

    def files(self) -> dict[str, bytes]:
        pages = {_page_of(place): self._show(place) for place in self.sources}
        pages |= {"index.html": self._front_page(), "site.css": _styles()}
        notebooks = {place: self.sources[place] for place in self.cells}
        return notebooks | {name: text.encode() for name, text in pages.items()}

    def _say(self, english: str) -> str:
        return translate(english, self.language)

    def _front_page(self) -> str:
        links = {p: Html(_link("", _page_of(p), title)) for p, title in self.titles.items()}
        rows = [(n[:2], links.pop(f"{n}.ipynb"), self._say(built)) for n, built in LESSONS.items()]
        columns = [self._say("No."), self._say("Lesson"), self._say("What you build")]
        title = self._say(TITLE)
        body = f"<h1>{title}</h1>{markdown2html(self._say(INTRODUCTION))}"
        body += gallery("{}.html", "{}.py.html", self.language).markup
        body += f"<h2>{self._say('The lessons')}</h2>{table(rows, columns).markup}"
        if links:
            extras = "".join(f"<li>{link.markup}</li>" for link in links.values())
            body += f"<h2>{self._say('Optional lessons')}</h2><ul>{extras}</ul>"
        return self._page("index.html", title, f"<main>{body}</main>", kind="front")

    def _show(self, place: str) -> str:
        if place in self.cells:
            cells, around = _to_pages("\n".join(map(_cell, self.cells[place]))), self._around(place)
            body = f"{around}{self._source_links(place)}<main>{cells}</main>{around}"
            return self._page(_page_of(place), self.titles[place], body)
        text, home = self.sources[place].decode(), self._home(place)
        if place.endswith(".md"):
            title, body = _title(text), _to_pages(markdown2html(text))
        else:
            title, body = place, f"<h1>{place}</h1>{_code(text)}"
        return self._page(
            _page_of(place), title, f"<nav>{home}</nav><main lang='{ENGLISH}'>{body}</main>"
        )

    def _home(self, place: str) -> str:
        return _link(place, "index.html", self._say("All lessons"))

    def _around(self, lesson: str) -> str:
        order = ["", *self.titles, ""]
        at = order.index(lesson)
        before, after = (
            _link(lesson, _page_of(other), label.format(self.titles[other])) if other else "<b></b>"
            for other, label in ((order[at - 1], "← {}"), (order[at + 1], "{} →"))
        )
        return f"<nav>{before}{self._home(lesson)}{after}</nav>"

    def _source_links(self, lesson: str) -> str:
        file = Path(lesson)
        links = [f'<a href="{file.name}" download>{file.name}</a>'] + [
            _link(lesson, f"{name}.py.html", f"{name}.py")
            for name, pattern in PATTERNS.items()
            if pattern.lesson == file.stem
        ]
        return f'<p class="source">{self._say("Source:")} {", ".join(links)}</p>'

    def _page(self, place: str, title: str, body: str, kind: str = "page") -> str:
        here = _in_language(place, self.language)
        switch = " · ".join(
            f"<b>{name}</b>"
            if code == self.language
            else _link(here, _in_language(place, code), name)
            for code, name in LANGUAGES.items()
        )
        return (
            f'<!doctype html><html lang="{self.language}"><head><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(title)}</title>"
            f'<link rel="stylesheet" href="{path_between(place, "site.css")}"></head>'
            f'<body class="{kind}"><header>{switch}</header>{body}</body></html>'
        )


def _in_language(place: str, language: str) -> str:
    return place if language == ENGLISH else f"{language}/{place}"


def _title(markdown: str) -> str:
    return markdown.splitlines()[0].lstrip("# ")


def _link(page: str, target: str, text: str) -> str:
    return f'<a href="{path_between(page, target)}">{plain(text)}</a>'


def _page_of(place: str) -> str:
    return re.sub(r"\.(ipynb|md)$", "", place) + ".html"


def _to_pages(markup: str) -> str:
    """Make each link to a file lead to that file's page."""
    return re.sub(r'(?<=<a href=")[\w./-]+\.(ipynb|md|py)\b', lambda m: _page_of(m[0]), markup)


def _cell(cell: Any) -> str:
    if cell.cell_type == "markdown":
        return str(markdown2html(cell.source))
    return _code(cell.source) + "".join(
        f'<div class="output">{_output(o)}</div>' for o in cell.outputs
    )


def _output(output: Any) -> str:
    data = output.get("data", {})
    text = output.get("text") or data.get("text/plain", "")
    if "text/html" in data:
        return str(data["text/html"])
    if "text/markdown" in data:
        return str(markdown2html(data["text/markdown"]))
    if "image/svg+xml" in data:
        return Picture(data["image/svg+xml"], text).as_img()
    if "image/png" in data:
        return Picture(b64decode(data["image/png"]), text).as_img()
    return f"<pre>{escape(text)}</pre>"


def _code(text: str) -> str:
    return highlight(text, PythonLexer(), HtmlFormatter())


def _styles() -> str:
    themes = (
        f"@media (prefers-color-scheme: {theme}) {{\n"
        f"{HtmlFormatter(style=style, nobackground=True).get_style_defs('.highlight')}\n}}\n"
        for theme, style in (("light", "default"), ("dark", "github-dark"))
    )
    return "".join(themes) + Path(__file__).with_suffix(".css").read_text(encoding="utf-8")


if __name__ == "__main__":
    build(Path(sys.argv[1]))
    print(f"Open {Path(sys.argv[1]) / 'index.html'}")
