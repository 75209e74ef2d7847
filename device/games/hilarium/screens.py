"""What each Hilarium screen says. Only `final` shows a balance."""

from collections.abc import Sequence

from device.games.ending import confetti, flash
from device.games.household import Household
from device.games.menu_entries import MENU_HINT
from device.games.naming import name_of
from device.games.page import LATE_SLAP, UNDO_HINT
from device.languages.marking import _, ngettext, pgettext
from device.ui.labels import COLOR_NAMES
from device.ui.people import NOBODY
from device.ui.questions import OK_HINT
from device.ui.screen import Body, Hints, Poster, Prose, Row, Screen, signed
from rules.hilarium import ANTE, HAND, State, Table, Tally, payout
from rules.miscount import Miscount, find_miscounts, pot_explains

FANFARE_FRAMES = 20
_PLACES = {
    2: _("2nd place"),
    3: _("3rd place"),
    4: _("4th place"),
    5: _("5th place"),
    6: _("6th place"),
    7: _("7th place"),
    8: _("8th place"),
}


def home(table: Table, household: Household) -> Screen:
    rounds = ngettext("{count} round", "{count} rounds", table.rounds)
    faces = tuple(Row("", color=face) for face in table.faces if table.cards == "paper")
    line = ngettext(
        "{count} player, {rounds}", "{count} players, {rounds}", len(table.players), rounds=rounds
    )
    return Screen("home", Poster("HILARIUM", lines=(line,), players=faces))


def deal(state: State, without_phone: Sequence[int]) -> Screen:
    """The call to deal, once the antes are in. With phones it names a seat that has none."""
    line = _("Each paid {bucks} to the pot", bucks=ANTE)
    poster = Poster(_("DEAL {cards}", cards=HAND), lines=(line,))
    onward = pgettext("hint", "dealt")
    if state.table.cards == "phones":
        if without_phone:
            line = _("{name} has no phone", name=name_of(state.table, without_phone[0]))
        poster = Poster(_("READY?"), lines=(line,))
        onward = pgettext("hint", "deal")
    return in_round(state, "deal", poster, (("roll", onward), MENU_HINT, *UNDO_HINT))


def face(state: State) -> Screen:
    """The call to turn the ante card, under the color to play if the cards have two."""
    lines = (_("Turn up 1 more card"), _("Gotcha? Deal again"))
    poster = Poster(_("READY?"), lines=lines)
    if state.table.cards == "paper":
        poster = Poster(COLOR_NAMES[state.face].upper(), state.face, lines)
    return in_round(
        state,
        "face",
        poster,
        (("roll", pgettext("hint", "go")), ("back", pgettext("hint", "back"))),
    )


def acting(state: State, fanfare_since: float, now: float) -> Screen:
    frame, until = confetti(fanfare_since, now, FANFARE_FRAMES)
    # Small tables get stuck in most rounds, so they are told the way out before it happens.
    stuck = (_("No match? Press SWAP"),) if len(state.next_seating.playing) <= 3 else ()
    poster = Poster(_("Act!").upper(), lines=stuck)
    play_on = _("Play on")
    if state.table.cards == "paper":
        color = COLOR_NAMES[state.face].upper()
        poster = Poster(color, state.face, stuck or (_("Act!"),))
        play_on = _("{color}: play on", color=color)
    if frame is not None:
        poster = Poster(_("POT!"), lines=(play_on,), confetti=frame)
    hints: Hints = (
        ("roll", pgettext("hint", "stop")),
        ("correct", pgettext("hint", "pot")),
        ("swap", pgettext("hint", "stuck")),
    )
    return in_round(state, "acting", poster, hints)._replace(until=until)


def exchange() -> Screen:
    """What to do when nobody can match."""
    text = _("Then all put two cards under the pile, never the Gotcha, and draw two new ones.")
    hints: Hints = (("roll", pgettext("hint", "play on")),)
    return Screen("exchange", Prose(text), hints, _("Check the ante card!"))


def stop(question: Screen, since: float, now: float) -> Screen:
    """The tally's first question, under a flashing STOP for those who cannot hear the horn."""
    inverted, until = flash(since, now, LATE_SLAP)
    if inverted is None:
        return question
    return question._replace(body=Poster(_("STOP!")), hints=(), inverted=inverted, until=until)


def review(state: State, tally: Tally) -> Screen:
    """What the round will pay, under any miscount."""
    warning = _warning(state, tally)
    hints: Hints = (
        OK_HINT if warning else ("roll", pgettext("hint", "settle")),
        ("correct", pgettext("hint", "list")),
        ("back", pgettext("hint", "fix")),
    )
    return Screen("review", payouts(state, tally), hints, warning=warning)


def payouts(state: State, tally: Tally) -> Poster:
    """Who took the pot, who holds the Gotcha, and what each seat gains or pays."""

    def name(seat: int | None) -> str:
        return NOBODY if seat is None else name_of(state.table, seat)

    rows = tuple(Row(name(seat), signed(payout(state, tally, seat))) for seat in state.playing)
    lines = (
        _("Pot: {name}", name=name(tally.pot_taker)),
        _("Gotcha: {name}", name=name(tally.gotcha)),
    )
    return Poster(lines=lines, rows=rows)


def _warning(state: State, tally: Tally) -> str:
    if not pot_explains(state, tally):
        return next(map(_in_words, find_miscounts(state, tally)), "")
    if tally.pot_taker is None:
        return _("One card off. Was the pot taken?")
    return _("One card off. Was the pot not taken?")


def _in_words(miscount: Miscount) -> str:
    kind, found, expected = miscount
    match kind:
        case "total":
            return ngettext(
                "{count} card counted, {expected} expected",
                "{count} cards counted, {expected} expected",
                found,
                expected=expected,
            )
        case "odd_matches":
            return ngettext(
                "{count} matched: not an even number", "{count} matched: not an even number", found
            )
        case "hand_too_big":
            return _("Too many: with the Gotcha, {cards} is the most", cards=expected - 1)
        case "gotcha_in_hand":
            return _("No hand is empty: the Gotcha counts")
        case "no_empty_hand":
            return _("No hand is empty, but one must be")
        case "net":
            return _("These do not add up. Count again")


def out(state: State) -> Screen:
    """Who has just run out of cash."""
    names = [name_of(state.table, seat) for seat in state.just_out]
    poster = Poster(rows=tuple(map(Row, names)))
    if len(names) == 1:
        poster = Poster(names[0], lines=(_("is out"),))
    hints: Hints = (("roll", pgettext("hint", "go on")), *UNDO_HINT)
    return Screen("out", poster, hints, _("Out of cash"))


def final(state: State, best_shown: int) -> Poster:
    """The standings from last place up to this one."""
    places = state.places
    table = state.table
    order = sorted(state.contenders, key=places.__getitem__)
    rows = tuple(
        Row(name_of(table, seat), _final_balance(state, seat), lit=places[seat] == best_shown)
        if places[seat] >= best_shown
        else Row("?")
        for seat in order
    )
    if best_shown > 1:
        return Poster(_PLACES[best_shown], rows=rows)
    first, *others = state.winners
    return Poster(
        _("A TIE!") if others else _("{name} wins!", name=name_of(table, first)), rows=rows
    )


def _final_balance(state: State, seat: int) -> str:
    """If even the winners have nothing, those who are out must not seem to tie with them."""
    if seat not in state.out or state.bucks[state.winners[0]]:
        return str(state.bucks[seat])
    debts = {bust.seat: signed(bust.balance) for bust in state.busts}
    return debts[seat] if seat in state.just_out else ""


def in_round(state: State, name: str, body: Body, hints: Hints) -> Screen:
    title = _("Round {number}/{total}", number=state.round, total=state.table.rounds)
    return Screen(name, body, hints, title, corner=_("pot {bucks}", bucks=state.pot))
