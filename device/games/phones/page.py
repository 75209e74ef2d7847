"""The screen on which phones join, and the list that opens a seat to another phone."""

from functools import partial

from device.games.running import AnyGame
from device.languages.marking import _, joined
from device.ui.page import Action, Page
from device.ui.people import label_of, seat_options
from device.ui.phone import Network
from device.ui.questions import OK_HINT, Heading, ListPage, Option, opener
from device.ui.response import CLICK, CLOSE, Response
from device.ui.screen import Hints, JoinCode, Prose, Screen
from device.ui.timers import animation
from drivers.clock import NEVER, later
from drivers.wiring import Button

_SECONDS_BEFORE_ADVICE = 30
# The advice and the code then take turns, for this many seconds each and this many times.
_SECONDS_EACH = 6
_TURNS = 100
_ADVICE = (
    _("No scan? Shade the screen, or type the address."),
    _("Same Wi-Fi? No guest network or firewall?"),
)


class PhonesPage(Page):
    """Shows the QR code and who has joined. + and − step through the gadget's addresses."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self._game = game
        self._room = game.household.phones
        self._shown_at = NEVER

    @property
    def keeps_panel_lit(self) -> bool:
        return self._room.address is not None

    def shown(self, now: float) -> None:
        self._shown_at = now

    def press(self, button: Button, now: float) -> Response | None:
        if button == "back":
            self._room.open_seat(None)
        if button in ("roll", "back"):
            return CLOSE
        if len(self._room.network.addresses) < 2:
            return None
        self._room.step_address(1 if button == "correct" else -1)
        self._shown_at = now
        return CLICK

    def screen(self, now: float) -> Screen:
        room = self._room
        address = room.address
        if address is None:
            return Screen("phones", Prose(_why_not(room.network)), (OK_HINT,), _("Phones"))
        hints: Hints = (OK_HINT,)
        if len(room.network.addresses) > 1:
            hints += (("correct", "IP"),)
        screen = Screen(
            "phones", JoinCode(address.code, address.url, *self._who_has_joined()), hints
        )
        if room.connected:
            return screen
        advice_comes = later(self._shown_at, _SECONDS_BEFORE_ADVICE)
        if now < advice_comes:
            return screen._replace(until=advice_comes)
        turn, until = animation(advice_comes, now, _SECONDS_EACH, _TURNS)
        if turn is not None and turn % 2 == 0:
            advice = _ADVICE[turn // 2 % len(_ADVICE)]
            words = joined("\n", [advice, address.url.removeprefix("http://")])
            return screen._replace(body=Prose(words), until=until)
        return screen._replace(until=until)

    def _who_has_joined(self) -> tuple[str, str]:
        seating = self._game.state.seating
        seats = [seating.seats[number] for number in seating.playing]
        here = [label_of(seat) for seat in seats if self._room.is_here(seat)]
        count = f"{len(here)}/{len(seats)}"
        if any(map(self._room.is_passed_round, self._room.connected)):
            here.append(_("shared phone"))
            count = "✓"
        return joined(", ", here) if here else _("Scan to join"), count


def _why_not(network: Network) -> str:
    match network.problem:
        case "no_extra":
            return _("The {extra} extra is not installed. Choose other cards.", extra="phones")
        case "no_network":
            return _("I am on no home network. Connect me, or choose other cards.")
        case "busy_port":
            return _("Port {port} is busy. Free it, or choose other cards.", port=network.port)
        case "not_listening":
            return _("Phones need {flag}. Choose other cards.", flag="--listen")
    return _("One moment")


def everyone_has_joined(game: AnyGame) -> bool:
    room = game.household.phones
    seating = game.state.seating
    return all(room.is_here(seating.seats[number]) for number in seating.playing)


def code_entry(game: AnyGame) -> Option[Action]:
    return opener("phones", _("phones"), partial(PhonesPage, game))


def move_seat_entry(game: AnyGame) -> Option[Action] | None:
    room = game.household.phones
    seating = game.state.seating
    taken = [number for number, seat in enumerate(seating.seats) if room.holder_of(seat)]
    if not taken:
        return None
    heading = Heading("move_seat", _("Whose phone changes?"))
    ask = partial(ListPage, heading, seat_options(seating, taken), partial(move_seat, game))
    return opener("move a seat", _("change phone"), ask)


def move_seat(game: AnyGame, seat: int) -> Response:
    """Show the code for another phone. The old one keeps the seat until the new one takes it."""
    game.household.phones.open_seat(game.state.seating.seats[seat])
    return Response(close_all=True, open=PhonesPage(game))
