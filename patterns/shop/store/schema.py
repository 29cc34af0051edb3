"""The tables. LangGraph's checkpointer keeps its own beside them."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

FORMAT = 2  # covers these tables and the state in the checkpoints

metadata = MetaData()

shop = Table(  # one row
    "shop",
    metadata,
    Column("format", Integer, nullable=False),
    Column("revision", Integer, nullable=False),  # rises when the catalog or the settings change
    Column("settings", JSON, nullable=False),
)

products = Table(
    "products",
    metadata,
    Column("id", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("title", Text, nullable=False),
    Column("category", Text, nullable=False),
    Column("brand", Text, nullable=False),
    Column("tags", JSON, nullable=False),
    Column("description", Text, nullable=False),
)

variants = Table(  # a withdrawn variant keeps its row, so that a refund can restock it
    "variants",
    metadata,
    Column("sku", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("product_id", Text, nullable=False),
    Column("options", JSON, nullable=False),
    Column("price_cents", BigInteger, CheckConstraint("price_cents >= 0"), nullable=False),
    Column("on_sale", Boolean, nullable=False),
    Column("pool", Text, nullable=False),  # its own SKU, unless variants share their stock
)

stock = Table(
    "stock",
    metadata,
    Column("pool", Text, primary_key=True),
    Column("quantity", BigInteger, CheckConstraint("quantity >= 0")),  # null: not tracked
    Column("missing", BigInteger),  # units that pending orders hold, and the last count lacked
)

orders = Table(  # one row for each attempt to pay
    "orders",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("key", Text, nullable=False, unique=True),  # what the gateway knows the charge by
    Column("conversation", Text, nullable=False, index=True),
    Column("purchase", Integer, nullable=False),
    Column("status", Text, nullable=False, index=True),
    Column("total_cents", BigInteger, nullable=False),
    Column("currency", Text, nullable=False),
    Column("lines", JSON, nullable=False),
    Column("address", JSON, nullable=False),
    Column("placed", BigInteger),  # in seconds since 1970
    Column("dispatched", BigInteger),
    Column("returns", JSON(none_as_null=True)),
    Column("discounts", JSON(none_as_null=True)),
    Index(
        "one_order_a_purchase",
        "conversation",
        "purchase",
        unique=True,
        sqlite_where=text("status != 'failed'"),
        postgresql_where=text("status != 'failed'"),
    ),
)

sandbox_ledger = Table(
    "sandbox_ledger",
    metadata,
    Column("key", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("cents", BigInteger),  # null: declined or cancelled
)
