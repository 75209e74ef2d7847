"""Puts a phone's view into the JSON that the page reads, in the gadget's language."""

import json
from base64 import b64encode
from functools import lru_cache
from gettext import NullTranslations
from io import BytesIO
from typing import Any

from PIL import Image

from device.languages import catalog
from device.languages.marking import translated
from device.phones.page_words import PAGE_WORDS
from device.ui.phone import Address, CardView, PhoneView
from device.ui.screen import Row
from device.words.pictures import picture

_PICTURE_SIZE = 256


def view_json(view: PhoneView, language: str, join: Address | None) -> str:
    """One line of JSON. Any line break in a name or a prompt is escaped."""
    fields = _plain(view, catalog(language))
    fields["language"] = language
    fields["join"] = join._asdict() if join else None
    fields["words"] = _page_words(language)
    return json.dumps(fields, separators=(",", ":"))


def _plain(value: Any, messages: NullTranslations) -> Any:
    """The value with each named tuple as a dict, and each marked text translated."""
    if isinstance(value, str):
        return translated(value, messages)
    if not isinstance(value, tuple):
        return value
    if isinstance(value, CardView):
        return {"text": value.text, "picture": _picture_url(value.picture)}
    items = [_plain(item, messages) for item in value]
    if not hasattr(value, "_fields"):
        return items
    fields = dict(zip(value._fields, items, strict=True))
    if isinstance(value, Row):
        return {"label": fields["label"], "value": fields["value"]}
    return fields


@lru_cache(maxsize=1)
def _page_words(language: str) -> dict[str, str]:
    return {key: translated(text, catalog(language)) for key, text in PAGE_WORDS.items()}


@lru_cache(maxsize=2)
def _picture_url(name: str) -> str:
    """The picture in white on nothing. It travels in the view, so no address gives a card away."""
    if not name:
        return ""
    mask = picture(name, _PICTURE_SIZE)
    image = Image.new("LA", mask.size, (255, 0))
    image.putalpha(mask)
    file = BytesIO()
    image.save(file, "PNG")
    return f"data:image/png;base64,{b64encode(file.getvalue()).decode()}"
