"""Setting a table up with the buttons. Each answer is kept at once, and leaves a playable table."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from device.games.household import Household
from device.games.naming import Seat, ask_for_name
from device.languages.marking import _, joined
from device.options import Setting
from device.ui.labels import COLOR_NAMES, on_or_off
from device.ui.page import Action, Nav
from device.ui.questions import Count, Heading, Menu, Option, Pick
from rules.colors import Color
from rules.moves import IllegalMove, with_item

Table = TypeVar("Table")
T = TypeVar("T")


def color_options(colors: Sequence[Color]) -> list[Option[Color]]:
    return [Option(color, color, COLOR_NAMES[color], color) for color in colors]


class Setup(Generic[Table]):
    """The questions from which a game builds its setup, which ends with `options`.

    `table` is the table so far, and `from_file` is the config's.
    """

    def __init__(
        self,
        nav: Nav,
        settings: Mapping[str, Setting],
        table: Table,
        from_file: Table,
        keep: Callable[[Table], None],
        household: Household | None = None,
    ) -> None:
        self._household = household or Household()
        self.table = table
        self.from_file = from_file
        self._nav = nav
        self._home = nav.top
        self._settings = settings
        self._keep = keep

    def change(self, **fields: Any) -> None:
        """Set some fields of the table, and have it remembered."""
        self.table = self._changed(**fields)
        self._keep(self.table)

    def count_players(self, counts: range, now: int, accept: Callable[[int], None]) -> None:
        """Ask how many are playing."""
        heading = Heading("setup", _("Setup"))
        self._nav.open(Count(self._nav, heading, counts, accept, now, _("players")))

    def arrange(
        self,
        items: tuple[T, ...],
        title: Callable[[int], str],
        pool: Callable[[int], Sequence[Option[T]]],
        keep: Callable[[tuple[T, ...]], None],
        then: Callable[[], None],
        at: int = 0,
    ) -> None:
        """Ask for a different item in each place. Taking one from a later place trades the two."""

        def accept(item: T) -> None:
            traded = with_item(items, items.index(item), items[at]) if item in items else items
            chosen = with_item(traded, at, item)
            keep(chosen)
            self.arrange(chosen, title, pool, keep, then, at + 1)

        free = [each for each in pool(at) if each.value not in items[:at]] if items[at:] else []
        if len(free) > 1:
            heading = Heading("setup", title(at), corner=f"{at + 1}/{len(items)}")
            self._nav.open(Pick(self._nav, heading, free, accept, items[at]))
        elif free:
            accept(free[0].value)
        else:
            then()

    def names(
        self, seats: Callable[[Table], Sequence[Seat]], renamed: Callable[[Table, int, str], Table]
    ) -> Option[Action]:
        """An entry for `options`, under which each of the seats can be given a name."""

        def ask(first: int = 0) -> None:
            options = self._nav.top

            def rename(seat: int, name: str) -> None:
                self.change(**vars(renamed(self.table, seat, name)))
                self._nav.back_to(options)
                ask(seat + 1)

            ask_for_name(self._nav, self._household, seats(self.table), rename, first)

        return Option("names", ask, _("names"))

    def options(self, *extra: Option[Action]) -> None:
        """Offer each setting that has a label, and then any extra entries."""
        done = Option[Action]("done", partial(self._nav.back_to, self._home), _("done"))
        entries = [self._entry(key) for key, setting in self._settings.items() if setting.label]
        self._nav.open(Menu(self._nav, Heading("setup", _("Options")), [done, *entries, *extra]))

    def _entry(self, key: str) -> Option[Action]:
        edit, label = partial(self._edit, key), self._settings[key].label
        return Option(key.replace("_", " "), edit, label, detail=partial(self._value_of, key))

    def _changed(self, **fields: Any) -> Table:
        return replace(self.table, **fields)  # type: ignore[type-var]

    def _value_of(self, key: str) -> str:
        value = getattr(self.table, key)
        if isinstance(value, bool):
            return on_or_off(value)
        if isinstance(value, str):
            return self._settings[key].words[value]
        if isinstance(value, tuple):
            return joined("/", [COLOR_NAMES[color] for color in value])
        return f"{value:g}"

    def _edit(self, key: str) -> None:
        setting, value = self._settings[key], getattr(self.table, key)
        done = partial(self._nav.back_to, self._nav.top)

        heading = Heading("setup", setting.label.capitalize())

        def keep(new: object) -> None:
            self.change(**{key: new})

        def accept(new: object) -> None:
            keep(new)
            done()

        if isinstance(value, bool):
            keep(not value)
        elif isinstance(value, str):
            words = [Option(each, each, word) for each, word in setting.words.items()]
            self._nav.open(Pick(self._nav, heading, words, accept, value))
        elif isinstance(value, tuple):
            options = color_options(setting.values)
            self.arrange(
                value, lambda at: setting.label.capitalize(), lambda at: options, keep, done
            )
        else:
            values = [each for each in sorted({*setting.values, value}) if self._allows(key, each)]
            self._nav.open(Count(self._nav, heading, values, accept, value, ""))

    def _allows(self, key: str, value: object) -> bool:
        with suppress(IllegalMove):
            return bool(self._changed(**{key: value}))
        return False
