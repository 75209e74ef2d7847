"""`./dev gallery` redraws the screens in docs/pictures.

`python -m tools.gallery de FOLDER` draws all of one language's screens into a folder instead.
"""

import sys
from pathlib import Path

from PIL import Image

from device.languages import LANGUAGES
from tools.gallery.faults import faults
from tools.gallery.sheets import SIZES, played_on, sheet, zoomed
from tools.player.player import on_pages, on_scratch_folder

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
_ON_A_PAGE = 48
_WITH_CARDS = "hedbanz = { cards = 'screen', deck = 'pictures', seconds = 10 }"
_IN_EVERY_LANGUAGE = [
    ("roll",),
    ("roll", "roll", 1),
    ("roll", "roll", "roll", 3),
    ("roll", "swap"),
    ("roll", "swap", "=names", "roll"),
    ("correct", "roll", "roll"),
    ("correct", *["roll"] * 4, 2),
]


def languages():
    """A column of screens for each language."""
    screens = [
        on_pages(f"language = '{code}'\n{_WITH_CARDS}", steps).on_show
        for steps in _IN_EVERY_LANGUAGE
        for code in LANGUAGES
    ]
    return sheet(screens, "ssd1306", len(LANGUAGES))


def turn():
    """Ten frames a second of one turn with cards on the screen, as the panel shows it."""
    presses = {0: "roll", 15: "roll", 45: "roll", 68: "correct", 91: "swap", 113: "correct"}
    with on_scratch_folder(_WITH_CARDS, seed=5) as player:
        for tenth in range(185):
            if tenth in presses:
                player.do(f"down {presses[tenth]}", f"up {presses[tenth]}")
            player.wait(0.1)
            frame = Image.new("RGB", (136, 72))
            frame.paste(player.rig.board.upright_picture(), (4, 4))
            yield zoomed(frame, 3)


def redraw_the_docs():
    for size, panel in SIZES.items():
        sheet(played_on(panel), panel).save(PICTURES / f"screens-{size}.png", optimize=True)
    languages().save(PICTURES / "languages.png", optimize=True)
    # Where the picture does not move, it should show a card.
    frames = list(turn())
    first, *rest = frames[50:] + frames[:50]
    first.save(PICTURES / "turn.gif", save_all=True, append_images=rest, duration=100, loop=0)
    print(f"{len(played_on('ssd1306'))} screens on {len(SIZES)} sizes are in docs/pictures")


def draw_one_language(code, folder):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for size, panel in SIZES.items():
        every = dict.fromkeys([*played_on(panel, code), *faults()])
        screens = [screen._replace(language=code) for screen in every]
        for page, first in enumerate(range(0, len(screens), _ON_A_PAGE), 1):
            picture = sheet(screens[first : first + _ON_A_PAGE], panel)
            picture.save(Path(folder) / f"{code}-{size}-{page}.png")


if __name__ == "__main__":
    draw_one_language(*sys.argv[1:]) if sys.argv[1:] else redraw_the_docs()
