"""The config with which an evening begins, drawn by chance."""

import json

NAMES = (
    "Ada",
    "Bo",
    "Cy",
    "Dee",
    "Eve",
    "Flo",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kit",
    "Lu",
    "Max",
    "Ned",
)
COLORS = ("red", "blue", "green", "yellow", "purple", "orange")
TOKENS = 3
SECONDS = 15

_PICTURES = ("cat", "dog", "kite", "rocket", "snail", "fish", "key", "bell")


def own_list(seed, chance):
    """A short list, or none: each card's text, with the name of its picture if it has one.

    Any eight seeds in a row have each place for the cards with a list, and without.
    """
    length = chance.choice([2, 3, 5, 8]) if seed // 4 % 2 else 0
    with_pictures = chance.choice([0, 1, length // 2, length])
    pictures = _PICTURES[:length]
    return {f"Our {name}": name if at < with_pictures else "" for at, name in enumerate(pictures)}


def write_list(cards, path):
    lines = [f"{text} | {picture}" if picture else text for text, picture in cards.items()]
    path.write_text("\n".join(lines), "utf-8")


def first_settings(seed, chance, list_path):
    """The settings by their dotted keys. With a `list_path`, that list is played.

    Any twelve seeds in a row have each kind of table with each place for the cards.
    """
    kind = ("alone", "teams", "a couple")[seed % 3]
    place = ("paper", "phones", "screen", "phones")[seed % 4]
    count = {"alone": chance.randint(3, 4), "teams": chance.randint(2, 3), "a couple": 2}[kind]
    colors = chance.sample(COLORS, count)
    names = chance.sample(NAMES[:6], 4)
    settings = {
        "hedbanz.players": colors,
        "hedbanz.tokens": TOKENS,
        "hedbanz.seconds": SECONDS,
        "hedbanz.teams": kind == "teams",
        "hedbanz.cards": place,
        "hedbanz.easy_names": chance.sample(names, chance.choice([0, 0, 1, 2])),
        "hilarium.players": chance.choice([3, 4, names[:3], names]),
        "hilarium.rounds": 2,
        "hilarium.cards": chance.choice(["paper", "phones", "phones"]),
    }
    for color, name in zip(colors, chance.sample(names, chance.randint(0, 4)), strict=False):
        settings[f"hedbanz.names.{color}"] = name
    if list_path:
        settings |= {"hedbanz.deck": "own", "hedbanz.words": str(list_path)}
    return settings


def as_toml(settings):
    return "\n".join(f"{key} = {json.dumps(value)}" for key, value in settings.items())
