"""Selling as an assistant would: advice from the catalog's facts, and addresses kept whole."""

import pytest

from patterns.shop import Address, Shop

PANTRY = """sku,name,price,size,description,tags
C5,Café de Colombia,12,500 g,Tueste medio.,
C1,Café de Colombia,22,1 kg,Tueste medio.,
LEAD,Dog Lead,12,,Two metres of nylon. Machine washable.,
TREAT,Chicken dog treats,4,,Grain free.,
PRN,All-in-One Printer,99,,Prints and scans.,weight: 5 kg
L2,Latte,4,2% Milk,,
LO,Latte,4,Oat Milk,,
P5,Copper Pipe,3,0.5,,
P7,Copper Pipe,4,0.75,,
"""


@pytest.fixture(scope="module")
def demo():
    with Shop.open(recommendations=True) as shop:
        yield shop


@pytest.fixture(scope="module")
def pantry(tmp_path_factory):
    path = tmp_path_factory.mktemp("pantry") / "products.csv"
    path.write_text(PANTRY, encoding="utf-8")
    with Shop.open(catalog=path) as shop:
        yield shop


def talk(shop, messages):
    return [shop.send(messages[-200:], message) for message in messages.split(" / ")][-1]


def cart(turn):
    return {line.sku: line.quantity for line in turn.cart}


@pytest.mark.parametrize(
    "messages",
    [
        "I need a phone / I can't go above 400 euros",
        "budget is about 400 / show me phones",
        "tengo un presupuesto de 400 euros / ver fundas / busco un móvil",
        "a phone with a good camera, under 400",
    ],
)
def test_a_budget_is_kept_to_and_remembered(demo, messages):
    titles = talk(demo, messages).shown
    shown = [product for product in demo.catalog.products if product.title in titles]
    assert shown
    assert all(p.category == "Phones" and p.variants[0].price_cents <= 40_000 for p in shown)


@pytest.mark.parametrize(
    ("messages", "said"),
    [
        ("a good camera, under 500", "1. Xiaomi Redmi Note 13"),
        ("un móvil que no sea muy caro", "Samsung Galaxy A15: 169"),
        ("under 100 / price doesn't matter / show me iphones", "Pro Max"),
        ("which has better battery, the pixel 8a or the poco?", "goes to the Xiaomi Poco X6"),
        ("compara el a15 y el redmi", "108 MP"),
        (
            "add a black pixel 8a / show me cases / does the clear one fit my phone",
            "Yes, the Clear",
        ),
        ("add a black pixel 8a / ¿la funda de piel sirve para mi móvil?", "No, Leather Case no"),
        ("does the car charger work with the pixel 8a?", "I don't know"),
        ("show me the fairphone / and how about the price?", "€629.00"),
        ("show me the poco / what's the brand?", "brand: Xiaomi"),
        ("show me the poco / how long will the battery last?", "5100 mAh"),
        ("show me the poco / is it waterproof?", "I don't know"),
        ("quiero el pro max / me gusta", "Azul, Negro o Blanco"),
        ("háblame del trípode", "Se alarga"),
        ("how long is the warranty?", "two-year"),
        ("do you sell laptops?", "can't find"),
        ("I've got an iPhone 14, which cable do I need?", "Lightning Cable: "),
        ("show me the poco / does it come with a charger?", "Poco X6"),
        ("¿el a55 es resistente al agua?", "Es resistente al agua"),
        (
            "show me the galaxy flip / which samsung has the best camera",
            "1. Samsung Galaxy S24 Ultra",
        ),
        ("cuánto vale el s24 ultra / uf qué caro", "1. iPhone 15 Pro:"),
        ("blorf / asdf ghjk", "help@shop.example"),
    ],
)
def test_answers_come_from_the_catalog(demo, messages, said):
    assert said in talk(demo, messages).reply


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ("add a tripod / I can't do without the tripod / we are 4 at home", {"TRIPOD": 1}),
        ("añade once trípodes", {"TRIPOD": 11}),
        ("add a tripod / should I get a second one?", {"TRIPOD": 1}),
        ("pon un a15 azul / lo hay en negro? / si", {"A15-BLUE": 1}),
        ("pon un a15 azul / lo hay en negro? / si / cámbialo", {"A15-BLACK": 1}),
        ("pon un a15 azul / lo hay en negro? / añádelo", {"A15-BLUE": 1, "A15-BLACK": 1}),
        (
            "pon un a15 azul / pon una funda de silicona azul / cambia el color a negro / el móvil",
            {"A15-BLACK": 1, "CASE-SIL-BLUE": 1},
        ),
        ("I'd like a desk stand / silver", {"STAND-SILVER": 1}),
    ],
)
def test_the_cart_changes_only_as_asked(demo, messages, expected):
    assert cart(talk(demo, messages)) == expected


@pytest.mark.parametrize(
    ("messages", "expected", "said"),
    [
        ("printer all in one", {}, "All-in-One Printer"),
        ("tell me what is in the dog treats", {}, "Grain free"),
        ("got a leash? / is it washable?", {}, "Machine washable"),
        ("show me the printer / how much does it weigh?", {}, "5 kg"),
        ("busco una correa / ¿es lavable?", {}, "El catálogo dice: «Machine"),
        ("2 bags of the chicken treats", {"TREAT": 2}, ""),
        ("ponme medio kilo de café / ponme un kilo del de Colombia", {"C5": 1, "C1": 1}, ""),
        ("add a copper pipe / 3/4", {"P7": 1}, ""),
    ],
)
def test_an_imported_catalog_serves_the_same_way(pantry, messages, expected, said):
    turn = talk(pantry, messages)
    assert (cart(turn), said in turn.reply) == (expected, True), turn.reply


@pytest.mark.parametrize(
    ("messages", "address"),
    [
        ("calle balmes 30 2o 1a", Address(street="calle balmes 30 2o 1a")),
        ("calle sol 4 / 3ro izq", Address(street="calle sol 4, 3ro izq")),
        (
            "Av. Reforma 100, 06700 Ciudad de México, México",
            Address(None, "Av. Reforma 100", "Ciudad de México", "06700", country="México"),
        ),
        (
            "Marie Roux, 12 rue de Rivoli, 75004, Paris, France / marie@example.com",
            Address(
                "Marie Roux",
                "12 rue de Rivoli",
                "Paris",
                "75004",
                None,
                "France",
                "marie@example.com",
            ),
        ),
        (
            "Tom Fox, 9 Oak Ave, Dayton OH 45402, phone 937 555 0101",
            Address("Tom Fox", "9 Oak Ave", "Dayton", "45402", "OH", phone="937 555 0101"),
        ),
        (
            "Ana Gil, calle Sol 4, 28001 Madrid / quiero también un refresco para beber",
            Address("Ana Gil", "calle Sol 4", "Madrid", "28001"),
        ),
    ],
)
def test_an_address_keeps_all_that_was_typed(demo, messages, address):
    assert vars(talk(demo, f"add a tripod / checkout / {messages}").address) == vars(address)


@pytest.mark.parametrize(("case", "warned"), [("green rugged case", True), ("clear case", False)])
def test_an_accessory_that_does_not_fit_the_phone_in_the_cart_is_pointed_out(demo, case, warned):
    turn = talk(demo, f"add a green pixel 8a / add a {case}")
    assert (len(turn.cart), "isn't made for the Google Pixel 8a" in turn.reply) == (2, warned)


def test_a_promotion_is_named_only_if_the_catalog_can_earn_it(demo, open_shop, sheet):
    pantry = open_shop(catalog=sheet(PANTRY), settings=demo.settings)
    assert "10% off" in talk(demo, "any discounts?").reply
    assert "no promotions" in talk(pantry, "any discounts?").reply


@pytest.mark.parametrize("message", ["I'll have a small latte", "two two lattes please"])
def test_an_option_with_a_number_in_it_is_not_chosen_unasked(pantry, message):
    assert cart(talk(pantry, message)) == {}


@pytest.mark.parametrize(("message", "said"), [("a latte", "Which"), ("un latte", "¿Qué")])
def test_an_article_is_enough_to_tell_the_language(pantry, message, said):
    assert talk(pantry, message).reply.startswith(said)


def test_an_owners_policy_on_currency_comes_before_the_shops_own_answer(open_shop, sheet):
    own = '[[policies]]\ntopic = "currency"\nen = "We also take pounds."\nes = "También libras."\n'
    shop = open_shop(settings=sheet(own, name="settings.toml"))
    assert shop.send("a", "are your prices in dollars?").reply == "We also take pounds."
