"""The question which column of a table has the prompts."""

from collections.abc import Callable
from functools import partial

from device.languages.marking import _, joined, name_or
from device.ui.page import Page
from device.ui.questions import Heading, ListPage, Option
from device.ui.response import Response
from device.words.pack import Column, Pack

_LONGEST_SAMPLE = 14

Accept = Callable[[int | str], Response]


def ask_for_column(pack: Pack, accept: Accept) -> Page:
    """`accept` gets the column's heading if it has one, or else its number."""
    options = [
        Option(str(column.number), column, joined(" ", [str(column.number), _sample(column)]))
        for column in pack.columns
    ]
    return ListPage(Heading("column", _("Which column?")), options, partial(_pick, accept))


def _pick(accept: Accept, column: Column) -> Response:
    if column.top_is != "either":
        return accept(column.top if column.top_is == "heading" else column.number)
    options: list[Option[int | str]] = [
        Option("card", column.number, _("a card")),
        Option("heading", column.top, _("a heading")),
    ]
    heading = Heading("top_cell", _("What is {cell}?", cell=_sample(column)))
    return Response(close=1, open=ListPage(heading, options, accept))


def _sample(column: Column) -> str:
    top = column.top
    return name_or(top if len(top) <= _LONGEST_SAMPLE else f"{top[:_LONGEST_SAMPLE]}…", "")
