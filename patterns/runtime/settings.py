"""Settings, from `PATTERNS_*` variables or from a `.env` file in this folder or one above."""

import json
import os
import re
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values, find_dotenv
from dotenv.parser import parse_stream
from pydantic import BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

Backend = Literal["offline", "builtin", "claude", "local"]
_SWALLOWED = re.compile(r"[\r\n][ \t]*(?:export +)?((?:PATTERNS|ANTHROPIC)_\w+)", re.IGNORECASE)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="PATTERNS_", env_ignore_empty=True, str_strip_whitespace=True, extra="ignore"
    )

    backend: Annotated[Backend, BeforeValidator(lambda name: name.strip().lower())] = "offline"
    fast_model: str | None = None
    strong_model: str | None = None
    spend_cap: float = Field(2.0, ge=0, allow_inf_nan=False)  # dollars, for each connect()
    workspace_id: str | None = Field(None, pattern=r"^[\w-]+$")  # for a key that names none
    local_url: str = Field("http://127.0.0.1:11434", pattern=r"^https?://")
    local_model: str | None = None
    builtin_model: str | None = None  # a GGUF file's path or name on the hub, or a room's address
    builtin_threads: int | None = Field(None, gt=0, le=256)
    builtin_fallback: bool = True  # whether offline may use it for what has no saved reply
    max_tokens: int | None = Field(None, gt=0)
    timeout: float | None = Field(None, gt=0)
    recordings: Path | None = None
    encoder: str | None = None  # a folder, or a hub model's owner/name


def load_settings(**overrides: object) -> Settings:
    path = env_file()
    given: dict[str, Any] = {
        name.removeprefix("PATTERNS_").lower(): value
        for name, value in _read(path).items()
        if name.startswith("PATTERNS_") and not os.environ.get(name)
    }
    given |= {name: value for name, value in overrides.items() if value is not None}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        faults = (f"PATTERNS_{str(f['loc'][0]).upper()}: {f['msg']}" for f in error.errors())
        raise ValueError("; ".join(faults)) from None
    home = path.parent if path else Path()  # a lesson runs in its own folder, so anchor to the file
    if settings.recordings:
        settings.recordings = home / settings.recordings.expanduser()
    if settings.encoder and path and (folder := home / settings.encoder).is_dir():
        settings.encoder = str(folder)
    if settings.builtin_model and path and (file := home / settings.builtin_model).is_file():
        settings.builtin_model = str(file)
    return settings


def env_file() -> Path | None:
    named = os.environ.get("PATTERNS_ENV_FILE")
    found = Path(named or find_dotenv(usecwd=True)).absolute()
    if named and named != os.devnull and not found.is_file():
        raise ValueError(f"PATTERNS_ENV_FILE names {found}, which is not a file")
    return found if found.is_file() else None


def sdk_options() -> dict[str, Any]:
    """The SDK's own settings that stand in `.env`, which it doesn't read. The environment wins."""
    saved = _read(env_file())
    options: dict[str, Any] = {}
    for rivals in ("API_KEY", "AUTH_TOKEN"), ("BASE_URL",):
        if not any(os.environ.get(f"ANTHROPIC_{name}") for name in rivals):
            found = [(n.lower(), value) for n in rivals if (value := saved.get(f"ANTHROPIC_{n}"))]
            options.update(found[:1])
    if workspace := load_settings().workspace_id:
        options["default_headers"] = {"anthropic-workspace-id": workspace}
    return options


def _read(path: Path | None) -> dict[str, str]:
    """The file's values. A line meant for us that would be skipped, such as a cap, is refused."""
    raw = path.read_bytes() if path else b""
    text = raw.decode(json.detect_encoding(raw), "replace")  # PowerShell's > writes UTF-16
    names = {f"PATTERNS_{name.upper()}" for name in Settings.model_fields}
    for line in parse_stream(StringIO(text)):
        written = line.original.string.replace("\0", "")
        if lost := _SWALLOWED.search(written.strip()):
            raise ValueError(f"{path}: close the quotation mark on a line above {lost[1]}")
        if not (ours := re.match(r"[^#=]*?\b(PATTERNS_\w+)", written, re.IGNORECASE)):
            continue
        if (name := ours[1].upper()) not in names:
            raise ValueError(f"{path}: {name} is not one of {', '.join(sorted(names))}")
        garbled = line.value is None or re.search("[\0-\x1f\ufffd]", line.value)
        if garbled or (line.key or "").upper() != name:
            raise ValueError(f"{path}: write {name}=value, with no quotes, and save it as UTF-8")
    values = dotenv_values(stream=StringIO(text))
    return {name.upper(): value for name, value in values.items() if value}
