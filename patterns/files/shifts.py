"""Rows that an unquoted comma has shifted, though they are no longer than the header.

Such a row is valid CSV. Only the rest of the file can show that it is wrong.
"""

import re
from collections import Counter

from .rows import Row, Table, TableError

_THOUSANDS = re.compile(r"\d{3}\.\d+\D{0,4}")  # the end of 3,130.00
_DIGITS = re.compile(r"\d{1,3}( ?[€$£])?")  # the end of 12,50 or 3,130
_START = re.compile(r"\D{0,4}\d{1,3}|\D{0,4}\d{1,3}\.\d{3}")
_NUMBER = re.compile(r"\D{0,4}\d[\d.,]*\W*")
_PROSE = re.compile(
    r"\b(descrip\w+|notes?|notas?|comments?|comentarios?|observaciones|details|detalles|concepto"
    r"|currency|moneda|divisa)\b"
)
_MIXED = re.compile(  # where numbers stand among words
    r"\b(size|talla|talle|tamano|sku|code|codigo|ref\w*|id|option\d?|opcion|model\w*|stock"
    r"|existencias|qty|quantity|cantidad|units|unidades)\b"
)


def check_sentences(table: Table) -> None:
    """Refuse a row that has a comma and a space, where only such rows reach the last column."""
    last = len(table.headings) - 1
    reaching = [row for row in table.rows if row.cells[last]]
    others = [row for row in table.rows if not row.cells[last]]
    is_odd = all(0 < len(row.spaced) < last for row in reaching)
    if reaching and others and is_odd and not any(row.spaced for row in others):
        raise _shifted(table, reaching[0], reaching[0].spaced[0] - 1, ", ")


def check_labels(table: Table, column: int) -> None:
    """Refuse a label that is the end of the cell before, and has pushed the real one along."""
    if table.separator != "," or not 0 < column < len(table.headings) - 1:
        return
    counts = Counter(row.cells[column].casefold() for row in table.rows)
    beside = Counter(row.cells[column + 1].casefold() in counts for row in table.rows)
    seldom_spaced = 2 * sum(column in row.spaced for row in table.rows) <= len(table.rows)
    for row in table.rows:
        label, following = (cell.casefold() for cell in row.cells[column : column + 2])
        if not (label and following) or counts[label] > 1 or label == following:
            continue
        is_pushed = following in counts and 10 * beside[True] <= max(10, len(table.rows))
        if is_pushed and " " in label or (seldom_spaced and row.spaced == (column,)):
            raise _shifted(table, row, column - 1, ", ")


def check_amounts(table: Table, column: int) -> None:
    """Refuse an amount such as 3,130.00 or 12,50 whose end has gone into the next column."""
    if table.separator != "," or column + 1 == len(table.headings):
        return
    key = table.keys[column + 1]
    for ending in (_THOUSANDS, _DIGITS):
        suspects, amounts, beside = [], [], []
        for row in table.rows:
            amount, following = row.cells[column : column + 2]
            if ending.fullmatch(following) and _START.fullmatch(amount):
                suspects.append(row)
            elif amount:
                amounts.append(amount)
                beside += [following] if following else []
        if not (suspects and amounts):
            continue
        numbers = [cell for cell in beside if _NUMBER.fullmatch(cell)]
        lacks_decimals = all(re.search(r"[.,]\d\d?\b", amount) for amount in amounts)
        among_words = bool(beside) and not numbers
        if ending is _THOUSANDS:
            is_split = among_words or (lacks_decimals and "." not in "".join(numbers))
        elif _PROSE.search(key):
            is_split = among_words or (lacks_decimals and not numbers)
        else:
            is_split = among_words and lacks_decimals and not _MIXED.search(key)
        if is_split:
            raise _shifted(table, suspects[0], column, ",", ", or give the amount its decimals")


def _shifted(table: Table, row: Row, column: int, comma: str, advice: str = "") -> TableError:
    before, after = row.cells[column : column + 2]
    return table.error(
        row,
        f"{before[-40:] + comma + after[:40]!r} looks like one value that its comma has split "
        f"between {table.headings[column][:40]!r} and {table.headings[column + 1][:40]!r}; put "
        f"quotes around it{advice or ', or take out the space if it is two'}",
    )
