"""Bring a database of an earlier format up to this one, in one transaction."""

from sqlalchemy import select, update

from . import schema
from .database import Database

# Format 2 only adds columns, which may be null. The checkpoints need no change.
ADDED = {
    schema.orders: ("placed", "dispatched", "returns", "discounts"),
    schema.stock: ("missing",),
}


def upgrade(database: Database) -> None:
    with database.engine.connect() as db:
        if db.scalar(select(schema.shop.c.format)) == schema.FORMAT:
            return
    with database.writing() as db:
        if db.scalar(select(schema.shop.c.format)) == 1:  # unless another process got there first
            for table, names in ADDED.items():
                for name in names:
                    kind = table.c[name].type.compile(db.dialect)
                    db.exec_driver_sql(f"ALTER TABLE {table.name} ADD COLUMN {name} {kind}")
            db.execute(update(schema.shop).values(format=2))
