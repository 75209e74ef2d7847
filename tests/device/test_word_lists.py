"""Word lists as people type, paste and export them."""

import csv
import io

import pytest
from device.prompts.lines import BadWordList
from device.prompts.word_list import read_word_list
from hypothesis import given, settings
from hypothesis import strategies as st

from device.prompts.built_in import Card
from device.wording import Message

THREE = ("Yak", "Running, slowly", 'Shout "hey"')


@pytest.fixture
def read(tmp_path):
    def read(name, content, column=None):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_word_list(path, column)

    return read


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
        ("a.tsv", 'Word;Kind\nYak;x\nRunning, slowly;y\nShout "hey";z'),
    ],
    ids=short,
)
def test_every_form_gives_the_same_prompts(read, name, content):
    assert read(name, content).prompts == THREE


@pytest.mark.parametrize(
    "prompts",
    [
        ("1. FC Köln", "Yak"),
        ("3.14", "3:10 to Yuma"),
        ("-5 degrees", "-1"),
        ("101 Dalmatians", "7 dwarfs"),
        ("#1 fan", '"Boo!"'),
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
    assert (words.prompts, words.left_out) == (prompts, "")


def test_an_empty_line_does_not_make_the_first_prompt_a_title(read):
    assert read("a.txt", "Fire truck\n\nYak\nEmu").prompts == ("Fire truck", "Yak", "Emu")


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
    assert read("a.txt", content, column).prompts == ("Yak", "Emu")


def test_it_says_what_was_left_out_and_where_the_rest_came_from(read):
    words = read(
        "a.csv", "# By Ana\nWord,Kind\nZoë,x\n,y\nYak,x\nZOE\u0308,z\nyak,\nYak,\nYAK,\nSum,7"
    )
    assert (words.prompts, words.lines) == (("Zoë", "Yak"), (3, 5))
    assert words.left_out == (
        "1 heading ('Word, Kind'), 1 comment ('# By Ana'), "
        "4 repeats ('ZOË', 'yak', 'Yak' and more), 1 total ('Sum, 7'), 1 row with no prompt"
    )


def test_a_prompt_can_name_a_picture_as_in_the_built_in_lists(read):
    assert read("a.txt", "Felix | cat\nYak").cards == (Card("Felix", "", "cat"), Card("Yak"))


@pytest.mark.parametrize(
    ("name", "content", "column", "message", "brief"),
    [
        ("a.txt", "Big;Yak\nBird;Emu", None, "--column (hedbanz.words_column", "words_column"),
        ("a.txt", "Big;Yak\nBird;Emu\nGnu", None, "1 ('Big'), 2 ('Yak')", "column"),
        ("a.csv", "Yak,Action\nEmu", None, "several columns", "column"),
        ("a.csv", "Word,Prompt\nYak,Emu", None, "several columns", "column"),
        ("a.csv", "Big,Yak", "3", "no column '3'", "no such column"),
        ("a.csv", "Big,Yak", 0, "no column '0'", "no such column"),
        ("a.csv", "Size,Beast\nBig,Yak", "Best", "2 ('Beast')", "no such column"),
        ("a.csv", "Word,Kind\nYak,x\nRunning, slowly,y", None, "line 3: it has more", "line 3"),
        ("a.csv", 'Yak\n"Emu\nGnu', None, "line 2: cannot read this row", "line 2"),
        ("a.csv", "Our list\n\nYak\nEmu", None, "line 1: 'Our list' stands apart", "line 1"),
        ("a.txt", "yak, emu, gnu", None, "write one prompt on each line", "each line"),
        ("a.csv", "yak,emu,gnu", None, "write one prompt on each line", "column"),
        ("a.txt", "{\\rtf1 Yak}", None, "this is RTF, which cannot be read; save it as", "RTF"),
        ("a.DOCX", b"PK\x03\x04", None, "this is Word,", "Word"),
        ("a.xls", b"\xd0\xcf\x11\xe0", None, "this is Excel,", "Excel"),
        ("a.csv", b"PK\x03\x04", None, "this is Word/Excel", "Word/Excel"),
        ("a.txt", "Yak\nZoë".encode("cp1252"), None, "line 2: not UTF-8", "UTF-8"),
        ("a.txt", "Yak".encode("utf-16"), None, "line 1: not UTF-8", "UTF-8"),
        ("a.txt", "Yak".encode("utf-16-le"), None, "line 1: not UTF-8", "UTF-8"),
        ("a.txt", "Yak\n" + "x" * 301, None, "line 2: too long", "line 2"),
        ("a.txt", "x\n" * 50_001, None, "line 50001: too many lines", "too long"),
        ("a.txt", b"x" * (8 * 2**20 + 1), None, "at most 8 MiB", "too long"),
        ("a.txt", " \n\u200b", None, "no prompts", "empty"),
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


def test_the_longest_list_is_read_whole(read):
    words = read("a.txt", "".join(f"Yak {number}\n" for number in range(50_000)))
    assert (len(words.prompts), words.prompts[-1]) == (50_000, "Yak 49999")


cell = st.text('ab é,;"', max_size=8).map(lambda text: " ".join(f"x{text}y".split()))


@settings(max_examples=60)
@given(st.lists(st.tuples(cell, cell), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_exports_is_read_back(read, rows, separator):
    exported = io.StringIO()
    csv.writer(exported, delimiter=separator).writerows([("Kind", "Word"), *rows])
    expected = tuple(dict.fromkeys(word for _, word in rows))
    assert read("a.csv", exported.getvalue()).prompts == expected


pieces = st.sampled_from([*'\n\n\n,;\t" :-•\xad', "Word", "Yak", "1.", "# x", " | ", "cat"])


@settings(max_examples=200)
@given(st.lists(pieces), st.sampled_from(["a.txt", "a.csv"]), st.sampled_from([None, 2, "Yak"]))
def test_any_file_gives_tidy_prompts_or_a_message(read, content, name, column):
    try:
        prompts = read(name, "".join(content), column).prompts
    except BadWordList:
        return
    assert len(set(prompts)) == len(prompts) > 0
    assert all(prompt and prompt.isprintable() and prompt == prompt.strip() for prompt in prompts)
