"""Hilarium's entries in the menu: fixing a balance blind, and the no-counting fine."""

from collections.abc import Callable
from functools import partial

from device.games.hilarium.screens import label, name_of, seat_options
from device.games.page import Flow
from device.languages.marking import _
from device.ui.cues import Cue
from device.ui.page import Action
from device.ui.questions import Count, Heading, Option, Pick
from device.ui.screen import signed
from rules.hilarium import CARD_VALUE, Fine, FinishNow, Fix, Join, Rename, Settle, SitOut, State

_CHANGES = range(-50 * CARD_VALUE, 50 * CARD_VALUE + 1, CARD_VALUE)


def menu(flow: Flow[State], done: Callable[[int], None]) -> list[Option[Action]]:
    """The entries. `done` closes the menu, and is told how many moves were added or taken back."""
    nav, seats = flow.nav, seat_options(flow.state)

    def ask_seat(
        name: str, title: str, accept: Callable[[int], Cue | None], skip: int = -1
    ) -> None:
        others = [option for option in seats if option.value != skip]
        nav.open(Pick(nav, Heading(name, title), others, accept))

    def ask_change(seat: int) -> None:
        heading, accept = Heading("fix", name_of(flow.state.table, seat)), partial(fix, seat)
        nav.open(Count(nav, heading, _CHANGES, accept, 0, _("change Bucks by"), signed))

    def fix(seat: int, change: int) -> None:
        done(change != 0)
        if change:
            flow.play(Fix(seat, change))
            nav.notice = _(
                "{change}: {name}", change=signed(change), name=name_of(flow.state.table, seat)
            )

    def ask_catcher(offender: int) -> None:
        ask_seat("catcher", _("Who caught them?"), partial(fine, offender), skip=offender)

    def fine(offender: int, catcher: int) -> Cue:
        done(+1)
        warned = flow.state.offenses[offender] > 0
        flow.play(Fine(offender, catcher))
        name = name_of(flow.state.table, offender)
        nav.notice = _("Fined: {name}", name=name) if warned else _("Warning: {name}", name=name)
        return "fine" if warned else "warning"

    def undo_fine() -> Cue:
        done(-1)
        return undo(flow, Fine)

    options: list[Option[Action]] = [
        Option(
            "fix a score",
            partial(ask_seat, "fix_seat", _("Whose Bucks?"), ask_change),
            _("fix a score"),
        ),
        Option(
            "no-counting fine",
            partial(ask_seat, "offender", _("Who counted?"), ask_catcher),
            _("no-counting fine"),
        ),
    ]
    # A fine under a settlement may have decided who went out, so that is reopened first.
    latest = flow.history.latest(Fine, Settle)
    if latest is not None and isinstance(flow.history.moves[latest], Fine):
        options.append(Option("undo a fine", undo_fine, _("undo a fine")))
    return options


def undo(flow: Flow[State], *kinds: type) -> Cue:
    """Take back the latest move of these kinds, and say which it was."""
    name = partial(name_of, flow.state.table)
    match flow.take_back(*kinds):
        case Fine(offender=seat):
            flow.nav.notice = _("Undid fine: {name}", name=name(seat))
        case Fix(seat=seat):
            flow.nav.notice = _("Undid fix: {name}", name=name(seat))
        case SitOut(seat=seat):
            flow.nav.notice = _("{name} is back", name=name(seat))
        case Join(name=player):
            flow.nav.notice = _("Undid join: {name}", name=label(player))
        case Rename(seat=seat):
            flow.nav.notice = _("Undid name: {name}", name=name(seat))
        case FinishNow():
            flow.nav.notice = _("Undid finish")
    return "undo"
