"""Reads notes out of the log of the buzzer's pin."""

from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

# Longer than any hitch in a wave that software makes, and shorter than any rest.
_SILENCE = 0.015


class Note(NamedTuple):
    start: float
    end: float
    hertz: float


def spans(events):
    """Each state of the pin, with its start and its end. The last one never ends."""
    changes = [next(same) for _, same in groupby(events, lambda event: event.words)]
    ends = [event.at for event in changes[1:]] + [float("inf")]
    return [(event.words, event.at, end) for event, end in zip(changes, ends, strict=True)]


def state_at(events, moment):
    """One of "high", "low", "floating" and "wave"."""
    return [event for event in events if event.at <= moment][-1].words[0]


def hardware_notes(events):
    waves = (span for span in spans(events) if span[0][0] == "wave")
    return [Note(start, end, 1e9 / int(words[1])) for words, start, end in waves]


def software_notes(events):
    bursts = []
    for words, start, _ in spans(events):
        if words[0] in ("high", "low"):
            if not bursts or start - bursts[-1][-1] > _SILENCE:
                bursts.append([])
            bursts[-1].append(start)
    return [
        Note(edges[0], edges[-1], 1 / median(b - a for a, b in pairwise(edges[::2])))
        for edges in bursts
        if len(edges) > 8
    ]


def match(note, others, seconds):
    """The note of the same pitch among `others` that starts nearest, within `seconds`."""
    near = (other for other in others if abs(other.start - note.start) <= seconds)
    same = (other for other in near if abs(other.hertz / note.hertz - 1) < 0.02)
    return min(same, key=lambda other: abs(other.start - note.start), default=None)
