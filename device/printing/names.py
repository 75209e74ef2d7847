"""Which players' names the font can print."""

from collections.abc import Iterable

from device.input_errors import quoted
from device.printing.typefaces import Face


def printable_name(name: str, face: Face) -> str:
    """The name, or nothing if it cannot be printed."""
    return "" if face.why_not(name) else name


def note_on_names(names: Iterable[str], face: Face) -> str:
    """What a kit's summary says about names that could not be printed, if there are any."""
    missing = ", ".join(quoted(name) for name in names if face.why_not(name))
    return missing and f"The font cannot print {missing}; write that in, or use --font"
