"""Modules that have moved since a release. Each old path gives the very same module."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

MOVED = {
    "patterns.api_rules": "patterns.testing.api_rules",
    "patterns.approvals": "patterns.service.approvals",
    "patterns.blocks.tables": "patterns.files.tables",
    "patterns.context": "patterns.service.context",
    "patterns.course.calculator": "patterns.course.choosing.calculator",
    "patterns.course.chat": "patterns.course.panels.chat",
    "patterns.course.chooser": "patterns.course.choosing.chooser",
    "patterns.course.diagrams": "patterns.course.views.diagrams",
    "patterns.course.helpdesk.widget": "patterns.course.panels.approval_desk",
    "patterns.course.invoice_review": "patterns.course.panels.invoice_review",
    "patterns.course.palette": "patterns.course.views.palette",
    "patterns.course.plots": "patterns.course.views.plots",
    "patterns.course.recording": "patterns.course.build.recording",
    "patterns.course.router_plots": "patterns.course.views.router_plots",
    "patterns.course.runner": "patterns.course.build.runner",
    "patterns.course.scoreboard": "patterns.course.views.scoreboard",
    "patterns.course.shop_views": "patterns.course.views.shop",
    "patterns.course.site": "patterns.course.build.site",
    "patterns.course.starters": "patterns.cli.starters",
    "patterns.course.support_scenarios": "patterns.course.helpdesk.scenarios",
    "patterns.course.widgets": "patterns.course.panels.controls",
    "patterns.fake_api": "patterns.testing.fake_api",
    "patterns.outline": "patterns.course.outline",
}


class Aliases:
    """A finder and loader for `sys.meta_path`. It loads nothing until an old path is used."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])

    def get_code(self, name: str) -> CodeType:
        """What `python -m` runs."""
        run = f"import runpy; runpy.run_module({MOVED[name]!r}, None, '__main__', alter_sys=True)"
        return compile(run, name, "exec")
