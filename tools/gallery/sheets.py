"""Chooses which screens get a picture, and lays them out on sheets."""

from functools import cache

from PIL import Image

from device.drawing.draw import draw
from device.fonts.font import TEXT, stencil
from drivers.wiring import PANELS
from tools.gallery.explore import texts_in, traits
from tools.gallery.faults import faults
from tools.gallery.openings import usual
from tools.player.player import on_pages

# One panel of each size.
SIZES = {"mono": "ssd1306", "96x64": "ssd1331", "128x128": "ssd1351"}
ZOOM, COLUMNS, MARGIN, CAPTION = 2, 6, 6, 12
# These words pick one fault of each kind.
_FAULTS = ("Noisy", "SDA to", "curly", "is held by", "list is missing", "Unreadable", "not saved")


@cache
def played_on(panel, language="en"):
    """Each screen that adds something, played again on this panel, grouped by name."""
    seen, by_name = set(), {}
    for found in usual():
        if not traits(found.screen) <= seen:
            seen |= traits(found.screen)
            screen = _played_again(found, panel, language)
            by_name.setdefault(screen.name, []).append(screen)
    for screen in faults():
        if any(words in text for words in _FAULTS for text in texts_in(screen)):
            by_name.setdefault(screen.name, []).append(screen)
    return [screen for screens in by_name.values() for screen in screens]


def _played_again(found, panel, language):
    """A language in the config brings its cards too, but it would skip a new gadget's question."""
    if language == "en" and found.screen.name != "selftest":
        # Only the self-test says something else on another panel.
        return found.screen
    if "unbox" in found.steps:
        return on_pages(found.config, found.steps, panel).on_show._replace(language=language)
    return on_pages(f"language = '{language}'\n{found.config}", found.steps, panel).on_show


def tiles(count, panel, columns=COLUMNS):
    """Where each of this many pictures goes on a sheet."""
    width, height = (side * ZOOM for side in PANELS[panel].size)
    for number in range(count):
        row, column = divmod(number, columns)
        left = MARGIN + column * (width + MARGIN)
        top = (row + 1) * (MARGIN + CAPTION) + row * height
        yield left, top, left + width, top + height


def zoomed(image, zoom=ZOOM):
    size = [side * zoom for side in image.size]
    return image.convert("RGB").resize(size, Image.Resampling.NEAREST)


def sheet(screens, panel, columns=COLUMNS):
    """The screens side by side, each under its name, and its language unless that is English."""
    boxes = list(tiles(len(screens), panel, columns))
    size = (max(box[2] for box in boxes) + MARGIN, boxes[-1][3] + MARGIN)
    page = Image.new("RGB", size, "#d8d8e0")
    for screen, box in zip(screens, boxes, strict=True):
        caption = screen.name if screen.language == "en" else f"{screen.name} ({screen.language})"
        page.paste("black", (box[0], box[1] - CAPTION + 1), stencil(TEXT, caption))
        page.paste(zoomed(draw(screen, PANELS[panel]).image), box)
    return page
