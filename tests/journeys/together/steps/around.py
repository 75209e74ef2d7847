"""Steps around the games: ending one, starting the next, restarting, and editing the config."""

from tests.journeys.together.config_file import NAMES, as_toml
from tests.journeys.together.oracle.cards import GUESTS_CARD
from tests.journeys.together.oracle.expect import expect
from tests.journeys.together.steps.step import ANYWHERE, BETWEEN, IN_PLAY, RESULT, step


def start_from_home(evening):
    """A couple begins with its own game, since it lasts only until somebody joins."""
    gadget = evening.gadget
    is_couple = evening.table is None and len(evening.settings["hedbanz.players"]) == 2
    game = "HEDBANZ" if is_couple else evening.chance.choice(["HEDBANZ", "HEDBANZ", "HILARIUM"])
    if gadget.screen.body.headline != game:
        gadget.press("correct")
    if not is_couple and evening.chance.random() < 0.3:
        set_up(evening)
    gadget.press("roll")
    evening.begin_game()


def set_up(evening):
    """Say how many play, and answer by chance who sits where."""
    gadget = evening.gadget
    gadget.press("swap")
    usual_count = len(evening.settings["hedbanz.players"])
    gadget.pick(evening.chance.choice([2, 3, 4, usual_count, usual_count]))
    while gadget.screen.choice != "done":
        gadget.pick(evening.chance.choice(gadget.choices()))
    gadget.pick("done")
    evening.next_players.clear()


def start_again(evening):
    """Restart with the present settings, and go on with the game."""
    gadget = evening.gadget
    gadget.restart(as_toml(evening.settings))
    if gadget.screen.name == "resume":
        gadget.pick("continue")
    else:
        gadget.menu("last game")


def lasting_part(game):
    return {key: value for key, value in game.items() if key != "seconds_left"}


@step(0.8, *BETWEEN)
def finish_early(evening):
    evening.gadget.menu("finish now", "yes")
    evening.table.finish()


@step(0.3, *BETWEEN)
def quit_the_game(evening):
    evening.gadget.menu("end game", "yes")
    start_from_home(evening)


@step(12, *RESULT)
def play_another_game(evening):
    evening.wait(3)
    if evening.chance.random() < 0.5:
        evening.gadget.press("roll")
        evening.begin_game()
    else:
        evening.gadget.press("swap")
        start_from_home(evening)


@step(1.2, *ANYWHERE)
def restart(evening):
    game = lasting_part(evening.gadget.game)
    start_again(evening)
    after = lasting_part(evening.gadget.game)
    # Between turns a card may make way for a guest's. `Cards` checks that none that waits is lost.
    if evening.gadget.screen.name == "ready" and str(after["card"]).startswith(GUESTS_CARD):
        game["card"] = after["card"]
    expect("the game after a restart", after, game)
    evening.events.add("a restart")


@step(1, *BETWEEN, *IN_PLAY)
def edit_the_config(evening):
    """A name for an unnamed seat counts at once. Another name is somebody else in the next game."""
    table = evening.table
    if table.config_was_edited or table.away:
        return
    keys = evening.gadget.game["players"]
    seats = [evening.chance.randrange(len(keys))]
    if table.name == "hilarium":
        # Its list has to name everybody.
        seats = [at for at, person in enumerate(table.seated) if not person.has_name] or seats
    taken = [*evening.settings.values(), *(person.called for person in table.seated)]
    free_names = [name for name in evening.family.usable(NAMES) if name not in taken]
    if len(free_names) < len(seats):
        return
    newcomers = map(evening.family.person, evening.chance.sample(free_names, len(seats)))
    next_players = list(table.seated)
    for seat, person in zip(seats, newcomers, strict=True):
        next_players[seat] = person
    if table.name == "hedbanz":
        edit = {f"hedbanz.names.{keys[seat]}": next_players[seat].called for seat in seats}
    else:
        edit = {"hilarium.players": [person.called for person in next_players]}
    if edit.items() <= evening.settings.items():
        return
    for seat in seats:
        if not table.seated[seat].has_name:
            # No phone is connected while the gadget starts.
            evening.family.name(table.seated[seat], next_players[seat], connected=())
            table.seated[seat] = next_players[seat]
            table.history.clear()
    evening.settings |= edit
    evening.gadget.log.append(f"the config gets {edit}")
    start_again(evening)
    table.config_was_edited = True
    evening.note_seats()
    evening.next_players[table.name] = next_players
    evening.events.add("a config edit")


STEPS = (finish_early, quit_the_game, play_another_game, restart, edit_the_config)
