"""Paging through the cards that guests have written, and removing one of them or all."""

from functools import partial

from device.games.hedbanz.game import HedbanzGame
from device.games.menu_entries import Entry
from device.languages.marking import _, pgettext
from device.ui.page import Action, Page
from device.ui.questions import (
    CLOSE_HINT,
    NEXT_HINT,
    Heading,
    Menu,
    Option,
    Question,
    confirm,
    entry,
    opener,
)
from device.ui.response import CLOSE, CLOSE_ALL, Response, refusal
from device.ui.screen import CardFace, Hints, Screen

_TITLE = _("guests' cards")
_HINTS: Hints = (NEXT_HINT, ("roll", pgettext("hint", "delete")), CLOSE_HINT)


def guest_cards_entry(game: HedbanzGame) -> Entry:
    count = len(game.household.guest_cards.saved)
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
        Option("see the cards", partial(_pages, game, 0), _("see the cards")),
        opener("clear", _("delete all"), ask),
    ]
    return Menu(Heading("guest_cards", _TITLE.capitalize()), options)


def _pages(game: HedbanzGame, start: int) -> Response:
    """A card that waits for somebody is left out."""
    waiting = {card.text for card in game.state.held}
    texts = [card.text for card in game.household.guest_cards.saved if card.text not in waiting]
    if not texts:
        return refusal(_("No card can be shown now"))
    return Response(open=_CardPages(game, texts, texts[min(start, len(texts) - 1)]))


class _CardPages(Question[str]):
    WRAPS = True

    def __init__(self, game: HedbanzGame, texts: list[str], start: str) -> None:
        super().__init__(Heading("guest_card", _TITLE.capitalize()), texts, self._ask, start)
        self._game = game

    def screen(self, now: float) -> Screen:
        heading = self._heading._replace(corner=f"{self._index + 1}/{len(self._values)}")
        return heading.over(Screen("", CardFace(self.value, ""), _HINTS))

    def _ask(self, text: str) -> Response:
        page = confirm(_("Delete this card?"), pgettext("hint", "delete"), self._delete)
        return Response(open=page)

    def _delete(self) -> Response:
        self._game.household.guest_cards.remove(self.value)
        others = _pages(self._game, self._index).open
        return Response(close=2, open=others) if others else CLOSE_ALL
