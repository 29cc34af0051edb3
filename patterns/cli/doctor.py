"""`patterns doctor`: check the set-up, and say how to mend it. It never prints a key."""

import platform
import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import typer

from .errors import printable

REINSTALL = "delete .venv and run `python start.py`, or install the package again with pip"


class Lacking(Exception):
    """This computer can't have one feature, and the rest of the course is fine."""


def doctor() -> None:
    """Check Python, the kernel, widgets, the encoder, the backend, the key and the model ids."""
    checks: dict[str, Callable[[], str]] = {
        "Python": _python,
        "Kernel": _kernel,
        "Widgets": _widgets,
        "Encoder": _encoder,
        "Backend": _backend,
        "Models": _models,
    }
    healthy = True
    for name, check in checks.items():
        try:
            line = f"ok    {name}: {check()}"
        except Lacking as lack:
            line = f"lacks {name}: {lack}"
        except ImportError as error:
            healthy, line = False, f"MEND  {name}: {error}; {REINSTALL}"
        except (ValueError, OSError) as error:
            healthy, line = False, f"MEND  {name}: {error}"
        typer.echo(printable(line))
    raise typer.Exit(0 if healthy else 1)


def _python() -> str:
    version = platform.python_version()
    if not (3, 11) <= sys.version_info[:2] <= (3, 14):
        raise ValueError(f"{version} is untested; `python start.py` installs one that is")
    return f"{version}, on {platform.platform(terse=True)} ({platform.machine()})"


def _kernel() -> str:
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    mend = f"run `{sys.executable} -m ipykernel install --sys-prefix`"
    try:
        command = KernelSpecManager().get_kernel_spec("python3").argv[0]
    except NoSuchKernel:
        raise ValueError(f"there is no python3 kernel; {mend}") from None
    # Jupyter runs a bare "python" as the Python that it is itself running on.
    if Path(command).parent not in (Path(), Path(sys.executable).parent) or not find_spec(
        "ipykernel"
    ):
        raise ValueError(
            f"the python3 kernel is {shutil.which(command) or command}, not this Python; {mend}"
        )
    return "python3 runs in this environment"


def _widgets() -> str:
    import ipywidgets
    from jupyter_core.paths import jupyter_path

    folders = jupyter_path("labextensions", "@jupyter-widgets", "jupyterlab-manager")
    if not find_spec("jupyterlab") or not any(Path(folder).is_dir() for folder in folders):
        raise ValueError(f"JupyterLab or its widget extension is missing; {REINSTALL}")
    return f"ipywidgets {ipywidgets.__version__}, with its JupyterLab extension"


def _encoder() -> str:
    from ..blocks.encoder import Encoder

    if not find_spec("onnxruntime"):
        raise Lacking("onnxruntime is not installed, so lesson 04 runs on n-grams")
    return f"lesson 04's embeddings have {len(Encoder()('Hola'))} numbers"


def _backend() -> str:
    from ..course.outline import LESSONS
    from ..course.session import models_for

    if Path(".env.txt").exists() and not Path(".env").exists():  # as Notepad saves it
        raise ValueError(".env.txt is not read; rename it to .env")
    with models_for(next(iter(LESSONS))) as models:
        return f"{models.backend}. {models.description}"


def _models() -> str:
    import anthropic

    from ..runtime import connect, price_of

    try:
        models = connect()
    except ValueError:
        raise ValueError("not checked; mend the backend first") from None
    with models:
        if models.backend in ("offline", "builtin"):
            return _builtin()
        client = models.client.with_options(timeout=10, max_retries=0)
        tiers = {"FAST": models.fast.model, "STRONG": models.strong.model}
        for tier, model in (
            {"LOCAL": tiers["FAST"]} if models.backend == "local" else tiers
        ).items():
            setting = f"set PATTERNS_{tier}_MODEL"
            try:
                _look_up(client, model, local=tier == "LOCAL")
            except anthropic.NotFoundError:
                raise ValueError(f"{model} was not found; {setting} to one that you have") from None
            except (anthropic.AuthenticationError, anthropic.PermissionDeniedError):
                raise ValueError(
                    "the key was refused; put a valid ANTHROPIC_API_KEY in .env"
                ) from None
            except anthropic.BadRequestError as error:
                if "workspace" in str(error).lower():
                    raise ValueError(
                        "this key needs a workspace; set PATTERNS_WORKSPACE_ID"
                    ) from None
                raise ValueError(f"the server refused to look up {model!r}; {setting}") from None
            except anthropic.AnthropicError as error:  # its text could quote the key
                mend = (
                    "start Ollama or llama-server"
                    if tier == "LOCAL"
                    else "check the network and the key"
                )
                raise ValueError(
                    f"the server gave no answer ({type(error).__name__}); {mend}"
                ) from None
            if models.backend == "claude" and not price_of(model):
                raise ValueError(f"{model} has no known price to count against the cap; {setting}")
    return f"the server accepts us, and has {' and '.join(dict.fromkeys(tiers.values()))}"


def _look_up(client: Any, model: str, *, local: bool) -> None:
    """This costs nothing. llama.cpp's server can only list its model, and answers to any name."""
    listed = client.models.list().data if local else None
    if not any(getattr(each, "owned_by", "") == "llamacpp" for each in listed or []):
        client.models.retrieve(model)


def _builtin() -> str:
    import psutil

    from ..runtime.builtin import files
    from ..runtime.builtin.room import RoomModel
    from ..runtime.connection import builtin_model
    from ..runtime.settings import load_settings

    model = builtin_model(load_settings())
    if isinstance(model, RoomModel):
        model.check()
        return f"{model.name} answers, {model.where}"
    if model.is_there or not model.file.repo:
        model.check()
        files.check_memory(model.file.path.stat().st_size, now=False)
        return f"{model.name} is on this computer, which has the memory for it"
    try:
        files.check_platform()
        files.check_memory(model.file.size or 0, now=False)
        files.check_disk(model.file.size or 0, model.file.path)
    except ValueError as error:
        raise Lacking(str(error)) from None
    memory = files.gigabytes(psutil.virtual_memory().total)
    return f"there is disk and memory ({memory}) for the built-in one. To get it, {model.offer}"
