"""Download a GGUF file from the hub. `hf_hub_download` would start again after each break."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import httpx2
from filelock import FileLock, Timeout
from huggingface_hub import get_hf_file_metadata, get_session, hf_hub_url
from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

from .files import FETCH, ModelFile, check_disk, check_file, check_memory, check_platform

STALLED = 30  # seconds with no data
Progress = Callable[[int, int], object]  # the bytes so far, and in all


def fetch(model: ModelFile, progress: Progress) -> None:
    """Leave a checked copy at `model.path`. A part that was downloaded earlier is continued."""
    check_platform()
    if not model.repo:
        return check_file(model)
    model.path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(f"{model.path}.lock", timeout=0):
            _fetch(model, progress)
    except Timeout:
        raise ValueError(f"another `{FETCH}` is already downloading this file") from None
    except (httpx2.HTTPError, ConnectionError) as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ValueError(
            f"could not download {model.repo}/{model.file} ({cause}). What has arrived is kept: "
            f"run `{FETCH}` again, or name a copy of the file in PATTERNS_BUILTIN_MODEL"
        ) from None


def _fetch(model: ModelFile, progress: Progress) -> None:
    url = hf_hub_url(model.repo, model.file, revision=model.revision)
    if not model.sha256:
        listed = get_hf_file_metadata(url)
        model = replace(model, size=listed.size, sha256=listed.etag)
    if not (size := model.size):
        raise ValueError(f"the hub gives no size for {model.repo}/{model.file}")
    if model.path.is_file() and _digest(model.path) == model.sha256:
        return
    check_memory(size, now=False)
    part = model.path.with_suffix(".part")
    part.touch()
    if (missing := size - part.stat().st_size) > 0:
        check_disk(missing, part)
        _download(url, part, size, progress)
    if _digest(part) != model.sha256:
        part.unlink()
        raise ValueError(f"the download was damaged, and has been removed: run `{FETCH}` again")
    part.replace(model.path)


def _download(url: str, part: Path, size: int, progress: Progress) -> None:
    have = part.stat().st_size
    headers = build_hf_headers() | {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
    session = get_session()
    with session.stream("GET", url, headers=headers, timeout=STALLED, follow_redirects=True) as got:
        got.raise_for_status()
        with part.open("ab" if got.status_code == 206 else "wb") as file:  # 200 is the whole file
            for piece in got.iter_bytes():
                file.write(piece)
                progress(file.tell(), size)
                if file.tell() > size:
                    return
    if part.stat().st_size < size:
        raise ConnectionError("the connection closed early")


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
