"""The coverage of a walk: which features have met each other, and how often."""

from collections import Counter
from itertools import combinations, product

_KINDS = ("alone", "teams", "a couple")
_PLACES = ("paper", "screen", "phones", "a shared phone")
_CARDS = ("easy cards", "a short own list")
_EVENTS = (
    "renaming",
    "reseating",
    "joining",
    "leaving",
    "a config edit",
    "a restart",
    "undo",
    "a late tap",
    "a doubled tap",
    "a typed name",
    "joining by phone",
    "a guest's card",
)
FEATURES = (*_KINDS, *_PLACES, *_CARDS, *_EVENTS)
_CANNOT_MEET = {
    *combinations(_KINDS, 2),
    *combinations(_PLACES, 2),
    *(("paper", cards) for cards in _CARDS),
    ("a couple", "leaving"),
    ("teams", "joining by phone"),
    *product(("paper", "screen"), _EVENTS[-3:]),
}
PAIRS = [pair for pair in combinations(FEATURES, 2) if pair not in _CANNOT_MEET]


def circumstances(evening):
    """The features that are in force at this moment."""
    table = evening.table
    if table.name == "hilarium":
        return {table.place}
    has_shared_phone = table.place == "phones" and evening.family.shared & {
        *evening.gadget.connected
    }
    found = {table.kind, "a shared phone" if has_shared_phone else table.place}
    if table.place != "paper" and any(person.easy for person in table.playing):
        found.add("easy cards")
    if table.place != "paper" and evening.own_list:
        found.add("a short own list")
    return found


class Coverage:
    """An event meets the circumstances of its step, and the events earlier in the same game."""

    def __init__(self):
        self.steps = Counter()
        self.meetings = Counter()
        self._table = None
        self._earlier_events = set()

    def note(self, step_name, table, in_force, events):
        if table is not self._table:
            self._table = table
            self._earlier_events = set()
        self.steps[step_name] += 1
        pairs = {*combinations(in_force | events, 2)}
        pairs |= {(event, earlier) for event in events for earlier in self._earlier_events}
        self.meetings.update({frozenset(pair) for pair in pairs})
        self._earlier_events |= events

    def times_met(self, pair):
        return self.meetings[frozenset(pair)]

    @property
    def unmet(self):
        return [pair for pair in PAIRS if not self.times_met(pair)]

    def report(self):
        met = len(PAIRS) - len(self.unmet)
        lines = [f"{self.steps.total()} steps met {met} of {len(PAIRS)} pairs. The rarest:"]
        rarest = sorted(PAIRS, key=self.times_met)[:10]
        lines += [f"{self.times_met(pair):8} {' with '.join(pair)}" for pair in rarest]
        lines.append("The steps:")
        lines += [f"{times:8} {name}" for name, times in self.steps.most_common()]
        return "\n".join(lines)
