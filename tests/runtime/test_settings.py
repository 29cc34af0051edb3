from pathlib import Path

import pytest

from patterns.runtime.settings import load_settings

CLAUDE = "# Añadido por Ana\r\nPATTERNS_BACKEND=claude\r\n"


@pytest.fixture
def env(tmp_path, monkeypatch):
    monkeypatch.setenv("PATTERNS_ENV_FILE", str(tmp_path / ".env"))
    return tmp_path / ".env"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(env, encoding):
    env.write_bytes(f"{CLAUDE}PATTERNS_SPEND_CAP=0.5\r\n".encode(encoding))
    assert (load_settings().backend, load_settings().spend_cap) == ("claude", 0.5)


@pytest.mark.parametrize(
    "line",
    [
        b"set PATTERNS_SPEND_CAP=0.5",
        b'$env:PATTERNS_SPEND_CAP="0.5"',
        b'"PATTERNS_SPEND_CAP=0.5"',
        b"PATTERNS_SPEND_CAP: 0.5",
        b"PATTERNS_SPENDCAP=0.5",
        "PATTERNS_SPEND_CAP=0.5".encode("utf-16-le"),  # PowerShell's >>
        rb'PATTERNS_RECORDINGS="C:\Users\ana\recordings"',
        "PATTERNS_RECORDINGS=año".encode("cp1252"),
    ],
)
def test_a_line_that_would_be_skipped_or_misread_is_refused(env, line):
    env.write_bytes(CLAUDE.encode() + line)
    with pytest.raises(ValueError, match=r"\.env: .*PATTERNS_(SPEND|RECORDINGS)"):
        load_settings()


def test_comments_and_other_programs_lines_are_left_alone(env):
    lines = "# PATTERNS_X=1\nURL_PATTERNS_FILE=a\nB=PATTERNS_X\nnot a setting\nPATTERNS_TIMEOUT=\n"
    env.write_text(f"{lines}export PATTERNS_RECORDINGS=~/takes  # mine", encoding="utf-8")
    assert load_settings().recordings == Path.home() / "takes"


def test_an_argument_beats_the_environment_which_beats_the_file(env, monkeypatch):
    env.write_text("PATTERNS_SPEND_CAP=1", encoding="utf-8")
    monkeypatch.setenv("PATTERNS_SPEND_CAP", "3")
    assert (load_settings().spend_cap, load_settings(spend_cap=0).spend_cap) == (3, 0)


def test_a_named_file_must_exist(env):
    with pytest.raises(ValueError, match="PATTERNS_ENV_FILE"):
        load_settings()


@pytest.mark.parametrize("rest", ['\nMORE="x"', '\nMORE=x"', "\nMORE=x"])
def test_an_unclosed_quotation_mark_never_swallows_the_cap(env, rest):
    env.write_text(f'OTHER="abc\nPATTERNS_SPEND_CAP=0.5{rest}', encoding="utf-8")
    if '"' not in rest:
        assert load_settings().spend_cap == 0.5
        return
    with pytest.raises(ValueError, match="quotation mark on a line above PATTERNS_SPEND_CAP"):
        load_settings()
