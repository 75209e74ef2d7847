"""`pantobox sim`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from device.cli.phones import phones_in_real_time
from device.cli.process import running, scratch_folder, state_dir
from device.cli.sim_words import for_demo, starting_language
from device.cli.this_pc import pc_language
from device.config.hardware import wiring_from
from device.config.load import Config, load_config
from device.games import GAMES
from device.input_errors import BadInput, needs_extra
from device.loop.assembly import Chance, Surroundings
from device.sim import demo
from device.sim.real_time import RealTimeGadget
from device.sim.virtual_time import VirtualTimeGadget

# Shows a gadget to the user, and passes their keys on, until they quit.
View = Callable[[RealTimeGadget], None]


@running()
def sim(args: Namespace) -> int:
    """Play in a window or a terminal. With neither, print a demo game."""
    config = load_config(args.config)
    language = starting_language(args, config)
    view = None
    if args.window or args.fullscreen:
        names_a_panel = "display.panel" in config.settings.values
        view = _window(args.fullscreen, names_a_panel)
        if not names_a_panel:
            config = _in_color(config)
    elif sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        view = _terminal()
    elif not args.demo:
        print("No terminal is attached, so this is a demo game.", file=sys.stderr)
    if view is None or args.demo:
        _play_demo(args, config, view)
    else:
        phones = phones_in_real_time(args.listen)
        around = Surroundings(pc_language(), phones, chosen_language=language, is_a_pc=True)
        with RealTimeGadget(config, state_dir(args), args.seed, around, None) as gadget:
            if args.words:
                gadget.play_word_file(args.words)
            view(gadget)
    return 0


def _play_demo(args: Namespace, config: Config, view: View | None) -> None:
    # `--demo` is True when it names no game.
    game = GAMES.get(args.demo) or GAMES["hedbanz" if args.words else config.game]
    if game.demo is None:
        raise BadInput(f"{game.name} has no demo")
    config = for_demo(args, config, demo.config_for(game, game.demo, config))
    seed = demo.SEED if args.seed is None else args.seed
    # A demo must never replace a family's saved game.
    with scratch_folder() as folder:
        if view:
            with RealTimeGadget(config, folder, seed, Surroundings(), game.demo) as watched:
                view(watched)
        else:
            with VirtualTimeGadget(
                config, folder, Chance.seeded(seed), Surroundings()
            ) as unwatched:
                demo.print_game(game.demo, unwatched)


def _window(fullscreen: bool, as_panel: bool) -> View:
    with needs_extra("window"):
        from device.sim.window.window import play
    return partial(play, fullscreen=fullscreen, as_panel=as_panel)


def _terminal() -> View:
    # blessed is large, and no other command needs it.
    from device.sim.terminal.view import play

    return play


def _in_color(config: Config) -> Config:
    """The config with the largest color panel, and the default pins, which leave room for it."""
    wiring = wiring_from({"display.panel": "ssd1351", "buzzer.type": config.wiring.buzzer.type})
    return config._replace(wiring=wiring)
