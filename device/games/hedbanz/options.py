"""The settings of Hedbanz, and the table that they give."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from device.games.table_options import TableOptions
from device.input_errors import ConfigError
from device.languages.marking import _
from device.options import (
    Setting,
    Value,
    Values,
    boolean,
    choice,
    colors,
    distinct,
    expect,
    file_name,
    integer,
    number,
    player_name,
    section,
    with_hint,
)
from rules.colors import COLORS
from rules.hedbanz import PLAYER_COUNTS, Table
from rules.seats import Seat

DECKS = {"all": _("all"), "pictures": _("pictures"), "own": _("our own")}
CARD_PLACES = {"paper": _("paper"), "screen": _("screen"), "phones": _("phones")}

_MOST_EASY_NAMES = 100
_MOST_PACKS = 200
_PLAIN_FIELDS = [field.name for field in fields(Table) if field.name != "names"]


def _names(**names: str) -> dict[str, str]:
    distinct(list(names.values()))
    return names


def _name_list(value: Any) -> tuple[str, ...]:
    is_list = isinstance(value, list) and len(value) <= _MOST_EASY_NAMES
    expect(
        is_list, 'a list of names, such as ["Mia"]', value, _("Use a [list] of names in quotes.")
    )
    return distinct([player_name(name) for name in value])


def _pack_names(value: Any) -> tuple[str, ...]:
    is_list = isinstance(value, list) and len(value) <= _MOST_PACKS
    are_names = is_list and all(isinstance(name, str) and name for name in value)
    allowed = 'a list of names of packs, such as ["animals", "food"]'
    expect(are_names, allowed, value, _("Use a [list] of names in quotes."))
    return tuple(value)


def _column(value: Any) -> Any:
    is_number = type(value) is int and 1 <= value <= 1000
    is_heading = isinstance(value, str) and 0 < len(value) <= 1000
    allowed = "a heading in quotes, or a column's number from 1"
    expect(is_number or is_heading, allowed, value, _("Use a heading in quotes, or a number."))
    return value


_SETTINGS = {
    "players": with_hint(colors(PLAYER_COUNTS), _("Names go under [hedbanz.names].")),
    "second_colors": colors([3]),
    "seconds": integer(5, 120, _("seconds"), step=5),
    "tokens": integer(1, 50, _("tokens")),
    "hidden_tokens": boolean(_("hidden tokens")),
    "grace_seconds": number((0, 0.5, 1, 1.5, 2), _("grace seconds")),
    "auto_start": boolean(_("auto start")),
    "names": section(dict.fromkeys(COLORS, Setting(player_name)), _names),
    "cards": choice(_("cards"), CARD_PLACES),
    "deck": choice(_("deck"), DECKS),
    "packs": Setting(_pack_names),
    "words": file_name(),
    "words_column": Setting(_column),
    "font": file_name(),
    "teams": boolean(_("teams")),
    "together": boolean(),
    "easy": colors(range(len(COLORS) + 1)),
    "easy_names": Setting(_name_list),
}


def _table_from(values: Values) -> Table:
    plain: dict[str, Any] = {key: values[key] for key in _PLAIN_FIELDS if key in values}
    plain.setdefault("together", True)
    if plain.get("teams"):
        plain["hidden_tokens"] = False
    second_colors = plain.pop("second_colors", ())
    names = [(color, str(values.get(f"names.{color}", ""))) for color in COLORS]
    wearers = {name.casefold(): (color, name) for color, name in names if name}
    table = Table(**plain, names=tuple(sorted(wearers.values())))
    fits = len(table.players) == 3 and sorted(second_colors) == sorted(table.unworn)
    return replace(table, second_colors=second_colors) if fits else table


def _values_of(table: Table) -> Values:
    values: dict[str, Value] = {key: getattr(table, key) for key in _PLAIN_FIELDS}
    return values | {f"names.{color}": table.seat_of(color).name for color in COLORS}


def _seating(table: Table, new_seats: Mapping[str, Seat]) -> Values:
    """A name is on one color only, so it also leaves any other."""
    names = [seat.name for seat in new_seats.values()]
    left = {f"names.{color}": "" for color, name in table.names if name in names}
    return left | {f"names.{color}": seat.name for color, seat in new_seats.items()}


def _naming(table: Table, chosen: Values, seat: Seat) -> Values:
    """A mark that was made on the gadget meant the person. One in the config means the color."""
    if "easy" not in chosen or seat.color not in table.easy:
        return {}
    marked = table.marked_easy(seat, True)
    return {"easy": marked.easy, "easy_names": marked.easy_names}


def _check(values: Values) -> None:
    if values.get("teams") and values.get("hidden_tokens"):
        problem = "must be false for teams, since their last round would give the counts away"
        raise ConfigError(("hidden_tokens",), problem, _("Teams cannot hide tokens"))
    table = _table_from(values)
    if table.second_colors == values.get("second_colors", ()):
        return
    if len(table.players) != 3:
        cure = _("This needs exactly 3 players. Take it out.")
        raise ConfigError(("second_colors",), "needs exactly 3 players", cure)
    spare = ", ".join(table.unworn)
    cure = _("Use {choices}, in any order.", choices=spare)
    raise ConfigError(("second_colors",), f"must be {spare}, in any order", cure)


OPTIONS = TableOptions(
    section="hedbanz",
    settings=_SETTINGS,
    table_from=_table_from,
    values_of=_values_of,
    check=_check,
    seating=_seating,
    spare_seats=lambda table: [table.seat_of(color) for color in table.unworn],
    gives_way={"packs": ("deck", "own")},
    name_lists=("easy_names",),
    naming=_naming,
)
