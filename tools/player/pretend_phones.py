"""Steps for phones that need no server, so that the gallery can reach their screens.

phones on          the gadget has two addresses
phones PROBLEM     it has none, for this reason
phones join        every seat's phone joins
phones share       a phone joins that is passed round
phones write       a guest joins by name, and adds a card
phones KIND        they play on until: match, pair, pot, exchange, stuck, no_pile or stop
"""

from typing import get_args

import segno

from device.ui.phone import Address, Network, NetworkProblem, Tap
from rules.hilarium_acting import Show, TryPair, TryPot
from rules.hilarium_dealer import Exchange
from tools.bots import good_tries

_URLS = ("http://192.168.1.23:8080/k7mp", "http://10.8.0.2:8080/k7mp")
_KINDS = {"match": Show, "pair": TryPair, "pot": TryPot, "exchange": Exchange}
_MOST_MOVES = 500


def take_phone_step(player, step):
    shell = player.rig.shell
    room = shell.session.household.phones
    if step == "on":
        room.use_network(Network(tuple(map(_address, _URLS)), None))
    elif step in get_args(NetworkProblem):
        room.use_network(Network((), step, 8080))
    elif step == "join":
        for seat in shell.session.game.state.seats:
            _join(player, f"phone {seat}", Tap("1", "sit", seat))
    elif step == "share":
        _join(player, "shared phone", Tap("1", "share"))
    elif step == "write":
        _join(player, "writer", Tap("1", "name", text="Zoë"))
        _join(player, "writer", Tap("2", "add_card", text="A dancing giraffe"))
    else:
        _play_until(player, step)


def _address(url):
    matrix = segno.make(url, error="L", micro=False, boost_error=False).matrix
    return Address(url, tuple("".join("#" if dark else "." for dark in row) for row in matrix))


def _join(player, phone, tap):
    player.session.household.phones.connect(phone)
    player.rig.shell.take_tap(phone, tap, player.rig.clock.now)


def _play_until(player, step):
    game = player.session.game
    for _ in range(_MOST_MOVES):
        if game.stage != "on_phones":
            if step == "stop":
                return
            # It has not happened in this round, so play another.
            player.do("roll", 4)
            continue
        if step != "stop" and _has_happened(game.dealer, step):
            return
        tries = good_tries(game.dealer.dealt, player.rig.clock.now, minds_the_pot=step == "pot")
        for move in tries[-1] if tries else ():
            player.rig.shell.submit(game.making(move), player.rig.clock.now)
        player.wait(0.1 if tries else 4.1)
    raise AssertionError(f"the phones do not get to {step}")


def _has_happened(dealer, step):
    if step == "no_pile":
        return not dealer.dealt.pile
    if step == "stuck":
        return dealer.dealt.pot_can_be_taken and not dealer.dealt.has_a_match
    return isinstance(dealer.last_move, _KINDS[step])
