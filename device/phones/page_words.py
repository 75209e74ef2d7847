"""The fixed texts of the phones' page. They go out with each view, in the gadget's language."""

from device.languages.marking import _

PAGE_WORDS = {
    "lost": _("Not connected"),
    "lost_help": _("Trying again. Is the gadget on, and this phone on its Wi-Fi?"),
    "replaced": _("The game is open in another tab"),
    "play_here": _("Play here"),
    "wrong_code": _("Scan the code on the gadget again"),
    "invite": _("Show the code to a neighbor"),
    "scan": _("Scan this to join"),
    "close": _("close").capitalize(),
    "seconds": _("seconds"),
    "your_cards": _("Your cards"),
    "partners": _("The other players"),
    "empty_place": _("No card"),
    "gotcha_help": _("Match to pass it on"),
    "card_first": _("Tap one of your cards first"),
}
