"""Prepare a folder from which `python start.py` installs the course with no network."""

import argparse
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from dotenv import set_key
from platforms import PLATFORMS, PYTHONS, ROOT, Platform, pins_for

from patterns.blocks.encoder import fetch as fetch_encoder
from patterns.runtime.builtin.files import model_file
from patterns.runtime.settings import load_settings

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def download(platform: Platform, python: str, wheels: Path) -> None:
    options = ["--no-deps", "--only-binary", ":all:", "--python-version", f"{python}.9"]
    options += [f"--platform={tag}" for tag in platform.tags]
    wanted = [*pins_for(platform, python), f"uv=={version('uv')}", "pip"]
    wanted += ["setuptools", "wheel", "packaging"] * (python == "3.11")  # for `uv venv --seed`
    subprocess.run([*PIP, "download", *options, "--dest", wheels, *wanted], check=True)


def prepare(kit: Path, targets: list[tuple[str, str]], *, with_model: bool) -> None:
    kit.mkdir(parents=True, exist_ok=True)
    settings = {"PATTERNS_ENCODER": fetch_encoder(to=kit / "encoder").name}
    if with_model:
        subprocess.run([sys.executable, "-m", "patterns", "model", "fetch"], check=True)
        model = model_file(load_settings().builtin_model).path
        settings["PATTERNS_BUILTIN_MODEL"] = shutil.copyfile(model, kit / model.name).name
    for name, python in targets:
        print(f"Wheels for {name}, Python {python}", flush=True)
        download(PLATFORMS[name], python, kit / "wheels")
    subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", kit / "wheels", ROOT], check=True)
    for name in "start.py", "requirements-learner.txt":
        shutil.copyfile(ROOT / name, kit / name)
    (kit / ".env").touch()
    for name, value in settings.items():
        set_key(kit / ".env", name, value)  # the instructor's other lines stay


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("platforms", nargs="+", choices=PLATFORMS)
    parser.add_argument("--to", type=Path, default=Path("kit"))
    parser.add_argument("--python", nargs="+", choices=PYTHONS, default=PYTHONS)
    parser.add_argument("--model", action="store_true", help="add the built-in model (1.9 GB)")
    given = parser.parse_args()
    targets = [(n, p) for n in given.platforms for p in given.python if p in PLATFORMS[n].pythons]
    if not targets:
        parser.error("that platform needs a newer Python")
    try:
        prepare(given.to, targets, with_model=given.model)
    except (subprocess.CalledProcessError, ValueError, OSError) as error:
        cause = "see the message above" if isinstance(error, subprocess.SubprocessError) else error
        sys.exit(f"The kit is not finished ({cause}). Run this again to resume.")
    print(f"Each learner copies {given.to} to their own disk, and runs `python start.py` in it.")
