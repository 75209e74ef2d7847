"""The six colors of the die, the players and the card faces."""

from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "blue", "purple"]
COLORS: tuple[Color, ...] = get_args(Color)
