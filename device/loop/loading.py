"""Reads the save as the gadget starts, and puts whatever was wrong with it into a few words."""

import logging
from contextlib import suppress
from typing import NamedTuple

from device.languages.marking import _
from device.saves.codec import SaveCodec
from device.saves.people import People
from device.saves.record import Saved
from device.ui.people import SUGGESTED_NAMES
from drivers.storage import STORAGE_ERRORS, Damage, NoAccess, TooNew, Unreadable
from drivers.storage.sqlite_store import SqliteStore

# A new gadget offers these names anyway, so they are no reason to write.
_BLANK = Saved(people=People().with_suggestions(SUGGESTED_NAMES))
_REPAIRS = {
    Damage.NOTHING_LOST: _("Damaged save repaired"),
    Damage.LAST_SAVE_IN_DOUBT: _("Last press may be lost"),
}

_log = logging.getLogger("pantobox")


class Loaded(NamedTuple):
    saved: Saved
    warning: str


def load(store: SqliteStore, codec: SaveCodec) -> Loaded:
    text = None
    try:
        text = store.load()
        saved = _BLANK if text is None else codec.decode(text)
    except NoAccess as error:
        _log.warning("the save cannot be read, so nothing is saved until a restart: %s", error)
        return Loaded(_BLANK, _("Not saved: {cause}", cause=error.cause))
    except Unreadable as error:
        warning = _set_aside(store, error)
        return Loaded(_rescued(store, codec, text) if text else _BLANK, warning)
    with suppress(Unreadable, OSError):
        if loaded := _after_a_downgrade(store, codec, saved):
            return loaded
    warning = _REPAIRS.get(store.damage, "")
    if warning:
        _log.warning("the save was damaged: %s", warning.lower())
    return Loaded(saved, warning)


def _set_aside(store: SqliteStore, error: Unreadable) -> str:
    where = "will be set aside once the disk allows"
    with suppress(OSError):
        where = f"is set aside as {store.set_aside()}"
    _log.warning("the save %s: %s", where, error)
    if isinstance(error, TooNew):
        return _("Newer save set aside")
    return _("Unreadable save set aside")


def _rescued(store: SqliteStore, codec: SaveCodec, text: str) -> Saved:
    """A game that cannot be played must not cost the family its names and wins."""
    try:
        saved = codec.decode(text, with_games=False)
    except Unreadable:
        return _BLANK
    # If this fails, the next press tries again and says so.
    with suppress(*STORAGE_ERRORS):
        store.save(codec.encode(saved))
    return saved


def _after_a_downgrade(store: SqliteStore, codec: SaveCodec, present: Saved) -> Loaded | None:
    """Take back a save that an older release set aside, unless a game has been played since."""
    left = store.left_by_a_downgrade()
    if left is None:
        return None
    place, text = left
    saved = codec.decode(text)
    if present.game:
        _log.warning("an older release set a save aside, which is still there as %s", place)
        return Loaded(present, _("Another save is set aside"))
    store.take_back(place)
    return Loaded(saved, _("Save brought back"))
