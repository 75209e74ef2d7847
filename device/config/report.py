"""What `check-config` prints: notes on what may surprise, and then every setting in force."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations
from typing import Any

from device.config.load import Config
from device.fonts.font import TINY
from device.fonts.font_file import FontFile
from device.fonts.glyphs import as_shown, has_letter
from device.fonts.other_scripts import drawable_name
from device.games import GAMES
from device.games.hedbanz.packs import named_packs
from device.games.household.shelf import Shelf
from device.input_errors import BadInput, quoted
from device.languages import catalog
from device.languages.marking import DisplayCatalog, translated
from device.options import Values, toml_value
from device.ui.people import label_of
from device.words.built_in import unknown_pictures
from device.words.own_list.playable import lines_left_out
from device.words.pack import Pack

# A name shares its line with at least a color's shape and a margin, which take this many pixels.
_BESIDE_A_NAME = 12
_PICTURE_CURE = "Write an emoji in place of each."
_MOST_LINES_NAMED = 50
# The gadget deals from the family's own list with these settings, or with cards on phones.
_TO_PLAY_OWN_LIST = {"cards": "screen", "deck": "own"}


def notes(in_force: Config, in_file: Values, shelf: Shelf) -> Iterator[str]:
    """Sentences about the names, the packs and the font."""
    for game in GAMES:
        yield from _about_names(in_force, game)
    yield from _about_packs(in_force, in_file, shelf)


def as_toml(config: Config) -> str:
    """Every setting in force, in the form of a config file."""
    lines = [
        f"game = {toml_value(config.game)}",
        f"language = {toml_value(config.language)}",
        f"power_off_minutes = {config.power_off_minutes}",
    ]
    for name, game in GAMES.items():
        given = game.options.own_part(config.settings.values)
        table = game.options.values_of(config.table(game.options))
        lines += _section_as_toml(name, {**given, **table})
    for name, part in config.wiring._asdict().items():
        lines += _section_as_toml(name, part._asdict())
    return "\n".join(lines)


def _section_as_toml(name: str, values: Mapping[str, Any]) -> list[str]:
    lines = ["", f"[{name}]"]
    for key, value in values.items():
        if key == "address":
            lines.append(f"{key} = 0x{value:02X}")
        elif value not in (None, (), ""):
            lines.append(f"{key} = {toml_value(value)}")
    return lines


def _about_names(config: Config, game: str) -> Iterator[str]:
    """A warning for each name that the panel changes, and for each two that it confuses."""
    font = config.settings.path("hedbanz.font")
    drawable = partial(drawable_name, has=has_letter, font=font)
    messages = DisplayCatalog(catalog(config.language), drawable)
    width = config.wiring.display.model.size[0] - _BESIDE_A_NAME
    looks = {}
    for seat in config.table(GAMES[game].options).seats:
        if not seat.name:
            continue
        label = translated(label_of(seat), messages)
        look = TINY.shortened("".join(as_shown(char) or char for char in label), width)
        looks[seat.name] = look
        if look != seat.name:
            yield f"Warning: {game}: {quoted(seat.name)} will be shown as {quoted(look)}."
    for one, other in combinations(looks, 2):
        if looks[one].casefold() == looks[other].casefold():
            yield f"Warning: {game}: {quoted(one)} and {quoted(other)} will look alike."


def _about_packs(config: Config, in_file: Values, shelf: Shelf) -> Iterator[str]:
    table = config.table(GAMES["hedbanz"].options)
    named = named_packs(table, shelf)
    for pack in dict.fromkeys([*named, *shelf.packs]):
        yield from _about_pack(pack.dealt_on(table.cards))
    if shelf.font:
        try:
            FontFile(shelf.font)
        except BadInput as error:
            yield f"Warning: hedbanz.font: {error}"
    if table.deck == "own" and not shelf.lists:
        yield 'Warning: deck is "own", but no list is named. Under [hedbanz], set words.'
    if table.deck == "own" and named and not any(pack.kind == "own" for pack in named):
        yield 'Warning: packs is not in play, because deck is "own" and packs names no list.'
    if unknown := unknown_pictures(config.language):
        cause = f"the cards of {quoted(config.language)} name pictures that do not exist"
        yield f"Warning: {cause}: {', '.join(unknown)}. {_PICTURE_CURE}"
    if any(pack.dealt_on(table.cards).cards for pack in shelf.lists):
        yield from _why_not_in_play(config, in_file)


def _about_pack(pack: Pack) -> Iterator[str]:
    if pack.columns and not pack.cards:
        yield f"{pack.path} has several columns. The screen will ask which to play."
    elif pack.details:
        yield f"Warning: {pack.details}"
    if pack.kind == "own" and (pack.cards or pack.left_out):
        cards = _counted(len(pack.cards), "card")
        yield f"{pack.path}: {cards} read, {_counted(lines_left_out(pack), 'line')} left out."
        yield from _lines_left_out(pack)
    if lines_left_out(pack) < len(pack.left_out):
        yield f"Warning: {pack.path} names pictures that do not exist. {_PICTURE_CURE}"


def _lines_left_out(own: Pack) -> Iterator[str]:
    for line, text, reason in own.left_out[:_MOST_LINES_NAMED]:
        yield f"  line {line} ({reason}): {quoted(text)}"
    if len(own.left_out) > _MOST_LINES_NAMED:
        more = len(own.left_out) - _MOST_LINES_NAMED
        yield f'  and {more:,} more. On the gadget, "see our list" under "deck" shows them all.'


def _why_not_in_play(config: Config, in_file: Values) -> Iterator[str]:
    table = config.table(GAMES["hedbanz"].options)
    for key, needed in _TO_PLAY_OWN_LIST.items():
        value = getattr(table, key)
        if value in (needed, "phones") or (key == "deck" and table.packs):
            continue
        cause = f"Warning: the word list is not in play, because {key} is {toml_value(value)}."
        if (written := in_file.get(f"hedbanz.{key}")) in (needed, "phones"):
            # The file already says the right thing, so editing it would not help.
            word = GAMES["hedbanz"].options.settings[key].words[str(written)]
            yield f'{cause} That was chosen on the gadget: in its setup, set {key} to "{word}".'
        else:
            yield f"{cause} Under [hedbanz], set {key} = {toml_value(needed)}."


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"
