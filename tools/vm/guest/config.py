"""The config that every guest and every rehearsal gets, and the values that they agree on."""

import json

SEED = 7
# The name of another program that holds a pin, and a key that makes a config bad.
DOORBELL = "doorbell"
MISSPELLED_KEY = "secnds"
# With these set, a gadget that has never been used has nothing to ask.
_ANSWERS = {
    "language": "en",
    "hedbanz.players": ["red", "blue", "green", "yellow"],
    "hedbanz.cards": "paper",
    "hilarium.players": ["Ada", "Bo", "Zoë"],
    "hilarium.cards": "paper",
}


def as_toml(settings):
    """The text of a config with these settings, whose keys are dotted as in `hedbanz.seconds`."""
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in (_ANSWERS | settings).items())
