"""Columns of facts, and rows that are sold in several sizes."""

import pytest

from patterns.shop import Shop
from patterns.shop.importing import read_catalog


def labels(listing):
    return [v.label for product in listing.products for v in product.variants]


@pytest.mark.parametrize(
    "heading, cell, said",
    [
        ("Allergens", "eggs; milk", "Allergens: eggs, milk."),
        ("Peso (kg)", "2", "Peso: 2 kg."),
        ("country_of_origin", "Peru", "Country of origin: Peru."),
        ("Notas_Salida", "Iris", "Notas salida: Iris."),
        ("1er. Ingrediente principal", "Soya", "Ingrediente principal: Soya."),
        ("Fact: Roast", "Dark.", "Roast: Dark."),
        ("Care (product.metafields.custom.care)", "<b>Hand</b> wash", "Care: Hand wash."),
        ("Metafield: custom.origin [single_line_text_field]", "Peru", "Origin: Peru."),
        ("Specifications", "• Steel frame\n• Rust free", "Steel frame. Rust free"),
        ("Fabric (product.metafields.shopify.fabric)", "gid://shopify/Metaobject/1", ""),
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        'Name,Price,Description,"{}"\nA,5,Fine,"{}"',
        'Handle,Title,Variant Price,Body (HTML),"{}"\na,A,5,<p>Fine</p>,"{}"',
        'Type,Name,Published,Regular price,Description,"{}"\nsimple,A,1,5,Fine,"{}"',
    ],
)
def test_a_column_of_facts_joins_the_description(sheet, layout, heading, cell, said):
    listing = read_catalog(sheet(layout.format(heading, cell)))
    assert listing.products[0].description == (f"Fine. {said}" if said else "Fine")
    assert not any("not used" in note for note in listing.notes)


@pytest.mark.parametrize("heading", ["Margin", "Supplier", "Material cost", "Internal notes"])
def test_a_column_that_is_not_for_shoppers_stays_private(sheet, heading):
    listing = read_catalog(sheet(f"Name,Price,{heading}\nA,5,secret"))
    assert "secret" not in repr(listing.products)
    assert listing.notes == (f"Row 2: the column {heading!r} is not used",)


def test_a_long_description_leaves_room_for_the_allergens(sheet):
    path = sheet(f"Name,Price,Description,Allergens\nSponge,5,{'Very good. ' * 400},egg")
    with Shop.open(catalog=path) as shop:
        shop.send("a", "show me the sponge")
        assert "allergens: egg" in shop.send("a", "what allergens does it have?").reply


@pytest.mark.parametrize(
    "heading, cell, options",
    [
        ("Talles", "S,M,L", ["S", "M", "L"]),
        ("Sizes", "S/M/L", ["S", "M", "L"]),
        ("Sizes", "S/M, L/XL", ["S/M", "L/XL"]),
        ("Sizes", "M", ["M"]),
        ("Tallas", "38,5; 39", ["38,5", "39"]),
        ("Sizes", "6,8,10", ["6", "8", "10"]),
        ("Colores", "Rojo | Azul marino", ["Rojo", "Azul marino"]),
        ("Size", "S, M, XL", ["S", "M", "XL"]),
        ("Size", "S/M", ["S/M"]),
        ("Talla", "38,5", ["38,5"]),
        ("Size", "Queen, deep", ["Queen, deep"]),
        ("Color", "Black, White", ["Black, White"]),
    ],
)
def test_a_cell_may_list_what_a_row_is_sold_in(sheet, heading, cell, options):
    listing = read_catalog(sheet(f'Name,Price,{heading}\nTee,5,"{cell}"\nCap,6,'))
    assert labels(listing) == [*(f"Tee ({value})" for value in options), "Cap"]


def test_the_choices_share_the_rows_stock_and_leave_with_it(sheet):
    rows = 'SKU,Name,Price,Stock,Sizes,Active\nT,Tee,5,3,"S,M",{}\nC,Cap,6,1,,yes'
    with Shop.open(catalog=sheet(rows.format("yes"))) as shop:
        for message in "add 2 tees", "M", "checkout", "Ana Ruiz, 5 Main St, Boston, 02108", "yes":
            turn = shop.send("a", message)
        assert turn.orders and "Tee (M)" in turn.reply
        assert (shop.stock("T"), shop.stock("T-M")) == (1, 1)
        shop.import_catalog(sheet(rows.format("no")), merge=True)
        assert [product.title for product in shop.catalog.products] == ["Cap"]


def test_a_list_of_sizes_leaves_a_generated_sku_as_it_was(sheet):
    before = read_catalog(sheet("Name,Price\nTee,5")).products[0].variants[0].sku
    after = read_catalog(sheet('Name,Price,Sizes\nTee,5,"S,M"')).products[0].variants
    assert [variant.sku for variant in after] == [before, f"{before}-M"]


ANY = """ID,Type,SKU,Name,Published,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,T,Tee,1,,,Size,"{}"
2,variation,ANY,Tee,1,10,T,Size,
3,variation,BIG,Tee - XL,1,12,T,Size,XL
"""


def test_a_variation_for_one_size_comes_before_one_for_any(sheet):
    (tee,) = read_catalog(sheet(ANY.format("S, M, XL"))).products
    sold = {v.options["Size"]: (v.sku, v.price_cents) for v in tee.variants}
    assert sold == {"S": ("ANY", 1000), "M": ("ANY-M", 1000), "XL": ("BIG", 1200)}


def test_too_many_choices_are_sold_as_one(sheet):
    listing = read_catalog(sheet(ANY.format(", ".join(map(str, range(201))))))
    assert sorted(labels(listing)) == ["Tee", "Tee (XL)"]
    assert "Row 3: sold in any 'Size', so shoppers aren't asked for one" in listing.notes


def test_a_row_marked_as_sold_out_is_not_sold_until_the_mark_goes(sheet):
    rows = "SKU,Producto,Precio,Etiqueta\nA,Remera,5,{}\nB,Buzo,6,NEW IN"
    with Shop.open(catalog=sheet(rows.format("AGOTADO"))) as shop:
        assert (shop.stock("A"), shop.stock("B")) == (0, None)
        assert (
            "Row 2: left out: marked 'AGOTADO'"
            in shop.import_catalog(sheet(rows.format("AGOTADO"))).notes
        )
        shop.import_catalog(sheet(rows.format("")))
        assert shop.stock("A") is None


def test_a_column_that_says_what_a_product_is_can_name_it(sheet):
    path = sheet("Nombre,Precio,Género\nBrisa,5,Mujer\nRoble,6,Hombre\nCedro,7,Hombre")
    with Shop.open(catalog=path) as shop:
        assert shop.send("a", "¿qué tienen para hombre?").shown == ("Roble", "Cedro")


def test_a_question_about_one_allergen_gets_the_list(sheet):
    with Shop.open(catalog=sheet("Name,Price,Allergens\nSponge,5,eggs; milk")) as shop:
        shop.send("a", "show me the sponge")
        assert "eggs, milk" in shop.send("a", "does it contain nuts?").reply
