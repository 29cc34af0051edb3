"""Read labelled messages from a sheet."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from os import PathLike

from ..files.shifts import check_labels
from ..files.tables import TableError, read_table
from ..files.text import fold

# In order of preference, where a sheet has several.
MESSAGES = ["message", "text", "utterance", "query", "question", "sentence", "body", "content"]
MESSAGES += ["mensaje", "texto", "consulta", "pregunta", "frase", "input", "example", "description"]
LABELS = ["label", "category", "intent", "route", "class", "etiqueta", "categoria", "intencion"]
LABELS += ["clase", "topic", "tema", "queue", "department", "departamento", "tag", "type", "tipo"]


def label_key(label: str) -> str:
    """What "Billing" and "billing." have in common, and "C++" and "C#" don't."""
    return unicodedata.normalize("NFKC", label).casefold().strip().rstrip(".")


def read_examples(
    path: str | PathLike[str],
    *,
    message_column: str | None = None,
    label_column: str | None = None,
    on_skip: Callable[[str], object] | None = None,
    on_note: Callable[[str], object] | None = None,
) -> list[tuple[str, str]]:
    """(message, label) pairs. Each label takes its commonest spelling.

    A row with only one of the two is an error, unless there is an `on_skip` to be told of it.
    `on_note` is told of the columns that are not used.
    """

    def find(keys: Sequence[str], given: str | None, usual: list[str]) -> str | None:
        if given:
            return fold(given) if fold(given) in keys else None
        exact = [key for name in usual for key in (name, f"{name}s") if key in keys]
        near = [key for key in keys if len(key.split()) == 2 and set(key.split()) & set(usual)]
        near = [key for key in near if "id" not in key.split()]  # "Customer message", not its id
        return exact[0] if exact else near[0] if len(near) == 1 else None

    def both(keys: Sequence[str]) -> list[str]:
        label = find(keys, label_column, LABELS)
        message = find([key for key in keys if key != label], message_column, MESSAGES)
        return [message, label] if message and label else []

    expected = (
        f"{repr(message_column) if message_column else 'a message (or text, mensaje)'} and "
        f"{repr(label_column) if label_column else 'a label (or category, intent, etiqueta)'}; "
        "--message-column and --label-column name others"
    )
    table = read_table(path, is_header=lambda keys: bool(both(keys)), expected=expected)
    columns = [table.column(key) or 0 for key in both(table.keys)]
    check_labels(table, columns[1])
    if on_note and (unused := table.unused(columns)):
        on_note(f"{table.name}: {unused}")
    pairs = []
    for row in table.rows:
        message, label = (" ".join(row.cells[column].split()) for column in columns)
        if message and label:
            pairs.append((message, label))
            continue
        fault = table.error(row, f"it has no {'label' if message else 'message'}")
        if on_skip is None:
            raise fault
        on_skip(str(fault))
    if not pairs:
        raise TableError(f"{table.name} has no row with both a message and a label")
    spelling: dict[str, str] = {}
    for label, _ in Counter(label for _, label in pairs).most_common():
        spelling.setdefault(label_key(label), label)
    return [(message, spelling[label_key(label)]) for message, label in pairs]
