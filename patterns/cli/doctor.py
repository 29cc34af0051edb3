"""`patterns doctor`: check the set-up, and say how to mend it. It never prints a key."""

import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import typer

from .errors import printable

REINSTALL = "run `make setup`, or install the package again with pip"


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
        except ImportError as error:
            healthy, line = False, f"MEND  {name}: {error}; {REINSTALL}"
        except (ValueError, OSError) as error:
            healthy, line = False, f"MEND  {name}: {error}"
        typer.echo(printable(line))
    raise typer.Exit(0 if healthy else 1)


def _python() -> str:
    version = sys.version.split()[0]
    if not (3, 11) <= sys.version_info[:2] <= (3, 13):
        raise ValueError(f"{version} is untested; make the environment with Python 3.11 to 3.13")
    return version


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

    return f"lesson 04's embeddings have {len(Encoder()('Hola'))} numbers"


def _backend() -> str:
    from ..course.session import models_for
    from ..outline import LESSONS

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
    from ..runtime.builtin import files
    from ..runtime.settings import load_settings

    model = files.model_file(load_settings().builtin_model)
    if model.repo and not model.path.exists():
        try:
            files.check_platform()
        except ValueError as error:
            return f"offline needs none, and {error}"
        return f"offline needs none. To have your own text answered, {model.offer}"
    files.check_platform()
    files.check_file(model)
    files.check_memory(model.path.stat().st_size, now=False)
    return f"{model.name} is on this computer, which has the memory for it"
