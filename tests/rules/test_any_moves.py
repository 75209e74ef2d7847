"""Seeded games in which any move is tried at any time. It is refused, or these things hold."""

import random

import pytest

from rules import hedbanz, hilarium
from rules.colors import COLORS
from rules.moves import IllegalMove

NAMES = ["Ada", "ADA", "Bo", "Cy", "1", "2", "3"]


def any_hedbanz_move(dice, state):
    seat = dice.randint(-1, len(state.seats))
    colors = state.table.players
    open_guess = hedbanz.OpenGuess(colors[state.guesser], tuple(colors[n] for n in state.actors))
    return dice.choice(
        [
            *[hedbanz.Roll(dice.choice(COLORS)), hedbanz.StartClock()] * 3,
            *[hedbanz.EndTurn(open_guess), hedbanz.LateGuess()] * 3,
            *[hedbanz.Score(1), hedbanz.Swap(1), hedbanz.Fix(seat, dice.randint(-4, 4))] * 2,
            *[hedbanz.SitOut(seat), hedbanz.Join(dice.choice(COLORS))] * 4,
            *[hedbanz.Rename(seat, dice.choice(["", *NAMES])), hedbanz.SkipTurn()] * 2,
            hedbanz.HandTo(seat),
            hedbanz.SetSeconds(30),
            hedbanz.FinishNow(),
            hedbanz.FinishRound(),
            *[hedbanz.CallTeam()] * 3,
        ]
    )


def any_hilarium_move(dice, state):
    def seat():
        return dice.randint(-1, len(state.seats))

    def counts():
        return tuple(dice.randint(0, 5) * (each in state.playing) for each in state.seats)

    tally = hilarium.Tally(dice.choice([None, seat()]), seat(), counts(), counts())
    return dice.choice(
        [
            *[hilarium.Ante(), hilarium.Settle(tally)] * 4,
            *[hilarium.Fine(seat(), seat()), hilarium.Fix(seat(), dice.choice([-200, 20]))] * 2,
            *[hilarium.SitOut(seat()), hilarium.Join(dice.choice(NAMES))] * 4,
            hilarium.Rename(seat(), dice.choice(NAMES)),
            hilarium.FinishNow(),
            hilarium.LeaveRound(seat()),
            hilarium.UseCards(dice.choice(["paper", "pen", "phones"])),
        ]
    )


def accepted(rules, tables, any_move):
    """Each move that was allowed in 30 games, between the states before and after it."""
    steps = []
    for seed in range(30):
        dice, state = random.Random(seed), rules.new_game(tables[seed % len(tables)])
        for _ in range(80):
            move = any_move(dice, state)
            try:
                steps.append((state, move, state := move.apply(state)))
            except IllegalMove:
                continue
    every_kind = {kind for kind in vars(rules).values() if hasattr(kind, "apply")}
    assert {type(move) for _, move, _ in steps} == every_kind
    return steps


@pytest.mark.parametrize("players", [2, 3, 6])
def test_in_hedbanz_only_play_moves_tokens_and_those_away_take_no_part(players):
    kinds = ({}, {"teams": True}, {"together": True})
    tables = [hedbanz.Table(COLORS[:players], tokens=4, **kind) for kind in kinds]
    for before, move, after in accepted(hedbanz, tables, any_hedbanz_move):
        hedbanz.require_possible(after)
        assert after.table.players[: len(before.seats)] == before.table.players
        assert not {*after.actors, *after.winners} & set(after.away)
        faces = [color for seat in after.seats for color in after.colors(seat)]
        assert len(set(faces)) == len(faces)
        assert len({name.casefold() for _, name in after.table.names}) == len(after.table.names)
        if not isinstance(move, hedbanz.SitOut | hedbanz.Join):
            assert after.away == before.away
        moved = {seat for seat in before.seats if after.tokens[seat] != before.tokens[seat]}
        match move:
            case hedbanz.Score():
                assert moved == {
                    seat for seat in (before.guesser, *before.actors) if before.tokens[seat]
                }
            case hedbanz.LateGuess():
                guess = before.open_guess
                assert {after.table.players[seat] for seat in moved} <= {
                    guess.guesser,
                    *guess.actors,
                }
            case hedbanz.Swap():
                assert moved == {before.guesser}
            case hedbanz.Fix(seat=seat):
                assert moved <= {seat}
            case _:
                assert not moved


@pytest.mark.parametrize("elimination", [True, False])
def test_in_hilarium_every_buck_is_accounted_for_and_leaving_gains_nothing(elimination):
    table = hilarium.Table(("1", "2", "3"), elimination=elimination)
    for before, move, after in accepted(hilarium, [table], any_hilarium_move):
        hilarium.require_possible(after)
        assert sum(after.bucks) + after.pot + after.bank == 100 * len(after.seats)
        assert after.settled or after.pot >= hilarium.ANTE * len(after.playing) >= 20
        assert bool(after.winners) == after.over
        absent = set(before.seats) - {*before.playing, *after.playing}
        assert all(after.bucks[seat] == before.bucks[seat] for seat in absent)
        if isinstance(move, hilarium.Join):
            seat = after.table.players.index(move.name)
            left_again = hilarium.SitOut(seat).apply(after)
            assert (left_again.bucks[seat], left_again.pot) == (
                (*before.bucks, 100)[seat],
                before.pot,
            )
