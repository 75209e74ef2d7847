"""The question which column of a table has the prompts."""

from collections.abc import Callable

from device.languages.marking import _, joined, name_or
from device.ui.questions import Heading, ListPage, Option
from device.ui.response import Response
from device.words.pack import Pack

_LONGEST_SAMPLE = 16


def ask_for_column(pack: Pack, accept: Callable[[int], Response]) -> ListPage[int]:
    """Each column is offered by its number and its top cell."""
    options = [
        Option(str(number), number, joined(" ", [str(number), name_or(top[:_LONGEST_SAMPLE], "")]))
        for number, top in pack.columns.items()
    ]
    return ListPage(Heading("column", _("Which column?")), options, accept)
