"""How often does a gate catch something, and does the retry fix it? Products by a model."""

from ...chaining import Chained
from ...runtime import Models
from ..demos.product_card import product_card

CASES = [
    "Leather Case. Brown leather, with two card slots. Fits the iPhone 15.",
    "Fast Charger. 45 W, USB-C. Takes a phone from empty to half in 20 minutes.",
    "Pixel 8a phone. 6.1-inch screen, 64 MP camera, seven years of updates.",
    "Screen Protector. Tempered glass, 0.3 mm thick. Two in a pack, with a fitting frame.",
    "Mini Power Bank. 5,000 mAh, 110 grams. Sticks to a phone with magnets.",
    "Sport Earbuds. Eight hours of battery. Resist sweat and light rain.",
    "Car Mount. Clips to an air vent, and holds any phone up to 7 inches.",
    "Braided Cable. USB-C, 2 metres. Tested for 20,000 bends.",
]


def trial(models: Models, facts: str) -> Chained:
    return product_card(models.fast, facts)
