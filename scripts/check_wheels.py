"""Resolve the learner's pins from wheels alone, for each platform and Python; say what it lacks."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from platforms import PLATFORMS, PYTHONS, ROOT, Platform, pins_for
from uv import find_uv_bin

UV = find_uv_bin()  # once: threads that ask together can find sysconfig half loaded
FEATURES = {"onnxruntime": "lesson 04's embeddings", "xllamacpp": "the built-in model"}


def resolve(platform: Platform, python: str) -> tuple[bool, str]:
    if python not in platform.pythons:
        return True, "start.py uses a newer Python"
    pins = pins_for(platform, python)
    options = ["--only-binary", ":all:", "--no-header", "--no-annotate"]
    options += ["--python-platform", platform.target, "--python-version", f"{python}.9"]
    run = subprocess.run(
        [UV, "pip", "compile", "-", *options],
        input="\n".join(pins),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{platform.macos or 13}.0"},
    )
    if run.returncode:
        return False, f"FAILS\n{run.stderr}"
    if unpinned := set(run.stdout.split()) - set(pins):
        return False, f"FAILS: it also needs {', '.join(sorted(unpinned))}"
    names = {pin.partition("==")[0] for pin in pins}
    lacks = [f"{feature} ({name})" for name, feature in FEATURES.items() if name not in names]
    return True, f"lacks {' and '.join(lacks)}" if lacks else "has everything"


if __name__ == "__main__":
    with ThreadPoolExecutor(len(PLATFORMS)) as pool:  # the time goes in waiting for the network
        cases = list(product(PLATFORMS, PYTHONS))
        results = list(pool.map(lambda case: resolve(PLATFORMS[case[0]], case[1]), cases))
    for (name, python), (_, said) in zip(cases, results, strict=True):
        print(f"{name:12} {python}  {said}")
    sys.exit(not all(resolves for resolves, _ in results))
