"""The catalogs, and changing the language on the gadget."""

from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from string import Formatter

import pytest

from device.fonts.glyphs import has_glyphs
from device.languages import FOLDER, LANGUAGES, catalog
from device.languages.marking import _, ngettext, translated
from device.words.built_in import family_cards
from tools import catalogs

OWN_NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
}
in_every_translation = pytest.mark.parametrize("code", LANGUAGES[1:])


def blanks(text):
    return {name for _text, name, *_rest in Formatter().parse(text) if name is not None}


def texts_of(message):
    return message.string if message.pluralizable else [message.string]


@in_every_translation
def test_a_catalog_is_complete_and_compiled(code):
    source = catalogs.read(code)
    assert [message.id for message in catalogs.untranslated(source)] == []
    assert len(source) == len(catalogs.marked()), "run ./dev languages"
    fresh = GNUTranslations(BytesIO(catalogs.compiled(source)))
    shipped = GNUTranslations(BytesIO((FOLDER / code / "messages.mo").read_bytes()))
    assert fresh._catalog | {"": ""} == shipped._catalog | {"": ""}, "run ./dev languages"


@in_every_translation
def test_a_translation_keeps_its_blanks_and_needs_no_stand_in_letter(code):
    source = catalogs.read(code)
    for message in filter(lambda message: message.id, source):
        wanted = blanks(message.id[-1] if message.pluralizable else message.id)
        assert not message.pluralizable or len(message.string) == source.num_plurals
        for text in texts_of(message):
            assert blanks(text) | (wanted & {"count"}) == wanted, text
            assert has_glyphs(text), text


def test_the_six_languages_are_listed_in_their_own_names_behind_a_globe(table):
    assert "🌐" in table.words
    table.menu()
    table.walk_to("the gadget")
    assert "🌐" in table.text
    table.roll()
    assert "🌐 language" in table.text
    table.choose("language")
    rows = [row.label for row in table.rig.shown.screen.body.rows]
    assert dict(zip(table.choices(), rows, strict=True)).items() >= OWN_NAMES.items()


@in_every_translation
def test_a_change_in_mid_turn_keeps_the_game_and_is_remembered(new_table, code):
    table = new_table("hedbanz.cards = 'screen'\nhedbanz.names.red = 'Mum'")
    table.start_turn()
    table.score()
    table.menu("resume")
    english = table.status()
    table.menu("language", code)
    table.tap("back")
    assert translated(_("Menu"), catalog(code)) in table.text
    table.restart()
    table.roll()
    status = table.status()
    assert status["game"].pop("card") in {card.text for card in family_cards(code)}
    assert status.pop("text") != english.pop("text")
    del english["game"]["card"], english["sounds"], status["sounds"]
    assert status == english
    table.wait(0.5)
    table.roll()
    assert table.card in table.words


def test_the_gadgets_language_wins_until_the_files_changes(new_table):
    table = new_table("language = 'DE'")
    table.menu("language", "fr")
    table.restart("language = 'de'\nhedbanz.tokens = 3")
    assert table.rig.gadget.language == "fr"
    table.restart("language = 'pl'")
    assert table.rig.gadget.language == "pl"


def test_a_warning_and_the_letters_to_spell_with_follow_the_language(new_table):
    table = new_table("language = 'pl'\nhedbanz.deck = 'own'")
    assert "list" not in table.warning.split()
    table.roll()
    table.more("names", "red", "new name")
    assert table.choices()[:5] == list("AĄBCĆ")


def test_a_suggested_name_is_one_person_in_every_language(new_table):
    table = new_table("language = 'de'")
    table.roll()
    table.more("names", "red", "new name")
    for letter in (*"MAMA", "done"):
        table.choose(letter)
    table.menu("fix a score", "red", 0)
    assert ("Mama" in table.text, table.scoreboard) == (True, {"Mum": 1})


def test_polish_has_its_three_plurals():
    rounds = [
        translated(ngettext("{count} round", "{count} rounds", n), catalog("pl"))
        for n in (1, 2, 5, 22)
    ]
    assert rounds == ["1 runda", "2 rundy", "5 rund", "22 rundy"]


def test_a_message_that_a_catalog_lacks_is_in_english():
    assert translated(_("No catalog has {this}", this=1), catalog("de")) == "No catalog has 1"


def test_an_unknown_language_is_refused_with_the_list(pantobox):
    Path("klingon.toml").write_text("language = 'tlh'")
    status, _out, errors = pantobox("check-config", "--config", "klingon.toml")
    assert (status, '"en", "de", "es", "fr", "it", "pl"' in errors) == (2, True)
