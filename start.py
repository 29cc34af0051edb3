"""Install the course into .venv, and open the first lesson: python start.py

It starts on any Python from 3.8, with nothing installed. uv does the work, and fetches a Python
that the course supports if this one isn't. Options that are not listed here go to `patterns lab`.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WHEELS = ROOT / "wheels"  # only a kit for a room with no network has this
OFFLINE = ["--no-index", "--find-links", str(WHEELS)] if WHEELS.is_dir() else []
# PyYAML has no wheel for Python 3.11 on Windows on ARM.
OLDEST, NEWEST = (3, 12) if sysconfig.get_platform() == "win-arm64" else (3, 11), (3, 14)
SUPPORTED = f">=3.{OLDEST[1]},<3.{NEWEST[1] + 1}"


def run(command: list[object], advice: str) -> None:
    if subprocess.call([str(word) for word in command], cwd=ROOT):
        sys.exit(f"\n{advice}")


def find_uv() -> str:
    folder = ROOT / ".cache" / "uv"
    places = os.pathsep.join([os.environ.get("PATH", ""), str(folder / "bin")])
    if not (found := os.environ.get("UV") or shutil.which("uv", path=places)):
        pip = [sys.executable, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        run(
            [*pip, *OFFLINE, "--only-binary", ":all:", "--upgrade", "--target", folder, "uv"],
            "pip could not install uv. Check the network, or install uv yourself "
            "(https://docs.astral.sh/uv/) and run this again.",
        )
    return found or str(folder / "bin" / "uv")


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(venv: Path, pins: Path) -> None:
    """Nothing is done, and no network is needed, if these pins are already installed."""
    files = [pins, *ROOT.glob("pyproject.toml"), *WHEELS.glob("agent_patterns_course-*")]
    digest = hashlib.sha256(os.fsencode(ROOT) + b"".join(f.read_bytes() for f in files))
    python, stamp = python_in(venv), venv / f"{pins.stem}.installed"
    if python.exists() and stamp.exists() and stamp.read_bytes() == digest.digest():
        return
    uv = [find_uv(), *(["--offline"] if OFFLINE else [])]
    if not python.exists():
        wanted = sys.executable if OLDEST <= sys.version_info[:2] <= NEWEST else SUPPORTED
        run(
            [*uv, "venv", "--allow-existing", "--seed", *OFFLINE, "--python", wanted, venv],
            f"uv could not make {venv}. If it could not fetch a Python, install Python "
            f"3.{NEWEST[1]} from python.org, and run this again.",
        )
    course = ["--reinstall", "agent-patterns-course"] if OFFLINE else ["-e", "."]
    pip = [*uv, "pip", "install", "-q", "--python", python, "--no-deps", *OFFLINE]
    advice = f"The install stopped. Run this again to resume, or delete {venv} to start afresh."
    print(f"Installing the course into {venv}", flush=True)
    if pins.name == "requirements.txt":  # tests start Python hundreds of times
        pip.append("--compile-bytecode")
    run([*pip, "--only-binary", ":all:", "-r", pins.name], advice)  # so, never a compiler
    run([*pip, *course], advice)
    stamp.write_bytes(digest.digest())


def fetch_encoder(venv: Path) -> None:
    """Only lesson 04 uses it, so bad wifi must not keep anyone from the other lessons."""
    if not (stamp := venv / "encoder").exists():
        if subprocess.call([python_in(venv), "-m", "patterns", "router", "fetch"], cwd=ROOT):
            print("Lesson 04 will run on n-grams until its encoder has been fetched.")
        else:
            stamp.touch()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--dev", action="store_true", help="add the tools for tests")
    parser.add_argument("--install-only", action="store_true", help="don't open the lessons")
    parser.add_argument("--venv", type=Path, default=ROOT / ".venv", help="where to install")
    given, for_lab = parser.parse_known_args()
    venv = given.venv.resolve()
    install(venv, ROOT / ("requirements.txt" if given.dev else "requirements-learner.txt"))
    fetch_encoder(venv)
    if given.install_only:
        return 0
    lab = subprocess.Popen([python_in(venv), "-m", "patterns", "lab", *for_lab], cwd=ROOT)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # JupyterLab gets Ctrl+C too, and asks first
    signal.signal(signal.SIGTERM, lambda *_: lab.terminate())
    return lab.wait()


if __name__ == "__main__":
    sys.exit(main())
