"""A file's text, or the reason why it has none."""

import logging
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from io import BytesIO
from os import PathLike, fsencode
from pathlib import Path

from pypdf import PdfReader
from pypdf.errors import FileNotDecryptedError

from ..files.text import decode
from ..llm import Block, Stopped, attachment, media_type

MAX_BYTES = 30_000_000
MAX_PAGES = 100
MAX_CHARACTERS = 200_000
IMAGES = (b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*")

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # the queue gives the reason


@dataclass(frozen=True)
class Document:
    name: str
    digest: str
    text: str = ""  # as laid out on the page, which is what the model is sent
    # A PDF again, in the order that it was drawn. Layout can split a number, and this can join two.
    drawn: str = ""
    fault: Stopped | None = None
    scan: Block | None = field(
        default=None, repr=False
    )  # a file with no text, for a model that sees

    @property
    def evidence(self) -> str:
        """Both readings, which is what an extraction is checked against."""
        return f"{self.text}\n{self.drawn}"


def read_document(path: str | PathLike[str]) -> Document:
    """Read text or a PDF. A file that can't be used comes back with its `fault`."""
    path = Path(path)
    name = fsencode(path.name).decode("utf-8", "replace")
    digest = sha256(fsencode(path.absolute())).hexdigest()  # for want of any content
    data = b""
    try:
        if data := _load(path):
            digest = sha256(data).hexdigest()
        is_pdf = b"%PDF-" in data[:1024] or path.suffix.lower() == ".pdf"
        if data.startswith(IMAGES) or (media_type(data) or "").startswith("image"):
            raise Stopped("no_text", "the file is a picture; it needs OCR first")
        text, drawn = _pdf(data) if is_pdf else (_tidy(_decode(data)), "")
        _within(len(text), MAX_CHARACTERS, "characters")
        if not re.search(r"\d", text):  # a scanner's own stamp doesn't count as text
            advice = "; if it is a scan, it needs OCR first" if is_pdf else ""
            raise Stopped("no_text", f"the file holds no figures as text{advice}")
    except Stopped as fault:
        with suppress(ValueError):  # such as a TIFF, which the API doesn't take
            if fault.reason == "no_text":
                return Document(name, digest, fault=fault, scan=attachment(data))
        return Document(name, digest, fault=fault)
    return Document(name, digest, text, drawn)


def _load(path: Path) -> bytes:
    try:
        _within(path.stat().st_size, MAX_BYTES, "bytes")
        return path.read_bytes()
    except OSError as error:
        raise Stopped("unreadable", f"the file can't be opened: {error.strerror}") from None


def _decode(data: bytes) -> str:
    try:
        return decode(data, "the file")
    except ValueError:
        raise Stopped("unreadable", "the file is neither a PDF nor plain text") from None


def _pdf(data: bytes) -> tuple[str, str]:
    laid_out: list[str] = []
    drawn: list[str] = []
    try:
        pages = PdfReader(BytesIO(data)).pages
        _within(len(pages), MAX_PAGES, "pages")
        for page in pages:
            drawn.append(_tidy(page.extract_text()))
            _within(sum(map(len, drawn)), MAX_CHARACTERS, "characters")
            layout = drawn[-1] and _tidy(page.extract_text(extraction_mode="layout"))
            # Layout keeps a table's cells apart, but leaves out text that is turned.
            whole = _digits(layout) >= _digits(drawn[-1])
            laid_out.append(layout if whole else drawn[-1])
    except Stopped:
        raise
    except FileNotDecryptedError:
        raise Stopped("encrypted", "the PDF needs a password; ask for a copy with none") from None
    except Exception as error:  # on a damaged file, pypdf raises built-in errors as well as its own
        raise Stopped("unreadable", f"the PDF is damaged: {str(error)[:200]}") from None
    return "\n".join(laid_out).strip(), "\n".join(drawn)


def _tidy(text: str) -> str:
    """Runs of spaces cost tokens. Two are enough to keep columns apart."""
    text = unicodedata.normalize("NFC", re.sub("[\0\xad\u200b\ufeff\ud800-\udfff]", "", text))
    text = re.sub(r"[\u2010\u2011\u2212]", "-", text)
    lines = (re.sub(r"\s{2,}|\t", "  ", line.strip()) for line in text.splitlines())
    return re.sub(r"[^\S\n]", " ", "\n".join(filter(None, lines)))


def _digits(text: str) -> int:
    return sum(map(str.isdigit, text))


def _within(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise Stopped("too_large", f"the file is over the limit of {limit:,} {unit}")
