"""Keeps a player of the pages as they are now, so that many can play on from the same moment.

That is much quicker than taking every step again. It is pickling, with two additions: whatever
cannot change is shared among the copies, and a closure is copied with what it has closed over.
"""

import sys
from dataclasses import is_dataclass
from io import BytesIO
from pickle import Pickler, Unpickler
from types import CellType, CodeType, FunctionType, MappingProxyType, NoneType

from device.config.load import Config
from device.games.definition import GameDefinition
from device.games.table_options import TableOptions
from device.words.pack import Mix, Pack
from tools.player.player import Player

_PLAIN = {str, int, float, bool, NoneType}
_UNCHANGING = (
    *_PLAIN,
    type,
    CodeType,
    MappingProxyType,
    Pack,
    Mix,
    Config,
    GameDefinition,
    TableOptions,
)


class Bookmark:
    def __init__(self, player):
        file = BytesIO()
        pickler = _SharingPickler(file)
        pickler.dump(vars(player))
        self._pickled = file.getvalue()
        self._shared = pickler.shared

    def new_player(self):
        unpickler = _SharingUnpickler(BytesIO(self._pickled), self._shared)
        player = object.__new__(Player)
        vars(player).update(unpickler.load())
        return player


class _SharingPickler(Pickler):
    def __init__(self, file):
        super().__init__(file)
        self.shared = []

    def persistent_id(self, thing):
        if type(thing) in _PLAIN or not _never_changes(thing):
            return None
        self.shared.append(thing)
        return len(self.shared) - 1

    def reducer_override(self, thing):
        if isinstance(thing, FunctionType):
            module = thing.__globals__["__name__"]
            defaults = thing.__defaults__, thing.__kwdefaults__
            return _new_function, (thing.__code__, module, thing.__closure__, *defaults)
        if isinstance(thing, CellType):
            # A cell is filled after it is made, since its contents may lead back to it.
            return CellType, (), [thing.cell_contents], None, None, _fill
        return NotImplemented


class _SharingUnpickler(Unpickler):
    def __init__(self, file, shared):
        super().__init__(file)
        self._shared = shared

    def persistent_load(self, number):
        return self._shared[number]


def _never_changes(thing):
    if isinstance(thing, _UNCHANGING):
        return True
    if isinstance(thing, tuple):
        return _PLAIN.issuperset(map(type, thing)) or all(map(_never_changes, thing))
    if isinstance(thing, FunctionType):
        return thing.__closure__ is None and _never_changes(thing.__defaults__)
    if is_dataclass(thing) and thing.__dataclass_params__.frozen:
        return all(_never_changes(getattr(thing, name)) for name in thing.__dataclass_fields__)
    return False


def _new_function(code, module, cells, defaults, keyword_defaults):
    function = FunctionType(code, vars(sys.modules[module]), None, defaults, cells)
    function.__kwdefaults__ = keyword_defaults
    return function


def _fill(cell, contents):
    [cell.cell_contents] = contents
