"""Hilarium as the gadget knows it: its settings, setup, help and demo."""

from collections.abc import Callable, Iterator
from itertools import chain, count, cycle
from typing import Any

from device.games.hilarium import screens
from device.games.hilarium.draft import Draft
from device.games.hilarium.more import renamed
from device.games.hilarium.page import HilariumFlow, begin
from device.games.hilarium.progress import Progress
from device.games.page import Demo, Game
from device.games.setup import Setup
from device.languages.marking import _
from device.options import Setting, choice, colors, distinct, expect, player_name, switch, whole
from device.ui.questions import Option
from rules import hilarium
from rules.hilarium import PLAYER_COUNTS, Table, smallest_deck


def _players(value: Any) -> tuple[str, ...]:
    size = len(value) if isinstance(value, list) else value
    allowed = "a number from 3 to 8, or a list of that many names"
    expect(type(size) is int and size in PLAYER_COUNTS, allowed, value)
    if not isinstance(value, list):
        return tuple(str(seat + 1) for seat in range(size))
    names = distinct([player_name(name) for name in value])
    for name in names:
        expect(name.lower() != "nobody", "names that can take the pot", name)
    return names


_SETTINGS = {
    "players": Setting(_players),
    "faces": colors([2], _("colors")),
    "rounds": whole(1, 20, _("rounds")),
    "deck_cards": whole(smallest_deck(PLAYER_COUNTS[0]), 330, _("deck cards")),
    "elimination": switch(_("elimination")),
    "tally": choice(_("tally"), {"full": _("full"), "quick": _("quick")}),
}

_HOW_TO_PLAY = (
    _("Deal five each. All act their cards at once, on the face shown."),
    _("Never say your card's words, or forms of them, unless in quotes."),
    _("See your action? Show the cards, keep one each, and refill."),
    _("The ante card's twin takes the pot. Hit CORRECT!"),
    _("Got the Gotcha? Give it to whoever you match. They don't draw."),
    _("No match anywhere? Press SWAP, and I say what to do."),
    _("One card left to draw? Whoever showed first takes it."),
    _("Handed the Gotcha for your last card? Your hand is not empty."),
    _("No pile left and your hand is empty? ROLL for Stop!"),
    _("Matched card +10. Card left −10. Gotcha −30."),
    _("Run out of Bucks and you are out. The richest wins."),
    _("Never count your Bucks: there is a fine, in this menu."),
    _("Before the deal, SWAP has more: names, sit out, join."),
)


def _names(table: Table) -> list[str]:
    return [name for name in table.players if not name.isdecimal()]


def _set_up(setup: Setup[Table]) -> None:
    names = _names(setup.from_file)

    def pool(at: int) -> list[Option[str]]:
        everyone = dict.fromkeys((*names, setup.table.players[at], str(at + 1)))
        return [Option(name, name, screens.label(name)) for name in everyone]

    def ask_names(size: int) -> None:
        players = list(setup.table.players[:size])
        while len(players) < size:
            spare = chain(names, map(str, count(len(players) + 1)))
            players.append(next(name for name in spare if name not in players))
        deck_cards = max(setup.table.deck_cards, smallest_deck(size))
        setup.change(players=tuple(players), deck_cards=deck_cards)
        setup.arrange(
            setup.table.players if names else (),
            lambda at: _("Who is in seat {number}?", number=at + 1),
            pool,
            lambda seated: setup.change(players=seated),
            lambda: setup.options(setup.names(screens.seats_of, renamed)),
        )

    setup.count_players(PLAYER_COUNTS, len(setup.table.players), ask_names)


def _demo_player() -> Callable[[str], Iterator[str]]:
    nudges = {
        "acting": cycle([["wait 1", "tap correct", "wait 1.5"], ["wait 1"]]),
        "pot": cycle([["tap correct"], ["tap swap"]]),
        "gotcha": cycle([["tap correct"] * 2]),
        "left": cycle([["tap swap"], [], []]),
        "matched": cycle([["tap correct"], ["tap swap"], ["tap swap"]]),
    }

    def player(screen: str) -> Iterator[str]:
        if screen in nudges:
            yield from ("wait 0.3", *next(nudges[screen]), "wait 0.4", "tap roll")
        else:
            yield from ("wait 1.5", "tap roll")

    return player


HILARIUM: Game[Table, Progress] = Game(
    name="hilarium",
    table=Table,
    settings=_SETTINGS,
    poster=screens.home,
    set_up=_set_up,
    begin=begin,
    flow=HilariumFlow,
    saved={
        Progress: "Progress",
        Draft: "Draft",
        Table: "Table",
        hilarium.State: "State",
        hilarium.Tally: "Tally",
        hilarium.Bust: "Bust",
        hilarium.Ante: "Ante",
        hilarium.Settle: "Settle",
        hilarium.Fine: "Fine",
        hilarium.Fix: "Fix",
        hilarium.SitOut: "SitOut",
        hilarium.Join: "Join",
        hilarium.Rename: "Rename",
        hilarium.FinishNow: "FinishNow",
    },
    how_to_play=_HOW_TO_PLAY,
    demo=Demo(Table(("Ada", "Bo", "Zoë"), rounds=2), _demo_player, "final"),
    names=_names,
)
