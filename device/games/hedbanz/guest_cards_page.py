"""Paging through the cards that guests have written, and removing one of them or all."""

from functools import partial

from device.games.hedbanz.choosing_cards import acted_cards
from device.games.hedbanz.game import HedbanzGame
from device.games.menu_entries import Entry
from device.languages.marking import _, pgettext
from device.ui.page import Action, Page
from device.ui.people import seat_options
from device.ui.questions import (
    CLOSE_HINT,
    NEXT_HINT,
    Heading,
    Menu,
    Option,
    Question,
    UnansweredList,
    confirm,
    entry,
    opener,
)
from device.ui.response import CLOSE, CLOSE_ALL, Response, refusal
from device.ui.screen import CardFace, Hints, Screen

_TITLE = _("guests' cards")
_NO_PLAYER = -1
_HINTS: Hints = (NEXT_HINT, ("roll", pgettext("hint", "delete")), CLOSE_HINT)


def guest_cards_entry(game: HedbanzGame) -> Entry:
    count = len(game.household.guest_cards.pack.cards)
    if not count:
        return None
    option = opener("guests' cards", _TITLE, partial(_what_to_do, game))
    return option._replace(detail=partial(str, count))


def _what_to_do(game: HedbanzGame) -> Page:
    """It starts on an entry that shows no card, so that one ROLL too many gives none away."""

    def clear() -> Response:
        game.household.guest_cards.clear()
        game.use_current_cards()
        return CLOSE_ALL

    ask = partial(confirm, _("Delete them all?"), pgettext("hint", "delete"), clear)
    options: list[Option[Action]] = [
        entry("keep secret", _("keep them secret"), CLOSE),
        opener("see the cards", _("see the cards"), partial(_who_looks, game)),
        opener("clear", _("delete all"), ask),
    ]
    return Menu(Heading("guest_cards", _TITLE.capitalize()), options)


def _who_looks(game: HedbanzGame) -> Page:
    seating = game.state.seating
    options = [
        *seat_options(seating, range(len(seating.seats))),
        Option("no player", _NO_PLAYER, _("no player")),
    ]
    heading = Heading("who_looks", _("Who is looking?"))
    return UnansweredList(heading, options, partial(_pages, game))


def _pages(game: HedbanzGame, reader: int, start: int = 0) -> Response:
    """A card that has been acted and still waits for somebody is left out."""
    household = game.household
    waiting = {card.text for card in acted_cards(game.state, household)}
    texts = [card.text for card in household.guest_cards.pack.cards if card.text not in waiting]
    if not texts:
        return refusal(_("No card can be shown now"))
    first = texts[min(start, len(texts) - 1)]
    return Response(close=1, open=_CardPages(game, reader, texts, first))


class _CardPages(Question[str]):
    """The seat `reader` will not have to guess any card that has been on show here."""

    WRAPS = True

    def __init__(self, game: HedbanzGame, reader: int, texts: list[str], start: str) -> None:
        super().__init__(Heading("guest_card", _TITLE.capitalize()), texts, self._ask, start)
        self._game = game
        self._reader = reader
        self._note_as_seen()

    def screen(self, now: float) -> Screen:
        heading = self._heading._replace(corner=f"{self._index + 1}/{len(self._values)}")
        return heading.over(Screen("", CardFace(self.value, ""), _HINTS))

    def step(self, by: int) -> Response | None:
        response = super().step(by)
        self._note_as_seen()
        return response

    def _note_as_seen(self) -> None:
        game = self._game
        if self._reader != _NO_PLAYER:
            game.household.guest_cards.note_known(self.value, game.state.table.seats[self._reader])
            game.use_current_cards()

    def _ask(self, text: str) -> Response:
        page = confirm(_("Delete this card?"), pgettext("hint", "delete"), self._delete)
        return Response(open=page)

    def _delete(self) -> Response:
        self._game.household.guest_cards.remove(self.value)
        self._game.use_current_cards()
        others = _pages(self._game, self._reader, self._index).open
        return Response(close=2, open=others) if others else CLOSE_ALL
