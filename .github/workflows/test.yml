name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
        env:
          PATTERNS_TEST_CHROMIUM: /usr/bin/google-chrome

  # What a learner does, on each system: install, then run every lesson and widget.
  lessons:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
        working-directory: el curso de Lucía
    env:
      BIN: ${{ matrix.os == 'windows-latest' && '.venv/Scripts' || '.venv/bin' }}
    steps:
      - uses: actions/checkout@v4
        with:
          path: el curso de Lucía
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python start.py --no-open
      - run: '"$BIN/patterns" doctor'
      - run: python start.py --dev --install-only
      - run: '"$BIN/python" -m pytest tests/course/test_lessons.py tests/test_portability.py tests/builtin'
