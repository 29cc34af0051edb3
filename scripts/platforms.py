"""The laptops that we support, and which of the learner's pins each of them installs."""

from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14")


class Platform(NamedTuple):
    system: str
    machine: str
    target: str  # as uv names it
    tags: tuple[str, ...]  # as pip does
    macos: int = 0
    pythons: tuple[str, ...] = PYTHONS


def _linux(chip: str) -> Platform:
    tags = (*(f"manylinux_2_{n}_{chip}" for n in range(28, 16, -1)), f"manylinux2014_{chip}")
    return Platform("Linux", chip, f"{chip}-manylinux_2_28", tags)


def _mac(version: int, chip: str) -> Platform:
    target = f"{chip.replace('arm64', 'aarch64')}-apple-darwin"
    return Platform("Darwin", chip, target, (f"macosx_{version}_0_{chip}",), version)


PLATFORMS = {
    "linux": _linux("x86_64"),
    "linux-arm": _linux("aarch64"),
    "macos": _mac(14, "arm64"),
    "macos-13": _mac(13, "arm64"),
    "macos-intel": _mac(13, "x86_64"),
    "windows": Platform("Windows", "AMD64", "x86_64-pc-windows-msvc", ("win_amd64",)),
    "windows-arm": Platform(
        "Windows", "ARM64", "aarch64-pc-windows-msvc", ("win_arm64",), pythons=PYTHONS[1:]
    ),
}


def pins_for(platform: Platform, python: str) -> list[str]:
    windows = platform.system == "Windows"
    markers = {
        "os_name": "nt" if windows else "posix",
        "sys_platform": "win32" if windows else platform.system.lower(),
        "platform_system": platform.system,
        "platform_machine": platform.machine,
        "platform_version": f"Darwin Kernel Version {platform.macos + 9}.0" * bool(platform.macos),
        "python_version": python,
        "python_full_version": f"{python}.9",
    }
    lines = (ROOT / "requirements-learner.txt").read_text(encoding="utf-8").splitlines()
    wanted = (r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate(markers))
    return [f"{r.name}{r.specifier}" for r in wanted]
