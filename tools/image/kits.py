"""Makes the starter kits on the card's drive, for somebody who has no Pantobox on a PC."""

from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from itertools import product

from device.cli.main import main as pantobox
from device.games import GAMES
from device.languages import LANGUAGES

KITS = "kits"
_PAPERS = ("a4", "letter")
# A starter kit has enough cards for a first evening, on few sheets.
_STARTER_OPTIONS = {"hedbanz": ("--count", "60"), "hilarium": ("--deck", "1")}


def kit_names():
    """Each kit's path on the drive, with the game, the language and the paper that it is for."""
    choices = product(GAMES, LANGUAGES, _PAPERS)
    return {f"{KITS}/{'-'.join(choice)}.pdf": choice for choice in choices}


def add_kits(fat):
    """Write them into the folder `fat`, by the settings in its pantobox.toml."""
    (fat / KITS).mkdir()
    for name, (game, language, paper) in kit_names().items():
        files = ("--config", str(fat / "pantobox.toml"), "--output", str(fat / name))
        options = ("--language", language, "--paper", paper, *_STARTER_OPTIONS.get(game, ()))
        said = StringIO()
        with redirect_stdout(said), redirect_stderr(said):
            status = pantobox(["cards", game, *options, *files])
        if status:
            raise SystemExit(f"{name} could not be made:\n{said.getvalue()}")
