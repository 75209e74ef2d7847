"""Cards that are no longer secret: those of the turn that has just ended, and the missed ones."""

from collections.abc import Collection, Sequence

from device.fonts.glyphs import has_glyphs
from device.languages.marking import _
from device.ui.people import label_of
from device.ui.questions import CLOSE_HINT, NEXT_HINT, Heading, Question
from device.ui.response import CLOSE, Response
from device.ui.screen import Body, CardFace, Poster, Row, Screen
from device.ui.timers import animation
from rules.hedbanz import Card, Played, State

PHONES_ONLY = _("For phones")
_SECONDS_A_PAGE = 4
_TIMES_SHOWN = 3
_ROWS_A_PAGE = 4
_LONGEST_ROW = 18


def cards_to_recap(state: State) -> list[Played]:
    """The last turn's cards. In a very short list one may be in a hand again, and so be secret."""
    in_hands = {card.text for card in state.held}
    return [played for played in state.last_played if played.card.text not in in_hands]


def with_recap(ready: Screen, state: State, since: float, now: float) -> Screen:
    """The `ready` screen in turn with the last turn's cards. Its buttons work all the while."""
    pages = _pages(cards_to_recap(state))
    screens = len(pages) + 1
    frame, until = animation(since, now, _SECONDS_A_PAGE, screens * _TIMES_SHOWN)
    if frame is None or not pages:
        return ready
    if frame % screens == len(pages):
        return ready._replace(until=until)
    body, corner = pages[frame % screens]
    seat = state.table.seats[state.guesser]
    title = _("{name} is next", name=label_of(seat))
    return Screen("ready", body, ready.hints, title, seat.color, corner, until=until)


def _pages(played: Sequence[Played]) -> list[tuple[Body, str]]:
    """Each page with the sign for its corner. A card that will not do as a row gets its own."""
    rows = []
    pages: list[tuple[Body, str]] = []
    for card, guessed in played:
        sign = "✓" if guessed else "✗"
        if has_glyphs(card.text) and len(card.text) <= _LONGEST_ROW:
            rows.append(Row(card.text, sign))
        else:
            pages.append((CardFace(card.text, card.picture), sign))
    starts = range(0, len(rows), _ROWS_A_PAGE)
    lists = [Poster(rows=tuple(rows[start : start + _ROWS_A_PAGE])) for start in starts]
    return [*((poster, "") for poster in lists), *pages]


class MissedCards(Question[Card]):
    """The cards that were swapped or never guessed, one on each page.

    Those that are `undrawn` were played on phones, and have question marks for some letters.
    """

    WRAPS = True

    def __init__(self, cards: Sequence[Card], undrawn: Collection[str]) -> None:
        def turn(card: Card) -> Response:
            is_last = self._index == len(self._values) - 1
            return CLOSE if is_last else self.step(1) or CLOSE

        different = list({card.text: card for card in cards}.values())
        super().__init__(Heading("missed", _("Missed")), different, turn)
        self._undrawn = undrawn

    def screen(self, now: float) -> Screen:
        card = self.value
        body = CardFace(card.text, card.picture)
        screen = self._heading.over(Screen("", body, (NEXT_HINT, CLOSE_HINT)))
        if card.text in self._undrawn:
            screen = screen._replace(title=PHONES_ONLY)
        return screen._replace(corner=f"{self._index + 1}/{len(self._values)}")
