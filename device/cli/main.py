"""The `pantobox` command. Each subcommand imports only what it needs, so the daemon starts fast."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from device.cli.exits import BAD_INPUT, FAILED, INTERRUPTED, Failure
from device.input_errors import BadInput


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. {' '.join(self.format_usage().split())}")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name must not be fatal in a locale that cannot spell it.
        sys.stdout.reconfigure(errors="replace")
    argv = sys.argv[1:] if argv is None else argv
    try:
        with _importing():
            args, extra = _parser(argv).parse_known_args(argv)
            if extra:
                args.parser.error(f"unrecognized arguments: {' '.join(extra)}")
            module, function = args.handler
            command = getattr(import_module(f"device.cli.{module}"), function)
        status: int = command(args)
    except (BadInput, Failure) as error:
        print(f"pantobox: {error}", file=sys.stderr)
        return BAD_INPUT if isinstance(error, BadInput) else FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python would otherwise complain again while it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    return status


@contextmanager
def _importing() -> Iterator[None]:
    """Keep the garbage collector away from the modules, which live until the end anyway.

    Searching through them would slow the start, and later hold up a press now and then.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _folder(text: str) -> Path:
    if not text or (os.path.exists(text) and not os.path.isdir(text)):  # noqa: PTH110, PTH112
        raise argparse.ArgumentTypeError(f"{text!r} must be a folder")
    return Path(text)


def _parser(argv: Sequence[str]) -> _Parser:
    from device.games import GAMES

    parser = _Parser(prog="pantobox", description="A referee for Hedbanz Act Up! and Hilarium.")
    commands = parser.add_subparsers(required=True)

    def command(name: str, module: str, summary: str, *, state: bool = True) -> _Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(parser=sub, handler=(module, name.replace("-", "_")))
        sub.add_argument("--config", type=Path, metavar="FILE", help="default: the Pi's own file")
        if state:
            sub.add_argument("--state-dir", type=_folder, metavar="DIR", help="where the save is")
        return sub

    run = command("run", "pi", "run the gadget on a Raspberry Pi")
    run.add_argument("--play-on", action="store_true", help="show a bad config, and play anyway")
    if "run" in argv[:1]:
        return parser  # Describing the other commands would only delay the first frame.
    sim = command("sim", "pc", "play on this computer")
    sim.add_argument("--window", action="store_true", help="open a desktop window, with sound")
    sim.add_argument("--fullscreen", action="store_true", help="fill a screen with the panel alone")
    sim.add_argument(
        "--demo", nargs="?", const=True, type=str.lower, choices=GAMES, help="watch a short game"
    )
    replay = command("replay", "pc", "run a button script on virtual time")
    replay.add_argument("script", metavar="SCRIPT", help="a file, or - for standard input")
    for seeded in (sim, replay):
        seeded.add_argument("--seed", type=int, metavar="N", help="make the die repeatable")
    command("selftest", "pi", "check each part and say what to fix")
    command("check-config", "settings", "check the config and print the settings in force")
    command("quiet", "pi", "silence the buzzer and blank the panel after a crash", state=False)
    cards = command("cards", "kits", "write a printable kit as a PDF", state=False)
    cards.add_argument("game", type=str.lower, choices=("hedbanz", "hilarium"))
    cards.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: GAME.pdf")
    cards.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    cards.add_argument("--words", type=Path, metavar="FILE", help="your prompts, one a line")
    cards.add_argument("--column", metavar="COLUMN", help="their heading or number, in a table")
    cards.add_argument("--font", type=Path, metavar="FILE", help="a TrueType font for the prompts")
    cards.add_argument("--deck", type=int, metavar="N", help="print only this Hilarium deck")
    cards.add_argument("--count", type=int, metavar="N", help="print this many Hedbanz cards")
    cards.add_argument("--pictures", action="store_true", help="only Hedbanz cards with a picture")
    cards.add_argument("--backs", action="store_true", help="add backs, to print on both sides")
    cards.add_argument("--language", type=str.lower, metavar="CODE", help="default: the config's")
    return parser
