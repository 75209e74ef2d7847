"""The names that the gadget knows, which both games share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

# Gives the same text for any two names that belong to one person.
Identify = Callable[[str], str]


@dataclass(frozen=True)
class People:
    """The `names` on offer, the latest used first, and those that were `removed` on the gadget."""

    names: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()

    def with_new(self, names: Iterable[str]) -> "People":
        """With any of these names that are new put first. One that was removed stays away."""
        return People((*self._unknown(names), *self.names), self.removed)

    def with_suggestions(self, names: Iterable[str]) -> "People":
        """The same, but with the new names last."""
        return People((*self.names, *self._unknown(names)), self.removed)

    def with_first(self, name: str) -> "People":
        """With this name first."""
        names = _without(self.names, name, str.casefold)
        return People((name, *names), _without(self.removed, name, str.casefold))

    def without(self, name: str, identify: Identify) -> "People":
        """Without this person, under any of their names."""
        kept = _without(self.names, name, identify)
        return People(kept, (*self.removed, *(each for each in self.names if each not in kept)))

    def distinct(self, identify: Identify) -> list[str]:
        """One name for each person."""
        first_names: dict[str, str] = {}
        for name in self.names:
            first_names.setdefault(identify(name), name)
        return list(first_names.values())

    def _unknown(self, names: Iterable[str]) -> Iterable[str]:
        known = {name.casefold() for name in (*self.names, *self.removed)}
        return {name.casefold(): name for name in names if name.casefold() not in known}.values()


def _without(names: tuple[str, ...], name: str, identify: Identify) -> tuple[str, ...]:
    return tuple(each for each in names if identify(each) != identify(name))
