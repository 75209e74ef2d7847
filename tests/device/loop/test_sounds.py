import pytest

from device.ui.cues import CUES
from rules.colors import COLORS

ALARMS = ("time_up", "stop")


def record(table):
    """Each change of pitch at the buzzer's pin, with its time."""
    board, tones = table.rig.board, []

    def listen():
        if board.tone != (tones[-1][1] if tones else None):
            tones.append((table.rig.clock.now, board.tone))

    board.buzzer_pin.listener = listen
    return tones


def test_every_cue_has_a_rhythm_of_its_own():
    rhythms = {tuple(note[1:] for note in notes) for notes in CUES.values()}
    assert len(rhythms) == len(CUES)


@pytest.mark.parametrize("cue", CUES)
def test_notes_are_long_enough_to_sound_and_apart_enough_to_count(cue):
    assert all(length >= 40 for _, length, _ in CUES[cue])
    assert all(rest >= 40 or (rest == 0 and cue in ALARMS) for _, _, rest in CUES[cue][:-1])


@pytest.mark.parametrize("cue", ALARMS)
def test_an_alarm_lasts_a_second_and_most_of_it_is_where_a_piezo_is_loudest(cue):
    assert sum(length for _, length, _ in CUES[cue]) >= 1000
    assert sum(length for pitch, length, _ in CUES[cue] if pitch == 4000) > 600


def test_correct_lasts_under_half_a_second():
    assert sum(length + rest for _, length, rest in CUES["correct"]) < 500


@pytest.mark.parametrize("buzzer", ["type = 'passive'", "type = 'active'\nactive_high = false"])
def test_time_up_is_one_unbroken_second_from_the_deadline(new_table, buzzer):
    table = new_table(f"[buzzer]\n{buzzer}")
    table.start_turn()
    deadline = table.rig.clock.now + 19.8
    table.wait(19.5)
    tones = record(table)
    table.wait(2)
    assert [tones[0][0] - deadline, tones[-1][0] - deadline] == pytest.approx([0, 1])
    assert [pitch is None for _, pitch in tones] == [False] * (len(tones) - 1) + [True]


def test_a_press_starts_its_cue_at_once_and_cuts_off_the_one_before(table):
    table.start_turn()
    assert table.rig.board.tone == CUES["start"][0][0]
    table.do("down correct", "wait 0.001")
    assert table.rig.board.tone == CUES["correct"][0][0]


def test_a_tick_waits_for_a_guess_to_be_heard(table):
    table.start_turn()
    table.wait(14.78)
    tones = record(table)
    table.do("tap correct", "wait 0.5")
    expected = [pitch for pitch, _, _ in (*CUES["correct"], *CUES["tick"])]
    assert [pitch for _, pitch in tones if pitch] == expected


@pytest.mark.parametrize(
    ("die", "tune"), [("blue", "blue"), ("red", "everyone"), ("purple", "everyone")]
)
@pytest.mark.parametrize("auto_start", ["false", "true"])
def test_the_roll_ends_with_the_whole_tune_of_who_acts(new_table, die, tune, auto_start):
    table = new_table(f"hedbanz.auto_start = {auto_start}")
    table.load_die(die)
    table.roll()
    table.wait(1)
    tones = record(table)
    table.do("tap roll", "wait 1.3")
    expected = [pitch for pitch, _, _ in (*CUES["roll"], *CUES[tune])]
    assert [pitch for _, pitch in tones if pitch][: len(expected)] == expected


def test_the_dies_tunes_differ_in_their_long_and_short_notes_alone():
    patterns = {tuple(length > 150 for _, length, _ in CUES[cue]) for cue in (*COLORS, "everyone")}
    assert len(patterns) == 7


def test_the_volume_has_three_levels_and_is_remembered(table):
    def loudness():
        table.do("down correct", "wait 0.01")
        heard = table.rig.board.loudness
        table.do("up correct", "wait 0.1", "tap swap")
        return heard

    table.menu()
    levels = []
    for _ in range(4):
        table.choose("volume")
        levels.append(loudness())
    assert 0 < levels[1] < levels[0] == levels[3] < levels[2]
    table.restart()
    assert table.rig.board.loudness == levels[0]
