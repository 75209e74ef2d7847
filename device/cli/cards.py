"""`pantobox cards`."""

import os
import time
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from device.cli.next_start import household_at_next_start
from device.cli.process import state_dir
from device.cli.this_pc import pc_language, pc_paper
from device.config.load import Config, load_config
from device.games import GAMES
from device.input_errors import BadInput, needs_extra, quoted, reading
from device.languages import LANGUAGES
from device.languages.marking import _
from device.printing.progress import Progress
from device.words.own_list.playable import load_own_list
from device.words.pack import Pack

_PDF_START = b"%PDF-"
_PAPER_NAMES = {"a4": "A4 paper", "letter": "US Letter paper"}
_NEEDS_A_LIST = "--column picks a column of your own list; name that with --words"
_ONLY_FOR = {"deck": "hilarium", "count": "hedbanz", "pictures": "hedbanz", "pack": "hedbanz"}


def cards(args: Namespace) -> int:
    """Write a game's kit as a PDF, and say what is in it and how to print it."""
    progress = Progress(time.monotonic)
    with needs_extra("cards"):
        from device.printing import hedbanz_kit as hedbanz
        from device.printing import hilarium_kit as hilarium
        from device.printing.kit_options import KitOptions
        from device.printing.sheets import Sheets
        from device.printing.typefaces import BOLD, OwnTypeface

    config = load_config(args.config)
    table = config.table(GAMES[args.game].options)
    output: Path = args.output or Path(f"{args.game}.pdf")
    _check_options(args)
    _refuse_to_replace(output)
    title = _("Pantobox kit: {game}", game=args.game.capitalize())
    language = args.language or _usual_language(config, state_dir(args))
    paper = args.paper or pc_paper()
    sheets = Sheets(paper, title, language, args.backs, progress)
    font = args.font or config.settings.path("hedbanz.font")
    options = KitOptions(OwnTypeface(font) if font else BOLD, args.words, args.column)
    if args.game == "hilarium":
        options = replace(options, players=table.players, colors=table.faces, deck=args.deck)
        contents = hilarium.kit(sheets, options)
    else:
        options = replace(options, names=table.names, count=args.count, pictures=args.pictures)
        if args.pack is not None:
            options = replace(options, pack=_pack(args, config, language))
        contents = hedbanz.kit(sheets, options)
    progress.drawing_done()
    pages = f"{sheets.page_count} pages"
    try:
        _write_whole(output, sheets.finish())
    except OSError as error:
        raise BadInput(f"{output}: cannot write it: {error.strerror}") from error
    sides = "both sides" if args.backs else "one side"
    print(f"{output}: {pages}; {contents}. Print at 100%, on {sides} of {_PAPER_NAMES[paper]}.")
    return 0


def _usual_language(config: Config, folder: Path) -> str:
    """The config's language, or else the one that was chosen in the simulator, or else the PC's."""
    if "language" in config.settings.values:
        return config.language
    chosen = household_at_next_start(config, folder).settings.in_force.get("language")
    return str(chosen) if chosen in LANGUAGES else pc_language()


def _pack(args: Namespace, config: Config, language: str) -> Pack:
    """The pack that `--pack` names, with the cards that the panel cannot draw too."""
    household = household_at_next_start(config, state_dir(args))
    household.settings.choose("language", language)
    shelf = household.shelf
    shelf.open(config.settings)
    pack = shelf.find(args.pack)
    if pack is None:
        raise BadInput(f"--pack: there is no pack {quoted(args.pack)}. These exist: {shelf.names}")
    if args.column is not None:
        if not (pack.kind == "own" and pack.path):
            raise BadInput(_NEEDS_A_LIST)
        pack = load_own_list(pack.path, args.column, language, None)
    whole = pack.whole or pack
    if not whole.cards:
        raise BadInput(whole.details or f"{whole.path}: it has no cards")
    return whole


def _check_options(args: Namespace) -> None:
    for option, game in _ONLY_FOR.items():
        value = getattr(args, option)
        if game != args.game and value is not None and value is not False:
            raise BadInput(f"--{option} is only allowed for {game}")
    if args.pack is not None and args.words:
        raise BadInput("--pack and --words each name the cards to print; give only one")
    if args.column is not None and not (args.words or args.pack):
        raise BadInput(_NEEDS_A_LIST)


def _refuse_to_replace(output: Path) -> None:
    """Only a PDF may be written over, or an empty file that was made to hold one."""
    with reading(output):
        if not output.is_file():
            return
        with output.open("rb") as file:
            start = file.read(len(_PDF_START))
    awaits_pdf = not start and output.resolve().suffix.lower() == ".pdf"
    if start != _PDF_START and not awaits_pdf:
        raise BadInput(f"{output}: the kit would replace a file that is not a PDF; change -o")


def _write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():
        # A device or a pipe must not be replaced by a file.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".pantobox-{os.getpid()}.pdf")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
