"""Logs a fault once, however often it is retried."""

import logging

_log = logging.getLogger("pantobox")


class FaultLog:
    def __init__(self, part: str) -> None:
        self._part = part
        self._failing = False

    def failed(self, cause: object, *, traceback: bool = False) -> None:
        if not self._failing:
            _log.warning("%s: %s", self._part, cause, exc_info=traceback)
        self._failing = True

    def worked(self) -> None:
        if self._failing:
            _log.info("%s: working again", self._part)
        self._failing = False
