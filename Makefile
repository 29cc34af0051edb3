PYTHON ?= python3
BIN := .venv/bin
NBVAL := --nbval --nbval-current-env --nbval-sanitize-with notebooks/nbval.cfg
# Whatever .env or the environment says, saved outputs come from the scripted replies.
SCRIPTED := PATTERNS_BACKEND=offline PATTERNS_BUILTIN_FALLBACK=0 PATTERNS_RECORDINGS= PATTERNS_ENV_FILE=/dev/null
QUICK := $(patsubst %,tests/test_%.py,llm tools limits augmented chaining routing parallel orchestrator evaluator agent layers)
# Tests start hundreds of Pythons, and each would compile our code afresh.
unexport PYTHONDONTWRITEBYTECODE

PIN := $(BIN)/uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

.PHONY: lab setup check pins test-wheels test-newest test lint test-lessons test-postgres test-local test-builtin test-released test-browser test-live notebooks site bench

lab:
	$(PYTHON) start.py

setup: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) start.py --dev --install-only
	touch $@

pins: setup
	$(PIN) --all-extras -o requirements.txt
	$(PIN) --constraint requirements.txt -o requirements-learner.txt

check: lint
	$(BIN)/pytest -q -n 2 --dist worksteal $(QUICK) $(TESTS)

test: lint test-lessons
	$(BIN)/pytest -n 2 --dist worksteal -m "not browser and not released and not local and not builtin"

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

test-lessons: setup
	$(SCRIPTED) $(BIN)/pytest -n 2 --dist loadscope $(NBVAL) notebooks

test-postgres: setup
	scripts/postgres $(BIN)/pytest tests/shop tests/service -m database

test-local: setup
	scripts/ollama $(BIN)/pytest -m local tests/local

test-builtin: setup
	$(BIN)/pytest -m builtin tests/builtin

test-wheels: setup
	$(BIN)/python scripts/check_wheels.py

test-newest: setup
	"$$(scripts/newest-python)" start.py --dev --install-only --venv .cache/newest
	$(SCRIPTED) .cache/newest/bin/pytest -n 2 --dist loadscope $(NBVAL) notebooks

test-released: setup
	$(BIN)/pytest -n 2 -m released tests/test_released.py

test-browser: setup
	$(BIN)/pytest -n 2 --dist worksteal -m browser tests/browser

# Spends real money, and asks first. The replies go to a new folder, so every call is made afresh.
test-live: setup
	PATTERNS_BACKEND=claude $(BIN)/patterns record $(LESSONS) --to "$$(mktemp -d)"

notebooks: setup
	$(SCRIPTED) $(BIN)/python scripts/refresh_notebooks.py $(LESSONS)

site: setup
	$(BIN)/python -m patterns.course.build.site site

bench: setup
	$(BIN)/python benchmarks/overhead.py
	$(BIN)/python benchmarks/shop.py
	$(SCRIPTED) $(BIN)/python benchmarks/course.py
