"""Format 3 keeps choices key by key, holds drawn cards in moves, and drops a history's state."""

from device.saves.tagged import TAG, Json, with_fields

_NEW_IN_3: dict[str, Json] = {
    "Saved": {"dictation": None, "phones": {TAG: "Phones", "code": "", "claims": []}},
    "hilarium.Progress": {"dealt": None},
    "Scoreboard": {"runs": []},
    "hedbanz.State": {
        "held": [],
        "played": [],
        "last_played": [],
        "missed": [],
        "turns": 0,
        "team_is_up": False,
    },
}
# A game that is under way keeps its rules, so two players stay opponents in it.
_NEW_IN_TABLES: dict[str, Json] = {
    "hedbanz": {"teams": False, "together": False, "easy": [], "easy_names": []},
    "hilarium": {"cards": "paper"},
}


def from_2_to_3(old: Json) -> Json:
    save: Json = with_fields(old, _NEW_IN_3)
    save["preferences"] = _preferences(save.pop("settings"))
    for wins in ("wins", "cleared"):
        save["scoreboard"][wins] = [[*win, ""] for win in save["scoreboard"][wins]]
    for game in filter(None, (save["game"], save["earlier"])):
        progress = game["progress"]
        if game["name"] == "hedbanz":
            _put_cards_into_moves(progress)
            _drop_file_names(progress["history"]["start"]["table"])
        else:
            _note_answered_pots(progress)
        progress["history"]["start"]["table"] |= _NEW_IN_TABLES[game["name"]]
        del progress["history"]["state"]
    return save


def _preferences(settings: Json) -> Json:
    """Format 2 had whole tables. What differed from the file's was chosen on the gadget."""
    last_file = _dotted(settings["from_file"])
    in_force = _dotted(settings["chosen"])
    chosen = {key: value for key, value in in_force.items() if value != last_file.get(key)}
    removed_names = {key: "" for key in last_file if key not in in_force}
    return {
        TAG: "Preferences",
        "chosen": chosen | removed_names,
        "last_file": last_file,
        "last_file_has_defaults": True,
        "sound": settings["sound"],
        "volume": settings["volume"],
        "introduced": ["hedbanz", "hilarium"],
    }


def _dotted(choices: Json) -> Json:
    values = {"game": choices["game"], "language": choices["language"]}
    for game, table in choices["tables"].items():
        _drop_file_names(table)
        for color, name in table.pop("names", ()):
            values[f"{game}.names.{color}"] = name
        values |= {f"{game}.{key}": value for key, value in table.items() if key != TAG}
    return values


def _drop_file_names(table: Json) -> None:
    """Only the config can name a word list, so a table no longer does."""
    table.pop("words", None)
    table.pop("words_column", None)


def _put_cards_into_moves(progress: Json) -> None:
    """Draw each card of this turn just before it was played, and then the cards in hands."""
    cards = progress.pop("cards")
    state = progress["history"]["state"]
    moves = progress["history"]["moves"]

    def draw(owner: str, card: list[str]) -> Json:
        text, _kind, picture = card
        return {TAG: "hedbanz.Draw", "card": [owner, text, picture, cards["source"]]}

    guesser = state["table"]["players"][state["guesser"]]
    plays = [at for at, move in enumerate(moves) if move[TAG] in ("hedbanz.Score", "hedbanz.Swap")]
    for at, card in zip(reversed(plays), reversed(cards["played"]), strict=False):
        moves.insert(at, draw(guesser, card))
    moves += [draw(color, card) for color, hand in cards["hands"] for card in hand]


def _note_answered_pots(progress: Json) -> None:
    """Format 2 preset the pot to nobody. That is an answer only once the tally has moved on."""
    this_round = progress["history"]["state"]["round"]
    moved_on = progress["stage"] == "tally" and progress["step"][0] != "pot"
    for number, draft in enumerate(progress["drafts"], 1):
        named = draft["pot_taker"] is not None or draft["gotcha"] is not None
        answered = named or (moved_on and number == this_round)
        draft["pot_answered"] = not draft.pop("pot_unanswered") and answered
