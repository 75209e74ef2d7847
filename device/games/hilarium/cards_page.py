"""Where Hilarium's cards come from: a box or a printer, phones, or a pen and a dictation."""

from collections.abc import Callable

from device.games.hilarium.options import OPTIONS
from device.games.household import Household
from device.languages import LANGUAGES
from device.languages.marking import _, ngettext, pgettext
from device.saves.record import Dictation
from device.ui.page import Action, Page
from device.ui.questions import (
    CLOSE_HINT,
    PREVIOUS_HINT,
    Heading,
    ListPage,
    Option,
    Question,
    TextPages,
)
from device.ui.response import CLICK, Response
from device.ui.screen import Body, Hints, Instruction, Prose, Screen
from device.words.built_in import built_in_actions
from rules.hilarium import DECK_CARDS, PAIRS, CardKind, with_cards

# The first page says what is needed, and the last is the Gotcha.
_GOTCHA_PAGE = PAIRS + 1
_HOW_TO_GET_CARDS = (
    _("Use the boxed game's cards, or print a deck of ours."),
    _("To print one, run this on a PC:\n{command}", command="pantobox cards hilarium"),
    _("On a Pi, our SD card has a deck to print, in “{folder}”.", folder="kits"),
    _("No printer? Take a pen, and I dictate a deck."),
)


def cards_page(
    name: str, household: Household, current: CardKind, accept: Callable[[CardKind], Response]
) -> Page:
    """The question, on the screen of this name. A deck that is half written is offered first."""

    def choose(kind: CardKind | None) -> Response:
        if kind is None:
            return Response(open=TextPages(Heading("help", _("Getting cards")), _HOW_TO_GET_CARDS))
        if kind == "pen":
            return Response(open=DictationPage(household, lambda: accept("pen")))
        return accept(kind)

    def written() -> str:
        return f"{min(household.dictation.page, PAIRS)}/{PAIRS}" if household.dictation else ""

    options: list[Option[CardKind | None]] = [
        Option("paper", "paper", _("we have cards")),
        Option("pen", "pen", _("write our own"), detail=written),
        Option("how to get some", None, _("how to get some")),
    ]
    if household.phones.offered:
        options.insert(1, Option("phones", "phones", _("play with phones")))
    is_half_written = household.dictation and household.dictation.page < _GOTCHA_PAGE
    heading = Heading(name, _("Hilarium's cards?"))
    return ListPage(heading, options, choose, "pen" if is_half_written else current)


def choose_cards(household: Household, kind: CardKind) -> None:
    """Keep this answer for the next game, even if it is the usual one, so that it is asked once."""
    deck_cards = with_cards(household.table(OPTIONS), kind).deck_cards
    household.settings.change(OPTIONS, {"deck_cards": deck_cards})
    household.settings.choose("hilarium.cards", kind)


class DictationPage(Question[int]):
    """Shows each action of a deck in turn. It goes on where it was left, in the same language."""

    def __init__(self, household: Household, done: Action) -> None:
        language, page = household.dictation or Dictation(household.language, 0)
        if page == 0 or language not in LANGUAGES:
            language = household.language
        super().__init__(Heading("dictation", ""), range(_GOTCHA_PAGE + 1), self._go_on, page)
        self._household = household
        self._deck_language = language
        self._done = done

    def step(self, by: int) -> Response | None:
        response = super().step(by)
        self._household.dictation = Dictation(self._deck_language, self.value)
        return response

    def screen(self, now: float) -> Screen:
        body: Body
        corner = ""
        onward = pgettext("hint", "next")
        if self.value == 0:
            title = _("Write a deck")
            text = ngettext(
                "You need a pen and {count} slip of paper.",
                "You need a pen and {count} slips of paper, all alike.",
                DECK_CARDS,
            )
            body = Prose(text)
        elif self.value == _GOTCHA_PAGE:
            title = _("On one slip:")
            body = Instruction(_("Gotcha").upper())
            onward = pgettext("hint", "done")
        else:
            title = _("On two slips:")
            body = Instruction(built_in_actions(self._deck_language)[self.value - 1])
            corner = f"{self.value}/{PAIRS}"
        previous = (PREVIOUS_HINT,) if self.value else ()
        hints: Hints = (("roll", onward), *previous, CLOSE_HINT)
        return Screen("dictation", body, hints, title, corner=corner)

    def _go_on(self, page: int) -> Response:
        return self._done() if page == _GOTCHA_PAGE else self.step(1) or CLICK
