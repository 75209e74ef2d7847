"""A whole gadget that describes, saves and draws only what is looked at.

Those three are most of a test's time, and most tests look at few of their screens, at fewer
pixels, and never at the disk.
"""

from functools import lru_cache, partial
from unittest.mock import patch

from PIL import Image

from device.drawing.draw import Frame
from device.loop import output
from device.loop.assembly import Platform
from drivers.clock import NEVER, later
from tools.player.gadgets import WholeGadget
from tools.player.inkless import LazyFrame, swapped

_UNDRAWN = Frame(Image.new("1", (128, 64)), [])
_WAYS_TO_THE_PANEL = ("oled", "port", "upright_picture")


class LazyGadget(WholeGadget):
    """Describes a screen when it is asked for one, and paints it when asked for its image.

    The save is encoded with each description, but goes to the disk only at the start and the end.
    After `watch_the_disk`, each push and wait ends with a description, and a save on the disk.
    Once anybody reaches for the board's panel or its bus, every frame is also drawn and sent there.
    """

    def __init__(self, config, folder, chance, around):
        self._display = config.wiring.display
        self._has_phones = around.phones is not None
        self._panel_is_watched = False
        self._held_save = None
        # The gadget's calls to publish are put off until this time, or until somebody looks.
        self._publish_from = 0
        self._has_put_off = False
        self._text_is_wanted = True
        self._frame_of = lru_cache(maxsize=1)(partial(LazyFrame, model=self._display.model))
        with patch.object(Platform, "panel", _NoPanel):
            super().__init__(config, folder, chance, around)
        self.board = _WatchedBoard(self.board, self._watch_the_panel)
        saver = self.gadget.output.saver
        saver._store = self._held_save = _HeldSave(saver._store)
        self._publish = self.gadget._publish
        self.gadget._publish = self._publish_or_put_off

    @property
    def shown(self):
        shown = self._described()
        if shown.frame is _UNDRAWN and self._text_is_wanted:
            return shown._replace(frame=self._frame_of(shown.screen))
        return shown

    @property
    def screen(self):
        return self._described().screen

    def status_without_text(self):
        with swapped(self, "_text_is_wanted", False):
            return super().status_without_text()

    def wait(self, seconds):
        """Only the end of a wait can be looked at, so even phones are told of nothing earlier."""
        if self._panel_is_watched:
            self._publish_from = 0
        elif self._has_phones or self._disk_is_watched:
            self._publish_from = later(self.clock.now, seconds)
        else:
            self._publish_from = NEVER
        super().wait(seconds)

    def watch_the_disk(self):
        if not self._disk_is_watched:
            self._catch_up_with_the_game()
            self.gadget.output.saver._store = self._held_save.write()
            self._held_save = None
            self._publish_from = 0

    def close(self):
        self.watch_the_disk()
        super().close()

    def restarted(self, config, chance, around):
        is_watched = self._disk_is_watched
        gadget = super().restarted(config, chance, around)
        if is_watched:
            gadget.watch_the_disk()
        return gadget

    @property
    def _disk_is_watched(self):
        return self._held_save is None

    def _described(self):
        self.settle()
        self._catch_up_with_the_game()
        return self.gadget.output.shown

    def _publish_or_put_off(self, now, **how):
        self._has_put_off = now < self._publish_from
        if self._has_put_off:
            self.gadget._redraw_at = NEVER
        else:
            self._publish(now, **how)

    def _catch_up_with_the_game(self):
        if self._has_put_off:
            self._has_put_off = False
            self._publish(self.clock.now)
            self._work()

    def _work(self):
        if self._panel_is_watched:
            super()._work()
        elif self.gadget.output.has_work.is_set() or not self._has_put_off:
            with swapped(output, "draw", lambda screen, model: _UNDRAWN):
                super()._work()

    def _watch_the_panel(self):
        if not self._panel_is_watched:
            self.watch_the_disk()
            self._panel_is_watched = True
            platform = Platform(self.board.pins, self.clock, self.board.port, real_time=False)
            self.gadget.output._panel = platform.panel(self._display)
            self.gadget.output.shown = None
            self.gadget.output.work()


class _NoPanel:
    """Stands in for the panel's driver, which takes long to build."""

    due = NEVER

    def __init__(self, wiring):
        """Any wiring will do."""

    def show(self, image, light):
        """Nobody is looking."""

    def close(self):
        """There is nothing to let go of."""


class _HeldSave:
    """Stands in for a store, and keeps the latest save from it."""

    def __init__(self, store):
        self._store = store
        self._text = None

    def save(self, text):
        self._text = text

    def checkpoint(self):
        """That is left to `write`."""

    def write(self):
        """Give the store the latest save, and return the store."""
        if self._text is not None:
            self._store.save(self._text)
            self._store.checkpoint()
        return self._store


class _WatchedBoard:
    """A board that calls `on_look` before it hands out anything that leads to its panel."""

    def __init__(self, board, on_look):
        self._board = board
        self._on_look = on_look

    def __getattr__(self, name):
        if name in _WAYS_TO_THE_PANEL:
            self._on_look()
        return getattr(self._board, name)
