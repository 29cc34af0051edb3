"""The columns that say more about a product, such as its allergens, as labelled sentences.

The shop quotes these to shoppers. So it takes only headings that it knows to be meant for them,
and those that the owner marks as `Fact: Roast`. A margin or a supplier's name stays in the file.
"""

import re
from collections.abc import Callable, Sequence

from ...files.tables import Row
from ...files.text import fold
from .sheet import Sheet

MARKED = re.compile(r"(?i)(?:fact|dato)\s*:\s*(.+)")
METAFIELD = re.compile(r"(?i)^metafield: *(?:\w+\.)?|\s*[(\[](?:product\.metafields\.|\w+_\w+).*")
UNIT = re.compile(r"(.+?)\s*\((\w{1,3})\)")  # "Weight (kg)"
TOLD = re.compile(
    r"(product |target |recommended |country of |pais de )?"
    r"(material(e?s)?|fabric|tela|tejido|composition|composicion|ingredients?|ingredientes"
    r"|allergens?|alergenos|dietary|nutrition|nutricion|specifications?|specs|especificaciones"
    r"|features|caracteristicas|dimensions|dimensiones|measurements|medidas|weight|peso|length"
    r"|largo|longitud|width|ancho|anchura|height|alto|altura|volume|volumen|care|cuidados?"
    r"|origin|origen|ages?|edad|gender|genero|fits|compatibility|compatibilidad|warranty|garantia"
    r"|battery|bateria|camera|camara|screen|pantalla|power|potencia|includes|incluye|contents"
    r"|contenido|how to use|modo de uso|author|autor|language|idioma|colou?r|scent|aroma)"
    r"( (information|instructions|preferences|group|range|life|size|neto|recomendada))?"
)


def specifications(sheet: Sheet) -> Callable[[Sequence[Row]], str]:
    """For a product's rows, what the columns that nothing else has used say of it."""
    columns = {}
    for i, heading in enumerate(sheet.table.headings):
        heading = METAFIELD.sub("", heading).replace("_", " ")
        name, unit = found.groups() if (found := UNIT.fullmatch(heading)) else (heading, "")
        marked = MARKED.fullmatch(name)
        if i not in sheet.used and (marked or TOLD.fullmatch(fold(name))):
            columns[i] = (marked[1] if marked else name).capitalize(), unit
    sheet.used.update(columns)

    def told(rows: Sequence[Row]) -> str:
        cells = ((dict.fromkeys(row.cells[i] for row in rows), *columns[i]) for i in columns)
        return "\n".join(_labelled(name, unit, list(texts)) for texts, name, unit in cells)

    return told


def _labelled(name: str, unit: str, texts: list[str]) -> str:
    # A metafield may hold a reference or JSON, which is no use to a shopper.
    texts = [text for text in texts if text and not text.startswith(("gid://", "{", "["))]
    if len(texts) == 1 and "\n" in texts[0]:  # a list of points, each of which stands alone
        return texts[0]
    values = " / ".join(f"{text} {unit}" if text[-1].isdigit() else text for text in texts)
    return f"{name}: {values.replace(';', ',').strip().rstrip('.')}." if texts else ""
