"""Reads a kit's PDF back, and finds what was printed on each card. Lengths are points."""

from itertools import combinations, groupby
from typing import NamedTuple

import pypdfium2

PRINTER_MARGIN = 14
CUTTING_MARGIN = 3


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def holds(self, other, margin=0):
        across = self.left + margin <= other.left and other.right <= self.right - margin
        return across and self.bottom + margin <= other.bottom and other.top <= self.top - margin

    def overlaps(self, other):
        across = self.left < other.right and other.left < self.right
        return across and self.bottom < other.top and other.bottom < self.top

    def measures(self, size):
        return abs(self.right - self.left - size[0]) + abs(self.top - self.bottom - size[1]) < 1.5


class Line(NamedTuple):
    """A line of text, with the box around its ink."""

    text: str
    box: Box
    size: float
    direction: int


class Piece(NamedTuple):
    """A page or a card, and what is on it."""

    box: Box
    lines: list[Line]
    pictures: list[Box]
    shapes: list[Box]

    @property
    def texts(self):
        """Wrapped lines are joined by a space. A new size or direction starts a new text."""
        runs = groupby(self.lines, lambda line: (line.size, line.direction))
        return [" ".join(line.text for line in run) for _, run in runs]

    @property
    def ink(self):
        return [line.box for line in self.lines] + self.pictures

    def cards(self, size):
        """The cards of this size. Fails if any text or picture is not well inside one of them."""
        cards = [self._cut_out(shape) for shape in self.shapes if shape.measures(size)]
        assert not cards or sum(len(card.ink) for card in cards) == len(self.ink), self.texts
        return cards

    def _cut_out(self, box):
        lines = [line for line in self.lines if box.holds(line.box, CUTTING_MARGIN)]
        pictures = [each for each in self.pictures if box.holds(each, CUTTING_MARGIN)]
        return Piece(box, lines, pictures, [])


def read_pages(path):
    """Fails if any text is too near the edge for a printer, or runs into other text."""
    with pypdfium2.PdfDocument(path) as pdf:
        pages = [_read_page(page) for page in pdf]
    for page in pages:
        assert all(page.box.holds(box, PRINTER_MARGIN) for box in page.ink), page.texts
        assert not any(a.overlaps(b) for a, b in combinations(page.ink, 2)), page.texts
    return pages


def read_cards(path, size):
    return [card for page in read_pages(path) for card in page.cards(size)]


def _read_page(page):
    piece = Piece(Box(0, 0, *page.get_size()), [], [], [])
    for drawn in page.get_objects(textpage=page.get_textpage()):
        box = Box(*drawn.get_bounds())
        if isinstance(drawn, pypdfium2.PdfTextObj):
            # PDFium has a code of its own for a hyphen at the end of a line.
            text = drawn.extract().strip().replace("\x02", "-")
            direction = round(drawn.get_matrix().a)
            piece.lines.append(Line(text, box, drawn.get_font_size(), direction))
        else:
            (piece.pictures if isinstance(drawn, pypdfium2.PdfImage) else piece.shapes).append(box)
    return piece
