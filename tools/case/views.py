"""The pictures of the case: one for the manual, one of its pieces, and one from every side."""

import numpy as np
import trimesh
from PIL import Image
from trimesh import Trimesh

from device.fonts.font import TEXT, stencil
from tools.case import bought, layout
from tools.case.assembly import Gadget, joined
from tools.case.bezel import GLASS_Z, ON_BEZEL
from tools.case.meshes import toward
from tools.case.picture import PAPER, Painted, Rgb, draw

YELLOW, TEAL, DARK, STEEL = (255, 200, 60), (30, 150, 165), (45, 48, 56), (190, 195, 200)
COLORS: dict[str, Rgb] = {
    "shell": YELLOW,
    "hood": TEAL,
    "base": TEAL,
    "clamp": TEAL,
    "bezel": (96, 102, 116),
    "panel": (22, 24, 34),
    "roll": (60, 120, 240),
    "correct": (60, 190, 90),
    "swap": (230, 70, 60),
    "back": (245, 245, 245),
    "Pi": (50, 140, 80),
    "breadboard": (235, 235, 230),
    "buzzer": DARK,
    "feet": DARK,
    "power plug": DARK,
}


def portrait(gadget: Gadget) -> Image.Image:
    """The gadget as the players see it, and as the Guesser does."""
    things = _finished(gadget)
    return _sheet([draw(things, 24, 27, (640, 560)), draw(things, 143, 18, (640, 560))], 2)


def every_side(gadget: Gadget) -> Image.Image:
    things = _finished(gadget)
    sides = [(0, 8), (90, 8), (180, 8), (270, 8), (0, 89), (0, -89)]
    return _sheet([draw(things, *side, (600, 460)) for side in sides], 3)


def taken_apart(gadget: Gadget) -> Image.Image:
    """Each piece drawn back along the way that it goes in, from above and from below."""
    up_the_grooves, behind = toward(180, 90 - layout.TILT), toward(180, -layout.TILT)
    lift = np.array([0, 0, 80])
    screen = lift + 32 * up_the_grooves
    moves = dict.fromkeys(["shell", "buzzer", *layout.BUTTONS], lift)
    moves |= {"hood screws": lift - (0, 0, 56), "base screws": (0, 0, -16), "feet": (0, 0, -10)}
    moves |= {"bezel": screen, "panel": screen + 25 * behind, "clamp": screen + 62 * behind}
    moves |= {"clamp screws": screen + 76 * behind, "hood": screen + 85 * up_the_grooves}
    things = [
        Painted(mesh.copy().apply_translation(moves.get(name, (0, 0, 0))), COLORS.get(name, STEEL))
        for name, mesh in gadget.without("power plug").items()
    ]
    return _sheet([draw(things, 122, 16, (520, 820)), draw(things, 58, -17, (520, 820))], 2)


def _finished(gadget: Gadget) -> list[Painted]:
    things = [Painted(mesh, COLORS.get(name, STEEL)) for name, mesh in gadget.things.items()]
    shell, hood = gadget.things["shell"], gadget.things["hood"]
    return [
        *things,
        Painted(_paint(shell, 2, layout.HEIGHT - layout.ENGRAVING), DARK),
        Painted(_paint(hood, 1, layout.HOOD_BACK - layout.ENGRAVING), (255, 255, 255)),
        Painted(_lit_word("Penguin", bought.PANELS[gadget.panel]), (225, 245, 255), glows=True),
    ]


def _paint(mesh: Trimesh, axis: int, floor: float) -> Trimesh:
    """A coat of paint on the floor of the engraving."""
    faces = (abs(mesh.triangles[:, :, axis] - floor) < 0.001).all(axis=1)
    return mesh.submesh([faces], append=True).apply_translation(np.eye(3)[axis] * 0.3)


def _lit_word(text: str, panel: bought.Panel) -> Trimesh:
    """A card on the screen, as a small block for each dot of the gadget's own font."""
    mask = np.array(stencil(TEXT, text))
    dot = 3 * panel.lit[0] / 128
    rows, columns = mask.shape
    dots = joined(
        trimesh.creation.box((dot, dot, 0.1)).apply_translation(
            ((x - columns / 2 + 0.5) * dot, (rows / 2 - y) * dot, GLASS_Z)
        )
        for y, x in np.argwhere(mask)
    )
    dots.apply_transform(
        trimesh.transformations.rotation_matrix(np.radians(90 - layout.TILT), (1, 0, 0))
    )
    return dots.apply_translation(tuple(ON_BEZEL.position))


def _sheet(pictures: list[Image.Image], across: int) -> Image.Image:
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * across, height * len(pictures) // across), PAPER)
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % across * width, number // across * height))
    return sheet.quantize(256, dither=Image.Dither.NONE)
