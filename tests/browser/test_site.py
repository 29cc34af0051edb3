import json
import re
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import pytest

from patterns.course.build.site import build
from patterns.course.outline import PATTERNS, course_files, lesson_files

pytestmark = pytest.mark.browser
LESSONS = [course_files()[file].removesuffix(".ipynb") for file in lesson_files().values()]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture
def page(browser):
    with browser.new_context(offline=True, viewport={"width": 1024, "height": 768}) as context:
        yield context.new_page()


def test_each_card_leads_to_its_lesson_and_its_source(site, page):
    for name, pattern in PATTERNS.items():
        page.goto((site / "index.html").as_uri())
        assert page.get_by_text(pattern.when).is_visible()
        page.get_by_role("link", name=f"{name}.py").click()
        assert "from .llm import" in page.inner_text("body")
        page.go_back()
        page.get_by_role("link", name=pattern.title, exact=True).first.click()
        assert page.url.endswith(f"{pattern.lesson}.html")


@pytest.mark.parametrize("name", ["index", *LESSONS])
def test_a_page_is_whole_with_no_network_and_fits_a_projector(site, page, name):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto((site / f"{name}.html").as_uri())
    images = page.eval_on_selector_all("img", "all => all.map(i => [i.alt, i.naturalWidth])")

    assert all(url.startswith(("file:", "data:")) for url in fetched)
    assert images and all(len(alt) > 10 and width for alt, width in images)
    assert page.evaluate("document.documentElement.scrollWidth") <= 1024
    outputs = page.eval_on_selector_all(".output", "all => all.map(o => o.innerText)")
    assert [
        text for text in outputs if re.match(r"(\w+Box|HTML|<\w+)\b", text)
    ] == []  # a bare repr


def test_the_pages_follow_the_readers_theme(site, page):
    page.goto((site / "index.html").as_uri())
    backgrounds = set()
    for theme in "light", "dark":
        page.emulate_media(color_scheme=theme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_a_row_of_a_timeline_opens_to_its_prompt(site, page):
    page.goto((site / "00_start_here.html").as_uri())
    row = page.locator(".output details").first
    assert "Describe the customer's message." not in row.inner_text()
    row.locator("summary").click()
    assert "Describe the customer's message." in row.inner_text()


def test_every_page_fits_a_phone_and_every_link_leads_somewhere(site, page):
    page.set_viewport_size({"width": 390, "height": 844})
    too_wide, links, places = [], set(), set()
    for file in site.rglob("*.html"):
        page.goto(file.as_uri())
        width, hrefs, ids = page.evaluate(
            """[document.documentElement.scrollWidth, [...document.links].map(a => a.href),
                [...document.querySelectorAll("[id]")].map(element => element.id)]"""
        )
        too_wide += [file.name] * (width > 390)
        links |= {urlsplit(href) for href in hrefs if not href.startswith("https:")}
        places |= {(file, unquote(anchor)) for anchor in ["", *ids]}
    places |= {(file, "") for file in site.rglob("*.ipynb")}
    wanted = {(Path(url2pathname(link.path)), unquote(link.fragment)) for link in links}
    assert too_wide == []
    assert wanted - places == set()
    assert {file for file, _ in wanted} >= {site / f"{name}.html" for name in LESSONS}


def test_a_lesson_links_to_its_notebook_and_its_pattern(site, page):
    for name in LESSONS:
        assert f'href="{Path(name).name}.ipynb"' in (site / f"{name}.html").read_text("utf-8")
    page.goto((site / "03_routing.html").as_uri())
    link = page.get_by_role("link", name="03_routing.ipynb").get_attribute("href")
    assert json.loads((site / link).read_bytes())["cells"][0]["source"][0] == "# Routing\n"
    page.get_by_role("link", name="routing.py", exact=True).click()
    assert "def by_model" in page.inner_text("main")


def test_the_language_switch_stays_on_the_same_page(site, page):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="Español").click()
    assert page.locator("html").get_attribute("lang") == "es"
    page.get_by_role("link", name="Enrutamiento", exact=True).first.click()
    assert page.url.endswith("/es/03_routing.html")
    assert "Todas las lecciones" in page.inner_text("nav")
    page.get_by_role("link", name="English").click()
    assert page.url == (site / "03_routing.html").as_uri()
