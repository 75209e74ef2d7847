"""Hedbanz as the gadget knows it: its settings, setup, help and demo."""

from collections.abc import Callable, Iterator
from itertools import chain, repeat
from typing import Any

from device.games.hedbanz import screens
from device.games.hedbanz.hands import Cards, caution, read_own_cards
from device.games.hedbanz.page import HedbanzFlow, begin
from device.games.hedbanz.progress import Progress
from device.games.page import Demo, Game
from device.games.setup import Setup, color_options
from device.languages.marking import _
from device.options import (
    Setting,
    choice,
    colors,
    distinct,
    expect,
    hinted,
    number,
    player_name,
    section,
    switch,
    whole,
)
from device.ui.labels import COLOR_NAMES
from rules import hedbanz
from rules.colors import COLORS, Color
from rules.hedbanz import PLAYER_COUNTS, Table


def _names(**names: str) -> tuple[tuple[str, str], ...]:
    distinct(list(names.values()))
    return tuple(sorted(names.items()))


def _path(value: Any) -> Any:
    allowed = 'a file\'s name in quotes, such as "words.txt"'
    expect(
        isinstance(value, str) and 0 < len(value) <= 1000 and value.isprintable(), allowed, value
    )
    return value


def _column(value: Any) -> Any:
    is_number = type(value) is int and 1 <= value <= 1000
    is_heading = isinstance(value, str) and 0 < len(value) <= 1000
    expect(is_number or is_heading, "a heading in quotes, or a column's number from 1", value)
    return value


_SETTINGS = {
    "players": hinted(colors(PLAYER_COUNTS), "Names go under [hedbanz.names]"),
    "second_colors": colors([3]),
    "seconds": whole(5, 120, _("seconds"), step=5),
    "tokens": whole(1, 50, _("tokens")),
    "hidden_tokens": switch(_("hidden tokens")),
    "grace_seconds": number((0, 0.5, 1, 1.5, 2), _("grace seconds")),
    "auto_start": switch(_("auto start")),
    "names": section(dict.fromkeys(COLORS, Setting(player_name)), _names),
    "cards": choice(_("cards"), screens.CARD_PLACES),
    "deck": choice(_("deck"), screens.DECKS),
    "words": Setting(_path),
    "words_column": Setting(_column),
}

_HOW_TO_PLAY = (
    _("Wear a card that you can't see. Lose all your tokens to win."),
    _("No cards? I can show them. Don't let the Guesser see me."),
    _("Guesser: press ROLL. The die picks who mimes your card."),
    _("Actor: ROLL starts the clock. No sounds, props or spelling."),
    _("Guessed it? Hit CORRECT and put on a new card."),
    _("A right guess takes one token off the Guesser and each Actor."),
    _("Stuck? SWAP the card, but the Guesser gets an extra token."),
    _("Between turns, SWAP has more: names, sit out, cards."),
)


def _set_up(setup: Setup[Table]) -> None:
    def seat(players: tuple[Color, ...]) -> None:
        if players != setup.table.players:
            setup.change(players=players, second_colors=())

    def ask_colors(count: int) -> None:
        seat((setup.table.players + setup.table.unworn)[:count])
        setup.arrange(
            setup.table.players,
            lambda at: (
                _("Player {number}, to the left", number=at + 1) if at else _("Youngest player")
            ),
            lambda at: color_options(COLORS),
            seat,
            ask_second_colors if count == 3 else offer_options,
        )

    def ask_second_colors() -> None:
        table = setup.table
        setup.arrange(
            table.second_colors or table.unworn,
            lambda at: _("{color} is also", color=COLOR_NAMES[table.players[at]].capitalize()),
            lambda at: color_options(table.unworn),
            lambda second: setup.change(second_colors=second),
            offer_options,
        )

    def offer_options() -> None:
        setup.options(setup.names(screens.seats_of, hedbanz.renamed))

    setup.count_players(PLAYER_COUNTS, len(setup.table.players), ask_colors)


def _demo_player() -> Callable[[str], Iterator[str]]:
    first_turn = ["wait 1.5", "tap correct", "wait 1.5", "tap swap", "wait 5"]
    turns = chain([first_turn], repeat(["wait 1.5", "tap correct"]))

    def player(screen: str) -> Iterator[str]:
        if screen == "clock":
            yield from next(turns)
        elif screen == "time_up":
            yield "wait 0.5"
        else:
            yield from ("wait 1.5", "tap roll")

    return player


HEDBANZ: Game[Table, Progress] = Game(
    name="hedbanz",
    table=Table,
    settings=_SETTINGS,
    poster=screens.home,
    set_up=_set_up,
    begin=begin,
    flow=HedbanzFlow,
    saved={
        Progress: "Progress",
        Table: "Table",
        hedbanz.State: "State",
        hedbanz.Roll: "Roll",
        hedbanz.StartClock: "StartClock",
        hedbanz.Score: "Score",
        hedbanz.Swap: "Swap",
        hedbanz.EndTurn: "EndTurn",
        hedbanz.Fix: "Fix",
        hedbanz.SkipTurn: "SkipTurn",
        hedbanz.HandTo: "HandTo",
        hedbanz.SitOut: "SitOut",
        hedbanz.Join: "Join",
        hedbanz.Rename: "Rename",
        hedbanz.FinishNow: "FinishNow",
        Cards: "Cards",
    },
    how_to_play=_HOW_TO_PLAY,
    demo=Demo(Table(seconds=8, tokens=3), _demo_player, "win"),
    names=lambda table: [name for color, name in table.names],
    read_files=read_own_cards,
    caution=caution,
)
