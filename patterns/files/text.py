"""Bytes as text, and text as plain words."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the last accepts almost anything, so it ranks last
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def decode(data: bytes, name: str) -> str:
    """The text of the file called `name`, or a `ValueError` if it isn't text."""
    matches = from_bytes(data, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise ValueError(f"{name} is not readable as text; save it as UTF-8")
    return text


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), path.name)


def plural(n: int, one: str, many: str, **others: object) -> str:
    """The template that fits the number, filled in: `plural(2, "{n} call", "{n} calls")`."""
    return (one if n == 1 else many).format(n=f"{n:,}", **others)


def unaccented(text: str) -> str:
    """Plain letters in the same case: "Garantía" is "Garantia"."""
    return text if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text))


def fold(text: str) -> str:
    """Words alone, without case or accents: "¿En_Almacén?" is "en almacen"."""
    return " ".join(_WORD.findall(unaccented(text).casefold()))
