"""The games that are recorded for a release, and the steps that they are made of.

They pause as people do: two seconds after a Stop or a change of turn. Lists are walked by name.
"""

import tempfile
from pathlib import Path

from tools.recordings.recorder import Recorder

ROLL = "wait 1, tap roll"
MENU = "hold back 1.1"
MORE = "wait 2, tap swap"
START_CLOCK = f"{ROLL}, wait 1.6, tap roll"
SCORE, SWAP = "wait 1.6, tap correct", "wait 1.6, tap swap"
STOP = "wait 1, tap roll, wait 2"
DEAL_TO_STOP = f"{ROLL}, {ROLL}, {STOP}"
END_GAME = f"{MENU}, choose end game, choose yes"
LAST_GAME = f"{MENU}, choose last game"

THREE = """[hedbanz]
players = ["green", "red", "purple"]
second_colors = ["yellow", "blue", "orange"]
tokens = 4
seconds = 10
names = {green = "Zoë", purple = "Łukasz"}
"""
HIDDEN = "hedbanz = {hidden_tokens = true, tokens = 5, seconds = 10, grace_seconds = 1.5}"
SIX = """[hedbanz]
players = ["purple", "orange", "yellow", "green", "blue", "red"]
tokens = 3
seconds = 5
auto_start = true
"""
TEAMS = """[hedbanz]
teams = true
players = ["red", "blue", "green"]
tokens = 2
cards = "screen"
"""
HILARIUM = 'game = "hilarium"\n'
NAMED = HILARIUM + 'hilarium = {players = ["Ada", "Bo", "Zoë"], rounds = 3, deck_cards = 20}'


def end_turn(player):
    player.do(f"wait {player.seen['game.seconds_left'] + 0.5:g}", "wait 6")


def turn(player, *steps):
    player.do(START_CLOCK, *steps)
    if player.screen != "win":
        end_turn(player)


def play_to_the_win(player):
    while player.screen != "win":
        turn(player, SCORE, SCORE)


def tally(player, pot, gotcha, *counts):
    """Answer up to `review`. The counts are each seat's cards left, then its cards matched."""
    player.do(*(f"choose {answer}" for answer in (pot, gotcha, *counts)))


def accept_the_rest(player):
    """Take what each question of the tally offers, up to `review`."""
    while player.screen != "review":
        player.do("tap correct" if player.seen["choice"] is None else ROLL)


def settle(player):
    """From `review` to the payout, even if the cards do not add up."""
    player.do(ROLL)
    if player.screen == "confirm":
        player.do("choose yes")


def fine(offender, catcher):
    return f"{MENU}, choose no-counting fine, choose {offender}, choose {catcher}"


def fix(seat, number):
    return f"{MENU}, choose fix a score, choose {seat}, choose {number}"


def hedbanz_with_the_defaults(player):
    player.do("tap roll")
    turn(player, SCORE, SWAP, SCORE)
    while player.screen != "win":
        turn(player, *[SCORE] * 4)
    player.do("tap roll, tap back, wait 1, tap roll, wait 1.6, tap correct, wait 4, tap roll")


def hedbanz_for_three(player):
    player.do("tap roll")
    play_to_the_win(player)
    player.do("wait 4, tap swap", LAST_GAME, "tap back")


def hedbanz_for_six_with_auto_start(player):
    player.do("tap roll", ROLL, MENU, "choose resume, wait 6", ROLL, SCORE)
    end_turn(player)
    while player.screen != "win":
        player.do(ROLL, "wait 2, wait 3.5, tap correct, wait 12")


def hedbanz_hidden_with_grace(player):
    player.do("tap roll, wait 2, hold correct 1", START_CLOCK)
    player.do("wait 10.3, tap swap, tap correct, tap correct, wait 6")
    player.do(START_CLOCK, "wait 11.5, tap correct, wait 6", fix("green", -2), "tap back")
    player.do(fix("blue", 2), fix("yellow", -6), "tap back")
    play_to_the_win(player)


def hedbanz_slaps_and_undo(player):
    player.do("tap roll, tap back, tap roll, wait 1, tap roll, tap roll, tap correct", ROLL)
    player.do("tap correct, tap correct, tap swap, tap swap, wait 1, tap correct, tap back")
    player.do("tap correct", MENU, "wait 30, choose resume, tap correct, tap back", ROLL)
    end_turn(player)
    player.do(fix("red", 9), START_CLOCK, SCORE, *["tap back"] * 5, "restart, choose continue")
    player.do(ROLL, SCORE, fix("green", 0), "tap back")


def edges_and_holds(player):
    player.do("status, down roll, status, up roll, status, wait 1, down roll, up roll, status")
    player.do("wait 1, down roll, up roll, wait 1, down correct, up correct, status, wait 2")
    player.do("down swap, status, wait 2, up swap, wait 1, down back, status, wait 0.2, up back")
    player.do("status, wait 1, down back, up back, wait 1, hold correct 4")
    player.do("down correct, down swap, wait 0.1, up correct, up swap, status, wait 1")
    player.do("down back, wait 0.9, wait 0.2, up back, status, choose fix a score, choose red")
    player.do("hold correct 1.5, hold swap 0.75", ROLL)
    player.do("wait 1, down back, wait 2.5, wait 1, up back, status, choose resume")
    player.do("wait 700, tap roll, wait 1, hold back 5.2, wait 1, restart, choose continue")


def setup_with_the_default_answers(player):
    for _ in range(2):
        player.do("tap swap")
        while player.screen == "setup":
            player.do(ROLL)
        player.do(ROLL, ROLL, END_GAME, "tap correct")


def setup_of_hedbanz(player):
    player.do("tap swap, choose 3, choose orange, choose red, choose blue, choose purple")
    player.do("choose green, choose seconds, choose 10, choose tokens, choose 9")
    player.do("choose grace seconds, choose 0.5, choose hidden tokens, choose auto start")
    player.do("choose done, restart", ROLL, ROLL, "wait 6, tap correct, wait 20")


def setup_of_hilarium(player):
    player.do("tap swap, choose 4, choose Zoë, choose Ada, choose Bo")
    while player.seen["choice"] != "done":
        player.do(ROLL)
    player.do("choose faces, choose red, choose purple, choose rounds, choose 1")
    player.do("choose deck cards, choose 25, choose elimination, choose done, restart")
    player.do(ROLL, DEAL_TO_STOP)
    accept_the_rest(player)
    settle(player)


def hilarium_with_the_defaults(player):
    player.do("tap roll")
    for seat in "1234":
        player.do(DEAL_TO_STOP, f"choose {seat}, choose {'2' if seat == '1' else '1'}")
        accept_the_rest(player)
        settle(player)
    player.do("tap roll, wait 4, tap back", ROLL, "wait 4, tap roll")


def hilarium_with_a_miscount_and_fines(player):
    player.do("tap roll", fine("Bo", "Ada"), fine("Bo", "Zoë"), "tap back", fine("Bo", "Ada"))
    player.do(ROLL, "tap back", ROLL, ROLL, "tap swap", ROLL, "tap swap, tap back", STOP)
    tally(player, "Ada", "Bo", 0, 8, 2, 3, 1, 1)
    player.do("tap correct, choose Zoë, choose 1, choose 4, choose done", ROLL)
    player.do(fine("Bo", "Zoë"), fix("Ada", -20), MENU, "choose undo a fine", ROLL, "tap back")
    player.do("tap back, tap back, tap correct", ROLL, "restart, choose continue", ROLL)
    player.do(ROLL, ROLL, "wait 1, tap correct, wait 3")


def hilarium_until_one_is_left(player):
    player.do("tap roll", fix("Bo", -60), DEAL_TO_STOP)
    tally(player, "nobody", "Bo", 0, 9, 3, 0, 1, 5)
    player.do(ROLL, "tap back", ROLL, ROLL, fix("Zoë", -100), DEAL_TO_STOP)
    tally(player, "Ada", "Zoë", 0, 14, 4, 0)
    settle(player)
    player.do(ROLL, "wait 4, tap swap")


def hilarium_for_eight_with_nobody_out(player):
    player.do("tap roll", fix("8", -80), DEAL_TO_STOP, "choose 3, choose 8")
    player.do(*[ROLL] * 14, "choose 5, choose 0")
    settle(player)
    player.do(DEAL_TO_STOP)
    accept_the_rest(player)
    settle(player)
    player.do("wait 4")


def hedbanz_with_cards_on_the_screen(player):
    player.do("tap roll", MORE, "choose cards", MORE, "choose deck, choose pictures")
    player.do(ROLL, "wait 2, hold correct 1", ROLL, SCORE, SWAP, "tap back", MENU, "choose resume")
    player.do("wait 2, tap roll", SCORE, "restart, choose continue, wait 2, tap roll")
    end_turn(player)
    while player.screen != "win":
        player.do(ROLL, "wait 2, tap roll", SCORE, SCORE)
        if player.screen != "win":
            end_turn(player)


def hedbanz_coming_and_going(player):
    player.do("tap roll", MORE, "choose sit out, choose green", MORE, "choose join, choose orange")
    player.do(MORE, "choose skip turn", "tap back", MORE, "choose skip turn")
    turn(player, SCORE)
    player.do(MORE, "choose join, choose green", MORE, "choose sit out, choose red")
    turn(player, SWAP)
    player.do("tap back, tap back, tap back", MORE, "choose finish now, choose yes, wait 4")
    player.do("tap back", MORE, "choose finish now, choose yes, wait 4", ROLL)


def naming_a_seat(player):
    player.do("tap roll", MORE, "choose names, choose blue, choose new name, choose J, choose O")
    player.do("choose done")


def language_and_volume(player):
    player.do("tap roll", MENU, "choose language, choose de, choose volume, choose resume")
    turn(player, SCORE)
    player.do("restart, choose continue", MENU, "choose language, choose en, choose resume")


def hilarium_with_a_quick_tally(player):
    player.do("tap roll", MORE, "choose join, choose new", MORE, "choose sit out, choose 2")
    player.do(ROLL, ROLL, "tap correct", STOP)
    tally(player, "1", "3", 12, 10, 10, 12)
    player.do(ROLL, MORE, "choose join, choose 2", DEAL_TO_STOP)
    tally(player, "nobody", "2", 8, 7, 8, 8, 8)
    player.do(ROLL, MORE, "choose finish now, choose yes, wait 4")


def teams_to_the_last_round(player):
    player.do("tap roll")
    turn(player, SCORE, SWAP)
    turn(player, SCORE)
    player.do(MORE, "choose skip turn", "tap back", START_CLOCK, SCORE, "tap back", SCORE)
    end_turn(player)
    player.do(START_CLOCK, SCORE, SCORE, "wait 2", ROLL)
    player.do(START_CLOCK, SCORE, "wait 2", ROLL)
    turn(player, SWAP)


def a_couple_with_a_guess_at_the_buzzer(player):
    player.do("tap roll", START_CLOCK, "wait 20.3, tap correct, wait 6")
    play_to_the_win(player)
    player.do("wait 4", ROLL)


def names_and_easy_cards(player):
    player.do("tap roll", MORE, "choose names, choose red, choose Mum, choose blue")
    player.do("choose new name, choose L, choose E, choose O, choose done, choose blue")
    player.do("choose easy cards")
    turn(player, SCORE)
    player.do("tap back, tap back, tap back", fix("red", 0), "wait 4", ROLL)


def writing_a_deck_for_hilarium(player):
    player.do("tap roll", MORE, "choose cards, choose pen", ROLL, ROLL, "tap back")
    player.do("choose pen")
    while player.screen == "dictation":
        player.do(ROLL)
    player.do(DEAL_TO_STOP)
    accept_the_rest(player)
    settle(player)


def hilarium_dealt_to_phones(player):
    player.do("phones on, tap roll, phones join", ROLL, ROLL, "wait 4, phones stop, wait 4", ROLL)
    player.do(ROLL, "wait 5, phones match", ROLL, "choose yes, wait 4", ROLL, "wait 4")


GAMES = [
    (hedbanz_with_the_defaults, ""),
    (hedbanz_for_three, THREE),
    (hedbanz_for_six_with_auto_start, SIX),
    (hedbanz_hidden_with_grace, HIDDEN),
    (hedbanz_slaps_and_undo, 'hedbanz.players = ["red", "green"]\ndisplay.panel = "ssd1331"'),
    (edges_and_holds, ""),
    (setup_with_the_default_answers, ""),
    (setup_of_hedbanz, ""),
    (setup_of_hilarium, NAMED),
    (hilarium_with_the_defaults, HILARIUM),
    (hilarium_with_a_miscount_and_fines, NAMED),
    (hilarium_until_one_is_left, NAMED),
    (
        hilarium_for_eight_with_nobody_out,
        HILARIUM + "hilarium = {players = 8, rounds = 2, elimination = false}",
    ),
    (hedbanz_with_cards_on_the_screen, "hedbanz.tokens = 4"),
    (hedbanz_coming_and_going, ""),
    (naming_a_seat, ""),
    (language_and_volume, ""),
    (hilarium_with_a_quick_tally, HILARIUM + "hilarium.tally = 'quick'"),
    (teams_to_the_last_round, TEAMS),
    (a_couple_with_a_guess_at_the_buzzer, "hedbanz = {players = ['red', 'blue'], tokens = 3}"),
    (names_and_easy_cards, "hedbanz.cards = 'screen'"),
    (writing_a_deck_for_hilarium, HILARIUM),
    (hilarium_dealt_to_phones, HILARIUM + "hilarium = {cards = 'phones', rounds = 2}"),
]


def record():
    """Each game's transcript, by its name."""
    transcripts = {}
    for seed, (game, config) in enumerate(GAMES):
        with (
            tempfile.TemporaryDirectory() as folder,
            Recorder(Path(folder), config, seed) as player,
        ):
            game(player)
        transcripts[game.__name__] = player.transcript
    return transcripts
