"""The installed service on its board, and the words with which a scene checks it."""

import json
import re
import subprocess
import time
from pathlib import Path

from PIL import Image

from tools.vm.guest import firmware
from tools.vm.guest.board import Board
from tools.vm.guest.buzzer import hardware_notes, software_notes
from tools.vm.guest.config import as_toml

CONFIG = Path("/etc/pantobox.toml")
INSTALLER = "PIP_NO_INDEX=1 PIP_FIND_LINKS=/srv/wheels bash /srv/pantobox/systemd/install.sh"
# A scene prints these for the host. The first is followed by the name of the scene's next part.
NEXT_BOOT = "NEXT BOOT"
CUT_THE_POWER = "CUT THE POWER"
_SETTLE_SECONDS = 2


def shell(command):
    return subprocess.check_output(command, shell=True, text=True).strip()


def attempt(command):
    """Run a command that may fail, with its errors among its output."""
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, shell=True, text=True, stdin=subprocess.DEVNULL, **output)


def within(seconds, holds):
    give_up = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > give_up:
            return False
        time.sleep(0.5)
    return True


def open_save(flags=""):
    """The status of a gadget that starts from a copy of the save. Its picture is left in /tmp."""
    shell("rm -rf /tmp/state && cp -r /var/lib/pantobox /tmp/state")
    replay = f"pantobox replay - --config {CONFIG} --state-dir /tmp/state {flags}"
    return json.loads(shell(f"printf 'wait 2\\nshot /tmp/shot.png\\nstatus\\n' | {replay}"))


def rehearsed(name):
    """What the host played on virtual time: see rehearsal.py."""
    return json.loads(Path("/mnt/rehearsals.json").read_text())[name]


def has_word(picture, word):
    """Whether a word that the host has drawn for us is on the panel, in any font."""
    drawn = rehearsed("words")[word]
    return any(picture.has(Image.frombytes("L", size, bytes.fromhex(data))) for size, data in drawn)


class Gadget:
    """It starts as the machine's boot left it. `pictures` collects what is worth looking at."""

    def __init__(self):
        self.board = Board()
        self.pictures = []
        self._hardware_pwm = True
        self._powered_at = 0.0

    def power_on(self, settings, *, hardware_pwm=True, pi=firmware.PI_3, start=True):
        """Begin again with new devices, these settings and no save."""
        shell("systemctl stop pantobox && find /var/lib/pantobox -mindepth 1 -delete")
        self.configure(settings)
        config_txt = firmware.CONFIG_TXT.read_text()
        if not hardware_pwm:
            config_txt = config_txt.replace("dtoverlay=pwm", "#")
        self._hardware_pwm = hardware_pwm
        self.board.close()
        firmware.power_on(pi, config_txt)
        self.board = Board()
        shell("udevadm settle")
        self._powered_at = time.time()
        if start:
            shell("systemctl start pantobox")
            time.sleep(_SETTLE_SECONDS)

    def configure(self, settings):
        CONFIG.write_text(as_toml(settings))

    def check(self, claim, holds, detail=""):
        print("PASS" if holds else "FAIL", claim + (f": {detail}" if detail else ""))
        if not holds:
            self.keep_picture(f"FAIL {claim}")

    def check_exposure(self):
        rating = attempt("systemd-analyze security --threshold=20 --no-pager pantobox")
        figure = re.search(r"level for \S+ ([\d.]+)", rating.stdout)[1]
        self.check("the exposure is at most 2.0", rating.returncode == 0, figure)

    def keep_picture(self, label, picture=None):
        self.pictures.append((label, (picture or self.board.picture()).image()))

    def start_turn(self):
        """From the home screen of Hedbanz. Returns the time of the press that starts the clock."""
        edges = rehearsed("start")["edges"]
        return self.board.play(edges) + max(at for at, _, down in edges if down)

    def notes(self, since=0.0):
        """Only the kind of PWM that should be playing is heard."""
        read = hardware_notes if self._hardware_pwm else software_notes
        return [note for note in read(self.board.events("buzzer")) if note.start >= since]

    def unit(self, name):
        return shell(f"systemctl show pantobox --value --property {name}")

    @property
    def process(self):
        return Path("/proc", self.unit("MainPID"))

    def backend(self):
        """Which library's compiled code the service has loaded."""
        loaded = re.findall(r"/(gpiod)/_ext|/_(lgpio)", (self.process / "maps").read_text())
        return " and ".join(sorted({"".join(names) for names in loaded}))

    def journal(self):
        """What the service has logged since the last `power_on`."""
        since = f"--since @{self._powered_at:.6f}"
        return shell(f"journalctl --sync; journalctl --quiet --output cat -t pantobox {since}")
