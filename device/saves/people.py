"""The names that the gadget knows, which both games share."""

from collections.abc import Iterable
from dataclasses import dataclass

from device.languages.marking import pgettext

# These are saved and reported in English, and shown in the gadget's language.
_SUGGESTED = {
    "Mum": pgettext("a name to offer", "Mum"),
    "Dad": pgettext("a name to offer", "Dad"),
    "Gran": pgettext("a name to offer", "Gran"),
    "Grandpa": pgettext("a name to offer", "Grandpa"),
}


def shown_name(name: str) -> str:
    """A name as the panel shows it. Only the ones that the gadget suggested are translated."""
    return _SUGGESTED.get(name, name)


@dataclass(frozen=True)
class People:
    """The `names` on offer, the latest used first, and those that were `removed` on the gadget."""

    names: tuple[str, ...] = tuple(_SUGGESTED)
    removed: tuple[str, ...] = ()

    def with_new(self, names: Iterable[str]) -> "People":
        """With any of these names that are new. One that was removed stays away."""
        known = {name.casefold() for name in (*self.names, *self.removed)}
        new = {name.casefold(): name for name in names if name.casefold() not in known}
        return People((*new.values(), *self.names), self.removed)

    def with_first(self, name: str) -> "People":
        """With this name first."""
        return People((name, *_without(self.names, name)), _without(self.removed, name))

    def without(self, name: str) -> "People":
        return People(_without(self.names, name), (*self.removed, name))


def _without(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each.casefold() != name.casefold())
