"""What goes onto the SD card agrees with the gadget. `./dev image --test` boots it."""

import re
import tomllib

from device.config.load import parse_config
from device.games import GAMES
from device.selftest.about import FAULT_FILE
from device.words.own_list.read import read_word_list
from tools.image.build import card_settings
from tools.image.root import OURS


def test_the_cards_settings_are_the_defaults_with_the_cards_word_list():
    uncommented = re.sub(r"(?m)^#(?=\w)", "", card_settings())
    wanted = parse_config({"hedbanz": {"words": "words.txt"}})
    assert parse_config(tomllib.loads(card_settings())) == wanted
    spelled_out = parse_config(tomllib.loads(uncommented))
    values = spelled_out.settings.values
    assert spelled_out.wiring == wanted.wiring
    assert spelled_out.power_off_minutes == wanted.power_off_minutes
    assert (values["game"], values["language"]) == ("hedbanz", "en")
    assert values["hedbanz.words"] == "words.txt"
    for options in (game.options for game in GAMES.values()):
        assert options.table_from(options.own_part(values)) == options.table_from({})


def test_the_cards_settings_give_no_advice_that_needs_a_shell():
    assert not re.search("installer|sudo|check-config|lgpio|12, 13", card_settings())


def test_every_line_of_the_cards_word_list_is_a_card():
    words = OURS / "boot/words.txt"
    prompts = [card.text for card in read_word_list(words).cards]
    assert prompts == words.read_text("utf-8").splitlines()


def test_the_boot_script_and_the_unit_leave_faults_where_the_self_test_looks():
    for name in ("init", "root/etc/systemd/system/pantobox.service.d/image.conf"):
        assert f"/{FAULT_FILE}" in (OURS / name).read_text("utf-8")
