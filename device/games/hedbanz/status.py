"""A game of Hedbanz as `replay` reports it, secrets included."""

from rules.hedbanz import State


def status_of(state: State, seconds_left: float) -> dict[str, object]:
    players = state.table.players
    winning_card = state.played[-1].card if state.winners and state.played else None
    card = state.card or winning_card
    return {
        "players": players,
        "tokens": state.tokens,
        "bank": state.bank,
        "colors": {players[seat]: state.colors(seat) for seat in state.seats},
        "guesser": players[state.guesser],
        "die": state.die,
        "actors": [players[seat] for seat in state.actors],
        "seconds_left": round(seconds_left, 3),
        "winners": [players[seat] for seat in state.winners],
        "away": [players[seat] for seat in state.away],
        "card": card.text if card else None,
        "turns": state.turns,
    }
