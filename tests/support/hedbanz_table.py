"""A game of Hedbanz on the pages alone, with a phone on every seat if the cards are on phones."""

from itertools import count

from device.ui.phone import Tap
from tools.gallery.explore import texts_in
from tools.player.player import on_pages

THREE = "players = ['red', 'blue', 'green']"
_TAP_IDS = count(100)


def hedbanz(*options):
    """A table at its first turn. Each option is a line of the config's `[hedbanz]`."""
    table = on_pages("\n".join(["[hedbanz]", *options]))
    table.roll()
    if table.screen == "phones":
        table.do("phones join", "phones share")
        table.roll()
    return table


def own_list(folder, *lines):
    """The options that deal from a list of these lines."""
    path = folder / "words.txt"
    path.write_text("\n".join(lines), "utf-8")
    return f"deck = 'own'\nwords = '{path}'"


def play_turn(table, guesses=0, die="blue"):
    table.start_turn(die)
    table.score(guesses)
    if table.screen == "paused":
        table.roll()
    elif table.screen == "clock":
        table.finish_turn()


class Phone:
    """The phone of a color, or the "shared" one."""

    def __init__(self, table, color):
        self._table = table
        self._id = "shared phone" if color == "shared" else f"phone {table.players.index(color)}"

    @property
    def view(self):
        rig = self._table.rig
        return rig.shell.phones.views(rig.clock.now).by_phone[self._id]

    @property
    def texts(self):
        """Every text that is sent to this phone."""
        return texts_in(self.view)

    @property
    def recap(self):
        return [(row.label, row.value) for row in self.view.rows]

    @property
    def kinds(self):
        return [button.kind for button in self.view.buttons]

    def button(self, kind):
        return next(button for button in self.view.buttons if button.kind == kind)

    def tap(self, kind):
        self.send(self.button(kind))

    def send(self, button):
        """Let a tap on this button arrive now, however long ago the button was on show."""
        rig = self._table.rig
        tap = Tap(str(next(_TAP_IDS)), button.kind, None, button.cards, button.moment)
        rig.shell.take_tap(self._id, tap, rig.clock.now)
