"""Checks for lesson 14."""

from collections.abc import Callable, Iterable

from ...shop import Address, Line, Order, Shop
from ...shop.catalog import Product, Variant
from ...shop.nodes import Specialist
from . import exercise, expect

Stock = Callable[[str], int | None]


@exercise
def check_which_order(which_order: Callable[[list[Order], list[str]], Order]) -> None:
    def order(id: str, *skus: str) -> Order:
        lines = tuple(Line(sku, 1, 100, sku) for sku in skus)
        return Order(id, "paid", 100 * len(lines), "EUR", lines, Address(), "tom", 0, "")

    orders = [order("1", "CASE", "TRIPOD"), order("2", "CASE"), order("3", "PHONE")]
    for skus, wanted in (["TRIPOD"], "1"), (["RED", "CASE"], "2"), ([], "3"), (["WATCH"], "3"):
        got = which_order(list(orders), skus).id
        expect(got == wanted, f"for {skus} it chose order {got}, and not order {wanted}.")


@exercise
def check_worth_suggesting(
    worth_suggesting: Callable[[list[Product], dict[str, int], Stock], Iterable[Product]],
) -> None:
    shelves: dict[str, list[int | None]] = {
        "stocked": [5],
        "partly": [0, 3],
        "uncounted": [None],
        "gone": [0, 0],
        "chosen": [4, 4],
    }
    stock = {f"{name}{n}": left for name, row in shelves.items() for n, left in enumerate(row)}
    products = [
        Product(
            name, name, tuple(Variant(f"{name}{n}", name, name, {}, 1) for n in range(len(row)))
        )
        for name, row in shelves.items()
    ]
    kept = {product.id for product in worth_suggesting(products, {"chosen1": 1}, stock.get)}
    expect("stocked" in kept, "it drops a product that is in stock.")
    fault = "it drops a product that has its first variant sold out, but not its second."
    expect("partly" in kept, fault)
    expect("uncounted" in kept, "it drops a product whose stock isn't counted.")
    expect("gone" not in kept, "it suggests a product that is sold out.")
    expect("chosen" not in kept, "it suggests a product that is in the cart.")


@exercise
def check_greeter(greeter: Specialist) -> None:
    expect("greet" in greeter.serves, "no greeting reaches your node.")
    with Shop.open(specialists=[greeter]) as shop:
        reply = shop.send("new", "hello").reply
        expect(reply and "None" not in reply, f"a new shopper is greeted with {reply!r}.")
        expect(greeter.name not in shop.send("new", "thanks").nodes, "it answers thanks too.")
        for message in "add a clear case", "checkout", "Ana Ruiz, 5 Main St, Boston 02108", "yes":
            shop.send("ana", message)
        reply = shop.send("ana", "hello").reply
        expect("Ana" in reply, f"Ana Ruiz is greeted with {reply!r}.")
