"""JupyterLab as `patterns lab` starts it, and a lesson open in it.

Starting is what takes the time, so tests share the server, the page and the kernel.
"""

import json
import os
import re
import secrets
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event, Thread

from playwright.sync_api import expect

PATIENCE = 240  # seconds; only a failure waits this long
expect.set_options(timeout=PATIENCE * 1000)

PANEL = "[...jupyterapp.shell.widgets('main')].find(widget => widget.sessionContext)"
KERNEL = f"{PANEL}?.sessionContext.session?.kernel"
GO_TO_CELL = f"""async text => {{
    const notebook = {PANEL}.content;
    const index = notebook.widgets.findIndex(
        cell => cell.model.type === "code" && cell.model.sharedModel.getSource().includes(text));
    if (index < 0) throw new Error("No cell holds " + text);
    notebook.activeCellIndex = index;
    await notebook.scrollToItem(index, "start");
}}"""
SCROLLING = """root => [...root.querySelectorAll(".jp-OutputArea-output, .jp-OutputArea-output *")]
    .filter(e => e.checkVisibility() && !e.matches("textarea, input, select"))
    .filter(e => /auto|scroll/.test(getComputedStyle(e).overflow))
    .filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)
    .map(e => e.className + ": " + e.innerText.slice(0, 60))"""
# All that a lesson leaves in a kernel, but the modules that it imported.
FORGET = "import ipywidgets; ipywidgets.Widget.close_all()\n%reset -f"


@dataclass
class Lab:
    url: str
    token: str
    folder: Path


@contextmanager
def serving(home, *arguments):
    lab = Lab("", secrets.token_hex(), home / "lessons")
    options = [
        "--no-browser",
        "--ip=127.0.0.1",
        "--port=0",  # any free one, so that two workers can't choose the same
        f"--IdentityProvider.token={lab.token}",
        "--LabApp.expose_app_in_browser=True",
        # Left alone, these two would reach for the internet.
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    own = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    server = subprocess.Popen(
        [sys.executable, "-m", "patterns", "lab", lab.folder, *arguments, "--", *options],
        env=os.environ | {name: str(home / name) for name in own},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    log, settled = [], Event()

    def listen():
        for line in server.stdout:
            log.append(line)
            if address := re.search(r"http://127.0.0.1:[1-9]\d*", line):
                lab.url = address[0]
                settled.set()
        settled.set()

    Thread(target=listen, daemon=True).start()
    try:
        assert settled.wait(PATIENCE) and lab.url, "".join(log)
        yield lab
    finally:
        server.terminate()  # which also shuts its kernels down
        try:
            server.wait(60)
        finally:
            server.kill()


class Notebook:
    """The one lesson that is open in this page. The one before it is closed, unsaved."""

    def __init__(self, page, lab, lesson):
        self.page = page
        if not page.url.startswith(lab.url):
            page.set_default_timeout(PATIENCE * 1000)
            page.goto(f"{lab.url}/lab?token={lab.token}")
            config = page.locator("#jupyter-config-data").text_content()
            assert json.loads(config)["exposeAppInBrowser"], "JupyterLab ignored its options"
            self.wait_until("window.jupyterapp")
            self.call("() => jupyterapp.restored")
        kernel = {"name": "python3"}
        if used := page.evaluate(f"() => {KERNEL}?.id"):
            self.call(f"code => {KERNEL}.requestExecute({{code}}).done", FORGET)
            kernel = {"id": used}
        self.call("() => [...jupyterapp.shell.widgets('main')].forEach(tab => tab.dispose())")
        self.command("docmanager:open", path=f"{lesson}.ipynb", kernel=kernel)
        self.wait_for_kernel()
        self.call(f"() => jupyterapp.shell.activateById({PANEL}.id)")
        self.wait_until(f"jupyterapp.shell.currentWidget === {PANEL}")

    def wait_until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=200)

    def wait_for_kernel(self):
        """Ask it something: its last known status may be stale."""
        self.wait_until(f"window.jupyterapp && {KERNEL}?.connectionStatus === 'connected'")
        self.call(f"() => {KERNEL}.requestKernelInfo()")

    def call(self, function, argument=None):
        """Await a function in the page. On its own, `evaluate` would wait for ever."""
        late = f"new Promise((_, fail) => setTimeout(fail, {PATIENCE * 1000}, Error('timed out')))"
        race = f"async x => {{ await Promise.race([({function})(x), {late}]) }}"
        self.page.evaluate(race, argument)

    def command(self, name, **arguments):
        self.call("command => jupyterapp.commands.execute(...command)", [name, arguments])

    def output(self, text):
        """The output of the first cell that holds this text."""
        self.call(GO_TO_CELL, text)
        return self.page.locator(".jp-Cell.jp-mod-active .jp-OutputArea").first

    def run(self, text, *, above=True):
        """Run the first cell that holds this text, and return its output."""
        self.call(GO_TO_CELL, text)
        if above:
            self.command("notebook:run-all-above")
            self.call(GO_TO_CELL, text)
        self.command("notebook:run-cell")
        errors = self.page.evaluate(
            f"""() => {PANEL}.content.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
                .filter(output => output.output_type === "error").map(output => output.evalue)"""
        )
        assert errors == []
        return self.output(text)

    def edit(self, old, new):
        self.call(
            f"""([old, typed]) => {PANEL}.content.model.sharedModel.cells
                .filter(cell => cell.getSource().includes(old))
                .forEach(cell => cell.setSource(cell.getSource().replaceAll(old, typed)))""",
            [old, new],
        )

    def restart(self):
        self.call(f"() => {PANEL}.sessionContext.restartKernel()")
        self.wait_for_kernel()
        self.command("notebook:clear-all-cell-outputs")


def scrolling(output):
    """The parts of an output that have a scroll bar of their own."""
    return output.evaluate(SCROLLING)
