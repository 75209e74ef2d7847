"""The question that each step of a tally asks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from device.games.hilarium.draft import Draft, Step, steps_for
from device.games.hilarium.screens import name_of, seat_options
from device.games.naming import NOBODY
from device.languages.marking import _, ngettext
from device.ui.cues import Cue
from device.ui.page import Action, Nav
from device.ui.questions import Count, Heading, Menu, Option, Pick, Question
from device.ui.screen import Listing, Screen, signed
from drivers.wiring import Button
from rules.hilarium import HAND, State


class _NobodyChosen(Pick[Any]):
    """A question for a person. It starts with nobody chosen, so a stray ROLL is no answer."""

    def press(self, button: Button) -> Cue | None:
        if button == "roll":
            self.nav.notice = _("Pick with + or −")
            return "nope"
        if button == "correct" and self.value is not None:
            return "click"
        return super().press(button)

    def screen(self, now: float) -> Screen:
        screen = super().screen(now)
        assert isinstance(screen.body, Listing)
        unchosen = screen.body._replace(selected=-1)
        return screen._replace(body=unchosen, hints=screen.hints[1:], choice=None)


def tally_question(
    nav: Nav,
    state: State,
    draft: Draft,
    step: Step,
    accept: Callable[[int | None], Cue | None],
    back: Action | None = None,
) -> Question[Any]:
    """The page for one step, starting at what the draft has for it."""
    start = draft.value(state, step)
    pick = _NobodyChosen if draft.is_unanswered(state, step) else Pick
    if step.name == "pot":
        anyone: list[Option[Any]] = [Option("nobody", None, NOBODY), *seat_options(state)]
        heading = Heading("pot", _("Who took the pot?"), corner=str(state.pot))
        return pick(nav, heading, anyone, accept, start, back)
    if step.name == "gotcha":
        heading = Heading("gotcha", _("Who has the Gotcha?"))
        return pick(nav, heading, seat_options(state), accept, start, back)
    corner = f"{state.playing.index(step.seat) + 1}/{len(state.playing)}"
    title, seat = name_of(state.table, step.seat), state.table.players[step.seat]
    heading = Heading(step.name, title, corner=corner, seat=seat)
    least = -HAND if step.name == "net" else 0
    values = range(least, 1 + (HAND if step.name == "left" else state.table.deck_cards))
    show = signed if step.name == "net" else str
    caption = partial(_caption, draft, step)
    return Count(nav, heading, values, accept, start or 0, caption, show, back)


def _caption(draft: Draft, step: Step, number: int) -> str:
    if step.name == "net":
        return _("matched minus left")
    if step.name == "left" and step.seat == draft.gotcha:
        return _("in hand, without Gotcha")
    if step.name == "left":
        return ngettext("card left in hand", "cards left in hand", number)
    return ngettext("card matched", "cards matched", number)


def list_counts(
    nav: Nav, state: State, draft: Callable[[], Draft], keep: Callable[[Draft], None]
) -> None:
    """List every answer of the tally, to find a slip and go straight to it."""
    quick = state.table.tally == "quick"

    def counts(seat: int) -> str:
        if quick:
            return signed(draft().value(state, Step("net", seat)) or 0)
        return f"{draft().left[seat]} / {draft().matched[seat]}"

    def holder(step: Step) -> str:
        seat = draft().value(state, step)
        return NOBODY if seat is None else name_of(state.table, seat)

    def ask(step: Step, *rest: Step) -> None:
        def accept(value: int | None) -> None:
            keep(draft().entering(step, value))
            if rest:
                ask(*rest)
            else:
                nav.back_to(listing)

        nav.open(tally_question(nav, state, draft(), step, accept))

    options: list[Option[Action]] = [Option("done", nav.close, _("done"))]
    options += [
        Option(choice, partial(ask, *steps_for(state, seat)), label, detail=partial(counts, seat))
        for choice, seat, label, *_unused in seat_options(state)
    ]
    options += [
        Option(step.name, partial(ask, step), label, detail=partial(holder, step))
        for step, label in ((Step("pot"), _("pot")), (Step("gotcha"), _("Gotcha")))
    ]
    title = _("Matched minus left") if quick else _("Left / matched")
    listing = Menu(nav, Heading("counts", title), options)
    nav.open(listing)
