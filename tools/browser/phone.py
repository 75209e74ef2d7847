"""Phones in the Chromium that is on PATH. They find things by role and name, as people do."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

# 127.0.0.1 is a secure context, with features that a phone on plain http does not have.
HOST = "pantobox.test"
# The first three are pages of Chromium's own, which would take half the time of each new phone.
# The rest are on Playwright's list, whose place this one takes.
_FEATURES_OFF = [
    "InitialWebUI",
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
]
_FLAGS = [
    f"--disable-features={','.join(_FEATURES_OFF)}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
]
_PATIENCE_MS = 20_000


@contextmanager
def chromium():
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        yield browser
        browser.close()


class Phone:
    """A touch screen with cookies of its own. `errors` has what its scripts threw.

    `script` runs before each page, and `options` are those of Playwright's contexts.
    """

    def __init__(self, browser, url, size=(320, 568), scale=1, script="", **options):
        self.url = url.replace("127.0.0.1", HOST)
        self.errors = []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=True,
            is_mobile=True,
            # With no graphics card, animations would take most of the time of a test.
            reduced_motion="reduce",
            **options,
        )
        if script:
            self.context.add_init_script(script)
        self.context.set_default_timeout(_PATIENCE_MS)
        self.context.on("weberror", lambda thrown: self.errors.append(thrown.error))
        self.page = self.open_tab()

    def open_tab(self):
        page = self.context.new_page()
        page.goto(self.url)
        assert page.evaluate("isSecureContext") is False
        return page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def middle_of(self, name):
        box = self.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    @property
    def places(self):
        """The five places of the hand, which unlike the pot can be pressed or not."""
        cards = self.page.get_by_role("group", name="Your cards").get_by_role("button")
        return cards.and_(self.page.locator("[aria-pressed]"))

    @property
    def pot(self):
        return self.page.get_by_role("button", name="The pot")

    @property
    def field(self):
        return self.page.get_by_role("textbox")

    def send_text(self, text):
        """The keyboard's own key, unlike a button, need not settle first."""
        self.field.fill(text)
        self.field.press("Enter")

    def show(self, card, partner):
        self.button(card).first.tap()
        self.tap(partner)

    def says(self, text):
        expect(self.page.get_by_role("status")).to_contain_text(text)

    def is_in_trouble(self, text):
        expect(self.page.get_by_role("alert")).to_contain_text(text)


def seat_everybody(gadget, new_phone, names):
    """Start a game, and return a phone in each of these seats."""
    url = gadget.open_to_phones()
    phones = [new_phone(url) for _name in names]
    for phone, name in zip(phones, names, strict=True):
        phone.tap(name)
    for phone, name in zip(phones, names, strict=True):
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    gadget.roll()
    return phones
