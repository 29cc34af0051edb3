"""What a message holds: text, or the API's content blocks, which add images and PDFs to it."""

import re
from base64 import b64encode
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, overload

from pydantic import BaseModel

Block = dict[str, Any]
Message = dict[str, Any]  # {"role": ..., "content": ...}, as the API takes it
Content = str | Sequence[str | Mapping[str, Any] | BaseModel]

MAX_FILE_BYTES = 23_000_000  # a request holds 32 MB, and base64 adds a third
MEDIA_TYPES = {
    rb"\x89PNG\r\n": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"GIF8[79]a": "image/gif",
    rb"RIFF....WEBP": "image/webp",
    rb"(?:\xef\xbb\xbf)?\s{0,1000}%PDF-": "application/pdf",
}


def attachment(file: bytes | str | PathLike[str]) -> Block:
    """An image or a PDF, given as bytes or a path, as a content block. Its name is ignored."""
    if not isinstance(file, bytes):
        with Path(file).open("rb") as opened:
            file = opened.read(MAX_FILE_BYTES + 1)
    if not (media := media_type(file)):
        raise ValueError("an attachment must be a PDF, or a PNG, JPEG, GIF or WebP image")
    if len(file) > MAX_FILE_BYTES:
        raise ValueError(f"an attachment can have at most {MAX_FILE_BYTES:,} bytes")
    source = {"type": "base64", "media_type": media, "data": b64encode(file).decode()}
    return {"type": "image" if media.startswith("image") else "document", "source": source}


def media_type(data: bytes) -> str | None:
    found = (media for start, media in MEDIA_TYPES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)


def is_attachment(value: object) -> bool:
    if not isinstance(value, Mapping) or value.get("type") not in ("image", "document"):
        return False
    return isinstance(source := value.get("source"), Mapping) and "type" in source


def user(content: Content) -> Message:
    return {"role": "user", "content": as_sent(content)}


def as_sent(content: Content) -> str | list[Block]:
    return sendable(content) if isinstance(content, str) else as_blocks(content)


def as_blocks(content: Content) -> list[Block]:
    """Plain dicts, which can be saved and sent again. The API refuses blank text, so it goes."""
    parts = content if isinstance(content, list | tuple) else [content]
    return [b for b in map(_block, parts) if b["type"] != "text" or b["text"].strip()]


def text_of(content: Content) -> str:
    """The words alone."""
    if isinstance(content, str):
        return content
    return "\n".join(block["text"] for block in as_blocks(content) if block["type"] == "text")


def joined(*parts: Content) -> str | list[Block]:
    """The parts in order: as text if they all are, and otherwise as blocks."""
    texts = [part for part in parts if isinstance(part, str)]
    if len(texts) == len(parts):
        return "".join(texts)
    return [block for part in parts for block in as_blocks(part)]


@overload
def tagged(**parts: str) -> str: ...
@overload
def tagged(**parts: Content) -> Content: ...
def tagged(**parts: Content) -> Content:
    """Each part inside a tag that it can't close, which keeps data apart from instructions."""
    tags = re.compile(rf"<(?=\s*(?:/\s*)?(?:{'|'.join(parts)})\b)", re.IGNORECASE)

    def escaped(part: Content) -> Content:
        if isinstance(part, str):
            return tags.sub("&lt;", part)
        return [b | {"text": escaped(b["text"])} if "text" in b else b for b in as_blocks(part)]

    pieces: list[Content] = []
    for tag, part in parts.items():
        pieces += ["\n", f"<{tag}>\n", escaped(part), f"\n</{tag}>"]
    return joined(*pieces[1:])


def spoken(history: Iterable[Mapping[str, Any]]) -> list[Message]:
    """Earlier turns, without the thinking and tool calls that belong to some other prompt."""
    turns = []
    for turn in history:
        if not isinstance(turn, Mapping) or turn.get("role") not in ("user", "assistant"):
            raise ValueError('each turn must be {"role": "user" or "assistant", "content": ...}')
        said = [b for b in as_blocks(turn["content"]) if b["type"] == "text" or is_attachment(b)]
        if turn["role"] == "assistant":  # its citations point into that other prompt too
            said = as_blocks("".join(block.get("text", "") for block in said))
        if said:
            turns.append({"role": turn["role"], "content": said})
    return turns


def sendable(text: str) -> str:
    """Half an emoji, as a JavaScript client may leave when it cuts a string, can't be encoded."""
    return text.encode(errors="replace").decode()


def _block(part: object) -> Block:
    if isinstance(part, str):
        part = {"type": "text", "text": part}
    elif isinstance(part, BaseModel):
        part = part.model_dump(mode="json", exclude_unset=True)
    if not isinstance(part, Mapping) or "type" not in part:
        raise ValueError(
            f"content is text or a list of blocks, not {type(part).__name__}; "
            "attachment(file) makes a block of an image or a PDF"
        )
    block = dict(part)
    if block["type"] == "text":
        return block | {"text": sendable(block["text"])}
    if is_attachment(block) and not isinstance(data := block["source"].get("data", ""), str):
        # The SDK also takes a path or an open file here, and an open file can be read only once.
        read = Path(data).read_bytes() if isinstance(data, PathLike) else data.read()
        block["source"] = {**block["source"], "data": b64encode(read).decode()}
    return block
