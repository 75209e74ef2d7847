"""The fixed texts of the phones' page. They go out with each view, in the gadget's language."""

from device.languages import catalog
from device.languages.marking import _, translated

_WORDS = {
    "lost": _("Not connected"),
    "lost_help": _("Trying again. Is the gadget on, and this phone on its Wi-Fi?"),
    "replaced": _("The game is open in another tab"),
    "play_here": _("Play here"),
    "no_cookies": _("Cookies are blocked"),
    "no_cookies_help": _("The gadget needs one to know this phone. Allow them for this page."),
    "invite": _("Show the code to a neighbor"),
    "scan": _("Scan this to join"),
    "close": _("close").capitalize(),
    "your_cards": _("Your cards"),
    "partners": _("The other players"),
    "empty_place": _("No card"),
    "gotcha_help": _("Match to pass it on"),
    "card_first": _("Tap one of your cards first"),
}


def page_words(language: str) -> dict[str, str]:
    return {key: translated(text, catalog(language)) for key, text in _WORDS.items()}
