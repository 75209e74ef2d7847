import io
import json
import os
import signal
import socket
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest
from gpiozero import Device
from PIL import Image

from device import __version__
from device.loop.daemon import Daemon
from device.loop.recovery import notices
from drivers.fake.oled import oled_for
from drivers.fake.ports import FakeSMBus
from drivers.wiring import PANELS
from tests.support.processes import COMMAND, ROOT, need_linux

SCRIPT = "# a turn\ntap roll\nwait 1\ntap roll\n\nwait 1\ntap roll  # go\ntap correct\nstatus\n"


def replay(pantobox, script, *options):
    Path("script.txt").write_bytes(script if isinstance(script, bytes) else script.encode())
    return pantobox("replay", "script.txt", "--seed", "3", *options)


def test_status_has_the_documented_form(pantobox):
    Path("three.toml").write_text("hedbanz.players = ['red', 'blue', 'green']")
    status, out, err = replay(pantobox, SCRIPT, "--config", "three.toml")
    assert (status, err) == (0, "")
    assert json.loads(out) == {
        "screen": "clock",
        "text": ["got 1", "The rest", "20"],
        "sounds": ["boot", "click", "roll", "everyone", "start", "correct"],
        "choice": None,
        "seat": None,
        "warning": None,
        "panel": "on",
        "join": None,
        "scoreboard": {},
        "game": {
            "name": "hedbanz",
            "players": ["red", "blue", "green"],
            "tokens": [11, 11, 11],
            "bank": 39,
            "colors": {
                "red": ["red", "orange"],
                "blue": ["blue", "yellow"],
                "green": ["green", "purple"],
            },
            "guesser": "red",
            "die": "orange",
            "actors": ["blue", "green"],
            "seconds_left": 19.6,
            "winners": [],
            "away": [],
            "card": None,
            "turns": 1,
        },
    }


def test_a_script_as_people_type_it_plays_the_same(pantobox):
    typed = "\ufeff" + SCRIPT.upper().replace(" ", " \t").replace("\n", " \r\n").rstrip()
    assert replay(pantobox, typed) == replay(pantobox, SCRIPT)


def test_a_second_replay_on_the_same_state_is_the_next_boot(pantobox):
    replay(pantobox, SCRIPT, "--state-dir", "state")
    assert json.loads(replay(pantobox, "status", "--state-dir", "state")[1])["screen"] == "resume"
    assert json.loads(replay(pantobox, "status")[1])["screen"] == "home"


@pytest.mark.parametrize("panel", PANELS)
def test_a_shot_follows_the_configured_panel_and_its_rotation(pantobox, panel):
    for turn in (0, 180):
        Path("c.toml").write_text(f"[display]\npanel = '{panel}'\nrotate = {turn}")
        replay(pantobox, f"shot My #{turn}\nshot a#{turn}.png", "--config", "c.toml")
    upright, turned = Image.open("a#0.png"), Image.open("a#180.png")
    assert upright.size == PANELS[panel].size
    assert upright.tobytes() == turned.rotate(180).tobytes() != turned.tobytes()


def test_powering_off_in_a_replay_only_ends_the_game(pantobox):
    status, out, _ = replay(pantobox, "hold back 6\ntap roll\nstatus")
    assert (status, json.loads(out)["screen"]) == (0, "off")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("tapp roll", "Did you mean 'tap'"),
        ("tap red", "roll, correct, swap, back"),
        ("hold back", "hold BUTTON SECONDS"),
        ("status now", "expected 'status'"),
        ("wait -1", "from 0 to 86400"),
        ("wait nan", "from 0 to 86400"),
        ("wait 1e99", "from 0 to 86400"),
        ("wait 1,5", "like 1.5"),
        ("shot no/such/folder.png", "cannot write"),
        ("shot a\0b", "cannot write"),
        ("x" * 5000, "at most 4096 bytes"),
        ("# é".encode("cp1252"), "UTF-8"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_script_names_the_line_and_what_is_allowed(pantobox, line, words):
    status, out, err = replay(
        pantobox, b"tap roll\n\n" + (line if isinstance(line, bytes) else line.encode())
    )
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "script.txt: line 3" in err
    assert words in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play", "sim"),
        ("sim --sed 1", "--seed N"),
        ("sim --seed x", "--seed"),
        ("sim --demo chess", "hilarium"),
        ("replay nowhere.txt", "nowhere.txt: cannot read"),
        ("replay .", "cannot read"),
        ("replay - --state-dir huge.toml", "must be a folder"),
        ("check-config --config nowhere.toml", "nowhere.toml: cannot read"),
        ("check-config --config huge.toml", "64 KiB"),
        ("run", "not a Raspberry Pi. To play on this computer, run: pantobox sim"),
        ("selftest", "not a Raspberry Pi"),
        ("quiet", "not a Raspberry Pi"),
    ],
)
def test_a_bad_command_line_gets_one_message(pantobox, monkeypatch, arguments, words):
    monkeypatch.setattr("drivers.pins.backends.get_pi_revision", lambda: Path("no-pi").read_text())
    monkeypatch.setattr("device.loop.recovery.notices.service_is_running", lambda: False)
    monkeypatch.setattr("drivers.buzzer.hardware_pwm.CHIPS", Path("no-pwm"))
    Path("huge.toml").write_bytes(bytes(100_000))
    status, out, err = pantobox(*arguments.split())
    assert (status, out, err.count("\n"), words in err) == (2, "", 1, True), err


def test_it_tells_its_version(pantobox, capsys):
    with pytest.raises(SystemExit, match="0"):
        pantobox("--version")
    assert capsys.readouterr().out == f"pantobox {__version__}\n"


@pytest.mark.parametrize("desktop", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_on_a_desktop_the_command_alone_opens_the_window(pantobox, monkeypatch, desktop):
    monkeypatch.setenv(desktop, "somewhere")
    monkeypatch.setattr("device.sim.window.window.play", play := Mock())
    pantobox()
    play.assert_called_once()


def test_with_no_desktop_the_command_alone_lists_the_commands(pantobox, monkeypatch, capsys):
    need_linux("a system that may have no desktop")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    with pytest.raises(SystemExit, match="0"):
        pantobox()
    assert "check-config" in capsys.readouterr().out


def test_check_config_prints_what_was_chosen_on_the_gadget_too(pantobox):
    assert '"green", "yellow"]' in pantobox("check-config")[1]
    replay(pantobox, "tap swap\ntap swap\ntap roll", "--state-dir", "state")
    out = pantobox("check-config", "--state-dir", "state")[1]
    assert 'players = ["red", "blue", "green"]' in out
    assert "chosen on the gadget" in out


@pytest.mark.parametrize(("options", "end"), [((), "WIN"), (("--demo", "Hilarium"), "wins!")])
def test_with_no_terminal_sim_plays_a_demo_and_keeps_no_save(pantobox, monkeypatch, options, end):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    status, out, err = pantobox("sim", "--state-dir", "state", *options)
    assert (status, end in out, "warning" in out, Path("state").exists()) == (0, True, False, False)
    assert ("No terminal" in err) == (not options)


def test_replay_answers_through_a_pipe_a_line_at_a_time():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    with subprocess.Popen([*COMMAND, "replay", "-"], **pipes) as process:
        for screen in ("ready", "actor"):
            print("wait 1\ntap roll\nstatus", file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["screen"] == screen
    assert process.returncode == 0


@pytest.fixture
def glass(monkeypatch):
    """The panel of a Pi whose pins are gpiozero's mocks."""
    need_linux("its I2C library")
    port = FakeSMBus(oled_for("ssd1306"), 0x3C)
    monkeypatch.setattr("smbus2.SMBus", lambda number: port)
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    return port.oled


def test_a_bad_config_stays_on_the_panel_and_any_other_stop_blanks_it(pantobox, glass, monkeypatch):
    Path("bad.toml").write_text("hedbanz.seconds = 1")
    assert pantobox("run", "--config", "bad.toml")[0] == 2
    for exit_status, lit in (("2", True), ("KILL", False)):
        monkeypatch.setenv("EXIT_STATUS", exit_status)
        assert (pantobox("quiet", "--config", "bad.toml")[0], glass.lit) == (0, lit)


def test_a_bad_config_is_shown_with_its_cure_in_its_own_language(pantobox, glass, monkeypatch):
    drawn = []
    draw = notices.draw
    monkeypatch.setattr(notices, "draw", lambda *given: drawn.append(given[0]) or draw(*given))
    Path("bad.toml").write_text("language = 'de'\n[display]\n[hedbanz]\nauto_start = 'true'")
    assert (pantobox("run", "--config", "bad.toml")[0], glass.lit) == (2, True)
    [screen] = drawn
    assert screen.body.text == "Line 4: auto_start: Use true or false, without quotes."
    assert (screen.language, screen.hints) == ("de", ())


@pytest.mark.parametrize(
    ("text", "pins"),
    [
        ("game = “x”\n[buzzer]\npin = 13", [13]),
        ("[buzzer]\npin = 'x'", []),
        ("[buzer]\npin = 13", []),
    ],
)
def test_quiet_drives_only_a_buzzer_that_it_is_sure_of(pantobox, glass, monkeypatch, text, pins):
    opened = Mock()
    monkeypatch.setattr("device.cli.quiet.open_buzzer", opened)
    Path("bad.toml").write_text(text, "utf-8")
    assert pantobox("quiet", "--config", "bad.toml")[0] == 0
    assert [call.args[0].pin for call in opened.call_args_list] == pins


def test_power_off_is_only_an_exit_status(pantobox, glass, monkeypatch):
    run = Daemon.run
    monkeypatch.setattr(Daemon, "run", lambda self: (self.gadget.shell.power_off(0), run(self)))
    assert (pantobox("run")[0], glass.lit) == (80, False)


def test_selftest_prints_each_finding_and_fails(pantobox, glass, monkeypatch):
    for step in ("POLL", "PATTERN", "SCALE", "BUTTON"):
        monkeypatch.setattr(f"device.selftest.page._{step}_SECONDS", 0.001)
    monkeypatch.setattr("device.loop.recovery.notices.service_is_running", lambda: False)
    status, out, _ = pantobox("selftest")
    assert (status, "FAIL  BACK: No press seen" in out, "sh1106" in out) == (1, True, True)
    monkeypatch.setattr("device.loop.recovery.notices.service_is_running", lambda: True)
    assert "service is holding the pins" in pantobox("selftest")[2]


def test_the_daemon_signals_ready_refuses_a_twin_and_stops_on_sigterm(tmp_path):
    need_linux("systemd's socket")
    (tmp_path / "c.toml").write_text("display.port = 99")
    name = f"pantobox-test-{os.getpid()}"
    env = os.environ | {"GPIOZERO_PIN_FACTORY": "mock", "STATE_DIRECTORY": str(tmp_path)}
    command = [*COMMAND, "run", "--config", tmp_path / "c.toml"]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{name}")
        systemd.settimeout(60)
        service = env | {"NOTIFY_SOCKET": f"@{name}", "WATCHDOG_USEC": "30000"}
        with subprocess.Popen(command, env=service, cwd=ROOT, stderr=subprocess.PIPE) as daemon:
            try:
                heard = [systemd.recv(99), systemd.recv(99)]
                twin = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, timeout=60)
            finally:
                daemon.send_signal(signal.SIGTERM)
            log = daemon.stderr.read()
    assert (heard, daemon.returncode, log.count(b"\n")) == ([b"READY=1", b"WATCHDOG=1"], 0, 1)
    assert (twin.returncode, b"another Pantobox" in twin.stderr) == (1, True)


@pytest.mark.parametrize("command", ["check-config", "sim"])
def test_a_locale_without_accents_is_not_fatal(tmp_path, command):
    (tmp_path / "c.toml").write_text("hedbanz.names.red = 'Zoë'", "utf-8")
    arguments = [*COMMAND, command, "--config", tmp_path / "c.toml"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"?" in subprocess.check_output(arguments, env=env, cwd=ROOT, stdin=subprocess.DEVNULL)


@pytest.mark.parametrize("last_line", ["", "no such verb"])
def test_a_replay_that_ends_while_the_clock_runs_keeps_the_time_that_was_left(pantobox, last_line):
    _, out, _ = replay(pantobox, f"{SCRIPT}wait 6.5\nstatus\n{last_line}", "--state-dir", "state")
    left = json.loads(out.splitlines()[-1])["game"]["seconds_left"]
    _, out, _ = replay(pantobox, "status", "--state-dir", "state")
    assert json.loads(out)["game"]["seconds_left"] == left == 13.1
