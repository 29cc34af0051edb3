"""Give a new SQLite file its tables and version, and check the version of an old one."""

import sqlite3


def create_or_check(
    db: sqlite3.Connection, name: object, schema: str, *, version: int, application: int = 0
) -> bool:
    """Whether the file was new. Call it in a write transaction, so that one creator wins.

    An `application` id tells the file from other databases that have the same version.
    """
    [(owner, found, tables)] = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if not (owner or found or tables):
        for statement in schema.split(";"):  # executescript would end the transaction
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {application:d}")
        db.execute(f"PRAGMA user_version = {version:d}")
        return True
    if owner != application:
        raise ValueError(f"{name} is some other database, perhaps another program's")
    if found != version:
        raise ValueError(f"{name} has format {found}; this release reads {version}")
    return False
