"""What the commands take from the PC that they run on."""

from device.languages import LANGUAGES
from drivers.system import locale_name


def pc_language() -> str:
    """The PC's language if the gadget speaks it, and else English."""
    code = locale_name().partition("_")[0].lower()
    return code if code in LANGUAGES else "en"
