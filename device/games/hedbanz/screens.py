"""What each Hedbanz screen says."""

import math

from device.games.more import MORE_HINT
from device.games.naming import Seat
from device.games.page import UNDO_HINT, flash
from device.languages.marking import _, joined, ngettext, pgettext
from device.saves.people import shown_name
from device.ui.labels import COLOR_NAMES
from device.ui.page import animation
from device.ui.screen import CardFace, Hints, Instruction, Poster, Row, Screen, Timer, Tumble
from device.words.built_in import Card
from drivers.clock import later
from rules.colors import COLORS, Color
from rules.hedbanz import State, Table

TUMBLE_SECONDS = 0.6
COUNT_IN = 3
URGENT_SECONDS = 5
TIME_UP_SECONDS = 2
NO_CARDS = _("No cards? Press SWAP")
DECKS = {"all": _("all"), "pictures": _("pictures"), "own": _("our own")}
CARD_PLACES = {"paper": _("paper"), "screen": _("screen")}

_TUMBLE_FRAMES = 12
_BAR_STEPS, _FASTEST_BAR = 120, 12


def color_label(table: Table, color: Color) -> str:
    """The name of whoever wears this color, or else the color's."""
    return shown_name(dict(table.names).get(color, "")) or COLOR_NAMES[color].capitalize()


def name_of(table: Table, seat: int) -> str:
    return color_label(table, table.players[seat])


def seats_of(table: Table) -> list[Seat]:
    names = dict(table.names)
    return [Seat(c, color_label(table, c), names.get(c, ""), c) for c in table.players]


def everyone_acts(state: State) -> bool:
    return len(state.actors) > 1


def home(table: Table) -> Poster:
    shapes = tuple(Row("", color=color) for color in table.players)
    line = ngettext(
        "{count} player, {seconds} s",
        "{count} players, {seconds} s",
        len(shapes),
        seconds=table.seconds,
    )
    return Poster("HEDBANZ", lines=(line,), players=shapes)


def ready(state: State, peeking: bool, can_undo: bool = True) -> Screen:
    """Whose turn it is, over the tokens of those who are playing."""
    table, color = state.table, state.table.players[state.guesser]
    counts = ["" if n is None else str(n) for n in state.visible_tokens(peeking=peeking)]
    players = tuple(
        Row("", counts[seat], table.players[seat], seat == state.guesser) for seat in state.playing
    )
    # Translators: this is the line under the name of the player whose turn it is.
    line = _("guesses")
    if color in dict(table.names):
        line = _("({color}) guesses", color=COLOR_NAMES[color])
    poster = Poster(_shouted(table, state.guesser), color, (line,), players=players)
    peek: Hints = (("correct", pgettext("hint", "hold: peek")),)
    hints: Hints = (("roll", pgettext("hint", "die")), MORE_HINT)
    return Screen("ready", poster, hints + (peek if table.hidden_tokens else UNDO_HINT * can_undo))


def actor(state: State, since: float, now: float, counting_in: bool) -> Screen:
    """The tumbling die, and then whom it picked."""
    assert state.die
    frame, until = animation(since, now, TUMBLE_SECONDS / _TUMBLE_FRAMES, _TUMBLE_FRAMES)
    if frame is not None:
        face = COLORS[(COLORS.index(state.die) + (_TUMBLE_FRAMES - 1 - frame) // 2) % len(COLORS)]
        return Screen("actor", Tumble(face, frame / (_TUMBLE_FRAMES - 1)), until=until)
    count, until = animation(later(since, TUMBLE_SECONDS), now, 1, COUNT_IN * counting_in)
    who, color = _actors(state)
    acts = _acts(color is None, None if count is None else COUNT_IN - count)
    die = _("die: {color}", color=COLOR_NAMES[state.die].upper())
    start: Hints = (("roll", pgettext("hint", "start")),)
    if state.table.cards == "screen":
        hints: Hints = (*start, ("correct", pgettext("hint", "hold to see")))
        title = joined(" ", [who, acts])
        return Screen("actor", _hide_the_card(state), hints, title, color, until=until)
    headline = _shouted(state.table, state.actors[0]) if color else who.upper()
    poster = Poster(headline, color, (acts, die), state.die)
    return Screen("actor", poster, start + UNDO_HINT, until=until)


def preview(card: Card) -> Screen:
    """The card, for the Actor to look at before the clock starts."""
    return Screen("actor", CardFace(card.text, card.picture))


def clock(state: State, deadline: float, now: float, sign: str, card: Card | None = None) -> Screen:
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
        return Screen("clock", CardFace(card.text, card.picture, timer), until=until)
    title, color = _actors(state)
    return Screen("clock", timer, (), title, color, _got(state), until=until)


def paused(state: State, seconds_left: float) -> Screen:
    timer = Timer(math.ceil(seconds_left), seconds_left / state.table.seconds)
    hints: Hints = (("roll", pgettext("hint", "resume")), *UNDO_HINT)
    if state.table.cards == "screen":
        corner = _("{seconds} s", seconds=timer.seconds)
        return Screen("paused", _hide_the_card(state), hints, _("Paused"), corner=corner)
    return Screen("paused", timer, hints, _("Paused"), corner=_got(state))


def time_up(state: State, since: float, now: float, muted: bool = False) -> Screen:
    """The end of a turn, which always flashes. `muted` is kept for release 1.0.0."""
    inverted, until = flash(since, now, TIME_UP_SECONDS)
    poster = Poster(_("TIME!"), lines=(_got(state),))
    return Screen("time_up", poster, inverted=bool(inverted), until=until)


def win(state: State) -> Poster:
    """The winners, with everybody's tokens."""
    table, (first, *others) = state.table, state.winners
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


def _hide_the_card(state: State) -> Instruction:
    return Instruction(_("Hide me from {name}", name=name_of(state.table, state.guesser)))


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
    if everyone_acts(state):
        return _("The rest"), None
    return name_of(state.table, state.actors[0]), state.table.players[state.actors[0]]
