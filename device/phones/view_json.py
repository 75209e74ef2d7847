"""Puts a phone's view into the JSON that the page reads, in the gadget's language."""

import json
from base64 import b64encode
from functools import lru_cache
from gettext import NullTranslations
from io import BytesIO
from typing import Any

from device.drawing.pictures import tile
from device.languages import catalog
from device.languages.marking import Message, ngettext, translated
from device.phones.page_words import page_words
from device.ui.phone import Address, CardView, PhoneView
from device.ui.screen import Row
from device.words.pictures import words_beside

_PICTURE_SIZE = 256
# With few colors, a picture adds only a few kilobytes to a view.
_PICTURE_COLORS = 32
_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def view_json(view: PhoneView, language: str, join: Address | None) -> str:
    """One line of JSON. Any line break in a name or a prompt is escaped."""
    fields = _plain(view, catalog(language))
    unit = ngettext("second", "seconds", view.seconds or 0)
    own = _as_json(fields | {"seconds_word": translated(unit, catalog(language))})
    shared = _shared_json(language, join)
    return f"{own.removesuffix('}')},{shared.removeprefix('{')}"


@lru_cache(maxsize=1)
def _shared_json(language: str, join: Address | None) -> str:
    """The fields that are the same in every view. They are most of it, so they are made once."""
    address = join._asdict() if join else None
    return _as_json({"language": language, "join": address, "words": page_words(language)})


def _plain(value: Any, messages: NullTranslations) -> Any:
    """The value with each named tuple as a dict, and each marked text translated."""
    if not isinstance(value, tuple):
        return translated(value, messages) if isinstance(value, Message) else value
    if isinstance(value, CardView):
        text = words_beside(value.picture, value.text)
        return {"text": text, "picture": _picture_url(value.picture)}
    if isinstance(value, Row):
        return {"label": _plain(value.label, messages), "value": _plain(value.value, messages)}
    items = [_plain(item, messages) for item in value]
    return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items


@lru_cache(maxsize=2)
def _picture_url(emoji: str) -> str:
    """The picture travels in the view, so that no address gives a card away."""
    if not emoji:
        return ""
    image = tile(emoji, _PICTURE_SIZE).quantize(_PICTURE_COLORS)
    file = BytesIO()
    image.save(file, "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
