"""Format 4 knows a seen card by its fingerprint, and holds no defaults as if a config set them."""

from base64 import b64encode
from hashlib import blake2s

from device.saves.tagged import Json


def from_3_to_4(save: Json) -> Json:
    _drop_defaults_from_last_file(save["preferences"])
    save["cards_seen"] = _fingerprints(save["cards_seen"])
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


def _fingerprints(texts: list[str]) -> str:
    """Each text of format 3 held many prompts, one on a line."""
    prompts = (prompt for text in texts for prompt in text.split("\n"))
    digests = (blake2s(prompt.encode()).digest() for prompt in prompts)
    return "".join(f"{b64encode(digest).decode()[:7]} " for digest in digests)
