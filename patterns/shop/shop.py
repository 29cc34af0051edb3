"""The way in: `Shop.send` runs the graph on one message, under that conversation's lock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Self

from langchain_core.runnables import RunnableConfig

from . import opening
from .catalog import Catalog
from .context import Context
from .gateway import Gateway, Sandbox
from .graph import build_graph
from .importing import ImportReport
from .nodes import RECOMMENDATIONS, RETURNS, Specialist
from .opening import File
from .payments import Payments
from .pricing import Address, Line, price_cart
from .readers import LocalReader, ModelReader, Reader
from .redaction import redact
from .settings import Settings
from .store import Database, Order, Store, clock
from .wording import joined

if TYPE_CHECKING:
    from ..llm import LLM

MAX_MESSAGE = 2_000  # characters
MAX_CONVERSATION_ID = 200
MAX_PASSES = 20  # a message holds fewer requests than this; it stops a node that keeps adding


@dataclass(frozen=True)
class Turn:
    """The reply to a message, and where the conversation then stands."""

    reply: str
    nodes: tuple[str, ...]  # those that ran, in order
    shown: tuple[str, ...]  # the titles last listed
    cart: tuple[Line, ...]
    total_cents: int  # after any discount, and with shipping once the address is complete
    address: Address
    orders: tuple[Order, ...]
    id: str = field(default="", repr=False, compare=False)  # for `reply_to`


class Shop:
    """Made by `Shop.open`. Threads may share one, and processes may share its database."""

    def __init__(
        self, store: Store, reader: Reader, gateway: Gateway | None, extra: Sequence[Specialist]
    ) -> None:
        self._store, self._reader, self._closed = store, reader, False
        self.sandbox = Sandbox(store.database)
        self._payments = Payments(store, self.sandbox if gateway is None else gateway)
        with store.database.explained(), store.database.lock("the database"):
            self._saver = store.database.checkpointer()
        self._returns = any("return" in specialist.serves for specialist in extra)
        self.graph = build_graph(extra, checkpointer=self._saver)
        reader.prepare(self.catalog)

    @classmethod
    def open(
        cls,
        database: File = ":memory:",
        *,
        catalog: File | None = None,
        settings: Settings | File | None = None,
        llm: LLM | None = None,
        reader: Reader | None = None,
        gateway: Gateway | None = None,
        returns: bool = False,
        recommendations: bool = False,
        specialists: Sequence[Specialist] = (),
    ) -> Self:
        """Open a SQLite file or a PostgreSQL URL. ":memory:" is a shop that `close` throws away.

        `catalog` fills a new database, and is not read otherwise. `settings` replace stored ones.
        """
        if llm is not None and reader is not None:
            raise ValueError("pass llm or reader, not both")
        if reader is None:
            reader = LocalReader() if llm is None else ModelReader(llm)
        extra = [RETURNS] * returns + [RECOMMENDATIONS] * recommendations + list(specialists)
        store = Store(Database.at(database))
        with ExitStack() as on_failure:
            on_failure.callback(store.database.close)
            opening.prepare(store, catalog, settings)
            shop = cls(store, reader, gateway, extra)
            on_failure.pop_all()
        return shop

    def send(self, conversation: str, message: str, *, reply_to: str | None = None) -> Turn:
        """Answer one message.

        `reply_to` is the id of the last turn that the shopper has seen. If there has been another
        since, a yes can't have been meant for its summary, and won't buy.
        """
        config, arrived = self._config(conversation), clock.now()
        if not isinstance(message, str):
            raise ValueError(f"a message is text, not {type(message).__name__}")
        if len(message) > MAX_MESSAGE:
            raise ValueError(f"the message is over the limit of {MAX_MESSAGE:,} characters")
        text: str | None = redact(message)
        with self._turn(conversation) as waited:
            last_turn, state = self._saved(config)
            clock.wait_until_after(last_turn)
            cut_short = bool(state.get("queue"))  # so its reply was never sent
            overtaken = last_turn > arrived or reply_to not in (None, last_turn)
            catalog, settings = self._store.snapshot()
            context = Context(
                conversation=conversation,
                catalog=catalog,
                settings=settings,
                store=self._store,
                payments=self._payments,
                reader=self._reader,
                returns=self._returns,
                crossed=waited or cut_short or overtaken,
            )
            replies, nodes = [], []
            for _ in range(MAX_PASSES):
                nodes += self._run(text, config, context)
                turn_id, state = self._saved(config)
                replies.append(state.get("reply"))
                if not state.get("queue"):
                    break
                text = None  # the message has been read; the next request is in the queue
            address = Address(**state.get("address", {}))
            quote = price_cart(state.get("cart", {}), catalog, settings, address)
            return Turn(
                reply=joined(replies),
                nodes=tuple(nodes),
                shown=tuple(item["title"] for item in state.get("shown", ())),
                cart=quote.lines,
                total_cents=quote.goods_cents if address.missing else quote.total_cents,
                address=address,
                orders=self._store.orders(conversation),
                id=turn_id,
            )

    def state(self, conversation: str) -> dict[str, Any]:
        """A copy of the graph's state, which is empty before the first message."""
        with self._opened():
            return dict(self.graph.get_state(self._config(conversation)).values)

    def orders(self, conversation: str) -> tuple[Order, ...]:
        self._config(conversation)
        with self._opened() as store:
            return store.orders(conversation)

    def stock(self, sku: str) -> int | None:
        """Units left, or None if the shop doesn't count them. What isn't on sale has 0."""
        with self._opened() as store:
            return store.stock(sku)

    @property
    def catalog(self) -> Catalog:
        with self._opened() as store:
            return store.snapshot()[0]

    @property
    def settings(self) -> Settings:
        with self._opened() as store:
            return store.snapshot()[1]

    def import_catalog(self, path: File, *, merge: bool = False) -> ImportReport:
        """Sell what the file lists and, unless `merge`, nothing else. It is all or nothing."""
        report = opening.load(self._open_store(), path, merge=merge)
        self._reader.prepare(self.catalog)
        return report

    def settle_payments(self) -> tuple[Order, ...]:
        """Finish the payments and refunds that were cut short, and return any still unknown.

        A shopper's next message does this too. Run it now and then for those who never return.
        """
        with self._opened() as store:
            for conversation in {order.conversation for order in store.unsettled()}:
                with self._turn(conversation):
                    for order in store.orders(conversation):
                        if order.status in ("pending", "refunding"):
                            self._payments.settle(order)
            return store.unsettled()

    def close(self) -> None:
        self._closed = True
        self._store.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @contextmanager
    def _turn(self, conversation: str) -> Iterator[bool]:
        """Hold the conversation's lock. If the database fails, say what became of the money."""
        database, unreported = self._store.database, self._payments.unreported

        def note() -> str:
            said = unreported.pop(conversation, "")
            return said and f". {said}; the next message, or settle_payments(), will record it"

        with (
            database.explained(note),
            database.lock(f"the conversation {conversation!r}") as waited,
        ):
            yield waited
            unreported.pop(conversation, None)

    @contextmanager
    def _opened(self) -> Iterator[Store]:
        with self._open_store().database.explained():
            yield self._store

    def _run(self, text: str | None, config: RunnableConfig, context: Context) -> list[str]:
        """One pass through the graph, saved once, at its end. Returns the nodes that ran."""
        updates = self.graph.stream(
            {"message": text}, config, context=context, stream_mode="updates", durability="exit"
        )
        return [node for update in updates for node in update]

    def _saved(self, config: RunnableConfig) -> tuple[str, dict[str, Any]]:
        checkpoint = self._saver.get(config)
        return (checkpoint["id"], checkpoint["channel_values"]) if checkpoint else ("", {})

    def _config(self, conversation: str) -> RunnableConfig:
        self._open_store()
        named = isinstance(conversation, str) and 0 < len(conversation) <= MAX_CONVERSATION_ID
        if not (named and conversation.isprintable()):
            raise ValueError(
                f"a conversation's id is 1 to {MAX_CONVERSATION_ID} characters of text"
            )
        return {"configurable": {"thread_id": conversation}}

    def _open_store(self) -> Store:
        if self._closed:
            raise ValueError("this shop is closed")
        return self._store
