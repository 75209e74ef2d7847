"""The measure `full-screen`: what it costs while a clock runs. It needs Xvfb and xdotool."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from PIL import ImageGrab

from device.drawing.large.marks import ink_of
from tools.benchmark.measures import Finding

MEASURED_SECONDS = 15


def full_screen(config):
    """Start a turn by keys, and measure all of the simulator's threads. `config` is TOML text."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "config.toml").write_text(config)
        xvfb = "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24"
        server = start(stack, xvfb.split(), stdout=subprocess.PIPE)
        display = f":{int(server.stdout.readline())}"
        env = os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
        }
        options = ["--fullscreen", "--config", folder / "config.toml", "--state-dir", folder]
        sim = start(stack, [sys.executable, "-m", "device", "sim", *options], env=env)
        start_the_clock(env)
        used_before = processor_seconds(sim.pid)
        time.sleep(MEASURED_SECONDS)
        share = (processor_seconds(sim.pid) - used_before) / MEASURED_SECONDS
    measure = "CPU of the full screen at 1920×1080 while the clock runs"
    yield Finding(measure, f"{share:.1%} of a core", "10%", share <= 0.1)


def start(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, **options))
    stack.callback(process.terminate)
    return process


def start_the_clock(env):
    """Press Enter until the clock's green bar runs along the foot of the display."""
    for _ in range(60):
        subprocess.run(["xdotool", "key", "Return", "sleep", "0.5"], env=env, check=True)
        picture = ImageGrab.grab(xdisplay=env["DISPLAY"])
        for row in range(780, 1040, 20):
            if picture.crop((700, row, 1300, row + 1)).getcolors() == [(600, ink_of("green"))]:
                return
    raise SystemExit("The clock did not start.")


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = fields[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
