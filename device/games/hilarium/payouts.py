"""What the last round on phones paid each player, in lines that they can check."""

from device.games.hilarium.game import HilariumGame
from device.languages.marking import _
from device.ui.screen import Row, signed
from rules.hilarium import CARD_VALUE, GOTCHA_COST, Settle, State, Tally, payout


class Payouts:
    """The lines are made once for each round, since that takes a replay of the game."""

    def __init__(self, game: HilariumGame) -> None:
        self._game = game
        self._settlement: Settle | None = None
        self._lines: dict[int, tuple[Row, ...]] = {}

    def lines_for(self, seat: int) -> tuple[Row, ...]:
        history = self._game.history
        index = history.latest(Settle)
        if index is None:
            return ()
        settlement = history.moves[index]
        assert isinstance(settlement, Settle)
        if settlement is not self._settlement:
            before = history.before(index).state
            seats = before.playing if before.table.cards == "phones" else ()
            self._lines = {each: _lines(before, settlement.tally, each) for each in seats}
            self._settlement = settlement
        return self._lines.get(seat, ())


def _lines(before: State, tally: Tally, seat: int) -> tuple[Row, ...]:
    matched, left = tally.matched[seat], tally.left[seat]
    amounts: dict[str, int] = {
        _("Cards matched: {cards}", cards=matched): matched * CARD_VALUE,
        _("Cards left: {cards}", cards=left): -left * CARD_VALUE,
    }
    if seat == tally.gotcha:
        amounts[_("Gotcha")] = -GOTCHA_COST
    if seat == tally.pot_taker:
        amounts[_("The pot")] = before.pot
    paid = payout(before, tally, seat)
    if let_off := paid - sum(amounts.values()):
        amounts[_("More than you could pay")] = let_off
    amounts[_("Round {number} in all", number=before.round)] = paid
    return tuple(Row(label, signed(amount)) for label, amount in amounts.items())
