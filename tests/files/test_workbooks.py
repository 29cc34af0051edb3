import datetime
import zipfile

import openpyxl
import pytest

from patterns.blocks.labelled import read_examples
from patterns.files.tables import TableError, read_table
from patterns.invoices import ERP, import_orders, import_suppliers
from patterns.shop import demo
from patterns.shop.importing import read_catalog


@pytest.fixture
def workbook(tmp_path):
    """Saves sheets of rows. A cell that is a pair has a value and a number format."""

    def save(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title == "hidden" else "visible"
            for r, row in enumerate(rows, 1):
                for c, cell in enumerate(row, 1):
                    value, style = cell if isinstance(cell, tuple) else (cell, "General")
                    sheet.cell(r, c, value).number_format = style
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def read(path, **limits):
    return read_table(path, is_header=lambda keys: "name" in keys, expected="a name", **limits)


def edit(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part.replace(old, new))
    return path


def prices(path, currency=None):
    listing = read_catalog(path, currency)
    return listing.currency, [v.price_cents for p in listing.products for v in p.variants]


def test_a_workbook_gives_the_same_catalog_as_its_csv(workbook):
    table = read(demo.CATALOG)
    rows = [[*r.cells[:4], float(r.cells[4]), int(r.cells[5]), *r.cells[6:]] for r in table.rows]
    path = workbook(cover=[["Our shop"]], stock=[["Spring"], [], table.headings, *rows])
    assert read_catalog(path) == read_catalog(demo.CATALOG)


def test_messages_suppliers_and_orders_come_from_workbooks_too(workbook, tmp_path):
    assert read_examples(workbook(a=[["text", "label"], ["Hi, there", 7]])) == [("Hi, there", "7")]
    erp = ERP(tmp_path / "erp.sqlite")
    assert import_suppliers(erp, workbook(a=[["name", "nif"], ["Acme", "ESB99402174"]])) == 1
    import_orders(erp, workbook(a=[["po", "supplier", "net"], [41, "Acme", (3130.5, "#,##0.00")]]))
    with erp.read_only() as db:
        assert [*db.execute("SELECT number, net FROM orders").fetchone()] == ["41", "3130.50"]


@pytest.mark.parametrize(
    "cell, text",
    [
        (0.1 + 0.2, "0.3"),
        (8412345678905, "8412345678905"),
        (8412345678905000123, "8.41234567890500E+18"),
        ((7, "000"), "007"),
        ((12.5, "0"), "12.5"),
        ((12.345, "0.00"), "12.35"),
        ((0.15, "0%"), "15%"),
        ((5, '"£"#,##0.00'), "5.00 £"),
        ((5, "#,##0.00\\ [$€-C0A]"), "5.00 €"),
        ((5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)'), "5.00 $"),
        ((5, "#,##0.00\\ _€"), "5.00"),  # only as wide as the sign
        ((5, "[$-409]0.00"), "5.00"),
        (True, "TRUE"),
        ((datetime.datetime(2026, 1, 31), "dd/mm/yyyy"), "2026-01-31"),
        ("#N/A", "#N/A"),
        ("=1+1", "=1+1"),
    ],
)
def test_a_cell_is_read_as_its_owner_sees_it(workbook, cell, text):
    assert read(workbook(a=[["name"], [cell]])).rows[0].cells == (text,)


def test_a_formula_gives_its_saved_result_and_is_never_a_blank(workbook):
    path = workbook(a=[["name", "price", "stock"], ["Cup", 1, 1], ["Mug", 5, "=1+1"]])
    with pytest.raises(ValueError, match="row 3: the stock '=1.1'"):
        read_catalog(path)
    edit(path, b"<f>1+1</f><v />", b"<f>1+1</f><v>2</v>")
    assert list(read_catalog(path).stock.values()) == [1, 2]


def test_a_stored_number_has_one_reading(workbook):
    assert prices(workbook(a=[["name", "price"], ["A", 1.234]]), "KWD") == ("KWD", [1234])
    with pytest.raises(ValueError, match="row 3: '1.234' has more decimals"):
        prices(workbook(a=[["name", "price"], ["A", "9,50"], ["B", 1.234]]))


def test_a_currency_in_the_format_counts(workbook):
    path = workbook(a=[["name", "price"], ["A", (5, '"£"0.00')]])
    assert prices(path) == ("GBP", [500])
    with pytest.raises(ValueError, match="marked '£', but the shop sells in EUR"):
        prices(path, "EUR")


def test_two_visible_tables_are_not_chosen_between(workbook):
    assert read(workbook(a=[["name"], ["new"]], hidden=[["name"], ["old"]])).rows[0].cells == (
        "new",
    )
    with pytest.raises(TableError, match="a table on 'mugs' and on 'cups'"):
        read(workbook(mugs=[["name"], ["x"]], cups=[["name"], ["y"]]))


def test_a_wrong_stated_size_loses_no_row(workbook):
    path = edit(workbook(a=[["name"], ["x"], ["y"]]), b'ref="A1:A3"', b'ref="A1:A1"')
    assert len(read(path).rows) == 2


def test_the_limits_hold_for_what_is_unpacked(workbook):
    path = workbook(a=[["name"], *[["x"]] * 3])
    with pytest.raises(TableError, match="limit of 2 rows"):
        read(path, max_rows=2)
    with pytest.raises(TableError, match="limit of 50,000 bytes when unpacked"):
        read(edit(path, b"<sheetData>", b"<sheetData>" + b" " * 10**6), max_bytes=50_000)
    far = edit(workbook(a=[["name"], ["x"]]), b'r="A2"', b'r="XFD2"')
    with pytest.raises(TableError, match="limit of 50,000 bytes when unpacked"):
        read(far, max_bytes=50_000)
    with pytest.raises(TableError, match="limit of 2,000 columns"):
        read(far)


def test_an_empty_or_damaged_workbook_says_so(workbook):
    with pytest.raises(TableError, match="is empty"):
        read(workbook(a=[]))
    with pytest.raises(TableError, match="not a readable .xlsx workbook"):
        read(edit(workbook(a=[["name"], ["x"]]), b"</sheetData>", b""))
