"""Lists, numbers and pages of text: ROLL accepts, CORRECT is +, SWAP is −, BACK goes back."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from device.languages.marking import _, pgettext
from device.ui.page import Action, Page
from device.ui.response import CLICK, CLOSE, Response, refusal
from device.ui.screen import Hints, Listing, Number, Prose, Row, Screen
from drivers.wiring import Button
from rules.colors import Color

T = TypeVar("T")
N = TypeVar("N", bound=float)

OK_HINT: tuple[Button, str] = ("roll", pgettext("hint", "ok"))
NEXT_HINT: tuple[Button, str] = ("correct", pgettext("hint", "next"))
PREVIOUS_HINT: tuple[Button, str] = ("swap", pgettext("hint", "prev"))
CLOSE_HINT: tuple[Button, str] = ("back", pgettext("hint", "close"))


class Heading(NamedTuple):
    """The top line of a question. `name` and `seat` are not drawn, but reported by `replay`."""

    name: str
    title: str
    color: Color | None = None
    corner: str = ""
    seat: str | None = None

    def over(self, screen: Screen) -> Screen:
        """The screen with this heading."""
        return screen._replace(**self._asdict())


class Option(NamedTuple, Generic[T]):
    """An entry of a list. `choice` is its id for `replay`, and `detail` gives a text beside it."""

    choice: str
    value: T
    label: str
    color: Color | None = None
    detail: Callable[[], str] = str


class Question(Page, Generic[T]):
    """A page on which + and − move through `values`, and ROLL hands one to `accept`."""

    WRAPS = False

    def __init__(
        self,
        heading: Heading,
        values: Sequence[T],
        accept: Callable[[T], Response],
        start: T | None = None,
    ) -> None:
        super().__init__()
        self._heading = heading
        self._values = values
        self._accept = accept
        self._index = values.index(start) if start in values else 0

    @property
    def is_question(self) -> bool:
        return True

    @property
    def value(self) -> T:
        return self._values[self._index]

    def press(self, button: Button, now: float) -> Response | None:
        match button:
            case "roll":
                return self._accept(self.value)
            case "back":
                return self.go_back()
        return self.step(1 if button == "correct" else -1)

    def go_back(self) -> Response:
        return CLOSE

    def step(self, by: int) -> Response | None:
        """Move to the next value or the one before, if there is one."""
        index = self._index + by
        if not self.WRAPS and index not in range(len(self._values)):
            return None
        self._index = index % len(self._values)
        return CLICK


class ListPage(Question[T]):
    """A list to choose from."""

    WRAPS = True

    def __init__(
        self,
        heading: Heading,
        options: Sequence[Option[T]],
        accept: Callable[[T], Response],
        start: T | None = None,
    ) -> None:
        super().__init__(heading, [option.value for option in options], accept, start)
        self._options = options

    def select_row(self, row: int) -> bool:
        if row >= len(self._options):
            return False
        self._index = row
        return True

    def screen(self, now: float) -> Screen:
        rows = tuple(Row(each.label, each.detail(), each.color) for each in self._options)
        hints = (OK_HINT, NEXT_HINT, PREVIOUS_HINT)
        choice = self._options[self._index].choice
        return self._heading.over(Screen("", Listing(rows, self._index), hints, choice=choice))


class UnansweredList(ListPage[T]):
    """A list that starts with nothing chosen, so that a stray ROLL is no answer.

    The first + goes to the first entry that has a value, and the first − goes to the last entry.
    """

    _chosen = False

    def press(self, button: Button, now: float) -> Response | None:
        if button == "roll" and not self._chosen:
            return refusal(_("Pick with + or −"))
        return super().press(button, now)

    def select_row(self, row: int) -> bool:
        exists = super().select_row(row)
        self._chosen = self._chosen or exists
        return exists

    def step(self, by: int) -> Response | None:
        is_there_already = not self._chosen and by > 0 and self.value is not None
        self._chosen = True
        return CLICK if is_there_already else super().step(by)

    def screen(self, now: float) -> Screen:
        screen = super().screen(now)
        if self._chosen:
            return screen
        assert isinstance(screen.body, Listing)
        body = screen.body._replace(selected=-1)
        return screen._replace(body=body, hints=(NEXT_HINT, PREVIOUS_HINT), choice=None)


class Menu(ListPage[Action]):
    """A list of things to do."""

    def __init__(self, heading: Heading, options: Sequence[Option[Action]]) -> None:
        super().__init__(heading, options, lambda action: action())


class NumberPage(Question[N]):
    """A number to raise or lower. `show` writes it, and `caption` gives the words under it."""

    _HINTS: Hints = (
        OK_HINT,
        ("correct", pgettext("hint: a higher number", "more")),
        ("swap", pgettext("hint: a lower number", "less")),
    )

    def __init__(
        self,
        heading: Heading,
        values: Sequence[N],
        accept: Callable[[N], Response],
        start: N,
        caption: Callable[[N], str],
        show: Callable[[N], str] = "{:g}".format,
    ) -> None:
        super().__init__(heading, values, accept, start)
        self._caption: Callable[[N], str] = caption
        self._show: Callable[[N], str] = show
        self._digits = ""
        self._sign = 1

    def step(self, by: int) -> Response | None:
        self._digits = ""
        return super().step(by)

    def type_text(self, text: str, now: float) -> Response | None:
        """Go to the value nearest to the typed number. A digit that is one too many starts anew.

        The number is negative if the value was when the typing began.
        """
        if not text.isdecimal():
            return None
        for digit in text:
            if not self._digits:
                self._sign = -1 if self.value < 0 else 1
            largest = self._values[-1] if self._sign > 0 else -self._values[0]
            still_fits = int(self._digits + digit) <= largest
            self._digits = self._digits + digit if still_fits else digit
        typed = self._sign * int(self._digits)
        self._index = self._values.index(min(self._values, key=lambda value: abs(value - typed)))
        return CLICK

    def screen(self, now: float) -> Screen:
        body = Number(self._show(self.value), self._caption(self.value))
        return self._heading.over(Screen("", body, self._HINTS, choice=self.value))


class TextPages(Question[str]):
    """Pages of text. ROLL turns them too, and after the last they are `done`."""

    def __init__(self, heading: Heading, pages: Sequence[str], done: Response = CLOSE) -> None:
        super().__init__(heading, pages, lambda page: self.step(1) or done)

    def screen(self, now: float) -> Screen:
        is_last = self._index == len(self._values) - 1
        onward = pgettext("hint", "done") if is_last else pgettext("hint", "next")
        screen = self._heading.over(Screen("", Prose(self.value), (("roll", onward), CLOSE_HINT)))
        return screen._replace(corner=f"{self._index + 1}/{len(self._values)}")


def entry(choice: str, label: str, response: Response) -> Option[Action]:
    """A menu's entry that always has the same response."""
    return Option(choice, lambda: response, label)


def opener(choice: str, label: str, make_page: Callable[[], Page]) -> Option[Action]:
    """A menu's entry that opens another page."""
    return Option(choice, lambda: Response(open=make_page()), label)


def confirm(question: str, yes: str, action: Action) -> Menu:
    """Ask before doing something. It starts on "no", so that one ROLL too many does no harm."""
    options = [entry("no", _("no"), CLOSE), Option("yes", action, _("yes, {do_it}", do_it=yes))]
    return Menu(Heading("confirm", question), options)
