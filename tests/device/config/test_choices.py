"""What was chosen on the gadget survives whatever happens to the config."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from device.games import GAMES
from device.options import toml_value

CONFIG = '[hedbanz]\ntokens = 7\ncards = "paper"\nplayers = ["red", "blue"]\n'


def open_options(table):
    """Go through the first questions of the setup, keeping each answer."""
    table.tap("swap")
    while table.choice != "done":
        table.roll()


def choose_three_players_a_name_and_screen_cards(table):
    table.tap("swap")
    table.choose(3)
    while table.choice != "done":
        table.roll()
    for choice in ("cards", "screen", "names", "red", "Dad"):
        table.choose(choice)
    table.tap("back")
    table.choose("done")


def next_table(table, game="hedbanz"):
    return table.rig.gadget.shell.session.household.table(GAMES[game].options)


def assert_choices_stand(table):
    chosen = next_table(table)
    assert chosen.players == ("red", "blue", "orange")
    assert (chosen.names, chosen.cards) == ((("red", "Dad"),), "screen")


def test_a_new_key_in_the_file_changes_nothing_else(card):
    card.boot(CONFIG)
    choose_three_players_a_name_and_screen_cards(card)
    card.boot(CONFIG + "seconds = 30")
    assert_choices_stand(card)
    card.start_turn()
    assert (round(card.seconds_left), card.tokens["red"], bool(card.card)) == (30, 7, True)


def test_the_next_table_follows_a_choice_and_the_forgetting_of_it(new_table):
    table = new_table(CONFIG)
    settings = table.session.household.settings
    assert next_table(table).tokens == 7
    settings.choose("hedbanz.tokens", 9)
    assert next_table(table).tokens == 9
    settings.forget("hedbanz.tokens")
    assert next_table(table).tokens == 7


@pytest.mark.parametrize("has_last_good", [True, False])
@pytest.mark.parametrize("mishap", ["", None, "[hedbanz]\ncards = paper", "hedbanz.tokens = 0"])
def test_an_empty_missing_or_bad_file_for_one_start_loses_nothing(card, mishap, has_last_good):
    card.boot(CONFIG)
    choose_three_players_a_name_and_screen_cards(card)
    card.close()
    if not has_last_good:
        (card.folder / "last-good.toml").unlink()
    card.boot(mishap)
    assert_choices_stand(card)
    # A game is started, so that the gadget saves while the file is away.
    card.start_turn()
    card.boot(CONFIG)
    assert_choices_stand(card)
    assert next_table(card).tokens == 7


@pytest.mark.parametrize(
    ("game", "two_names", "third_seat"),
    [
        ("hedbanz", 'hedbanz.names = {red = "Ada", blue = "Bo"}', "green"),
        ("hilarium", 'hilarium.players = ["Ada", "Bo", "3", "4"]', "3"),
    ],
)
def test_names_from_the_file_and_a_name_given_in_mid_game_all_last(
    new_table, game, two_names, third_seat
):
    table = new_table(f'game = "{game}"')
    table.roll()
    table.restart(f'game = "{game}"\n{two_names}')
    table.roll()
    table.more("names", third_seat, "Dad")
    table.restart()
    assert [seat.name for seat in next_table(table, game).seats] == ["Ada", "Bo", "Dad", ""]


# No value here rules out a value of another key, as one name on two colors would.
VALUES = {
    "game": ["hedbanz", "hilarium"],
    "language": ["en", "de", "pl"],
    "power_off_minutes": [0, 30],
    "hedbanz.players": [["red", "blue"], ["green", "red", "blue", "purple"]],
    "hedbanz.seconds": [10, 20, 45],
    "hedbanz.tokens": [3, 12, 20],
    "hedbanz.hidden_tokens": [True, False],
    "hedbanz.grace_seconds": [0, 1, 1.5],
    "hedbanz.auto_start": [True, False],
    "hedbanz.cards": ["paper", "screen"],
    "hedbanz.deck": ["all", "pictures"],
    "hedbanz.names.red": ["Ada", "Bo"],
    "hedbanz.names.blue": ["Cy", "Di"],
    "hilarium.players": [["Ed", "Flo", "Gus"], ["Ed", "Hal", "Ivy", "Jo"]],
    "hilarium.faces": [["red", "blue"], ["blue", "green"]],
    "hilarium.rounds": [1, 4, 9],
    "hilarium.deck_cards": [55, 110],
    "hilarium.elimination": [True, False],
    "hilarium.tally": ["full", "quick"],
    "buzzer.pin": [13, 18],
}


def as_text(settings):
    return "".join(f"{key} = {toml_value(value)}\n" for key, value in settings.items())


def flattened(table, prefix=""):
    values = {}
    for key, value in table.items():
        if isinstance(value, dict):
            values |= flattened(value, f"{prefix}{key}.")
        else:
            values[prefix + key] = value
    return values


def choose_at_random(table, chance):
    """Press at random through the options of each game, which keep every answer at once."""
    for _game in GAMES:
        open_options(table)
        for _press in range(25):
            if table.screen == "home":
                break
            table.tap(*["correct"] * chance.randrange(1, 8))
            # Teams rule hidden tokens out, so with them one key could not change alone.
            if table.choice == "teams":
                table.tap("correct")
            table.roll()
        table.restart()
        table.tap("correct")


def start_next_game(table):
    """The settings of the game that ROLL now starts, as the config would give them."""
    table.roll()
    game = table.rig.gadget.shell.session.game
    values = game.options.with_section(game.options.values_of(game.state.table))
    return flattened(
        tomllib.loads(as_text({key: v for key, v in values.items() if v not in ("", ())}))
    )


@pytest.mark.parametrize("key", VALUES)
def test_after_any_choices_an_edit_of_one_key_changes_that_key_alone(pantobox, new_table, key):
    chance = Random(key)
    file = {each: chance.choice(VALUES[each]) for each in chance.sample(list(VALUES), 8)}
    table = new_table(as_text(file))
    while len(table.session.household.settings.saved.chosen) < 3:
        choose_at_random(table, chance)

    def check_config():
        Path("c.toml").write_text(as_text(file))
        out = pantobox("check-config", "--config", "c.toml", "--state-dir", str(table.folder))[1]
        return flattened(tomllib.loads(out))

    before = check_config()
    for value in VALUES[key]:
        if value == file.get(key):
            continue
        file[key] = value
        expected = before | {key: value}
        assert check_config() == expected
        table.restart(as_text(file))
        assert check_config() == expected
    if key.split(".")[0] in GAMES and not key.startswith(expected["game"]):
        table.tap("correct")
    played = start_next_game(table)
    prefix = table.game["name"] + "."
    assert played == {each: expected[each] for each in expected if each.startswith(prefix)}
