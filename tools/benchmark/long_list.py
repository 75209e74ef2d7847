"""A word list as long as is allowed, much of which a gadget has already shown."""

from random import Random

from device.words.built_in import family_cards
from device.words.deck import fingerprint
from tools.player.player import Player

LINES = 50_000


def wear_out(folder, seen, config):
    """Write the list and the save into this state folder, and return a config that plays them."""
    words = sorted({word for card in family_cards("en") for word in card.text.lower().split()})
    words = [word for word in words if word.isalpha()]
    chance = Random(1)
    unique = {}
    while len(unique) < LINES:
        unique[" ".join(chance.sample(words, 3)).capitalize()] = None
    prompts = list(unique)
    (folder / "words.txt").write_text("\n".join(prompts), "utf-8")
    with Player(folder) as player:
        shown = "".join(f"{fingerprint(prompt)} " for prompt in chance.sample(prompts, seen))
        player.session.household.deck.seen = shown
        player.wait(0)
    keys = f"cards = 'screen'\ndeck = 'own'\nwords = '{folder}/words.txt'"
    return config + "".join(f"\nhedbanz.{key}" for key in keys.splitlines())
