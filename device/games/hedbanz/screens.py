"""What each Hedbanz screen says."""

import math

from device.games.ending import flash
from device.games.hedbanz.game import COUNT_IN, TIME_UP_SECONDS, URGENT_SECONDS, tumble_seconds
from device.games.hedbanz.packs import word_list_warning
from device.games.household import Household
from device.games.menu_entries import MENU_HINT
from device.games.naming import name_of
from device.games.page import UNDO_HINT
from device.languages.marking import _, joined, ngettext, pgettext
from device.ui.labels import COLOR_NAMES
from device.ui.screen import CardFace, Hints, Instruction, Poster, Row, Screen, Timer, Tumble
from device.ui.timers import animation
from drivers.clock import later
from rules.colors import COLORS, Color
from rules.hedbanz import State, Table

NO_CARDS = _("No cards? Press SWAP")

_TUMBLE_FRAMES = 12
_BAR_STEPS = 120
_FASTEST_BAR = 12


def home(table: Table, household: Household) -> Screen:
    shapes = tuple(Row("", color=color) for color in table.players)
    line = ngettext(
        "{count} player, {seconds} s",
        "{count} players, {seconds} s",
        len(shapes),
        seconds=table.seconds,
    )
    if table.teams:
        line = ngettext(
            "{count} team, {seconds} s",
            "{count} teams, {seconds} s",
            len(shapes),
            seconds=table.seconds,
        )
    poster = Poster("HEDBANZ", lines=(line,), players=shapes)
    return Screen("home", poster, warning=word_list_warning(table, household.shelf))


def ready(state: State, peeking: bool, can_undo: bool) -> Screen:
    """Whose turn it is, over the tokens of those who are playing."""
    table = state.table
    color = table.players[state.guesser]
    counts = ["" if n is None else str(n) for n in state.visible_tokens(peeking=peeking)]
    players = tuple(
        Row(name_of(table, seat), counts[seat], table.players[seat], seat == state.guesser)
        for seat in state.playing
    )
    # Translators: this is the line under the name of the player whose turn it is.
    line = _("guesses")
    if table.teams:
        line = _("team: pick a Guesser")
    elif color in dict(table.names):
        line = _("({color}) guesses", color=COLOR_NAMES[color])
    poster = Poster(_shouted(table, state.guesser), color, (line,), players=players)
    onward = pgettext("hint", "die") if tumble_seconds(state) else pgettext("hint", "go")
    hints: Hints = (("roll", onward), MENU_HINT)
    if table.hidden_tokens:
        hints += (("correct", pgettext("hint", "hold: peek")),)
    elif can_undo:
        hints += UNDO_HINT
    return Screen("ready", poster, hints, last_round(state))


def last_round(state: State) -> str:
    """The words for a round of teams that ends the game, if this is one."""
    a_team_is_done = state.table.teams and any(state.tokens[seat] == 0 for seat in state.playing)
    return _("Last round!") if state.last_round or a_team_is_done else ""


def actor(state: State, since: float, now: float, counting_in: bool) -> Screen:
    """The tumbling die, if there is one, and then who acts."""
    landed = later(since, tumble_seconds(state))
    if now < landed:
        return _tumble(state, since, now)
    count, until = animation(landed, now, 1, COUNT_IN if counting_in else 0)
    who, color = _actors(state)
    acts = _acts(color is None, None if count is None else COUNT_IN - count)
    start: Hints = (("roll", pgettext("hint", "start")),)
    if state.table.cards == "screen":
        hints: Hints = (*start, ("correct", pgettext("hint", "hold to see")))
        title = joined(" ", [who, acts])
        return Screen("actor", _hide_the_card(state), hints, title, color, until=until)
    headline = _shouted(state.table, state.actors[0]) if color else who.upper()
    poster = Poster(headline, color, (acts,))
    if state.die and _die_matters(state):
        die = _("die: {color}", color=COLOR_NAMES[state.die].upper())
        poster = poster._replace(lines=(acts, die), die=state.die)
    return Screen("actor", poster, start + UNDO_HINT, until=until)


def who_acts(state: State) -> str:
    who, color = _actors(state)
    return joined(" ", [who, _acts(color is None, None)])


def _tumble(state: State, since: float, now: float) -> Screen:
    assert state.die
    frame, until = animation(since, now, tumble_seconds(state) / _TUMBLE_FRAMES, _TUMBLE_FRAMES)
    to_go = 0 if frame is None else _TUMBLE_FRAMES - 1 - frame
    face = COLORS[(COLORS.index(state.die) + to_go // 2) % len(COLORS)]
    return Screen("actor", Tumble(face, 1 - to_go / (_TUMBLE_FRAMES - 1)), until=until)


def _die_matters(state: State) -> bool:
    """A color that is nobody's, or one rolled between two players, would only puzzle people."""
    is_somebodys = any(state.die in state.colors(seat) for seat in state.playing)
    return is_somebodys and len(state.playing) > 2


def clock(state: State, deadline: float, now: float, sign: str, card: CardFace | None) -> Screen:
    """The running clock. Its frames fall on whole seconds, and as often as the bar can move."""
    total = state.table.seconds
    per_second = 2 * min(math.ceil(_BAR_STEPS / total / 2), _FASTEST_BAR // 2)
    frames = total * per_second
    frame, until = animation(later(deadline, -total), now, 1 / per_second, frames)
    to_go = frames - (frames - 1 if frame is None else frame)
    seconds = math.ceil(to_go / per_second)
    urgent = seconds <= URGENT_SECONDS
    blink = urgent and -to_go % per_second < per_second // 2
    timer = Timer(seconds, to_go / frames, urgent, blink, sign)
    if card:
        return Screen("clock", card._replace(timer=timer), until=until)
    title, color = _actors(state)
    return Screen("clock", timer, (), title, color, _got(state), until=until)


def paused(state: State, seconds_left: float) -> Screen:
    if state.team_is_done:
        color = state.table.players[state.guesser]
        lines = (_("has no tokens left!"), _("The others get their turn"))
        poster = Poster(_shouted(state.table, state.guesser), color, lines)
        return Screen("paused", poster, (("roll", pgettext("hint", "go on")), *UNDO_HINT))
    timer = Timer(math.ceil(seconds_left), seconds_left / state.table.seconds)
    hints: Hints = (("roll", pgettext("hint", "resume")), *UNDO_HINT)
    if state.table.cards == "screen":
        corner = _("{seconds} s", seconds=timer.seconds)
        return Screen("paused", _hide_the_card(state), hints, _("Paused"), corner=corner)
    return Screen("paused", timer, hints, _("Paused"), corner=_got(state))


def time_up(state: State, since: float, now: float, is_unguessed: bool) -> Screen:
    """The end of a turn, which always flashes. An unguessed card comes back, except to a team."""
    inverted, until = flash(since, now, TIME_UP_SECONDS)
    keep_it = (_("Keep the card secret"),) if is_unguessed and not state.table.teams else ()
    poster = Poster(_("TIME!"), lines=(_got(state), *keep_it))
    return Screen("time_up", poster, inverted=bool(inverted), until=until)


def win(state: State) -> Poster:
    """The winners, with everybody's tokens."""
    table = state.table
    first, *others = state.winners
    rows = tuple(
        Row(
            name_of(table, seat),
            str(state.tokens[seat]),
            table.players[seat],
            seat in state.winners,
        )
        for seat in state.seats
    )
    if others:
        names = tuple(Row(row.label) for row in rows if row.lit)
        return Poster(_("WINNERS!"), rows=names, players=rows)
    # Translators: this is the line under the winner's name.
    line = _("WINS!")
    return Poster(_shouted(table, first), table.players[first], (line,), players=rows)


def run(turns: int, best_before: int | None) -> Poster:
    """A couple's result, beside their best in games of the same kind."""
    if best_before is None:
        best = _("Your best so far")
    elif turns < best_before:
        best = _("A new best! It was {turns}", turns=best_before)
    else:
        best = _("Your best is {turns}", turns=best_before)
    headline = ngettext("{count} TURN", "{count} TURNS", turns)
    return Poster(headline, lines=(_("You did it together!"), best))


def _hide_the_card(state: State) -> Instruction:
    if state.table.teams:
        return Instruction(_("Hide me from the Guesser"), _("Guesser, look away!"))
    name = name_of(state.table, state.guesser)
    return Instruction(_("Hide me from {name}", name=name), _("{name}, look away!", name=name))


def _acts(everyone: bool, seconds: int | None) -> str:
    if seconds is None:
        # Translators: "act" comes after "The rest", and "acts" after one player's name.
        return _("act") if everyone else _("acts")
    if everyone:
        return _("act in {seconds}", seconds=seconds)
    return _("acts in {seconds}", seconds=seconds)


def _got(state: State) -> str:
    # Translators: how many cards have been guessed in this turn. It must be very short.
    return ngettext("got {count}", "got {count}", state.guessed)


def _shouted(table: Table, seat: int) -> str:
    """A color in capitals. A name stays as its owner writes it."""
    label = name_of(table, seat)
    return label if table.players[seat] in dict(table.names) else label.upper()


def _actors(state: State) -> tuple[str, Color | None]:
    if len(state.actors) > 1:
        return _("The rest"), None
    return name_of(state.table, state.actors[0]), state.table.players[state.actors[0]]
