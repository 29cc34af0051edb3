from decimal import Decimal

import pytest

from patterns.invoices import ERP, Supplier, import_orders, import_suppliers


@pytest.fixture
def file(tmp_path):
    def file(text, encoding="utf-8"):
        (tmp_path / "table.csv").write_bytes(text.encode(encoding))
        return tmp_path / "table.csv"

    return file


def nets(erp):
    with erp.read_only() as db:
        return [Decimal(net) for [net] in db.execute("SELECT net FROM orders WHERE key LIKE 'x%'")]


def test_a_spanish_spreadsheet(tmp_path, file):
    erp = ERP(tmp_path / "mine.sqlite")
    text = "Proveedores\r\n\r\nRazón social;NIF;País;Moneda\r\nIbéricas;B-99726044;;€\r\n"
    text += "Kabelhaus;994173207;Alemania;\r\nJoe's;;;usd\r\n"
    for _ in range(2):
        assert import_suppliers(erp, file(text, "cp1252"), country="ES") == 3
    assert erp.suppliers() == [
        Supplier(1, "Ibéricas", "ESB99726044", "EUR", ""),
        Supplier(2, "Kabelhaus", "DE994173207", "EUR", ""),
        Supplier(3, "Joe's", None, "USD", ""),
    ]


def test_a_second_import_keeps_the_columns_that_it_lacks(erp, file):
    old = erp.suppliers()[-1]
    import_suppliers(erp, file(f"vendor,VAT number\nThameside,{old.tax_id}\n"))
    assert erp.suppliers()[-1] == Supplier(old.id, "Thameside", old.tax_id, "GBP", old.terms)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (["1.234,50 €", "2.000", "3"], ["1234.50", "2000", "3"]),
        (["EUR 1,234.50", "2,000"], ["1234.50", "2000"]),
        (["1\u202f234,50", "1'234.50"], ["1234.50", "1234.50"]),
    ],
)
def test_amounts_as_spreadsheets_write_them(erp, file, written, meant):
    rows = "".join(f"X{n};B99402174;{net}\n" for n, net in enumerate(written))
    import_orders(erp, file(f"Pedido;Proveedor;Importe\n{rows}"))
    assert nets(erp) == list(map(Decimal, meant))


def test_an_order_that_has_drafts_can_be_updated(erp, send, file):
    send(1)
    import_orders(erp, file("po,supplier,net\nPO-2041,norvia devices ltd,6260\n"))
    assert erp.drafts()[0].order == "PO-2041"
    assert send(1, {"0142": "0143"}, number="ND-26-0143").status == "drafted"


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("B;ESB99402175;", "not a valid tax id"),
        ("B;B99402174;", "give its country"),
        (";ESB99402174;", "no name"),
        ("---;;", "no name"),
        ("B;ES A99581134;", "also in row 2"),
        ("B;ESB99402174;$", "not a currency code"),
    ],
)
def test_a_bad_supplier_is_named_and_nothing_goes_in(erp, books, file, row, said):
    before = books()
    with pytest.raises(ValueError, match=f"row 3: .*{said}"):
        import_suppliers(erp, file(f"name;tax id;currency\nA;ESA99581134;\n{row}\n"))
    assert books() == before


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("X2;B99402174;1.234", "two ways"),
        ("X2;B99402174;$5", "not an amount in EUR"),
        ("X2;B99402174;-5", "not an amount"),
        ("X2;B99402174;", "not an amount"),
        ("X2;Nobody;5", "no supplier has"),
        ("x-1;B99402174;5", "also in row 2"),
        (";B99402174;5", "no number"),
    ],
)
def test_a_bad_order_is_named_and_nothing_goes_in(erp, file, row, said):
    with pytest.raises(ValueError, match=f"row 3: .*{said}"):
        import_orders(erp, file(f"number;supplier;net\nX1;B99402174;5\n{row}\n"))
    assert nets(erp) == []


@pytest.mark.parametrize(
    ("heading", "written", "meant"),
    [
        ("Net (£)", "300.00", ("GBP", "300.00")),
        ("Amount in USD", "$300", ("USD", "300")),
        ("Importe (€)", "300", ("EUR", "300")),
        ("net_cents", "30050", ("EUR", "300.50")),
    ],
)
def test_a_headings_unit_counts(erp, file, heading, written, meant):
    import_orders(erp, file(f"number,supplier,{heading}\nX1,B99402174,{written}\n"))
    with erp.read_only() as db:
        assert (
            *db.execute("SELECT currency, net FROM orders WHERE number = 'X1'").fetchone(),
        ) == meant


@pytest.mark.parametrize(
    ("columns", "rows", "said"),
    [
        ("Net (£),currency", ["300,EUR"], "row 2: .* is not an amount in EUR"),
        ("Net ($)", ["300"], "row 2: '.' is not a currency code"),
        ("Net (k€)", ["300"], "counts in 'k'"),
        ("net,description", ["3,130.00", "50.00,cables"], "row 2: '3,130.00' looks like one"),
        ("net,description", ["50.00,", "12,50"], "row 3: '12,50' looks like one"),
    ],
)
def test_an_amount_is_never_guessed(erp, file, columns, rows, said):
    lines = "".join(f"X{n},B99402174,{row}\n" for n, row in enumerate(rows))
    with pytest.raises(ValueError, match=said):
        import_orders(erp, file(f"number,supplier,{columns}\n{lines}"))


def test_a_total_row_is_no_order(erp, file):
    assert import_orders(erp, file("po,vendor,net\nX1,B99402174,5\nTotal,,5")) == 1


def test_unused_columns_are_named(erp, file, caplog):
    told = []
    import_orders(erp, file("po,vendor,importe,neto\nX1,B99402174,121,100"), on_note=told.append)
    assert (nets(erp), told) == ([100], ["table.csv: the column 'importe' is not used"])
    import_suppliers(erp, file("name,nif,phone\nAcme,ESA99581134,555"))
    assert caplog.messages == ["table.csv: the column 'phone' is not used"]
