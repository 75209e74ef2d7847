"""Dataclasses as JSON objects that carry a tag under "is", read back by their annotations.

A field that is missing takes its default, so a new one needs no new format.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from rules.moves import History

TAG = "is"
Json = dict[str, Any]
# Nothing at a table comes near this. A larger number could fill the memory or hang the loop.
_LARGEST_NUMBER = 1_000_000


class Mismatch(ValueError):
    """A value is not what its annotation allows."""


@cache
def saved_fields(kind: type) -> dict[str, Any]:
    """The annotation of each field of a dataclass or a named tuple.

    The state of a history is left out, since that follows from its moves.
    """
    fields = get_type_hints(kind)
    if kind is History:
        del fields["state"]
    return fields


def dataclasses_in(*hints: Any) -> set[type]:
    """Every dataclass that these annotations name, however deep."""
    found: set[Any] = set()
    for hint in hints:
        kind = get_origin(hint) or hint
        if is_dataclass(kind):
            found.add(kind)
        has_fields = is_dataclass(kind) or hasattr(kind, "_fields")
        fields = saved_fields(kind).values() if has_fields else ()
        found |= dataclasses_in(*get_args(hint), *fields)
    return found


class Tagged:
    """Writes and reads the dataclasses in `tags`, and no others."""

    def __init__(self, tags: Mapping[type, str]) -> None:
        self._tags = tags
        self._kinds = {tag: kind for kind, tag in tags.items()}

    def to_json(self, value: object) -> dict[str, object]:
        """One dataclass as an object. This is the `default` of `json.dumps`."""
        kind: type = type(value)
        fields = {name: getattr(value, name) for name in saved_fields(kind)}
        return {TAG: self._tags[kind], **fields}

    def from_json(self, data: Any, hint: Any) -> Any:
        """The value that `data` stands for. Raises Mismatch unless the annotation allows it."""
        kind, parts = get_origin(hint) or hint, get_args(hint)
        if kind in (Union, UnionType):
            return self._any_of(data, parts)
        if kind is Literal:
            _expect(any(type(data) is type(each) and data == each for each in parts), data, hint)
            return data
        if kind in (NoneType, bool, int, float, str):
            _expect(_is_plain(data, kind), data, hint)
            return data
        if kind is Mapping:
            _expect(isinstance(data, dict), data, hint)
            return {key: self.from_json(item, parts[1]) for key, item in data.items()}
        if kind is tuple:
            return self._sequence(data, parts)
        if hasattr(kind, "_fields"):
            return self._named_tuple(data, kind)
        return self._dataclass(data, kind)

    def _any_of(self, data: Any, hints: tuple[Any, ...]) -> Any:
        # None is tried first, so that the error is about the value and not about its being there.
        *others, last = sorted(hints, key=lambda hint: hint is not NoneType)
        for hint in others:
            with suppress(Mismatch):
                return self.from_json(data, hint)
        return self.from_json(data, last)

    def _sequence(self, data: Any, hints: tuple[Any, ...]) -> tuple[Any, ...]:
        _expect(isinstance(data, list), data, "a list")
        if hints[-1] is Ellipsis:
            hints = hints[:1] * len(data)
        _expect(len(data) == len(hints), data, f"a list of {len(hints)}")
        return tuple(map(self.from_json, data, hints))

    def _named_tuple(self, data: Any, kind: Any) -> Any:
        hints = saved_fields(kind).values()
        _expect(isinstance(data, list) and len(data) <= len(hints), data, kind)
        return _made(kind, *map(self.from_json, data, hints))

    def _dataclass(self, data: Any, wanted: Any) -> Any:
        """An annotation that leaves the class open, such as `Move`, takes any that has a tag."""
        is_open = wanted in (Any, object) or isinstance(wanted, TypeVar) or _is_protocol(wanted)
        if not (is_open or is_dataclass(wanted)):
            raise TypeError(f"a field of type {wanted} cannot be saved")
        _expect(isinstance(data, dict) and str(data.get(TAG)) in self._kinds, data, "a known tag")
        kind = self._kinds[data[TAG]]
        hints = saved_fields(kind)
        _expect(is_open or kind is wanted, data[TAG], wanted)
        _expect(data.keys() <= {TAG, *hints}, sorted(data), f"the fields of {data[TAG]}")
        fields = {name: self.from_json(data[name], hints[name]) for name in data if name != TAG}
        return _made(History.replay if kind is History else kind, **fields)


def _made(make: Callable[..., Any], /, *values: Any, **fields: Any) -> Any:
    try:
        return make(*values, **fields)
    except TypeError as error:
        raise Mismatch(f"a field that has no default is missing: {error}") from error


def _is_protocol(kind: object) -> bool:
    return getattr(kind, "_is_protocol", False)


def _is_plain(data: Any, kind: type) -> bool:
    if type(data) is not kind and (type(data), kind) != (int, float):
        return False
    return data is None or isinstance(data, str) or abs(data) <= _LARGEST_NUMBER


def _expect(holds: bool, data: object, wanted: object) -> None:
    if not holds:
        raise Mismatch(f"{data!r:.60} is not {wanted}")


def with_fields(data: Any, new: Mapping[str, Json]) -> Any:
    """The data with more fields in each object that has one of these tags."""
    if isinstance(data, list):
        return [with_fields(item, new) for item in data]
    if isinstance(data, dict):
        inner = {key: with_fields(item, new) for key, item in data.items()}
        return {**new.get(data.get(TAG, ""), {}), **inner}
    return data
