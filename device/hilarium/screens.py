"""What each Hilarium screen says. None but `final` is given a balance to show."""

from device.flow.game import confetti
from device.flow.questions import Option
from device.screens.model import Body, Hints, Poster, Prose, Row, Screen, signed
from rules.hilarium import ANTE, HAND, State, Table, Tally, payout
from rules.miscount import miscounts

_FANFARE_FRAMES = 20


def label(name: str) -> str:
    return f"Seat {name}" if name.isdecimal() else name


def name_of(table: Table, seat: int) -> str:
    return label(table.players[seat])


def seat_options(state: State) -> list[Option[int]]:
    return [Option(state.table.players[s], s, name_of(state.table, s)) for s in state.playing]


def home(table: Table) -> Poster:
    rounds = f"{table.rounds} round{'s' * (table.rounds > 1)}"
    faces = tuple(Row("", color=face) for face in table.faces)
    return Poster("HILARIUM", lines=(f"{len(table.players)} players, {rounds}",), players=faces)


def deal(state: State) -> Screen:
    poster = Poster(f"DEAL {HAND}", lines=(f"Antes of {ANTE} are in",))
    reopen: Hints = (("back", "recount"),) if state.round > 1 else ()
    return _in_round(state, "deal", poster, (("roll", "dealt"), *reopen))


def face(state: State) -> Screen:
    poster = Poster(state.face.upper(), state.face, ("Flip the ante card", "Gotcha? Deal again"))
    return _in_round(state, "face", poster, (("roll", "go"), ("back", "back")))


def acting(state: State, fanfare_since: float, now: float) -> Screen:
    frame, until = confetti(fanfare_since, now, _FANFARE_FRAMES)
    poster = Poster(state.face.upper(), state.face, ("Act!",))
    if frame is not None:
        poster = Poster("POT!", lines=(f"{state.face.upper()}: play on",), confetti=frame)
    hints: Hints = (("roll", "stop"), ("correct", "pot"), ("swap", "stuck"))
    return _in_round(state, "acting", poster, hints)._replace(until=until)


def exchange() -> Screen:
    text = "All exchange two cards, never the Gotcha. Check the ante card!"
    return Screen("exchange", Prose(text), (("roll", "play on"),), "No match?")


def review(state: State, tally: Tally) -> Screen:
    rows = [Row(name_of(state.table, s), signed(payout(state, tally, s))) for s in state.playing]
    warning = next(iter(miscounts(state, tally)), "")
    hints: Hints = (("roll", "settle"), ("back", "fix"))
    if warning:
        hints = (("roll", "ok"), ("correct", "list"), ("back", "fix"))
    title = f"Round {state.round} pays"
    return Screen("review", Poster(rows=tuple(rows)), hints, title, warning=warning)


def just_out(state: State) -> list[int]:
    return [bust.seat for bust in state.busts if bust.round == state.round]


def out(state: State) -> Screen:
    names = [name_of(state.table, seat) for seat in just_out(state)]
    poster = Poster(rows=tuple(map(Row, names)))
    if len(names) == 1:
        poster = Poster(names[0], lines=("is out",))
    return Screen("out", poster, (("roll", "go on"), ("back", "recount")), "Out of cash")


def final(state: State, best_shown: int) -> Poster:
    """The standings from last place up to this one."""
    places, table = state.places, state.table
    order = sorted(state.seats, key=places.__getitem__)
    rows = tuple(
        Row(name_of(table, seat), str(state.bucks[seat]), lit=places[seat] == best_shown)
        if places[seat] >= best_shown
        else Row("?")
        for seat in order
    )
    if best_shown > 1:
        suffix = {2: "nd", 3: "rd"}.get(best_shown, "th")
        return Poster(f"{best_shown}{suffix} place", rows=rows)
    first, *others = state.winners
    return Poster("A TIE!" if others else f"{name_of(table, first)} wins!", rows=rows)


def _in_round(state: State, name: str, body: Body, hints: Hints) -> Screen:
    title = f"Round {state.round}/{state.table.rounds}"
    return Screen(name, body, hints, title, corner=f"pot {state.pot}")
