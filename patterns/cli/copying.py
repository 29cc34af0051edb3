"""`patterns list` and `patterns copy`: take a pattern into another project."""

import re
from collections.abc import Sequence
from importlib.metadata import distribution
from importlib.util import resolve_name
from keyword import iskeyword
from pathlib import Path
from typing import Annotated

import typer

from ..course.outline import DISTRIBUTION, EXTRAS, PATTERNS, find_pattern
from .errors import reported

PACKAGE = Path(__file__).parents[1]
STARTERS = Path(__file__).with_name("starters")
OURS = re.compile(r"(?m)^(\s*from )(\.[\w.]*|patterns\.[\w.]+)(?= import)")
# In a copy, these modules stand beside the pattern. Any other keeps its folder.
BESIDE = (
    "testing.api_rules",
    "testing.fake_api",
    "service.approvals",
    "service.context",
    "files.sqlite_format",
)
SHARED_EXAMPLE = "course.demos.product_card"  # the course runs the chaining example too
INNER = "llm_patterns"  # the package, inside a folder whose name Python can't import
NEEDS = '"anthropic>=2.25,<3" "pydantic>=2.7" pytest'


def list_patterns() -> None:
    """Show the seven patterns: when to use each, and what it costs."""
    for name, pattern in PATTERNS.items():
        typer.echo(f"{typer.style(name.ljust(14), bold=True)}{pattern.title} ({pattern.lesson})")
        typer.echo(f"{'':14}{pattern.when}\n{'':14}Model calls: {pattern.calls}.\n")
    typer.echo("Try one with `patterns demo NAME`, and take it with `patterns copy NAME DEST`.")


def copy(
    name: Annotated[str, typer.Argument(help=f"One of: {', '.join(PATTERNS)}.")],
    dest: Annotated[Path, typer.Argument(help="The folder that becomes the package.")],
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that differ.")] = False,
    keep: Annotated[bool, typer.Option("--keep", help="Keep files that differ.")] = False,
    add: Annotated[
        list[str] | None, typer.Option("--with", help=f"Add any of: {','.join(EXTRAS)}.")
    ] = None,
) -> None:
    """Copy a pattern, with an example and offline tests, as a package of your own."""
    with reported():
        if force and keep:
            raise ValueError("choose one of --force and --keep")
        extras = list(dict.fromkeys(" ".join(add or []).replace(",", " ").split()))
        if unknown := [extra for extra in extras if extra not in EXTRAS]:
            raise ValueError(f"there is no {unknown[0]!r} to add; --with takes {','.join(EXTRAS)}")
        package = dest.resolve()
        if not package.name.isidentifier() or iskeyword(package.name):
            package /= INNER
        wanted = files_for(find_pattern(name), extras)
        files = {package / file: text for file, text in wanted.items()}
        clashes = [p.name for p, text in files.items() if p.exists() and _differs(p, text)]
        if clashes and not (force or keep):
            raise ValueError(
                f"{package} has other versions of {', '.join(clashes)}; "
                "--keep adds only what is missing, and --force replaces them"
            )
        files = {path: text for path, text in files.items() if force or not path.exists()}
        for folder in {package, *(path.parent for path in files)}:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / "__init__.py").touch()
        for path, text in files.items():
            path.write_bytes(text.encode())
    written = ", ".join(path.relative_to(package).as_posix() for path in files)
    needs = " ".join(filter(None, [NEEDS, *(EXTRAS[extra] for extra in extras)]))
    typer.echo(f"Wrote {written or 'nothing new'} in {package}\n")
    typer.echo(f"From {package.parent}:\n  pip install {needs}\n  pytest {package.name}")
    typer.echo(f"  python -m {package.name}.example_{name}    # needs ANTHROPIC_API_KEY")
    if "web" in extras:
        typer.echo(f"  uvicorn --factory {package.name}.example_web:create_app    # so does this")


def files_for(name: str, extras: Sequence[str] = ()) -> dict[str, str]:
    """The examples and tests of the pattern and the extras, and every module that they import."""
    wanted = [name, *PATTERNS[name].companions]
    wanted += [
        f"cli.starters.{topic}_{kind}"
        for topic in (name, *extras)
        for kind in ("example", "test")
        if (STARTERS / f"{topic}_{kind}.py").exists()
    ]
    files = {}
    for module in wanted:  # the list grows as modules are read
        if (file := f"{_place(module).replace('.', '/')}.py") not in files:
            files[file], imported = _lifted(module)
            wanted += imported
    licence = distribution(DISTRIBUTION).read_text("licenses/LICENSE")
    return {**dict(sorted(files.items())), "LICENSE.patterns": licence or ""}


def _place(module: str) -> str:
    """A module's name within a copy."""
    if starter := re.fullmatch(r"cli\.starters\.(\w+)_(example|test)", module):
        return f"{starter[2]}_{starter[1]}"
    if module == SHARED_EXAMPLE:
        return "example_chaining"
    return module.rpartition(".")[2] if module in BESIDE else module


def _lifted(module: str) -> tuple[str, list[str]]:
    """A module's code with its imports pointed within the copy, and the modules that they name."""
    path = PACKAGE.joinpath(*module.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    package = ".".join(["patterns", *path.parent.relative_to(PACKAGE).parts])
    folder = _place(module).rpartition(".")[0]
    imported = []

    def pointed(line: re.Match[str]) -> str:
        imported.append(resolve_name(line[2], package).removeprefix("patterns."))
        place = _place(imported[-1])
        if folder and not place.startswith(f"{folder}."):
            return f"{line[1]}..{place}"
        return f"{line[1]}.{place.removeprefix(f'{folder}.')}"

    return OURS.sub(pointed, _with_model_ids(_read(path))), imported


def _with_model_ids(code: str) -> str:
    ids = dict(
        re.findall(r'^(FAST|STRONG) = (".*")', _read(PACKAGE / "runtime/model_ids.py"), re.M)
    )
    if used := re.search(r"^from patterns\.runtime\.model_ids import (.*)\n", code, re.MULTILINE):
        constants = "".join(f"{tier} = {ids[tier]}\n" for tier in used[1].split(", "))
        code = code.replace(used[0], "")
        last_import = [*re.finditer(r"^(from .* import \([^)]*\)|(from|import) .*)\n", code, re.M)][
            -1
        ]
        code = f"{code[: last_import.end()]}\n{constants}{code[last_import.end() :]}"
    return code


def _differs(path: Path, text: str) -> bool:
    """Line endings don't count, since git changes them on Windows."""
    return path.read_bytes().splitlines() != text.encode().splitlines()


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
