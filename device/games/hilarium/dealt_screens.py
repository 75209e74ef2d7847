"""What the panel says while a round is played on phones. It shows nobody's cards."""

import math

from device.games.ending import confetti, flash
from device.games.hilarium.dealer import COUNTDOWN, Dealer
from device.games.hilarium.screens import FANFARE_FRAMES, in_round, payouts
from device.games.naming import name_of
from device.games.page import LATE_SLAP
from device.languages.marking import _, pgettext
from device.ui.screen import Hints, Poster, Screen
from drivers.clock import NEVER, later
from rules.hilarium import State, Tally
from rules.hilarium_acting import Show, TryPair, TryPot
from rules.hilarium_dealer import Exchange


def acting(state: State, dealer: Dealer, now: float) -> Screen:
    """The countdown, and then the size of the pile over the latest thing that has happened."""
    hints: Hints = (("roll", pgettext("hint", "end early")),)
    until = NEVER
    if now < dealer.starts_at:
        seconds = min(COUNTDOWN, math.ceil(dealer.starts_at - now))
        poster = Poster(str(seconds), lines=(_("Look at your phones"),))
        until = later(dealer.starts_at, 1 - seconds)
    else:
        cards = len(dealer.dealt.pile)
        pile = _("PILE {cards}", cards=cards) if cards else _("NO PILE")
        poster = Poster(pile, lines=(_latest(state, dealer, now),))
    if isinstance(dealer.last_move, TryPot):
        frame, until = confetti(dealer.changed_at, now, FANFARE_FRAMES)
        if frame is not None:
            poster = poster._replace(headline=_("POT!"), confetti=frame)
    return in_round(state, "acting", poster, hints)._replace(until=until)


def paid(before: State, tally: Tally, since: float, now: float) -> Screen:
    """A flashing STOP, and then what the round paid, from the state `before` it did."""
    inverted, until = flash(since, now, LATE_SLAP)
    if inverted is not None:
        return Screen("review", Poster(_("STOP!")), inverted=inverted, until=until)
    return Screen("review", payouts(before, tally), (("roll", pgettext("hint", "go on")),))


def _latest(state: State, dealer: Dealer, now: float) -> str:
    if dealer.points_to_pot(now):
        return _("Who can take the pot?")
    match dealer.last_move:
        case Show(seat=seat, partner=partner):
            return _(
                "{one} matched {other}",
                one=name_of(state.table, partner),
                other=name_of(state.table, seat),
            )
        case TryPair(seat=seat):
            return _("{name} had a pair", name=name_of(state.table, seat))
        case TryPot(seat=seat):
            return _("Pot: {name}", name=name_of(state.table, seat))
        case Exchange():
            return _("Nobody could match. New cards!")
    return _("Act!")
