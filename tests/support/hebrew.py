"""A font with Hebrew and Arabic letters, and a way to see which way a line of Hebrew runs."""

from pathlib import Path

import pytest
from PIL import features

HEBREW_FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")

needs_hebrew = pytest.mark.skipif(
    not (HEBREW_FONT.exists() and features.check("raqm")),
    reason="needs fonts-dejavu-core and libfribidi0",
)


def tallest_side(mask):
    """The half of a line in which its tallest letter stands. In Hebrew, only lamed is tall."""
    ink = mask.convert("L").point(lambda level: 255 * (level > 127))
    ink = ink.crop(ink.getbbox())
    left = ink.crop((0, 0, ink.width, 1)).getbbox()[0]
    return "right" if left > ink.width / 2 else "left"
