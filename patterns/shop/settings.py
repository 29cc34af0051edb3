"""A shop's currency, shipping rates, promotions and policies. Amounts are integer minor units."""

import re
import tomllib
from decimal import Decimal
from os import PathLike
from pathlib import Path
from typing import Annotated, Self

from babel.numbers import format_currency, get_currency_precision, is_currency
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from ..files.text import read_text

MAX_CENTS = 10**12
MAX_SETTINGS_BYTES = 1_000_000

Cents = Annotated[int, Field(strict=True, ge=0, le=MAX_CENTS)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Text(_Section):
    """Something the shop says. One language is enough, and then serves for both."""

    en: str = ""
    es: str = ""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not (self.en or self.es):
            raise ValueError("needs a text under en or es")
        return self

    def text(self, language: str) -> str:
        return (self.es or self.en) if language == "es" else (self.en or self.es)


class Policy(Text):
    topic: str
    keywords: tuple[str, ...] = ()  # other words that shoppers use for the topic


class Promotion(Text):
    """A percentage off the lines of a category, or off the whole cart. It needs no code."""

    percent_off: Annotated[int, Field(strict=True, ge=1, le=100)]
    category: str | None = None
    min_quantity: Annotated[int, Field(strict=True, ge=1)] = 1
    min_cents: Cents = 0


class ShippingRate(_Section):
    cents: Cents
    free_from_cents: Cents | None = None
    postal_prefixes: tuple[str, ...] = ()  # none: everywhere that no other rate covers

    @field_validator("postal_prefixes")
    @classmethod
    def _apart(cls, prefixes: tuple[str, ...]) -> tuple[str, ...]:
        """["35, 38"] is two prefixes."""
        parts = tuple(part.strip() for prefix in prefixes for part in re.split("[,;/|]", prefix))
        return tuple(filter(None, parts)) or parts


class Settings(_Section):
    currency: str = "EUR"
    postal_code_pattern: str = r"\d{5}(-\d{4})?"
    shipping: tuple[ShippingRate, ...] = (ShippingRate(cents=0),)
    promotions: tuple[Promotion, ...] = ()
    policies: tuple[Policy, ...] = ()

    @field_validator("currency")
    @classmethod
    def _known_currency(cls, code: str) -> str:
        if not is_currency(code.upper()):
            raise ValueError(f"{code!r} is not a currency code such as EUR or USD")
        return code.upper()

    @field_validator("postal_code_pattern")
    @classmethod
    def _compiles(cls, pattern: str) -> str:
        try:
            re.compile(pattern)
        except re.error as error:
            raise ValueError(f"not a regular expression: {error}") from None
        return pattern

    @field_validator("shipping")
    @classmethod
    def _ships_everywhere(cls, rates: tuple[ShippingRate, ...]) -> tuple[ShippingRate, ...]:
        if sum(not rate.postal_prefixes for rate in rates) != 1:
            raise ValueError("exactly one rate must have no postal_prefixes")
        return rates

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Read a TOML file."""
        path = Path(path)
        if path.stat().st_size > MAX_SETTINGS_BYTES:
            raise ValueError(f"{path.name} is over the limit of {MAX_SETTINGS_BYTES:,} bytes")
        try:
            values = tomllib.loads(read_text(path))
        except tomllib.TOMLDecodeError as error:
            raise ValueError(f"{path.name} is not TOML that can be read: {error}") from None
        if not values:  # likelier a failed save than a wish for free shipping and no policies
            raise ValueError(f"{path.name} holds no settings")
        try:
            settings = cls.model_validate(values)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(str(p + 1 if isinstance(p, int) else p) for p in first["loc"])
            cause = first["msg"].removeprefix("Value error, ")
            if where.endswith("cents") and first["type"] == "int_type":
                cause = "write whole minor units without quotes, such as 499 for 4.99"
            raise ValueError(f"{path.name}, {where}: {cause}") from None
        for prefix in (prefix for rate in settings.shipping for prefix in rate.postal_prefixes):
            if not settings._can_begin_a_code(prefix):
                raise ValueError(
                    f"{path.name}: no postal code begins with {prefix!r}; list each prefix by "
                    'itself, as in ["35", "38"]'
                )
        return settings

    def _can_begin_a_code(self, prefix: str) -> bool:
        if prefix and any(self.is_postal_code(prefix + "0" * n) for n in range(10)):
            return True
        # Zeros don't complete every pattern, so for the shop's own only a list or a range fails.
        is_own = self.postal_code_pattern != Settings().postal_code_pattern
        parts = re.split("[ -]", prefix)
        is_list = len(parts) > 1 and len({re.sub(r"\d", "0", part) for part in parts}) == 1
        return is_own and len(parts) < 3 and "".join(parts).isalnum() and not is_list

    @property
    def decimals(self) -> int:
        """Digits in the minor unit: 2 for euros, 0 for yen."""
        return get_currency_precision(self.currency)

    @property
    def return_days(self) -> int | None:
        """The days that the returns policy names, so that the rule can't drift from its text."""
        texts = (f"{p.en} {p.es}" for p in self.policies if p.topic == "returns")
        days = re.search(r"(\d+)[ -](?:\w+ )?(?:days?|d[ií]as?)\b", " ".join(texts))
        return int(days[1]) if days else None

    def money(self, cents: int, language: str = "en") -> str:
        amount = Decimal(cents).scaleb(-self.decimals)
        return format_currency(amount, self.currency, locale=language)

    def is_postal_code(self, text: str) -> bool:
        return bool(re.fullmatch(self.postal_code_pattern, text, re.ASCII | re.IGNORECASE))

    def shipping_rate(self, postal_code: str | None = None) -> ShippingRate:
        """The rate with the longest matching prefix, or else the general one."""
        code = (postal_code or "").upper()
        matches = [
            (len(prefix), rate)
            for rate in self.shipping
            for prefix in rate.postal_prefixes or ("",)
            if code.startswith(prefix.upper())
        ]
        return max(matches, key=lambda match: match[0])[1]
