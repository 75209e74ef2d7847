"""Draws a card's picture: in color on white, or as line art for a one-bit panel."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps, features

from device.words.picture_font import font_path, font_with_only, glyph_of

# A picture is drawn at least this large and then shrunk, which keeps its thin lines even.
_DRAWN_SIDE = 144


def ink(emoji: str, size: int) -> Image.Image:
    """The picture in type of this size, on a clear ground that is no larger than it."""
    spelling, number = glyph_of(emoji)
    if len(spelling) == 1:
        font = ImageFont.truetype(str(font_path()), size, layout_engine=ImageFont.Layout.BASIC)
    elif features.check_feature("raqm"):
        # This saves a Pi, which always has Raqm, the 5 MB that a copy of the font takes.
        font = ImageFont.truetype(str(font_path()), size)
    else:
        spelling = spelling[0]
        font = ImageFont.truetype(BytesIO(font_with_only(spelling, number)), size)
    side = size * 4 // 3
    image = Image.new("RGBA", (side, side), (255, 255, 255, 0))
    middle = (side // 2, side // 2)
    ImageDraw.Draw(image).text(middle, spelling, font=font, anchor="mm", embedded_color=True)
    return image.crop(image.getchannel("A").getbbox())


def on_white(emoji: str, side: int) -> Image.Image:
    """The picture on a white square, which it fills in width or in height."""
    drawn = ink(emoji, max(side, _DRAWN_SIDE) * 10 // 9)
    longest = max(drawn.size)
    square = Image.new("RGB", (longest, longest), "white")
    square.paste(drawn, ((longest - drawn.width) // 2, (longest - drawn.height) // 2), drawn)
    return square.resize((side, side), Image.Resampling.BILINEAR)


@lru_cache(maxsize=2)
def tile(emoji: str, side: int) -> Image.Image:
    """The picture on a rounded white tile. Its outlines would be lost on a dark ground."""
    margin = side // 16
    image = ImageOps.expand(on_white(emoji, side - 2 * margin), margin, "white")
    shape = Image.new("L", image.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, side - 1, side - 1), 2 * margin, 255)
    image.putalpha(shape)
    return image


@lru_cache(maxsize=2)
def line_art(emoji: str, side: int) -> Image.Image:
    """A mask of the picture's outlines, and of the edges of parts that have none, such as tears."""
    color = on_white(emoji, _DRAWN_SIDE)
    outlines = ImageOps.invert(_at_least(90, brightness(color)))
    near_outlines = _at_least(1, outlines.filter(ImageFilter.BoxBlur(3)))
    contrast = ImageChops.difference(color, color.filter(ImageFilter.BoxBlur(2)))
    edges = ImageChops.subtract(_at_least(31, brightness(contrast)), near_outlines)
    lines = ImageChops.lighter(outlines, edges).resize((side, side), Image.Resampling.LANCZOS)
    return _at_least(119, lines).convert("1", dither=Image.Dither.NONE)


def brightness(image: Image.Image) -> Image.Image:
    """The brightest of red, green and blue. By this measure, a strong color is never dark."""
    red, green, blue, *_alpha = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _at_least(least: int, gray: Image.Image) -> Image.Image:
    return gray.point([0] * least + [255] * (256 - least))
