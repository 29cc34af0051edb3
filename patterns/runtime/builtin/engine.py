"""llama.cpp on a thread of its own, loaded in only one process on this computer at a time.

A process holds a file lock for as long as it has the model. Another that wants it holds a second
lock while it waits, and the first lets go as soon as it is idle and sees that.
"""

import atexit
import ctypes
import os
import platform
import secrets
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from time import monotonic, sleep
from typing import Any

import psutil
from filelock import FileLock, Timeout

from ...llm import Stopped
from .files import ModelFile, check_file, check_memory, check_platform, damaged, home

CONTEXT = 8192  # tokens, for a prompt and its reply
PROMPT_CACHE = 256  # MiB of earlier prompts, for patterns that take turns with several
KEEP_LOADED = 900  # seconds after the last call
TICK = 0.2  # seconds
LOADING = "loading, which can't be interrupted"

Chunk = dict[str, Any]  # as llama.cpp streams them, or {"status": "what is being waited for"}


@dataclass(eq=False)
class Job:
    model: ModelFile
    body: dict[str, Any]
    threads: int | None
    chunks: SimpleQueue[Chunk | Exception | None] = field(default_factory=SimpleQueue)
    cancelled: bool = False


class Engine:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._open: set[Job] = set()
        self._worker: Thread | None = None
        self._starting = Lock()
        self.interruptions = 0  # so that a call to another computer's model can stop too
        self._server: Any = None
        self._loaded: Path | None = None
        self._holding: FileLock | None = None

    def stream(self, job: Job) -> Generator[Chunk, None, None]:
        """The job's chunks, and an empty one each tick. To stop reading them stops the model."""
        with self._starting:
            if not (self._worker and self._worker.is_alive()):
                self._worker = Thread(target=self._work, name="built-in model", daemon=True)
                self._worker.start()
        try:
            self._open.add(job)
            self._jobs.put(job)
            while not job.cancelled:
                try:
                    chunk = job.chunks.get(timeout=TICK)
                except Empty:
                    chunk = {}
                if isinstance(chunk, Exception):
                    raise chunk
                if chunk is not None:
                    yield chunk
                elif not job.cancelled:
                    return
            raise Stopped("interrupted", "the built-in model was stopped")
        finally:
            job.cancelled = True
            self._open.discard(job)

    def interrupt(self) -> None:
        """Stop every call. Ctrl+C reaches only the main thread, and a fan-out has others."""
        self.interruptions += 1
        for job in self._open.copy():
            job.cancelled = True

    def close(self) -> None:
        """Give the memory back. The next call loads the model again."""
        self.interrupt()
        with self._starting:
            if self._worker and self._worker.is_alive():
                self._jobs.put(None)
                self._worker.join()

    def _work(self) -> None:
        last_used = monotonic()
        while True:
            try:
                job = self._jobs.get(timeout=5 * TICK)
            except Empty:
                if self._loaded and (monotonic() - last_used > KEEP_LOADED or _wanted_elsewhere()):
                    self._unload()
                continue
            if job is None:
                return self._unload()
            try:
                self._run(job)
                job.chunks.put(None)
            except Exception as error:
                job.chunks.put(error)
            last_used = monotonic()

    def _run(self, job: Job) -> None:
        def deliver(chunk: Chunk) -> bool:
            job.chunks.put(chunk)
            return job.cancelled  # True stops llama.cpp

        if self._loaded != job.model.path and not job.cancelled:
            self._unload()
            try:
                self._load(job)
            except Exception:
                self._unload()
                raise
        if not job.cancelled:
            self._server.handle_chat_completions(job.body, deliver)

    def _load(self, job: Job) -> None:
        check_platform()
        check_file(job.model)
        home().mkdir(parents=True, exist_ok=True)
        waiting, self._holding = FileLock(home() / "waiting.lock"), FileLock(home() / "loaded.lock")
        try:
            if not (_take(waiting, job) and _take(self._holding, job)):
                return self._unload()
        finally:
            waiting.release()
        check_memory(job.model.path.stat().st_size, now=True)
        job.chunks.put({"status": LOADING})
        sleep(3 * TICK)  # time to show that: xllamacpp lets no Python run while it loads
        if job.cancelled:
            return self._unload()
        self._server, self._loaded = _start_server(job), job.model.path

    def _unload(self) -> None:
        self._server = self._loaded = None  # its destructor frees the memory
        if platform.libc_ver()[0] == "glibc":  # which would keep 90 MB of it, in each open lesson
            ctypes.CDLL(None).malloc_trim(0)
        if self._holding:
            self._holding.release()


def _take(lock: FileLock, job: Job) -> bool:
    while not job.cancelled:
        with suppress(Timeout):
            lock.acquire(timeout=TICK)
            return True
        job.chunks.put({"status": "waiting for another lesson to finish with it"})
    return False


def _wanted_elsewhere() -> bool:
    with suppress(Timeout, OSError), FileLock(home() / "waiting.lock", timeout=0):
        return False
    return True


def _start_server(job: Job) -> Any:
    import xllamacpp

    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    threads = job.threads or min(psutil.cpu_count(logical=False) or 1, allowed or 1)
    gpu = any("GPU" in device["type"].name for device in xllamacpp.get_device_info())
    params = xllamacpp.CommonParams()
    params.model.path = str(job.model.path)
    params.n_ctx, params.n_parallel, params.cache_ram_mib = CONTEXT, 1, PROMPT_CACHE
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    # llama.cpp can stop only between batches, so a batch is under a second's work.
    params.n_batch = params.n_ubatch = 128 if gpu else max(16, 4 * threads)
    if not gpu:  # in such small batches, flash attention reads a long prompt half as fast
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # Read, and not mapped: mapped pages get evicted, and are counted twice once they are repacked.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.warmup, params.verbosity = False, -1
    # It always opens a port, which we don't use. The key shuts out other programs and web pages.
    params.hostnames, params.port, params.ui = ["127.0.0.1"], 0, False
    params.api_keys = [secrets.token_hex()]
    params.force_pure_content_parser = True
    if "smollm3" in job.model.name.lower():
        params.chat_template = Path(__file__).with_name("smollm3.jinja").read_text("utf-8")
    try:
        return xllamacpp.Server(params)
    except RuntimeError:
        raise damaged(job.model) from None


ENGINE = Engine()
atexit.register(ENGINE.close)  # llama.cpp crashes if Python exits in the middle of a call
