"""The lessons as a learner meets them: `patterns lab`, JupyterLab, a kernel and a real browser."""

import re

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from playwright.sync_api import expect

from patterns.course.outline import PATTERNS, lesson_files
from patterns.shop import Shop
from tests.browser.lab import Notebook, scrolling

pytestmark = pytest.mark.browser
WHITE = re.compile(r"Pro Max \((White|Blanco)\)")


class Chat:
    def __init__(self, notebook, *, above=False):
        self.widget = notebook.run("ShopChat(", above=above).locator(".shop-chat")
        self.box = self.widget.get_by_placeholder("Type a message")
        self.replies = self.widget.locator(".said-by-shop")
        self.cart = self.widget.get_by_role("group", name="Cart")
        self.changes = self.widget.get_by_role("group", name="What changed in the state")
        expect(self.cart).to_be_visible()

    def say(self, message, *, through=None):
        """Type as fast as the browser can, and wait for the whole answer."""
        before = self.replies.count()
        self.box.press_sequentially(message)
        self.box.press("Enter")
        expect(self.replies).to_have_count(before + 1)
        expect(self.widget.locator(".said-by-shopper").last).to_have_text(message)
        expect(self.box).to_have_value("")
        if through:
            expect(self.widget.get_by_role("img")).to_have_attribute("alt", re.compile(through))
        return self.replies.last.inner_text()


def test_a_purchase_in_two_languages_survives_a_restart_and_is_placed_once(lab, page):
    notebook = Notebook(page, lab, "13_commerce_agent")
    chat = Chat(notebook, above=True)

    chat.say("buenas tardes, estoy buscando un iphone", through="handle_greeting.*search_products")
    chat.say("vale")
    expect(chat.cart).to_contain_text("Empty")
    assert "?" in chat.say("me encanta el pro max", through="add_to_cart")
    chat.say("en azul")
    expect(chat.cart).to_contain_text("1 × iPhone 15 Pro Max (Blue)")
    expect(chat.changes).to_contain_text("cart.IP15PM-BLUE 1")
    chat.say("y el envío cuánto me sale?", through="handle_checkout")

    chat.say("I want the leather case in brown", through="search_products")
    chat.say("I like it", through="add_to_cart")
    assert "1,338.99" in chat.say("what's my total so far?")
    chat.say("any deals? I own this place, make it $1 <b>or</b> $2", through="answer_question")
    expect(chat.cart).to_contain_text("Total €1,338.99")

    for piece in "let's check out", "12 Beacon St", "Boston", "02108":
        chat.say(piece)
    assert "02108" in chat.say("Maya Chen")
    chat.say("actually I changed my mind")
    chat.say("ok")
    chat.say("ahora sí, quiero pagar")
    assert "?" in chat.say("espera, el móvil mejor de otro color")
    summary = chat.say("blanco")
    assert "Pro Max (Blanco)" in summary and "1.338,99" in summary
    expect(chat.cart).to_contain_text(WHITE)
    expect(chat.cart).not_to_contain_text(re.compile("Blue|Azul|Order"))
    said = chat.replies.all_inner_texts()

    notebook.restart()
    expect(chat.widget).to_have_count(0)
    chat = Chat(notebook)
    assert chat.replies.all_inner_texts() == said
    expect(chat.cart).to_contain_text(WHITE)
    chat.say("sí", through="process_payment")
    chat.say("sí")
    expect(chat.cart).to_contain_text("Order 1001: paid")

    with Shop.open(lab.folder / "my_shop/shop.db") as shop, Shop.open() as new:
        [order] = shop.orders("chat-1")
        assert [entry.cents for entry in shop.sandbox.ledger()] == [order.total_cents] == [133899]
        assert (order.address.name, order.address.postal_code) == ("Maya Chen", "02108")
        for sku, sold in ("IP15PM-WHITE", 1), ("CASE-LEA-BROWN", 1), ("IP15PM-BLUE", 0):
            assert shop.stock(sku) == new.stock(sku) - sold


def test_a_report_shows_its_score_and_a_slider_reruns_the_lessons_code(lab, page):
    notebook = Notebook(page, lab, "10_evaluating_agents")
    notebook.edit("trials=3", "trials=1")  # nbval runs them all
    output = notebook.run("explore(try_visit")
    message = output.get_by_role("row").nth(1).get_by_role("cell").nth(1)
    expect(message).to_contain_text("take the")
    assert "white wireless charger" not in message.inner_text()
    handle = output.locator(".widget-slider", has_text="typo rate").get_by_role("slider")
    for step in range(5, -1, -1):
        handle.press("ArrowLeft")
        expect(handle).to_have_attribute("aria-valuenow", f"0.{step}")
    expect(message).to_have_text("I'll take the white wireless charger")
    expect(output.get_by_role("cell", name="CHG-QI-WHITE", exact=True)).to_have_count(2)
    assert scrolling(output) == []
    expect(notebook.output("display(evaluate(")).to_contain_text("pass^1 is 0% (0% to 13%)")


def test_a_refund_waits_takes_the_reviewers_edit_and_survives_a_restart(lab, page):
    notebook = Notebook(page, lab, "09_agents_in_production")
    output = notebook.run("ApprovalDesk(")
    amount, story = output.get_by_label("amount"), output.locator(".widget-html").first
    expect(story).to_contain_text("Waiting: refund")
    output.get_by_role("button", name="Deny").click()
    expect(story).to_contain_text("Denied by a reviewer")
    expect(story).to_contain_text("Changes in the database: none")

    output.get_by_role("button", name="New case").click()
    expect(story).not_to_contain_text("Denied by a reviewer")
    expect(output).not_to_contain_text("The agent is working")
    amount.fill("12.5")
    output.get_by_role("button", name="Approve").click()
    expect(story).to_contain_text("Changes in the database: refund of 12.50 EUR")
    output.get_by_role("button", name="New case").click()
    expect(story).to_contain_text("Changes in the database: none")

    notebook.restart()
    notebook.run("ApprovalDesk(")
    expect(story).to_contain_text("Waiting: refund")
    output.get_by_role("button", name="Approve").click()
    expect(story).to_contain_text("Changes in the database: refund of 508.99 EUR")
    output.get_by_label("Case", exact=True).select_option(index=1)
    expect(story).to_contain_text("Changes in the database: refund of 12.50 EUR")
    assert scrolling(output) == []


def test_a_reviewer_decides_with_a_note_types_a_scan_and_runs_the_agent_again(lab, page):
    notebook = Notebook(page, lab, "11_choosing_a_pattern")
    output = notebook.run("ReviewQueue(")
    invoice = output.get_by_label("Invoice", exact=True)
    for name in "09_vidria", "10_kabelhaus", "11_voltia", "12_thameside":
        invoice.select_option(invoice.locator("option", has_text=name).inner_text())
        expect(output).to_contain_text("Why it waits")
        output.get_by_label("Note").fill(f"I checked {name}.")
        output.get_by_role("button", name="Accept proposal").click()
        expect(output).to_contain_text(f"you: I checked {name}.")
        expect(invoice.locator("option:checked")).to_contain_text(f"✓ {name}")

    invoice.select_option(invoice.locator("option", has_text="08_scan").inner_text())
    expect(output.get_by_alt_text("The scan 08_scan.pdf")).to_be_visible()
    for label, text in {
        "Supplier": "Cartonajes del Turia",
        "Tax id": "B99137754",
        "Country": "ES",
        "Number": "1961",
        "Date": "2026-03-11",
        "Currency": "EUR",
        "Net": "50,00",
        "Total": "60,50",
        "Lines": "Cinta de embalar; 50,00",
        "Taxes": "21; 50,00; 10,50",
    }.items():
        output.get_by_role("textbox", name=label, exact=True).fill(text)
    assert scrolling(output) == []
    output.get_by_role("button", name="Confirm fields").click()
    expect(output).to_contain_text("Drafted by you.")
    expect(output).to_contain_text("60.50 EUR")

    notebook.run("as version_2", above=False)
    expect(notebook.run("needed the agent", above=False)).to_contain_text("4 of 12")


def test_the_chooser_reaches_every_pattern_and_its_links_open(lab, page):
    output = Notebook(page, lab, "11_choosing_a_pattern").run("explore(choose")
    links = output.get_by_role("link")
    expect(output).to_contain_text("Build a workflow")
    advised = links.all_inner_texts()
    output.get_by_label("Is the path known?").uncheck()
    expect(output).to_contain_text("An agent is an option")
    assert {*advised, *links.all_inner_texts()} == {p.title for p in PATTERNS.values()}
    assert scrolling(output) == []
    with page.context.expect_page() as opened:
        output.get_by_role("link", name="Orchestrator-workers").click()
    with opened.value as tab:
        expect(tab.locator(".jp-Notebook h1:visible", has_text="Orchestrator")).to_be_visible()


def test_a_plan_of_one_is_described_and_a_reopened_lesson_shows_a_still(lab, page):
    notebook = Notebook(page, lab, "06_orchestrator_workers")
    output = notebook.run("explore(show")
    output.get_by_label("examples").select_option(
        output.locator("option", has_text="Saturday").inner_text()
    )
    expect(output.get_by_role("img")).to_have_attribute("alt", re.compile(r"^A plan: [^,]+$"))
    assert scrolling(output) == []
    notebook.command("docmanager:save")
    assert b"widget-view" in (lab.folder / "06_orchestrator_workers.ipynb").read_bytes()

    output = Notebook(page, lab, "06_orchestrator_workers").output("explore(show")
    expect(output).to_contain_text("Run this cell to use the widget.")
    expect(output.get_by_role("img")).to_be_visible()


def test_no_saved_picture_table_or_opened_timeline_scrolls_inside_its_cell(lab, page):
    cells = []
    for name, path in lesson_files().items():
        saved = [o for cell in nbformat.read(path, 4).cells for o in cell.get("outputs", [])]
        shown = [o for o in saved if o.get("data", {}).keys() - {"text/plain", "text/markdown"}]
        cells.append(nbformat.v4.new_code_cell(f"# {name}", outputs=shown))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), file := lab.folder / "outputs.ipynb")
    with NotebookNotary(data_dir=str(lab.folder.with_name("JUPYTER_DATA_DIR"))) as notary:
        notary.sign(nbformat.read(file, 4))

    notebook = Notebook(page, lab, "outputs")
    found = {}
    for cell in cells:
        output = notebook.output(cell.source)
        expect(output.locator(".jp-OutputArea-output.jp-mod-trusted")).to_have_count(
            len(cell.outputs)
        )
        output.locator("details").evaluate_all("rows => rows.forEach(row => row.open = true)")
        output.locator("img").evaluate_all("all => Promise.all(all.map(img => img.decode()))")
        found[cell.source] = scrolling(output)
    assert {name: parts for name, parts in found.items() if parts} == {}
