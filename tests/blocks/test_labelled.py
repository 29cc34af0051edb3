import pytest

from patterns.blocks.labelled import read_examples

PAIRS = [("¿Mi factura?", "billing"), ("NA", "007")]


@pytest.fixture
def read(tmp_path):
    def write_and_read(text, encoding="utf-8", **options):
        (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
        return read_examples(tmp_path / "sheet.csv", **options)

    return write_and_read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("text,category\n¿Mi factura?,billing\nNA,007", "utf-8-sig"),
        ("Marzo\r\n\r\nCategoría;Mensaje\r\nbilling;¿Mi factura?\r\n;\r\n007;NA\r\n", "cp1252"),
        ('Utterances\tIntents\n"¿Mi\nfactura?"\t billing \nNA\t007', "utf-16"),
        ("Message ID,Customer message,Intent name\n1,¿Mi factura?,billing\n2,NA,007", "utf-8"),
        ("type,label,text\nemail,billing,¿Mi factura?\nchat,007,NA", "utf-8"),
    ],
)
def test_sheets_as_people_save_them(read, text, encoding):
    assert read(text, encoding) == PAIRS


def test_unusual_headings_need_naming(read):
    text = "said,goes to\n¿Mi factura?,billing\nNA,007"
    with pytest.raises(ValueError, match="--message-column and --label-column"):
        read(text)
    assert read(text, message_column="Said", label_column="goes_to") == PAIRS


def test_a_label_in_another_case_is_the_same_label(read):
    pairs = read("text,label\na,BILLING\nb,Billing\nc,Billing\nd,billing.\ne,Ｂilling\nf,C++\ng,C#")
    assert {label for _, label in pairs} == {"Billing", "C++", "C#"}


def test_a_half_filled_row_is_never_dropped_in_silence(read):
    text, told = "text,label\na,x\nb,\n,y", []
    with pytest.raises(ValueError, match="row 3: it has no label"):
        read(text)
    assert read(text, on_skip=told.append) == [("a", "x")]
    assert told == ["sheet.csv, row 3: it has no label", "sheet.csv, row 4: it has no message"]


def test_banking77_is_read_whole(shared_data):
    pairs = read_examples(shared_data / "banking77/train.csv")
    assert (len(pairs), len({label for _, label in pairs})) == (10_003, 77)


@pytest.mark.parametrize(
    "rows",
    [
        "hello, my phone broke,technical\nrefund please,billing,",
        "hello, my phone broke,technical\nrefund please,billing,urgent",
        "hello,my phone broke,technical\nno sound,technical,urgent",
    ],
)
def test_a_message_that_its_comma_has_split_is_named(read, rows):
    with pytest.raises(ValueError, match="row 2: 'hello, my phone broke' looks like one value"):
        read(f"message,label,notes\n{rows}")


def test_unused_columns_are_named(read):
    told = []
    assert read("text, label, notes\na, x, y", on_note=told.append) == [("a", "x")]
    assert told == ["sheet.csv: the column 'notes' is not used"]
