"""The real engine, on the smallest model. Tests here assert shapes and guards, never answers."""

import pytest

from patterns.runtime import connect
from patterns.runtime.builtin.engine import ENGINE
from patterns.runtime.builtin.files import home


@pytest.fixture(scope="session")
def smallest():
    pytest.importorskip("xllamacpp")
    from tests.builtin.smallest import pack

    if not (path := home() / "tests/SmolLM2-135M-Q8_0.gguf").exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        pack(path.with_suffix(".part"))
        path.with_suffix(".part").replace(path)
    return path


@pytest.fixture(scope="session")
def own_cache(smallest, tmp_path_factory):
    """Its own locks, so that a lesson which is open on this computer holds up no test."""
    yield tmp_path_factory.mktemp("cache")
    ENGINE.close()


@pytest.fixture(autouse=True)
def builtin_settings(smallest, own_cache, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(own_cache))
    monkeypatch.setenv("PATTERNS_BACKEND", "builtin")
    monkeypatch.setenv("PATTERNS_BUILTIN_MODEL", str(smallest))
    monkeypatch.setenv("PATTERNS_BUILTIN_THREADS", "1")
    monkeypatch.setenv("PATTERNS_MAX_TOKENS", "200")


@pytest.fixture
def models(builtin_settings):
    with connect() as models:
        yield models
