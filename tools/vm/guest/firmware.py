"""Does what a Pi's firmware does at power-on: sets up the devices that config.txt asks for."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

CONFIG_TXT = Path("/boot/firmware/config.txt")
CPUINFO = Path("/run/cpuinfo")


class Pi(NamedTuple):
    name: str
    revision: str
    label: str
    pwm_name: str
    pwm_channels: int
    buzzer_channel: int


PI_3 = Pi("3 Model B", "a02082", "pinctrl-bcm2835", "3f20c000.pwm", 2, 0)
PI_5 = Pi("5 Model B", "c04170", "pinctrl-rp1", "1f00098000.pwm", 4, 2)


def power_on(pi, config_txt):
    if "pantobox.guest" not in Path("/proc/cmdline").read_text():
        raise SystemExit("This loads a kernel module, so it runs only inside ./dev kernel.")

    def setting(pattern):
        return re.search(f"^{pattern}", config_txt, re.MULTILINE)

    options = {"label": pi.label, "pwm_name": pi.pwm_name, "pwm_channels": pi.pwm_channels}
    if setting("dtparam=i2c_arm=on"):
        speed = setting(r"dtparam=i2c_arm_baudrate=(\d+)")
        options["i2c_hertz"] = speed[1] if speed else 100_000
    if setting("dtoverlay=pwm,pin=18,func=2"):
        options["pwm_channel"] = pi.buzzer_channel
    if level := setting("gpio=18=op,d([lh])"):
        options["buzzer_level"] = "lh".index(level[1])
    CPUINFO.write_text(f"Revision\t: {pi.revision}\nModel\t\t: Raspberry Pi {pi.name}\n")
    if Path("/sys/module/board").exists():
        # An exported channel would keep the old module in use.
        for channel in Path("/sys/class/pwm").glob("pwmchip*/pwm[0-9]"):
            (channel.parent / "unexport").write_text(channel.name.removeprefix("pwm"))
        subprocess.run(["rmmod", "board"], check=True)
    words = (f"{name}={value}" for name, value in options.items())
    subprocess.run(["insmod", "/mnt/board.ko", *words], check=True)


if __name__ == "__main__":
    power_on(PI_3, CONFIG_TXT.read_text())
