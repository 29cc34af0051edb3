import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.lab import serving


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("PATTERNS_TEST_CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.skip("chromium is not on the PATH; PATTERNS_TEST_CHROMIUM names another")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def page(browser):
    """A small laptop's screen, or a projector's."""
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        yield context.new_page()
