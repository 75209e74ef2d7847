"""The games that come with the gadget, and what they have in common."""

from device.games.definition import Definition
from device.games.hedbanz.definition import HEDBANZ
from device.games.hilarium.definition import HILARIUM

# In the order that `home` offers them.
GAMES: dict[str, Definition] = {game.name: game for game in (HEDBANZ, HILARIUM)}
SAVE_TAGS = {name: game.save_tags for name, game in GAMES.items()}
