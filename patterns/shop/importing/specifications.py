"""The columns that say more about a product, such as its allergens, as labelled sentences.

The shop quotes these to shoppers. So it takes only headings that it knows to be meant for them,
and those that the owner marks as `Fact: Roast`. A margin or a supplier's name stays in the file.
"""

import re
from collections.abc import Callable, Sequence

from ...files.tables import Row
from ...files.text import fold
from .sheet import Facts, Sheet

MARKED = re.compile(r"(?i)(?:fact|dato)\s*:\s*(.+)")
METAFIELD = re.compile(r"(?i)^metafield: *(?:\w+\.)?|\s*[(\[](?:product\.metafields\.|\w+_\w+).*")
UNIT = re.compile(r"(.+?)\s*\((\w{1,3})\)")  # "Weight (kg)"
TOLD = re.compile(
    r"\b(material(e?s)?|fabric|tela|tejido|composition|composicion|ingredients?|ingredientes?"
    r"|allergens?|alergenos?|dietary|nutrition|nutricion|specifications?|specs|especificaciones"
    r"|features|caracteristicas|benefits|beneficios|dimensions|dimensiones|measurements|medidas"
    r"|weight|peso|length|largo|longitud|width|ancho|anchura|height|alto|altura|volume|volumen"
    r"|presentacion|concentration|concentracion|care|cuidados?|origin|origen|ages?|edad|gender"
    r"|genero|fits|compatibility|compatibilidad|warranty|garantia|battery|bateria|camera|camara"
    r"|screen|pantalla|power|potencia|includes|incluye|contents|contenido|to use|directions|de uso"
    r"|(recommended|suitable|ideal) for|(recomendado|apto|ideal) para|author|autor|language|idioma"
    r"|colou?r|scent|aroma|acordes?|(tasting|top|heart|base) notes"
    r"|notas (de )?(cata|salida|corazon|fondo))\b"
)
# These say what a product is, as a tag does, so "for women" or "wool" may name it.
TAGGED = re.compile(r"(target )?(gender|genero|material|fabric|tela|concentration|concentracion)")
PRIVATE = re.compile(
    r"\b(cost[eo]?|price|precio|margin|margen|supplier|proveedor|internal|intern[oa]s?|private"
    r"|privad[oa]s?|id|code|codigo|sku|unit|shipping|envio|google|meta|seo|image|imagen|url|hex)\b"
)


def specifications(sheet: Sheet) -> Callable[[Sequence[Row]], Facts]:
    """For a product's rows, what the columns that nothing else has used say of it."""
    columns = {}
    for i, heading in enumerate(sheet.table.headings):
        heading = METAFIELD.sub("", heading).replace("_", " ")
        name, unit = found.groups() if (found := UNIT.fullmatch(heading)) else (heading, "")
        marked = MARKED.fullmatch(name)
        known = TOLD.search(fold(name)) and not PRIVATE.search(fold(name))
        if i not in sheet.used and (marked or known):
            label = marked[1] if marked else re.sub(r"^\d\S*\s|\s\d+$", "", name)  # "Scent 2"
            columns[i] = label.capitalize(), unit
    sheet.used.update(columns)

    def told(rows: Sequence[Row]) -> Facts:
        cells: dict[tuple[str, str], dict[str, None]] = {}
        for i, label in columns.items():
            cells.setdefault(label, {}).update(dict.fromkeys(row.cells[i] for row in rows))
        said = {label: _labelled(*label, list(texts)) for label, texts in cells.items()}
        tags = [s for (name, _), s in said.items() if TAGGED.fullmatch(fold(name)) and not s[60:]]
        return Facts("\n".join(s for s in said.values() if s not in tags), tags)

    return told


def _labelled(name: str, unit: str, texts: list[str]) -> str:
    # A metafield may hold a reference or JSON, which is no use to a shopper.
    texts = [text for text in texts if text and not text.startswith(("gid://", "{", "["))]
    if len(texts) == 1 and "\n" in texts[0]:  # a list of points, each of which stands alone
        return texts[0]
    values = " / ".join(f"{text} {unit}" if text[-1].isdigit() else text for text in texts)
    return f"{name}: {values.replace(';', ',').strip().rstrip('.')}." if texts else ""
