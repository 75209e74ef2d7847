"""Every screen, reached by pressing buttons. `./dev gallery` renders them into docs/pictures."""

from pathlib import Path

from PIL import Image

from device.screens.draw import draw
from device.screens.font import TEXT, stencil
from device.screens.model import Prose, Screen
from device.selftest.checks import Finding
from drivers.wiring import PANELS
from tests.table import scratch_table

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
MODELS = {"mono": PANELS["ssd1306"], "96x64": PANELS["ssd1331"], "128x128": PANELS["ssd1351"]}
ZOOM, COLUMNS, MARGIN, CAPTION = 2, 4, 6, 12

USUAL = """
[hedbanz.names]
green = "Zoë"
[hilarium]
players = ["Ada", "Bo", "Łukasz", "Zoë"]
rounds = 2
"""


def home_and_menu(table):
    yield "home"
    table.tap("back")
    yield "home, BACK tapped"
    table.tap("swap")
    yield "setup: players"
    table.choose(3)
    yield "setup: colors"
    table.roll(3)
    yield "setup: second colors"
    table.roll(2)
    yield "setup: options"
    table.choose("grace seconds")
    table.tap("correct")
    yield "setup: a number"
    table.menu()
    yield "menu"
    table.choose("how to play")
    yield "how to play"
    table.tap("back")
    table.choose("power off")
    yield "confirm"
    table.do("down back", "wait 2.2")
    yield "BACK held"
    table.wait(3)
    yield "off"


def hedbanz(table):
    table.load_die(table.config.choices.tables["hedbanz"].players[1])
    table.roll()
    yield "ready"
    table.roll()
    yield "actor: tumble"
    table.wait(0.6)
    yield "actor"
    table.roll()
    table.wait(2)
    yield "clock"
    table.score()
    yield "clock: a guess"
    table.tap("swap")
    yield "clock: a swap"
    table.tap("back")
    yield "clock: undo"
    table.menu("resume")
    yield "paused"
    table.roll()
    table.wait(table.seconds_left - 3.9)
    yield "clock: urgent"
    table.wait(4)
    yield "time_up"
    table.wait(2)
    table.restart()
    yield "resume"
    table.roll()
    table.load_die(table.guesser)
    table.roll()
    table.wait(0.6)
    yield "actor: everyone"
    table.menu("fix a score")
    yield "fix: whose"
    table.roll()
    yield "fix: tokens"
    table.choose(0)
    table.wait(3.5)
    yield "win"
    table.tap("back")
    for player in table.players:
        table.menu("fix a score", player, 1)
    table.roll()
    table.score()
    table.wait(3.5)
    yield "win: shared"


def hilarium(table):
    table.tap("correct")
    yield "home: Hilarium"
    table.roll()
    yield "deal"
    names = table.players
    table.roll()
    yield "face"
    table.roll()
    yield "acting"
    table.tap("correct")
    yield "acting: pot"
    table.tap("swap")
    yield "exchange"
    table.roll()
    table.menu("no-counting fine")
    yield "fine: who counted"
    table.roll(2)
    yield "fine: a warning"
    table.menu("fix a score", names[0], 20)
    table.roll()
    yield "pot"
    table.choose(names[0])
    yield "gotcha"
    table.choose(names[1])
    table.choose(0)
    yield "matched"
    table.roll()
    yield "left"
    table.roll(2 * len(names) - 3)
    table.choose(table.choice - 1)
    yield "review: miscount"
    table.tap("correct")
    yield "review: the counts"
    table.tap("back", "back", "correct", "back")
    table.choose(2)
    table.choose(table.choice - 1)
    yield "review"
    table.roll()
    table.menu("fix a score", names[1], -500)
    rest = len(names) - 2
    table.tally([0, 5] + [1] * rest, [20, 0, *range(10, 10 + rest)], names[2], names[1])
    table.roll()
    yield "out"
    table.roll()
    table.wait(1)
    yield "final: revealing"
    table.wait(7)
    yield "final"


def faults(table):
    table.menu("self-test")
    table.wait(1)
    yield "self-test: pattern"
    table.wait(5)
    yield "self-test: buzzer"
    table.wait(2.5)
    yield "self-test: buttons"
    test = table.rig.gadget.shell.session.nav.top
    test.findings[:] = [Finding(True, "saves", "on whatever disk holds the tests")]
    table.wait(25)
    yield "self-test: to fix"
    table.close()
    (table.folder / "pantobox.db").write_text("not a save")
    table.restart()
    yield "damaged save"


def screens(config=USUAL):
    found = {}
    for scene in (home_and_menu, hedbanz, hilarium, faults):
        with scratch_table(config) as table:
            for caption in scene(table):
                found[caption] = table.rig.shown.screen
    found["disk full"] = found["ready"]._replace(fault="not saved")
    error = "hedbanz.seconds must be a whole number from 5 to 120, not 200"
    found["bad config"] = Screen("bad_config", Prose(error), title="Bad config file")
    return found


def tiles(count, model):
    width, height = (side * ZOOM for side in model.size)
    for number in range(count):
        row, column = divmod(number, COLUMNS)
        left = MARGIN + column * (width + MARGIN)
        top = (row + 1) * (MARGIN + CAPTION) + row * height
        yield left, top, left + width, top + height


def zoomed(image, zoom=ZOOM):
    return image.convert("RGB").resize(
        [side * zoom for side in image.size], Image.Resampling.NEAREST
    )


def sheet(shown, model):
    boxes = list(tiles(len(shown), model))
    page = Image.new("RGB", (boxes[COLUMNS - 1][2] + MARGIN, boxes[-1][3] + MARGIN), "#d8d8e0")
    for (caption, screen), box in zip(shown.items(), boxes, strict=True):
        page.paste("black", (box[0], box[1] - CAPTION + 1), stencil(TEXT, caption))
        page.paste(zoomed(draw(screen, model).image), box)
    return page


def turn():
    """Ten frames a second of one turn, as the panel shows it."""
    moves = {10: "roll", 32: "roll", 55: "correct", 78: "swap", 100: "correct"}
    with scratch_table("hedbanz.seconds = 10") as table:
        table.load_die("blue")
        table.roll()
        for tenth in range(172):
            if tenth in moves:
                table.do(f"down {moves[tenth]}", f"up {moves[tenth]}")
            table.wait(0.1)
            frame = Image.new("RGB", (136, 72))
            frame.paste(table.rig.board.upright_picture(), (4, 4))
            yield zoomed(frame, 3)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    every = screens()
    for name, model in MODELS.items():
        sheet(every, model).save(PICTURES / f"screens-{name}.png", optimize=True)
    first, *rest = turn()
    first.save(PICTURES / "turn.gif", save_all=True, append_images=rest, duration=100, loop=0)
    print(f"{len(every)} screens on {len(MODELS)} sizes, and turn.gif, are in docs/pictures")
