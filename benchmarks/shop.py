"""Time the shop, with the local reader on SQLite: python benchmarks/shop.py

Prints each figure beside its target, and exits with 1 if a ratio or a size is missed. A time
depends on the machine, so it is only reported.
"""

import argparse
import csv
import itertools
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median, quantiles

from patterns.shop import Shop

Figure = tuple[str, float, str, float | None]  # what, how much, its unit, and at most how much

# One whole purchase, in ten turns.
VISIT = [
    "Hola, busco un iPhone",
    "quiero el Pro Max en azul",
    "me gusta",
    "pon 2 fundas de silicona negras y cuánto es el envío",
    "quita el iPhone",
    "¿tiene garantía?",
    "¿cuánto llevo gastado?",
    "quiero pagar",
    "Ana Ruiz, calle Mayor 5, Madrid, 28013",
    "sí",
]
KINDS = ["lamp", "chair", "kettle", "jacket", "backpack", "speaker", "tent", "mug", "desk", "boot"]
COLORS = ["Red", "Blue", "Black", "Green", "White"]
SEARCHES = [
    "looking for a lamp",
    "do you have a blue jacket?",
    "anything under 30",
    "show me a kettel",
    "busco algo rojo por menos de 100",
    "got a nokia 3310?",
]

# The first run finds which libraries a shop loads. The second loads only those, and then times
# the rest: importing this package, making the database, loading the reader and one reply.
START = """
import importlib, sys, time
for name in sys.stdin.read().split():
    try:
        importlib.import_module(name)
    except ImportError:
        pass
start = time.{clock}()
from patterns.shop import Shop
with Shop.open(sys.argv[1]) as shop:
    shop.send("a", "Hola, busco un iPhone")
    print(time.{clock}() - start)
print(*[name for name in sys.modules if not name.startswith(("patterns", "__"))])
"""

clock = time.perf_counter


def milliseconds(work: Callable[[], object]) -> float:
    start = clock()
    work()
    return (clock() - start) * 1000


def long_conversation(folder: Path) -> Iterator[Figure]:
    restock = folder / "restock.csv"
    with Shop.open(folder / "long.db") as shop:
        rows = [
            f"{v.sku},{v.title},{'/'.join(v.options.values())},{v.price_cents / 100:.2f},1000"
            for v in shop.catalog.product("silicone case").variants
        ]
        restock.write_text("\n".join(["sku,name,color,price,stock", *rows]), encoding="utf-8")
        shop.import_catalog(restock, merge=True)
        times = [milliseconds(partial(shop.send, "long", message)) for message in VISIT * 100]
        assert len(shop.orders("long")) == 100, "each visit should end in an order"
        megabytes = sum(f.stat().st_size for f in folder.glob("long.db*") if f.is_file()) / 1e6

        # Old and young conversations take turns, so that a busy machine slows both alike.
        old, young = [], []
        for n in range(10):
            for message in VISIT:
                shop.send(f"young {n}", message)
            for message in VISIT:
                young.append(milliseconds(partial(shop.send, f"young {n}", message)))
                old.append(milliseconds(partial(shop.send, "long", message)))
    yield "Median turn, of 1,000", median(times), "ms", 25
    yield "95th percentile", quantiles(times, n=20)[-1], "ms", None
    growth = median(a / b for a, b in zip(old, young, strict=True))
    yield "A turn after 1,000 over the same after 10", growth, "times", 1.3
    yield "Database after 1,000 turns and 100 orders", megabytes, "MB", 15


def write_catalog(path: Path, variants: int, per_product: int) -> Path:
    chance = random.Random(0)
    syllables = [a + b for a in "bdfgklmnprstvz" for b in "aeiou"]
    names = ["".join(parts).title() for parts in itertools.product(syllables, repeat=3)]
    with path.open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["Name", "Color", "Price", "Stock", "Category"])
        for name in chance.sample(names, variants // per_product):
            kind, price = chance.choice(KINDS), chance.randrange(500, 50_000) / 100
            for color in chance.sample(COLORS, per_product):
                sheet.writerow([f"{name} {kind}", color, price, chance.randrange(20), f"{kind}s"])
    return path


def big_catalog(folder: Path) -> Iterator[Figure]:
    for per_product in (5, 1):
        path = write_catalog(folder / "big.csv", 50_000, per_product)
        with Shop.open(folder / f"big{per_product}.db", catalog=path) as shop:
            queries = [*SEARCHES, f"looking for the {shop.catalog.products[-1].title}"]
            assert shop.send("check", queries[-1]).shown[0] == shop.catalog.products[-1].title
            times = [
                median(milliseconds(partial(shop.send, f"{query} {n}", query)) for n in range(5))
                for query in queries
            ]
        what = f"Slowest of {len(queries)} searches, 50,000 variants, {per_product} a product"
        yield what, max(times), "ms", 50


def imports(folder: Path) -> Iterator[Figure]:
    per_row = {}
    for rows in (5_000, 50_000):
        path, times = write_catalog(folder / f"{rows}.csv", rows, 5), []
        for _ in range(100_000 // rows):  # equal rows, so each size pays for its garbage
            with Shop.open() as shop:
                times.append(milliseconds(partial(shop.import_catalog, path)))
        per_row[rows] = mean(times) / rows
        yield f"Import and index {rows:,} rows", mean(times) / 1000, "s", None
    yield "Time a row, 50,000 rows over 5,000", per_row[50_000] / per_row[5_000], "times", 1.5


def start_up(folder: Path) -> Iterator[Figure]:
    libraries, times = "", []
    for n in range(4):
        command = [sys.executable, "-c", START.format(clock=clock.__name__), folder / f"{n}.db"]
        output = subprocess.check_output(command, input=libraries, encoding="utf-8")
        seconds, libraries = output.splitlines()
        times.append(float(seconds))
    yield "From libraries imported to a first reply", median(times[1:]), "s", 1


def main() -> int:
    global clock
    parts = {part.__name__: part for part in (long_conversation, big_catalog, imports, start_up)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    parser.add_argument("--only", choices=parts)
    arguments = parser.parse_args()
    if arguments.cpu:
        clock = time.process_time
    missed = False
    print(f"{'Work':<54}{'Figure':>8}{'':<7}Target")
    with tempfile.TemporaryDirectory() as folder:
        for name in [arguments.only] if arguments.only else parts:
            for what, value, unit, target in parts[name](Path(folder)):
                over, binding = bool(target and value > target), unit not in ("ms", "s")
                word = "ok" if not over else "MISSED" if binding else "slower here"
                verdict = f"at most {target:<4} {word}" if target else ""
                print(f"{what:<54}{value:>8.2f} {unit:<6}{verdict}", flush=True)
                missed |= over and binding
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
