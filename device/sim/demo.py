"""A short game that plays itself, through the buttons like anybody else."""

from collections.abc import Callable, Iterator

from device.config.load import Config
from device.games.definition import Definition, Demo
from device.sim.script import Command, parse, perform
from device.sim.terminal.cells import BRAILLE, cells
from device.sim.virtual_time import VirtualTimeGadget

SEED = 7
_CELEBRATION = "wait 6"


def config_for(game: Definition, demo: Demo, config: Config) -> Config:
    """The config with this game on offer, at its demo's table."""
    table = game.options.with_section(demo.settings)
    return config.with_settings({"game": game.name, "language": config.language, **table})


def commands(demo: Demo, screen: Callable[[], str]) -> Iterator[Command]:
    """The presses and waits of the demo, each chosen by the name of the `screen` on show."""
    script = demo.make_script()
    while (name := screen()) != demo.last_screen:
        yield from map(parse, script(name))
    yield parse(_CELEBRATION)


def print_game(demo: Demo, rig: VirtualTimeGadget) -> None:
    """With nobody watching it runs on virtual time, and prints the panel as it changes."""
    last = None
    for command in commands(demo, lambda: rig.shown.screen.name):
        perform(command, rig)
        status = rig.status()
        if status["sounds"]:
            print("sound:", " ".join(status["sounds"]))
        if command.verb == "wait" and status["text"] != last:
            last = status["text"]
            print(f"\n{status['screen']}: {' '.join(last)}")
            for row in cells(rig.board.upright_picture(), BRAILLE):
                print("".join(char for char, _ in row).rstrip())
