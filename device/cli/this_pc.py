"""What the commands take from the PC that they run on."""

from device.languages import LANGUAGES
from drivers.system import locale_name

# These are the regions whose printers hold US Letter. All others use A4.
_LETTER_REGIONS = {
    *("BZ", "CA", "CL", "CO", "CR", "GT", "MX"),
    *("NI", "PA", "PH", "PR", "SV", "US", "VE"),
}


def pc_language() -> str:
    """The PC's language if the gadget speaks it, and else English."""
    code = locale_name().partition("_")[0]
    return code if code in LANGUAGES else "en"


def pc_paper() -> str:
    """The paper that is usual where the PC is."""
    region = locale_name("LC_PAPER").partition("_")[2]
    return "letter" if region in _LETTER_REGIONS else "a4"
