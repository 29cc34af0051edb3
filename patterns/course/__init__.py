"""What the lessons use besides the patterns: pictures, widgets, checks and scripted replies."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .panels.controls import explore as explore
    from .session import scratch as scratch
    from .session import start as start
    from .views import source as source
    from .views import table as table
    from .views.diagrams import diagram as diagram
    from .views.diagrams import graph_diagram as graph_diagram
    from .views.gallery import gallery as gallery
    from .views.gallery import picture as picture
    from .views.timeline import timeline as timeline

# Loaded on first use, so that the command line can read the outline quickly.
_HOMES = {
    "diagram": ".views.diagrams",
    "explore": ".panels.controls",
    "gallery": ".views.gallery",
    "graph_diagram": ".views.diagrams",
    "picture": ".views.gallery",
    "scratch": ".session",
    "source": ".views",
    "start": ".session",
    "table": ".views",
    "timeline": ".views.timeline",
}
__all__ = [*_HOMES]


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
