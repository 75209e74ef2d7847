"""Tries everything on each screen, and goes on from wherever something new comes up."""

from collections import deque
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple

from device.languages.marking import translated
from device.ui.people import SUGGESTED_NAMES
from device.ui.screen import Listing, Number, Poster, Screen
from drivers.clock import NEVER
from rules.hedbanz_cards import Discard, Draw
from tools.player.bookmark import Bookmark
from tools.player.player import on_pages

_LONGEST_RUN = 24


class Found(NamedTuple):
    """A screen, with the config and the steps that lead to it."""

    config: str
    steps: tuple
    screen: Screen


class _Listener(NullTranslations):
    """A catalog that only notes which messages it is asked for."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, text):
        return self.pgettext(None, text)

    def ngettext(self, one, many, count):
        return self.pgettext(None, one)

    def pgettext(self, context, text):
        self.asked.add((context, text))
        return text


def texts_in(part):
    """Every string anywhere in a screen, or in a part of one."""
    if isinstance(part, str):
        return [part]
    return [text for each in part for text in texts_in(each)] if isinstance(part, tuple) else []


def messages_in(part):
    """The context and English of each marked message in a screen, or in a part of one."""
    listener = _Listener()
    for text in texts_in(part):
        translated(text, listener)
    return listener.asked


def traits(screen):
    """What makes a screen worth a picture: its messages and its layout, but not its numbers."""
    body = screen.body
    timer = getattr(body, "timer", body)
    layout = [type(body).__name__, screen.inverted, screen.choice is None]
    layout += [getattr(timer, name, None) for name in ("urgent", "sign")]
    layout += [bool(getattr(body, name, None)) for name in ("picture", "rows", "players")]
    layout.append(isinstance(body, Poster) and len(body.lines))
    said = messages_in(screen._replace(notice="", warning="")) - _NAMES
    found = {(screen.name, *layout), *((screen.name, each) for each in said)}
    return found | (messages_in((screen.notice, screen.warning)) - _NAMES)


def explore(config, opening, panel, avoid=()):
    """Every screen that shows something new, from this opening on. No step is one to `avoid`."""
    seen, queue = set(), deque()
    traits_of = cache(traits)

    def is_new(screen, player, steps):
        flow = player.session.game
        # What BACK will say depends on the latest move, which may not show on the screen.
        kinds = [type(move) for move in flow.history.moves] if flow else []
        moves = set([kind for kind in kinds if kind not in (Draw, Discard)][-1:])
        if new := (traits_of(screen._replace(until=NEVER)) | moves) - seen:
            seen.update(new)
            queue.append((Found(config, steps, screen), Bookmark(player)))
        return bool(new)

    player = on_pages(config, opening, panel)
    is_new(player.on_show, player, tuple(opening))
    while queue:
        here, bookmark = queue.popleft()
        yield here
        for first, then in _ways_on(here.screen, bookmark):
            if first in avoid:
                continue
            steps = (*here.steps, first)
            player = bookmark.new_player()
            player.take(first)
            for _ in range(_LONGEST_RUN):
                screen = player.on_show
                if is_new(screen, player, steps) or then is None or screen.name == "home":
                    break
                player.take(then)
                steps += (then,)


def _ways_on(screen, bookmark):
    """Each first step, with the step to repeat after it until something new comes up."""
    if screen.name in ("off", "powering_off"):
        return []
    ways = [(0.5, 0.8 if screen.name != "selftest" else 2), ("back", None)]
    if isinstance(screen.body, Listing):
        choices = bookmark.new_player().choices()
        return [*ways[1:], *((f"={choice}", None) for choice in choices), ("roll", "roll")]
    if isinstance(screen.body, Number):
        return [*ways[1:], ("roll", "roll"), ("correct", "roll"), ("swap", "roll")]
    ways += [("roll", "roll"), ("correct", None), ("swap", None)]
    return ways + [(step, None) for step in ("menu", "count", "restart")]


_NAMES = {
    *((None, color) for color in ("red", "orange", "yellow", "green", "blue", "purple")),
    *(("a name to offer", name) for name in SUGGESTED_NAMES),
    (None, "Seat {number}"),
}
