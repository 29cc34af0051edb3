PYTHON ?= python3
BIN := .venv/bin
NBVAL := --nbval --nbval-current-env --nbval-sanitize-with notebooks/nbval.cfg
# Whatever .env or the environment says, saved outputs come from the scripted replies.
SCRIPTED := PATTERNS_BACKEND=offline PATTERNS_BUILTIN_FALLBACK=0 PATTERNS_RECORDINGS= PATTERNS_ENV_FILE=/dev/null

.PHONY: lab setup test lint test-lessons test-postgres test-local test-builtin test-browser test-live notebooks site bench

lab: setup
	$(BIN)/patterns lab

setup: .venv/installed .venv/encoder

.venv/installed: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info[:2] <= (3, 13) or sys.exit("Python 3.11 to 3.13 is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --disable-pip-version-check -q -r requirements.txt -e .
	touch $@

# Only lesson 04 needs the encoder, so bad wifi must not keep anyone from the other lessons.
.venv/encoder: .venv/installed
	$(BIN)/patterns router fetch && touch $@ || echo "Lesson 04 needs the encoder: run 'make setup' again when online."

test: lint test-lessons
	$(BIN)/pytest -n 2 --dist worksteal -m "not browser and not local and not builtin"

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

test-lessons: setup
	$(SCRIPTED) $(BIN)/pytest $(NBVAL) notebooks

test-postgres: setup
	scripts/postgres $(BIN)/pytest tests/shop -m database

test-local: setup
	scripts/ollama $(BIN)/pytest -m local tests/local

test-builtin: setup
	$(BIN)/pytest -m builtin tests/builtin

test-browser: setup
	$(BIN)/pytest -m browser tests/browser

# Spends real money, and asks first. The replies go to a new folder, so every call is made afresh.
test-live: setup
	PATTERNS_BACKEND=claude $(BIN)/patterns record $(LESSONS) --to "$$(mktemp -d)"

notebooks: setup
	$(SCRIPTED) $(BIN)/python scripts/refresh_notebooks.py $(LESSONS)

site: setup
	$(BIN)/python -m patterns.course.site site

bench: setup
	$(BIN)/python benchmarks/overhead.py
	$(BIN)/python benchmarks/shop.py
	$(SCRIPTED) $(BIN)/python benchmarks/course.py
