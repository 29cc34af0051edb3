"""Find, in the source, each short text that a learner is shown: the keys of `messages.toml`.

Text counts when it is passed to `translate`, or as a checker's message, directly or through a
variable, and so does a phrase that is put inside such a text. The names of the controls in a
lesson's `explore(...)` count too.
"""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..outline import LESSONS, PATTERNS, lesson_files
from ..translations.messages import sections, table

PACKAGE = Path(__file__).parents[2]
SHOWN = {"otherwise", "situation", "fault", "english"}  # parameters whose text gets translated
Scope = dict[str, list[ast.AST]]  # what each name is given: values, or a function or class


def lacking(language: str) -> list[str]:
    return [phrase for phrase in phrases() if not table(language).get(phrase)]


def unused(language: str) -> list[str]:
    used = {*phrases(), *sections(language)["composed"]}
    return [phrase for phrase in table(language) if phrase not in used]


def phrases() -> list[str]:
    files = [*sorted(PACKAGE.glob("course/**/*.py")), PACKAGE / "cli/lab.py"]
    found = [*shown_in([ast.parse(file.read_bytes()) for file in files])]
    found += LESSONS.values()
    found += [text for p in PATTERNS.values() for text in (p.title, p.when, f"{p.calls}.")]
    for lesson in lesson_files().values():
        cells = [c for c in json.loads(lesson.read_bytes())["cells"] if c["cell_type"] == "code"]
        found += control_labels(ast.parse("\n".join("".join(c["source"]) for c in cells)))
    return [phrase for phrase in dict.fromkeys(found) if re.search("[A-Za-z]{2}", phrase)]


def shown_in(modules: list[ast.Module]) -> Iterator[str]:
    shared = _scope(node for module in modules for node in module.body)
    for module in modules:
        imports = [node for node in ast.walk(module) if isinstance(node, ast.ImportFrom)]
        ours = [node for node in imports if node.level and _is_in_course(node.module or "course")]
        names = {alias.name for node in ours for alias in node.names}
        scope = {name: shared.get(name, []) for name in names} | _scope(ast.walk(module))
        for call in _calls(module):
            for argument in _shown_arguments(call, scope, shared):
                yield from _texts(argument, scope)


def control_labels(lesson: ast.Module) -> Iterator[str]:
    scope = _scope(ast.walk(lesson))
    for call in _calls(lesson):
        for control in call.keywords if _name(call).startswith("explore") else ():
            values = [control.value, *scope.get(getattr(control.value, "id", ""), [])]
            has_box = any(_name(v) == "examples" and "free=" not in ast.unparse(v) for v in values)
            yield "your " * has_box + (control.arg or "").replace("_", " ")


def _is_in_course(module: str) -> bool:
    top = module.partition(".")[0]
    return top == "course" or not ((PACKAGE / top).exists() or (PACKAGE / f"{top}.py").exists())


def _calls(tree: ast.AST) -> list[ast.Call]:
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return sorted(calls, key=lambda call: call.lineno)


def _name(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _shown_arguments(call: ast.Call, scope: Scope, shared: Scope) -> Iterator[ast.expr]:
    yield from call.args if _name(call) == "NotYet" else ()
    yield from (keyword.value for keyword in call.keywords if keyword.arg in SHOWN)
    methods = shared if isinstance(call.func, ast.Attribute) else {}
    for callee in scope.get(_name(call)) or methods.get(_name(call), []):
        if isinstance(callee, ast.ClassDef):
            callee = _scope(callee.body).get("__init__", [callee])[0]
        if isinstance(callee, ast.FunctionDef):
            names = [parameter.arg for parameter in callee.args.args if parameter.arg != "self"]
            names += [callee.args.vararg.arg] * len(call.args) if callee.args.vararg else []
            yield from (arg for name, arg in zip(names, call.args, strict=False) if name in SHOWN)


def _scope(nodes: Iterable[ast.AST]) -> Scope:
    scope: Scope = {}

    def give(target: ast.expr, value: ast.AST) -> None:
        if not isinstance(target, ast.Tuple):
            scope.setdefault(ast.unparse(target), []).append(value)
        elif isinstance(value, ast.Tuple):
            for one, its_value in zip(target.elts, value.elts, strict=False):
                give(one, its_value)

    loops = []
    for node in nodes:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                scope.setdefault(node.name, []).append(node)
            case ast.Assign(targets=[ast.Subscript(ast.Name(name), key)], value=value):
                scope.setdefault(name, []).append(ast.Dict([key], [value]))
            case ast.Assign(targets=[target, *_], value=value) | ast.NamedExpr(target, value):
                give(target, value)
            case ast.AnnAssign(target, _, ast.expr() as value):
                give(target, value)
            case ast.For() | ast.comprehension():
                loops.append(node)
    for loop in loops:
        for item in _items(loop.iter, scope):
            give(loop.target, item)
    return scope


def _items(node: ast.AST, scope: Scope) -> list[ast.AST]:
    """What a loop over this takes, as far as the source says."""
    match node:
        case ast.List(items) | ast.Tuple(items):
            return [*items]
        case ast.Name(name) if name in scope:
            return [item for value in scope[name] for item in _items(value, {})]
        case ast.Subscript(inner, ast.Slice()) | ast.Call(ast.Name("list"), [inner]):
            return _items(inner, scope)
        case ast.Call(ast.Attribute(owner, "items")):
            values = scope.get(ast.unparse(owner), [owner])
            tables = [value for value in values if isinstance(value, ast.Dict)]
            pairs = (pair for t in tables for pair in zip(t.keys, t.values, strict=True))
            return [ast.Tuple([key, value]) for key, value in pairs if key]
        case ast.Dict(keys):
            return [key for key in keys if key]
    return [node]


def _texts(node: ast.AST, scope: Scope) -> Iterator[str]:
    """Each text that an expression can be, with {} for the values of an f-string."""
    parts: list[ast.AST] = []
    match node:
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(pieces):
            words = (str(p.value) if isinstance(p, ast.Constant) else "\0" for p in pieces)
            yield "".join(words).replace("{", "{{").replace("}", "}}").replace("\0", "{}")
            values = (p for p in pieces if isinstance(p, ast.FormattedValue) and p.conversion < 0)
            yield from (text for v in values for text in _texts(v.value, scope) if " " in text)
        case ast.Name() | ast.Attribute():
            name = ast.unparse(node)
            parts, scope = scope.get(name, []), {**scope, name: []}
        case ast.List(items) | ast.Tuple(items) | ast.BoolOp(_, items):
            parts = [*items]
        case ast.Dict(keys):
            parts = [key for key in keys if key]
        case ast.IfExp(_, one, other):
            parts = [one, other]
        case ast.Starred(inner) | ast.ListComp(inner):
            parts = [inner]
        case ast.Subscript(ast.Name(name)):
            parts = [v for t in scope.get(name, []) if isinstance(t, ast.Dict) for v in t.values]
        case ast.Call(ast.Name(name)):
            functions = [f for f in scope.get(name, []) if isinstance(f, ast.FunctionDef)]
            ends = (n for f in functions for n in ast.walk(f) if isinstance(n, ast.Return))
            parts, scope = [end.value for end in ends if end.value], {**scope, name: []}
    for part in parts:
        yield from _texts(part, scope)
