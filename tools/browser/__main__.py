"""Redraws the manual's picture of the phones, from games that are played in Chromium."""

from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tools.browser.gadget import ROOT, RunningGadget
from tools.browser.phone import Phone, chromium, seat_everybody

PICTURE = ROOT / "docs/pictures/phones.png"
NAMES = ["Mia", "Dad", "Gran", "Leo", "Zoe"]
HILARIUM = f"game = 'hilarium'\nhilarium = {{cards = 'phones', players = {NAMES}}}"
HEDBANZ = """
[hedbanz]
cards = "phones"
deck = "pictures"
players = ["red", "yellow", "green", "blue"]
names = {red = "Mia", yellow = "Dad", green = "Gran", blue = "Leo"}
"""
TABLE = "#d8d8e0"
# Phones are drawn at twice their size, and the finished picture is shrunk.
SCALE = 2
BEZEL = 20
CORNER = 36
GAP = 48


@contextmanager
def gadget_with(config):
    with TemporaryDirectory() as folder:
        gadget = RunningGadget(Path(folder), config)
        try:
            yield gadget
        finally:
            gadget.kill()


def screenshot(phone):
    return Image.open(BytesIO(phone.page.screenshot(animations="disabled")))


def hilarium_screen(new_phone):
    with gadget_with(HILARIUM) as gadget:
        (mia,) = seat_everybody(gadget, new_phone, ["Mia"])
        gadget.roll()
        gadget.wait(4)
        mia.places.nth(1).tap()
        return screenshot(mia)


def hedbanz_screens(new_phone):
    """The list of seats, an Actor's phone and the Guesser's."""
    with gadget_with(HEDBANZ) as gadget:
        url = gadget.open_to_phones()
        guesser, actor = new_phone(url), new_phone(url)
        expect(actor.button("Dad")).to_be_enabled()
        seats = screenshot(actor)
        guesser.tap("Mia")
        actor.tap("Dad")
        actor.says("Mia is next")
        gadget.roll()
        gadget.roll()
        actor.tap("Start the clock")
        expect(actor.button("CORRECT")).to_be_enabled()
        gadget.wait(3)
        for phone in (actor, guesser):
            expect(phone.page.get_by_role("timer")).to_contain_text("17")
        return seats, screenshot(actor), screenshot(guesser)


def side_by_side(screens):
    width, height = screens[0].size
    step = width + 2 * BEZEL + GAP
    picture = Image.new("RGB", (GAP + step * len(screens), height + 2 * (BEZEL + GAP)), TABLE)
    glass = Image.new("L", (width, height))
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, width, height), CORNER, "white")
    for number, screen in enumerate(screens):
        left = GAP + number * step
        body = (left, GAP, left + width + 2 * BEZEL, GAP + height + 2 * BEZEL)
        ImageDraw.Draw(picture).rounded_rectangle(body, CORNER + BEZEL, "black")
        picture.paste(screen, (left + BEZEL, GAP + BEZEL), glass)
    return picture.reduce(SCALE)


def main():
    with chromium() as browser:
        new_phone = partial(Phone, browser, scale=SCALE)
        seats, actor, guesser = hedbanz_screens(new_phone)
        hand = hilarium_screen(new_phone)
    side_by_side([seats, hand, actor, guesser]).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
