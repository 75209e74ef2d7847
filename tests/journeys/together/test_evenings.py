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

from tests.journeys.together.pairs import Coverage
from tests.journeys.together.walk import STEPS_AN_EVENING, play_evening

_STEPS = int(os.environ.get("TOGETHER_STEPS", 2400))
# Any change to the gadget changes the walk, which may then need longer to meet the rarest pairs.
_SPARE_STEPS = 2400
_FIRST_SEED = int(os.environ.get("TOGETHER_SEED", 1))


def test_every_pair_of_features_plays_rightly_together(tmp_path):
    coverage = Coverage()
    for steps in range(0, _STEPS + _SPARE_STEPS, STEPS_AN_EVENING):
        if steps < _STEPS or coverage.unmet:
            play_evening(_FIRST_SEED + steps // STEPS_AN_EVENING, tmp_path, coverage)
    print(coverage.report())
    assert coverage.unmet == []
