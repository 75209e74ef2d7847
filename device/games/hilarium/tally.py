"""The question that each step of a tally asks, and the list of all its answers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from device.games.hilarium.draft import Draft, Step, steps_for
from device.games.hilarium.game import HilariumGame
from device.games.hilarium.moves import Answer
from device.games.naming import name_of
from device.languages.marking import _, ngettext
from device.ui.page import Action
from device.ui.people import NOBODY, seat_options
from device.ui.questions import (
    Heading,
    ListPage,
    Menu,
    NumberPage,
    Option,
    Question,
    UnansweredList,
    entry,
)
from device.ui.response import CLOSE, Response
from device.ui.screen import signed
from rules.hilarium import HAND


def tally_question(
    game: HilariumGame, step: Step, accept: Callable[[int | None], Response]
) -> Question[Any]:
    """The page for one step, starting at what the draft has for it."""
    state = game.state
    start = game.draft.value(state, step)
    players: list[Option[Any]] = [*seat_options(state.seating, state.playing)]
    list_page = UnansweredList if game.draft.is_unanswered(state, step) else ListPage
    if step.name == "pot":
        heading = Heading("pot", _("Who took the pot?"), corner=str(state.pot))
        return list_page(heading, [Option("nobody", None, NOBODY), *players], accept, start)
    if step.name == "gotcha":
        return list_page(Heading("gotcha", _("Who has the Gotcha?")), players, accept, start)
    corner = f"{state.playing.index(step.seat) + 1}/{len(state.playing)}"
    title = name_of(state.table, step.seat)
    heading = Heading(step.name, title, corner=corner, seat=state.table.players[step.seat])
    least = -HAND if step.name == "net" else 0
    most = HAND if step.name == "left" else state.table.deck_cards
    caption = partial(_caption, step, game.draft)
    show = signed if step.name == "net" else str
    return NumberPage(heading, range(least, most + 1), accept, start or 0, caption, show)


def _caption(step: Step, draft: Draft, number: int) -> str:
    if step.name == "net":
        return _("matched minus left")
    if step.name == "left" and step.seat == draft.gotcha:
        return _("in hand, without Gotcha")
    if step.name == "left":
        return ngettext("card left in hand", "cards left in hand", number)
    if step.seat == draft.pot_taker:
        return _("matched, without the pot")
    return ngettext("card matched", "cards matched", number)


def list_of_answers(game: HilariumGame) -> Menu:
    """Every answer of the tally, to find a slip and go straight to it."""
    state = game.state
    quick = state.table.tally == "quick"

    def counts(seat: int) -> str:
        if quick:
            return signed(game.draft.value(state, Step("net", seat)) or 0)
        return f"{game.draft.left[seat]} / {game.draft.matched[seat]}"

    def holder(step: Step) -> str:
        seat = game.draft.value(state, step)
        return NOBODY if seat is None else name_of(state.table, seat)

    def ask(step: Step, *rest: Step) -> Response:
        def accept(value: int | None) -> Response:
            onward = ask(*rest) if rest else Response(back_to=answers)
            return onward._replace(move=game.making(Answer(step, value)))

        return Response(open=tally_question(game, step, accept))

    options: list[Option[Action]] = [entry("done", _("done"), CLOSE)]
    for seat in seat_options(state.seating, state.playing):
        edit = partial(ask, *steps_for(state, seat.value))
        options.append(Option(seat.choice, edit, seat.label, detail=partial(counts, seat.value)))
    for step, label in ((Step("pot"), _("pot")), (Step("gotcha"), _("Gotcha"))):
        options.append(Option(step.name, partial(ask, step), label, detail=partial(holder, step)))
    title = _("Matched minus left") if quick else _("Left / matched")
    answers = Menu(Heading("counts", title), options)
    return answers
