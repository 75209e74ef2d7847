"""What a game gives the gadget."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from device.games.household import Household
from device.games.household.shelf import Shelf
from device.games.page import GamePage
from device.games.phones.side import PhoneSide
from device.games.running import AnyGame
from device.games.setup import Setup
from device.games.table_options import T, TableOptions
from device.options import Values
from device.saves.record import Progress
from device.ui.page import Action, Page
from device.ui.response import Response
from device.ui.screen import Screen

P = TypeVar("P", bound=Progress)
G = TypeVar("G", bound=AnyGame)


class Demo(NamedTuple):
    """A short game that plays itself.

    `settings` give its table. `make_script` returns a function that gets the name of the screen on
    show, and gives the next lines of a replay script.
    """

    settings: Values
    make_script: Callable[[], Callable[[str], Iterator[str]]]
    last_screen: str


class FirstQuestions(NamedTuple):
    """What a game asks a family that has never played it.

    Each question gets what to do once it is answered. `players` is also given a way to tell the
    other games how many there are, which they take through `seat`. `others` are by the key that
    each answers, and give None if earlier answers have left nothing to ask.
    """

    players: Callable[[Household, Callable[[int], None], Action], Page]
    seat: Callable[[Household, int], None]
    others: Mapping[str, Callable[[Household, Action], Page | None]]


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[T, P, G]):
    """All that the gadget needs to know of a game G, whose table is a T and progress a P."""

    # Before a game
    options: TableOptions[T]
    home_screen: Callable[[T, Household], Screen]
    how_to_play: Callable[[T], Sequence[str]]
    set_up: Callable[[Setup[T]], Response] = Setup.offer_options
    first_questions: FirstQuestions | None = None
    demo: Demo | None = None

    # Playing it. `open` also gets the game's number on the scoreboard, and `page` gets the dice.
    begin: Callable[[T], P]
    open: Callable[[P, Household, int], G]
    page: Callable[[G, Random], GamePage]
    phones: Callable[[G], PhoneSide[Any]] | None = None

    # Word lists. `play_word_list` gets a list's name, and returns the move that changes to it.
    # `ask_about_packs` gets the page that a game would open with, and may put others before it.
    play_word_list: Callable[[Household, str], object] | None = None
    ask_about_packs: Callable[[T, Shelf, Page | None], Page | None] | None = None

    # Every dataclass that can be inside its progress, with the tag that saves know it by
    save_tags: Mapping[type, str]

    @property
    def name(self) -> str:
        return self.options.section


Definition = GameDefinition[Any, Any, Any]
