"""Paging through one of the family's own lists, to see what was read."""

from collections.abc import Collection

from device.fonts.glyphs import has_glyphs
from device.games.hedbanz.recap import PHONES_ONLY
from device.languages.marking import _, joined, ngettext
from device.ui.questions import CLOSE_HINT, NEXT_HINT, Heading, Question
from device.ui.response import CLOSE, Response
from device.ui.screen import Body, CardFace, Prose, Screen
from device.words.own_list.playable import lines_left_out
from device.words.pack import Pack

_LONGEST_QUOTE = 40


class WordListPages(Question[int]):
    """A summary, then each line that was left out and why, then each card as it will look."""

    WRAPS = True

    def __init__(self, own: Pack, undrawn: Collection[str]) -> None:
        pages = range(1 + len(own.left_out) + len(own.cards))
        super().__init__(Heading("words", _("Our list")), pages, self._turn)
        self._own = own
        self._undrawn = undrawn

    def screen(self, now: float) -> Screen:
        own = self._own
        card_number = self.value - len(own.left_out)
        heading = self._heading
        body: Body
        if self.value == 0:
            cards = ngettext("{count} card", "{count} cards", len(own.cards))
            lines = ngettext("{count} line left out", "{count} lines left out", lines_left_out(own))
            body = Prose(joined("\n", [cards, lines, own.problem]))
        elif card_number <= 0:
            line, text, reason = own.left_out[self.value - 1]
            why = _("Line {line}: {cause}", line=line, cause=reason)
            body = Prose(joined("\n", [why, text[:_LONGEST_QUOTE]]) if has_glyphs(text) else why)
            heading = heading._replace(title=_("Left out"))
            heading = heading._replace(corner=f"{self.value}/{len(own.left_out)}")
        else:
            card = own.cards[card_number - 1]
            body = CardFace(card.text, card.picture)
            if card.text in self._undrawn:
                heading = heading._replace(title=PHONES_ONLY)
            heading = heading._replace(corner=f"{card_number}/{len(own.cards)}")
        return heading.over(Screen("", body, (NEXT_HINT, CLOSE_HINT)))

    def _turn(self, page: int) -> Response:
        is_last = page == len(self._values) - 1
        return CLOSE if is_last else self.step(1) or CLOSE
