"""The gadget and its phones, as people use them. No other file here touches the product."""

from itertools import count

from device.games import SAVE_TAGS
from device.saves.codec import SaveCodec
from device.ui.keys import Typed
from device.ui.phone import Tap
from tools.player.player import Player

_CODEC = SaveCodec(SAVE_TAGS)


class Gadget:
    """Presses, taps and restarts go in. The screen, `status` and the phones' views come out.

    `log` has a line for each thing that was done, and `connected` the phones that are on.
    """

    def __init__(self, config, seed):
        self.log = []
        self.connected = []
        self._seeds = count(seed)
        self._tap_ids = count()
        self._start(config, saved=None)

    # What there is to see

    @property
    def screen(self):
        return self._player.on_show

    def status(self):
        return self._player.rig.status()

    @property
    def game(self):
        return self.status()["game"]

    @property
    def names(self):
        """The name of each seat, which `status` does not have for Hedbanz."""
        return [seat.name for seat in self._shell.session.game.state.seating.seats]

    def views(self):
        return self._shell.phones.views(self._now).by_phone

    def choices(self):
        """The entries of the list that is on show."""
        return self._player.choices()

    def beside(self, choice):
        """The value that the list on show has beside this entry."""
        self._player.walk_to(choice)
        listing = self.screen.body
        return listing.rows[listing.selected].value

    # What people do

    def wait(self, seconds):
        self._player.wait(seconds)

    def press(self, button):
        """Press a button, and return the sound that it makes."""
        self.log.append(button.upper())
        self._shell.wake(self._now)
        response = self._shell.press(button, self._now)
        self._shell.release(button)
        return response and response.cue

    def pick(self, *choices):
        for choice in choices:
            self.log.append(f"pick {choice!r}")
            self._player.walk_to(choice)
            self._player.rig.press("roll")

    def menu(self, *choices):
        self.log.append("menu")
        self._player.menu()
        self.pick(*choices)

    def close_lists(self):
        while self.screen.choice is not None:
            self._player.rig.press("back")

    def type(self, text):
        self.log.append(f"type {text!r}")
        self._shell.take_key(Typed(text), self._now)

    def tap(self, phone, button):
        """Send what the page sends for this button."""
        self.log.append(f"{phone} taps {button.kind} {button.label!r} {button.cards}")
        tap = Tap(str(next(self._tap_ids)), button.kind, button.seat, button.cards, button.moment)
        self._shell.take_tap(phone, tap, self._now)

    def send_text(self, phone, kind, text):
        self.log.append(f"{phone} sends the {kind} {text!r}")
        self._shell.take_tap(phone, Tap(str(next(self._tap_ids)), kind, text=text), self._now)

    def connect(self, phone):
        self.log.append(f"{phone} connects")
        self.connected.append(phone)
        self._shell.connect_phone(phone, self._now)

    def disconnect(self, phone):
        self.log.append(f"{phone} disconnects")
        self.connected.remove(phone)
        self._room.disconnect(phone, self._now)

    def restart(self, config):
        """Stop, and start from the text of the save. The phones come back by themselves."""
        self.log.append("restart")
        self._shell.leave(self._now)
        text = _CODEC.encode(self._shell.session.saved())
        self._start(config, _CODEC.decode(text))

    def _start(self, config, saved):
        seed = next(self._seeds)
        self._player = Player(config=config, seed=seed, saved=saved, phones=lambda events: None)
        self._shell = self._player.rig.shell
        self._room = self._shell.session.household.phones
        for phone in self.connected:
            self._shell.connect_phone(phone, self._now)

    @property
    def _now(self):
        return self._player.rig.clock.now
