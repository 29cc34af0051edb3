"""Checks for lesson 04."""

from collections.abc import Callable, Sequence

from ...routing import Router
from . import exercise, expect

Guesses = Sequence[tuple[float, bool]]  # each a confidence, and whether the guess was right
GUESSES = [(0.95, True), (0.9, True), (0.8, False), (0.7, True), (0.6, True), (0.4, False)]


@exercise
def check_measure(measure: Callable[[Guesses, float], tuple[float, float | None]]) -> None:
    for threshold, coverage, precision in (0.9, 2 / 6, 1.0), (0.7, 4 / 6, 3 / 4), (0, 1.0, 4 / 6):
        got, where = measure(GUESSES, threshold), f"at a threshold of {threshold},"
        expect(
            abs(got[0] - coverage) < 1e-9, f"{where} coverage is {coverage:.2f}, not {got[0]:.2f}."
        )
        close = got[1] is not None and abs(got[1] - precision) < 1e-9
        expect(close, f"{where} precision is {precision:.2f}: count only the decided messages.")
    expect(measure(GUESSES, 0.99) == (0, None), "with nothing decided, return (0, None).")


@exercise
def check_cheapest(cheapest: Callable[[Guesses, float, float], float]) -> None:
    for wrong, undecided, best in (10, 1, 0.9), (2, 1, 0.6), (1, 2, 0.4):
        got = cheapest(GUESSES, wrong, undecided)
        prices = f"when a mistake costs {wrong} and an undecided message {undecided}"
        expect(got == best, f"{prices}, the best threshold is {best}, not {got}.")


@exercise
def check_delivery(router: Router) -> None:
    wanted = {
        "The courier still hasn't brought my parcel": "delivery",
        "¿Cuándo me entrega el paquete el repartidor?": "delivery",
        "Please send me the invoice": "billing",
        "La pantalla del móvil no funciona": "technical",
    }
    for message, category in wanted.items():
        expect(router(message).category == category, f"{message!r} should go to {category}.")
