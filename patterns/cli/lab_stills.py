"""How `patterns lab` opens a notebook: with each saved widget as its still."""

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from ..course.build.edition import LIVE_WIDGET

STILLS = {"text/html", "image/png"}


class StillsManager(AsyncLargeFileManager):
    """A saved widget names a kernel that has gone, so JupyterLab would show "model not found".

    The file is not changed by being opened.
    """

    async def get(self, *args: Any, **options: Any) -> Any:
        model = await super().get(*args, **options)  # type: ignore[no-untyped-call]
        notebook = model["content"] if model["type"] == "notebook" else None
        if notebook and "widgets" not in notebook["metadata"]:  # with that, JupyterLab can draw it
            for cell in notebook["cells"]:
                for output in cell.get("outputs", []):
                    if STILLS & output.get("data", {}).keys():
                        output["data"].pop(LIVE_WIDGET, None)
        return model
