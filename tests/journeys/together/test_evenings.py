"""Whole evenings of both games, with every feature at once, against an oracle.

    steps/      what people do, each with what it should mean
    oracle/     what is true: who is who, who has seen which card, and who has won
    evening.py  compares that with the screen, `status` and each phone's view
    gadget.py   the only way in
    walk.py     picks the steps, from a seed
    pairs.py    counts which features have met

Run it with `-s` to see the coverage. TOGETHER_STEPS=200000 walks further, and TOGETHER_SEED starts
at the evening that a failure has named.
"""

import os

from tests.journeys.together.pairs import PAIRS, Coverage
from tests.journeys.together.walk import STEPS_AN_EVENING, play_evening

_STEPS = int(os.environ.get("TOGETHER_STEPS", 3200))
_FIRST_SEED = int(os.environ.get("TOGETHER_SEED", 1))


def test_every_pair_of_features_plays_rightly_together(tmp_path):
    coverage = Coverage()
    for evening in range(_STEPS // STEPS_AN_EVENING):
        play_evening(_FIRST_SEED + evening, tmp_path, coverage)
    print(coverage.report())
    assert [pair for pair in PAIRS if not coverage.times_met(pair)] == []
