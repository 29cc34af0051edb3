"""Which GGUF file the built-in model is, and whether this computer can run it."""

import platform
import re
import shutil
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import psutil
from platformdirs import user_cache_path

FETCH = "patterns model fetch"
HUB_FILE = re.compile(r"(\w[\w.-]*/\w[\w.-]*)/((?:\w[\w.-]*/)*\w[\w.-]*\.gguf)")
WORKING_MEMORY = 0.4  # the context and buffers, as a share of the file's size


@dataclass(frozen=True)
class ModelFile:
    path: Path
    repo: str = ""  # this and the rest are for a file on the hub
    file: str = ""
    revision: str = "main"
    size: int | None = None
    sha256: str | None = None

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def offer(self) -> str:
        """One line that says how to get the file."""
        if not self.repo:
            return f"PATTERNS_BUILTIN_MODEL names {self.path}, which is not a file"
        size = f"{gigabytes(self.size)}, " if self.size else ""
        return f"run `{FETCH}` in a terminal ({size}free, no key)"


def home() -> Path:
    return user_cache_path("agent-patterns", appauthor=False) / "gguf"


def model_file(setting: str | None) -> ModelFile:
    """The file that PATTERNS_BUILTIN_MODEL names. It may not be on this computer yet."""
    if not setting:
        repo, file = "ggml-org/SmolLM3-3B-GGUF", "SmolLM3-Q4_K_M.gguf"
        revision = "4965cb60b150737b68a0408c36aeefb65078f894"
        sha256 = "8334b850b7bd46238c16b0c550df2138f0889bf433809008cc17a8b05761863e"
        return ModelFile(home() / repo / file, repo, file, revision, 1_915_305_312, sha256)
    path = Path(setting).expanduser()
    if not path.exists() and (named := HUB_FILE.fullmatch(setting)):
        return ModelFile(home() / setting, named[1], named[2])
    return ModelFile(path.absolute())


def check_platform() -> None:
    if not find_spec("xllamacpp"):
        raise ValueError(
            f"the built-in model needs the package xllamacpp, which is not installed. It has "
            f"wheels for Linux and Windows on x86-64, and for macOS 13 and later; this is "
            f"{platform.system()} on {platform.machine()}. The saved lessons run without it, and "
            f"so does Ollama, with PATTERNS_BACKEND=local"
        )


def check_file(model: ModelFile) -> None:
    if not model.path.is_file():
        raise ValueError(f"the built-in model is not on this computer: {model.offer}")
    with model.path.open("rb") as file:
        if file.read(4) != b"GGUF" or model.size not in (None, model.path.stat().st_size):
            raise damaged(model)


def check_memory(size: int, *, now: bool) -> None:
    """Refuse a file of `size` bytes that won't fit, `now` or even with everything else closed."""
    needed, memory = size * (1 + WORKING_MEMORY), psutil.virtual_memory()
    # Other programs can be swapped out, so only the weights need to fit at this moment.
    if needed > memory.total or (now and size > memory.available + psutil.swap_memory().free):
        raise ValueError(
            f"the built-in model needs about {gigabytes(needed)} of memory, and this computer has "
            f"{gigabytes(memory.available)} free of {gigabytes(memory.total)}. Close other "
            f"programs, or name a smaller file in PATTERNS_BUILTIN_MODEL"
        )


def check_disk(size: int, path: Path) -> None:
    free = shutil.disk_usage(next(folder for folder in path.parents if folder.exists())).free
    if size > free:
        raise ValueError(
            f"the model needs {gigabytes(size)} of disk in {path.parent}, which has "
            f"{gigabytes(free)} free"
        )


def damaged(model: ModelFile) -> ValueError:
    way = f"run `{FETCH}` to check it and get it again" if model.repo else "get a new copy"
    return ValueError(f"{model.path} is damaged, or is no GGUF model that llama.cpp knows: {way}")


def gigabytes(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
