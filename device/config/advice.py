"""Finds what is valid in a config, but will not turn out as its author expects."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from device.config.load import Config
from device.fonts.font import TINY
from device.fonts.glyphs import as_shown
from device.games import GAMES
from device.input_errors import quoted
from device.languages import catalog
from device.languages.marking import translated
from device.session.word_list import read_named_list
from device.ui.people import shown_name

# A name shares its line with at least a color's shape and a margin.
_BESIDE_A_NAME = 12


def advice(config: Config) -> Iterator[str]:
    """A sentence for each name that the panel changes or confuses, and for the word list."""
    for name, game in GAMES.items():
        names = [seat.name for seat in config.table(game.options).seats if seat.name]
        yield from (f"{name}: {line}" for line in _about_names(names, config))
    own = read_named_list(config.settings, config.language)
    if own.details:
        yield own.details


def _about_names(names: Sequence[str], config: Config) -> Iterator[str]:
    messages, (width, _) = catalog(config.language), config.wiring.display.model.size
    shown = {
        name: TINY.shortened(
            as_shown(translated(shown_name(name), messages)), width - _BESIDE_A_NAME
        )
        for name in names
    }
    for name, look in shown.items():
        if look != name:
            yield f"{quoted(name)} will be shown as {quoted(look)}."
    for one, other in combinations(names, 2):
        if shown[one].casefold() == shown[other].casefold():
            yield f"{quoted(one)} and {quoted(other)} will look alike."
