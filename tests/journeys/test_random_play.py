"""Seeded mashing of the buttons. Whatever is pressed, these things hold."""

import random

import pytest

from device.drawing.draw import draw
from rules.colors import COLORS

TAPS = ["tap roll"] * 8 + ["tap correct"] * 5 + ["tap swap"] * 2 + ["tap back"] * 2
ANYTHING = [
    *TAPS * 4,
    *["hold back 1.1", "hold back 3", "hold correct 1", "hold swap 2", "hold roll 0.01"],
    *["down correct", "up correct", "down swap", "up swap", "wait 6", "wait 700"],
]


def mash(seed, steps, commands=ANYTHING):
    dice = random.Random(seed)
    for _ in range(steps):
        yield dice.choice(commands), f"wait {dice.choice([0, 0.1, 0.6, 0.6, 1.5])}"


def hedbanz_config(seed, **options):
    dice = random.Random(seed)
    options = {
        "players": dice.sample(COLORS, dice.randint(2, 6)),
        "seconds": dice.choice([5, 9]),
        "tokens": dice.choice([2, 6]),
        "grace_seconds": dice.choice([0, 1]),
        "auto_start": dice.choice(["true", "false"]),
    } | options
    return "\n".join(f"hedbanz.{key} = {value}" for key, value in options.items())


def hilarium_config(seed):
    options = f"players = {3 + seed % 3}, rounds = 2, elimination = {str(seed % 4 > 0).lower()}"
    return f"game = 'hilarium'\nhilarium = {{{options}}}"


@pytest.mark.parametrize("seed", range(6))
def test_tokens_agree_with_the_moves_that_were_heard_and_undo_restores_them(new_table, seed):
    table = new_table(hedbanz_config(seed), seed)
    table.roll()
    fresh = table.tokens
    history = [fresh]
    for tap, wait in mash(seed, 200, [*TAPS, "hold correct 1", "hold swap 0.02"]):
        before = table.status()
        table.listen()
        table.do(tap)
        if table.screen == "menu":
            table.tap("back")
        heard, tokens = table.listen(), dict(history[-1])
        if before["screen"] == "win" and table.screen != "win" and "undo" not in heard:
            history = [fresh]
            table.roll(table.screen == "home")
        elif "undo" in heard:
            history.pop()
        elif "swap" in heard:
            tokens[before["game"]["guesser"]] += 1
            history.append(tokens)
        elif "correct" in heard or "win" in heard:
            scorers = [before["game"]["guesser"], *before["game"]["actors"]]
            history.append(tokens | {player: max(0, tokens[player] - 1) for player in scorers})
        table.do(wait)
        assert table.tokens == history[-1]
        assert table.bank == max(0, 72 - sum(history[-1].values()))


def assert_secret(table, field, peeker=None):
    """The picture must be the same whatever the secret numbers are."""
    gadget = table.rig.gadget
    flow, model = gadget.shell.session.game, table.config.wiring.display.model
    if flow and not flow.finished:
        real = getattr(flow.state, field)
        others = tuple(n and n + 37 * (seat != peeker) for seat, n in enumerate(real))
        # The state is changed in place, because a new one would end a look at a secret.
        object.__setattr__(flow.state, field, others)
        picture = draw(gadget.shell.screen(table.rig.clock.now), model).image
        object.__setattr__(flow.state, field, real)
        assert gadget.shell.is_off or picture == table.rig.shown.frame.image


@pytest.mark.parametrize("seed", range(4))
def test_hidden_counts_never_reach_the_screen(new_table, seed):
    table = new_table(hedbanz_config(seed, hidden_tokens="true", tokens=40), seed)
    table.roll()
    for step in mash(seed, 250):
        table.do(*step)
        peeking = table.screen == "ready" and table.rig.board.is_down("correct")
        flow = table.rig.gadget.shell.session.game
        if flow and table.name == "hedbanz" and flow.state.table.hidden_tokens:
            assert_secret(table, "tokens", flow.state.guesser if peeking else None)
            assert table.screen != "fix" or abs(table.choice) <= 12


@pytest.mark.parametrize("seed", range(5))
def test_every_buck_is_accounted_for_and_no_balance_is_drawn_before_the_final(new_table, seed):
    table = new_table(hilarium_config(seed), seed)
    table.roll()
    for number, step in enumerate(mash(seed, 400)):
        table.do(*step)
        if (
            number % 50 == 0
            and table.screen in ("deal", "face", "acting", "left")
            and table.panel == "on"
        ):
            table.do("up correct", "up swap")
            table.menu("no-counting fine")
            table.roll(2)
        if table.game and table.name == "hilarium":
            state = table.rig.gadget.shell.session.game.state
            assert sum(state.bucks) + state.pot + state.bank == 100 * len(state.bucks)
            assert min(state.bucks) >= 0
            assert_secret(table, "bucks")


@pytest.mark.parametrize("seed", range(8))
def test_no_sequence_of_presses_raises_or_leaves_the_gadget_stuck(new_table, seed):
    config = hilarium_config(seed) if seed % 2 else hedbanz_config(seed)
    table = new_table(config, seed, lazy=False)
    for step in mash(seed, 200, [*ANYTHING, *["hold back 1.1", "tap swap", "tap correct"] * 6]):
        table.do(*step)
        if table.screen == "off":
            table.restart()
    table.do("up correct", "up swap", "tap back")
    table.menu("end game", "yes") if table.game else table.menu("resume")
    table.tap(*["back"] * 15)
    table.roll()
    assert table.screen in ("ready", "deal")


@pytest.mark.parametrize("seed", range(6))
def test_a_restart_after_every_step_finds_the_same_game(new_table, seed):
    config = hilarium_config(seed) if seed % 2 else hedbanz_config(seed, auto_start="false")
    table = new_table(config, seed)
    table.roll()
    dice = random.Random(seed)
    for _ in range(45):
        if table.screen == "paused":
            table.roll()
        table.do(f"wait {dice.choice([0.6, 0.6, 3])}", dice.choice(TAPS))
        if table.screen in ("counts", "menu", "confirm"):
            table.tap("back")
        before = table.status()
        table.restart()
        if before["screen"] == "home":
            continue
        if before["screen"] in ("win", "final"):
            table.menu("last game")
        after = table.game
        if before["screen"] == "clock":
            assert 0 <= after.pop("seconds_left") - before["game"].pop("seconds_left") < 4
        assert after == before["game"]
        if table.screen == "resume":
            table.roll()
        becomes = {"clock": "paused", "time_up": "ready"}.get(before["screen"], before["screen"])
        assert (table.screen, table.choice, table.seat) == (
            becomes,
            before["choice"],
            before["seat"],
        )
