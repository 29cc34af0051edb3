"""Get a database ready: make it if it is new, and load a catalog or settings into it."""

from dataclasses import replace
from os import PathLike

from . import demo
from .importing import ImportReport, read_catalog
from .settings import Settings
from .store import Store
from .store.upgrade import upgrade

File = str | PathLike[str]
SAMPLE_SETTINGS = "No settings were given, so the shipping rate and the policies are samples"


def prepare(store: Store, catalog: File | None, settings: Settings | File | None) -> None:
    """Fill a new database. One that holds a shop keeps its catalog."""
    given = _settings(settings)
    with store.database.explained():
        if not _create(store, catalog, given) and given:
            store.update(settings=given)


def load(
    store: Store, catalog: File, settings: Settings | File | None = None, *, merge: bool
) -> ImportReport:
    """Import into a database, new or not."""
    given = _settings(settings)
    with store.database.explained():
        if report := _create(store, catalog, given):
            return report
        listing = read_catalog(catalog, store.snapshot()[1].currency, may_be_empty=merge)
        return ImportReport.of(listing, store.update(listing=listing, settings=given, merge=merge))


def _settings(settings: Settings | File | None) -> Settings | None:
    return Settings.load(settings) if isinstance(settings, str | PathLike) else settings


def _create(store: Store, catalog: File | None, settings: Settings | None) -> ImportReport | None:
    """None if there is a shop already. Nothing is written until the files have proved good."""
    if store.database.has_shop():
        upgrade(store.database)
        return None
    path = demo.CATALOG if catalog is None else catalog
    listing = read_catalog(path, settings.currency if settings else None)
    if settings is None:
        settings = Settings.load(demo.SETTINGS)
        if catalog is not None:  # sample policies help a first try; a sample discount costs money
            settings = settings.model_copy(update={"currency": listing.currency, "promotions": ()})
            listing = replace(listing, notes=(*listing.notes, SAMPLE_SETTINGS))
    with store.database.lock("the database"):
        if store.database.has_shop():  # another process got there first
            return None
        store.create(listing, settings)
    return ImportReport.of(listing)
