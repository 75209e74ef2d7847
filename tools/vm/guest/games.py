"""Plays what the host rehearsed on virtual time, and compares the real gadget with that."""

import random
from statistics import median
from time import sleep

from tools.vm.guest.board import PINS, sleep_until
from tools.vm.guest.buzzer import Note, match
from tools.vm.guest.gadget import rehearsed

# A look at the panel lasts this long, so that it cannot fall wholly within a transfer.
_GLANCE = 0.08
# A shorter note was cut off by a press, and a bounce can decide whether it is heard at all.
_WHOLE_NOTE, _NOTE_LEEWAY = 0.035, 0.03
_IDLE_SECONDS = 22


def play_through_noise(gadget, name, backend, last_screen):
    """The noisy game must show every picture and play every note of the clean one."""
    rehearsal = rehearsed(name)
    edges = with_noise(rehearsal["edges"], rehearsal["seconds"], random.Random(backend))
    began = _perform(gadget, rehearsal, edges, backend, hardware_pwm=True)
    print(f"{name}: {len(rehearsal['edges'])} edges became {len(edges)}, on {backend}")
    # A busy kernel can hold up an edge, and so stretch a spike into a true press.
    made = zip(gadget.board.events("press"), edges, strict=True)
    delay = max(event.at - began - at for event, (at, _, _) in made)
    print(f"No edge was made more than {delay * 1000:.2f} ms late.")
    wrong = [look for look in rehearsal["looks"] if not _seen(gadget, began, look)]
    gadget.check(
        f"all {len(rehearsal['looks'])} pictures are the clean game's",
        not wrong,
        ", ".join(f"not {look['screen']} at {look['at']:.1f} s" for look in wrong[:3]),
    )
    last = rehearsal["looks"][-1]
    gadget.check(f"it ends on {last_screen}", last["screen"] == last_screen and last not in wrong)
    wanted, heard = _notes(rehearsal, began), gadget.notes(began)
    odd = _unmatched(wanted, heard, "missing", began) + _unmatched(heard, wanted, "extra", began)
    gadget.check(f"all {len(wanted)} notes are the clean game's", not odd, ", ".join(odd[:3]))


def with_noise(edges, seconds, dice):
    """Add bounces to each edge, a break to each hold, and spikes to every line."""
    noisy = []
    for at, button, down in edges:
        noisy.append((at, button, down))
        for _ in range(dice.randrange(6)):
            for level in (not down, down):
                at += dice.uniform(20e-6, 400e-6)
                noisy.append((at, button, level))
        if down:
            at += dice.uniform(0.01, 0.03)
            noisy += [(at, button, False), (at + dice.uniform(0.0001, 0.02), button, True)]
    for _ in range(int(seconds * 4)):
        at, button = dice.uniform(0, seconds), dice.choice(list(PINS))
        if all(other != button or abs(when - at) > 0.06 for when, other, _ in noisy):
            held = sum(other == button and when < at for when, other, _ in edges) % 2 == 1
            for start in (at + 0.003 * number for number in range(dice.randint(1, 3))):
                width = dice.choice((0, 10e-6, 100e-6, 400e-6))
                noisy += [(start, button, not held), (start + width, button, held)]
    return sorted(noisy, key=lambda edge: edge[0])


def measure(gadget, backend, hardware_pwm):
    """Milliseconds from edge to sound, each note's error in milliseconds, and wake-ups a second."""
    rehearsal = rehearsed("guessing")
    began = _perform(gadget, rehearsal, rehearsal["edges"], backend, hardware_pwm)
    guess = [str(PINS["correct"]), "1"]
    presses = [event.at for event in gadget.board.events("press") if event.words == guess]
    heard = gadget.notes(presses[0])
    delays = [min(note.start - at for note in heard if note.start > at) * 1000 for at in presses]
    wanted = [note for note in _notes(rehearsal, began) if note.start > presses[0] - 0.01]
    pairs = [(note, match(note, heard, _NOTE_LEEWAY)) for note in wanted]
    errors = [((_length(got) - _length(note)) * 1000, note) for note, got in pairs if got]
    errors.sort(key=lambda each: -abs(each[0]))
    for error, note in errors[:3]:
        print(f"{note.hertz:.0f} Hz at {note.start - began:.3f} s is off by {error:+.1f} ms")
    whole = len(errors) == len(wanted) == len(heard)
    gadget.check(f"all {len(wanted)} notes have their pitch", whole, f"{len(errors)} do")
    return {
        "median": median(delays),
        "slowest": max(delays),
        "error": abs(errors[0][0]),
        "wakes": _idle_wake_ups(gadget, backend, hardware_pwm),
    }


def _perform(gadget, rehearsal, edges, backend, hardware_pwm):
    gadget.power_on(rehearsal["settings"] | {"gpio.backend": backend}, hardware_pwm=hardware_pwm)
    gadget.check(f"the service runs on {backend}", backend in gadget.backend(), gadget.backend())
    process = gadget.process
    began = gadget.board.play(edges)
    sleep_until(began + rehearsal["seconds"])
    gadget.check("it never restarted", gadget.process == process)
    return began


def _seen(gadget, began, look):
    pictures = gadget.board.pictures(began + look["at"] - _GLANCE, began + look["at"])
    right = [each for each in pictures if each.image().tobytes().hex() in look["pictures"]]
    gadget.keep_picture(f"{'' if right else 'FAIL '}{look['screen']}", (right or pictures)[-1])
    return bool(right)


def _notes(rehearsal, began):
    return [Note(began + start, began + end, hertz) for start, end, hertz in rehearsal["notes"]]


def _length(note):
    return note.end - note.start


def _unmatched(notes, others, word, began):
    return [
        f"{word} {note.hertz:.0f} Hz at {note.start - began:.3f} s"
        for note in notes
        if _length(note) >= _WHOLE_NOTE and not match(note, others, _NOTE_LEEWAY)
    ]


def _idle_wake_ups(gadget, backend, hardware_pwm):
    """Count how often any thread of the service goes to sleep, between turns."""
    gadget.power_on({"gpio.backend": backend}, hardware_pwm=hardware_pwm)
    gadget.board.tap("roll", then=5)
    threads = list(gadget.process.glob("task/*/status"))

    def sleeps():
        fields = (thread.read_text().split("\nvoluntary_ctxt_switches:")[1] for thread in threads)
        return sum(int(field.split()[0]) for field in fields)

    before = sleeps()
    sleep(_IDLE_SECONDS)
    return (sleeps() - before) / _IDLE_SECONDS
