"""What `check-config` says about errors, the word list and the font, and the font in kits."""

import tomllib
from pathlib import Path

import font_roboto
import pytest

from device.printing import hedbanz_kit
from device.words import built_in
from tests.support.printed import read_cards

IN_PLAY = 'cards = "screen"\ndeck = "own"\nwords = "words.txt"\n'


@pytest.fixture
def notes(pantobox):
    """Checks a [hedbanz] section, and returns the comments that come before the settings."""

    def notes(section, words=None):
        Path("c.toml").write_text(f"[hedbanz]\n{section}", "utf-8")
        if words is not None:
            Path("words.txt").write_text(words, "utf-8")
        status, out, err = pantobox("check-config", "--config", "c.toml", "--state-dir", "state")
        assert (status, err, "hedbanz" in tomllib.loads(out)) == (0, "", True)
        return "\n".join(line for line in out.splitlines() if line.startswith("#"))

    return notes


def test_every_bad_section_gets_its_own_line(pantobox):
    Path("c.toml").write_text("[hedbanz]\nseconds = 1\n[hilarium]\nrounds = 0")
    status, out, err = pantobox("check-config", "--config", "c.toml")
    assert (status, out) == (2, "")
    assert err.splitlines() == [
        "pantobox: c.toml: line 2: hedbanz.seconds must be a whole number from 5 to 120, not 1",
        "pantobox: c.toml: line 4: hilarium.rounds must be a whole number from 1 to 20, not 0",
    ]


@pytest.mark.parametrize("section", ['words = "words.txt"', IN_PLAY])
@pytest.mark.parametrize(
    ("words", "cause"),
    [(None, "no such file"), ("\n", "no prompts"), ("%PDF-1.4", "not plain text")],
)
def test_a_missing_or_bad_list_gets_its_cause_whatever_the_deck(notes, section, words, cause):
    assert cause in notes(section, words)


def test_a_list_that_notepad_gave_a_second_ending_is_named(notes):
    Path("party.txt.txt").write_text("Cat")
    assert "there is party.txt.txt" in notes('words = "party.txt"')


def test_a_list_in_the_home_folder_is_read(notes, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert "2 cards read" in notes('words = "~/words.txt"', "Cat\nDog")


def test_it_counts_the_cards_and_names_the_lines_left_out(notes):
    assert notes(IN_PLAY, "Pets:\nCat\nDog\ncat").splitlines()[1:] == [
        "# words.txt: 2 cards read, 2 lines left out.",
        "#   line 1 (heading): 'Pets:'",
        "#   line 4 (repeat): 'cat'",
    ]


def test_of_very_many_lines_left_out_it_names_the_first(notes):
    said = notes(IN_PLAY, "Cat\n" * 61)
    assert ("line 51 " in said, "line 52 " in said, "and 10 more" in said) == (True, False, True)


@pytest.mark.parametrize(
    ("section", "to_set"),
    [
        ("", ['cards = "screen"', 'deck = "own"']),
        ('deck = "own"', ['cards = "screen"']),
        ('cards = "screen"', ['deck = "own"']),
    ],
)
def test_it_says_what_to_set_when_a_good_list_is_not_in_play(notes, section, to_set):
    said = notes(f'{section}\nwords = "words.txt"', "Cat").splitlines()
    assert [line.split(", set ")[1][:-1] for line in said if "not in play" in line] == to_set


def test_a_choice_on_the_gadget_can_take_the_list_out_of_play(notes, new_table, tmp_path):
    table = new_table(f"[hedbanz]\n{IN_PLAY}", folder=tmp_path / "state")
    table.tap("swap")
    table.roll()
    for choice in ("cards", "paper", "done"):
        table.choose(choice)
    table.close()
    before = table.files()
    said = notes(IN_PLAY, "Cat")
    assert 'cards is "paper". That was chosen on the gadget: in its setup, set cards to' in said
    assert table.files() == before


def test_an_unknown_pack_is_named_with_those_that_exist(notes):
    assert "no pack 'anmals'. These exist: actions, animals" in notes('packs = ["anmals"]')


def test_each_list_of_a_folder_is_counted(notes):
    Path("class").mkdir()
    Path("class/a.txt").write_text("Cat")
    Path("class/b.txt").write_text("Dog\nYak")
    said = notes('words = "class"')
    assert "a.txt: 1 card read" in said
    assert "b.txt: 2 cards read" in said


def test_a_table_is_no_fault_since_the_screen_asks_for_its_column(notes):
    Path("a.csv").write_text("Felix,cat\nRex,dog")
    assert "The screen will ask which" in notes('words = "a.csv"')


def test_packs_that_the_own_deck_passes_over_are_pointed_out(notes):
    assert "packs is not in play" in notes('deck = "own"\npacks = ["food"]')


def test_the_own_deck_needs_a_list(notes):
    assert "no list is named" in notes('deck = "own"')


def test_cards_that_need_a_font_are_named_with_the_key(notes):
    said = notes(IN_PLAY, "Cat\n猫")
    assert ("1 card read, 1 line left out" in said, "set hedbanz.font" in said) == (True, True)


def test_phones_need_no_font(notes):
    said = notes(IN_PLAY.replace("screen", "phones"), "Cat\n猫")
    assert said.splitlines()[1:] == ["# words.txt: 2 cards read, 0 lines left out."]


def test_a_list_in_a_code_page_is_pointed_out_here_and_for_a_kit(notes, pantobox):
    Path("words.txt").write_bytes("kot\nćma".encode("cp1250"))
    advice = "gives 'æma'. If that is wrong, save it as UTF-8"
    assert advice in notes(IN_PLAY)
    _status, out, _err = pantobox("cards", "hedbanz", "--words", "words.txt", "--language", "en")
    assert advice in out


def test_a_name_that_the_font_can_draw_gets_no_warning(notes):
    name = 'names.red = "Ħanna"'
    assert "'Ħanna' will be shown as 'Red'" in notes(name)
    assert "Warning" not in notes(f"{name}\nfont = '{font_roboto.font_files['Roboto']}'")


def test_a_missing_font_is_named_even_if_no_card_needs_it(notes):
    assert "hedbanz.font: gone.ttf: there is no such font file" in notes('font = "gone.ttf"')


def test_a_kit_uses_the_font_that_the_config_names_from_its_own_folder(pantobox):
    Path("card").mkdir()
    Path("card/own.ttf").write_bytes(Path(font_roboto.font_files["RobotoItalic"]).read_bytes())
    Path("words.txt").write_text("Cat")
    cards = []
    for config in ("", 'hedbanz.font = "own.ttf"'):
        Path("card/c.toml").write_text(config)
        assert (
            pantobox("cards", "hedbanz", "--config", "card/c.toml", "--words", "words.txt")[0] == 0
        )
        cards.append(read_cards("hedbanz.pdf", hedbanz_kit.CARD)[0])
    # A prompt in a font of one's own is laid out by Pillow, and so is a picture in the PDF.
    assert [(card.texts, len(card.pictures)) for card in cards] == [(["Cat"], 0), ([], 1)]


def test_an_unknown_picture_is_named_but_costs_no_line(notes):
    assert notes(IN_PLAY, "Yak\nFelix | dog_side").splitlines()[1:] == [
        "# words.txt: 2 cards read, 0 lines left out.",
        "#   line 2 (only its picture): 'dog_side'",
        "# Warning: words.txt names pictures that do not exist. Write an emoji in place of each.",
    ]


def test_an_unknown_picture_in_a_languages_folder_is_named(notes, monkeypatch, tmp_path):
    (tmp_path / "hedbanz-pets.txt").write_text("Cat | cat\nDog | dog_side")
    pack = built_in._read_pack(tmp_path / "hedbanz-pets.txt")
    monkeypatch.setattr(built_in, "built_in_packs", lambda language: (pack,))
    assert "the cards of 'en' name pictures that do not exist: dog_side." in notes("")
