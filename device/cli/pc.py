"""The commands that run on a fake board: `sim` and `replay`."""

import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from device.cli.running import running
from device.cli.settings import state_dir
from device.config.load import Config, load_config
from device.games import GAMES
from device.input_errors import needs_extra, reading
from device.loop.assembly import Chance
from device.sim import demo
from device.sim.real_time import RealTimeGadget
from device.sim.replay import run_script
from device.sim.virtual_time import VirtualTimeGadget
from drivers.wiring import BuzzerWiring, DisplayWiring, Wiring


@running()
def replay(args: Namespace) -> int:
    """Run a button script on virtual time."""
    config = load_config(args.config)
    with ExitStack() as stack:
        script, source = sys.stdin.buffer, "standard input"
        if args.script != "-":
            with reading(args.script):
                script, source = stack.enter_context(Path(args.script).open("rb")), args.script
        rig = stack.enter_context(
            VirtualTimeGadget(config, args.state_dir or _scratch(stack), Chance.seeded(args.seed))
        )
        run_script(rig, script, source, sys.stdout)
    return 0


@running()
def sim(args: Namespace) -> int:
    """Play in a window or a terminal. With neither, print a demo game."""
    config, seed = load_config(args.config), args.seed
    fullscreen = args.fullscreen
    in_window = args.window or fullscreen
    if in_window and "display.panel" not in config.settings.values:
        config = _in_color(config)
    unattended = not (in_window or (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()))
    if unattended and not args.demo:
        print("No terminal is attached, so this is a demo game.", file=sys.stderr)
    with ExitStack() as stack:
        game = None
        if args.demo or unattended:
            game = GAMES.get(args.demo) or GAMES[str(config.settings.values.get("game", "hedbanz"))]
            config, seed = demo.config_for(game, config), demo.SEED if seed is None else seed
        # A demo must never replace a family's saved game.
        folder = _scratch(stack) if game else state_dir(args)
        if game and unattended:
            demo.print_game(
                game, stack.enter_context(VirtualTimeGadget(config, folder, Chance.seeded(seed)))
            )
            return 0
        play = _window(fullscreen) if in_window else _terminal()
        play(stack.enter_context(RealTimeGadget(config, folder, seed, game)))
    return 0


def _window(fullscreen: bool) -> Callable[[RealTimeGadget], None]:
    with needs_extra("window"):
        from device.sim.window.window import play
    return partial(play, fullscreen=fullscreen)


def _terminal() -> Callable[[RealTimeGadget], None]:
    from device.sim.terminal.view import play

    return play


def _in_color(config: Config) -> Config:
    """The config with the largest color panel, and the default pins, which leave room for it."""
    display = DisplayWiring(panel="ssd1351", bus="spi", port=0)
    buzzer = BuzzerWiring(type=config.wiring.buzzer.type)
    return config._replace(wiring=Wiring(display=display, buzzer=buzzer))


def _scratch(stack: ExitStack) -> Path:
    return Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="pantobox-")))
