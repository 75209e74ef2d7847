"""Exit statuses. systemd/pantobox.service acts on BAD_INPUT and POWER_OFF."""

FAILED = 1
BAD_INPUT = 2
POWER_OFF = 80
INTERRUPTED = 130


class Failure(Exception):
    """Nothing was mistyped, but the command cannot go on. Trying again later may work."""
