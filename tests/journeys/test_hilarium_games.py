"""Games played with simulated cards and paper money, and entered through the mock pins."""

import random
from dataclasses import replace
from statistics import mean

import pytest

from device.games.hilarium.draft import Draft, steps
from rules.hilarium import Ante, Table, Tally, new_game
from rules.miscount import find_miscounts
from rules.moves import with_item
from tests.journeys.cards import Round
from tools.player.player import on_pages


def enter(table, outcome, players):
    """Takes the shorter way round each list. Returns the presses from Stop to settled."""
    table.roll(2)
    if outcome.exchanges:
        table.do("tap swap", "wait 1", "tap roll")
    start = table.presses
    table.roll()
    table.choose_the_short_way(outcome.pot_taker or "nobody", ["nobody", *players])
    table.choose_the_short_way(outcome.gotcha, players)
    for player in players:
        assert table.seat == player
        if table.screen == "net":
            table.choose(outcome.matched[player] - outcome.left[player])
        else:
            table.choose(outcome.left[player])
            table.choose(outcome.matched[player])
    assert (table.screen, table.warning) == ("review", None)
    table.roll()
    return table.presses - start


def play_game(table, dice):
    cash, pot, presses = dict.fromkeys(table.players, 100), 0, []
    players = list(cash)
    for _ in range(4):
        pot += 10 * len(players)
        cash |= {player: cash[player] - 10 for player in players}
        assert (table.screen, table.bucks, table.pot) == ("deal", list(cash.values()), pot)
        outcome = Round(players, dice).play()
        presses.append(enter(table, outcome, players))
        cash[outcome.gotcha] -= 30
        if outcome.pot_taker:
            cash[outcome.pot_taker], pot = cash[outcome.pot_taker] + pot, 0
        for player in players:
            cash[player] = max(
                0, cash[player] + 10 * (outcome.matched[player] - outcome.left[player])
            )
        if not all(cash[player] for player in players):
            players = [player for player in players if cash[player]]
            assert table.screen == "out"
            table.roll()
    table.wait(10)
    assert (table.screen, table.bucks) == ("final", list(cash.values()))
    assert table.winners == [player for player in cash if cash[player] == max(cash.values())]
    assert {str(balance) for balance in cash.values()} <= set(table.text)
    return presses


def play_games(table, games, seed):
    dice, presses = random.Random(seed), []
    for _ in range(games):
        table.roll()
        presses += play_game(table, dice)
    return presses


@pytest.mark.parametrize("count", [2, 3, 5, 7, 8])
def test_balances_agree_with_the_cards(count):
    table = on_pages(f"game = 'hilarium'\nhilarium.players = {count}")
    assert len(play_games(table, 3, seed=count)) == 12


def test_they_do_so_through_the_pins_and_on_the_panel_too(new_table):
    table = new_table("game = 'hilarium'\nhilarium.players = 5")
    assert len(play_games(table, 1, seed=5)) == 4


@pytest.mark.parametrize(("count", "most"), [(4, 29), (6, 40)])
def test_few_presses_take_a_table_from_stop_to_settled(count, most):
    table = on_pages(f"game = 'hilarium'\nhilarium.players = {count}")
    presses = mean(play_games(table, 15, seed=count))
    print(f"{count} players: {presses:.1f} presses")
    assert presses <= most


@pytest.mark.parametrize("count", [2, 3, 4, 6])
def test_after_any_one_slip_or_extra_roll_the_balances_are_right_or_the_review_warns(count):
    config, dice = f"game = 'hilarium'\nhilarium.players = {count}", random.Random(count)
    players = [str(seat + 1) for seat in range(count)]
    for _ in range(8):
        outcome = Round(players, dice).play()
        answers = [outcome.pot_taker or "nobody", outcome.gotcha]
        for player in players:
            answers += [outcome.left[player], outcome.matched[player]]
        right = settled(config, [f"={answer}" for answer in answers])
        assert right is not None
        for at, answer in enumerate(answers):
            # A ROLL too many answers a number, but never a question for a person.
            slips = [["roll", f"={answer}"]] if at < 2 else [["roll"]]
            if at == 0:
                slips.append(["=1" if answer == "nobody" else "=nobody"])
            elif at > 1:
                most = 5 if at % 2 == 0 else 30
                slips.append([f"={dice.choice([n for n in range(most + 1) if n != answer])}"])
            for slip in slips:
                steps = [f"={each}" for each in answers]
                steps[at : at + 1] = slip
                assert settled(config, steps) in (right, None), (answers, at, slip)


def settled(config, steps):
    """The balances after this tally and ROLL, or None if the review warned and nothing was paid."""
    table = on_pages(config, ["roll"] * 4 + steps)
    warned = table.warning
    table.take("roll")
    if warned:
        assert (table.screen, table.choice) == ("confirm", "no")
        return None
    return table.bucks


@pytest.mark.parametrize("count", range(2, 9))
def test_an_honest_tally_never_warns_and_any_number_off_by_one_always_does(count):
    players, dice = tuple("abcdefgh"[:count]), random.Random(count)
    state = new_game(Table(players))
    for _ in range(200):
        outcome = Round(players, dice).play()
        taker = outcome.pot_taker and players.index(outcome.pot_taker)
        counts = (tuple(each.values()) for each in (outcome.left, outcome.matched))
        tally = Tally(taker, players.index(outcome.gotcha), *counts)
        assert find_miscounts(state, tally) == ()
        for field in ("left", "matched"):
            for seat, number in enumerate(getattr(tally, field)):
                for slip in (number - 1, number + 1):
                    wrong = replace(tally, **{field: with_item(getattr(tally, field), seat, slip)})
                    assert find_miscounts(state, wrong)[0].kind == "total"


def test_the_quick_tally_pays_the_same_with_one_question_for_each_seat():
    table = on_pages("game = 'hilarium'\nhilarium = {players = 7, tally = 'quick'}")
    assert len(play_games(table, 2, seed=7)) == 8


def test_seven_players_enter_their_numbers_in_three_quarters_of_the_presses():
    players, dice = tuple("abcdefg"), random.Random(7)
    outcomes = [Round(players, dice).play() for _ in range(500)]

    def presses(kind, outcome):
        state, count = Ante().apply(new_game(Table(players, tally=kind))), 0
        draft = replace(Draft.blank(7), pot_taker=outcome.pot_taker and 0)
        for step in steps(state)[2:-1]:
            left, matched = (each[players[step.seat]] for each in (outcome.left, outcome.matched))
            number = {"left": left, "matched": matched, "net": matched - left}[step.name]
            count += abs(number - draft.value(state, step)) + 1
            draft = draft.with_answer(step, number)
        return count

    full, quick = (mean(presses(kind, each) for each in outcomes) for kind in ("full", "quick"))
    print(f"7 players' numbers: {full:.1f} presses in full, {quick:.1f} quick")
    assert quick <= 0.75 * full
    assert len(steps(new_game(Table(players, tally="quick")))[:-1]) == 9


@pytest.mark.parametrize("count", range(2, 9))
def test_an_honest_quick_tally_never_warns_and_a_net_off_by_one_or_two_always_does(count):
    players, dice = tuple("abcdefgh"[:count]), random.Random(count)
    state = new_game(Table(players, tally="quick"))

    def warns(outcome, nets):
        taker = outcome.pot_taker and players.index(outcome.pot_taker)
        left, matched = (tuple(max(0, sign * net) for net in nets) for sign in (-1, 1))
        return bool(find_miscounts(state, Tally(taker, 0, left, matched)))

    for _ in range(100):
        outcome = Round(players, dice).play()
        nets = tuple(outcome.matched[each] - outcome.left[each] for each in players)
        assert not warns(outcome, nets)
        for seat, net in enumerate(nets):
            assert all(warns(outcome, with_item(nets, seat, net + slip)) for slip in (-2, -1, 1, 2))
