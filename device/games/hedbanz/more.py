"""What Hedbanz offers under `more`, between turns."""

from dataclasses import replace
from functools import partial
from typing import Any

from device.games import more
from device.games.hedbanz.hands import caution
from device.games.hedbanz.screens import CARD_PLACES, DECKS, color_label, seats_of
from device.games.page import Flow
from device.languages.marking import _
from device.ui.cues import Cue
from device.ui.page import Action
from device.ui.questions import Heading, Option, Pick
from rules.hedbanz import FinishNow, Join, Rename, SitOut, SkipTurn, State
from rules.moves import Move


def may_lack_cards(flow: Flow[State]) -> bool:
    """Whether to point out the cards on the screen: before the first roll of a game on paper."""
    return flow.state.table.cards == "paper" and flow.untouched


def open_more(flow: Flow[State]) -> Cue | None:
    state, seats = flow.state, seats_of(flow.state.table)
    entries: list[Option[Action] | None] = [
        more.sit_out_entry(flow, seats, state.playing, SitOut),
        more.join_entry(flow, _ways_to_join(state)),
        more.names_entry(flow, seats, Rename),
        Option("skip turn", partial(flow.change, SkipTurn()), _("skip turn")),
        more.scoreboard_entry(flow.nav, flow.household),
        more.finish_entry(flow, FinishNow()),
        _deck_entry(flow) if state.table.cards == "screen" else None,
    ]
    entries.insert(0 if may_lack_cards(flow) else len(entries), _cards_entry(flow))
    return more.open_more(flow, entries)


def _ways_to_join(state: State) -> list[Option[tuple[Move[State], str]]]:
    table = state.table
    colors = [*(table.players[seat] for seat in state.away), *table.unworn]
    labels = {color: color_label(table, color) for color in colors}
    return [Option(color, (Join(color), label), label, color) for color, label in labels.items()]


def _cards_entry(flow: Flow[State]) -> Option[Action]:
    now = flow.state.table.cards

    def switch() -> None:
        if now == "screen":
            _set_option(flow, _("Cards on paper"), cards="paper")
        else:
            notice = caution(flow.state.table, flow.household) or _("Cards on the screen")
            _set_option(flow, notice, cards="screen")

    return Option("cards", switch, _("cards"), detail=lambda: CARD_PLACES[now])


def _deck_entry(flow: Flow[State]) -> Option[Action]:
    now, own, heading = (
        flow.state.table.deck,
        flow.household.own_cards,
        Heading("deck", _("deck").capitalize()),
    )
    usable = [deck for deck in DECKS if deck != "own" or (own and own.cards)]
    options = [Option(deck, deck, DECKS[deck]) for deck in usable]

    def ask() -> None:
        flow.nav.open(
            Pick(flow.nav, heading, options, lambda deck: _set_option(flow, "", deck=deck), now)
        )

    return Option("deck", ask, _("deck"), detail=lambda: DECKS[now])


def _set_option(flow: Flow[State], notice: str, **fields: Any) -> None:
    """Change the table as if the game had begun so, and return to it.

    This is no move, so that BACK never takes the cards away from a family that has no others.
    """
    history = flow.history
    start, state = (
        replace(each, table=replace(each.table, **fields))
        for each in (history.start, history.state)
    )
    flow.history = replace(history, start=start, state=state)
    flow.nav.back_to(flow)
    flow.nav.notice = notice
