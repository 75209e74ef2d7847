"""Which packs a table plays, and what it should be told about them.

`packs` names them. If it names none, "all" and "pictures" play our family packs. "own" plays all
the family's lists, unless `packs` names one of those. Guests' cards come on top of these.
"""

from pathlib import Path

from device.games.household.shelf import Shelf
from device.input_errors import quoted
from device.languages.marking import _, joined, name_or
from device.words.pack import Pack
from rules.hedbanz import Table

NO_LIST = _("No word list is set")

_HAS_GONE = _("The word list is missing")
# Lists with long names tend to differ at the end.
_START_OF_LABEL = 8
_END_OF_LABEL = 15


def named_packs(table: Table, shelf: Shelf) -> list[Pack]:
    packs = (shelf.find(name) or _unknown(name, shelf) for name in table.packs)
    return list({pack.name: pack for pack in packs if pack}.values())


def ticked(table: Table, shelf: Shelf) -> list[Pack]:
    """The packs that the table has chosen, even those that cannot be played."""
    named = named_packs(table, shelf)
    if table.deck == "own" and not any(pack.kind == "own" for pack in named):
        return list(shelf.lists)
    return named or shelf.family_packs


def in_play(table: Table, shelf: Shelf) -> list[Pack]:
    """The packs that cards are dealt from. If none of those chosen has any, ours stand in."""
    packs = _playable(table, shelf) or shelf.family_packs
    guests = shelf.guests
    is_added = guests.is_ticked and guests.saved and guests.pack not in packs
    return [*packs, guests.pack] if is_added else packs


def is_being_read(table: Table, shelf: Shelf) -> bool:
    """Whether there is no telling yet which cards the table has."""
    may_want_a_list = table.deck == "own" or not shelf.names_in_any_language >= set(table.packs)
    return shelf.is_reading_ours or (shelf.is_reading_lists and may_want_a_list)


def lacks_pictures(table: Table, shelf: Shelf) -> bool:
    """Whether only the family's own lists are in play, and have no card that a child could use."""
    packs = _playable(table, shelf)
    return bool(packs) and all(pack.kind == "own" and not pack.picture_cards for pack in packs)


def label_of_pack(pack: Pack) -> str:
    if pack.kind == "guests":
        return pack.title
    title = pack.title
    if len(title) > _START_OF_LABEL + 1 + _END_OF_LABEL:
        title = f"{title[:_START_OF_LABEL]}…{title[-_END_OF_LABEL:]}"
    return name_or(title, _("Our list"))


def word_list_warning(table: Table, shelf: Shelf) -> str:
    """What is wrong with a pack that the table has chosen, or with a list of the config."""
    if shelf.is_reading_ours or shelf.is_reading_lists:
        return ""
    has_easy_seats = any(map(table.gets_easy_cards, range(len(table.players))))
    if has_easy_seats and table.cards != "paper" and lacks_pictures(table, shelf):
        return _("Our list has no pictures. I supply the easy cards.")
    of_config = [each for each in shelf.lists if not (each.name in shelf.dropped or each.columns)]
    packs = [pack.dealt_on(table.cards) for pack in (*ticked(table, shelf), *of_config)]
    faulty = next((pack for pack in packs if pack.problem), None)
    problem = faulty.problem if faulty else ""
    if faulty and faulty.path and any(each.name != faulty.name for each in shelf.lists):
        problem = joined(": ", [label_of_pack(faulty), problem])
    if _playable(table, shelf):
        return problem
    return _("{problem}. Using my cards.", problem=problem or NO_LIST)


def _playable(table: Table, shelf: Shelf) -> list[Pack]:
    packs = [pack.dealt_on(table.cards) for pack in ticked(table, shelf)]
    return [pack for pack in packs if pack.cards]


def _unknown(name: str, shelf: Shelf) -> Pack | None:
    """What stands for a name that no pack has. A pack of another language is passed over."""
    if name.casefold() in shelf.names_in_any_language:
        return None
    if not shelf.is_in_config(name):
        details = f"the list {quoted(name)} was chosen on the gadget, and has gone"
        return Pack(name, name, path=Path(name), problem=_HAS_GONE, details=details)
    problem = _("No pack {name}", name=label_of_pack(Pack(name, name)))
    details = f"hedbanz.packs: there is no pack {quoted(name)}. These exist: {shelf.names}"
    return Pack(name, name, problem=problem, details=details)
