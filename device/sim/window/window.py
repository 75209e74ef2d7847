"""The gadget in a desktop window, with buttons that can be held by mouse or by key."""

from contextlib import closing
from pathlib import Path

import pygame

from device.languages.marking import _
from device.sim.real_time import RealTimeGadget
from device.sim.window.controls import Controls
from device.sim.window.display import Display
from device.sim.window.faceplate import CAPS, View
from device.sim.window.speaker import Speaker

_FRAME_SECONDS = 1 / 60
_KEYS_NOTE = _("F: full screen    P: pause    F7, F8: volume")
_SILENT_NOTE = _("F: full screen    P: pause    This computer has no sound")


def play(live: RealTimeGadget, fullscreen: bool = False, as_panel: bool = False) -> None:
    """Show the gadget until the window is closed. `as_panel` gives it the panel's own pixels."""
    with closing(Display(fullscreen)) as display, Speaker().following(live.board) as speaker:
        controls = Controls(live, display.press_at)
        while live.running:
            # pygame.event.wait would wake a thousand times a second to look for events.
            live.wait(_FRAME_SECONDS)
            events = pygame.event.get()
            for event in events:
                if event.type == pygame.QUIT:
                    return
                if event.type == pygame.DROPFILE:
                    live.play_word_file(Path(event.file))
                display.handle(event, live.typing)
            controls.handle(events)
            if not display.fullscreen:
                display.show_gadget(_view(live, speaker, as_panel))
            if (display.fullscreen or not as_panel) and (shown := live.shown):
                display.show_screen(shown.screen, shown.light)


def _view(live: RealTimeGadget, speaker: Speaker, as_panel: bool) -> View:
    board = live.board
    return View(
        picture=live.picture if as_panel else None,
        down=frozenset(filter(board.is_down, CAPS)),
        buzzing=board.tone is not None,
        footnote=_KEYS_NOTE if speaker.present else _SILENT_NOTE,
        language=live.language,
    )
