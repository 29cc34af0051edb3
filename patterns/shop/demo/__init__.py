"""A phone shop to start with. Its prices, stock, facts and policies are model-written samples."""

from pathlib import Path

CATALOG = Path(__file__).with_name("catalog.csv")
SETTINGS = Path(__file__).with_name("settings.toml")
