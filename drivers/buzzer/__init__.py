"""The buzzer: what the gadget needs of any kind."""

from typing import Protocol


class Buzzer(Protocol):
    """Makes one note at a time. No call waits for the note to end."""

    def sound(self, hertz: int) -> None: ...

    def silence(self) -> None: ...

    def set_volume(self, level: int) -> None:
        """Choose 1, 2 or 3 for the notes to come. It starts at 3, the loudest."""

    def close(self) -> None: ...
