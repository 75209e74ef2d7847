"""Lays out a Poster: the parts below take what they need, and the headline gets the rest."""

import math
import random

from device.drawing.canvas import WHITE, Box
from device.drawing.large.marks import (
    DUSK,
    NIGHT,
    Die,
    Mark,
    Plate,
    Shape,
    around,
    ink_of,
    side_by_side,
    stacked,
)
from device.drawing.large.rows import table_marks
from device.drawing.large.writing import write, write_after_shape
from device.ui.screen import Poster, Row
from rules.colors import COLORS

_HEADLINE_SIZE = 400
_LINE_SIZE = 116
_PLAYER_WIDTH = 340
_PLAYER_HEIGHT = 210
_NAME_SIZE = 64
_GAP = 24
_CONFETTI_PIECES = 130


def poster_marks(poster: Poster, room: Box) -> list[Mark]:
    players = _players(poster.players, room)
    rest = _above(players, room)
    table = table_marks(poster.rows, rest.strip(0, round(rest.height * _table_share(poster))))
    rest = _above(table, rest)
    return stacked([_words_and_die(poster, rest), table, players], room)


def confetti_marks(frame: int, room: Box, others: list[Mark]) -> list[Mark]:
    """Confetti that keeps clear of the other marks, so that words stay easy to read."""
    dice = random.Random(0)
    keep_clear = [mark.box.inset(-8, -8, -8, -8) for mark in others]
    marks = []
    for _ in range(_CONFETTI_PIECES):
        side = dice.randint(22, 44)
        sway = round(16 * math.sin(frame * 0.7 + dice.uniform(0, math.tau)))
        left = room.left + dice.randrange(room.width - side) + sway
        fallen = dice.randrange(room.height) + frame * dice.randint(18, 36)
        top = room.top + fallen % (room.height - side)
        box = Box(left, top, left + side, top + side)
        color = dice.choice(COLORS)
        if not any(map(box.overlaps, keep_clear)):
            marks.append(Mark(Shape(color), box, ink_of(color)))
    return marks


def _above(marks: list[Mark], room: Box) -> Box:
    """The room that is left if these marks go at its foot."""
    return room.inset(bottom=around(marks).height + _GAP) if marks else room


def _table_share(poster: Poster) -> float:
    """How much of the height the table may take, which is more the more rows it has."""
    rows = min(len(poster.rows), 5)
    others = len(poster.lines) + (3 if poster.headline else 0) + (2 if poster.die else 0)
    return rows / max(1, rows + others)


def _words_and_die(poster: Poster, room: Box) -> list[Mark]:
    if not poster.die:
        return _words(poster, room)
    side = min(room.height, room.width // 4)
    die = Mark(Die(poster.die), room.place(side, side), ink_of(poster.die))
    words = _words(poster, room.inset(left=side + 3 * _GAP))
    return side_by_side([[die], words], room, 3 * _GAP)


def _words(poster: Poster, room: Box) -> list[Mark]:
    for_lines = room.strip(0, room.height * 2 // 5) if poster.headline else room
    lines = write("\n".join(poster.lines), for_lines, _LINE_SIZE, WHITE)
    headline = []
    if poster.headline:
        for_headline = room.inset(bottom=around(lines).height)
        ink = ink_of(poster.color)
        # A die of the same color already shows the shape, which leaves more room for the name.
        shape = None if poster.color == poster.die else poster.color
        headline = write_after_shape(poster.headline, shape, for_headline, _HEADLINE_SIZE, ink)
    height = around(headline).height + around(lines).height
    return stacked([headline, lines], room.place(room.width, height))


def _players(players: tuple[Row, ...], room: Box) -> list[Mark]:
    """A tile for each player, with their name over their shape and their count."""
    if not players:
        return []
    gap = min(_GAP, room.width // len(players) // 10)
    tile_width = min(_PLAYER_WIDTH, room.width // len(players) - gap)
    tile = room.place(tile_width, min(_PLAYER_HEIGHT, room.height * 2 // 7))
    inside = tile.inset(left=gap // 2, right=gap // 2)
    has_names = any(player.label for player in players)
    for_name = inside.strip(0, inside.height * 2 // 5 if has_names else 0)
    for_count = inside.inset(top=for_name.height)
    size = min(for_count.height * 0.8, inside.width / 2.3)
    tiles = []
    for player in players:
        plate = Mark(Plate(), tile, ink_of(player.color) if player.lit else DUSK)
        ink = NIGHT if player.lit else ink_of(player.color)
        name = write(player.label, for_name, _NAME_SIZE, ink)
        count = write_after_shape(player.value, player.color, for_count, size, ink)
        tiles.append([plate, *name, *count])
    return side_by_side(tiles, room, gap)
