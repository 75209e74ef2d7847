"""Which players' names the font can print."""

from collections.abc import Iterable

from device.fonts.other_scripts import drawable_name
from device.input_errors import quoted
from device.printing.typefaces import Typeface


def printable_name(name: str, typeface: Typeface) -> str:
    """The name without the signs that cannot be printed, or nothing if a letter cannot be."""
    printable = drawable_name(name, lambda char: not typeface.why_not(char))
    return "" if typeface.why_not(printable) else printable


def note_on_names(names: Iterable[str], typeface: Typeface) -> str:
    """What a kit's summary says about names that could not be printed, if there are any."""
    missing = ", ".join(quoted(name) for name in names if typeface.why_not(name))
    if not missing:
        return ""
    return f"The font cannot print {missing}; write that in, or use --font"
