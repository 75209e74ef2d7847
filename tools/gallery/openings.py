"""The tables and first steps from which the gallery explores.

A new screen is found without a change here, unless it needs an option or a rare turn of events.
A test names any message that is then not reached.
"""

from functools import cache
from pathlib import Path
from typing import get_args

from device.ui.phone import NetworkProblem
from rules.colors import COLORS
from tools.gallery.explore import explore

HEDBANZ = 'hedbanz.names.green = "Zoë"\nhedbanz.tokens = 3\n'
HILARIUM = 'game = "hilarium"\nhilarium.rounds = 2\nhilarium.players = ["Ada", "Bo", "Łukasz"]\n'

# The settings that every game shares need exploring only once.
_SHARED = (
    "=phones",
    "=self-test",
    "=power off",
    "=language",
    "=volume",
    "=sound",
    "=how to play",
    "count",
)
_OUTSIDE = (*_SHARED, "menu", "restart")


def _counted(*numbers, pot="nobody", gotcha="Ada"):
    answers = (pot, gotcha, *numbers)
    return ("roll",) * 4 + tuple(f"={answer}" for answer in answers)


_FINED = ("menu", "=no-counting fine", "=Ada", "=Bo")
_OPTIONS = """
hedbanz.players = ["red", "orange", "green"]
hedbanz.second_colors = ["blue", "yellow", "purple"]
hedbanz.hidden_tokens = true
hedbanz.auto_start = true
"""
_BROKE = ("roll", "menu", "=fix a score", "=Ada", "=-90")
_OWN_LIST = f"hedbanz.cards = 'screen'\nhedbanz.words = '{Path(__file__).with_name('words.txt')}'"
_SEE_THE_LIST = ("roll", "swap", "=deck", "=see the list")
_ON_SCREEN = "hedbanz.cards = 'screen'\n"
_TEAMS = "hedbanz.teams = true\nhedbanz.tokens = 1\n"
_COUPLE = "hedbanz.players = ['red', 'blue']\nhedbanz.tokens = 1\n"
_WIN_AT_ONCE = ("roll", "roll", "correct", 4)
_WIN_LATER = ("roll", "roll", 23, *_WIN_AT_ONCE)
_A_TURN = ("roll", "roll", "roll", "correct", "swap", "correct", 17)
_TOO_LATE = ("roll", "roll", "roll", 20, "correct")
_COUNT_IT = ("swap", "=late guess")
_DICTATION = ("roll", "swap", "=cards", "=pen")
_DEALT = HILARIUM.replace("rounds = 2", "rounds = 9") + "hilarium.cards = 'phones'"
_JOINED = ("phones on", "roll", "phones join")
_ACTING = (*_JOINED, "roll", "roll", 4)
_HEDBANZ_ON_PHONES = HEDBANZ + "hedbanz.cards = 'phones'"
_WRITTEN = ("phones on", "roll", "phones write", "roll")
_GUESTS_CARDS = (*_WRITTEN, "swap", "=guests' cards")
_SEE_CARDS = ("=see the cards", "=no player")
_ACTED_IN_VAIN = ("swap", "=skip turn", "roll", "roll", 30)
_NO_PICTURES = _OWN_LIST.replace("words.txt", "no-pictures.txt") + "\nhedbanz.deck = 'own'\n"
_CODE_PAGE = _OWN_LIST.replace("words.txt", "code-page.txt")
_ANY_SCRIPT = _OWN_LIST.replace("words.txt", "any-script.txt").replace("'screen'", "'phones'")
_HELP = ("menu", "=how to play")
_HELP_PAGES = [
    (_TEAMS + _ON_SCREEN, range(3)),
    (_COUPLE + "hedbanz.cards = 'phones'", range(3)),
    (_HEDBANZ_ON_PHONES, range(1)),
    (_DEALT, range(7)),
]
_COLUMNS = _OWN_LIST.replace("words.txt", "two-columns.csv") + "\nhedbanz.deck = 'own'\n"
_ONE_PACK = _ON_SCREEN + "hedbanz.packs = ['animals']"
_NO_SUCH_PACK = _ONE_PACK.replace("animals", "12")
_DROPPED = (f"drop {Path(__file__).with_name('words.txt')}", "swap", "=deck")
_USUAL = [
    (HEDBANZ, (), ("=phones",)),
    (HILARIUM, (), _SHARED[:-2]),
    (HEDBANZ + "hedbanz.cards = 'screen'\nhedbanz.deck = 'pictures'", ("roll",), _OUTSIDE),
    (HEDBANZ + _OPTIONS, ("roll",), _SHARED),
    (HILARIUM + "hilarium.tally = 'quick'", ("roll",) * 4, _OUTSIDE),
]
# These are single screens, with nothing new beyond them.
_RARE = [
    (HEDBANZ, ("swap", "=3", "roll", "roll", "roll")),
    (HEDBANZ + "hedbanz.deck = 'own'", ()),
    (HILARIUM, ("roll", *_FINED, *_FINED)),
    (HILARIUM, _counted(0, 20, 1, 16, 1, 14, gotcha="Bo")),
    (HILARIUM, _counted(0, 20, 1, 16, 2, 14, pot="Bo", gotcha="Bo")),
    (HILARIUM, (*_BROKE, *_counted(4, 0, 0, 24, 1, 24)[1:], "roll")),
    (HEDBANZ, ("roll", "roll", "roll", "menu", "=resume")),
    (HEDBANZ, ("roll", "swap", "=join", "roll", "roll", "roll", "back")),
    (HEDBANZ, ("roll", "menu", "=fix a score", "=green", "=0", 3)),
    (HEDBANZ + "hedbanz.auto_start = true", ("roll", "roll", 1)),
    (HEDBANZ, ("roll", "swap", "=names", "roll", "=new name", "=Z", "=O", "=Ë", "=done")),
    (HILARIUM, _counted(0, 20, 1, 16, 1, 15)),
    (HILARIUM, _counted(5, 20, 0, 14, 0, 14)),
    (HILARIUM, _counted(0, 20, 1, 16, 2, 14)),
    (HILARIUM, _counted(1, 20, 1, 16, 1, 14)),
    (HEDBANZ + _OWN_LIST, _SEE_THE_LIST[:-1]),
    (HEDBANZ + _OWN_LIST, _SEE_THE_LIST),
    *((HEDBANZ + _CODE_PAGE, steps) for steps in [(), ("roll",), _SEE_THE_LIST]),
    (HEDBANZ + _CODE_PAGE, (*_SEE_THE_LIST, "roll")),
    (HEDBANZ + _ANY_SCRIPT, (*_JOINED, "roll", *_SEE_THE_LIST[1:], "roll")),
    (HEDBANZ + _OWN_LIST, (*_SEE_THE_LIST, "roll")),
    (HEDBANZ + _OWN_LIST, (*_SEE_THE_LIST, "roll", "roll")),
    (HEDBANZ + _OWN_LIST, ("roll", "roll", "roll", "menu", "=resume")),
    *(("", ("unbox", *steps)) for steps in [(), ("roll",), ("roll", "roll")]),
    *(("", ("unbox", "roll", "roll", "roll", *steps)) for steps in [(), ("=blue",), ("roll",) * 2]),
    ("game = 'hilarium'", ("unbox", "roll")),
    *((config, (*_HELP, *["roll"] * page)) for config, pages in _HELP_PAGES for page in pages),
    *(("", ("unbox", "roll", f"={count}")) for count in (9, 10)),
    ("", ("unbox", "roll", "swap", "swap")),
    ("", ("unbox", "roll", "correct", "correct", "correct")),
    *((_TEAMS, steps) for steps in [(), ("roll",), ("swap",), ("swap", "roll")]),
    (_TEAMS, ("swap", *["roll"] * 5, "=hidden tokens")),
    (_TEAMS + _ON_SCREEN, ("roll", "roll")),
    (_TEAMS, ("roll", *_WIN_AT_ONCE)),
    (_TEAMS, ("roll", *_WIN_AT_ONCE, "roll")),
    (_COUPLE, ("roll", *_WIN_AT_ONCE)),
    (_COUPLE, ("roll", *_WIN_AT_ONCE, "roll", *_WIN_LATER)),
    (_COUPLE, ("roll", *_WIN_LATER, "roll", *_WIN_AT_ONCE)),
    (_TEAMS, ("roll", "swap", "=skip turn", "swap", "=finish now", "=yes")),
    (_ON_SCREEN, _A_TURN),
    *((HEDBANZ, (*_TOO_LATE, *steps)) for steps in [(), _COUNT_IT, (*_COUNT_IT, "back")]),
    (HEDBANZ, (*_TOO_LATE, "swap")),
    (HEDBANZ, (*_TOO_LATE, "swap", "=finish now", "=yes", "correct")),
    (_ON_SCREEN, (*_A_TURN, "swap", "=finish now", "=yes", 4)),
    (_ON_SCREEN, (*_A_TURN, "swap", "=finish now", "=yes", 4, "correct")),
    (_ON_SCREEN, (*_A_TURN, "swap", "=finish now", "=yes", "menu", "=the cards")),
    (HILARIUM, ("roll", *_FINED, "menu", "=this game")),
    (_ON_SCREEN, ("roll", "swap", "=names", "roll", "=easy cards")),
    (_ON_SCREEN, ("roll", "swap", "=names", "roll", "=easy cards", "back")),
    (_DEALT, (*_ACTING, "menu", "=fix a score", "roll", "correct", "phones stop", "roll")),
    (HILARIUM, (*_DICTATION[:-1], "=phones", "roll", "back")),
    (_NO_PICTURES, ("roll", "swap", "=names", "roll", "=easy cards")),
    *((_COLUMNS, ("roll",) * presses) for presses in (1, 2)),
    *((_NO_SUCH_PACK, steps) for steps in [(), ("roll",)]),
    (_ONE_PACK, ("roll", "swap", "=the cards")),
    (_ONE_PACK, ("roll", "swap", "=deck", "=animals")),
    (_ON_SCREEN, (*_DROPPED, "swap", "swap", "swap")),
    (_ON_SCREEN, (*_DROPPED, "=remove a list")),
    (_NO_PICTURES + "hedbanz.easy = ['red']", ()),
    (HEDBANZ, ("roll", "roll", "menu", "=finish now")),
    (HILARIUM, ("roll", "roll", "menu", "=finish now")),
    (HILARIUM, ("roll", "roll", "menu", "=sit out", "=Bo")),
    *((HILARIUM, (*_DICTATION, *["roll"] * pages)) for pages in (1, 28)),
    *((HILARIUM + "hilarium.cards = 'pen'", ("roll",) * presses) for presses in (2, 3)),
    (HILARIUM + "hilarium.cards = 'pen'", ("roll", "roll", "roll", "correct")),
    (HILARIUM + "hilarium.cards = 'pen'", ("roll", "swap")),
    *((_DEALT, (f"phones {problem}", "roll")) for problem in get_args(NetworkProblem)),
    *((_DEALT, ("phones on", "roll", seconds)) for seconds in (0, 31, 43)),
    (_DEALT, ("phones on", "roll", "roll")),
    (_DEALT, _JOINED),
    (_DEALT, _ACTING[:-1]),
    (_DEALT, _ACTING),
    *((_DEALT, (*_ACTING, f"phones {kind}")) for kind in ("match", "pair", "pot", "exchange")),
    (_DEALT, (*_ACTING, "phones stuck", 4)),
    (_DEALT, (*_ACTING, "phones no_pile")),
    *((_DEALT, (*_ACTING, "phones stop", seconds)) for seconds in (0, 2)),
    *((_DEALT, (*_ACTING, step)) for step in ("roll", "back", "menu")),
    *((_DEALT, (*_ACTING, "menu", entry)) for entry in ("=people", "=move a seat")),
    (_DEALT, ("phones on", "roll", "roll", "roll", 31)),
    (_HEDBANZ_ON_PHONES, ("phones on", "roll", "phones share")),
    *(
        (_HEDBANZ_ON_PHONES, (*_GUESTS_CARDS, *steps))
        for steps in [(), ("=clear",), ("=see the cards",), _SEE_CARDS, (*_SEE_CARDS, "roll")]
    ),
    (_HEDBANZ_ON_PHONES, (*_WRITTEN, *_ACTED_IN_VAIN, *_GUESTS_CARDS[-2:], *_SEE_CARDS)),
    (_HEDBANZ_ON_PHONES, ("phones on", "roll", "roll")),
]

WIDEST = [f"{'W' * 23}{number}" for number in range(8)]
_LONG_NAMES = ", ".join(f'{color} = "Ģy{WIDEST[n][2:]}"' for n, color in enumerate(COLORS))
_SIX = f"hedbanz.players = {list(COLORS)}\nhedbanz.seconds = 120\nhedbanz.tokens = 50\n"
_EIGHT = "game = 'hilarium'\nhilarium.rounds = 1\nhilarium.faces = ['orange', 'purple']\n"
_WON = ("roll", "menu", "=fix a score", "=green", "=0")
_FIXES = [
    step for seat in range(1, 8) for step in ("menu", "=fix a score", f"={seat}", f"={10 * seat}")
]
_EIGHT_PLACES = ("roll", *_FIXES, "swap", "=finish now", "=yes")
_FULL = [
    (_SIX, ("roll",), _SHARED),
    (_SIX, _WON, _OUTSIDE),
    (_EIGHT + "hilarium.players = 8", ("roll",), _SHARED),
]
_LONG = [
    (_SIX + f"hedbanz.cards = 'screen'\nhedbanz.names = {{ {_LONG_NAMES} }}", ("roll",), _SHARED),
    (_SIX + f"hedbanz.names = {{ {_LONG_NAMES} }}", _WON, _OUTSIDE),
    (_EIGHT + f"hilarium.players = {WIDEST}", ("roll",), _SHARED),
]


def _explored(openings):
    return [
        found
        for config, steps, avoid in openings
        for found in explore(config, steps, "ssd1306", avoid)
    ]


@cache
def usual():
    """The screens of small tables with short names."""
    rare = [next(explore(config, steps, "ssd1306")) for config, steps in _RARE]
    return _explored(_USUAL) + rare


@cache
def full():
    """The screens of the largest tables, whose players have no names."""
    config = _EIGHT + "hilarium.players = 8"
    reveals = [(*_EIGHT_PLACES, third / 3) for third in range(9)]
    return _explored(_FULL) + [next(explore(config, steps, "ssd1306")) for steps in reveals]


@cache
def long_names():
    """The screens of the largest tables, with the widest names that are allowed."""
    return _explored(_LONG)
