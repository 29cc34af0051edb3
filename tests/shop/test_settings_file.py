import pytest

from patterns.shop import Settings

RATES = "[[shipping]]\ncents=499\n[[shipping]]\ncents=1200\npostal_prefixes=[{!r}]\n"
BRITISH = "postal_code_pattern='[A-Z]{1,2}\\d[A-Z\\d]? \\d[A-Z]{2}'\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("prefixes", ["35, 38", "35;38", " 38 "])
def test_joined_prefixes_work(sheet, prefixes, encoding):
    settings = Settings.load(sheet(f"# Envíos\n{RATES.format(prefixes)}", encoding))
    assert [settings.shipping_rate(code).cents for code in ("38001", "28001")] == [1200, 499]


@pytest.mark.parametrize(
    "pattern, prefix",
    [*(("", p) for p in ("35 38", "35-38", "35*", "ES35", "")), (BRITISH, "IV1-IV9")],
)
def test_a_prefix_that_could_never_match_is_refused(sheet, pattern, prefix):
    with pytest.raises(ValueError, match="no postal code begins with"):
        Settings.load(sheet(pattern + RATES.format(prefix)))


def test_a_prefix_may_hold_the_space_of_its_own_kind_of_code(sheet):
    settings = Settings.load(sheet(BRITISH + RATES.format("IV1 1")))
    assert settings.shipping_rate("IV1 1AA").cents == 1200
