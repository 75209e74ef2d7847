"""Reads the JSON of a tap, so that nothing of the wrong shape reaches the loop."""

import json
import re
from typing import get_args

from device.ui.phone import Tap, TapKind

_KINDS = get_args(TapKind)
_LONGEST_ID = 64
_MOST_CARDS = 2
_SEATS = range(100)
# The field in index.html takes no more. JSON can hold half of a character, which no file can.
_TEXT = re.compile("[^\ud800-\udfff]{0,500}")


def read_tap(body: bytes) -> Tap | None:
    """The tap in a request's body, or None if that is anything else."""
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        return None
    if not isinstance(fields, dict) or not fields.keys() <= set(Tap._fields):
        return None
    tap_id = fields.get("id")
    kind = fields.get("kind")
    seat = fields.get("seat")
    cards = fields.get("cards", [])
    moment = fields.get("moment", "")
    text = fields.get("text", "")
    if not isinstance(tap_id, str) or not 0 < len(tap_id) <= _LONGEST_ID:
        return None
    if kind not in _KINDS or not _is_seat(seat) or not _are_cards(cards):
        return None
    if not isinstance(moment, str) or not isinstance(text, str) or not _TEXT.fullmatch(text):
        return None
    return Tap(tap_id, fields["kind"], seat, tuple(cards), moment, text)


def _is_seat(seat: object) -> bool:
    # To `isinstance`, True and False are numbers too.
    return seat is None or (type(seat) is int and seat in _SEATS)


def _are_cards(cards: object) -> bool:
    if not isinstance(cards, list) or len(cards) > _MOST_CARDS:
        return False
    return all(isinstance(card, str) for card in cards)
