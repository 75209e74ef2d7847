"""A log that tells of a lasting fault once."""

import logging

_log = logging.getLogger("pantobox")


class FaultLog:
    """Logs a part's fault once, however often it is retried, and its recovery."""

    def __init__(self, part: str) -> None:
        self._part = part
        self._failing = False

    def failed(self, cause: object, *, traceback: bool = False) -> None:
        """Log the cause, unless the part was already failing."""
        if not self._failing:
            _log.warning("%s: %s", self._part, cause, exc_info=traceback)
        self._failing = True

    def worked(self) -> None:
        """Log that the part has recovered, if it was failing."""
        if self._failing:
            _log.info("%s: working again", self._part)
        self._failing = False
