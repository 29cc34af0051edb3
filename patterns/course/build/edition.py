"""A file of the course as a learner gets it: in their language, with links for their folder."""

import json
import re
from html import escape, unescape
from pathlib import Path
from typing import Any

from ..translations import ENGLISH
from ..translations.messages import table, translate, translate_lines
from ..translations.prose import translated_prose
from .links import heading_id, path_between, relink

LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
# How the plain text begins, of each view that translates itself when a cell runs.
OUR_VIEWS = ("Backend: ", "Reply: ", "Replies: ", "A card for", "A timeline", "With the simulated")
NOTICE = (
    "A model translated this lesson from English. The code, the prompts and the model's replies "
    "are the same in every language."
)


def for_a_learner(original: Path, places: dict[Path, str], language: str) -> bytes:
    def address(file: Path, anchor: str) -> str | None:
        """JupyterLab opens nothing above the folder that it started in."""
        if file not in places:
            return None
        path = path_between(places[original], places[file])
        return f"{path}#{heading_id(file, anchor)}" if anchor else path

    if original.suffix == ".md":
        return relink(original.read_text(encoding="utf-8"), original, address).encode()
    if original.suffix != ".ipynb":
        return original.read_bytes()
    notebook = json.loads(original.read_bytes())
    prose = {} if language == ENGLISH else translated_prose(original, language)
    if prose:
        prose[next(iter(prose))] += f"\n\n<sub>{translate(NOTICE, language)}</sub>"
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            text = prose.get(cell["id"]) or "".join(cell["source"])
            cell["source"] = relink(text, original, address).splitlines(True)
        for output in cell.get("outputs", []):
            if language != ENGLISH:
                _translate_output(output, language)
            # A saved widget has lost its kernel. JupyterLab would show an error, and not its still.
            output.get("data", {}).pop(LIVE_WIDGET, None)
    return json.dumps(notebook, indent=1).encode()


def _translate_output(output: dict[str, Any], language: str) -> None:
    """Only what a run would translate: checkers' verdicts, widgets' stills, and our own notes."""
    printed, data = "".join(output.get("text", "")), output.get("data", {})
    if printed.startswith("Not yet: "):
        output["text"] = translate_lines(printed, language).splitlines(True)
    is_ours = LIVE_WIDGET in data or "".join(data.get("text/plain", "")).startswith(OUR_VIEWS)
    if is_ours and "text/html" in data:
        data["text/html"] = _translate_markup("".join(data["text/html"]), language)


def _translate_markup(markup: str, language: str) -> str:
    """Each piece of text between tags, but not in a timeline's rows or a lesson's own table."""

    def piece(found: re.Match[str]) -> str:
        text = unescape(found[0].strip())
        said = translate(text, language)
        return found[0] if said == text else found[0].replace(found[0].strip(), escape(said))

    def part(text: str) -> str:
        columns = map(unescape, re.findall(r"<th [^>]*>([^<]+)", text))
        if text.startswith("<details") or not table(language).keys() >= {*columns}:
            return text
        return re.sub(r"(?<=>)[^<]+", piece, text)

    return "".join(map(part, re.split(r"(?s)(<table.*?</table>|<details.*?</details>)", markup)))
