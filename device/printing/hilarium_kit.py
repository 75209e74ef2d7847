"""The Hilarium kit: a guide, decks of split-face cards, a mat and seat cards."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, zip_longest

from device.input_errors import BadInput
from device.languages.marking import _, pgettext
from device.printing.guide import guide
from device.printing.kit_options import KitOptions
from device.printing.names import note_on_names, printable_name
from device.printing.sheets import AREA, MM, Area, Sheets
from device.printing.typefaces import BOLD, PLAIN, Typeface
from device.printing.words import read_printable, shuffled, summary
from device.ui.labels import COLOR_NAMES
from device.ui.people import label_of
from device.words.built_in import built_in_actions
from device.words.own_list.read import WordList
from rules.colors import Color
from rules.hilarium import PAIRS, PLAYER_COUNTS
from rules.seats import Seat

CARD = (94 * MM, 41 * MM)
SEAT_CARD = (94 * MM, 62 * MM)
GOTCHA = pgettext("on the card", "GOTCHA!")

_PER_DECK = 2 * PAIRS
# A card has two faces, each with an action that one other card shares. The second faces are
# shifted by this many places, so two cards that match on one face never match on the other.
_SHIFT = 13
# This is the corner of each card that shows when five are fanned into a quarter circle. It is
# measured from the middle of the card's left end, by which the card is held.
_IN_SIGHT = Area(39 * MM, 7 * MM, 52.5 * MM, 12 * MM)
# An action that would be too small to read in that corner gets the whole edge.
_WHOLE_EDGE = _IN_SIGHT._replace(left=10 * MM, width=81.5 * MM)
_SMALLEST_IN_SIGHT = 8
_MIXED = f"The list is shuffled; to keep your faces, put an empty line after every {PAIRS}"


def kit(sheets: Sheets, options: KitOptions) -> str:
    """Draw the kit, and return what is in it."""
    typeface = options.typeface
    chosen_deck = options.deck
    own = read_printable(options, sheets.language)
    prompts = tuple(card.text for card in own.cards) if own else built_in_actions(sheets.language)
    decks, spare = divmod(len(prompts), _PER_DECK)
    if not decks:
        raise BadInput(
            f"{options.words}: too few prompts: {len(prompts)} up to its last line. "
            f"A Hilarium deck needs {_PER_DECK}, which is {PAIRS} for each face"
        )
    if chosen_deck is not None and not 1 <= chosen_deck <= decks:
        raise BadInput(f"--deck must be from 1 to {decks}, not {chosen_deck}")
    mixed = own is not None and not _is_arranged_in_faces(own)
    if mixed:
        prompts = tuple(shuffled(prompts[: decks * _PER_DECK]))
    numbers = [chosen_deck] if chosen_deck else range(1, decks + 1)
    names = ["" if player.isdecimal() else player for player in options.players]
    sheets.progress.total = len(numbers) * (_PER_DECK + 1)
    guide(sheets, "hilarium")
    for number in numbers:
        actions = prompts[(number - 1) * _PER_DECK : number * _PER_DECK]
        _deck(sheets, typeface, options.colors, number, actions)
    _mat(sheets)
    _seat_cards(sheets, typeface, names)
    made = f"{len(numbers)} × {_PER_DECK + 1} cards, a mat, seat cards and a guide"
    unused = f"The last {spare} prompts are left out: a deck takes {_PER_DECK}" if spare else ""
    return summary(own, made, _MIXED if mixed else "", unused, note_on_names(names, typeface))


def _is_arranged_in_faces(words: WordList) -> bool:
    """Whether the list has a gap after every 27 prompts and nowhere else, as ours do."""
    gaps = [below > line + 1 for line, below in pairwise(words.lines)]
    return all(gap == (count % PAIRS == 0) for count, gap in enumerate(gaps, 1))


def _deck(
    sheets: Sheets, typeface: Typeface, colors: Sequence[Color], number: int, actions: Sequence[str]
) -> None:
    first = actions[:PAIRS]
    second = actions[PAIRS:]
    pairs = [(first[n], second[(n + shift) % PAIRS]) for n in range(PAIRS) for shift in (0, _SHIFT)]
    card = partial(_card, sheets, number, colors)
    cards = [partial(card, typeface, halves) for halves in shuffled(pairs, number)]
    sheets.cards(CARD, [*cards, partial(card, BOLD, (GOTCHA, GOTCHA))], secret=True)


def _card(
    sheets: Sheets, deck: int, colors: Sequence[Color], typeface: Typeface, halves: tuple[str, str]
) -> None:
    """Draw a card with an action along each long edge, which reads upright when that edge is up."""
    width = CARD[0]
    half = CARD[1] / 2
    deck_name = _("deck {number}", number=deck)
    sheets.dashes(3 * MM, half, width - 3 * MM, half)
    for color, action, (x, angle) in zip(colors, halves, ((0, 0), (width, 180)), strict=True):
        text = sheets.translated(action)
        size, _lines = typeface.for_text(text).fit(text, _IN_SIGHT.width, _IN_SIGHT.height, 18)
        area = _IN_SIGHT if size >= _SMALLEST_IN_SIGHT else _WHOLE_EDGE
        with sheets.moved(x, half, angle):
            sheets.wash(color, Area(1.5 * MM, area.bottom, width - 3 * MM, area.height))
            sheets.shape(color, area.left - 4.5 * MM, half - 5.5 * MM, 2.8 * MM)
            sheets.write(COLOR_NAMES[color].upper(), Area(61 * MM, MM, 30 * MM, 5.5 * MM), 11)
            sheets.write(deck_name, Area(3 * MM, MM, 21 * MM, 5.5 * MM), 8, PLAIN)
            sheets.write(action, area, 26 if action is GOTCHA else 18, typeface)


def _mat(sheets: Sheets) -> None:
    across, along = AREA
    width, height = (side + 14 * MM for side in CARD)
    spaces = (
        (_("DRAW PILE"), _("Face down. Draw back up to five.")),
        (_("ANTE CARD"), _("Its twin takes the pot.")),
    )
    with sheets.page(), sheets.moved(across, 0, angle=90):
        sheets.write(_("Hilarium").upper(), Area(0, across - 44 * MM, along, 30 * MM), 54)
        for number, (name, note) in enumerate(spaces):
            left = along / 2 + (number - 0.5) * (width + 12 * MM) - width / 2
            sheets.pen.roundRect(left, 64 * MM, width, height, 5 * MM)
            sheets.write(name, Area(left + 6 * MM, 91 * MM, width - 12 * MM, 14 * MM), 22)
            sheets.write(note, Area(left + 6 * MM, 76 * MM, width - 12 * MM, 14 * MM), 12, PLAIN)
        scores = (_("Matched card +10"), _("Card left in hand −10"), _("The Gotcha −30"))
        for number, score in enumerate(scores):
            area = Area(number * along / 3 + 3 * MM, 20 * MM, along / 3 - 6 * MM, 20 * MM)
            sheets.write(score, area, 20, PLAIN)


def _seat_cards(sheets: Sheets, typeface: Typeface, names: Sequence[str]) -> None:
    seats = zip_longest(range(1, PLAYER_COUNTS[-1] + 1), names)
    card = partial(_seat_card, sheets, typeface)
    sheets.cards(SEAT_CARD, [partial(card, seat, name or "") for seat, name in seats])


def _seat_card(sheets: Sheets, typeface: Typeface, number: int, name: str) -> None:
    """Draw a seat card, which stands when folded along the middle and reads from both sides."""
    width = SEAT_CARD[0]
    half = SEAT_CARD[1] / 2
    seat = label_of(Seat(str(number)))
    sheets.dashes(3 * MM, half, width - 3 * MM, half)
    for x, y, angle in ((0, 0, 0), (width, 2 * half, 180)):
        with sheets.moved(x, y, angle):
            line = Area(4 * MM, 3 * MM, width - 8 * MM, 18 * MM)
            if printable := printable_name(name, typeface):
                sheets.write(seat, line._replace(bottom=21 * MM, height=7 * MM), 14, PLAIN)
                sheets.write(printable, line, 42, typeface)
            else:
                sheets.write(seat, line._replace(bottom=15 * MM, height=14 * MM), 32)
                # This line is for writing a name on.
                sheets.outline(Area(12 * MM, 4 * MM, width - 24 * MM, 0))
