import json
from datetime import date
from decimal import Decimal

import anthropic
import pytest
from babel.numbers import format_decimal
from hypothesis import example, given, settings
from hypothesis import strategies as st

from patterns.course.data.invoices import INBOX, PRINTED
from patterns.invoices import Invoice, check, printed, read_document
from patterns.invoices.checks import arithmetic, standard_tax_id


def reasons(name, text=None, **changes):
    invoice = Invoice.model_validate(PRINTED[name].model_dump() | changes)
    return {p.reason for p in check(invoice, text or read_document(INBOX[name]).text)}


def one_line(net, total, taxes=()):
    lines = [{"description": "All", "amount": net}]
    taxes = [{"rate": rate, "base": net, "amount": amount} for rate, amount in taxes]
    return {"lines": lines, "net": net, "taxes": taxes, "total": total}


@settings(deadline=None)
@given(
    st.decimals(-(10**9), 10**9, places=2),
    st.sampled_from(["en", "de", "es", "fr", "de_CH", "en_IN", "pl", "sv"]),
)
@example(Decimal("1000000000.00"), "de_CH")
def test_an_amount_is_found_as_any_locale_prints_it(tmp_path_factory, amount, locale):
    path = tmp_path_factory.getbasetemp() / "amount.txt"
    figure = format_decimal(amount, "#,##0.00", locale)
    if locale == "de_CH":  # Babel 2.19 misplaces its marks: 1000000'000.00
        figure = f"{amount:,}".replace(",", "'")
    path.write_text(f"Total: {figure} €", encoding="utf-8")
    found = printed.amounts(read_document(path).text, decimals=2)
    assert amount in found
    assert amount + Decimal("0.01") not in found


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("1.589,80", ["1589.80"]),
        ("$1,589.80.", ["1589.80"]),
        ("1.234", ["1234"]),
        ("05.03.2018", []),
        ("-$5.00 (6.00) 7,00- € -8,00 9.00 CR", ["-5", "-6", "-7", "-8", "-9"]),
        ("Total - 5,00 or 6,- or ----7,00", ["5", "6", "7"]),
    ],
)
def test_a_number_is_read_whole_and_with_its_sign(text, values):
    assert printed.amounts(text, decimals=2) == set(map(Decimal, values))


def test_three_decimals_are_decimals_where_the_currency_has_them():
    assert printed.amounts("1.250", decimals=3) == {Decimal("1.25")}


@pytest.mark.parametrize("text", ["Nº FV-26/17.", "nºFV-26/17", "No.fv 26 / 17,", "#FV-26/17"])
def test_an_id_is_found_whole(text):
    assert printed.has_id(text, "FV-26/17")
    for wrong in "FV-26/1", "26/17", "17", "FV-26", "FV-2617", "V-26/17", "", "-":
        assert not printed.has_id(text.replace("fv 26 / 17", "fv-26/17"), wrong)


@pytest.mark.parametrize(
    "text",
    [
        "5/3/26",
        "03/05/2026",
        "2026-03-05",
        "March 5th, 2026",
        "5 de marzo de 2026",
        "5. März 2026",
        "05-MAR-26",
        "5 maart 2026",
        "2026年3月5日",
    ],
)
def test_a_date_is_found_as_written(text):
    assert printed.has_date(text, date(2026, 3, 5))
    assert not any(
        printed.has_date(text, date(*d)) for d in [(2026, 4, 5), (2025, 3, 5), (1926, 3, 5)]
    )


def test_a_currency_is_found_by_its_code_or_sign():
    assert all(printed.has_currency("Total $5", code) for code in ("USD", "MXN", "CAD"))
    assert not any(printed.has_currency("Europe all $5", code) for code in ("EUR", "ALL", "$", ""))


@pytest.mark.parametrize(
    "change",
    [
        {"total": "1367.19"},
        {"net": "130.50"},
        {"lines": [{"description": "", "amount": 1000}, {"description": "", "amount": "130.5"}]},
        {"taxes": [{"rate": "21.001", "base": "1130.50", "amount": "237.41"}]},
        {"taxes": [{"rate": 21, "base": "1130.51", "amount": "237.41"}]},
        {"number": "FL-2026/089"},
        {"number": "FL-2026/08"},
        {"number": "Factura"},
        {"number": ""},
        {"order": "PO-2041"},
        {"tax_id": "B99864316"},
        {"date": "2026-03-04"},
        {"currency": "USD"},
    ],
    ids=str,
)
def test_whatever_is_not_printed_is_refused(change):
    assert reasons("02_fundas.txt") == set()
    assert "not_in_document" in reasons("02_fundas.txt", **change)


def test_a_wrong_sum_is_refused_whether_copied_mended_or_hidden():
    name = "07_cartonajes.txt"
    assert reasons(name) == {"arithmetic"}
    assert reasons(name, total="375.10") == {"not_in_document"}
    assert reasons(name, **one_line("310", "310")) == {"doubtful"}
    assert reasons(name, **one_line("385.10", "385.10")) == {"doubtful"}


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"lines": []}, "the lines come to 0.00 EUR, but the net is 310.00 EUR"),
        (one_line(310, "341.00", [(21, 31)]), "21% of 310.00 EUR is not 31.00 EUR"),
        ({"total": "375.11"}, "net and tax come to 375.10 EUR, but the total is 375.11 EUR"),
    ],
)
def test_each_sum_is_checked(changes, said):
    sound = PRINTED["07_cartonajes.txt"].model_dump() | {"total": "375.10"}
    assert list(arithmetic(Invoice.model_validate(sound))) == []
    assert list(arithmetic(Invoice.model_validate(sound | changes))) == [said]


def test_a_credit_note_keeps_its_sign():
    name, as_bill = "05_fundas_abono.txt", one_line("36.10", "43.68", [(21, "7.58")])
    assert reasons(name, **as_bill) == {"doubtful"}
    unsigned = read_document(INBOX[name]).text.replace("  -", "  ")
    assert reasons(name, unsigned) == reasons(name, unsigned, **as_bill) == {"doubtful"}
    unsigned = unsigned.replace("rectificativa", "")
    assert reasons(name, f"CREDIT NOTE\n{unsigned}") == set()
    assert reasons(name, f"CREDIT NOTE\n{unsigned}", **as_bill) == {"doubtful"}
    assert reasons(name, unsigned) == {"doubtful"}


def test_a_discount_is_not_taken_for_a_lost_tax():
    lines = [{"description": "Goods", "amount": 1190}, {"description": "5%", "amount": "-59.50"}]
    text = "B99402174 FL-2026/088 03/03/2026 PO-2042\n1.190,00\n5 %  -59,50\nTotal 1.130,50 €"
    assert reasons("02_fundas.txt", text, lines=lines, taxes=[], total="1130.50") == set()


def test_the_order_number_is_not_the_invoice_number():
    assert reasons("02_fundas.txt", number="PO-2042") == {"doubtful"}


def test_only_one_invoice_makes_a_draft():
    for kind in "Other", "several_invoices":
        assert reasons("02_fundas.txt", kind=kind) == {"not_one_invoice"}


@pytest.mark.parametrize(
    ("written", "country", "standard"),
    [
        ("b-99.402.174", "es", "ESB99402174"),
        ("ES B99402174", "", "ESB99402174"),
        ("ESB99402174", "PT", "ESB99402174"),
        ("DE 994 173 207", "DE", "DE994173207"),
        ("12-3456789", "US", "US123456789"),
        ("US123456789", "", "US123456789"),
        ("B99402175", "ES", None),
        ("B99402174", "", None),
        ("DE994173208", "US", None),
        ("N/A", "US", None),
        ("", "ES", None),
    ],
)
def test_a_tax_id_has_one_standard_form(written, country, standard):
    assert standard_tax_id(written, country) == standard


def test_a_wrong_check_digit_is_refused_even_as_printed():
    text = read_document(INBOX["02_fundas.txt"]).text.replace("B99402174", "B99402175")
    assert reasons("02_fundas.txt", text, tax_id="B99402175") == {"bad_tax_id"}


def test_the_schema_has_no_optional_or_union_field():
    schema = anthropic.transform_schema(Invoice)
    assert "anyOf" not in json.dumps(schema)
    for part in schema, *schema["$defs"].values():
        assert part["required"] == list(part["properties"])


@pytest.mark.parametrize(
    ("text", "code", "found"),
    [
        ("Total Rs 1,939", "INR", True),
        ("Total: RS.1939/-", "INR", True),
        ("Rupees five hundred only", "INR", True),
        ("Summa 1 250,00 kr", "SEK", True),
        ("Total Fr. 80.50", "CHF", True),
        ("Total 80 euros", "EUR", True),
        ("RS Components, 12 hours 30", "INR", False),
        ("Total Rs 1,939", "EUR", False),
    ],
)
def test_a_currency_is_found_as_people_write_it(text, code, found):
    assert printed.has_currency(text, code) is found
