"""Checks for lesson 11."""

from collections.abc import Callable
from decimal import Decimal
from math import isclose

from ...invoices import Invoice
from ...invoices.extraction import Line
from ..data.invoices import PRINTED
from . import exercise, expect


@exercise
def check_is_printed(is_printed: Callable[[Decimal, str], bool]) -> None:
    text = "2 cajas  19,90\nBase  1.130,50\nPortes  7,00\nDescuento  -59,50\nA pagar: 2385,10."
    for amount in "19.90", "1130.50", "7", "59.50", "2385.10":
        expect(is_printed(Decimal(amount), text), f"{amount} is printed in {text!r}.")
    for amount in "9.90", "130.50", "385.10", "1.13", "1990", "64.20":
        expect(not is_printed(Decimal(amount), text), f"{amount} is not printed in {text!r}.")


@exercise
def check_agreed_freight(agreed_freight: Callable[[Invoice, Decimal], bool]) -> None:
    for ordered, goods, extra, charge, wanted, fault in [
        (300, 300, "Freight", 25, True, "25 of freight on an order of 300 should give True."),
        (499, 499, "FREIGHT", 25, True, "25 of FREIGHT on an order of 499 should give True."),
        (500, 500, "Freight", 25, False, "25 of freight on an order of 500 should give False."),
        (300, 300, "Freight", 40, False, "40 of freight should give False."),
        (300, 300, "Price rise", 25, False, "a price rise of 25 should give False."),
        (300, 340, "Freight", 25, False, "goods that cost more than ordered should give False."),
    ]:
        lines = (
            Line(description="Adapters", amount=Decimal(goods)),
            Line(description=extra, amount=Decimal(charge)),
        )
        net = Decimal(goods + charge)
        invoice = PRINTED["10_kabelhaus.txt"].model_copy(
            update={"lines": lines, "net": net, "total": net}
        )
        got = agreed_freight(invoice, Decimal(ordered))
        expect(bool(got) == wanted, fault)


@exercise
def check_affordable_share(affordable_share: Callable[[float, float, float], float]) -> None:
    for budget, workflow, agent, wanted in (
        (2, 1, 4, 0.25),
        (5, 2, 6, 0.5),
        (9, 1, 4, 1),
        (1, 2, 4, 0),
    ):
        got = affordable_share(budget, workflow, agent)
        expect(
            isclose(got, wanted),
            f"a budget of {budget}, a workflow at {workflow} and an agent at {agent} "
            f"should give {wanted}, not {got:.2f}.",
        )
