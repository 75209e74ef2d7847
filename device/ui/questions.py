"""Lists, numbers and pages of text: ROLL accepts, CORRECT is +, SWAP is −, BACK goes back."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from device.languages.marking import _, pgettext
from device.ui.cues import Cue
from device.ui.page import Action, Nav, Page
from device.ui.screen import Hints, Listing, Number, Prose, Row, Screen
from drivers.wiring import Button
from rules.colors import Color

T = TypeVar("T")
N = TypeVar("N", bound=float)

OK_HINT: tuple[Button, str] = ("roll", pgettext("hint", "ok"))
_NEXT = pgettext("hint", "next")


class Heading(NamedTuple):
    """The top line of a question. `name` and `seat` are not drawn, but reported by `replay`."""

    name: str
    title: str
    color: Color | None = None
    corner: str = ""
    seat: str | None = None


class Option(NamedTuple, Generic[T]):
    """An entry of a list. `choice` is its id, which is drawn only if it has no `label`."""

    choice: str
    value: T
    label: str = ""
    color: Color | None = None
    detail: Callable[[], str] = str


class Question(Page, Generic[T]):
    """A page on which + and − move through `values`, and ROLL hands one to `accept`.

    BACK closes it, unless `back` says what to do instead.
    """

    WRAPS = False

    def __init__(
        self,
        nav: Nav,
        heading: Heading,
        values: Sequence[T],
        accept: Callable[[T], Cue | None],
        start: T | None = None,
        back: Action | None = None,
    ) -> None:
        super().__init__(nav)
        self.back: Action = back or nav.close
        self._heading = heading
        self._values = values
        self._accept = accept
        self._index = values.index(start) if start in values else 0

    @property
    def asks(self) -> bool:
        return True

    @property
    def value(self) -> T:
        return self._values[self._index]

    def press(self, button: Button) -> Cue | None:
        if button == "roll":
            return self._accept(self.value) or "click"
        if button == "back":
            return self.back() or "click"
        index = self._index + (1 if button == "correct" else -1)
        if not self.WRAPS and index not in range(len(self._values)):
            return None
        self._index = index % len(self._values)
        return "click"

    def _framed(self, screen: Screen) -> Screen:
        return screen._replace(**self._heading._asdict())


class Pick(Question[T]):
    """A list to choose from."""

    WRAPS = True
    _HINTS: Hints = (OK_HINT, ("correct", _NEXT), ("swap", pgettext("hint", "prev")))

    def __init__(
        self,
        nav: Nav,
        heading: Heading,
        options: Sequence[Option[T]],
        accept: Callable[[T], Cue | None],
        start: T | None = None,
        back: Action | None = None,
    ) -> None:
        super().__init__(nav, heading, [option.value for option in options], accept, start, back)
        self._options = options

    def screen(self, now: float) -> Screen:
        rows = (Row(each.label or each.choice, each.detail(), each.color) for each in self._options)
        body, choice = Listing(tuple(rows), self._index), self._options[self._index].choice
        return self._framed(Screen("", body, self._HINTS, choice=choice))


class Menu(Pick[Action]):
    """A list of things to do."""

    def __init__(
        self,
        nav: Nav,
        heading: Heading,
        options: Sequence[Option[Action]],
        back: Action | None = None,
    ) -> None:
        super().__init__(nav, heading, options, lambda action: action(), back=back)


class Count(Question[N]):
    """A number to raise or lower, drawn by `show` over a `caption` that may depend on it."""

    _HINTS: Hints = (
        OK_HINT,
        ("correct", pgettext("hint: a higher number", "more")),
        ("swap", pgettext("hint: a lower number", "less")),
    )

    def __init__(
        self,
        nav: Nav,
        heading: Heading,
        values: Sequence[N],
        accept: Callable[[N], Cue | None],
        start: N,
        caption: str | Callable[[N], str],
        show: Callable[[N], str] = "{:g}".format,
        back: Action | None = None,
    ) -> None:
        super().__init__(nav, heading, values, accept, start, back)
        self._caption: str | Callable[[N], str] = caption
        self._show: Callable[[N], str] = show

    def screen(self, now: float) -> Screen:
        caption = self._caption if isinstance(self._caption, str) else self._caption(self.value)
        body = Number(self._show(self.value), caption)
        return self._framed(Screen("", body, self._HINTS, choice=self.value))


class Reader(Question[str]):
    """Pages of text. ROLL turns them too, and closes the last."""

    def __init__(self, nav: Nav, heading: Heading, pages: Sequence[str]) -> None:
        super().__init__(nav, heading, pages, lambda page: self.press("correct") or self.back())

    def screen(self, now: float) -> Screen:
        last = self._index == len(self._values) - 1
        onward = pgettext("hint", "done") if last else _NEXT
        hints: Hints = (("roll", onward), ("back", pgettext("hint", "close")))
        screen = self._framed(Screen("", Prose(self.value), hints))
        return screen._replace(corner=f"{self._index + 1}/{len(self._values)}")


def confirm(nav: Nav, question: str, yes: str, action: Action) -> None:
    """Ask before doing something. It starts on "no", so that one ROLL too many does no harm."""
    options: list[Option[Action]] = [
        Option("no", nav.close, _("no")),
        Option("yes", action, _("yes, {do_it}", do_it=yes)),
    ]
    nav.open(Menu(nav, Heading("confirm", question), options))
