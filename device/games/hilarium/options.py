"""The settings of Hilarium, and the table that they give."""

from typing import Any

from device.games.table_options import TableOptions
from device.input_errors import ConfigError
from device.languages.marking import _
from device.options import (
    Setting,
    Values,
    boolean,
    choice,
    colors,
    distinct,
    expect,
    integer,
    player_name,
)
from rules.hilarium import PLAYER_COUNTS, Table, smallest_deck

CARD_KINDS = {"paper": _("paper"), "pen": _("written"), "phones": _("phones")}


def _players(value: Any) -> tuple[str, ...]:
    size = len(value) if isinstance(value, list) else value
    allowed = "a number from 2 to 8, or a list of that many names"
    cure = _("Use 2 to 8 without quotes, or a [list] of names.")
    expect(type(size) is int and size in PLAYER_COUNTS, allowed, value, cure)
    if not isinstance(value, list):
        return tuple(str(seat + 1) for seat in range(size))
    names = distinct([player_name(name) for name in value])
    for name in names:
        cure = _("Use another name than {name}.", name=name)
        expect(name.lower() != "nobody", "names that can take the pot", name, cure)
    return names


_SETTINGS = {
    "players": Setting(_players),
    "faces": colors([2], _("colors")),
    "rounds": integer(1, 20, _("rounds")),
    "deck_cards": integer(smallest_deck(PLAYER_COUNTS[0]), 330, _("deck cards")),
    "elimination": boolean(_("elimination")),
    "tally": choice(_("tally"), {"full": _("full"), "quick": _("quick")}),
    "cards": choice(_("cards"), CARD_KINDS),
}


def _table_from(values: Values) -> Table:
    """The deck grows if it is too small to deal to these players."""
    fields: dict[str, Any] = {**vars(Table()), **values}
    fields["deck_cards"] = max(fields["deck_cards"], smallest_deck(len(fields["players"])))
    return Table(**fields)


def _check(values: Values) -> None:
    table = _table_from(values)
    if table.deck_cards != values.get("deck_cards", table.deck_cards):
        message = f"must be at least {table.deck_cards} to deal to {len(table.players)} players"
        cure = _("Use at least {low} for this many players.", low=table.deck_cards)
        raise ConfigError(("deck_cards",), message, cure)


OPTIONS = TableOptions(
    section="hilarium",
    settings=_SETTINGS,
    table_from=_table_from,
    check=_check,
)
