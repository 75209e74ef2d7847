"""The people whom the gadget knows, and the names that it offers. Both games share them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple


class Person(NamedTuple):
    """Somebody who has had a seat. `names` are the spellings that mean them.

    Somebody with no name goes by their `seat`, which is a color or a number. Once that seat is
    named, or a name is corrected, they are the `same_as` the person with that key.
    """

    names: tuple[str, ...] = ()
    seat: str = ""
    same_as: int | None = None


@dataclass(frozen=True)
class People:
    """The `names` on offer, the latest used first, and those that were `removed` on the gadget.

    A person's key is their place in `everybody`. Wins and phones are saved under that key.
    """

    names: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    everybody: tuple[Person, ...] = ()

    def with_suggestions(self, names: Iterable[str]) -> "People":
        """With any of these names that are new put last."""
        return replace(self, names=(*self.names, *self.unknown(names)))

    def true_key(self, key: int) -> int:
        """The key of whoever this person has turned out to be."""
        same_as = self.everybody[key].same_as
        return key if same_as is None else self.true_key(same_as)

    def unknown(self, names: Iterable[str]) -> Iterable[str]:
        """Those of these names that are neither on offer nor were removed."""
        known = {name.casefold() for name in (*self.names, *self.removed)}
        return {name.casefold(): name for name in names if name.casefold() not in known}.values()
