"""Draws the build guide's wiring pictures from the default config, and its faceplate."""

import time
from pathlib import Path

from reportlab.lib.units import mm

from device.config.load import parse_config
from device.printing.progress import Progress
from device.printing.sheets import Area, Sheets
from device.printing.typefaces import PLAIN
from drivers.wiring import HEADER_PINS

DOCS = Path(__file__).parents[1] / "docs"
INKS = {"Panel": "#1565c0", "Buttons": "#2e7d32", "Buzzer": "#c2410c"}
PITCH, TOP, MIDDLE = 24, 70, 330

SCHEMATICS = """\
<g transform="translate(680 70)" stroke="#c2410c" fill="none" stroke-width="2">
<path d="M0 150h70m50 0h60m0-22v44m0-30l28-20v-90m0-30v-32M180 158l28 20v62h-58v-15m0-50v-25"/>
<path d="M208 105h62v-20m0-50v-15h-62"/>
<path d="M208 240v14m-14 0h28m-22 6h16m-11 6h6M208 178l-12-2m12 2l-5-11"/>
<rect x="70" y="141" width="50" height="18"/><rect x="141" y="175" width="18" height="50"/>
<rect x="261" y="35" width="18" height="50"/><circle cx="208" cy="60" r="24" fill="white"/>
<path d="M208 2v34"/><g stroke="none" fill="#222">
<text x="0" y="140">{buzzer}</text><text x="78" y="132">1 kΩ</text>
<text x="92" y="205">10 kΩ</text>
<text x="220" y="155">NPN</text><text x="284" y="65">330 Ω</text><text x="120" y="65">buzzer</text>
<text x="203" y="54">+</text><text x="203" y="77">–</text><text x="218" y="-14">5 V</text>
<text x="166" y="144">B</text><text x="214" y="126">C</text><text x="214" y="186">E</text>
<text x="228" y="262">ground</text></g></g>
<g transform="translate(680 360)" stroke="#2e7d32" fill="none" stroke-width="2">
<path d="M0 30h110m50 0h48v24m-14 0h28m-22 6h16m-11 6h6M106 16h58m-29 0v-14m-10 0h20"/>
<circle cx="113" cy="30" r="3"/><circle cx="157" cy="30" r="3"/><g stroke="none" fill="#222">
<text x="0" y="20">its GPIO</text><text x="96" y="56">each button</text>
<text x="228" y="62">ground</text></g></g>
<g transform="translate(680 545)" stroke="#2e7d32" fill="none" stroke-width="2">
<path d="M0 0h130m50 0h50m50 0h24v46H90v-20m0-8V-20m0-40v-14M76 18h28m-28 8h28"/>
<path d="M226-14h58m-29 0v-14m-10 0h20M200 46v10m-14 0h28m-22 6h16m-11 6h6"/>
<rect x="81" y="-60" width="18" height="40"/><rect x="130" y="-9" width="50" height="18"/>
<circle cx="233" cy="0" r="3"/><circle cx="277" cy="0" r="3"/><circle cx="90" cy="0" r="2"/>
<g stroke="none" fill="#222"><text x="0" y="-10">its GPIO</text><text x="72" y="-80">3.3 V</text>
<text x="104" y="-38">4.7 kΩ</text><text x="134" y="26">220 Ω</text>
<text x="24" y="28">100 nF</text><text x="180" y="-66">or, with leads</text>
<text x="180" y="-48">over 30 cm</text><text x="220" y="66">ground</text></g></g>
"""


def connections(panel):
    """Each wire: its part, its name there, and the physical pin that it goes to."""
    wiring = parse_config({"display": {"panel": panel}}).wiring
    display = wiring.display
    signals = dict(display.bus_pins)
    if display.bus == "spi":
        names = {"MOSI": "DIN", "SCLK": "CLK", "CE0": "CS"}
        signals = {names[signal]: pin for signal, pin in signals.items() if signal in names}
        signals |= {"DC": display.dc, "RES": display.reset}
    return [
        ("Panel", "VCC", 1),
        ("Panel", "GND", 9),
        *(("Panel", name, HEADER_PINS[pin]) for name, pin in signals.items()),
        *(("Buttons", name.upper(), HEADER_PINS[pin]) for name, pin in wiring.buttons.pins.items()),
        ("Buttons", "common", 14),
        ("Buzzer", "signal", HEADER_PINS[wiring.buzzer.pin]),
        ("Buzzer", "+", 2),
        ("Buzzer", "ground", 6),
    ]


def signal_on(pin):
    """What a physical pin of the header carries."""
    if pin in HEADER_PINS:
        return f"GPIO{HEADER_PINS.index(pin)}"
    return {1: "3.3 V", 17: "3.3 V", 2: "5 V", 4: "5 V"}.get(pin, "ground")


def wiring_picture(panel, title):
    """The header with each wire of a build, beside the circuits for the buzzer and a button."""
    wires = {pin: (part, name) for part, name, pin in connections(panel)}
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1020 630" width="1020" height="630" '
        'font-family="sans-serif" font-size="14"><rect width="1020" height="630" fill="white"/>',
        f'<text x="{MIDDLE}" y="24" text-anchor="middle" font-size="18">{title}</text>',
        f'<text x="{MIDDLE}" y="46" text-anchor="middle">Seen from above, memory card at the top, '
        "board edge on the right</text>",
        f'<rect x="{MIDDLE - 30}" y="{TOP - 15}" width="60" height="486" rx="6" fill="#222"/>',
    ]
    for pin in range(1, 41):
        side, y = (-1 if pin % 2 else 1), TOP + (pin - 1) // 2 * PITCH
        part, name = wires.get(pin, ("", ""))
        ink, x, end = INKS.get(part, "#666"), MIDDLE + 14 * side, MIDDLE + 130 * side
        if part:
            parts += [
                f'<path d="M{x} {y}H{end}" stroke="{ink}" stroke-width="3"/>',
                f'<text x="{MIDDLE + 80 * side}" y="{y - 5}" text-anchor="middle" font-size="12">'
                f"{signal_on(pin)}</text>",
                f'<rect x="{min(end, end + 150 * side)}" y="{y - 10}" width="150" height="20" '
                f'rx="4" fill="{ink}"/><text x="{end + 75 * side}" y="{y + 5}" fill="white" '
                f'text-anchor="middle">{part}: {name}</text>',
            ]
        parts.append(
            f'<circle cx="{x}" cy="{y}" r="10.5" fill="{ink}"/><text x="{x}" y="{y + 4}" '
            f'fill="white" text-anchor="middle" font-size="11">{pin}</text>'
        )
    [buzzer] = [signal_on(pin) for pin, wire in wires.items() if wire == ("Buzzer", "signal")]
    return "\n".join([*parts, SCHEMATICS.format(buzzer=buzzer), "</svg>\n"])


def wiring_pictures():
    """Each picture's SVG, by its file name."""
    return {
        "wiring-i2c.svg": wiring_picture("ssd1306", "The I2C build"),
        "wiring-spi.svg": wiring_picture("ssd1351", "The SPI build"),
    }


def faceplate():
    """A PDF to drill the lid by. Places are in millimeters from its lower left corner."""
    sheets = Sheets(
        "a4", "Pantobox faceplate", "en", backs=False, progress=Progress(time.monotonic)
    )
    pen = sheets.pen

    def note(text, x, y, size=8):
        sheets.write(text, Area((x - 90) * mm, (y - 5) * mm, 180 * mm, 10 * mm), size, PLAIN)

    def hole(x, y, diameter):
        pen.circle(x * mm, y * mm, diameter / 2 * mm)
        arms = ((-1, 0, 1, 0), (0, -1, 0, 1))
        pen.lines([[(c + d) * mm for c, d in zip((x, y, x, y), arm, strict=True)] for arm in arms])

    with sheets.page((170 * mm, 120 * mm)):
        pen.setLineWidth(0.5)
        pen.roundRect(0, 0, 170 * mm, 120 * mm, 6 * mm)
        note("PANTOBOX", 85, 110, 22)
        windows = (("2.42 in: 57 × 30 mm", 57, 30), ("0.96 in: 23 × 12", 23, 12))
        for (label, width, height), y in zip(windows, (96, 85), strict=True):
            pen.rect((85 - width / 2) * mm, (85 - height / 2) * mm, width * mm, height * mm)
            note(label, 85, y, 7)
        for label, x, y, diameter in (
            ("ROLL", 28, 38, 30),
            ("BACK", 69, 30, 12),
            ("SWAP −", 101, 30, 12),
            ("CORRECT +", 142, 38, 30),
        ):
            hole(x, y, diameter)
            note(f"Ø {diameter} mm", x, y + diameter / 2 + 3)
            note(label, x, 16, 15)
        note("tap: undo, hold: menu", 69, 10)
        for x, y in ((0, 0), (6, 0), (-6, 0), (3, 5), (-3, 5), (3, -5), (-3, -5)):
            hole(142 + x, 85 + y, 3)
        note("buzzer: Ø 3 mm", 142, 74)
        for x, y in ((6, 6), (164, 6), (6, 114), (164, 114)):
            hole(x, y, 3.2)
        note("Faceplate, 170 × 120 mm, with Ø 3.2 mm corner holes", 85, 130, 12)
        pen.rect(35 * mm, -16 * mm, 100 * mm, 2 * mm, fill=1)
        note("Print at 100%. This bar must measure 100 mm.", 85, -22, 11)
        note("Parts vary: measure your panel and buttons before you cut.", 85, -29, 11)
    return sheets.finish()


if __name__ == "__main__":
    for file_name, picture in wiring_pictures().items():
        (DOCS / "pictures" / file_name).write_text(picture, "utf-8")
    (DOCS / "faceplate.pdf").write_bytes(faceplate())
