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
        ("Allergens", "[milk]\n[nuts]", "Allergens: [milk], [nuts]."),
        ("Peso (kg)", "0.00", ""),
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


@pytest.mark.parametrize(
    "heading",
    ["Margin", "Material costs", "Fabric suppliers", "Sales volume", "Author email", "Beneficios"]
    + ["Origin [internal_only]", "Material (supplier_cost)", "Metafield: supplier.origin [x]"],
)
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
        ("Size", "32 / 34", ["32 / 34"]),
        ("Size", "2,50", ["2,50"]),
        ("Sizes", "1/2 inch", ["1/2 inch"]),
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
        assert (shop.stock("T"), shop.stock("T~S")) == (1, 1)
        shop.import_catalog(sheet(rows.format("no")), merge=True)
        assert [product.title for product in shop.catalog.products] == ["Cap"]


def test_a_choices_sku_starts_with_the_one_that_its_row_had(sheet):
    before = read_catalog(sheet("Name,Price\nTee,5")).products[0].variants[0].sku
    after = read_catalog(sheet('Name,Price,Sizes\nTee,5,"S,M"')).products[0].variants
    assert [variant.sku for variant in after] == [f"{before}~S", f"{before}~M"]


ANY = """ID,Type,SKU,Name,Published,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,T,Tee,1,,,Size,"{}"
2,variation,ANY,Tee,1,10,T,Size,
3,variation,BIG,Tee - XL,1,12,T,Size,XL
"""


def test_a_variation_for_one_size_comes_before_one_for_any(sheet):
    (tee,) = read_catalog(sheet(ANY.format("S, M, XL"))).products
    sold = {v.options["Size"]: (v.sku, v.price_cents) for v in tee.variants}
    assert sold == {"S": ("ANY~S", 1000), "M": ("ANY~M", 1000), "XL": ("BIG", 1200)}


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


def test_a_fact_of_one_variant_says_whose_it_is(sheet):
    path = sheet("Name,Flavor,Price,Dietary\nCookie,Oat,2,gluten free\nCookie,Wheat,2,")
    assert read_catalog(path).products[0].description == "(Oat) Dietary: gluten free."


def test_a_parents_weight_is_not_told_if_a_variation_has_its_own(sheet):
    rows = "ID,Type,Name,Published,Regular price,Parent,Weight (kg)\n1,variable,Rice,1,,,1\n"
    assert read_catalog(sheet(rows + "2,variation,Rice,1,9,id:1,5")).products[0].description == ""


def test_long_facts_never_push_out_the_allergens(sheet):
    long = "flour, " * 200
    listing = read_catalog(
        sheet(f'Name,Price,Ingredients,Care,Origin,Allergens\nA,5,"{long}","{long}","{long}",nuts')
    )
    assert listing.products[0].description.startswith("Allergens: nuts.")
    assert "Row 2: 'Ingredients' is cut at 600 characters" in listing.notes


@pytest.mark.parametrize(
    "sizes, on_sale",
    [("M,L", {"T~M": 7, "T~L": 7}), ("S", {"T": 7}), ("AGOTADO", {}), ("", {"T": 7})],
)
def test_a_merged_row_replaces_all_of_its_choices_and_keeps_its_stock(sheet, sizes, on_sale):
    first = 'SKU,Name,Price,Sizes,Stock\nT,Tee,5,"S,M,L",3\nT-M,Mug,9,,40'
    with Shop.open(catalog=sheet(first)) as shop:
        shop.import_catalog(sheet(f'SKU,Name,Price,Sizes\nT,Tee,7,"{sizes}"'), merge=True)
        sold = {v.sku: v.price_cents // 100 for p in shop.catalog.products for v in p.variants}
        assert sold == on_sale | {"T-M": 9}
        assert [shop.stock(sku) for sku in on_sale] == [3] * len(on_sale)


def test_a_size_that_is_left_out_is_not_sold_by_the_list(sheet):
    rows = 'SKU,Name,Price,Size,Notes\nT,Tee,5,"S,M,L",\nTM,Tee,5,M,SOLD OUT'
    assert labels(read_catalog(sheet(rows))) == ["Tee (S)", "Tee (L)"]


@pytest.mark.parametrize("heading", ["Size", "Sizes"])
def test_two_rows_may_list_sizes_at_two_prices(sheet, heading):
    (tee,) = read_catalog(sheet(f'Name,Price,{heading}\nTee,5,"S,M"\nTee,6,XL')).products
    sold = [(v.options, v.price_cents) for v in tee.variants]
    assert sold == [({"Size": "S"}, 500), ({"Size": "M"}, 500), ({"Size": "XL"}, 600)]


def test_sold_out_elsewhere_is_no_mark(sheet):
    assert labels(read_catalog(sheet("Name,Price,Amazon\nTee,5,out of stock"))) == ["Tee"]


def test_the_variation_with_fewer_open_attributes_comes_first(sheet):
    rows = """ID,Type,SKU,Name,Published,Regular price,Parent,{0}1 name,{0}1 {1},{0}2 name,{0}2 {1}
1,variable,T,Tee,1,,,Size,"S, M",Color,"Red, Blue"
2,variation,ANY,Tee,1,10,T,Size,,Color,
3,variation,BLUE,Tee,1,15,T,Size,,Color,Blue""".format("Attribute ", "value(s)")
    (tee,) = read_catalog(sheet(rows)).products
    assert [v.sku for v in tee.variants] == ["ANY~S~Red", "ANY~M~Red", "BLUE~S", "BLUE~M"]


def test_a_sku_that_only_looks_like_a_choice_is_its_own(sheet):
    with Shop.open(
        catalog=sheet("SKU,Name,Color,Price,Stock\nA~1,Mug,Red,5,1\nA~2,Mug,Blue,5,2")
    ) as shop:
        shop.import_catalog(sheet("SKU,Name,Color,Price\nA~1,Mug,Red,6"), merge=True)
        assert (shop.stock("A~1"), shop.stock("A~2")) == (1, 2)


def test_one_products_option_is_anothers_fact(sheet):
    rows = "Nombre,Formato,Precio\nQueso,250 g,6\nQueso,1 kg,20\nJamón,100 g,9"
    cheese, ham = read_catalog(sheet(rows)).products
    assert [v.label for v in cheese.variants] == ["Queso (250 g)", "Queso (1 kg)"]
    assert (cheese.description, ham.description) == ("", "Formato: 100 g.")
    with Shop.open(catalog=sheet(rows)) as shop:
        assert [line.quantity for line in shop.send("a", "ponme 300 g de jamón").cart] == [3]
        assert shop.send("b", "qué formato tiene el jamón?").reply.count("100 g") == 1


def test_shopifys_word_for_no_category_is_no_category(sheet):
    rows = "Handle,Title,Variant Price,Product Category\na,Mug,5,Uncategorized"
    assert read_catalog(sheet(rows)).products[0].category == ""


def test_a_spanish_shop_doesnt_name_its_range_by_english_categories(sheet):
    kinds = [("Vestido de fiesta", "Baby & Toddler Outfits"), ("Gorro de lana", "Baby Gift Sets")]
    rows = [
        f"{n}-{at},{title} {n},5,{kind}" for n in range(7) for at, (title, kind) in enumerate(kinds)
    ]
    with Shop.open(catalog=sheet("\n".join(["Handle,Title,Variant Price,Type", *rows]))) as shop:
        reply = shop.send("a", "¿tienen sandalias?").reply
    assert "Gorro de lana" in reply and "gift" not in reply.lower()
