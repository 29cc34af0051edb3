import csv
from decimal import Decimal

import pytest

from patterns.shop import Shop, demo, importing
from patterns.shop.importing import read_catalog


def offers(listing):
    """(price, stock) by label. "kept" is stock that the file leaves as it was."""
    return {
        v.label: (v.price_cents, listing.stock.get(listing.pools.get(v.sku, v.sku), "kept"))
        for product in listing.products
        for v in product.variants
    }


def skus(listing):
    return {v.label: v.sku for product in listing.products for v in product.variants}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_real_shopify_export_row_by_row(shared_data):
    path = shared_data / "catalog-shopify/products.csv"
    listing, rows = read_catalog(path), rows_of(path)
    expected, title = [], ""
    for row in rows:
        title = row["Title"] or title
        price, count = Decimal(row["Variant price"]) * 100, int(row["Variant inventory quantity"])
        expected.append((title, row["Option1 value"], price, count))
    variants = [v for product in listing.products for v in product.variants]
    read = [(v.title, v.options["Color"], v.price_cents, listing.stock[v.sku]) for v in variants]
    assert sorted(read) == sorted(expected)
    assert len({v.sku for v in variants}) == 300 and len(listing.products) == 100
    assert {row["Variant sku"] for row in rows} - {""} <= {v.sku for v in variants}


def test_the_real_woocommerce_export_row_by_row(shared_data):
    path = shared_data / "catalog-woocommerce/sample_products.csv"
    listing = read_catalog(path)
    expected = {
        row["SKU"]: Decimal(row["Sale price"] or row["Regular price"]) * 100
        for row in rows_of(path)
        if row["Type"] not in ("variable", "grouped", "external")
        and row["Visibility in catalog"] != "hidden"
    }
    read = {v.sku: v.price_cents for p in listing.products for v in p.variants}
    assert {sku.partition("~")[0]: cents for sku, cents in read.items()} == expected
    assert [sku for sku in read if "vneck-tee-red" in sku] == [
        f"woo-vneck-tee-red~{size}" for size in ("Large", "Medium", "Small")
    ]
    assert (len(listing.products), len(expected)) == (15, 20)
    assert listing.stock == dict.fromkeys(expected)
    assert sum("left out" in note for note in listing.notes) == 3


SHOPIFY = """{}
tee,Tee,<p>Soft &amp; light</p>,TRUE,active,Size,S,T-S,shopify,3,deny,10.00
tee,,,,,,M,,shopify,-2,deny,11.00
tee,,,,,,L,T-L,shopify,0,continue,12.00
tee,,,,,,,,,,,
mug,Mug,,true,active,Title,Default Title,'007,,0,deny,5.00
hat,Hat,,TRUE,draft,Size,S,H-S,shopify,1,deny,9.00
hat,,,,,,M,H-M,shopify,1,deny,9.00
bag,Bag,,FALSE,active,Title,Default Title,B,shopify,1,deny,9.00
"""


@pytest.mark.parametrize(
    "header",
    [
        "Handle,Title,Body (HTML),Published,Status,Option1 Name,Option1 Value,Variant SKU,"
        "Variant Inventory Tracker,Variant Inventory Qty,Variant Inventory Policy,Variant Price",
        "URL handle,Title,Description,Published on online store,Status,Option1 name,Option1 value,"
        "SKU,Inventory tracker,Inventory quantity,Continue selling when out of stock,Price",
    ],
)
def test_shopify_in_both_spellings(sheet, header):
    listing = read_catalog(sheet(SHOPIFY.format(header)))
    assert offers(listing) == {
        "Tee (S)": (1000, 3),
        "Tee (M)": (1100, 0),
        "Tee (L)": (1200, None),
        "Mug": (500, None),
    }
    assert listing.products[0].description == "Soft & light"
    assert skus(listing)["Mug"] == "007"
    assert set(listing.withdrawn) == {"H-S", "H-M", "B"}


WOO = """{}
2,variation,,Gorra - Roja,1,visible,,,1,parent,0,,"10,50",id:1,Color,Roja
1,variable,,Gorra,1,visible,,,1,7,0,,,,Color,"Roja, Azul"
3,variation,G-A,Gorra - Azul,1,visible,,,1,parent,0,8,11,id:1,Color,Azul
4,variation,G-V,Gorra - Verde,0,visible,,,1,1,0,,11,id:1,Color,Verde
5,simple,OLD,Taza,1,visible,2001-01-01,2001-02-01 23:59:59,1,4,0,1,6,,,
6,simple,SOON,Vaso,1,visible,2999-01-01 0:00:00,,0,,0,1,7,,,
7,simple,BACK,Plato,1,visible,2001-01-01,,backorder,0,notify,2,8,,,
8,simple,DRAFT,Jarra,'-1,visible,,,1,,0,,9,,,
9,simple,ASK,Mesa,1,visible,,,1,,0,,,,,
10,variable,HID,Silla,1,hidden,,,1,,0,,,,Color,Roja
11,variation,HID-R,Silla - Roja,1,visible,,,1,,0,,20,HID,Color,Roja
"""
WOO_ENGLISH = (
    "ID,Type,SKU,Name,Published,Visibility in catalog,Date sale price starts,Date sale price ends,"
    "In stock?,Stock,Backorders allowed?,Sale price,Regular price,Parent,Attribute 1 name,"
    "Attribute 1 value(s)"
)
WOO_SPANISH = (
    "ID,Tipo,SKU,Nombre,Publicado,Visibilidad en el catálogo,Día en que empieza el precio rebajado,"
    "Día en que termina el precio rebajado,¿Existencias?,Inventario,"
    "¿Permitir reservas de productos agotados?,Precio rebajado,Precio normal,Superior,"
    "Nombre del atributo 1,Valor(es) del atributo 1"
)


@pytest.mark.parametrize("header", [WOO_ENGLISH, WOO_SPANISH])
def test_woocommerce_in_both_languages(sheet, header):
    listing = read_catalog(sheet(WOO.format(header), "cp1252"))
    assert offers(listing) == {
        "Gorra (Roja)": (1050, 7),
        "Gorra (Azul)": (800, 7),
        "Taza": (600, 4),
        "Vaso": (700, 0),
        "Plato": (200, None),
    }
    assert len(listing.pools) == 2 and len(set(listing.pools.values())) == 1
    assert set(listing.withdrawn) == {"G-V", "DRAFT", "ASK", "HID-R"}


def test_a_variation_needs_its_parent(sheet):
    with pytest.raises(ValueError, match="row 2: its parent 'id:99' is not in the file"):
        read_catalog(sheet(WOO.format(WOO_ENGLISH).replace("id:1,", "id:99,")))


@pytest.mark.parametrize(
    "text",
    [
        "name,size,price,stock\nSofá,S,1299.00,1200\nSofá,M,9.5,0\n",
        'Item Name,Size,Cost price,Unit Price,Qty\nSofá,S,1,"1,299.00","1,200"\nSofá,M,1,9.50,0\n',
        "Tarifa\n\nNOMBRE;TALLA;PVP (€);UNIDADES\nSofá;S;1.299;1.200\n;;;\nsofá;M;9,50;agotado\n",
        "sep=;\nArtículo;Talla;Precio final;Stock real\nSofá;S;1 299,00 €;1200 uds\nSofá;M;€9,5;0",
        "item\toption: Fit\tprice\tqty\nSofá\tS\tEUR 1299\t1200.0\nSofá\tM\t9.499999999999998\t0\n",
        "name,Option1 Name,Option1 Value,price,stock\nSofá,Fit,S,1299,1200\nSofá,Fit,M,9.5,0\n",
        "name,seats,ean,price,stock\nSofá,S,1,1299,1200\nSofá,M,2,9.5,0\nTotal,,,1308.5,1200\n",
        "name,size,price,stock,activo\nSofá,S,1299,1200,Sí\nSofá,M,9.5,0,1.0\nSofá,L,1,1,no\n",
        "name,size,price,sale price,stock\nSofá,S,1299,,1200\nSofá,M,20,9.5,0\n",
    ],
)
def test_plain_sheets_as_people_write_them(sheet, text):
    listing = read_catalog(sheet(text, "cp1252"))
    assert offers(listing) == {"Sofá (S)": (129900, 1200), "Sofá (M)": (950, 0)}
    assert listing.currency == "EUR"


@pytest.mark.parametrize(
    "rows, message",
    [
        ("A;1.234;;", "row 2: '1.234' is ambiguous: it could be 1.234 or 1234"),
        ("A;1,234;;\nB;5;;", "row 2: '1,234' is ambiguous"),
        ("A;9.50;;\nB;1.200;;", "row 3: '1.200' is ambiguous"),
        ("A;9.50;;\nB;9,50;;\nC;1.200;;", "row 4: '1.200' is ambiguous"),
        ("A;5;1.000;", "row 2: '1.000' is ambiguous"),
        ("A;0.125;;", "row 2: '0.125' has more decimals than EUR"),
        ("A;1.2.3;;", "row 2: '1.2.3' is not a number"),
        ("A;12 50;;", "row 2: '12 50' is not a number"),
        *[
            (f"A;{price};;", "row 2: .* is not a price")
            for price in (
                "-5",
                "−5",
                "(5.00)",
                "5-",
                "10-20",
                "2 for 10",
                "ask",
                "NaN",
                "1e3",
                "#N/A",
            )
        ],
        ("A;1.30E+03;;", "row 2: the price 1.30E.03 may have lost digits"),
        ("A;15%;;", "row 2: .*%"),
        ("A;5k;;", "row 2: .*k"),
        ("A;99999999999999;;", "too large"),
        ("A;;;", "row 2: it has no price"),
        (";5;;", "row 2: it has no name"),
        ("A;5;1,5;", "row 2: the stock '1,5' is not a whole number"),
        ("A;5;lots;", "row 2: the stock 'lots'"),
        ("A;5;;X\nB;5;;X", "row 3: the SKU 'X' is already in row 2"),
        ("A;5;;\na;6;;", "row 3: 'A' is already in row 2"),
        ("A;5;;8,41E+12", "has lost digits"),
        ("A;€5;;\nB;£5;;", "row 3: the price is marked '£', but row 2 is in EUR"),
        (f"{'A' * 301};5;;", "over 300 characters"),
        ("", "no products to sell"),
    ],
)
def test_a_bad_row_is_named(sheet, rows, message):
    with pytest.raises(ValueError, match=message):
        read_catalog(sheet(f"name;price;stock;sku\n{rows}\n"))


def test_a_bad_flag_names_its_column(sheet):
    with pytest.raises(ValueError, match="row 2: 'Activo' is 'luego', not true or false"):
        read_catalog(sheet("nombre;precio;Activo\nA;10;luego\n"))


def test_two_likely_price_columns_are_not_chosen_between(sheet):
    with pytest.raises(ValueError, match="'precio sin IVA' and 'precio con IVA'"):
        read_catalog(sheet("nombre;precio sin IVA;precio con IVA\nA;10;12,10\n"))


@pytest.mark.parametrize(
    "text, shop_currency, currency, cents",
    [
        ("name;price\nA;$5", None, "USD", 500),
        ("name;price\nA;$5 MXN", None, "MXN", 500),
        ("name;price (£)\nA;5", None, "GBP", 500),
        ("name;price;currency\nA;5;chf", None, "CHF", 500),
        ("name;price\nA;¥1,200", None, "JPY", 1200),
        ("name;price\nA;5 euros", "EUR", "EUR", 500),
        ("name;price\nA;$5", "MXN", "MXN", 500),
        ("name;price\nA;$ 12.990", "CLP", "CLP", 12990),
        ("name;price\nA;S/. 5", "PEN", "PEN", 500),
        ("name;price\nA;5 zł", "PLN", "PLN", 500),
        ("name;price\nA;1.250\nB;2.5", "KWD", "KWD", 1250),
    ],
)
def test_currencies(sheet, text, shop_currency, currency, cents):
    listing = read_catalog(sheet(text), shop_currency)
    assert (listing.currency, offers(listing)["A"][0]) == (currency, cents)


@pytest.mark.parametrize("text", ["price\nA;$5", "price USD\nA;5", "price;moneda\nA;5;USD"])
def test_another_currency_is_never_taken_as_the_shops(sheet, text):
    with pytest.raises(ValueError, match="row 2: .* but the shop sells in EUR"):
        read_catalog(sheet(f"name;{text}"), "EUR")


def test_generated_skus_survive_reordering_repricing_and_new_rows(sheet):
    before = skus(read_catalog(sheet("name,color,price\nC++,Red,1\nC#,Red,2\n")))
    after = skus(read_catalog(sheet("precio;color;nombre\n3;Red;C\n9;Red;C#\n8;Red;C++\n")))
    assert before.items() <= after.items() and len(set(after.values())) == 3


def test_control_characters_never_reach_the_catalog(sheet):
    listing = read_catalog(sheet('name,color,price\n"Mug\x1b[2J\nbig",Re\u202ed,1\n'))
    assert list(offers(listing)) == ["Mug[2J big (Red)"]


def test_the_row_limit(sheet, monkeypatch):
    monkeypatch.setattr(importing, "MAX_ROWS", 1)
    with pytest.raises(ValueError, match="limit of 1 rows"):
        read_catalog(sheet("name,price\nA,1\nB,2\n"))


def test_the_demo_catalog_has_what_the_lessons_use():
    listing = read_catalog(demo.CATALOG)
    assert len(listing.products) == 40 and not listing.notes
    assert {0, 1} <= set(listing.stock.values())
    (pro_max,) = [product for product in listing.products if "Pro Max" in product.title]
    assert {"Blue", "Black"} <= {v.options["Color"] for v in pro_max.variants}


@pytest.mark.parametrize(
    "text, offer, unused",
    [
        ("Name,Price,Discount price,Stock\nA,12.50,9.99,3", (999, 3), ""),
        ("Name,Price,Sale price,Stock\nA,12.50,0.00,3", (1250, 3), ""),
        ("Name,Price (cents),Stock\nA,1250,3", (1250, 3), ""),
        ('Name,price_in_cents,Stock\nA,"1,250",3', (1250, 3), ""),
        ("Nombre;Precio;Cantidad;Stock actual\nA;30,00;6;0", (3000, 0), "Cantidad"),
        ("Nombre;Precio;Precio sin IVA;Stock\nA;12,10;10;3", (1210, 3), "Precio sin IVA"),
        ("Name,Cost price,Price,Qty\nA,4,12,3", (1200, 3), "Cost price"),
        ("Name,Price,Stock status,Qty\nA,12,in stock,3", (1200, 3), "Stock status"),
        ("Name,Price,Stock code,Qty\nA,12,1001,3", (1200, 3), "Stock code"),
        ("Name,Price,PVP,Stock\nA,,12,3", (1200, 3), ""),
        ("Name,Price,PVP,Stock\nA,12,12,3", (1200, 3), "PVP"),
        ("Name,Title,Price,Stock\nA,B,12,3", (1200, 3), "Title"),
    ],
)
def test_the_right_column_is_used_and_any_other_is_named(sheet, text, offer, unused):
    listing = read_catalog(sheet(text))
    assert offers(listing) == {"A": offer}
    named = [note for note in listing.notes if "not used" in note]
    assert named == ([f"Row 2: the column {unused!r} is not used"] if unused else [])


@pytest.mark.parametrize(
    "text, message",
    [
        ("Artículo;Precio;PVP\nA;4,00;12,10", "'Precio' and 'PVP', .* Which is the price"),
        ("Name,Price,Stock,Stock Madrid\nA,4,1,2", "Which is the stock"),
        ("Name,Price,In stock,Quantity\nA,4,1,20", "Which is the stock"),
        ("Name,Price,Sale price,Special price\nA,4,3,2", "Which is the sale price"),
        ("Name,Price,Sale price\nA,4,12", "row 2: the sale price 12 is above the price"),
        ("Name,Price,Sale price\nA,,0", "row 2: it has no price"),
        ("Name,Price (cents)\nA,12.50", "row 2: '12.50' under .* is not whole cents"),
        ("Name,Price (cents)\nA,€12", "row 2: .* is not whole cents"),
        ("Name,Price (thousands)\nA,12", "counts in 'thousands'"),
        ("Name,Price,Stock (dozens)\nA,12,2", "counts in 'dozens'"),
        ("Name,Price,Description\nA,12,50\nB,20,A lamp", "row 2: '12,50' looks like one value"),
        ("Name,Price,Color\nA,3.50,Red\nB,12,50", "row 3: '12,50' looks like one value"),
        ("Name,Price,Stock\nA,1,299.00\nB,3.50,2", "row 2: '1,299.00' looks like one value"),
    ],
)
def test_a_price_or_a_count_is_never_guessed(sheet, text, message):
    with pytest.raises(ValueError, match=message):
        read_catalog(sheet(text))


@pytest.mark.parametrize(
    "text",
    [
        "Name,Price,Size\nA,59,42\nB,19.99,M",
        "Name,Price,Stock\nA,59,42\nB,19.99,sold out",
        "Name,Price,Brand\nA,59,47\nB,19,Acme",
        "Name,Price,Weight\nA,59,120.50\nB,19,100",
    ],
)
def test_a_number_beside_a_whole_price_is_no_shift(sheet, text):
    assert read_catalog(sheet(text)).products[0].variants[0].price_cents == 5900


@pytest.mark.parametrize(
    "rows, titles",
    [
        ("Total,Oil,29.90\nCastrol,Edge,35", ["Oil", "Edge"]),
        (",Total,3\n,Milk,1", ["Total", "Milk"]),
        (",Milk,4\n,Total,3", ["Milk", "Total"]),
        (",Milk,1\nFage,Total,3", ["Milk", "Total"]),
        (",Milk,1\n,Tea,2\n,TOTAL:,3", ["Milk", "Tea"]),
        (",Milk,1\nTotal,,1", ["Milk"]),
    ],
)
def test_a_product_called_total_is_no_total_row(sheet, rows, titles):
    listing = read_catalog(sheet(f"Brand,Name,Price\n{rows}"))
    assert [product.title for product in listing.products] == titles


TYRES = "Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty\n"


def test_an_export_may_use_a_sku_twice_in_either_order(sheet):
    rows = ["road,Road,,,T,20,1\n", "city,City,,,T,18,2\n", "bell,Bell,,,B,6,3\n"]
    listing = read_catalog(sheet(TYRES + "".join(rows)))
    assert offers(listing) == {"Road": (2000, 1), "City": (1800, 2), "Bell": (600, 3)}
    assert skus(listing)["Bell"] == "B" and skus(listing)["Road"].startswith("T-")
    assert skus(read_catalog(sheet(TYRES + "".join(reversed(rows))))) == skus(listing)
    assert listing.notes == (
        "Rows 2, 3: a SKU that several rows share, so each has its own ending",
    )


def test_an_export_may_have_options_that_differ_in_case_or_padding(sheet):
    rows = "cap,Cap,Color,black,,5,1\ncap,,,Black,,6,2\ncap,,, Black ,,7,3\ncap,,,Black,,6,2\n"
    listing = read_catalog(sheet(TYRES + rows))
    assert offers(listing) == {
        "Cap (black)": (500, 1),
        "Cap (Black #2)": (600, 2),
        "Cap (Black #3)": (700, 3),
    }
    assert "Row 5: left out: it repeats another row" in listing.notes


def test_an_export_names_the_columns_that_it_leaves(shared_data):
    [note] = [
        n
        for n in read_catalog(shared_data / "catalog-shopify/products.csv").notes
        if "not used" in n
    ]
    assert "'Variant grams'" in note and "'Variant price'" not in note


MUGS = """ID,Type,SKU,Name,Published,{}Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,MUG,Mug,1,{},,Color,"Red, Blue"
2,variation,R,Mug - Red,1,{}{price},MUG,Color,Red
3,variation,B,Mug - Blue,1,{}{price},MUG,Color,Blue
4,simple,CUP,Cup,1,{}{price},,,
"""


def test_a_parents_stock_is_shared_and_outlives_an_import_of_prices(sheet):
    first = sheet(MUGS.format("Stock,", "3,", ",", ",", "2,", price="5"))
    listing = read_catalog(first)
    assert listing.pools["R"] == listing.pools["B"]
    with Shop.open(catalog=first) as shop:
        report = shop.import_catalog(sheet(MUGS.format(*[""] * 5, price="8.2645")))
        assert [shop.stock(sku) for sku in ("R", "B", "CUP")] == [3, 3, 2]
        assert shop.catalog.variant("R").price_cents == 826
    assert any("rounded" in note for note in report.notes)


def test_variants_that_are_described_apart_keep_all_that_is_said(sheet):
    rows = """name,size,price,description
Kettlebell,8 kg,20,Cast iron. Good for beginners.
Kettlebell,20 kg,45,Cast iron. For strong lifters.
"""
    [product] = read_catalog(sheet(rows)).products
    said = "Cast iron. (8 kg) Good for beginners. (20 kg) For strong lifters."
    assert product.description == said
