"""The `pantobox` command: its arguments, and how an error becomes a message and an exit status."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from device import __version__
from device.cli.cards import cards
from device.cli.check_config import check_config
from device.cli.exits import BAD_INPUT, FAILED, INTERRUPTED, Failure
from device.cli.phones import add_listen
from device.cli.quiet import quiet
from device.cli.run import run
from device.cli.selftest import selftest
from device.games import GAMES
from device.input_errors import BadInput, from_home, unknown
from device.languages import LANGUAGES
from drivers.system import has_desktop, prepare_output

# A command takes its arguments, and returns its exit status.
Command = Callable[[argparse.Namespace], int]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. {' '.join(self.format_usage().split())}")


def main(argv: Sequence[str] | None = None) -> int:
    prepare_output()
    arguments = sys.argv[1:] if argv is None else argv
    if not arguments:
        arguments = ["sim", "--window"] if has_desktop() else ["--help"]
    try:
        args, extra = _parser().parse_known_args(arguments)
        if extra:
            args.parser.error(f"unrecognized arguments: {' '.join(extra)}")
        status: int = args.command(args)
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


# These two bring the simulators, so they are imported when asked for. A Pi starts sooner for it.
def _sim(args: argparse.Namespace) -> int:
    from device.cli.sim import sim

    return sim(args)


def _replay(args: argparse.Namespace) -> int:
    from device.cli.replay import replay

    return replay(args)


def _folder(text: str) -> Path:
    path = from_home(text)
    if not text or (os.path.exists(path) and not os.path.isdir(path)):  # noqa: PTH110, PTH112
        raise argparse.ArgumentTypeError(f"{text!r} must be a folder")
    return path


def _language(text: str) -> str:
    if text.lower() not in LANGUAGES:
        raise BadInput(unknown("language", text.lower(), LANGUAGES))
    return text.lower()


def _parser() -> _Parser:
    parser = _Parser(prog="pantobox", description="A referee for Hedbanz Act Up! and Hilarium.")
    parser.epilog = (
        "On a desktop, pantobox alone opens the window. In a terminal, try pantobox sim."
    )
    parser.add_argument("--version", action="version", version=f"pantobox {__version__}")
    commands = parser.add_subparsers(required=True)

    def add(name: str, command: Command, summary: str, *, has_state: bool = True) -> _Parser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(parser=sub, command=command)
        sub.add_argument("--config", type=from_home, metavar="FILE", help="default: the Pi's own")
        if has_state:
            sub.add_argument("--state-dir", type=_folder, metavar="DIR", help="where the save is")
        return sub

    _run_arguments(add("run", run, "run the gadget on a Raspberry Pi"))
    _sim_arguments(add("sim", _sim, "play on this computer"))
    _replay_arguments(add("replay", _replay, "run a button script on virtual time"))
    add("selftest", selftest, "check each part and say what to fix")
    add("check-config", check_config, "check the config and print the settings in force")
    add("quiet", quiet, "silence the buzzer and blank the panel after a crash", has_state=False)
    _cards_arguments(add("cards", cards, "write a printable kit as a PDF"))
    return parser


def _run_arguments(parser: _Parser) -> None:
    add = parser.add_argument
    add("--play-on", action="store_true", help="show a bad config, and play anyway")
    add_listen(parser, can_refuse_phones=True)


def _sim_arguments(parser: _Parser) -> None:
    add = parser.add_argument
    add("--window", action="store_true", help="open a desktop window, with sound")
    add("--fullscreen", action="store_true", help="fill a screen with the panel alone")
    add("--words", type=from_home, metavar="FILE", help="play Hedbanz with your own prompts")
    add("--language", type=_language, metavar="CODE", help="change to this language")
    add("--demo", nargs="?", const=True, type=str.lower, choices=GAMES, help="watch a short game")
    add("--seed", type=int, metavar="N", help="make the die repeatable")
    add_listen(parser)


def _replay_arguments(parser: _Parser) -> None:
    add = parser.add_argument
    add("--first-start", action="store_true", help="ask what a new gadget asks")
    add("script", metavar="SCRIPT", help="a file, or - for standard input")
    add("--seed", type=int, metavar="N", help="make the die repeatable")
    add_listen(parser)


def _cards_arguments(parser: _Parser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=("hedbanz", "hilarium"))
    add("-o", "--output", type=from_home, metavar="FILE", help="default: GAME.pdf")
    add("--paper", type=str.lower, choices=("a4", "letter"), help="default: the locale's")
    add("--words", type=from_home, metavar="FILE", help="your prompts, one a line")
    add("--column", metavar="COLUMN", help="their heading or number, in a table")
    add("--font", type=from_home, metavar="FILE", help="a TrueType font for the prompts")
    add("--deck", type=int, metavar="N", help="print only this Hilarium deck")
    add("--pack", metavar="NAME", help="print only this pack of Hedbanz cards")
    add("--count", type=int, metavar="N", help="print this many Hedbanz cards")
    add("--pictures", action="store_true", help="only Hedbanz cards with a picture")
    add("--backs", action="store_true", help="add backs, to print on both sides")
    add("--language", type=_language, metavar="CODE", help="default: the one you play in")
