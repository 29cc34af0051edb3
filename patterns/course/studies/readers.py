"""Where does each of the shop's readers win? The messages and their labels are model-written."""

import logging
from dataclasses import replace
from typing import NamedTuple

from ...runtime import Models
from ...shop import Shop
from ...shop.readers import LocalReader, ModelReader, Reader, Reading

# A message, and either the cart that it orders or a product that the reply should bring up.
Case = tuple[str, dict[str, int] | str]
CASES: list[Case] = [
    ("two lightning cables and a mini tripod, please", {"CBL-L": 2, "TRIPOD": 1}),
    ("I keep dropping my phone on building sites", "Rugged Case"),
    ("ponme tres fundas de silicona rojas", {"CASE-SIL-RED": 3}),
    ("me quedo sin carga a media tarde y nunca tengo un enchufe cerca", "Power Bank"),
    ("add the grene pixle 8a", {"PX8A-GREEN": 1}),
    ("something to play music by the pool", "JBL Go 3"),
    ("don't add the clear case, I only wanted to look at it", {}),
    ("quiero contar los pasos que doy al día", "Xiaomi Smart Band 8"),
    ("me llevo un cargador de coche", {"CHG-CAR": 1}),
    ("my hands shake when I film my recipes", "Mini Tripod"),
    ("I'll take 4 of the wired earbuds", {"EAR-WIRE": 4}),
    ("las llaves me rayan siempre el móvil por delante", "Glass Screen Protector"),
    ("añade el galaxi a15 azul", {"A15-BLUE": 1}),
    ("my phone dies halfway through long drives", "Car Charger"),
    ("no me pongas el trípode, solo estaba mirando", {}),
    ("quiero ver series en la cama en algo más grande que el móvil", "Galaxy Tab A9"),
]


class Trial(NamedTuple):
    message: str
    names_it: bool  # the message names the product, and doesn't only describe a need
    local: bool
    model: bool


class Mute(LocalReader):
    """So that a failed call counts against the model, and the local reader doesn't stand in."""

    def read(self, *situation: object, **named: object) -> Reading:
        return Reading("en", [])


def trial(models: Models, case: Case) -> Trial:
    brief = replace(models.fast, max_tokens=200)  # a small model may go on to list the catalog
    local, model = LocalReader(), ModelReader(brief, fallback=Mute())
    log = logging.getLogger(ModelReader.__module__)
    log.disabled = True  # it would say that the local reader stands in
    try:
        results = is_right(local, case), is_right(model, case)
    finally:
        log.disabled = False
    return Trial(case[0], isinstance(case[1], dict), *results)


def is_right(reader: Reader, case: Case) -> bool:
    message, wanted = case
    with Shop.open(reader=reader) as shop:
        turn = shop.send("shopper", message)
    cart = {line.sku: line.quantity for line in turn.cart}
    return cart == wanted if isinstance(wanted, dict) else not cart and wanted in turn.reply
