"""Plays an evening by chance, and has the oracle look after every step."""

from tests.journeys.together.config_file import as_toml
from tests.journeys.together.evening import Evening
from tests.journeys.together.pairs import circumstances
from tests.journeys.together.steps import around, guests, hedbanz, hilarium, people, phones

STEPS = (*around.STEPS, *hedbanz.STEPS, *hilarium.STEPS, *people.STEPS, *phones.STEPS)
STEPS += guests.STEPS
STEPS_AN_EVENING = 200

_LONGER_THAN_ANY_GUARD = 1.6
_MOST_TRIES = 200


def play_evening(seed, folder, coverage):
    """A failure is given a note, with the seed, the config and all that was done."""
    evening = Evening(seed, folder)
    config = as_toml(evening.settings)
    story = []
    try:
        around.start_from_home(evening)
        for number in range(1, STEPS_AN_EVENING + 1):
            story.append(f"{number}. {'; '.join(_take_a_step(evening, coverage))}")
    except Exception as error:
        story.append(f"{len(story) + 1}. {'; '.join(evening.gadget.log)}")
        heading = f"Seed {seed}, step {len(story)}, with the list {evening.own_list} and"
        error.add_note("\n".join([heading, config, *story]))
        raise


def _take_a_step(evening, coverage):
    """Returns what was done."""
    log = evening.gadget.log
    log.clear()
    evening.events.clear()
    # A screen may ignore presses while it is new.
    screen = None
    while screen != evening.gadget.screen.name:
        screen = evening.gadget.screen.name
        evening.wait(_LONGER_THAN_ANY_GUARD)
    table = evening.table
    in_force = circumstances(evening)
    steps = [step for step in STEPS if screen in step.screens]
    assert steps, f"no step goes on from the screen {screen}"
    for step in evening.chance.choices(steps, [step.weight for step in steps], k=_MOST_TRIES):
        log[:] = [f"{step.do.__name__}, on {screen}"]
        step.do(evening)
        if len(log) > 1:
            evening.look()
            coverage.note(step.do.__name__, table, in_force, evening.events)
            return log
    raise AssertionError(f"nothing can be done on the screen {screen}")
