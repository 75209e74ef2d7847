"""What differs from one operating system to the next."""

import os


def locale_name() -> str:
    """The user's locale, such as `de_AT`. It is empty if the system does not say."""
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name.partition(".")[0]
    return ""
