"""Whatever a tool returns, as text and attachments that a model can read."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic_core import to_json

from .content import Block, as_blocks, attachment, is_attachment, media_type


def readable(value: Any) -> tuple[str, tuple[Block, ...]]:
    """Text as it is, and other values as JSON. An image or a PDF leaves a mark where it stood."""
    attachments: list[Block] = []

    def plain(part: Any) -> Any:
        if hasattr(part, "_repr_png_"):  # a Pillow image, for one
            part = part._repr_png_() or part
        if isinstance(part, bytes | bytearray | memoryview):
            part = _binary(bytes(part))
        if is_attachment(part):
            attachments.extend(as_blocks([part]))
            return f"[attachment {len(attachments)}]"
        if isinstance(part, dict):
            return {key: plain(inner) for key, inner in part.items()}
        if isinstance(part, list | tuple | Iterator):
            return [plain(inner) for inner in part]
        return part

    value = list(value) if isinstance(value, Iterator) else value  # a generator does its work now
    try:
        data = plain(value)
        if attachments and isinstance(value, list) and all(map(_is_block, value)):
            data = "\n".join(part if isinstance(part, str) else part["text"] for part in data)
        if not isinstance(data, str):
            data = to_json(data, fallback=lambda part: plain(_opened(part))).decode()
        return data, tuple(attachments)
    except (ValueError, RecursionError):  # the tool has acted: an error would invite a repeat
        return repr(value), ()


def _is_block(part: Any) -> bool:
    is_text = isinstance(part, dict) and part.get("type") == "text" and "text" in part
    return isinstance(part, str) or is_text or is_attachment(part)


def _binary(data: bytes) -> Block | str:
    try:
        return attachment(data) if media_type(data) else data.decode()
    except UnicodeError:
        return f"[{len(data):,} bytes that are not text, an image or a PDF]"
    except ValueError as error:
        return f"[Left out: {error}]"


def _opened(value: Any) -> Any:
    """The data in an object that JSON has no form for. Its `str` may hide or abbreviate that."""
    if hasattr(value, "columns") and hasattr(value, "to_dict"):  # a data frame
        return value.to_dict("split") if hasattr(value, "index") else value.to_dicts()
    if isinstance(value, Mapping) or (hasattr(value, "keys") and isinstance(value, Collection)):
        pairs = value.items() if hasattr(value, "items") else zip(value.keys(), value, strict=True)
        found = [(str(key), inner) for key, inner in pairs]  # a database row, or a series
        return dict(found) if len(dict(found)) == len(found) else found
    if hasattr(value, "tolist"):  # an array, or one of its numbers
        return value.tolist()
    if isinstance(value, Collection):
        return list(value)
    if str(value) == object.__repr__(value) and hasattr(value, "__dict__"):
        return {name: inner for name, inner in vars(value).items() if not name.startswith("_")}
    return str(value)
