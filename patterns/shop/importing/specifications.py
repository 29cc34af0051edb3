"""The columns that say more about a product, such as its allergens, as labelled sentences.

The shop quotes these to shoppers. So it takes a heading only if it knows every word of it, or
if the owner marks it as `Fact: Roast`. "Material costs" and "Sales volume" stay in the file.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from ...files.tables import Row
from ...files.text import fold
from .sheet import Facts, Sheet

MAX_HEADING = 150
MAX_FACT = 600  # characters
MARKED = re.compile(r"(?i)(?:fact|dato) ?: ?(.+)")
METAFIELD = re.compile(  # as Shopify heads one, and as Matrixify does
    r"(?i)(.+) \(product\.metafields\.(?:custom|shopify)\.[\w-]+\)|metafield: custom\.(\w+) \[.*"
)
UNIT = re.compile(r"(.+) \((\w{1,3})\)")  # "Weight (kg)"
TOLD = re.compile(
    r"material(e?s)?|fabric|tela|tejido|composition|composicion|ingredients?|ingredientes?"
    r"|allergens?|alergenos?|dietary|nutrition|nutricion|specifications?|specs|especificaciones"
    r"|features|caracteristicas|dimensions|dimensiones|measurements|medidas|weight|peso|length"
    r"|largo|longitud|width|ancho|anchura|height|alto|altura|volume|volumen|presentacion"
    r"|concentration|concentracion|care|cuidados?|origin|origen|ages?|edad|gender|genero|fits"
    r"|compatibility|compatibilidad|warranty|garantia|battery|bateria|camera|camara|screen"
    r"|pantalla|power|potencia|includes|incluye|contents|contenido|directions|uso|author|autor"
    r"|language|idioma|colou?r|scent|aroma|acordes?"
)
TOLD_WHOLE = re.compile(
    r"how to use|(recommended|suitable|ideal) for|(recomendado|apto|ideal) para"
    r"|(tasting|top|heart|base) notes|notas (de )?(cata|salida|corazon|fondo)"
)
BESIDE = re.compile(  # what else a heading may hold
    r"product|producto|target|recommended|recomendada|country|pais|of|de|del|information"
    r"|informacion|instructions|preferences|group|range|life|size|net|neto|main|principal|forma"
    r"|modo|\d\w{0,2}|do"
)
# These say what a product is, as a tag does, so "for women" or "wool" may name it.
TAGGED = re.compile(r"(target )?(gender|genero|material|fabric|tela|concentration|concentracion)")
POINTS = re.compile(r"spec|especific|features|caracteristicas")  # each line stands alone


class Label(NamedTuple):
    name: str
    unit: str


class Specifications:
    """Make it once the layout has claimed its own columns."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.columns: dict[Label, list[int]] = defaultdict(list)
        labels = ((i, _label(heading)) for i, heading in enumerate(sheet.table.headings))
        found = [(i, label) for i, label in labels if label and i not in sheet.used]
        # Allergens come first, so that no limit cuts them off.
        for i, label in sorted(found, key=lambda pair: not re.search("l+erg", fold(pair[1].name))):
            self.columns[label].append(i)
            sheet.used.add(i)

    def claim(self, columns: Sequence[int]) -> None:
        for i in columns:
            self.columns[Label(self.sheet.table.headings[i].capitalize(), "")].append(i)

    def of(self, rows: Sequence[tuple[str, Row]], unless: Sequence[Row] = ()) -> Facts:
        """For a product's rows, each with its options. What differs says whose it is.

        A column is passed over if one of the rows in `unless` fills it.
        """
        sentences, tags = [], []
        for label, columns in self.columns.items():
            if any(row.cells[i] for row in unless for i in columns):
                continue
            if all(row.cells[i] in options.split(", ") for options, row in rows for i in columns):
                continue  # the options say it already
            said = [(options, self._sentence(label, columns, row)) for options, row in rows]
            if len({text for _, text in said}) > 1:
                sentences += [f"({options}) {text}" for options, text in said if text]
            elif TAGGED.fullmatch(fold(label.name)) and len(said[0][1]) < 60:
                tags.append(said[0][1])
            else:
                sentences.append(said[0][1])
        return Facts("\n".join(filter(None, sentences)), tags)

    def _sentence(self, label: Label, columns: list[int], row: Row) -> str:
        text = " / ".join(_values(label, [row.cells[i] for i in columns]))
        if len(text) > MAX_FACT:
            self.sheet.note(row, f"{label.name!r} is cut at {MAX_FACT} characters")
            text = shorten(text[: 2 * MAX_FACT], MAX_FACT, placeholder="…")
        if not text or ("\n" in text and POINTS.search(fold(label.name))):
            return text
        return f"{label.name}: {', '.join(filter(None, re.split(r'[;•] ?', _in_a_line(text))))}."


def _in_a_line(text: str) -> str:
    return ";".join(line.strip(" .") for line in text.splitlines())


def _values(label: Label, cells: list[str]) -> Iterator[str]:
    for cell in filter(None, cells):
        # An export writes 0 for no weight, and a metafield may hold a reference or JSON.
        if cell.strip("0.,") and "gid://" not in cell and cell[0] != "{":
            yield f"{cell} {label.unit}".strip() if cell[-1].isdigit() else cell


def _label(heading: str) -> Label | None:
    if len(heading) > MAX_HEADING:
        return None
    if metafield := METAFIELD.fullmatch(heading):
        heading = metafield[1] or metafield[2]
    heading = heading.replace("_", " ")
    name, unit = found.groups() if (found := UNIT.fullmatch(heading)) else (heading, "")
    if marked := MARKED.fullmatch(name):
        return Label(marked[1].capitalize(), unit)
    own = [word for word in fold(name).split() if not BESIDE.fullmatch(word)]
    if TOLD_WHOLE.fullmatch(fold(name)) or (own and all(map(TOLD.fullmatch, own))):
        return Label(re.sub(r"^\d\S* | \d+$", "", name).capitalize(), unit)  # "Scent 2"
    return None
