"""Checks that everything fits inside, and that a maker can get it there.

The fits are tried with each Pi and each panel, and with the 2.42-inch one's pins at the left, the
right and the top.
"""

import math
from collections.abc import Iterable
from functools import cache
from itertools import combinations, pairwise, product

import numpy as np
from manifold3d import Manifold, Mesh
from trimesh import Trimesh

from tools.case import bought, layout, models
from tools.case.assembly import Gadget, Things, copies
from tools.case.checks.result import Result
from tools.case.meshes import mesh_of, toward
from tools.case.shapes import rod

# Parts that rest on each other overlap by less than this many cubic millimeters, from rounding.
TOUCHING = 0.2
WIRE_LENGTH = 300
# With this much wire to spare, the shell can lie beside the base while it is plugged in.
SLACK = 120
LOOSEST = 0.8
SHORTEST_BITE = 4
SCREWED_INTO = {"clamp": "bezel", "hood": "hood", "Pi": "base", "base": "shell"}
SCREEN = ("bezel", "panel", "clamp", "clamp screws")
ON_BASE = ("base", "Pi", "Pi screws", "breadboard", "feet")


def clashes(gadgets: list[Gadget]) -> Result:
    faults = [
        f"{a} hits {b} ({gadget})"
        for gadget in gadgets
        for (a, first), (b, second) in combinations(gadget.things.items(), 2)
        if overlaps(first, second)
    ]
    found = f"{len(gadgets[0].things)} things in each of {len(gadgets)} builds"
    return Result("clashes", found, _once_each(faults))


def wiring(gadgets: list[Gadget]) -> Result:
    """Each bundle has a clear way to the Pi, and is long enough to open the case."""
    faults, longest = [], 0.0
    for gadget in gadgets:
        pi, panel = bought.PIS[gadget.pi], bought.PANELS[gadget.panel]
        for name, route in models.wire_routes(pi, panel, gadget.pin_edge).items():
            longest = max(longest, sum(math.dist(*stretch) for stretch in pairwise(route)))
            for bundle in _wires(tuple(route)):
                faults += _hits({f"{name}'s wiring": bundle}, gadget.without(name), gadget)
    if longest + SLACK > WIRE_LENGTH:
        faults.append(f"{WIRE_LENGTH} mm wires are too short to open the case")
    return Result("wiring", f"the longest run is {longest:.0f} mm", _once_each(faults))


def reach(gadgets: list[Gadget]) -> Result:
    """Fingers get to the card and the big buttons, and air to the buzzer and the vent."""
    deck = layout.HEIGHT
    room = {
        f"a hand on {name}": rod(x, y, 48, (deck + 8, 300))
        for name, (button, x, y) in layout.BUTTONS.items()
        if button == bought.ARCADE_BUTTON
    }
    room["the buzzer's sound"] = rod(*layout.BUZZER, 4, (deck - layout.DECK, 300))
    room["warm air"] = rod(*layout.VENT, 4, (deck - 10, 300))
    spaces = {name: mesh_of(part) for name, part in room.items()}
    fingers = {name: mesh_of(models.fingertips(pi)) for name, pi in bought.PIS.items()}
    faults = []
    for gadget in gadgets:
        faults += _hits(
            spaces | {"a finger on the card": fingers[gadget.pi]}, gadget.things, gadget
        )
    return Result(
        "reach", "the card, the big buttons, the sound holes, the vent", _once_each(faults)
    )


def assembly(gadgets: list[Gadget]) -> Result:
    """In the manual's order, each piece slides into place and each screw can be driven."""
    down_the_grooves = tuple(-toward(180, 90 - layout.TILT))
    faults = []
    for gadget in gadgets:
        base, top = gadget.only(*ON_BASE), gadget.without(*ON_BASE, "base screws", "power plug")
        faults += _slide(gadget.only(*SCREEN), down_the_grooves, gadget.only("hood"), gadget)
        faults += _slide(base, (0, 0, -1), top, gadget)
        present = {"clamp": gadget.only(*SCREEN), "hood": top, "Pi": base, "base": gadget.things}
        for fixed, things in present.items():
            tool = {f"the screwdriver on the {fixed}": _screwdrivers(gadget.pi, fixed)}
            faults += _hits(tool, things, gadget)
    return Result("assembly", "the bezel, the base and the screwdriver", _once_each(faults))


def held(gadgets: list[Gadget]) -> Result:
    """What should stay put cannot move far, and each screw has enough plastic to bite into."""
    up, out = toward(180, 90 - layout.TILT), toward(0, layout.TILT)
    right, back = toward(90, 0), toward(180, 0)
    stops = {
        ("bezel", "hood"): (up, out, -out, right, -right),
        ("bezel", "shell"): (-up,),
        ("panel", "bezel"): (up, -up, out, right, -right),
        ("buzzer", "shell"): (right, -right, back, -back),
    }
    faults, bites = [], []
    for gadget in gadgets:
        for (thing, holder), ways in stops.items():
            pair = gadget.only(thing, holder).values()
            if not all(overlaps(*pair, tuple(way * LOOSEST)) for way in ways):
                faults.append(f"the {holder} does not hold the {thing} ({gadget})")
        for fixed, piece in SCREWED_INTO.items():
            bites.append(min(_bite(t, gadget.things[piece]) for t in _threads(gadget.pi, fixed)))
            if bites[-1] < SHORTEST_BITE:
                faults.append(f"a screw of the {fixed} has too little to bite ({gadget})")
    return Result("held", f"each screw bites {min(bites):.1f} mm or more", _once_each(faults))


@cache
def overlaps(first: Trimesh, second: Trimesh, shift: tuple[float, ...] = (0, 0, 0)) -> bool:
    """Whether two solids would share any room, with the first moved by `shift`."""
    low, high = first.bounds + shift
    if (low >= second.bounds[1]).any() or (high <= second.bounds[0]).any():
        return False
    return (_solid(first).translate(shift) ^ _solid(second)).volume() > TOUCHING


@cache
def _solid(mesh: Trimesh) -> Manifold:
    solid = Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))
    if solid.is_empty():
        raise ValueError("A model is not a closed solid, so it could not clash with anything.")
    return solid


@cache
def _wires(route: tuple[models.Point, ...]) -> list[Trimesh]:
    return [mesh_of(stretch) for stretch in models.wires(list(route))]


@cache
def _screwdrivers(pi: str, fixed: str) -> Trimesh:
    return copies(models.screwdriver(), models.screw_places(bought.PIS[pi])[fixed])


@cache
def _threads(pi: str, fixed: str) -> list[Trimesh]:
    places = models.screw_places(bought.PIS[pi])[fixed]
    return [mesh_of(place * models.thread()) for place in places]


def _bite(thread: Trimesh, piece: Trimesh) -> float:
    """How much of a screw's length is in its pilot hole, from the plastic that it displaces."""
    ring = (
        thread.volume / bought.SCREW_LENGTH * (1 - (layout.PILOT_HOLE / bought.SCREW_DIAMETER) ** 2)
    )
    return (_solid(thread) ^ _solid(piece)).volume() / ring if ring > 0 else 0


def _hits(some: Things, others: Things, gadget: Gadget) -> list[str]:
    return [
        f"{a} hits {b} ({gadget})"
        for (a, first), (b, second) in product(some.items(), others.items())
        if overlaps(first, second)
    ]


def _slide(moving: Things, way: tuple[float, ...], still: Things, gadget: Gadget) -> list[str]:
    shifts = [tuple(distance * step for step in way) for distance in range(2, 62, 2)]
    return [
        f"{a} cannot slide past {b} ({gadget})"
        for (a, first), (b, second) in product(moving.items(), still.items())
        if any(overlaps(first, second, shift) for shift in shifts)
    ]


def _once_each(faults: Iterable[str]) -> list[str]:
    """Name only one of the builds that have the same fault."""
    return list({fault.split(" (")[0]: fault for fault in faults}.values())
