from decimal import Decimal

import pytest
from babel.numbers import format_decimal
from hypothesis import given, settings
from hypothesis import strategies as st

from patterns.files.currencies import unit_of
from patterns.files.numbers import readings


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.integers(0, 10**10),
    st.sampled_from(["en", "en_IN", "es", "es_MX", "de", "de_CH", "fr", "pl", "pt_BR"]),
)
def test_what_babel_writes_in_any_locale_has_one_reading(cents, locale):
    value = Decimal(cents).scaleb(-2)
    assert list(readings(format_decimal(value, "#,##0.00", locale=locale)).values()) == [value]


def test_only_three_digits_after_one_mark_are_ambiguous():
    assert readings("1.234") == {".": Decimal("1.234"), ",": 1234}
    assert readings("0.234") == {".": Decimal("0.234")}
    assert readings("1.234.567") == {",": 1234567}
    assert readings("1.2.3") == readings("12 50") == readings("") == readings("9" * 99) == {}


@pytest.mark.parametrize(
    "heading, signs, in_cents, multiple",
    [
        ("Net (£)", ("£",), False, ""),
        ("price_usd", ("usd",), False, ""),
        ("PriceCents", (), True, ""),
        ("Precio en céntimos", (), True, ""),
        ("Price (p)", ("pence",), True, ""),
        ("Price ¢", (), True, ""),
        ("Price per cup", (), False, ""),
        ("Importe (miles de euros)", ("euros",), False, "miles"),
        ("Net k€", ("€",), False, "k"),
        ("Net (£000)", ("£",), False, "000"),
    ],
)
def test_a_headings_unit(heading, signs, in_cents, multiple):
    unit = unit_of(heading)
    assert (unit.signs, unit.in_cents, unit.multiple) == (signs, in_cents, multiple)
