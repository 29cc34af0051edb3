"""Imports run one way, and heavy libraries stay where they belong."""

import ast
import subprocess
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import patterns
from patterns.course.outline import PATTERNS

PACKAGE = Path(patterns.__file__).parent
LAYERS = [
    {"llm", "_aliases"},
    {"tools", "limits", "testing"},
    {"the pattern files"},
    {"service", "files"},
    {"runtime", "blocks"},
    {"shop", "invoices", "evals"},
    {"course"},
    {"cli", "__main__"},
]
LIFTABLE = {"anthropic", "pydantic", "pydantic_core", "httpx2", "opentelemetry", "patterns"}
LIFTABLE |= {"typing_extensions"}  # like the others, it comes with the SDK
EXTRAS = {"service/postgres.py": {"psycopg", "psycopg_pool"}}
HOMES = {"langgraph": "shop", "ipywidgets": "course", "matplotlib": "course", "IPython": "course"}
TOLERATED = {("cli/doctor.py", "ipywidgets")}  # it checks that they are installed
MODULES = [path.relative_to(PACKAGE).as_posix() for path in sorted(PACKAGE.rglob("*.py"))]


def layer(part):
    return next((n for n, names in enumerate(LAYERS) if part in names), 2)


def imports(module):
    package = ".".join(["patterns", *Path(module).parent.parts])
    for node in ast.walk(ast.parse((PACKAGE / module).read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*source.split("."), alias.name] for alias in node.names)


def faults(module):
    part = Path(module).parts[0].removesuffix(".py")
    for library, *inside in imports(module):
        if library == "patterns" and layer(inside[0]) > layer(part):
            yield f"{module} imports upward, from {inside[0]}"
        if HOMES.get(library, part) != part and (module, library) not in TOLERATED:
            yield f"{module} imports {library}, which belongs in {HOMES[library]}"
        allowed = LIFTABLE | EXTRAS.get(module, set()) | sys.stdlib_module_names
        is_copied = layer(part) <= 2 or part == "service" or module == "files/sqlite_format.py"
        if is_copied and library not in allowed:
            yield f"{module} could not be lifted out: it imports {library}"


def test_the_top_of_the_package_holds_the_patterns_and_what_they_stand_on():
    loose = {path.stem for path in PACKAGE.glob("[a-z]*.py")}
    assert loose == {*PATTERNS, "llm", "tools", "limits"}


def test_imports_run_one_way():
    assert [fault for module in MODULES for fault in faults(module)] == []


@pytest.mark.parametrize("module", ["patterns", "patterns.cli"])
def test_the_package_and_its_command_load_nothing_heavy(module):
    code = f"import sys, {module}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {*HOMES, "anthropic", "sklearn", "numpy", "sqlalchemy"} & set(loaded)
