"""A whole gadget that draws only what is looked at, since drawing is much of a test's time."""

from contextlib import contextmanager

from PIL import Image

from device.drawing.draw import Frame
from device.loop import output
from drivers.clock import NEVER, later
from drivers.panel.oled import OledPanel
from tools.player.gadgets import WholeGadget

_UNDRAWN = Frame(Image.new("1", (128, 64)), [])
_WAYS_TO_THE_PANEL = ("oled", "port", "upright_picture")


class LazyGadget(WholeGadget):
    """Draws a frame when it is asked what is `shown`.

    Once anybody reaches for the board's panel or its bus, every frame is drawn and sent there.
    """

    def __init__(self, config, folder, chance, around):
        self._model = config.wiring.display.model
        self._panel_is_watched = False
        super().__init__(config, folder, chance, around)
        self.board = _WatchedBoard(self.board, self._watch_the_panel)

    @property
    def shown(self):
        shown = super().shown
        if shown.frame is _UNDRAWN:
            frame = output.draw(shown.screen, self._model)
            self.gadget.output.shown = shown._replace(frame=frame)
        return self.gadget.output.shown

    @property
    def screen(self):
        return super().shown.screen

    def status_without_text(self):
        self.settle()
        with _drawing_nothing():
            return super().status_without_text()

    def wait(self, seconds):
        """Only the screen at the end of a wait can be looked at, so no earlier one is described."""
        if self._panel_is_watched or not seconds:
            super().wait(seconds)
        else:
            with _publishing_nothing_before(later(self.clock.now, seconds), self.gadget):
                super().wait(seconds)

    def _work(self):
        if self._panel_is_watched:
            super()._work()
        else:
            with _drawing_nothing():
                super()._work()

    def _watch_the_panel(self):
        if not self._panel_is_watched:
            self._panel_is_watched = True
            self.gadget.output.shown = None
            self.gadget.output.work()


class _WatchedBoard:
    """A board that calls `on_look` before it hands out anything that leads to its panel."""

    def __init__(self, board, on_look):
        self._board = board
        self._on_look = on_look

    def __getattr__(self, name):
        if name in _WAYS_TO_THE_PANEL:
            self._on_look()
        return getattr(self._board, name)


@contextmanager
def _drawing_nothing():
    """This is entered at every step of every test, for which mock.patch is too slow."""
    draw, show = output.draw, OledPanel.show
    output.draw = lambda screen, model: _UNDRAWN
    OledPanel.show = lambda panel, image, light: None
    try:
        yield
    finally:
        output.draw, OledPanel.show = draw, show


@contextmanager
def _publishing_nothing_before(moment, gadget):
    publish = gadget._publish

    def publish_or_skip(now, **how):
        if now >= moment:
            publish(now, **how)
        else:
            gadget._redraw_at = NEVER

    gadget._publish = publish_or_skip
    try:
        yield
    finally:
        del gadget._publish
