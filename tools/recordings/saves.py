"""The saves that are recorded for a format, each with what its writer did on opening it again."""

import tempfile
from pathlib import Path

from tools.recordings.recorder import Recorder
from tools.recordings.replays import (
    DEAL_TO_STOP,
    END_GAME,
    HIDDEN,
    HILARIUM,
    LAST_GAME,
    MENU,
    MORE,
    NAMED,
    ROLL,
    SCORE,
    SIX,
    START_CLOCK,
    STOP,
    SWAP,
    THREE,
    accept_the_rest,
    end_turn,
    fine,
    fix,
    play_to_the_win,
    settle,
    tally,
    turn,
)

# An evening yields the name of a save whenever one is to be taken. The part of the name before any
# "+" is the screen that is then on show.


def hedbanz_for_three(player):
    player.do("tap roll")
    turn(player, SCORE, SWAP)
    yield "ready"
    player.do(ROLL)
    yield "actor"
    player.do(ROLL, SCORE, "wait 1")
    yield "clock"
    yield "clock+power-cut"
    player.do(MENU)
    yield "menu"
    player.do("choose how to play")
    yield "help"
    player.do("tap back, choose fix a score")
    yield "fix_seat"
    player.do("choose red")
    yield "fix"
    player.do("choose 5")
    yield "paused"
    player.do(ROLL, f"wait {player.seen['game.seconds_left'] + 0.5:g}")
    yield "time_up"
    player.do("wait 6, restart")
    yield "resume"
    player.do("choose continue")
    play_to_the_win(player)
    yield "win"
    player.do("wait 4, tap roll")
    turn(player, SWAP)
    yield "ready+rematch"


def hedbanz_with_hidden_tokens(player):
    player.do("tap roll", START_CLOCK, SCORE, "wait 8.5, tap correct")
    yield "time_up+hidden-and-grace"
    player.do("wait 6", fix("green", 2), MENU, "choose sound, choose end game")
    yield "confirm+hidden-and-muted"
    player.do("choose yes")
    yield "home+game-ended"
    player.do("tap correct", ROLL, fix("2", 30), ROLL)
    yield "face+earlier-hedbanz"
    player.do(MENU, "choose self-test")
    yield "selftest"
    player.do("restart, choose continue, down back, wait 2.5")
    yield "powering_off"
    player.do("wait 4")
    yield "off"


def hedbanz_for_six(player):
    player.do("tap roll", ROLL, "wait 5.5, tap correct, wait 12", ROLL, "wait 2")
    yield "actor+counting-in"


def hedbanz_past_the_undo_depth(player):
    """Each turn is three moves, so the first scores can no longer be undone."""
    player.do("tap roll")
    for number in range(350):
        turn(player, *[SCORE, SWAP] * (number % 120 == 0))
    player.do(START_CLOCK, SCORE)
    yield "clock+long-game"


def setting_up(player):
    player.do("tap correct")
    yield "home"
    player.do("tap swap, choose 3")
    yield "setup"


def setting_up_hedbanz(player):
    player.do("tap swap, choose 3, choose orange, choose red, choose blue, choose purple")
    player.do("choose green, choose seconds, choose 10, choose tokens, choose 7")
    yield "setup+options"


def hilarium_with_names(player):
    player.do("tap roll", fine("Bo", "Ada"), fine("Bo", "Zoë"))
    yield "deal+fines"
    player.do(MENU, "choose no-counting fine")
    yield "offender"
    player.do("choose Ada")
    yield "catcher"
    player.do("choose Zoë", ROLL)
    yield "face"
    player.do(ROLL)
    yield "acting"
    player.do("tap swap")
    yield "exchange"
    player.do(ROLL, STOP)
    yield "pot"
    player.do("choose Ada")
    yield "gotcha"
    player.do("choose Bo, choose 0, choose 8, tap correct")
    yield "left"
    player.do(ROLL, "tap swap")
    yield "matched"
    yield "matched+power-cut"
    player.do(ROLL, "choose 1, choose 1")
    yield "review"
    player.do("tap correct")
    yield "counts"
    player.do("choose done", ROLL, fine("Ada", "Bo"), fix("Zoë", 20), ROLL, "tap back, tap back")
    yield "review+reopened-with-deferred-moves"


def hilarium_with_players_out(player):
    player.do("tap correct, tap roll", START_CLOCK, SCORE, END_GAME, "tap correct", ROLL)
    player.do(fix("Bo", -60), DEAL_TO_STOP)
    tally(player, "nobody", "Bo", 0, 9, 3, 0, 1, 5)
    settle(player)
    yield "out"
    player.do(ROLL, fix("Zoë", -100))
    yield "deal+one-out"
    player.do(DEAL_TO_STOP)
    tally(player, "Ada", "Zoë", 0, 14, 4, 0)
    settle(player)
    player.do(ROLL, "wait 4")
    yield "final"


def a_family_with_cards_on_the_screen(player):
    player.do("tap roll", MORE, "choose cards", MORE, "choose names, choose red, choose Gran")
    player.do("tap back")
    player.do(MORE, "choose sit out, choose green", MORE, "choose join, choose orange")
    player.do(MORE, "choose skip turn", START_CLOCK, SCORE, SWAP, "tap back")
    yield "clock+cards"
    end_turn(player)
    player.do(MORE, "choose finish now, choose yes, wait 4")
    yield "win+finished-early"
    player.do(ROLL, MENU, "choose volume, choose resume", MORE)
    yield "menu+scoreboard"


def a_quick_tally_with_a_newcomer(player):
    player.do("tap roll", MORE, "choose join, choose new", MORE, "choose sit out, choose 2")
    player.do(ROLL, ROLL, "tap correct", STOP)
    yield "pot+after-the-fanfare"
    player.do("choose 1, choose 3, choose -2")
    yield "net"


def a_household_with_wins(player):
    """Wins under a name, a color and a seat's number, and choices that differ from the file's."""
    player.do("tap swap, choose 2, choose purple, choose red, choose seconds, choose 15")
    player.do("choose names, choose purple, choose Dad, tap back, choose done", ROLL)
    player.do(fix("purple", 0), "wait 4", ROLL, fix("red", 0), "wait 4, tap swap, tap correct")
    player.do(ROLL, fix("2", 30), MORE, "choose finish now, choose yes, wait 4")
    player.do(MENU, "choose volume, choose sound, choose resume")
    yield "final+wins"


def teams_with_a_last_round(player):
    player.do("tap roll")
    player.do(START_CLOCK, SCORE)
    yield "paused+team-is-done"
    player.do("wait 2", ROLL)
    yield "ready+last-round"


def a_couple_with_a_best_result(player):
    player.do("tap roll")
    play_to_the_win(player)
    player.do("wait 4", ROLL)
    turn(player, SWAP)
    yield "ready+couple"


def a_child_with_easy_cards(player):
    player.do("tap roll", MORE, "choose names, choose red, choose easy cards")
    while player.screen != "ready":
        player.do("tap back")
    turn(player, SCORE, SWAP)
    player.do(START_CLOCK, SCORE)
    yield "clock+easy"


def writing_our_own_deck(player):
    player.do("tap roll", MORE, "choose cards, choose pen", ROLL, ROLL, ROLL)
    yield "dictation"


def hilarium_on_phones(player):
    player.do("phones on, tap roll, phones join", ROLL, ROLL, "wait 4, phones match, phones match")
    yield "acting+phones"
    yield "acting+phones-power-cut"
    player.do("phones stop, wait 4")
    yield "review+phones"


def hedbanz_on_phones(player):
    player.do("phones on, tap roll, phones join, phones share", ROLL, START_CLOCK, SCORE)
    yield "clock+phones"


def a_win_that_has_followed_a_name(player):
    """Red wins on phones and is then named, while the other seats' phones go by their colors."""
    player.do("phones on, tap roll, phones join", ROLL, fix("red", 0), "wait 4", ROLL)
    player.do(MORE, "choose names, choose red, choose Mum, tap back")
    yield "ready+named-winner"


def a_guest_who_writes_a_card(player):
    player.do("phones on, tap roll, phones write", ROLL)
    yield "ready+guest"


def a_mix_of_packs_and_a_late_guess(player):
    player.do("tap roll", MORE, "choose deck, choose animals, choose sayings")
    while player.screen != "ready":
        player.do("tap back")
    turn(player, SCORE)
    yield "ready+packs"
    player.do(MORE, "choose late guess", MORE, "choose seconds, choose 30")
    yield "ready+late-guess"


EVENINGS = [
    (a_guest_who_writes_a_card, "hedbanz.cards = 'phones'"),
    (a_mix_of_packs_and_a_late_guess, "hedbanz.cards = 'screen'"),
    (a_win_that_has_followed_a_name, "hedbanz.cards = 'phones'"),
    (teams_with_a_last_round, "hedbanz = {teams = true, tokens = 1}"),
    (a_couple_with_a_best_result, "hedbanz = {players = ['red', 'blue'], tokens = 2}"),
    (a_child_with_easy_cards, "hedbanz = {cards = 'screen', easy_names = ['Leo']}"),
    (writing_our_own_deck, HILARIUM),
    (hilarium_on_phones, HILARIUM + "hilarium.cards = 'phones'"),
    (hedbanz_on_phones, "hedbanz.cards = 'phones'"),
    (a_household_with_wins, "hedbanz.tokens = 7\nhedbanz.names.blue = 'Ada'"),
    (a_family_with_cards_on_the_screen, ""),
    (a_quick_tally_with_a_newcomer, "game = 'hilarium'\nhilarium.tally = 'quick'"),
    (hedbanz_for_three, THREE),
    (hedbanz_with_hidden_tokens, HIDDEN),
    (hedbanz_for_six, SIX),
    (hedbanz_past_the_undo_depth, "hedbanz.seconds = 5"),
    (setting_up, ""),
    (setting_up_hedbanz, ""),
    (hilarium_with_names, NAMED),
    (hilarium_with_players_out, NAMED),
]


def record():
    """The files of each save under `NAME/state/`, and its `NAME/transcript.jsonl`."""
    files = {}
    for evening, config in EVENINGS:
        for name, state in saves_of(evening, config):
            files |= {f"{name}/state/{file}": data for file, data in state.items()}
            files[f"{name}/transcript.jsonl"] = reopened(state, config)
    return files


def saves_of(evening, config):
    """Each save is taken from a run of its own, since stopping the gadget changes the evening."""
    taken = []
    while True:
        with tempfile.TemporaryDirectory() as scratch:
            with Recorder(Path(scratch), config) as player:
                player.rig.watch_the_disk()
                name = next((name for name in evening(player) if name not in taken), None)
                if name is None:
                    return
                assert player.screen == name.partition("+")[0], f"{name} is on {player.screen}"
                while_running = contents(scratch)
            taken.append(name)
            yield name, while_running if name.endswith("power-cut") else contents(scratch)


def contents(folder):
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def restore(state, folder):
    """Write the files of a save into a state folder."""
    for name, data in state.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def reopened(state, config):
    """The transcript of playing on, restarting, undoing it all, and opening the last game."""
    with tempfile.TemporaryDirectory() as scratch:
        restore(state, Path(scratch))
        with Recorder(Path(scratch), config, seed=2) as player:
            player.do("status")
            return_to_the_game(player)
            play_on(player)
            player.do("restart")
            return_to_the_game(player)
            if offers_last_game(player):
                player.do(LAST_GAME)
                undo_everything(player)
                player.do(LAST_GAME)
            undo_everything(player)
        return player.transcript


def offers_last_game(player):
    """The look is left out of the transcript."""
    player.take(MENU)
    offered = "last game" in player.choices()
    player.take("tap back")
    return offered


def return_to_the_game(player):
    if player.screen == "resume":
        player.do("choose continue, wait 2")
    else:
        player.do(LAST_GAME if offers_last_game(player) else ROLL, "wait 2")


def play_on(player):
    """Play to the end of a turn or a round, unless the game is over."""
    if player.screen in ("win", "final"):
        return
    if player.seen["game.name"] == "hedbanz":
        play_a_turn(player)
    elif player.session.game.uses_phones:
        end_a_dealt_round(player)
    else:
        play_a_round(player)


def play_a_turn(player):
    while player.screen not in ("clock", "win"):
        player.do(ROLL)
    player.do(SCORE)
    if player.screen != "win":
        end_turn(player)


def end_a_dealt_round(player):
    """The payout shows that every hand and match has come through."""
    while player.screen != "confirm":
        player.do("wait 4, tap roll")
    player.do("choose yes, wait 4", ROLL)


def play_a_round(player):
    while player.screen in ("cards", "dictation", "out", "deal", "face", "exchange", "acting"):
        player.do(STOP if player.screen == "acting" else ROLL)
    accept_the_rest(player)
    settle(player)


def undo_everything(player):
    player.do("tap back")
    while "nothing to undo" not in player.words.lower():
        player.do("tap back")
