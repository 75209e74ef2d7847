"""Redraws the manual's picture of the kits, from the PDFs that `pantobox cards` writes."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

from device.cli.main import main
from device.printing.hilarium_kit import CARD
from device.printing.sheets import MM

PICTURE = Path(__file__).parent.parent / "docs/pictures/cards.png"
TABLE = "#d8d8e0"
# Pages are drawn at this many pixels to the point, and the finished picture is shrunk.
SCALE = 2
GAP = 40


def kit_pages(*arguments: str) -> list[Image.Image]:
    """Every page of a kit with the built-in settings, whatever this computer's config says."""
    with TemporaryDirectory() as folder:
        config, kit = Path(folder, "empty.toml"), Path(folder, "kit.pdf")
        config.touch()
        main(["cards", *arguments, "--config", str(config), "--output", str(kit)])
        with pypdfium2.PdfDocument(kit) as pdf:
            return [page.render(SCALE).to_pil() for page in pdf]


def fanned_hand(page: Image.Image) -> Image.Image:
    """Five cards cut from a Hilarium page, and turned about the middle of their left ends."""
    width, height = (round(side * SCALE) for side in CARD)
    reach = width + round(6 * MM * SCALE)
    hand = Image.new("RGBA", (2 * reach, 2 * reach))
    for number in range(5):
        left, top = page.width // 2, page.height // 2 + (number - 3) * height
        layer = Image.new("RGBA", hand.size)
        card = ImageOps.expand(page.crop((left, top, left + width, top + height)), 2, "gray")
        layer.paste(card, (reach, reach - card.height // 2))
        hand.alpha_composite(layer.rotate(60 - 22.5 * number, Image.Resampling.BICUBIC))
    return hand.crop(hand.getbbox())


def draw() -> Image.Image:
    """A page of Hedbanz cards, a page of headbands and a hand of Hilarium, side by side."""
    hedbanz = kit_pages("hedbanz", "--pictures", "--count", "8")
    hand = fanned_hand(kit_pages("hilarium", "--deck", "1")[1])
    parts = [hedbanz[1], hedbanz[3], hand.resize((hand.width * 3 // 2, hand.height * 3 // 2))]
    size = (sum(part.width + GAP for part in parts) + GAP, parts[0].height + 2 * GAP)
    picture, left = Image.new("RGBA", size, TABLE), GAP
    for part in parts:
        picture.alpha_composite(part.convert("RGBA"), (left, (size[1] - part.height) // 2))
        left += part.width + GAP
    return picture.convert("RGB").reduce(3)


if __name__ == "__main__":
    draw().save(PICTURE, optimize=True)
