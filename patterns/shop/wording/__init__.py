"""Everything that the shop says. The sentences are in replies.toml, in both languages."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.resources import files
from textwrap import shorten

from babel.dates import format_date
from babel.lists import format_list

from ..pricing import Address, Line, Quote
from ..readers.languages.goods import goods, language_of
from ..requests import Language
from ..settings import MAX_CENTS, Settings
from ..store import Order

REPLIES = tomllib.loads(files(__name__).joinpath("replies.toml").read_text(encoding="utf-8"))
OPTION_NAMES = REPLIES.pop("option_names")
MAX_VALUES = 12
MAX_QUOTED = 400


def joined(replies: Iterable[str | None]) -> str:
    """The replies of a turn's passes as one, with none said twice."""
    return "\n\n".join(dict.fromkeys(filter(None, replies)))


@dataclass(frozen=True)
class Voice:
    """Call it with the name of a sentence and the values that go in it."""

    language: Language
    settings: Settings

    def __call__(self, sentence: str, /, **values: object) -> str:
        return str(REPLIES[sentence][self.language]).format(**values)

    def money(self, cents: int) -> str:
        return self.settings.money(cents, self.language)

    def each(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self.language)

    def either(self, items: Sequence[str]) -> str:
        return format_list(items, style="or", locale=self.language)

    def name(self, option: str) -> str:
        """An option's name in the shopper's language, if it is a common one."""
        return str(OPTION_NAMES[self.language].get(option.casefold(), option.lower()))

    def option(self, name: str, values: Sequence[str]) -> str:
        more = ", …" if len(values) > MAX_VALUES else ""
        return f"{self.name(name)}: {', '.join(map(self.value, values[:MAX_VALUES]))}{more}"

    def value(self, value: str) -> str:
        """An option's value in the shopper's language, if it is a common one."""
        if value.rpartition(": ")[2] == "Yes":
            return value.removesuffix("Yes") + self("option_yes")
        said = goods().translate(value, self.language)
        return (said if value.islower() else said.capitalize()) or value

    def kind(self, category: str) -> str:
        return goods().translate(category, self.language) or category.lower()

    def title(self, label: str) -> str:
        """A product keeps its name, and the options after it are translated."""
        name, bracket, options = label.rpartition(" (")
        values = ", ".join(map(self.value, options.removesuffix(")").split(", ")))
        return f"{name} ({values})" if bracket and label.endswith(")") else label

    def quoted(self, sentences: Sequence[str], others: Sequence[str] = ()) -> str:
        """The sentences in the shopper's language, or the `others` that are, or a quotation."""
        others = others or sentences
        own, translated = (
            [text for text in texts if language_of(text, None, self.language) == self.language]
            for texts in (sentences, others)
        )
        if len(translated) * 2 > len(others):  # a short sentence may only look foreign
            own = list(sentences)
        own = own or translated
        text = shorten(" ".join(own or sentences), MAX_QUOTED, placeholder="…")
        return text if own else self("catalog_says", text=text)

    def budget(self, limits: Sequence[int]) -> str:
        least, most = map(self.money, limits)
        sentence = "up_to" if not limits[0] else "from" if limits[1] >= MAX_CENTS else "between"
        return self(f"budget_{sentence}", least=least, most=most)

    def policy(self, topic: str) -> str:
        return next((p.text(self.language) for p in self.settings.policies if p.topic == topic), "")

    def contact(self) -> str:
        return self.policy("contact") or self("no_contact")

    def items(self, lines: Sequence[Line]) -> str:
        return self.each([f"{line.quantity} × {self.title(line.title)}" for line in lines])

    def address(self, address: Address) -> str:
        more = (address.region, address.country, address.phone, address.email)
        return ", ".join([self("address", **vars(address)), *filter(None, more)])

    def order(self, order: Order) -> str:
        items, total = self.items(order.lines), self.money(order.total_cents)
        status = self(f"status_{order.status}")
        if order.status == "paid":
            sent = order.dispatched and format_date(order.dispatched, "long", locale=self.language)
            status += self("sent_on", date=sent) if sent else self("not_sent")
            if order.refunded_cents:
                status += self("part_refunded", total=self.money(order.refunded_cents))
        line = self("order", id=order.id, items=items, total=total, status=status)
        destination = self("ship_to", address=self.address(order.address))
        return f"{line} {destination}" if order.status == "paid" else line

    def cart(self, quote: Quote) -> str:
        return "\n".join([self("your_cart"), *self._bill(quote)])

    def summary(self, quote: Quote) -> str:
        destination = self("ship_to", address=self.address(quote.address))
        question = self("confirm", total=self.money(quote.total_cents))
        return "\n".join([self("your_order"), *self._bill(quote), destination, question])

    def _bill(self, quote: Quote) -> list[str]:
        rows = [f"• {self.items([line])}: {self.money(line.total_cents)}" for line in quote.lines]
        if quote.unavailable:
            rows.append(self("withdrawn", skus=self.each(quote.unavailable)))
        if quote.discount_cents:
            rows.append(self("subtotal_row", amount=self.money(quote.subtotal_cents)))
            rows.append(self("discount_row", amount=self.money(quote.discount_cents)))
        if quote.address.missing:
            return [*rows, self("goods_row", amount=self.money(quote.goods_cents))]
        shipping = self.money(quote.shipping_cents) if quote.shipping_cents else self("free")
        total = self.money(quote.total_cents)
        return [*rows, self("shipping_row", amount=shipping), self("total_row", amount=total)]
