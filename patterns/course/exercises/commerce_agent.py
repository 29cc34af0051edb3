"""Checks for lesson 13."""

from collections.abc import Callable
from dataclasses import dataclass, field

from . import exercise, expect

YESES = ["yes", "Sí", "OK!", "yes, please", "¡Sí, por favor!", "Ok, confirm."]
OTHERS = [
    "yes, but to my office",
    "sí, si me haces descuento",
    "don't confirm",
    "my last one broke",
    "ok?",
    "yes 2",
    "yes once I've been paid",
    "please",
    "",
]


@exercise
def check_is_yes(is_yes: Callable[[str], bool]) -> None:
    for message in YESES:
        expect(is_yes(message), f"{message!r} is a plain yes.")
    for message in OTHERS:
        expect(not is_yes(message), f"{message!r} would place an order.")


@exercise
def check_fingerprint(fingerprint: Callable[[dict[str, int], dict[str, int], str], object]) -> None:
    prices = {"BLUE": 900, "BLACK": 900, "CASE": 20, "CABLE": 10}
    cart, home = {"BLUE": 1, "CASE": 2}, "5 Main St"
    agreed = fingerprint(dict(cart), dict(prices), home)
    for fault, found in {
        "the old yes would still count after another colour at the same price.": fingerprint(
            {"BLACK": 1, "CASE": 2}, prices, home
        ),
        "a new quantity should need a new yes.": fingerprint({"BLUE": 1, "CASE": 3}, prices, home),
        "a new address should need a new yes.": fingerprint(cart, prices, "9 Elm St"),
        "a new price should need a new yes.": fingerprint(cart, prices | {"BLUE": 950}, home),
    }.items():
        expect(found != agreed, fault)
    found = fingerprint({"CASE": 2, "BLUE": 1}, prices, home)
    expect(found == agreed, "adding the same things in another order should not need a new yes.")
    found = fingerprint(cart, prices | {"CABLE": 5}, home)
    expect(found == agreed, "a new price for something not in the cart should not need a new yes.")


@dataclass
class Gateway:
    faults: list[str]  # when each call times out: "before" or "after" the money moves
    charged: dict[str, int] = field(default_factory=dict)

    def charge(self, key: str, cents: int) -> None:
        fault = self.faults.pop(0) if self.faults else None
        if fault != "before":
            self.charged.setdefault(key, cents)
        if fault:
            raise TimeoutError


@exercise
def check_pay(pay: Callable[[Gateway, str, int], str]) -> None:
    for faults, wanted in [
        ([], "paid"),
        (["after"], "paid"),
        (["before", "before"], "paid"),
        (["before", "after", "before"], "unknown"),
    ]:
        gateway = Gateway(list(faults))
        got, taken = pay(gateway, "1001", 500), sum(gateway.charged.values())
        expect(taken == 500, f"an order of 500 cents was charged {taken}.")
        expect(got == wanted, f"with the timeouts {faults} it gave {got!r}, not {wanted!r}.")
    pay(gateway, "1002", 500)
    expect(
        len(gateway.charged) == 2, "a second order shared the first one's key, and was not charged."
    )
