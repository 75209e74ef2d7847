"""The installer's steps, on scratch files and a stand-in for apt. Virtual machines run it whole."""

import shutil
import subprocess
import sys
import tomllib

import pytest

from device.config.load import parse_config
from device.config.report import as_toml
from tests.support.processes import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")

SCRIPT = (ROOT / "systemd/install.sh").read_text("utf-8")
STOCK = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[pi5]\ndtoverlay=nospi10\n"
SCRATCH = """
BOOT_CONFIG=config.txt MODULES=./modules BUZZER_RULES=./buzzer.rules REBOOT_FLAG=reboot
put() { printf '%s\\n' "$2" >"$1"; }
sleep() { :; }
apt-get() { echo "${*:3}" >>apt.log; }
"""


@pytest.fixture
def steps(tmp_path):
    """Runs some of the installer's functions, without its main part."""
    functions, _ = SCRIPT.split("\naction=install_all\n")
    (tmp_path / "config.txt").write_text(STOCK)

    def steps(lines, config=""):
        (tmp_path / "settings").write_text(as_toml(parse_config(tomllib.loads(config))))
        script = f"{functions}\n{SCRATCH}\nsettings=$(<settings)\n{lines}"
        return subprocess.run(["bash", "-c", script], cwd=tmp_path, capture_output=True, text=True)

    return steps


def block(*lines):
    i2c = ("[all]", "dtparam=i2c_arm=on", "dtparam=i2c_arm_baudrate=400000")
    return "\n".join(("# pantobox begin", *i2c, *lines, "# pantobox end\n"))


def pwm(pin, function):
    return "dtoverlay=", "dtparam=audio=off", f"dtoverlay=pwm,pin={pin},func={function}"


@pytest.mark.parametrize(
    ("config", "lines"),
    [
        ("", pwm(18, 2)),
        ("buzzer.pin = 12", pwm(12, 4)),
        ("buzzer.pin = 13", pwm(13, 4)),
        ("buzzer = {pin = 19, active_high = false}", ("gpio=19=op,dh", *pwm(19, 2))),
        ("buzzer.pin = 26", ()),
        ("buzzer = {type = 'active', active_high = false}", ("gpio=18=op,dh",)),
        ("display.panel = 'ssd1351'", ("dtparam=spi=on", *pwm(18, 2))),
    ],
)
def test_the_boot_settings_follow_the_config_and_replace_earlier_ones(
    steps, tmp_path, config, lines
):
    steps("enable_hardware", "buzzer = {pin = 12, active_high = false}")
    assert steps("enable_hardware", config).stderr == ""
    assert (tmp_path / "config.txt").read_text() == STOCK + block(*lines)
    assert steps("boot_config_without_ours").stdout == STOCK


def test_an_active_low_buzzer_gets_a_rule_that_holds_its_channel_high(steps, tmp_path):
    steps("keep_buzzer_off", "buzzer.active_high = false")
    up_to_4, pi_5 = (tmp_path / "buzzer.rules").read_text().splitlines()
    assert 'ATTR{pwm0/polarity}="inversed"' in up_to_4
    assert 'ATTR{pwm2/polarity}="inversed"' in pi_5
    steps("keep_buzzer_off")
    assert not (tmp_path / "buzzer.rules").exists()


@pytest.mark.skipif(not shutil.which("dpkg"), reason="dpkg compares the versions")
@pytest.mark.parametrize(
    ("gpiod", "lgpio", "wanted"),
    [
        ("2.2.1-2", "0.2.2-1~rpt1", "python3-libgpiod python3-lgpio"),
        ("1.6.3-1+b3", "0.2.2-1~rpt1", "python3-lgpio"),
        ("2.2.1-2", "(none)", "python3-libgpiod"),
    ],
)
def test_it_asks_apt_for_the_backends_that_will_do(steps, tmp_path, gpiod, lgpio, wanted):
    steps(f"""
        is_installed() {{ [[ $1 != *gpio* ]]; }}
        declare -A offered=([python3-libgpiod]='{gpiod}' [python3-lgpio]='{lgpio}')
        apt-cache() {{ echo "  Candidate: ${{offered[$2]}}"; }}
        install_packages
    """)
    log = (tmp_path / "apt.log").read_text()
    assert log == f"update\ninstall --yes --no-install-recommends {wanted}\n"


@pytest.mark.parametrize(
    ("error", "status", "waits"),
    [("Could not get lock /var/lib/apt/lists/lock", 0, 3), ("Unable to locate package", 100, 0)],
)
def test_it_waits_for_apts_lock_and_for_nothing_else(steps, error, status, waits):
    done = steps(f"""
        apt-get() {{
            echo >>tries
            (($(wc -l <tries) > 3)) || {{ echo 'E: {error}' >&2; return 100; }}
        }}
        apt_get update
    """)
    assert (done.returncode, done.stdout.count("Waiting")) == (status, waits)
    assert (error in done.stderr) == bool(status)


def test_it_runs_from_a_clone_made_on_windows(tmp_path):
    script = tmp_path / "install.sh"
    script.write_text(SCRIPT, newline="\r\n")
    done = subprocess.run(["bash", script, "--help"], capture_output=True)
    assert (done.returncode, done.stderr, done.stdout[-14:]) == (0, b"", b"[--uninstall]\n")


def test_files_from_a_windows_clone_are_installed_with_unix_line_ends(steps, tmp_path):
    (tmp_path / "systemd").mkdir()
    (tmp_path / "systemd/unit").write_bytes(b"[Unit]\r\n")
    steps("SOURCE=. && shipped unit >installed")
    assert (tmp_path / "installed").read_bytes() == b"[Unit]\n"


@pytest.fixture
def install(tmp_path):
    """Runs the whole installer with its flags, but with only the steps that concern phones."""
    functions, main = SCRIPT.split("\naction=install_all\n")
    flags, _ = main.split("\nif ! $dry_run; then\n")
    others = "add_user install_program warn_without_backend read_settings enable_hardware"
    others += " grant_access keep_buzzer_off start_service remove_old_versions missing_backends"
    scratch = f"""{SCRATCH}
        SOURCE='{ROOT}' CONFIG=config PHONES_UNIT=unit.d/phones.conf FIREWALL=phones.nft
        for step in {others}; do eval "$step() {{ :; }}"; done
        is_installed() {{ [[ $1 != nftables ]]; }}
        put() {{ mkdir -p "$(dirname "$1")" && echo "$2" >"$1"; }}
    """

    def install(*arguments):
        """Returns the extras that pip is asked for, and the name of the version's environment."""
        script = f'{functions}\n{scratch}\n{flags}\ninstall_all\necho "$(extras)/$(fingerprint)"'
        command = ["bash", "-c", script, "install.sh", *arguments]
        said = subprocess.check_output(command, cwd=tmp_path, text=True)
        return said.splitlines()[-1].split("/")

    return install


def test_without_the_flag_nothing_is_set_up_for_phones(install, tmp_path):
    extras, _ = install()
    assert extras == ""
    assert [path.name for path in tmp_path.iterdir()] == ["config"]


def test_phones_stay_on_through_an_upgrade_until_they_are_turned_off(install, tmp_path):
    extras, with_phones = install("--phones")
    assert extras == "[phones]"
    assert "nftables" in (tmp_path / "apt.log").read_text()
    assert install() == ["[phones]", with_phones]
    for path in (tmp_path / "unit.d/phones.conf", tmp_path / "phones.nft"):
        assert path.read_text() == (ROOT / "systemd" / path.name).read_text()

    extras, without_phones = install("--no-phones")
    assert extras == ""
    assert without_phones != with_phones
    assert install() == ["", without_phones]
    assert {path.name for path in tmp_path.iterdir()} == {"apt.log", "config"}


def test_turning_phones_off_leaves_the_makers_own_settings_of_the_unit(install, tmp_path):
    install("--phones")
    (tmp_path / "unit.d/mine.conf").touch()
    install("--no-phones")
    assert [path.name for path in (tmp_path / "unit.d").iterdir()] == ["mine.conf"]
