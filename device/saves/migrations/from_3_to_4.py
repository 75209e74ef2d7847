"""Format 4 knows each person by a key and each seen card by its fingerprint."""

from _blake2 import blake2s  # This is the one in hashlib, whose import takes 4 MB for OpenSSL.
from base64 import b64encode
from pathlib import Path
from typing import Any

from device.saves.tagged import TAG, Json
from device.ui.people import look_alike
from device.words.pictures import picture_named

_COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
# These icons were on our cards, and no emoji has their names.
_ICONS = """
alien=👽 bag_suitcase=🧳 basketball=🏀 book_open_variant=📖 bow_arrow=🏹 brush=🖌
cake_variant=🎂 campfire=🔥 car_side=🚗 cart=🛒 castle=🏰 clock_outline=⏰ coffee=☕
content_cut=✂ controller=🎮 corn=🌽 dice_5=🎲 dog_side=🐕 email_outline=✉ flag_variant=🚩
flower=🌷 food_apple=🍎 foot_print=🦶 fruit_grapes=🍇 fruit_watermelon=🍉 gift=🎁 glasses=👓
guitar_acoustic=🎸 halloween=🎃 hand_saw=🪚 hat_fedora=🎩 heart=❤ home=🏠 key_variant=🔑
lead_pencil=✏ lightbulb_on=💡 moon_waning_crescent=🌙 motorbike=🏍 pine_tree=🌲 pirate=☠
pizza=🍕 puzzle=🧩 rocket_launch=🚀 rodent=🐁 sail_boat=⛵ shoe_sneaker=👟 shovel=🪏
silverware_spoon=🥄 ski=⛷ slide=🛝 soccer=⚽ star=⭐ sword=🗡 television_classic=📺 tennis=🎾
tortoise=🐢 traffic_light=🚦 tshirt_crew=👕 white_balance_sunny=☀
"""


def from_3_to_4(save: Json) -> Json:
    _drop_defaults_from_last_file(save["preferences"])
    _give_people_keys(save)
    # A list that was dropped on the window took the place of the config's.
    if dropped := save["preferences"]["chosen"].pop("hedbanz.words", ""):
        save["dropped_lists"] = {Path(dropped).name: dropped}
    save["cards_seen"] = _fingerprints(save["cards_seen"])
    games = [game for game in (save["game"], save["earlier"]) if game]
    hilarium = [game["progress"] for game in games if game["name"] == "hilarium"]
    if hilarium:
        _drop_empty_third_seat(save["preferences"], hilarium[0]["history"])
    for progress in hilarium:
        _put_leavers_into_moves(progress)
    # A couple who had only fixed their scores to 0 got a best of 0 turns, which none could beat.
    save["scoreboard"]["runs"] = [run for run in save["scoreboard"]["runs"] if run[-1] > 0]
    for game in games:
        if game["name"] == "hedbanz":
            _update_cards(game["progress"]["history"])
    return save


def _drop_defaults_from_last_file(preferences: Json) -> None:
    """Formats 1 and 2 noted a value for every key, whether or not the config had set it.

    Such a value stays only where a choice or a seat depends on it. The config gives the rest again.
    """
    if preferences.pop("last_file_has_defaults"):
        preferences["last_file"] = {
            key: value
            for key, value in preferences["last_file"].items()
            if key in preferences["chosen"] or key.endswith(".players") or ".names." in key
        }


def _drop_empty_third_seat(preferences: Json, history: Json) -> None:
    """Hilarium's next table had three seats even if only two were playing."""
    players = list(history["start"]["table"]["players"])
    away = set(history["start"]["away"])
    for move in history["moves"]:
        if move[TAG] == "hilarium.SitOut":
            away.add(move["seat"])
        elif move[TAG] == "hilarium.Rename":
            players[move["seat"]] = move["name"]
        elif move[TAG] == "hilarium.Join" and move["name"] in players:
            away.discard(players.index(move["name"]))
        elif move[TAG] == "hilarium.Join":
            players.append(move["name"])
    staying = [key for seat, key in enumerate(players) if seat not in away]
    table = (preferences["last_file"] | preferences["chosen"]).get("hilarium.players", [])
    if len(staying) == 2 and len(table) == 3 and set(staying) < set(table) <= set(players):
        preferences["chosen"]["hilarium.players"] = staying


def _put_leavers_into_moves(progress: Json) -> None:
    """Only the cards knew who had left a round on phones."""
    moves = progress["history"]["moves"]
    # They left before the round's Settle, and before whatever BACK can still undo.
    at = len(moves) - (progress["undoable"] if progress["stage"] == "on_phones" else 1)
    gone = progress["dealt"]["gone"] if progress["dealt"] else []
    moves[at:at] = [{TAG: "hilarium.LeaveRound", "seat": seat} for seat in gone]


def _update_cards(history: Json) -> None:
    """A card that had a picture must still have one, or it would no longer be an easy card.

    A card of the family's list no longer has that list's path in its source.
    """
    start = history["start"]
    moved = [move["card"] for move in history["moves"] if "card" in move]
    played = [card for card, _guessed in (*start["played"], *start["last_played"])]
    emoji = dict(pair.split("=") for pair in _ICONS.split())
    for card in (*moved, *played, *start["held"], *start["missed"]):
        _owner, _text, icon, source = card
        if icon:
            card[2] = picture_named(icon) or emoji.get(icon, "❓")
        if source.startswith("own"):
            card[3] = "own"


def _give_people_keys(save: Json) -> None:
    """Format 3 had a name, a color or a number. Names that looked alike were one person."""
    preferences = save["preferences"]
    language = (preferences["last_file"] | preferences["chosen"]).get("language", "en")
    everybody: list[Any] = []
    save["people"]["everybody"] = everybody

    def key_of(person: str) -> int:
        is_seat = person in _COLORS or person.isdecimal()
        for key, (names, seat, _same_as) in enumerate(everybody):
            if person == seat or person in names:
                return key
            if names and not is_seat and look_alike(person, names[0], language):
                names.append(person)
                return key
        everybody.append([[], person, None] if is_seat else [[person], "", None])
        return len(everybody) - 1

    scoreboard = save["scoreboard"]
    for wins in ("wins", "cleared"):
        scoreboard[wins] = [[game, key_of(who), times] for game, who, times, _ in scoreboard[wins]]
    for run in scoreboard["runs"]:
        run[1] = [key_of(win[1]) for win in run[1]]
    claims = save["phones"]["claims"]
    claims[:] = [[phone, key_of(who) if who else None, not who] for phone, who in claims]


def _fingerprints(texts: list[str]) -> str:
    """Each text of format 3 held many prompts, one on a line."""
    prompts = (prompt for text in texts for prompt in text.split("\n"))
    digests = (blake2s(prompt.casefold().encode()).digest() for prompt in prompts)
    return "".join(f"{b64encode(digest).decode()[:7]} " for digest in digests)
