"""What the keys do on a screen, in the whole phrases that a PC has room for."""

from typing import NamedTuple

from device.languages import catalog
from device.languages.marking import pgettext, translated
from device.ui.keys import Key, PauseKey
from device.ui.labels import GLOBE
from device.ui.screen import Listing, Number, Screen, Spelling
from drivers.wiring import Button

KEYS: dict[Button, str] = {
    "roll": pgettext("a key of a keyboard", "Enter"),
    "correct": pgettext("a key of a keyboard", "Space"),
    "swap": "S",
    "back": "B",
}
_BACKSPACE = pgettext("a key of a keyboard", "Backspace")
_KEYS_FOR_BODY: dict[type, dict[Button, str]] = {
    Listing: {"correct": "↓", "swap": "↑"},
    Number: {"correct": "↑", "swap": "↓"},
    Spelling: {"correct": "↓", "swap": "↑", "back": _BACKSPACE},
}
# The panel's hints in English, each with its phrase. One that is not here needs no more words.
_PHRASES = {
    "add": pgettext("a key's job", "add the letter"),
    "again": pgettext("a key's job", "play again"),
    "deal": pgettext("a key's job", "deal the cards"),
    "dealt": pgettext("a key's job", "we have dealt"),
    "die": pgettext("a key's job", "roll the die"),
    "fix": pgettext("a key's job", "fix a count"),
    "game": pgettext("a key's job", "other game"),
    "go": pgettext("a key's job", "we are ready"),
    "hold to see": pgettext("a key's job", "hold to see the card"),
    "hold: peek": pgettext("a key's job", "hold to see your tokens"),
    "home": pgettext("a key's job", "leave the game"),
    "IP": pgettext("a key's job", "try another address"),
    "list": pgettext("a key's job", "see the counts"),
    "menu": pgettext("a key's job", "open the menu"),
    "missed": pgettext("a key's job", "see missed cards"),
    "next": pgettext("a key's job", "next"),
    "play": pgettext("a key's job", "start playing"),
    "pot": pgettext("a key's job", "the pot is won"),
    "prev": pgettext("a key's job", "previous"),
    "recount": pgettext("a key's job", "count again"),
    "settle": pgettext("a key's job", "pay out"),
    "setup": pgettext("a key's job", "set up"),
    "start": pgettext("a key's job", "start the clock"),
    "stop": pgettext("a key's job", "stop the round"),
    "stuck": pgettext("a key's job", "nobody can match"),
    "undo": pgettext("a key's job", "undo"),
    f"1 s {GLOBE}": pgettext("a key's job", "hold for the menu {globe}", globe=GLOBE),
}


class KeyHint(NamedTuple):
    """A key's name, a phrase for its job, and what a click on either presses."""

    key: str
    phrase: str
    press: Button | Key


# The panel's clock has no hints, since the gadget's buttons are labelled.
_ON_THE_CLOCK = (
    KeyHint(KEYS["correct"], pgettext("a key's job", "guessed it!"), "correct"),
    KeyHint(KEYS["swap"], pgettext("a key's job", "swap, +1 token"), "swap"),
    KeyHint(KEYS["back"], _PHRASES["undo"], "back"),
    KeyHint("P", pgettext("a key's job", "pause"), PauseKey()),
)


def key_hints(screen: Screen) -> list[KeyHint]:
    """The hints for a screen that is still in English, in its language."""
    keys = KEYS | _KEYS_FOR_BODY.get(type(screen.body), {})
    hints = [
        KeyHint(keys[button], _PHRASES.get(word, word), button) for button, word in screen.hints
    ]
    messages = catalog(screen.language)
    return [
        KeyHint(translated(key, messages), translated(phrase, messages), press)
        for key, phrase, press in (_ON_THE_CLOCK if screen.name == "clock" else hints)
    ]
