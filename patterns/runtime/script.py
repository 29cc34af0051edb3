"""Replies kept in a readable file, each found by what was asked and not by the order of calls."""

import hashlib
import json
from collections import Counter
from pathlib import Path
from threading import Lock
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ValidationError

from ..llm import explain
from ..testing import NoReply, prompt_of
from ..testing.api_rules import Request, blocks, schema_of, signatures
from ..testing.fake_api import Staged
from .misses import check_fit, what_changed

FORMAT = 1


class SavedReply(BaseModel, extra="forbid"):
    text: str = ""
    calls: list[dict[str, dict[str, Any]]] = []  # each is {tool's name: arguments}
    thinking: str | None = None
    stop_reason: str | None = None
    model: str | None = None  # this and the rest are only in recordings
    content: list[dict[str, Any]] | None = None
    usage: dict[str, Any] | None = None
    seconds: float | None = None

    @classmethod
    def of(cls, reply: Staged) -> "SavedReply":
        calls = [{name: dict(arguments)} for name, arguments in reply.calls]
        return cls(
            text=reply.text, calls=calls, thinking=reply.thinking, stop_reason=reply.stop_reason
        )

    def staged(self, request: Request | None = None) -> Staged:
        calls = [pair for call in self.calls for pair in call.items()]
        fields = self.model_dump(exclude={"calls", "model", "seconds"})
        for block in fields["content"] or []:
            # Ollama signs no thinking, and the next request would be refused for that.
            if request and block["type"] == "thinking" and not block.get("signature"):
                block["signature"] = signatures(request)[-1]
        return Staged(calls=calls, **fields)


class Entry(BaseModel, extra="forbid"):
    system: str = ""
    prompt: str
    context: str = ""  # a digest of the earlier turns, the tools and the schema
    cut_at: int | None = None  # a reply that ran into max_tokens answers only that same limit
    replies: list[SavedReply] = []  # a repeated request gets each in turn

    @classmethod
    def of(cls, request: Request) -> "Entry":
        system = "\n".join(block["text"] for block in blocks(request.get("system", [])))
        *earlier, last = [_gist(message) for message in request["messages"]]
        unseen = [part for part in last if part[1] != "text"]
        context = [earlier, unseen, request.get("tools"), schema_of(request)]
        digest = hashlib.sha256(json.dumps(context, sort_keys=True).encode()).hexdigest()[:12]
        return cls(system=system, prompt=prompt_of(request), context=digest if any(context) else "")

    @property
    def key(self) -> tuple[str, str, str, int | None]:
        return self.system, self.prompt, self.context, self.cut_at


class Recorded(BaseModel):
    backend: str
    models: list[str]
    date: str
    complete: bool = False


class ScriptFile(BaseModel, extra="forbid"):
    format: Literal[1]
    note: str = ""
    entries: list[Entry] = []
    recorded: Recorded | None = None  # last, so that a file which was cut short can't look whole


class Script:
    """The replies of one file, or none yet."""

    is_recording = False

    def __init__(self, path: Path | None = None) -> None:
        self.file = _read(path) if path else ScriptFile(format=1)
        self._entries = {entry.key: entry for entry in self.file.entries}
        self._asked: Counter[tuple[object, ...]] = Counter()
        self._supplied: set[tuple[object, ...]] = set()
        self._missed: Request | None = None
        self._lock = Lock()

    def has(self, request: Request) -> bool:
        return self._find(request) is not None

    def is_supplied(self, request: Request) -> bool:
        return bool(self._supplied) and Entry.of(request).key in self._supplied

    def reply_to(self, request: Request) -> SavedReply:
        if reply := self.next_reply(request):
            return reply
        self._missed = request
        changed = what_changed(Entry.of(request), list(self._entries.values()))
        raise NoReply(f"No reply is saved for this request: {changed}")

    def next_reply(self, request: Request) -> SavedReply | None:
        """The request's next reply. Once each has been given, they start again."""
        with self._lock:
            if not (entry := self._find(request)):
                return None
            turn = self._asked[entry.key]
            self._asked[entry.key] += 1
            return entry.replies[turn % len(entry.replies)]

    def refused(self, why: str) -> None:
        """Hear that a request broke the API's rules, and so never came here."""

    def _find(self, request: Request) -> Entry | None:
        key = Entry.of(request).key
        entry = self._entries.get((*key[:3], request["max_tokens"])) or self._entries.get(key)
        return entry if entry and entry.replies else None

    def add(self, request: Request, reply: SavedReply) -> None:
        """Keep a reply that has just been given."""
        entry = Entry.of(request)
        entry.cut_at = request["max_tokens"] if reply.stop_reason == "max_tokens" else None
        with self._lock:
            self._entries.setdefault(entry.key, entry).replies.append(reply)

    def supply(self, reply: Staged) -> None:
        """Answer the request that last had no reply."""
        if not self._missed:
            raise ValueError("no request is waiting for a reply; run the cell that asks first")
        check_fit(reply, self._missed)
        entry = Entry.of(self._missed)
        entry.replies = [SavedReply.of(reply)]
        self._entries[entry.key] = entry
        self._supplied.add(entry.key)

    def save(self, path: Path) -> None:
        with self._lock:
            self.file.entries = list(self._entries.values())
            content = self.file.model_dump(exclude_defaults=True)
            draft = path.with_suffix(".part")  # an interruption must not leave half a file
            text = yaml.dump(content, Dumper=_Readable, allow_unicode=True, sort_keys=False)
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)


def _gist(message: dict[str, Any]) -> list[list[Any]]:
    """What a message says, without the ids and signatures that change from run to run."""

    def said(block: dict[str, Any]) -> list[Any]:
        if block["type"] == "tool_use":
            return [block["name"], block["input"]]
        if block["type"] == "tool_result":
            return [block.get("content"), bool(block.get("is_error"))]
        return [block["text"] if block["type"] == "text" else block]

    spoken = (block for block in blocks(message["content"]) if "thinking" not in block["type"])
    return [[message["role"], block["type"], *said(block)] for block in spoken]


def _read(path: Path) -> ScriptFile:
    try:
        content = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        if isinstance(content, dict) and content.get("format", FORMAT) != FORMAT:
            raise ValueError(f"{path} has format {content['format']}; this release reads {FORMAT}")
        file = ScriptFile.model_validate(content)
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None
    except ValidationError as error:
        raise ValueError(f"{path} is not a file of replies: {explain(error)}") from None
    if not file.recorded and any(reply.model for entry in file.entries for reply in entry.replies):
        raise ValueError(f"{path} is a recording that was cut short: copy or record it again")
    return file


class _Readable(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = '"' if "\x85" in data else "|" if "\n" in data else None  # only quotes keep U+0085
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Readable.add_representer(str, _Readable.represent_str)
