"""Word lists as people type, paste and export them."""

import csv
import io
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.languages import LANGUAGES
from device.languages.marking import Message
from device.words.built_in import family_cards
from device.words.own_list.columns import SeveralColumns
from device.words.own_list.read import read_word_list
from device.words.own_list.text import BadWordList, code_page
from device.words.pack import Card

THREE = ("Yak", "Running, slowly", 'Shout "hey"')


@pytest.fixture
def read(tmp_path):
    def read(name, content, column=None, language="en"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_word_list(path, column, language)

    return read


def prompts_of(words):
    return tuple(card.text for card in words.cards)


def short(value):
    return ascii(value)[:40]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", '\ufeffYak\r\n\r\n  Running,\xa0 slowly \r\tShout "hey"'),
        ("a.txt", 'Y\xadak\u200e\u2028Run\u200bning, \x1b[1mslowly\x1b[0m\vShout\ufe0f "hey"\x1a'),
        ("a.txt", '1. Yak\n2) Running, slowly\n(3) Shout "hey"'),
        ("a.txt", '8.Yak\n9 - Running, slowly\n10: Shout "hey"\n11.'),
        ("a.txt", '• Yak\n- [x] Running, slowly\n*Shout "hey"'),
        ("a.txt", '1.\tYak\n2.\tRunning, slowly\n3.\tShout "hey"'),
        ("a.txt", '\uf0b7\tYak\n\uf0b7\tRunning, slowly\n\uf0b7\tShout "hey"'),
        ("a.txt", 'Yak,\nRunning, slowly,\nShout "hey"'),
        ("a.txt", 'For the party\n\n- Yak\n- Running, slowly\n- Shout "hey"'),
        ("a.txt", 'For the party:\nYak\nRunning, slowly\nShout "hey"'),
        ("a.txt", '```\n## Animals\nYak\n## Others\nRunning, slowly\nShout "hey"\n```'),
        ("a.txt", 'Words\n1. Yak\n2. Running, slowly\n3. Shout "hey"'),
        ("a.txt", 'Level;Prompt\n1;Yak\n2;Running, slowly\n3;Shout "hey"'),
        ("a.txt", 'Word,Level\nYak,1\n"Running, slowly",2\n"Shout ""hey""",3'),
        ("a.txt", 'Wort\tStufe\nYak\t1\nRunning, slowly\nShout "hey"\t'),
        ("a.CSV", 'Yak\r\n"Running, slowly" \r\n"Shout ""hey"""\r\n'),
        ("a.csv", 'Yak\nRunning, slowly\nShout "hey"'),
        ("a.csv", 'Action\nYak\n"Running,\nslowly"\nShout "hey"'),
        ("a.csv", ',Yak,\n,"Running, slowly",\n,"Shout ""hey""",\n,,'),
        ("a.csv", 'sep=;\nKind; WORD \nx;Yak\ny;Running, slowly\nz;"Shout ""hey"""'),
        ("a.csv", 'Our list,\n,\nWord,Kind\nYak,x\n"Running, slowly", y\n,z\nShout "hey"'),
        ("a.csv", 'Our list\n""\nPrompts\nYak\n"Running, slowly"\nShout "hey"'),
        ("a.csv", 'Word;Points\nYak;1\nRunning, slowly;2\nShout "hey";1,5\nTotal:;4,5'),
        ("a.csv", 'Category;Action\nx;Yak\ny;Running, slowly\nz;Shout "hey"'),
        ("a.tsv", 'Yak\nRunning, slowly\n"Shout ""hey"""'),
        ("a.txt", 'Yak\r\n"Running, slowly"\r\n"Shout ""hey"""\r\n'.encode("utf-16")),
        ("a.txt", 'Easy:\n- Yak\n\nHard\n- Running, slowly\nSilly ones:\n- Shout "hey"'),
        ("a.csv", 'Sheet 1\nYak,,\n"Running, slowly",,\nShout "hey",,\n,,'),
        ("a.csv", 'beast,worth\nYak,1\n"Running, slowly",2\nShout "hey",1'),
        ("a.csv", 'Word\nYak\n"Running,\tslowly"\nShout\t"hey"'),
        ("a.txt", '# (old) list\nYak\n#\nRunning, slowly\n## "new\nShout "hey"'),
        ("a.csv", 'Yak;N/A\nRunning, slowly;2\nShout "hey";3'),
        ("a.csv", 'Yak;1\nRunning, slowly;?\nShout "hey";none'),
        ("a.txt", 'Yak,"Running, slowly",Shout "hey"\n'),
        ("a.txt", '# Ours\nYak; Running, slowly; Shout "hey"'),
        ("a.tsv", 'Word;Kind\nYak;x\nRunning, slowly;y\nShout "hey";z'),
    ],
    ids=short,
)
def test_every_form_gives_the_same_prompts(read, name, content):
    assert prompts_of(read(name, content)) == THREE


@pytest.mark.parametrize(
    "prompts",
    [
        ("1. FC Köln", "Yak"),
        ("3.14", "3:10 to Yuma"),
        ("-5 degrees", "-1"),
        ("101 Dalmatians", "7 dwarfs"),
        ("#1 fan", '"Boo!" said the ghost'),
        ("Yak", "1,000 leagues", "Emu"),
        ("Owing $2,500", "10,000 steps", "Yak"),
        ("1,5 Liter", "2,50 Euro"),
        ("Owing $2,500",),
        ('A 12" pizza', 'A 7" single'),
        ("A <b>bold</b> move", "Salt &amp; pepper"),
        ("می\u200cگیرم", "Yak"),
        ("Stop; look", "Wait; listen", "Yak"),
        ("Running, slowly", "Eating, fast"),
        ("Ready, set, go", "Yak"),
        ("Yak", "Word", "Words, words, words", "Emu"),
        ("Level", "Total"),
        ("Maße", "Masse"),
        ("This | that",),
    ],
    ids=short,
)
def test_prompts_that_only_look_like_markup_stay_as_typed(read, prompts):
    words = read("a.txt", "\n".join(prompts))
    assert (prompts_of(words), words.left_out) == (prompts, ())


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("content", ["Fire truck\n\nYak\nEmu", "Yak\nEmu\n\nCharades\nWords\nGolf"])
def test_an_empty_line_does_not_make_a_title_of_what_is_above(read, name, content):
    assert list(prompts_of(read(name, content))) == list(filter(None, content.splitlines()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_short_lists_are_read_in_every_encoding_that_windows_offers(read, language):
    page = code_page(language)
    assert page == ("cp1250" if language == "pl" else "cp1252")
    texts = [" ".join(card.text.split()) for card in family_cards(language)[::6]]
    accented = [text for text in texts if not text.isascii()] + ["„Café“ – …"]
    chance = Random(1)
    for count in (0, 1, 2, 5, 20) * 3:
        prompts = tuple(dict.fromkeys([*chance.sample(texts, count), chance.choice(accented)]))
        for encoding in ("utf-8", "utf-8-sig", "utf-16", page):
            saved = "\r\n".join(f"{prompt}\t1" for prompt in prompts).encode(encoding)
            assert prompts_of(read("a.txt", saved, None, language)) == prompts


def test_a_flashcard_export_loses_its_settings_and_markup(read):
    export = "#separator:tab\n#html:true\n<i>Yak</i>[sound:y.mp3]\tx\nIce&nbsp;cream<br>van\ty"
    words = read("a.txt", export, 1)
    assert prompts_of(words) == ("Yak", "Ice cream van")
    assert [each.line for each in words.left_out] == [1, 2]


def test_a_cell_of_a_flashcard_may_go_over_several_lines(read):
    export = '#separator:tab\nYak\t"Yak\n\n<hr id=""a"">\ngrunts"\nEmu\t"Emu\n\n<hr>\nruns"\n'
    assert prompts_of(read("a.txt", export, 1)) == ("Yak", "Emu")
    with pytest.raises(SeveralColumns):
        read("a.txt", export)


def test_the_error_for_several_columns_has_each_ones_number_and_top_cell(read):
    with pytest.raises(SeveralColumns) as caught:
        read("a.csv", "No,Deutsch,Polski\n1,Hund,pies\n2,Katze,kot")
    assert [column[:2] for column in caught.value.columns] == [(2, "Deutsch"), (3, "Polski")]


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("comma", [",", ", "])
def test_a_list_may_be_all_on_one_line(read, name, comma):
    prompts = ("Yak", "Level", "Word", "Total", "7")
    assert prompts_of(read(name, comma.join(prompts))) == prompts


@pytest.mark.parametrize(("language", "as_read"), [("en", "æma"), ("pl", "ćma")])
def test_a_list_in_a_code_page_shows_the_card_that_is_most_in_doubt(read, language, as_read):
    warning = read("a.txt", "kot\nkról\nćma".encode("cp1250"), None, language).warning
    assert warning.brief == f'Is "{as_read}" right? If not, save the list as UTF-8'
    assert f"gives '{as_read}'. If that is wrong, save it as UTF-8" in str(warning)


def test_of_a_long_card_the_warning_shows_the_accented_word(read):
    words = read("a.txt", "Waiting all day long in a café".encode("cp1252"))
    assert '"café"' in words.warning.brief


@pytest.mark.parametrize(
    "content", [b"Yak", "Café".encode(), "Café".encode("utf-16"), "# Café\nYak".encode("cp1252")]
)
def test_there_is_no_warning_if_no_card_is_in_doubt(read, content):
    assert read("a.txt", content).warning is None


@pytest.mark.parametrize(
    ("prompt", "language"), [("Zoë", "en"), ("Gran’s hat", "en"), ("żółw", "pl"), ("Кит", "de")]
)
def test_a_prompt_that_was_encoded_twice_is_left_out(read, prompt, language):
    garbled = prompt.encode().decode(code_page(language))
    words = read("a.txt", f"Spaß…\n{garbled}\nÄrger", None, language)
    assert prompts_of(words) == ("Spaß…", "Ärger")
    assert words.left_out == ((2, garbled, "garbled"),)
    assert "wrong encoding" in str(words.warning)


def test_a_last_row_with_words_in_it_is_no_total(read):
    words = read("a.csv", "Word,Subject\nAtom,physics\nSum,maths")
    assert prompts_of(words) == ("Atom", "Sum")


def test_a_path_may_start_in_the_home_folder(read, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert list(read("a.txt", "Yak").cards) == list(read_word_list(Path("~/a.txt")).cards)


def test_a_missing_list_names_the_file_with_a_second_ending(read, tmp_path):
    read("party.txt.txt", "Yak")
    with pytest.raises(BadWordList, match=r"there is party\.txt\.txt") as caught:
        read_word_list(tmp_path / "party.txt")
    assert "party.txt.txt" in caught.value.brief


@pytest.mark.parametrize(
    ("content", "column"),
    [
        ("Big;Yak\nBird;Emu", 2),
        ("Big,Yak\nBird,Emu", "2"),
        ("ID,Beast\n1,Yak\n2,Emu", 2),
        ("Size\tBeast\nBig\tYak\nTall\tEmu", " beast"),
        ("Word;Beast\nBig;Yak\nTall;Emu", 2),
        ("Word;Beast\nBig;Yak\nTall;Emu", "Beast"),
        ("Beast\nYak\nEmu", "Beast"),
        ("Yak\nEmu", 1),
        ("Yak\nEmu", ""),
    ],
    ids=short,
)
def test_a_column_is_picked_by_its_heading_or_number(read, content, column):
    assert prompts_of(read("a.txt", content, column)) == ("Yak", "Emu")


def test_it_says_what_was_left_out_and_where_the_rest_came_from(read):
    words = read(
        "a.csv", "# By Ana\nWord,Kind\nZoë,x\n,y\nYak,x\nZOE\u0308,z\nyak,\nYak,\nYAK,\nSum,7"
    )
    assert (prompts_of(words), list(words.lines)) == (("Zoë", "Yak"), [3, 5])
    assert words.left_out == (
        (1, "# By Ana", "comment"),
        (2, "Word, Kind", "heading"),
        (4, "y", "no prompt"),
        (6, "ZOË", "repeat"),
        (7, "yak", "repeat"),
        (8, "Yak", "repeat"),
        (9, "YAK", "repeat"),
        (10, "Sum, 7", "total"),
    )


def test_a_prompt_can_name_a_picture_as_in_the_built_in_lists(read):
    cards = read("a.txt", "Felix | Cat\nYak\nTed|teddy-bear").cards
    assert tuple(cards) == (Card("Felix", "", "🐈"), Card("Yak"), Card("Ted", "", "🧸"))


@pytest.mark.parametrize(
    ("name", "content", "column", "message", "brief"),
    [
        ("a.txt", "Big;Yak\nBird;Emu", None, "--column (hedbanz.words_column", "Pick a column"),
        ("a.txt", "Big;Yak\nBird;Emu\nGnu", None, "'Big', 'Yak' if those are headings", "column"),
        ("a.csv", "Yak,Action\nEmu", None, "several columns", "column"),
        ("a.csv", "Word,Prompt\nYak,Emu", None, "several columns", "column"),
        ("a.csv", "Big,Yak", "3", "no column '3'", "no such column"),
        ("a.csv", "Big,Yak", 0, "no column '0'", "no such column"),
        ("a.csv", "Size,Beast\nBig,Yak", "Best", "'Size', 'Beast'", "no such column"),
        ("a.csv", "Word,Kind\nYak,x\nRunning, slowly,y", None, "line 3: it has more", "line 3"),
        ("a.csv", 'Yak\n"Emu\nGnu', None, "line 2: a cell that starts", "line 2"),
        ("a.txt", "yak, emu, gnu\nant, bee, fly", None, "write one on each line", "each line"),
        ("a.csv", "yak,emu,gnu\nant,bee,fly", None, "write one prompt on each line", "column"),
        ("a.txt", "yak," * 50_001, None, "at most 50,000", "too long"),
        ("a.txt", "CafÃ©", None, "line 1: 'CafÃ©' is garbled", "line 1"),
        ("a.txt", "{\\rtf1 Yak}", None, "not plain text that we can read; save", "text"),
        ("a.docx", b"PK\x03\x04", None, "not plain text", "text"),
        ("a.xls", b"\xd0\xcf\x11\xe0", None, "not plain text", "text"),
        ("a.txt", "Кот\nСобака\nСлон".encode("cp1251"), None, "in UTF-8", "UTF-8"),  # noqa: RUF001
        ("a.json", '["Yak", "Emu"]', None, "not plain text", "text"),
        ("a.txt", "Yak".encode("utf-16-le"), None, "not plain text", "UTF-8"),
        ("a.txt", "Yak\n" + "x" * 301, None, "line 2: too long", "line 2"),
        ("a.txt", "x\n" * 50_001, None, "line 50001: too many lines", "too long"),
        ("a.txt", b"x" * (8 * 2**20 + 1), None, "at most 8 MiB", "too long"),
        ("a.txt", " \n\u200b", None, "no prompts", "empty"),
        ("a.csv", "Word,Kind", None, "no prompts", "empty"),
        ("a.csv", "Word,Kind\n,x", None, "no prompts", "empty"),
    ],
    ids=lambda value: short(value[:40] if isinstance(value, str | bytes) else value),
)
def test_what_cannot_be_read_is_named_at_length_and_for_the_panel(
    read, name, content, column, message, brief
):
    with pytest.raises(BadWordList, match=name) as caught:
        read(name, content, column)
    assert message in str(caught.value)
    assert brief in caught.value.brief
    assert isinstance(caught.value.brief, Message)
    assert len(caught.value.brief) <= 60


@pytest.mark.parametrize(("name", "brief"), [("gone.txt", "is missing"), ("", "cannot be read")])
def test_a_file_that_cannot_be_opened(tmp_path, name, brief):
    with pytest.raises(BadWordList, match="cannot read it") as caught:
        read_word_list(tmp_path / name)
    assert brief in caught.value.brief


@pytest.mark.parametrize("end", ["\n", ","])
def test_the_longest_list_is_read_whole(read, end):
    words = read("a.txt", "".join(f"Yak {number}{end}" for number in range(50_000)))
    assert (len(words.cards), words.cards[-1].text) == (50_000, "Yak 49999")


cell = st.text('ab é,;"', max_size=8).map(lambda text: " ".join(f"x{text}y".split()))


@settings(max_examples=60)
@given(st.lists(st.tuples(cell, cell), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_exports_is_read_back(read, rows, separator):
    exported = io.StringIO()
    csv.writer(exported, delimiter=separator).writerows([("Kind", "Word"), *rows])
    expected = tuple(dict.fromkeys(word for _, word in rows))
    assert prompts_of(read("a.csv", exported.getvalue())) == expected


pieces = st.sampled_from([*'\n\n\n,;\t" :-•\xad', "Word", "Yak", "1.", "# x", " | ", "cat"])


@settings(max_examples=200)
@given(st.lists(pieces), st.sampled_from(["a.txt", "a.csv"]), st.sampled_from([None, 2, "Yak"]))
def test_any_file_gives_a_message_or_tidy_prompts_with_no_line_lost(read, content, name, column):
    try:
        words = read(name, "".join(content), column)
    except BadWordList:
        return
    prompts = prompts_of(words)
    lines = enumerate("".join(content).split("\n"), 1)
    with_words = {number for number, line in lines if any(map(str.isalnum, line))}
    if '"' not in content:
        assert with_words <= {*words.lines, *(each.line for each in words.left_out)}
    assert len(set(prompts)) == len(prompts) > 0
    assert all(prompt and prompt.isprintable() and prompt == prompt.strip() for prompt in prompts)


def test_commas_in_large_numbers_do_not_make_a_line_several_prompts(read):
    words = read("a.txt", "Win $1,000,000\nLose $2,000,000")
    assert prompts_of(words) == ("Win $1,000,000", "Lose $2,000,000")


def test_a_first_card_without_a_picture_is_no_title(read):
    assert prompts_of(read("a.csv", "dog,\ncow,🐄\ncat,🐈")) == ("dog", "cow", "cat")


def test_a_title_that_a_spreadsheet_has_padded_is_no_heading(read):
    table = "Spelling words,\r\nEnglish,German\r\ndog,Hund\r\ncat,Katze\r\n"
    with pytest.raises(SeveralColumns, match="English"):
        read("a.csv", table)
