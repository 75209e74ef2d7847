"""The setup of Hedbanz: how many play, who wears which color, and then the options."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from device.games.hedbanz.deck_page import DeckPage, deck_in_words
from device.games.hedbanz.easy import easy_entry, follow_easy_mark, keep_easy_mark
from device.games.hedbanz.options import CARD_PLACES
from device.games.setup import Setup, color_options
from device.languages.marking import _
from device.ui.labels import COLOR_NAMES
from device.ui.page import Action, Page
from device.ui.questions import Heading, ListPage, NumberPage, Option
from device.ui.response import CLICK, Response, refusal
from rules.colors import COLORS
from rules.hedbanz import PLAYER_COUNTS, Table
from rules.hedbanz_cards import UseCards
from rules.seats import Renaming

_HEAD_COUNTS = range(PLAYER_COUNTS[0], 41)
_USUAL_TEAM = 4


def set_up(setup: Setup[Table]) -> Response:
    then: Action = partial(_offer_options, setup)
    # Colors matter only to those who wear headbands.
    if setup.table.cards == "paper":
        then = partial(ask_colors, setup, then)
    return Response(
        open=ask_how_many(setup, Heading("setup", _("Setup")), lambda count: None, then)
    )


def ask_how_many(
    setup: Setup[Table], heading: Heading, counted: Callable[[int], None], then: Action
) -> Page:
    """Ask for the number of players, or of teams if the table has those."""
    start = len(setup.table.players)
    if setup.table.teams:
        accept = partial(_seat_teams, setup, then)
        return NumberPage(heading, PLAYER_COUNTS, accept, start, lambda count: _("teams"))

    def accept_players(count: int) -> Response:
        counted(count)
        seat_players(setup, count)
        return Response(open=_ask_how_to_split(setup, count, then)) if setup.table.teams else then()

    def caption(count: int) -> str:
        if count not in PLAYER_COUNTS:
            return _("players, in teams")
        return _("players, together") if count == 2 and setup.table.together else _("players")

    return NumberPage(heading, _HEAD_COUNTS, accept_players, start, caption)


def seat_players(setup: Setup[Table], count: int) -> None:
    """Give each of this many people a color, or if they are too many, give each team one."""
    in_teams = count not in PLAYER_COUNTS
    _choose_teams(setup, in_teams)
    _keep_colors(setup, min(ceil(count / _USUAL_TEAM), PLAYER_COUNTS[-1]) if in_teams else count)


def ask_colors(setup: Setup[Table], then: Action) -> Response:
    table = setup.table

    def title(seat: int) -> str:
        if table.teams:
            return _("Team {number}", number=seat + 1)
        if seat == 0:
            return _("Youngest player")
        return _("Player {number}, to the left", number=seat + 1)

    has_second_colors = len(table.players) == 3 and not table.teams
    return setup.arrange(
        table.players,
        title,
        lambda seat: color_options(COLORS),
        partial(setup.change, "players"),
        partial(_ask_second_colors, setup, then) if has_second_colors else then,
    )


def _choose_teams(setup: Setup[Table], in_teams: bool) -> None:
    if in_teams:
        setup.change("hidden_tokens", False)
    setup.change("teams", in_teams)


def _keep_colors(setup: Setup[Table], count: int) -> None:
    """Somebody who is known by their name or their easy cards comes back before a stranger."""
    table = setup.table
    known = [color for color in table.unworn if table.seat_of(color).name or color in table.easy]
    strangers = [color for color in table.unworn if color not in known]
    setup.change("players", (*table.players, *known, *strangers)[:count])


def _seat_teams(setup: Setup[Table], then: Action, count: int) -> Response:
    _keep_colors(setup, count)
    return then()


def _ask_how_to_split(setup: Setup[Table], people: int, then: Action) -> Page:
    def caption(teams: int) -> str:
        size, left_over = divmod(people, teams)
        if left_over:
            return _("teams of {small} or {large}", small=size, large=size + 1)
        return _("teams of {size}", size=size)

    # A team needs a Guesser and somebody to act.
    counts = [teams for teams in PLAYER_COUNTS if people >= 2 * teams]
    heading = Heading("teams", _("Split into teams"))
    accept = partial(_seat_teams, setup, then)
    return NumberPage(heading, counts, accept, len(setup.table.players), caption)


def _ask_second_colors(setup: Setup[Table], then: Action) -> Response:
    table = setup.table
    return setup.arrange(
        table.second_colors or table.unworn,
        lambda seat: _("{color} is also", color=COLOR_NAMES[table.players[seat]].capitalize()),
        lambda seat: color_options(table.unworn),
        partial(setup.change, "second_colors"),
        then,
    )


def _offer_options(setup: Setup[Table]) -> Response:
    not_both = _("Teams cannot hide tokens")

    def use_cards(move: UseCards) -> Response:
        for key, value in move.settings.items():
            setup.change(key, value)
        return CLICK

    def ask_deck() -> Response:
        shelf = setup.household.shelf
        done = setup.back_to_options()
        return Response(open=DeckPage("setup", shelf, lambda: setup.table, use_cards, done))

    def accept_place(place: str) -> Response:
        setup.change("cards", place)
        return setup.back_to_options()

    def ask_place() -> Response:
        places = [
            each for each in CARD_PLACES if each != "phones" or setup.household.phones.offered
        ]
        options = [Option(place, place, CARD_PLACES[place]) for place in places]
        heading = Heading("setup", _("cards").capitalize())
        return Response(open=ListPage(heading, options, accept_place, setup.table.cards))

    def toggle_hidden_tokens() -> Response:
        if setup.table.teams:
            return refusal(not_both)
        setup.change("hidden_tokens", not setup.table.hidden_tokens)
        return CLICK

    def toggle_teams() -> Response:
        notice = not_both if setup.table.hidden_tokens else ""
        _choose_teams(setup, not setup.table.teams)
        return Response(notice=notice)

    def extras(seat: int) -> Sequence[Option[Action]]:
        def mark(easy: bool) -> Response:
            person = setup.table.seats[seat]
            keep_easy_mark(setup.household, person, setup.table.marked_easy(person, easy))
            return CLICK

        return easy_entry(lambda: setup.table, seat, setup.household, mark)

    def rename(renaming: Renaming) -> None:
        before = setup.table
        setup.rename(renaming)
        follow_easy_mark(setup.household, before, before.renamed(renaming))

    editors = {
        "cards": ask_place,
        "deck": ask_deck,
        "hidden_tokens": toggle_hidden_tokens,
        "teams": toggle_teams,
    }
    details = {"deck": lambda: deck_in_words(setup.table)}
    return setup.offer_options(editors, extras, rename, details)
