"""Setting a table up with the buttons. Each answer is kept at once, and leaves a playable table."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from device.games.household import Household
from device.games.naming import Extras, no_extras, seats_to_name
from device.games.table_options import T, TableOptions
from device.languages.marking import _, joined
from device.options import Value
from device.ui.labels import COLOR_NAMES, on_or_off
from device.ui.page import Action
from device.ui.questions import Heading, ListPage, Menu, NumberPage, Option, entry
from device.ui.response import CLICK, CLOSE_ALL, Response
from rules.colors import Color
from rules.moves import with_item
from rules.seats import Renaming

Item = TypeVar("Item")


def color_options(colors: Sequence[Color]) -> list[Option[Color]]:
    return [Option(color, color, COLOR_NAMES[color], color) for color in colors]


class Setup(Generic[T]):
    """The questions from which a game builds its setup, which ends with `offer_options`."""

    def __init__(self, household: Household, options: TableOptions[T]) -> None:
        self.household = household
        self._options = options
        self._option_list: Menu | None = None

    @property
    def table(self) -> T:
        """The table so far."""
        return self.household.table(self._options)

    def change(self, key: str, value: Value) -> None:
        self.household.settings.change(self._options, {key: value})

    def rename(self, renaming: Renaming) -> None:
        table = self.table
        after = table.renamed(renaming).seats
        self.household.follow_renaming(self._options, renaming, table.seats, after)

    def back_to_options(self) -> Response:
        return Response(back_to=self._option_list)

    def arrange(
        self,
        items: tuple[Item, ...],
        title: Callable[[int], str],
        pool: Callable[[int], Sequence[Option[Item]]],
        keep: Callable[[tuple[Item, ...]], None],
        then: Action,
        at: int = 0,
    ) -> Response:
        """Ask for a different item in each place. Taking one from a later place trades the two."""
        if at == len(items):
            return then()

        def accept(item: Item) -> Response:
            traded = with_item(items, items.index(item), items[at]) if item in items else items
            chosen = with_item(traded, at, item)
            keep(chosen)
            return self.arrange(chosen, title, pool, keep, then, at + 1)

        free = [option for option in pool(at) if option.value not in items[:at]]
        if len(free) == 1:
            return accept(free[0].value)
        heading = Heading("setup", title(at), corner=f"{at + 1}/{len(items)}")
        return Response(open=ListPage(heading, free, accept, items[at]))

    def offer_options(
        self,
        editors: Mapping[str, Action] = MappingProxyType({}),
        extras: Extras = no_extras,
        rename: Callable[[Renaming], None] | None = None,
        details: Mapping[str, Callable[[], str]] = MappingProxyType({}),
    ) -> Response:
        """List each setting that has a label, and the names.

        `editors` has the game's own way to change any setting for which the usual one will not do,
        and `details` its own words for a value.
        """
        options = [entry("done", _("done"), CLOSE_ALL)]
        for key, setting in self._options.settings.items():
            if setting.label:
                edit = editors.get(key, partial(self._edit, key))
                detail = details.get(key, partial(self._in_words, key))
                options.append(Option(key.replace("_", " "), edit, setting.label, detail=detail))
        names = partial(self._ask_for_names, rename or self.rename, extras, 0)
        options.append(Option("names", names, _("names")))
        self._option_list = Menu(Heading("setup", _("Options")), options)
        return Response(open=self._option_list)

    def _ask_for_names(
        self, rename: Callable[[Renaming], None], extras: Extras, first: int
    ) -> Response:
        def rename_and_go_on(renaming: Renaming) -> Response:
            rename(renaming)
            return self._ask_for_names(rename, extras, renaming.seat + 1)

        page = seats_to_name(self.household, self.table.seats, rename_and_go_on, first, extras)
        return Response(back_to=self._option_list, open=page)

    def _table_with(self, key: str, value: Value) -> T:
        return self._options.table_from({**self._options.values_of(self.table), key: value})

    def _in_words(self, key: str) -> str:
        value: Any = getattr(self.table, key)
        if isinstance(value, bool):
            return on_or_off(value)
        if isinstance(value, str):
            return self._options.settings[key].words[value]
        if isinstance(value, tuple):
            return joined("/", [COLOR_NAMES[color] for color in value])
        return f"{value:g}"

    def _edit(self, key: str) -> Response:
        setting = self._options.settings[key]
        value: Any = getattr(self.table, key)
        heading = Heading("setup", setting.label.capitalize())
        keep = partial(self.change, key)

        def accept(new: Any) -> Response:
            keep(new)
            return self.back_to_options()

        if isinstance(value, bool):
            keep(not value)
            return CLICK
        if isinstance(value, str):
            words = [Option(each, each, word) for each, word in setting.words.items()]
            return Response(open=ListPage(heading, words, accept, value))
        if isinstance(value, tuple):
            colors = color_options(setting.values)
            done = self.back_to_options
            return self.arrange(value, lambda at: heading.title, lambda at: colors, keep, done)
        numbers = sorted({*setting.values, value})
        possible = [each for each in numbers if getattr(self._table_with(key, each), key) == each]
        return Response(open=NumberPage(heading, possible, accept, value, lambda number: ""))
