import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patterns.files.tables import TableError, read_table
from patterns.files.text import fold

ROWS = [("Piñata, grande", "12,50 €"), ('Cable de 2" ¿nuevo?', "3"), ("dos\nlíneas; una", "")]


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def read(folder, data, **limits):
    path = folder / "table.csv"
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read_table(
        path, is_header=lambda keys: {"name", "price"} <= set(keys), expected="a name", **limits
    )


def cells(table):
    return [row.cells for row in table.rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_table(tmp_path, encoding, separator, ending):
    rows = [("Name", "Price"), *ROWS]
    text = written(rows, delimiter=separator, lineterminator=ending, quoting=csv.QUOTE_ALL)
    assert cells(read(tmp_path, text.encode(encoding))) == ROWS


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.text("abcñáéíóúüÑÁ¿¡€ºª“”–", min_size=1, max_size=12),
    st.sampled_from(["utf-8", "utf-16", "cp1252"]),
)
def test_short_spanish_files_keep_their_letters(tmp_path_factory, word, encoding):
    data = f"name;price\nx{word}é;1\n".encode(encoding)
    assert cells(read(tmp_path_factory.getbasetemp(), data)) == [(f"x{word}é", "1")]


def test_one_accent_late_in_a_big_windows_file(tmp_path):
    text = "name,price\n" + f"{'x' * 1000},1\n" * 11_000 + "Año,2\n"
    assert read(tmp_path, text.encode("cp1252")).rows[-1].cells == ("Año", "2")


def test_titles_gaps_and_repeated_headers_are_passed_over(tmp_path):
    table = read(tmp_path, "Prices, spring\n;;\n NAME ;Price;\n\na ; 1;\n;;\nNAME;Price;\nb\n")
    assert table.headings == ("NAME", "Price")
    assert [(row.number, row.cells) for row in table.rows] == [(5, ("a", "1")), (8, ("b", ""))]


def test_columns_are_found_in_any_spelling(tmp_path):
    table = read(tmp_path, "name,price,¿En_Almacén?,x,X\n")
    assert fold("¿En_Almacén?") == "en almacen"
    assert table.column("stock", "en almacén") == 2
    assert table.column("stock") is None
    with pytest.raises(TableError, match="two columns headed 'x'"):
        table.column("x")


@pytest.mark.parametrize(
    "data, message",
    [
        ("", "is empty"),
        ("\ufeff \n", "is empty"),
        ("a,b\n1,2\n", "no header row with a name; it begins 'a,b'"),
        (b"PK\x03\x04rest", "save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0rest", "save the sheet as CSV"),
        (b"\x89PNG\r\n\x00\x00\x81", "not readable as text"),
        ("name,price\na,1\nb,12,50\n", "row 3: 3 cells under 2 headings"),
        ("name,price,stock\na,1,2\nb,12,50,\n", "row 3: 4 cells under 3 headings"),
        ("name,price,\na,12,50\n", "row 2: 3 cells under 2 headings"),
        ('name,price\na,1\n"b,2\nc,3\n', "row 3: a quotation mark"),
    ],
)
def test_what_cannot_be_read_says_why(tmp_path, data, message):
    with pytest.raises(TableError, match=message):
        read(tmp_path, data)


def test_limits(tmp_path):
    text = "name,price\n" + "a,1\n" * 3
    assert len(read(tmp_path, text, max_rows=3).rows) == 3
    with pytest.raises(TableError, match="limit of 2 rows"):
        read(tmp_path, text, max_rows=2)
    with pytest.raises(TableError, match="limit of 10 bytes"):
        read(tmp_path, text, max_bytes=10)


def test_a_very_long_cell_is_read(tmp_path):
    assert len(read(tmp_path, f"name,price\n{'x' * 300_000},1\n").rows[0].cells[0]) == 300_000


def test_padding_around_quoted_cells_is_no_error(tmp_path):
    text = '"name" , "price" \n "a"" ,b" , "1"  \n"c" ,2'
    assert cells(read(tmp_path, text)) == [('a" ,b', "1"), ("c", "2")]


def test_a_sentence_that_its_comma_has_split_is_named(tmp_path):
    with pytest.raises(TableError, match="row 2: 'Big, and blue' looks like one value"):
        read(tmp_path, "name,price,about,tags\na,1,Big, and blue\nb,2,Small,\n")
    assert len(read(tmp_path, "name,price,about,tags\na, 1, Big, blue\nb,2,Small,\n").rows) == 2
    assert len(read(tmp_path, "name,price,about,tags\na,1,Big, blue\nb,2,Small,red\n").rows) == 2


def test_every_unused_column_is_named_even_with_no_heading(tmp_path):
    table = read(tmp_path, "name;;price;empty;shelf;\na;x;1;;A;y\n")
    named = "the columns 2 (no heading), 'shelf', 6 (no heading) are not used"
    assert (table.unused({0, 2}), table.unused(range(6))) == (named, "")
