"""Sentence embeddings from a small ONNX model. Only `fetch` uses the network."""

import shutil
from collections.abc import Callable
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from ..runtime.settings import load_settings

Vector = NDArray[np.float32]
Embed = Callable[[str], Vector]

DEFAULT = "Xenova/all-MiniLM-L6-v2"
TOKENIZER = "tokenizer.json"
WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
MAX_TOKENS = 128
MAX_CHARS = 2000


class Encoder:
    """Turns a text into a vector of length 1. `source` is a folder, or a fetched hub model."""

    def __init__(self, source: str | PathLike[str] | None = None) -> None:
        if not find_spec("onnxruntime"):
            raise ValueError(
                "the encoder needs onnxruntime, which is not installed, and has no wheel for "
                "Python 3.14 on Intel Macs or macOS 13. A router can be trained on n-grams only"
            )
        import onnxruntime

        self.source = str(source or chosen())
        tokenizer, weights = _on_disk(self.source)
        if Path(self.source).is_dir():  # a saved router names it, and may be used from elsewhere
            self.source = str(Path(self.source).resolve())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # one short text is too little work to share out
        options.log_severity_level = 3
        try:
            reader = Tokenizer.from_file(str(tokenizer))
            self._model = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library has a narrower class for a bad file
            raise ValueError(f"the encoder {self.source} is damaged ({error})") from None
        reader.padding, reader.truncation = None, Truncation(MAX_TOKENS)
        self._tokenizer = reader.compile()
        self._inputs = [given.name for given in self._model.get_inputs()]

    def __call__(self, text: str) -> Vector:
        # One text at a time: in a quantised model, a vector depends on the rest of its batch.
        text = text[:MAX_CHARS].encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        tokens = self._model.run(None, {name: given[name] for name in self._inputs})[0][0]
        vector: Vector = np.atleast_2d(tokens).mean(axis=0, dtype=np.float32)
        return vector / np.linalg.norm(vector)


def chosen(otherwise: str = DEFAULT) -> str:
    """The encoder that PATTERNS_ENCODER names, if it is set."""
    return load_settings().encoder or otherwise


def fetch(source: str | None = None, *, to: Path | None = None) -> Path:
    """Download an encoder unless it is here already, and give its folder. `to` gets a copy."""
    source = source or chosen()
    try:
        files = _on_disk(source)
    except ValueError:
        if Path(source).exists() or not _is_hub_name(source):
            raise
        files = _download(source)
    if to is None:
        return files[0].parent
    for file, name in zip(files, (TOKENIZER, WEIGHTS[0]), strict=True):
        (to / name).parent.mkdir(parents=True, exist_ok=True)
        if (to / name).resolve() != file.resolve():
            shutil.copyfile(file, to / name)
    return to


def _on_disk(source: str) -> tuple[Path, Path]:
    folder = Path(source).expanduser()
    if folder.is_dir():
        weights = [folder / name for name in WEIGHTS if (folder / name).is_file()]
        if not (weights and (folder / TOKENIZER).is_file()):
            raise ValueError(
                f"the folder {source} holds no encoder: it needs {TOKENIZER} and {WEIGHTS[1]}; "
                "`patterns router fetch --to FOLDER` makes such a folder"
            )
        return folder / TOKENIZER, weights[0]
    if not _is_hub_name(source):
        raise ValueError(f"the encoder {source!r} is neither a folder nor a hub model's owner/name")
    from huggingface_hub import try_to_load_from_cache

    tokenizer, *others = (try_to_load_from_cache(source, name) for name in (TOKENIZER, *WEIGHTS))
    cached = [path for path in others if isinstance(path, str)]
    if not (cached and isinstance(tokenizer, str)):
        option = "" if source == DEFAULT else f" --encoder {source}"
        raise ValueError(
            f"the encoder {source} is not on this computer: run `patterns router fetch{option}`, "
            "or set PATTERNS_ENCODER to a folder that holds it"
        )
    return Path(tokenizer), Path(cached[0])


def _is_hub_name(source: str) -> bool:
    owner, _, name = source.partition("/")
    return all(part[:1].isalnum() and not set(part) & set("/\\: ") for part in (owner, name))


def _download(source: str) -> tuple[Path, Path]:
    from huggingface_hub import hf_hub_download, list_repo_files

    try:
        there = list_repo_files(source)
        weights = [name for name in WEIGHTS if name in there]
        if weights and TOKENIZER in there:
            tokenizer = hf_hub_download(source, TOKENIZER)
            return Path(tokenizer), Path(hf_hub_download(source, weights[0]))
    except (
        Exception
    ) as error:  # the hub's client raises its HTTP library's errors as well as its own
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ValueError(
            f"could not download {source} ({cause}); with no network, set PATTERNS_ENCODER to a "
            "folder made elsewhere by `patterns router fetch --to FOLDER`"
        ) from None
    raise ValueError(f"{source} is no ONNX encoder: it needs {TOKENIZER} and {WEIGHTS[1]}")
