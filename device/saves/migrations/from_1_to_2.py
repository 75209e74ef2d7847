"""Format 2 added names, wins, cards on the screen, the language and the volume."""

from collections.abc import Mapping

from device.saves.tagged import TAG, Json, with_fields

_NEW_IN_2: Mapping[str, Json] = {
    "Saved": {
        "people": {TAG: "People", "names": ["Mum", "Dad", "Gran", "Grandpa"], "removed": []},
        "scoreboard": {TAG: "Scoreboard", "wins": [], "cleared": []},
        "cards_seen": [],
    },
    "Settings": {"volume": 3},
    "Choices": {"language": "en"},
    "hedbanz.Table": {"cards": "paper", "deck": "all", "words": None, "words_column": None},
    "hedbanz.State": {"away": [], "finished_early": False},
    "hedbanz.Progress": {"cards": {TAG: "hedbanz.Cards", "source": "", "hands": [], "played": []}},
    "hilarium.Table": {"tally": "full"},
    "hilarium.State": {"away": [], "finished_early": False, "top_ups": []},
    "hilarium.Draft": {"pot_unanswered": False},
}


def from_1_to_2(save: Json) -> Json:
    upgraded: Json = with_fields(save, _NEW_IN_2)
    for number, member in enumerate(("earlier", "game")):
        if upgraded[member] is not None:
            upgraded[member]["number"] = number
    return upgraded
