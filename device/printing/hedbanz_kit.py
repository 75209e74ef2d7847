"""The Hedbanz kit: a guide, word cards, player cards and headbands."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from device.drawing.pictures import on_white
from device.input_errors import BadInput, quoted
from device.languages.marking import _
from device.printing.guide import guide
from device.printing.headbands import POCKET, headbands
from device.printing.kit_options import KitOptions
from device.printing.names import note_on_names, printable_name
from device.printing.sheets import MM, Area, Sheets
from device.printing.typefaces import PLAIN, Typeface
from device.printing.words import read_printable, shuffled, summary
from device.ui.labels import COLOR_NAMES
from device.words.built_in import family_cards
from device.words.pack import Card
from device.words.pictures import words_beside
from rules.colors import COLORS, Color

CARD = (94 * MM, 62 * MM)

_CREDIT = _(
    "Pictures: {source}. License: {license}",
    source="OpenMoji, openmoji.org",
    license="CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0",
)
_USUAL_COUNT = 180
_MARGIN = 4 * MM
_PICTURE_SIDE = 28 * MM
# This makes 300 dots to the inch. Few colors keep the file small.
_PICTURE_DOTS = 330
_PICTURE_COLORS = 16


def kit(sheets: Sheets, options: KitOptions) -> str:
    """Draw the kit, and return what is in it."""
    typeface = options.typeface
    own = read_printable(options, sheets.language, with_pictures=True)
    asked_for = own or options.pack
    cards = asked_for.cards if asked_for else family_cards(sheets.language)
    deck = _chosen(cards, options.count, options.pictures)
    if options.count is None and not asked_for:
        deck = deck[:_USUAL_COUNT]
    for card in deck if options.pack else ():
        if problem := typeface.why_not(words_beside(card.picture, card.text)):
            raise BadInput(f"--pack: {quoted(card.text)}: {problem}")
    sheets.progress.total = len(deck)
    named = dict(options.names)
    players = {color: printable_name(named.get(color, ""), typeface) for color in COLORS}
    guide(sheets, "hedbanz", _CREDIT if any(card.picture for card in deck) else "")
    sheets.cards(CARD, [partial(_word_card, sheets, typeface, card) for card in deck], secret=True)
    sheets.cards(CARD, [partial(_player_card, sheets, typeface, *each) for each in players.items()])
    headbands(sheets, typeface, players, CARD[0])
    made = f"word cards: {len(deck)}; {len(COLORS)} player cards and headbands; a guide"
    return summary(own, made, note_on_names(named.values(), typeface))


def _chosen(cards: Sequence[Card], count: int | None, pictures: bool) -> list[Card]:
    """The cards to print. A larger count starts with the same ones, so a kit can be added to."""
    deck = [card for card in shuffled(cards) if card.picture or not pictures]
    if not deck:
        raise BadInput("--pictures: no prompt has one; add an emoji, or its name, as in: Cat | cat")
    if count is not None and not 1 <= count <= len(deck):
        raise BadInput(f"--count must be from 1 to {len(deck)}, not {count}")
    return deck[:count]


def _word_card(sheets: Sheets, typeface: Typeface, card: Card) -> None:
    """Draw one word card above a dashed line, since the headband's pocket hides what is below."""
    width, height = CARD
    left = _MARGIN
    bottom = POCKET + 2 * MM
    top = height - 3 * MM
    if card.picture:
        picture = on_white(card.picture, _PICTURE_DOTS)
        ink = picture.quantize(_PICTURE_COLORS, Image.Quantize.MAXCOVERAGE).convert("RGB")
        sheets.pen.drawInlineImage(ink, left, bottom + 2 * MM, _PICTURE_SIDE, _PICTURE_SIDE)
        left += _PICTURE_SIDE + 3 * MM
    room = width - _MARGIN - left
    if card.hint:
        top -= 5 * MM
        sheets.write(card.hint.upper(), Area(left, top, room, 5 * MM), 11, PLAIN)
    text = words_beside(card.picture, card.text)
    sheets.write(text, Area(left, bottom, room, top - bottom), 46, typeface)
    sheets.dashes(_MARGIN, POCKET, width - _MARGIN, POCKET)


def _player_card(sheets: Sheets, typeface: Typeface, color: Color, name: str) -> None:
    width, height = CARD
    sheets.wash(color, Area(3 * MM, 3 * MM, width - 6 * MM, height - 6 * MM))
    sheets.shape(color, width / 2, 41 * MM, 14 * MM)
    line = Area(5 * MM, 5 * MM, width - 10 * MM, 20 * MM)
    if name:
        sheets.write(name, line._replace(bottom=12 * MM, height=14 * MM), 32, typeface)
        line = line._replace(height=7 * MM)
    sheets.write(COLOR_NAMES[color].upper(), line, 34)
