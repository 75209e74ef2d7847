"""The games, in the order that `home` offers them."""

from device.hedbanz.game import HEDBANZ
from device.hilarium.game import HILARIUM

GAMES = {game.name: game for game in (HEDBANZ, HILARIUM)}
