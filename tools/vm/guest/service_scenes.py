"""Scenes of the installer and of systemd. They run in real time, so they wait for what is due.

Their saves go to an ext4 disk. A game counts as intact when the save has the right tokens and the
panel offers to resume it. The cuts test SQLite and ext4, but not an SD card.
"""

import ctypes
import json
import os
import random
import re
import signal
from pathlib import Path
from time import sleep

from PIL import Image

from tools.vm.guest.config import MISSPELLED_KEY
from tools.vm.guest.firmware import CONFIG_TXT
from tools.vm.guest.gadget import (
    CONFIG,
    CUT_THE_POWER,
    INSTALLER,
    NEXT_BOOT,
    attempt,
    has_word,
    open_save,
    shell,
    within,
)

_PROGRAM = Path("/opt/pantobox/venv")
_UNIT = Path("/etc/systemd/system/pantobox.service")
_LONG_TURNS = {"hedbanz.seconds": 120}
_STARTING_TOKENS = 4 * 12
_KILLS = 7
_CUTS = 2
_TITLE_HEIGHT = 12
# The host keeps this file, so a cut cannot harm it. It lists the swaps before each cut.
_SWAPS_BEFORE_CUTS = Path("/mnt/cuts.json")
# A second swap is ignored for 1.5 s.
_BETWEEN_SWAPS = 2
_PTRACE_SEIZE = 0x4206
_PTRACE_INTERRUPT = 0x4207


def install(gadget):
    """The first install, on a disk that has never seen Pantobox.

    It takes its packages from apt and sets up the buses, and the service plays. A dry run and a
    second install change nothing. An uninstall restores the boot settings, and keeps the config and
    the save.
    """
    check = gadget.check
    boot_settings = CONFIG_TXT.read_text()
    before = _snapshot(gadget)
    shell(f"{INSTALLER} --dry-run")
    check("a dry run changes nothing", _snapshot(gadget) == before)

    check("the installer says that a reboot is needed", "reboot is needed" in shell(INSTALLER))
    check("I2C is set to 400 kHz", "baudrate=400000" in CONFIG_TXT.read_text())
    check("ready is signaled", gadget.unit("ActiveState") == "active")
    check("it does not run as root", gadget.process.owner() == "pantobox")
    pillow = shell(f"{_PROGRAM}/bin/python -c 'import PIL; print(PIL.__file__)'")
    check("Pillow comes from apt", pillow.startswith("/usr/lib/"), pillow)
    gadget.check_exposure()
    check("it has no network", gadget.unit("PrivateNetwork") == "yes")

    _play_one_swap(gadget)
    before = _snapshot(gadget)
    said = shell(INSTALLER)
    check("a second install changes nothing", _snapshot(gadget) == before)
    check("and says so", "Nothing needed changing" in said)
    said = attempt("pantobox selftest").stdout
    check("the self-test says that the service holds the pins", "holding the pins" in said)

    # This machine has no SPI, so the installer may fail to start the service.
    gadget.configure({"display.panel": "ssd1351"})
    attempt(INSTALLER)
    check("SPI is enabled for a panel that needs it", "spi=on" in CONFIG_TXT.read_text())

    config = CONFIG.read_text()
    shell(f"{INSTALLER} --uninstall")
    check("uninstall removes the program", not _PROGRAM.parent.exists() and not _UNIT.exists())
    check("and restores the boot settings", CONFIG_TXT.read_text() == boot_settings)
    kept = CONFIG.read_text() == config and Path("/var/lib/pantobox/pantobox.db").exists()
    check("it keeps the config and the save", kept)


def upgrade(gadget):
    """A game and a config last through an upgrade."""
    _play_one_swap(gadget)
    config = CONFIG.read_text()
    old = _PROGRAM.resolve()
    old_process = gadget.process
    shell(f"echo >>/srv/pantobox/README.md && {INSTALLER}")
    gadget.check("an upgrade replaces the program", _PROGRAM.exists() and not old.exists())
    gadget.check("and restarts it", gadget.process != old_process)
    gadget.check("it keeps the config", CONFIG.read_text() == config)
    _check_resumes(gadget, swaps=[1])


def watchdog(gadget):
    """systemd restarts a loop that hangs or is killed, but not one whose config is bad."""
    check = gadget.check
    _play_one_swap(gadget)
    sleep(12)
    check("the watchdog leaves a healthy loop alone", gadget.unit("NRestarts") == "0")

    _hang_loop(int(gadget.process.name))
    restarted = within(60, lambda: gadget.unit("NRestarts") == "1" and _is_running(gadget))
    check("a hung loop is restarted by the watchdog", restarted)
    said = gadget.journal()
    check("the journal shows where it hung", "most recent call" in said and "/opt/pantobox" in said)
    started = int(gadget.unit("ExecMainStartTimestampMonotonic")) / 1e6
    [between] = gadget.board.pictures(started, started)
    check("the panel is blanked after the kill", between.image().getbbox() is None)
    _check_resumes(gadget, swaps=[1])

    for _ in range(_KILLS):
        os.kill(int(gadget.process.name), signal.SIGKILL)
        sleep(0.5)
        if not within(60, lambda: _is_running(gadget)):
            break
    check(f"{_KILLS} kills do not stop the restarts", gadget.unit("NRestarts") == str(1 + _KILLS))

    gadget.configure({f"hedbanz.{MISSPELLED_KEY}": 5})
    attempt("systemctl restart pantobox")
    stopped = within(60, lambda: gadget.unit("ActiveState") == "failed")
    sleep(4)
    stays = stopped and gadget.unit("ActiveState") == "failed"
    check("a bad config does not restart in a loop", stays)
    message = rf"{CONFIG}: line \d+: .*Did you mean 'seconds'"
    check("its message is in the journal", re.search(message, gadget.journal()))
    check("and on the panel", has_word(gadget.board.picture(), MISSPELLED_KEY))
    gadget.keep_picture("bad config")


def power_off(gadget):
    """Holding BACK powers the machine off, and the game is intact at the next boot."""
    _play_one_swap(gadget)
    print(NEXT_BOOT, after_power_off.__name__)
    gadget.board.play([(0, "back", True), (6, "back", False)])
    sleep(60)
    gadget.check("the machine is off a minute after BACK was held", False)


def after_power_off(gadget):
    *_, last_boot, _this_boot = sorted(Path("/mnt").glob("console-*.txt"))
    console = last_boot.read_text(errors="replace")
    gadget.check("holding BACK powered the machine off", "Power down" in console)
    _check_resumes(gadget, swaps=[1])


def power_cut(gadget):
    """The power goes a moment after a press, so that its save may be under way."""
    cuts = _cuts_so_far()
    dice = random.Random(len(cuts))
    swaps = dice.randint(2, 5)
    _SWAPS_BEFORE_CUTS.write_text(json.dumps([*cuts, swaps]))
    gadget.power_on(_LONG_TURNS)
    os.sync()
    gadget.start_turn()
    for _ in range(swaps):
        sleep(_BETWEEN_SWAPS)
        gadget.board.play([(0, "swap", True)])
        sleep(dice.uniform(0.01, 0.06))
        gadget.board.play([(0, "swap", False)])
    print(NEXT_BOOT, after_power_cut.__name__)
    print(CUT_THE_POWER)
    sleep(60)
    gadget.check("the host cut the power", False)


def after_power_cut(gadget):
    """Only the press that came just before the cut may be lost."""
    cuts = _cuts_so_far()
    _check_resumes(gadget, swaps=[cuts[-1] - 1, cuts[-1]])
    if len(cuts) < _CUTS:
        power_cut(gadget)


def _cuts_so_far():
    return json.loads(_SWAPS_BEFORE_CUTS.read_text()) if _SWAPS_BEFORE_CUTS.exists() else []


def _is_running(gadget):
    return gadget.unit("SubState") == "running"


def _snapshot(gadget):
    """The files that the installer could change, and the process that it could restart."""
    folders = "/etc /opt /boot /usr/local /var/lib/pantobox /srv"
    files = attempt(f"find {folders} -type f,l -printf '%p %T@ %s\\n'").stdout
    return sorted(files.splitlines()), gadget.process


def _play_one_swap(gadget):
    """Leave a game of Hedbanz at rest in its menu, with one swap played."""
    gadget.power_on(_LONG_TURNS)
    gadget.start_turn()
    sleep(1)
    pressed = gadget.board.tap("swap", then=1)
    plays = within(10, lambda: gadget.notes(pressed) and gadget.board.picture().lit)
    gadget.check("it plays", plays)
    gadget.board.play([(0, "back", True), (1.5, "back", False)])
    sleep(2)
    gadget.check("and saves", _swaps_in(open_save()) == 1)


def _swaps_in(status):
    """Each swap costs the guesser a token from the bank."""
    return sum(status["game"]["tokens"]) - _STARTING_TOKENS if status["game"] else None


def _check_resumes(gadget, swaps):
    """The save must hold one of these numbers of swaps, and the real panel must offer it."""
    status = open_save()
    found = _swaps_in(status)
    gadget.check("the game is intact", found in swaps, f"{found} of {max(swaps)} swaps")
    offer = Image.open("/tmp/shot.png").convert("L").point(lambda value: 255 if value else 0, "1")
    shown = within(30, lambda: _under_title(gadget.board.picture().image()) == _under_title(offer))
    gadget.check("the panel offers to resume it", status["screen"] == "resume" and shown)
    gadget.keep_picture("resume")


def _under_title(image):
    """After a cut in the midst of a save, the title says that the last press may be lost."""
    return image.crop((0, _TITLE_HEIGHT, *image.size)).tobytes()


def _hang_loop(pid):
    """Stop the main thread alone, as a debugger does, until the process has been killed."""
    ptrace = ctypes.CDLL(None, use_errno=True).ptrace
    for request in (_PTRACE_SEIZE, _PTRACE_INTERRUPT):
        if ptrace(request, pid, None, None):
            raise OSError(ctypes.get_errno(), "the loop could not be stopped")
    os.waitpid(pid, 0)
    # systemd hears of the death only once the debugger has.
    within(60, lambda: os.waitpid(pid, os.WNOHANG)[0])
