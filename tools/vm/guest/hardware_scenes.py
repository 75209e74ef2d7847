"""Scenes of the buttons, the buzzer and the panel. They run on a clock that counts instructions.

So the host's load is not in their figures. Their saves go to memory.
"""

import os
import signal
from functools import partial
from time import monotonic, sleep

import gpiod

from tools.vm.guest import games
from tools.vm.guest.board import PINS
from tools.vm.guest.buzzer import spans, state_at
from tools.vm.guest.config import DOORBELL
from tools.vm.guest.firmware import PI_5
from tools.vm.guest.gadget import INSTALLER, has_word, shell

_BACKENDS = ("gpiod", "lgpio")
_ACTIVE_LOW = {"buzzer.active_high": False}


def boot(gadget):
    """The machine's boot starts the service, which finds the header's chip though it is second."""
    sleep(3)
    check, process = gadget.check, gadget.process
    check("the service is running", gadget.unit("SubState") == "running")
    check("it started once", gadget.unit("NRestarts") == "0")
    check("as its own user", process.owner() == "pantobox")
    check("it chose gpiod", gadget.backend() == "gpiod", gadget.backend())
    opened = {str(link.readlink()) for link in process.glob("fd/*")}
    devices = sorted(name for name in opened if name.startswith(("/dev/gpio", "/dev/i2c")))
    check("it passed over the decoy chip", devices == ["/dev/gpiochip1", "/dev/i2c-1"], devices)
    _check_alive(gadget)


def pi_5(gadget):
    """Another label on the GPIO chip, another PWM chip, and another channel of it."""
    for backend in _BACKENDS:
        print(f"On {backend}:")
        gadget.power_on({"gpio.backend": backend}, pi=PI_5)
        _check_alive(gadget)


def hedbanz_gpiod(gadget):
    """A game is played to the win, with hundreds of edges of bounce, breaks and spikes added.

    The notes, and the picture before each press, are those of the clean game on virtual time. The
    next three scenes do the same on lgpio, and with a round of Hilarium to its final table.
    """
    games.play_through_noise(gadget, "hedbanz", "gpiod", last_screen="win")


def hedbanz_lgpio(gadget):
    games.play_through_noise(gadget, "hedbanz", "lgpio", last_screen="win")


def hilarium_gpiod(gadget):
    games.play_through_noise(gadget, "hilarium", "gpiod", last_screen="final")


def hilarium_lgpio(gadget):
    games.play_through_noise(gadget, "hilarium", "lgpio", last_screen="final")


def measure_gpiod(gadget):
    got = _measure(gadget, "gpiod", hardware_pwm=True)
    gadget.check("the median from edge to sound is at most 2.5 ms", got["median"] <= 2.5)
    gadget.check("it wakes at most 5 times a second", got["wakes"] <= 5)


def measure_lgpio(gadget):
    _measure(gadget, "lgpio", hardware_pwm=True)


def software_pwm_gpiod(gadget):
    _measure(gadget, "gpiod", hardware_pwm=False)


def software_pwm_lgpio(gadget):
    _measure(gadget, "lgpio", hardware_pwm=False)


def kill(gadget):
    """Killed in mid-tone, the gadget is silent before it restarts.

    Hardware plays on after a kill, and software may leave the pin switched on.
    """
    for backend, hardware_pwm in (("gpiod", True), ("gpiod", False), ("lgpio", False)):
        print(f"On {_build(backend, hardware_pwm)}:")
        gadget.power_on({"gpio.backend": backend}, hardware_pwm=hardware_pwm)
        _kill_in_mid_tone(gadget, on="high")


def busy_pin(gadget):
    """The journal and the panel name a busy pin and its holder, and it plays once that is free."""
    pin = PINS["swap"]
    for backend in _BACKENDS:
        print(f"On {backend}:")
        gadget.power_on({"gpio.backend": backend}, start=False)
        with gpiod.request_lines("/dev/gpiochip1", {pin: gpiod.LineSettings()}, consumer=DOORBELL):
            shell("systemctl start --no-block pantobox")
            sleep(6)
            said, shown = gadget.journal(), gadget.board.pictures(monotonic() - 3, monotonic())
        gadget.keep_picture("busy pin")
        for word in (str(pin), DOORBELL):
            gadget.check(f"the journal says {word}", word in said)
            stays = all(has_word(picture, word) for picture in set(shown))
            gadget.check(f"the panel says {word}, through the restarts", stays)
        gadget.check("the restarts make no sound", not gadget.notes())
        sleep(8)
        print("Once the pin is free:")
        _check_alive(gadget)


def panel(gadget):
    """The panel drops out in a turn, and then loses power too briefly to miss a message.

    The turn can be played by sound, and the panel is whole within 5 s of having power again.
    """
    gadget.power_on({"hedbanz.seconds": 5})
    board, process = gadget.board, gadget.process
    started = gadget.start_turn()
    board.set_panel("answer", False)
    sleep(1)
    guessed = board.tap("correct", then=9)
    starts = [note.start for note in gadget.notes()]
    gadget.check("with no panel, a guess sounds", any(0 < at - guessed < 0.005 for at in starts))
    gadget.check("and so does the alarm", any(0 < at - started - 5 < 0.005 for at in starts))
    stale = board.picture()
    board.set_panel("answer", True)
    sleep(5)
    whole = board.picture()
    gadget.keep_picture("plugged in again")
    gadget.check("the panel catches up", whole.lit and whole != stale)
    waits = [_blink_power(board, whole, after) for after in (0.01, 0.1, 0.7, 1.9, 3.1, 4.3)]
    slowest = f"{max(waits):.1f} s at most"
    gadget.check("after 1 ms with no power it is whole within 5 s", max(waits) <= 5, slowest)
    gadget.check("the service never restarted", gadget.process == process)


def active_low(gadget):
    """Such a buzzer sounds whenever its pin is low. It changes config.txt, so it comes last.

    It sounds only for notes, from before the start until after a stop, and is silent after a kill.
    """
    gadget.power_on(_ACTIVE_LOW, start=False)
    shell(f"{INSTALLER} && udevadm control --reload")
    for backend, hardware_pwm in (("gpiod", True), ("gpiod", False), ("lgpio", False)):
        print(f"On {_build(backend, hardware_pwm)}:")
        settings = _ACTIVE_LOW | {"gpio.backend": backend}
        gadget.power_on(settings, hardware_pwm=hardware_pwm, start=False)
        _check_quiet_until_stopped(gadget)
        gadget.power_on(settings, hardware_pwm=hardware_pwm)
        _kill_in_mid_tone(gadget, on="low")


def _build(backend, hardware_pwm):
    return f"{backend}, {'hardware' if hardware_pwm else 'software'} PWM"


def _measure(gadget, backend, hardware_pwm):
    """Time 30 guesses, each followed by an undo, while the clock is drawn. Then count wake-ups.

    A delay runs from the edge in the GPIO driver to the first change on the buzzer's pin, the 1 ms
    noise filter included. A note's length is held against the same game on virtual time. Wake-ups
    are the voluntary context switches of all threads, over 22 s between turns, with the watchdog
    and the panel's upkeep on.
    """
    got = games.measure(gadget, backend, hardware_pwm)
    # A wave made in software starts and ends on whole cycles, of up to 2 ms.
    limit = 2 if hardware_pwm else 4
    gadget.check(f"each note's length is within {limit} ms", got["error"] <= limit)
    row = "{median:.1f} ms | {slowest:.1f} ms | {error:.1f} ms | {wakes:,.1f}"
    print(f"| {_build(backend, hardware_pwm)} | {row.format(**got)} |")
    return got


def _check_alive(gadget):
    home = gadget.board.picture()
    gadget.keep_picture("home")
    gadget.check("it chimed, and lit the panel", gadget.notes() and home.lit)
    pressed = gadget.board.tap("roll", then=1)
    gadget.check("a press is heard", gadget.notes(pressed))
    gadget.check("and seen", gadget.board.picture().lit and gadget.board.picture() != home)


def _kill_in_mid_tone(gadget, on):
    pid, events = int(gadget.process.name), partial(gadget.board.events, "buzzer")
    gadget.start_turn()
    # Freeze it until it is caught with the buzzer switched on, which is the worst moment.
    for _ in range(100):
        os.kill(pid, signal.SIGSTOP)
        sleep(0.001)
        if caught := events()[-1].words[0] in ("wave", on):
            break
        os.kill(pid, signal.SIGCONT)
        sleep(0.00037)
    os.kill(pid, signal.SIGKILL)
    killed = monotonic()
    gadget.check("it was killed in mid-tone", caught)
    sleep(6)
    restarted = int(gadget.unit("ExecMainStartTimestampMonotonic")) / 1e6
    silent = restarted > killed and state_at(events(), restarted) not in ("wave", on)
    last = max(event.at for event in events() if event.at < restarted)
    gadget.check("it is silent before it restarts", silent, f"after {last - killed:.1f} s")
    gadget.check("and then it chimes", gadget.notes(restarted))


def _check_quiet_until_stopped(gadget):
    ready = monotonic()
    shell("systemctl start pantobox")
    sleep(2)
    _check_alive(gadget)
    shell("systemctl stop pantobox")
    states = spans(gadget.board.events("buzzer"))
    notes = gadget.notes()
    stray = [
        f"{end - start:.4f} s at {start - ready:.2f} s"
        for words, start, end in states
        if words == ["low"] and end > ready
        if not any(note.start <= start and end <= note.end for note in notes)
    ]
    gadget.check("from before the start until after the stop, only notes sound", not stray, stray)


def _blink_power(board, whole, after):
    """Cut the panel's power for a moment, and return how long it takes to be whole again."""
    sleep(after)
    board.set_panel("power", False)
    sleep(0.001)
    back = board.set_panel("power", True)
    while board.picture() != whole and monotonic() < back + 10:
        sleep(0.05)
    return monotonic() - back
