"""The whole gadget with the real server, and phones on real sockets."""

import json
from threading import Event

import pytest

from device.cli.phones import phones_in_real_time, phones_in_replay
from device.loop.assembly import Surroundings
from device.loop.phones.link import Listen
from device.sim.real_time import RealTimeGadget
from drivers.panel.oled import OledPanel
from drivers.storage.sqlite_store import SqliteStore
from tests.support.processes import eventually
from tools.player.phone import hand_in, taps_for_a_match

LOOPBACK = Listen("127.0.0.1", 0)


@pytest.fixture
def dealt(new_table, new_phone):
    """A table on virtual time with a round begun, and its four phones."""
    table = new_table(
        "game = 'hilarium'\nhilarium.cards = 'phones'", phones=phones_in_replay(LOOPBACK)
    )
    table.roll()
    phones = [new_phone(table.join).listen() for _ in range(4)]
    for seat, phone in enumerate(phones):
        phone.tap("sit", seat)
    table.roll(2)
    table.wait(4)
    return table, phones


def test_in_a_whole_round_no_byte_sent_to_a_phone_holds_anothers_cards(dealt):
    table, phones = dealt
    everything = table.session.game.actions
    held = [{table.ante} for _ in phones]
    while table.screen == "acting":
        hands = table.hands
        for phone, hand, known in zip(phones, hands, held, strict=True):
            phone.wait_for(lambda view, hand=hand: view["hand"] and hand_in(view) == hand)
            known.update(hand)
            secrets = {json.dumps(card).encode() for card in set(everything) - known}
            assert not [card for card in secrets if card in phone.received]
        taps = taps_for_a_match(hands)
        pot = [(seat, ("pot", None, table.ante)) for seat in range(4) if table.ante in hands[seat]]
        for seat, tap in taps or pot:
            assert phones[seat].tap(*tap) == 204
        table.wait(0.1 if taps or pot else 4.1)
    assert (table.screen, min(map(len, held)) > 6) == ("review", True)
    for phone in phones:
        phone.wait_for(lambda view: view["headline"] == "STOP!")


@pytest.fixture
def live(dealt, new_phone):
    """The same round after a restart, in real time. Its phones have a match to tap."""
    table, earlier = dealt
    taps = taps_for_a_match(table.hands)
    table.close()
    around = Surroundings(phones=phones_in_real_time(LOOPBACK))
    with RealTimeGadget(table.config, table.folder, 1, around, None) as live:
        room = live._gadget.shell.session.household.phones
        eventually(lambda: room.address)
        phones = [new_phone(room.address.url) for _ in earlier]
        for phone, before in zip(phones, earlier, strict=True):
            phone.cookie = before.cookie
            phone.listen().wait_for(lambda view: view["hand"] and view["hand"]["enabled"])
        live.pile = phones[0].view["corner"]
        live.shows_the_match = lambda: phones[0].wait_for(lambda view: view["corner"] != live.pile)
        live.match = lambda: [phones[seat].tap(*tap) for seat, tap in taps]
        live.new_phones_view = lambda: phones[0].listen().next_view()
        yield live


def hold_up(monkeypatch, owner, name):
    """Make a method wait. The first event says that it is waiting, and the second lets it go on."""
    waiting, go_on, method = Event(), Event(), getattr(owner, name)

    def held_up(*arguments):
        waiting.set()
        go_on.wait(30)
        return method(*arguments)

    monkeypatch.setattr(owner, name, held_up)
    return waiting, go_on


def test_a_match_sounds_at_once_but_no_phone_shows_it_until_it_is_saved(live, monkeypatch):
    monkeypatch.setattr("device.loop.output.LONGEST_WAIT", 60)
    writing, disk_answers = hold_up(monkeypatch, SqliteStore, "save")
    live.match()
    eventually(lambda: writing.is_set() and "correct" in live.latest_sounds())
    assert live.new_phones_view()["corner"] == live.pile
    disk_answers.set()
    assert live.shows_the_match()


def test_with_the_disk_hung_phones_play_on_and_the_panel_says_so(live, monkeypatch):
    monkeypatch.setattr("device.loop.output.LONGEST_WAIT", 0.01)
    _writing, disk_answers = hold_up(monkeypatch, SqliteStore, "save")
    live.match()
    assert live.shows_the_match()
    eventually(lambda: "not saved" in live.words)
    disk_answers.set()
    eventually(lambda: "not saved" not in live.words)


def test_a_view_does_not_wait_for_the_panels_bus(live, monkeypatch):
    sending, bus_is_free = hold_up(monkeypatch, OledPanel, "show")
    live._gadget.output.has_work.set()
    assert sending.wait(30)
    live.match()
    assert live.shows_the_match()
    bus_is_free.set()
