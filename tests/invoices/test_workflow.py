import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from decimal import Decimal
from threading import Barrier

import pytest

from patterns.course.data.invoices import FOLDER, INBOX, PRINTED
from patterns.course.session import models_for
from patterns.invoices import ERP, correct, import_suppliers, process
from patterns.testing import Staged, api_error, scripted

NORVIA = INBOX["01_norvia.txt"]


def test_the_dozen_and_then_the_dozen_again(erp, books):
    llm = models_for("11_choosing_a_pattern").fast
    cases = [process(llm, erp, path) for path in INBOX.values()]
    assert [case.reason or case.status for case in cases] == [
        *["drafted"] * 5, "duplicate", "arithmetic", "no_text", "unknown_supplier",
        "order_mismatch", "order_mismatch", "unexpected_currency",
    ]  # fmt: skip
    assert [(draft.number, draft.order, draft.total) for draft in erp.drafts()] == [
        ("ND-26-0142", "PO-2041", Decimal("3130")),
        ("FL-2026/088", "PO-2042", Decimal("1367.91")),
        ("77310", "PO-2043", Decimal("720")),
        ("2026-031", None, Decimal("254.40")),
        ("FR-2026/007", "PO-2042", Decimal("-43.68")),
    ]
    assert erp.queue() == cases[6:]
    before, only_the_wrong_sum = books(), scripted(PRINTED["07_cartonajes.txt"])
    assert [process(only_the_wrong_sum, ERP(erp.path), path) for path in INBOX.values()] == cases
    assert books() == before


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (api_error(529), "overloaded"),
        (api_error(401), "auth"),
        (Staged(text='{"kind": "inv', stop_reason="max_tokens"), "max_tokens"),
        (Staged(stop_reason="refusal"), "refusal"),
        ("Here is the invoice.", "invalid_reply"),
        *(
            (PRINTED[NORVIA.name].model_dump(mode="json") | {"total": total}, "invalid_reply")
            for total in ("NaN", 1e300, "3.130,00", None)
        ),
    ],
)
def test_a_failed_call_waits_under_its_name_and_can_be_retried(erp, send, reply, reason):
    case = process(scripted(reply), erp, NORVIA)
    assert (case.status, case.reason, erp.drafts()) == ("waiting", reason, [])
    assert (send(1).id, erp.queue(), len(erp.drafts())) == (case.id, [], 1)


def test_an_interrupt_leaves_the_file_in_the_queue(erp):
    def interrupt(request):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        process(scripted(interrupt), erp, NORVIA)
    assert [case.reason for case in erp.queue()] == ["interrupted"]


def test_bad_files_cost_no_call_and_each_gets_a_case(erp, tmp_path):
    for name, data in {"a.pdf": b"", "b.pdf": b"", "c.pdf": b"%PDF-1.7 cut"}.items():
        (tmp_path / name).write_bytes(data)
    for name in "a.pdf", "b.pdf", "c.pdf", "gone.pdf":
        process(scripted(), erp, tmp_path / name)
    assert [case.reason for case in erp.queue()] == ["unreadable"] * 4


def test_a_renamed_copy_costs_no_call(erp, send, tmp_path):
    send(1)
    (copy := tmp_path / "copy.txt").write_bytes(NORVIA.read_bytes())
    assert process(scripted(), erp, copy).status == "duplicate"


def test_a_number_is_the_same_however_it_is_punctuated(erp, send):
    send(1)
    assert send(1, {"ND-26-0142": "nd 26/0142"}, number="nd 26/0142").status == "duplicate"
    assert send(1, {"2 March": "3 March"}, date="2026-03-03").reason == "number_reused"
    assert len(erp.drafts()) == 1


def test_copies_that_arrive_at_once_give_one_draft(erp, tmp_path):
    paths = [tmp_path / f"{n}.txt" for n in range(4)]
    for n, path in enumerate(paths):
        path.write_bytes(NORVIA.read_bytes() + b"\n" * n)
    together = Barrier(8)

    def answer(request):
        together.wait(30)
        return PRINTED[NORVIA.name]

    llm = scripted(answer)
    with ThreadPoolExecutor(8) as pool:
        cases = list(pool.map(lambda path: process(llm, ERP(erp.path), path), paths * 2))
    assert sorted(case.status for case in cases) == ["drafted"] * 2 + ["duplicate"] * 6
    assert len(erp.drafts()) == 1


@pytest.mark.parametrize(
    ("order", "said"),
    [("PO-9", "has no order PO-9"), ("PO-2043", "has no order"), ("PO-2041", "0.00 EUR to bill")],
)
def test_an_order_must_be_this_suppliers_and_not_yet_billed(send, order, said):
    send(1)
    case = send(1, {"0142": "0143", "PO-2041": order}, number="ND-26-0143", order=order)
    assert case.reason == "order_mismatch" and said in case.detail


def test_overlooking_the_order_does_not_skip_its_check(send):
    assert send(11, order="").reason == "order_mismatch"


def test_a_credit_needs_something_billed(send):
    assert "more than was billed" in send(5).detail
    send(2)
    assert send(5).status == "drafted"


def test_the_buyers_tax_id_or_none_finds_no_supplier(send):
    assert send(2, tax_id="B99200461").reason == "unknown_supplier"
    assert send(1, tax_id="").detail == "no tax id was read"


def test_a_supplier_imported_later_needs_no_second_call_and_no_orders(tmp_path):
    erp = ERP(tmp_path / "mine.sqlite")
    assert process(scripted(PRINTED[NORVIA.name]), erp, NORVIA).reason == "unknown_supplier"
    import_suppliers(erp, FOLDER / "suppliers.csv")
    assert process(scripted(), erp, NORVIA).status == "drafted"


def test_a_newer_or_foreign_database_is_refused_untouched(erp, tmp_path):
    other = tmp_path / "other.sqlite"
    for path, sql, said in [
        (erp.path, "PRAGMA user_version = 2", "format 2; this release reads 1"),
        (other, "CREATE TABLE notes (text)", "other program"),
    ]:
        with closing(sqlite3.connect(path)) as db:
            db.execute(sql)
        before = path.read_bytes()
        with pytest.raises(ValueError, match=said):
            ERP(path)
        assert path.read_bytes() == before
    other.write_bytes(b"name,tax id\n" * 20)
    for path in other, tmp_path / "no folder" / "erp.sqlite":
        with pytest.raises(ValueError, match="can't be opened as an ERP"):
            ERP(path)


def test_a_scan_goes_to_a_model_that_sees_and_then_waits_for_a_person(erp):
    reading = PRINTED["01_norvia.txt"]
    sees, scan = scripted(reading), INBOX["08_scan.pdf"]
    assert process(scripted(), erp, scan).reason == "no_text"
    case = process(scripted(), erp, scan, scans=sees)
    assert (case.reason, case.invoice, erp.drafts()) == ("doubtful", reading, [])
    assert "document" in [block["type"] for block in sees.requests[0]["messages"][0]["content"]]
    assert process(scripted(), erp, scan) == process(scripted(), erp, scan, scans=sees) == case
    assert correct(erp, case.id, case.invoice, reviewer="Ana").status == "drafted"
