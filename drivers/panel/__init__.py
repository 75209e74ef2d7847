"""The panel: what the gadget needs of any display."""

from typing import Literal, Protocol

from PIL import Image

Light = Literal["on", "dim", "off"]


class Panel(Protocol):
    """Shows one picture at a time."""

    due: float
    """When to call `show` again even if nothing has changed."""

    def show(self, image: Image.Image, light: Light) -> None:
        """Put a picture on the panel. This never raises for a fault of the panel or its bus."""

    def close(self) -> None:
        """Let go of the bus, and leave the picture as it is."""
