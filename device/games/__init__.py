"""The games that come with the gadget."""

from typing import Any

from device.games.hedbanz.definition import HEDBANZ
from device.games.hilarium.definition import HILARIUM
from device.games.page import Game

# In the order that `home` offers them.
GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (HEDBANZ, HILARIUM)}
