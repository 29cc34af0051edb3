"""Links are written for the repository. A learner's folder and the site place files elsewhere."""

import os
import posixpath
import re
from collections.abc import Callable
from pathlib import Path

from .. import outline

# Code comes first, so that `handlers[name](message)` is not taken for a link.
LINK = re.compile(
    r"(?P<code>`+)(?s:.+?)(?P=code)|(?P<text>!?\[(?:[^\[\]]|\[[^\[\]]*\])*\])\((?P<to>[^)\s]+)\)"
)
DOCS_PAGE = re.compile(r"`(docs/[\w-]+\.md)`")


def targets(markdown: str) -> list[str]:
    return [link["to"] for link in LINK.finditer(markdown) if link["to"]]


def relink(markdown: str, page: Path, address: Callable[[Path, str], str | None]) -> str:
    """Point each link of `page` at `address(file, anchor)`. With no address, name the file.

    A page of the docs that is only named, as `docs/shop.md`, becomes a link too.
    """

    def moved(link: re.Match[str]) -> str:
        if named := DOCS_PAGE.fullmatch(link[0]):
            new = address(outline.notebooks_folder().parent / named[1], "")
            return f"[{link[0]}]({new})" if new else link[0]
        if not link["to"] or re.match(r"\w+:", link["to"]):
            return link[0]
        path, _, anchor = link["to"].partition("#")
        file = Path(os.path.normpath(page.parent / path)) if path else page
        if new := address(file, anchor):
            return f"{link['text']}({new})"
        return f"{link['text'].lstrip('!')[1:-1]} (`{path.lstrip('./')}`)"

    return LINK.sub(moved, markdown)


def heading_id(file: Path, anchor: str) -> str:
    """GitHub's name for a heading, as Jupyter has it: with its capitals and punctuation."""
    text = file.read_text(encoding="utf-8") if anchor and file.suffix == ".md" else ""
    for heading in re.findall(r"^#+ (.*)", text, re.MULTILINE):
        if slug(heading) == anchor:
            return str(heading).replace("`", "").replace(" ", "-")
    return anchor


def slug(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def path_between(page: str, target: str) -> str:
    """The link from one place in a folder to another."""
    return posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}"))
