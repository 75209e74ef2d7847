"""What `pantobox sim` makes of `--words` and `--language`."""

import sys
from argparse import Namespace

from device.cli.next_start import household_at_next_start
from device.cli.process import state_dir
from device.cli.this_pc import pc_language
from device.config.load import Config
from device.input_errors import BadInput
from device.words.own_list.playable import load_own_list, name_of


def starting_language(args: Namespace, config: Config) -> str | None:
    """The language to change to, if any. A word list that cannot be played raises BadInput."""
    language: str | None = args.language
    if args.words:
        household = household_at_next_start(config, state_dir(args))
        settings = household.settings
        is_new = not settings.saved.introduced and "language" not in settings.in_force
        if is_new and not language:
            # The list is played at once, so nobody is asked for a language.
            language = pc_language()
        place = "screen" if args.demo else str(settings.in_force.get("hedbanz.cards"))
        _check_words(args, config, language or household.language, place)
    return language


def for_demo(args: Namespace, config: Config, demo: Config) -> Config:
    """The demo's settings, with the language and the word list that were asked for."""
    values = {**demo.settings.values, "language": args.language or config.language}
    if args.words:
        values["hedbanz.words"] = str(args.words.absolute())
        values["hedbanz.cards"] = "screen"
        values["hedbanz.deck"] = "own"
        values["hedbanz.packs"] = (name_of(args.words),)
        if font := config.settings.values.get("hedbanz.font"):
            values["hedbanz.font"] = font
    return demo.with_settings(values)


def _check_words(args: Namespace, config: Config, language: str, place: str) -> None:
    if args.demo not in (None, True, "hedbanz"):
        raise BadInput("--words is only allowed for hedbanz")
    font = config.settings.path("hedbanz.font")
    own_list = load_own_list(args.words, None, language, font).dealt_on(place)
    if own_list.columns and not args.demo:
        # The screen asks which to play.
        return
    if not own_list.cards:
        raise BadInput(own_list.details)
    if own_list.details:
        print(f"pantobox: {own_list.details}", file=sys.stderr)
