from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from patterns.course.data.invoices import INBOX, PRINTED
from patterns.course.panels.invoice_review import ReviewQueue
from patterns.invoices import ERP, accept, correct, propose, reject


def test_a_proposal_changes_nothing_until_it_is_accepted_and_works_once(erp, send, books):
    case, before = send(10), books()
    proposal = propose(erp, case.id, "book", why="Freight is agreed.")
    assert proposal.effect == (
        "Draft 325.00 EUR for Kabelhaus Nord GmbH, on order PO-2045. This overrides: "
        "the net is 325.00 EUR, but order PO-2045 has 300.00 EUR to bill."
    )
    with pytest.raises(ValueError, match="reviewer's name"):
        accept(erp, proposal.id, reviewer=" ")
    assert books() == before
    with ThreadPoolExecutor(4) as pool:
        tries = [pool.submit(accept, ERP(erp.path), proposal.id, reviewer="Ana") for _ in range(4)]
    assert sum("no longer waiting" in str(one.exception()) for one in tries) == 3
    assert [draft.total for draft in erp.drafts()] == [325]
    assert (erp.case(case.id).reviewer, erp.queue()) == ("Ana", [])


def test_an_acceptance_names_one_proposal(erp, send):
    case = send(11)
    read = propose(erp, case.id, "reject", why="Too dear.")
    propose(erp, case.id, "book", why="Fine.")
    with pytest.raises(ValueError, match="replaced"):
        accept(erp, read.id, reviewer="Ana")
    assert erp.drafts() == []


def test_a_proposal_lapses_when_its_order_is_billed_meanwhile(erp, send, books):
    cases = send(12), send(12, {"TP-9087": "TP-9088"}, number="TP-9088")
    first, second = (propose(erp, case.id, "book", why="Agreed.") for case in cases)
    accept(erp, first.id, reviewer="Ana")
    before = books()
    with pytest.raises(ValueError, match="records have changed.*0.00 USD to bill"):
        accept(erp, second.id, reviewer="Ana")
    assert books() == before


def test_two_queued_copies_give_one_draft_even_for_different_suppliers(erp, send):
    one, copy = send(9), send(9, {"Factura": "COPIA Factura"})
    first = propose(erp, one.id, "book", supplier=6, why="A merger.")
    second = propose(erp, copy.id, "add_supplier", why="New.")
    accept(erp, first.id, reviewer="Ana")
    with pytest.raises(ValueError, match="already drafted"):
        accept(erp, second.id, reviewer="Ana")
    assert (len(erp.drafts()), len(erp.suppliers())) == (1, 8)
    assert send(9, {"Factura": "COPIA Factura"}).status == "duplicate"


def test_a_new_supplier_is_known_next_time(erp, send):
    proposal = propose(erp, send(9).id, "add_supplier", why="New.")
    assert "has no order PO-2044" in proposal.effect
    accept(erp, proposal.id, reviewer="Ana")
    assert erp.suppliers()[-1].tax_id == "ESA99581134"
    edits = {"00512": "00513", "Su pedido: PO-2044": ""}
    assert send(9, edits, number="GV-00513", order="").status == "drafted"


def test_a_number_may_come_round_again_in_another_year(erp, send):
    send(4)
    case = send(4, {"de 2026": "de 2027"}, date="2027-03-05")
    accept(erp, propose(erp, case.id, "book", why="A new year.").id, reviewer="Ana")
    assert [draft.date.year for draft in erp.drafts()] == [2026, 2027]


@pytest.mark.parametrize(
    ("number", "changes", "options", "said"),
    [
        (7, {}, {}, "not passed the checks"),
        (7, {"total": "375.10"}, {}, "not passed the checks"),
        (8, {}, {"supplier": 5}, "not passed the checks"),
        (9, {}, {}, "supplier that exists"),
        (9, {}, {"supplier": 99}, "supplier that exists"),
        (10, {}, {"order": "PO-2041"}, "has no order"),
        (10, {}, {"action": "add_supplier"}, "already has this tax id"),
        (10, {}, {"action": "pay"}, "the action is"),
        (1, {}, {}, "no longer waiting"),
    ],
)
def test_what_nobody_may_propose(erp, send, number, changes, options, said):
    with pytest.raises(ValueError, match=said):
        propose(erp, send(number, **changes).id, **{"action": "book", **options}, why="Please.")


def test_a_rejected_invoice_stays_rejected(erp, send):
    case = send(11)
    proposal = propose(erp, case.id, "book", why="Fine.")
    reject(erp, case.id, reviewer="Ana", why="Too dear.")
    with pytest.raises(ValueError, match="no longer waiting"):
        accept(erp, proposal.id, reviewer="Ana")
    assert (send(11).status, erp.drafts()) == ("rejected", [])


def test_a_scan_can_be_typed_in_if_it_adds_up(erp, send):
    case, typed = send(8), PRINTED["08_scan.pdf"]
    with pytest.raises(ValueError, match="the total is 65.00"):
        correct(erp, case.id, typed.model_copy(update={"total": 65}), reviewer="Ana")
    assert correct(erp, case.id, typed, reviewer="Ana").status == "drafted"
    assert erp.drafts()[0].total == Decimal("60.50")


def test_a_typed_scan_is_kept_when_the_batch_runs_again(erp, send):
    typed = PRINTED["08_scan.pdf"].model_copy(update={"tax_id": "A99581134"})
    case = correct(erp, send(8).id, typed, reviewer="Ana")
    assert send(8) == case and case.reason == "unknown_supplier"


def test_a_correction_must_be_printed_too(erp, send):
    case = send(7)
    with pytest.raises(ValueError, match="not in the document"):
        correct(erp, case.id, case.invoice.model_copy(update={"total": "375.10"}), reviewer="Ana")
    misread = send(2, number="FL-1")
    assert correct(erp, misread.id, PRINTED["02_fundas.txt"], reviewer="Ana").status == "drafted"


def test_the_widget_accepts_rejects_and_survives_a_double_click(erp, send):
    cases = [send(number) for number in (7, 10, 12)]
    for case in cases[1:]:
        propose(erp, case.id, "book", why="Agreed.")
    queue = ReviewQueue(erp, reviewer="Ana")
    queue.choice.value = cases[0].id
    assert queue.accept.disabled and queue.propose.disabled
    queue.why.value = "Wrong sum."
    queue.reject.click()
    queue.choice.value = cases[1].id
    queue.accept.click()
    queue.accept.click()
    assert "Drafted by Ana" in queue.view.value
    assert [erp.case(case.id).status for case in cases] == ["rejected", "drafted", "waiting"]
    assert erp.case(cases[0].id).detail == "Wrong sum."


def test_the_widget_accepts_only_the_proposal_that_it_shows(erp, send):
    case = send(11)
    propose(erp, case.id, "reject", why="Too dear.")
    queue = ReviewQueue(erp)
    propose(erp, case.id, "book", why="Fine.")
    queue.accept.click()
    assert "replaced" in queue.message.value and erp.drafts() == []


def test_the_widget_books_without_an_agent_and_shows_text_as_text(erp, send):
    assert "Nothing is waiting" in ReviewQueue(erp).children[0].value
    send(9, {"Protector": "<img src=x>"}, supplier="<img src=x>")
    queue = ReviewQueue(erp)
    queue.supplier.value, queue.why.value = 6, "<img src=x>"
    queue.propose.click()
    assert "<img" not in queue.view.value and queue.view.value.count("&lt;img") == 3
    queue.accept.click()
    assert erp.drafts()[0].supplier == "Pantallas Ibéricas, S.L."


def test_the_widget_lets_a_person_settle_a_doubt(erp, send):
    assert send(1, {"Bill to": "Credit note to follow\nBill to"}).reason == "doubtful"
    ReviewQueue(erp).confirm.click()
    assert [draft.total for draft in erp.drafts()] == [3130]


SCAN = {
    "supplier": "Cartonajes del Turia, S.L.",
    "tax_id": "B99137754",
    "country": "es",
    "number": "1961",
    "date": "2026-03-11",
    "currency": "eur",
    "lines": "Cinta; ancha; 1.060,00 €\n\nDescuento; -10",
    "net": "1,050.00",
    "taxes": "21 %; 1050; 220,50\n-15; 1050; -157.5",
    "total": "1113",
}


def typed(queue, **changes):
    for name, text in (SCAN | changes).items():
        queue.form.boxes[name].value = text
    queue.confirm.click()


def test_a_scan_is_shown_and_can_be_typed_in_with_a_note(erp, send):
    case = send(8)
    queue = ReviewQueue(erp, reviewer="Ana", files=INBOX)
    assert 'alt="The scan 08_scan.pdf"' in queue.view.value
    queue.why.value = "Typed from the picture."
    typed(queue)
    assert [(draft.net, draft.total) for draft in erp.drafts()] == [(1050, 1113)]
    assert erp.case(case.id).detail == "Ana: Typed from the picture."


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"number": " "}, "Number: this box is empty"),
        ({"date": "11/03/2026"}, "Date: write the year first"),
        ({"net": "1.050"}, "is ambiguous"),
        ({"total": "NaN"}, "is not a number"),
        ({"lines": "Cinta 1050"}, "needs 2 parts"),
        ({"total": "1114"}, "but the total is 1,114.00"),
        ({"currency": "euros"}, "a currency code"),
    ],
)
def test_a_mistake_in_the_form_is_named_and_the_typing_is_kept(erp, send, change, complaint):
    send(8)
    queue = ReviewQueue(erp)
    typed(queue, **change)
    assert complaint in queue.message.value and erp.drafts() == []
    assert queue.form.boxes["supplier"].value == SCAN["supplier"]


def test_a_damaged_scan_still_has_its_form(erp, send, tmp_path):
    (damaged := tmp_path / "scan.pdf").write_bytes(b"%PDF-1.4 and no more")
    queue = ReviewQueue(erp, files={send(8).name: damaged})
    assert "Open the file itself" in queue.view.value and not queue.confirm.disabled


def test_a_decided_case_is_marked_and_keeps_its_note_in_a_new_widget_too(erp, send):
    propose(erp, send(10).id, "book", why="Freight is agreed.")
    send(7)
    queue = ReviewQueue(erp, reviewer="Ana")
    queue.why.value = "I called them."
    queue.choice.index = 1
    assert queue.why.value == ""
    queue.choice.index = 0
    queue.accept.click()
    (later := ReviewQueue(erp)).choice.index = 1
    for widget in queue, later:
        assert widget.choice.label == "✓ 10_kabelhaus.txt (drafted)"
        assert "Freight is agreed.\nAna: I called them." in widget.view.value
