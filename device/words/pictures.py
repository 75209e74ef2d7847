"""The pictures on cards, which are the letters of the Material Design Icons font.

The font's package defines 7,000 names, which is slow, so it is imported only when needed.
"""

from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont, ImageOps

# A picture is drawn at least this large and then shrunk, which keeps its thin lines even.
_DRAWN_SIZE = 192


def is_picture(name: str) -> bool:
    """Whether the font has a picture of this name, such as `teddy_bear`."""
    from fonticon_mdi7 import MDI7

    return not name.startswith("_") and name in vars(MDI7)


@lru_cache(maxsize=16)
def picture(name: str, size: int) -> Image.Image:
    """The named picture as a square mask of mode "1", which it fills in width or in height."""
    from fonticon_mdi7 import MDI7

    side = max(_DRAWN_SIZE, 2 * size)
    font = ImageFont.truetype(MDI7.__font_file__, side, layout_engine=ImageFont.Layout.BASIC)
    letter = getattr(MDI7, name).removeprefix("mdi7.")
    drawn = Image.new("L", (side, side))
    ImageDraw.Draw(drawn).text((side / 2, side / 2), letter, 255, font, anchor="mm")
    fitted = ImageOps.pad(drawn.crop(drawn.getbbox()), (size, size), Image.Resampling.BILINEAR)
    return fitted.convert("1", dither=Image.Dither.NONE)
