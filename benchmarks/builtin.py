"""The built-in backend beside Ollama on the same file, and its memory with ten lessons open.

scripts/ollama python benchmarks/builtin.py, with the model fetched or in PATTERNS_BUILTIN_MODEL.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

from patterns.course.data.support_desk import CATEGORIES, MESSAGES
from patterns.llm import Stopped
from patterns.runtime import connect
from patterns.runtime.builtin.engine import ENGINE
from patterns.runtime.builtin.files import model_file
from patterns.runtime.settings import load_settings

SYSTEM = f"Name the message's category, and explain why at length. They are: {CATEGORIES}"
# The same text as smollm3.jinja gives.
MODELFILE = '''FROM {path}
TEMPLATE """<|im_start|>system
## Metadata

Reasoning Mode: /no_think

## Custom Instructions

{{{{ .System }}}}

<|im_end|>
<|im_start|>user
{{{{ .Prompt }}}}<|im_end|>
<|im_start|>assistant
<think>

</think>
"""
'''
LESSON = """
from patterns.course import start
start("00_start_here").client.messages.create(
    model="builtin", max_tokens=1, messages=[{"role": "user", "content": "Hello"}]
)
print("answered", flush=True)
input()
"""


def waits(backend):
    """Seconds for a first call, loading included, and for later ones. Each writes 12 tokens."""
    times = []
    with connect(backend) as models:
        for message in MESSAGES[:4]:
            began = perf_counter()
            try:
                replace(models.fast, max_tokens=12).ask(message, system=SYSTEM)
            except Stopped as stop:
                if stop.reason != "max_tokens":
                    raise
            times.append(perf_counter() - began)
    return times[0], median(times[1:])


def on_ollama():
    path = model_file(load_settings().builtin_model).path
    os.environ["PATTERNS_LOCAL_URL"] = os.environ["PATTERNS_TEST_LOCAL_URL"]
    os.environ["PATTERNS_LOCAL_MODEL"] = "same-file"
    with TemporaryDirectory() as folder:
        (recipe := Path(folder, "Modelfile")).write_text(MODELFILE.format(path=path), "utf-8")
        subprocess.run(["ollama", "create", "same-file", "-f", recipe], check=True)
    try:
        return waits("local")
    finally:
        subprocess.run(["ollama", "rm", "same-file"], check=True)


def held(process):
    """Its bytes in memory. On Linux, a library that processes share is divided among them."""
    memory = process.memory_full_info()
    return getattr(memory, "pss", memory.rss)


def peak_memory(count=10):
    """The most bytes that `count` processes hold together, while each of them asks the model."""
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    env = os.environ | {"PATTERNS_BACKEND": "builtin"}
    lessons = [
        psutil.Popen([sys.executable, "-c", LESSON], env=env, **options) for _ in range(count)
    ]
    with ThreadPoolExecutor(1) as pool:
        answered = pool.submit(lambda: [b"answered\n" in lesson.stdout for lesson in lessons])
        peak = 0
        while not answered.done():
            peak = max(peak, sum(map(held, lessons)))
            sleep(0.5)
    for lesson in lessons:
        lesson.communicate(b"\n")
    if not all(answered.result()):
        sys.exit("a lesson got no answer")
    return peak


if __name__ == "__main__":
    theirs, ours = on_ollama(), waits("builtin")
    ENGINE.close()
    for name, a, b in zip(("A first call", "A later call"), ours, theirs, strict=True):
        print(f"{name}: {a / b:.2f} times Ollama's (target 1); {a:.1f} and {b:.1f} s", flush=True)
    peak = peak_memory()
    print(f"Ten lessons at once: {peak / 1e9:.2f} GB at most (target 4)")
    sys.exit(peak > 4e9 or any(a > b for a, b in zip(ours, theirs, strict=True)))
