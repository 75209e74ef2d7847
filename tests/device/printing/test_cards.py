"""`pantobox cards`: its options, word lists of one's own, and what it refuses."""

import subprocess
import sys
from collections import Counter
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import font_roboto
import pypdfium2
import pytest
from PIL import ImageOps

from device.games import SAVE_TAGS
from device.languages import LANGUAGES
from device.printing import hedbanz_kit as hedbanz
from device.printing import hilarium_kit as hilarium
from device.printing.sheets import PAPERS
from device.saves.codec import SaveCodec
from device.saves.migrations import FORMAT
from device.words.built_in import built_in_packs, family_cards
from drivers.storage.sqlite_store import SqliteStore
from tests.support.hebrew import HEBREW_FONT, needs_hebrew, tallest_side
from tests.support.party import HEDBANZ, Party
from tests.support.printed import read_cards, read_pages
from tests.support.processes import ROOT

PROMPTS = [
    "Zoë's café",
    'A <b>bold</b> "move", & more',
    "#1 fan (really)",
    "Žluťoučký kůň, Łódź, Győr",
    "\\n 100%s",
]
FIFTY_FOUR = [f"Action {number}" for number in range(54)]


def print_words(pantobox, content, game="hedbanz", *options):
    Path("words.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return pantobox("cards", game, "--words", "words.txt", "-o", "out.pdf", *options)


def hedbanz_prompts(path="out.pdf"):
    return [card.texts[-1] for card in read_cards(path, hedbanz.CARD)[:-6]]


def first_face():
    """The actions on the upper halves of the cards, but for the Gotcha."""
    return {card.texts[2] for card in read_cards("out.pdf", hilarium.CARD)[:-1]}


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("options", ["hedbanz --count 9", "hilarium --deck 1 --backs"])
def test_the_summary_counts_the_pages_of_the_chosen_paper(pantobox, paper, options):
    out = pantobox("cards", *options.split(), "--paper", paper.upper(), "-o", "out.pdf")[1]
    pages = read_pages("out.pdf")
    assert f": {len(pages)} pages;" in out
    assert all(page.box[2:] == pytest.approx(PAPERS[paper], abs=0.01) for page in pages)


def test_forty_cards_fill_five_sheets_and_are_the_start_of_any_larger_count(pantobox):
    pantobox("cards", "hedbanz", "--count", "40", "-o", "few.pdf")
    pantobox("cards", "hedbanz", "--count", "56", "-o", "more.pdf")
    assert hedbanz_prompts("few.pdf") == hedbanz_prompts("more.pdf")[:40]
    sheets = [page.cards(hedbanz.CARD) for page in read_pages("few.pdf")[1:7]]
    assert list(map(len, sheets)) == [8, 8, 8, 8, 8, 6]
    hints = {card.text: card.hint.upper() for card in family_cards("en")}
    assert [card.texts[0] for card in sheets[0]] == [hints[card.texts[1]] for card in sheets[0]]


def test_one_pack_is_printed_whole(pantobox):
    pantobox("cards", "hedbanz", "--pack", "Grown-up")
    (pack,) = (pack for pack in built_in_packs("en") if pack.name == "grown-up")
    assert sorted(hedbanz_prompts("hedbanz.pdf")) == sorted(card.text for card in pack.cards)


def test_a_list_on_the_shelf_is_printed_by_its_name(pantobox):
    Path("words").mkdir()
    Path("words/pets.txt").write_text("Felix")
    Path("c.toml").write_text("language = 'en'")
    pantobox("cards", "hedbanz", "--config", "c.toml", "--pack", "pets")
    assert read_cards("hedbanz.pdf", hedbanz.CARD)[0].texts == ["Felix"]


def test_a_table_on_the_shelf_is_printed_by_its_column(pantobox):
    Path("pets.csv").write_text("Felix,cat\nRex,dog")
    Path("c.toml").write_text("hedbanz.words = 'pets.csv'")
    pantobox("cards", "hedbanz", "--config", "c.toml", "--pack", "pets", "--column", "2")
    cards = read_cards("hedbanz.pdf", hedbanz.CARD)[:2]
    assert sorted(card.texts for card in cards) == [["cat"], ["dog"]]


def test_the_guests_cards_are_printed_as_they_were_typed(pantobox, unsynced):
    party = Party(HEDBANZ, "Ann")
    for prompt in PROMPTS:
        party.type("Ann", prompt, "add_card")
    with closing(SqliteStore(Path("state"), FORMAT)) as store:
        store.claim()
        store.load()
        store.save(SaveCodec(SAVE_TAGS).encode(party.table.session.saved()))
    pantobox("cards", "hedbanz", "--state-dir", "state", "--pack", "guests")
    cards = read_cards("hedbanz.pdf", hedbanz.CARD)[: len(PROMPTS)]
    assert sorted(" ".join(card.texts) for card in cards) == sorted(PROMPTS)


def test_an_unknown_pack_is_named_with_those_that_exist(pantobox):
    status, _out, err = pantobox("cards", "hedbanz", "--pack", "anmals")
    assert status == 2
    assert "no pack 'anmals'. These exist: actions, animals" in err


def test_the_picture_deck_is_every_card_that_has_one(pantobox):
    pantobox("cards", "hedbanz", "--pictures", "--pack", "stories")
    cards = read_cards("hedbanz.pdf", hedbanz.CARD)[:-6]
    assert {len(card.pictures) for card in cards} == {1}
    assert sorted(card.texts[1] for card in cards) == sorted(
        card.text for card in family_cards("en") if card.picture and card.hint == "Stories"
    )


@pytest.mark.parametrize(
    ("options", "patterned"),
    [("hedbanz --count 9", [1, 2]), ("hilarium --deck 2", [1, 2, 3, 4, 5])],
)
def test_backs_follow_every_page_and_are_patterned_behind_the_secret_cards(
    pantobox, options, patterned
):
    pantobox("cards", *options.split(), "-o", "plain.pdf")
    assert "on both sides" in pantobox("cards", *options.split(), "--backs", "-o", "out.pdf")[1]
    pages = read_pages("out.pdf")
    assert pages[::2] == read_pages("plain.pdf")
    assert [sheet for sheet, back in enumerate(pages[1::2]) if back.shapes] == patterned
    assert not any(back.lines for back in pages[1::2])


def test_one_deck_in_the_colors_that_the_gadget_announces(pantobox):
    Path("c.toml").write_text("hilarium.faces = ['purple', 'orange']")
    pantobox("cards", "hilarium", "--deck", "3", "--config", "c.toml")
    labels = Counter(
        (*card.texts[:2], card.texts[3]) for card in read_cards("hilarium.pdf", hilarium.CARD)
    )
    assert labels == {("PURPLE", "deck 3", "ORANGE"): 55}


def test_seat_cards_carry_the_names_that_the_font_can_print(pantobox):
    Path("c.toml").write_text("hilarium.players = ['Zoë', '李明', 'Ζωή']", "utf-8")
    out = pantobox("cards", "hilarium", "--deck", "1", "--config", "c.toml")[1]
    seats = [card.texts for card in read_cards("hilarium.pdf", hilarium.SEAT_CARD)]
    assert seats[:3] == [["Seat 1", "Zoë"] * 2, ["Seat 2"] * 2, ["Seat 3", "Ζωή"] * 2]
    assert seats[3:] == [[f"Seat {number}"] * 2 for number in range(4, 9)]
    assert "cannot print '李明'" in out


def test_a_players_name_is_on_their_card_and_their_headband(pantobox):
    Path("c.toml").write_text("hedbanz.names.red = 'Zoë'", "utf-8")
    pantobox("cards", "hedbanz", "--count", "1", "--config", "c.toml")
    for page in read_pages("hedbanz.pdf")[2:4]:
        assert page.texts[:2] == ["Zoë", "RED"]


def test_prompts_print_as_typed_but_shuffled(pantobox):
    print_words(pantobox, "\n".join(PROMPTS))
    assert sorted(hedbanz_prompts()) == sorted(PROMPTS)
    assert hedbanz_prompts() != PROMPTS


def test_a_column_is_printed_and_the_summary_says_what_was_left_out(pantobox):
    out = print_words(pantobox, "Size;Beast\nBig;Yak\nOld;yak", "hedbanz", "--column", "beast")[1]
    assert hedbanz_prompts() == ["Yak"]
    assert "Left out: line 1 (heading: 'Size, Beast'), line 3 (repeat: 'yak')" in out


def test_a_hilarium_list_is_shuffled_unless_it_is_arranged_in_faces(pantobox):
    first, second = "\n".join(FIFTY_FOUR[:27]), "\n".join(FIFTY_FOUR[27:])
    assert "shuffled" in print_words(pantobox, f"{first}\n{second}", "hilarium")[1]
    assert first_face() != set(FIFTY_FOUR[:27])
    assert "shuffled" not in print_words(pantobox, f"{first}\n\n{second}", "hilarium")[1]
    assert first_face() == set(FIFTY_FOUR[:27])


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + "\r\n".join(PROMPTS) + "\r\n",
        "\n\n" + "  \n \n\t".join(PROMPTS).replace(" ", "  "),
        "\r".join(PROMPTS).replace("é", "e\u0301").replace("#1", "\ufeff#1"),
    ],
    ids=["notepad", "spacing", "joined and decomposed"],
)
def test_every_form_of_a_word_list_gives_the_same_file(pantobox, typed):
    print_words(pantobox, "\n".join(PROMPTS))
    clean = Path("out.pdf").read_bytes()
    assert (print_words(pantobox, typed)[0], Path("out.pdf").read_bytes()) == (0, clean)


@pytest.mark.parametrize(("game", "size"), [("hedbanz", hedbanz.CARD), ("hilarium", hilarium.CARD)])
def test_long_prompts_wrap_or_shrink_and_stay_whole_inside_their_card(pantobox, game, size):
    long = ["W" * 300, "word " * 59 + "last", "Достопримечательность", "Ωτορινολαρυγγολόγος"]
    print_words(pantobox, "\n".join(long + FIFTY_FOUR), game)
    printed = {text.replace(" ", "") for card in read_cards("out.pdf", size) for text in card.texts}
    assert {prompt.replace(" ", "") for prompt in long} <= printed


def test_prompts_that_do_not_fill_a_deck_are_owned_up_to(pantobox):
    out = print_words(pantobox, "\n".join(FIFTY_FOUR + PROMPTS), "hilarium")[1]
    assert "The last 5 prompts are left out" in out


def test_a_font_file_prints_the_prompts_and_ours_prints_the_rest(pantobox):
    print_words(pantobox, "Cat", "hedbanz", "--font", font_roboto.font_files["RobotoItalic"])
    card, player, *_others = read_cards("out.pdf", hedbanz.CARD)
    assert (card.texts, len(card.pictures), player.texts) == ([], 1, ["RED"])


@needs_hebrew
def test_hebrew_is_printed_from_right_to_left(pantobox):
    print_words(pantobox, "ל בבב", "hedbanz", "--font", str(HEBREW_FONT))
    with pypdfium2.PdfDocument("out.pdf") as pdf:
        left, bottom, right, top = read_cards("out.pdf", hedbanz.CARD)[0].pictures[0]
        width, height = pdf[1].get_size()
        line = pdf[1].render(3, crop=(left, bottom, width - right, height - top)).to_pil()
    assert tallest_side(ImageOps.invert(line.convert("L"))) == "right"


def test_a_quick_kit_is_silent_and_a_slow_one_counts_its_cards(pantobox, monkeypatch):
    monkeypatch.setattr("device.cli.cards.time", SimpleNamespace(monotonic=lambda: 0))
    assert pantobox("cards", "hedbanz", "--count", "9")[2] == ""
    monkeypatch.setattr(
        "device.cli.cards.time", SimpleNamespace(monotonic=count(step=0.25).__next__)
    )
    said = pantobox("cards", "hedbanz", "--count", "9")[2]
    assert said == "Drawn 4 of 9 cards\nDrawn 8 of 9 cards\nWriting the PDF\n"


@pytest.mark.parametrize(
    ("name", "content"), [("list.txt", b"Yak"), ("save.db", b""), ("list.pdf", b"Yak")]
)
def test_only_a_pdf_is_replaced(pantobox, name, content):
    Path(name).write_bytes(content)
    status, _, err = pantobox("cards", "hedbanz", "--count", "1", "-o", name)
    assert (status, "not a PDF" in err, Path(name).read_bytes()) == (2, True, content)


@pytest.mark.parametrize(
    ("content", "arguments", "words"),
    [
        ("Cat\n猫", "hedbanz", "line 2: the font has no '猫' (U+732B)"),
        ("Cat\n猫", "hedbanz", "hedbanz.font"),
        ("Cat".encode("utf-16-le"), "hedbanz", "not plain text"),
        ("\n".join(map(str, range(50001))), "hedbanz", "line 50001: too many lines"),
        ("x" * 301, "hedbanz", "line 1: too long"),
        (" \n", "hedbanz", "no prompts"),
        ("\n".join(FIFTY_FOUR[1:]), "hilarium", "too few prompts: 53"),
        ("\n".join(FIFTY_FOUR), "hilarium --deck 2", "from 1 to 1"),
        ("Cat", "hedbanz --deck 1", "only allowed for hilarium"),
        ("\n".join(FIFTY_FOUR), "hilarium --count 0", "--count is only allowed for hedbanz"),
        ("\n".join(FIFTY_FOUR), "hilarium --pictures", "only allowed for hedbanz"),
        ("Cat\nYak", "hedbanz --count 3", "from 1 to 2, not 3"),
        ("Cat\nYak", "hedbanz --count 0", "from 1 to 2, not 0"),
        ("Cat", "hedbanz --pictures", "no prompt has one"),
        ("Cat", "hedbanz --language xx", f"Allowed: {', '.join(LANGUAGES)}"),
        ("Big;Yak\nTall;Emu", "hedbanz", "--column"),
        ("Cat", "hedbanz --font words.txt", "TrueType"),
        ("Cat", "hedbanz --paper a3", "letter"),
        ("Cat", "hedbanz -o words.txt", "would replace"),
        ("Cat", "hedbanz -o nowhere/out.pdf", "cannot write"),
        ("Cat", "hedbanz -o .", "cannot write"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_bad_input_names_the_cause_and_leaves_every_file_as_it_was(
    pantobox, monkeypatch, content, arguments, words
):
    monkeypatch.setattr("device.cli.cards.time", SimpleNamespace(monotonic=lambda: 0))
    Path("out.pdf").write_text("%PDF-1.4 of last week")
    status, _, err = print_words(pantobox, content, *arguments.split())
    assert (status, err.count("\n"), words in err) == (2, 1, True), err
    assert sorted(path.name for path in Path().iterdir()) == ["out.pdf", "words.txt"]
    assert Path("out.pdf").read_text() == "%PDF-1.4 of last week"


def test_without_the_extra_it_says_what_to_install(pantobox, monkeypatch):
    monkeypatch.delattr("device.printing", raising=False)
    for name in [name for name in sys.modules if name.startswith("device.printing")]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, "font_roboto", None)
    status, _, err = pantobox("cards", "hedbanz")
    assert (status, "pantobox[pc]" in err) == (2, True)


def test_the_daemon_imports_no_extra():
    code = "import sys, device.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT)
    assert not {b"reportlab", b"pygame", b"blessed"} & set(loaded.split())


def test_an_unknown_picture_is_reported_and_its_card_is_printed(pantobox):
    out = print_words(pantobox, "Felix | dog_side", "hedbanz")[1]
    assert hedbanz_prompts() == ["Felix"]
    assert "Left out: line 1 (only its picture: 'dog_side')" in out


def test_a_card_that_is_only_a_picture_is_printed_without_words(pantobox):
    print_words(pantobox, "🎈", "hedbanz")
    card = read_cards("out.pdf", hedbanz.CARD)[0]
    assert card.texts == []
    assert len(card.pictures) == 1


@pytest.mark.parametrize(("prompt", "has_credit"), [("Cat 🐈", True), ("Cat", False)])
def test_a_kit_with_pictures_says_whose_they_are(pantobox, prompt, has_credit):
    print_words(pantobox, prompt, "hedbanz")
    guide = pypdfium2.PdfDocument(Path("out.pdf").read_bytes())[0].get_textpage().get_text_bounded()
    assert ("OpenMoji, openmoji.org. License: CC BY-SA 4.0" in guide) == has_credit
