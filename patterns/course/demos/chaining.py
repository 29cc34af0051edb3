"""A product's facts become English copy and then Spanish, with a gate after each step."""

from ...chaining import Chained
from ...runtime import Models
from ..data.products import PRODUCTS
from .product_card import product_card

TEXT = PRODUCTS["Rugged Case"]


def run(models: Models, text: str) -> Chained:
    return product_card(models.fast, text)
