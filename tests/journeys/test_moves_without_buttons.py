"""A game ends the same whether its moves come from the buttons or from elsewhere."""

import pytest

from device.games import SAVE_TAGS
from device.games.hedbanz.moves import Guess, SwapCard
from device.games.hilarium.draft import Step
from device.games.hilarium.moves import Answer, Fanfare, GoTo, StepBy
from device.games.running import Undo
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from drivers.storage.sqlite_store import SqliteStore
from rules.hedbanz import Roll, StartClock
from rules.hilarium import Settle, Tally

# Each action takes two seconds, however it is sent. Only the table without buttons has the menu.
ROLL_BLUE, ROLL_GREEN = ("roll", Roll("blue")), ("roll", Roll("green"))
START, GUESS = ("roll", StartClock()), ("correct", Guess())
SWAP, UNDO = ("swap", SwapCard()), ("back", Undo())
TIME_RUNS_OUT = ["wait"] * 8
FIRST_TURN = [ROLL_BLUE, START, GUESS, SWAP, GUESS, UNDO, *TIME_RUNS_OUT]
HEDBANZ = {
    "paper": [*FIRST_TURN, "open menu", ROLL_GREEN, START, GUESS, GUESS],
    # A card is never shown under the menu, so the clock starts once that has been closed.
    "screen": [*FIRST_TURN, "open menu", ROLL_GREEN, "close menu", START, GUESS, GUESS],
}


def submit(table, move):
    response = table.rig.shell.submit(table.session.game.making(move), table.rig.clock.now)
    assert response, f"{move} was refused"
    if response.cue:
        table.rig.gadget.player.play(response.cue)


def open_menu(table):
    table.rig.shell.open_menu(table.rig.clock.now)


def outcome(table):
    table.wait(20)
    sounds = [cue for cue in table.listen() if cue not in ("click", "menu")]
    game, scoreboard = table.game, table.scoreboard
    table.close()
    saved = SaveCodec(SAVE_TAGS).decode(SqliteStore(table.folder, FORMAT).load())
    return {"sounds": sounds, "game": game, "scoreboard": scoreboard, "saved": saved}


def play_hedbanz(table, actions, by_buttons):
    """Returns the card after each action, and the moves that were made under the menu."""
    cards, under_the_menu = [], []
    table.load_die("blue", "green")
    table.do("tap roll", "wait 2")
    for action in actions:
        ends = table.rig.clock.now + 2
        match action, by_buttons:
            case (button, _), True:
                table.tap(button)
            case (_, move), False:
                submit(table, move)
                table.wait(0)
                if table.screen == "menu":
                    under_the_menu.append(move)
            case "open menu", False:
                open_menu(table)
            case "close menu", False:
                table.tap("back")
        table.wait(round(ends - table.rig.clock.now, 6))
        cards.append(table.card)
    return cards, under_the_menu


@pytest.mark.parametrize("cards", HEDBANZ)
def test_hedbanz_by_moves_ends_as_by_buttons(new_table, cards):
    config = f"hedbanz = {{tokens = 3, cards = '{cards}'}}"
    pressed, sent = new_table(config), new_table(config)
    cards_by_buttons, _ = play_hedbanz(pressed, HEDBANZ[cards], by_buttons=True)
    cards_by_moves, under_the_menu = play_hedbanz(sent, HEDBANZ[cards], by_buttons=False)
    assert under_the_menu
    assert cards_by_moves == cards_by_buttons
    assert (len(set(cards_by_moves)) > 4) == (cards == "screen")
    result = outcome(pressed)
    assert outcome(sent) == result
    assert (result["scoreboard"], result["sounds"][-1]) == ({"blue": 1}, "win")


def send_a_round(table, tally):
    for move in (GoTo("face"), GoTo("acting"), Fanfare(), GoTo("tally")):
        submit(table, move)
        table.wait(2)
    answers = [Answer(Step("pot"), tally.pot_taker), Answer(Step("gotcha"), tally.gotcha)]
    for seat, (left, matched) in enumerate(zip(tally.left, tally.matched, strict=True)):
        answers += [Answer(Step("left", seat), left), Answer(Step("matched", seat), matched)]
    for answer in answers:
        submit(table, answer)
        submit(table, StepBy(1))
    submit(table, Settle(tally))
    table.wait(2)


def test_hilarium_by_moves_ends_as_by_buttons(new_table):
    config = "game = 'hilarium'\nhilarium = {players = 3, rounds = 2}"
    rounds = [Tally(0, 1, (0, 1, 1), (20, 16, 14)), Tally(2, 0, (1, 1, 0), (14, 14, 22))]
    pressed, sent = new_table(config), new_table(config)
    pressed.roll()
    for tally in rounds:
        pressed.roll(2)
        pressed.score()
        pressed.tally(tally.left, tally.matched, str(tally.pot_taker + 1), str(tally.gotcha + 1))
        pressed.settle()
    sent.roll()
    open_menu(sent)
    send_a_round(sent, rounds[0])
    assert (sent.screen, sent.round) == ("menu", 2)
    sent.tap("back")
    send_a_round(sent, rounds[1])
    result = outcome(pressed)
    assert outcome(sent) == result
    assert result["scoreboard"] == {"3": 1}
