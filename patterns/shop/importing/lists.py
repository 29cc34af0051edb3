"""A typed sheet's cell that lists what its row is sold in: "S, M, L"."""

import re

from ...files.text import fold
from .offers import Choices

PLURALS = {
    "sizes": "Size", "tallas": "Talla", "talles": "Talle", "tamanos": "Tamaño", "colors": "Color",
    "colours": "Colour", "colores": "Color", "flavors": "Flavor", "flavours": "Flavour",
    "sabores": "Sabor",
}  # fmt: skip
LETTERS = r"\d?x*[sml]|small|medium|large"


def with_choices(options: dict[str, str], lists: dict[str, str]) -> tuple[dict[str, str], Choices]:
    """The options, named in the singular, and those of them or of the `lists` that list values."""
    choices = {}
    for heading, cell in options.items():
        values = _values(cell)
        # "Black, White" may be one colour, and "Queen, deep" is one size.
        plain = all(re.fullmatch(rf"(?i){LETTERS}|\d\d?([.,]5)?", value) for value in values)
        if fold(heading) in ("size", "talla", "talle") and values[1:] and plain:
            choices[heading] = values
    for heading, cell in lists.items():
        if (name := PLURALS[fold(heading)]) not in options and fold(cell) not in ("", "n a"):
            choices[name] = _values(cell)
    return {PLURALS.get(fold(name), name): value for name, value in options.items()}, choices


def _values(cell: str) -> list[str]:
    """ "38,5" is one size, and so are "S/M" and "32 / 34"."""
    if re.fullmatch(rf"(?i)(({LETTERS}) ?/ ?){{2,}}({LETTERS})", cell):
        mark = "/"
    elif re.search(r"[;|]|, ", cell) or re.fullmatch(r"\d+,\d+ ?[a-zA-Z]*", cell):
        mark = r"[;|]|, "
    else:
        mark = ","
    return [value.strip() for value in re.split(mark, cell) if value.strip()]
