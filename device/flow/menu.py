"""The menu that a long BACK opens."""

from collections.abc import Callable
from functools import partial

from device.flow.page import Action, Page
from device.flow.questions import Heading, Menu, Option, Reader, confirm
from device.flow.session import Session

_BUTTON_HELP = "Tap BACK to undo. Hold it for the menu, or for 5 s to power off."


def main_menu(session: Session, self_test: Callable[[], Page], power_off: Action) -> Menu:
    nav, flow = session.nav, session.playing
    close = partial(nav.back_to, nav.top)
    pages = (*session.game.how_to_play, _BUTTON_HELP)
    options: list[Option[Action]] = [
        Option("resume", close),
        Option("how to play", lambda: nav.open(Reader(nav, Heading("help", "How to play"), pages))),
    ]
    if flow and not flow.finished:
        options += flow.menu(close)
    options.append(Option("sound", session.toggle_sound, detail=partial(_sound, session)))
    if flow:
        end = partial(confirm, nav, "End this game?", "end it", session.go_home)
        options.append(Option("end game", end))
    if session.has_last_game:
        options.append(Option("last game", session.open_last_game))
    options += [
        Option("self-test", lambda: nav.open(self_test())),
        Option("power off", partial(confirm, nav, "Power off?", "power off", power_off)),
    ]
    return Menu(nav, Heading("menu", "Menu"), options)


def _sound(session: Session) -> str:
    return "on" if session.settings.sound else "off"
