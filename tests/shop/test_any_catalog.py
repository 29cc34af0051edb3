"""Whatever a catalog calls its products, naming one puts that one in the cart and no other."""

import random
from collections import Counter
from pathlib import Path

import pytest

from patterns.shop import Shop, demo

HERE = Path(__file__).parent
SHEETS = [demo.CATALOG, *sorted(HERE.glob("conversations/catalogs/*.csv"))]
SHEETS += sorted(HERE.glob("wordings/*.csv"))
WAYS = [
    "add 2 {title} {options}",
    "I'll take two of the {title} / {options}",
    "do you have the {title} in {options}? / yes please / one more",
    "ponme 2 {title} en {options}",
    "busco el {title} / me gusta / {options} / que sean dos",
]


def misses(shop, count):
    """Each conversation that ends in a cart other than two of the variant named."""
    titles = Counter(product.title for product in shop.catalog.products)
    variants = [v for p in shop.catalog.products if titles[p.title] == 1 for v in p.variants]
    variants = [v for v in variants if (left := shop.stock(v.sku)) is None or left > 1]
    variants = [v for v in variants if "Yes" not in v.options.values()]  # "Hoodie with Logo" too
    found = []
    for n, variant in enumerate(random.Random(0).sample(variants, min(count, len(variants)))):
        values = [f"without {k}" if v == "No" else v for k, v in variant.options.items()]
        way = WAYS[n % len(WAYS)].format(title=variant.title, options=" ".join(values))
        for message in way.replace(" in ?", "?").removesuffix(" en ").split(" / "):
            if message.strip():
                turn = shop.send(str(n), message)
        if [(line.sku, line.quantity) for line in turn.cart] != [(variant.sku, 2)]:
            found.append((way, turn.reply))
    return found


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.stem)
def test_products_are_found_by_the_catalogs_own_words(sheet):
    with Shop.open(catalog=sheet) as shop:
        assert misses(shop, 20) == []


@pytest.mark.parametrize(
    "export", ["catalog-shopify/products.csv", "catalog-woocommerce/sample_products.csv"]
)
def test_products_of_real_exports_are_found(shared_data, export):
    with Shop.open(catalog=shared_data / export) as shop:
        assert misses(shop, 60) == []


@pytest.mark.parametrize(
    ("messages", "said"),
    [(["what colour is the cap?"], "Yellow"), (["add the hoodie", "green"], "(Green, Logo: No)")],
)
def test_an_attribute_is_given_with_its_name(shared_data, messages, said):
    with Shop.open(catalog=shared_data / "catalog-woocommerce/sample_products.csv") as shop:
        assert said in [shop.send("a", message) for message in messages][-1].reply


@pytest.mark.parametrize(
    ("messages", "sku"),
    [
        ("add the 2-in-1 shampoo", "SH"),
        ("add chinos / 30 x 32", "C30"),
        ("add boots / off white", "OFF"),
        ("add a onesie / 3 to 6 months", "ON6"),
    ],
)
def test_numbers_and_small_words_inside_names(sheet, messages, sku):
    rows = """sku,name,price,variant
SH,2-in-1 Shampoo,7,
C30,Chino,50,30x32
C32,Chino,50,32x32
TAN,Boot,90,Tan
OFF,Boot,90,Off-White
ON3,Onesie,12,0-3 months
ON6,Onesie,12,3-6 months
"""
    with Shop.open(catalog=sheet(rows)) as shop:
        turns = [shop.send("a", message) for message in messages.split(" / ")]
    assert [(line.sku, line.quantity) for line in turns[-1].cart] == [(sku, 1)]


def in_stock(shop):
    variants = (v for product in shop.catalog.products for v in product.variants)
    return [v for v in variants if (left := shop.stock(v.sku)) is None or left > 2]


def test_a_colour_that_a_product_lacks_adds_no_other_product():
    with Shop.open() as shop:
        colours = {v.options.get("Color") for v in in_stock(shop)} - {None}
        asked = [(p, colour) for p in shop.catalog.products for colour in sorted(colours)]
        for n, (product, colour) in enumerate(random.Random(0).sample(asked, 150)):
            cart = shop.send(str(n), f"add a {colour} {product.title}").cart
            assert {line.sku for line in cart} <= {v.sku for v in product.variants}, colour


@pytest.mark.parametrize(
    ("way", "ends_with"),
    [
        ("{a.title} vs {b.title}", ""),
        ("el {a.title} o el {b.title}", ""),
        ("add the {a.title} or the {b.title}", ""),
        ("add {a.label} / swap the {a.title} for the {b.label}", "b"),
        ("add {a.label} / add {b.label} / solo quiero el {b.title}", "b"),
        ("add {a.label} / que sean 2 {a.title}", "aa"),
    ],
)
@pytest.mark.parametrize("sheet", [demo.CATALOG, HERE / "wordings/mercado.csv"], ids=["en", "es"])
def test_two_products_in_a_sentence_keep_their_parts(sheet, way, ends_with):
    with Shop.open(catalog=sheet) as shop:
        variants, draw = in_stock(shop), random.Random(0)
        for n in range(12):
            a = draw.choice(variants)
            b = draw.choice([v for v in variants if v.title.split()[0] != a.title.split()[0]])
            for message in way.format(a=a, b=b).split(" / "):
                turn = shop.send(str(n), message)
            wanted = Counter({"a": a.sku, "b": b.sku}[letter] for letter in ends_with)
            assert {line.sku: line.quantity for line in turn.cart} == wanted, message


def test_the_words_of_a_mixed_colour_count_in_their_order(sheet):
    colours = ["Black & Red", "Red & Black", "Pink Black Red"]
    rows = "SKU,Name,Color,Price\n" + "\n".join(f"{n},Lure,{c},5" for n, c in enumerate(colours))
    with Shop.open(catalog=sheet(rows)) as shop:
        for n, colour in enumerate(colours):
            assert [line.sku for line in shop.send(colour, f"add a {colour} lure").cart] == [str(n)]
