"""Hilarium's actions on the dictation's page, from which a family copies them word for word."""

from itertools import combinations

import pytest

from device.languages import LANGUAGES
from device.ui.screen import Instruction
from device.words.built_in import built_in_actions
from drivers.wiring import PANELS
from rules.hilarium import PAIRS
from tools.gallery.sheets import SIZES
from tools.player.inkless import written
from tools.player.player import on_pages

TO_THE_FIRST_ACTION = ("roll", "swap", "=cards", "=pen", "roll")


def dictated(language):
    """The page of each action, as the gadget shows them in turn."""
    player = on_pages(f"language = '{language}'\ngame = 'hilarium'", TO_THE_FIRST_ACTION)
    for _ in range(PAIRS):
        yield player.on_show
        player.do("roll")


def letters(text):
    """A text without the spaces and hyphens that depend on where its lines break."""
    return "".join(text.split()).replace("-", "")


def is_whole(screen, panel):
    width, height = panel.size
    texts = written(screen, panel)
    shown = "".join(text for text, _ in texts)
    boxes = [box for _, box in texts]
    return (
        letters(screen.body.text) in letters(shown)
        and "…" not in shown
        and all(min(box) >= 0 and box.right <= width and box.bottom <= height for box in boxes)
        and not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    )


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_every_action_is_whole_under_the_dictations_title_and_hints(size, language):
    actions = built_in_actions(language)
    pages = list(dictated(language))
    assert [page.body.text for page in pages] == list(actions[:PAIRS])
    # The last page has the widest number in its corner.
    pages += [pages[-1]._replace(body=Instruction(action)) for action in actions[PAIRS:]]
    assert [page.body.text for page in pages if not is_whole(page, PANELS[SIZES[size]])] == []
