"""What hangs from belts and backs."""

import numpy as np

from art.models.kit import Mesh, vec
from art.models.palette import Ramp
from art.models.people.body import LEATHER, Body
from art.models.people.carving import Paint, ball, block, disc, put, stalk, tint, turn
from art.models.people.figure import Figure
from art.models.people.garments import BRASS

WOOD, STEEL = (Ramp.TIMBER, 0.8), (Ramp.STEEL, 0.75)


def quiver(
    figure: Figure, body: Body, vanes: Paint, on_back: bool = False, angle: float = -123
) -> None:
    """At the belt, it hangs `angle` degrees from the front."""
    profile = [(-0.16, 0), (-0.15, 0.04), (0.07, 0.052), (0.07, 0.06), (0.11, 0.06), (0.1, 0)]
    rim = tint(LEATHER, 0.3)
    mesh = turn(profile, [LEATHER, LEATHER, rim, rim, tint(LEATHER, -0.6)], 6, True)
    for x, z in ((-0.026, 0.012), (0.026, 0.012), (0, -0.026)):
        top = figure.rng.uniform(0.22, 0.26)
        path = [(x * (1 + y), y, z * (1 + y)) for y in (0.09, top - 0.09, top - 0.02, top)]
        mesh.add(stalk(path, (0.008, 0.008, 0.025, 0), [WOOD, vanes, vanes], 4, smooth=True))
    if on_back:
        figure.add("torso", put(mesh, body.on(1.22, 180, 0.062), (-6, 0, -32)))
    else:
        # Its rim touches the belt, and its foot lies on the skirt, which flares from a slim waist.
        lean = float(np.interp(body.waist, (0.13, 0.19), (-11, 1)))
        hung = put(mesh, (0, 0.865, body.waist + 0.048), (lean, 0, -14))
        figure.add("hips", put(hung, (0, 0, 0), (0, angle, 0)))


def pouch(figure: Figure, body: Body, paint: Paint = LEATHER) -> None:
    bag = ball((0, 0, 0), (0.062, 0.066, 0.04), paint)
    bag.add(block((0, 0.04, 0.01), (0.052, 0.028, 0.032), tint(paint, -0.2)))
    bag.add(disc((0, 0.025, 0.044), 0.012, BRASS))
    figure.add("hips", put(put(bag, (0, 0.88, body.waist + 0.055)), (0, 0, 0), (0, 125, 0)))


def lantern(figure: Figure, body: Body) -> None:
    iron, glow = (Ramp.STEEL, 0.3), (Ramp.PRIMROSE, 0.85)
    profile = [(0, 0), (0, 0.06), (0.025, 0.048), (0.12, 0.058), (0.12, 0.075), (0.175, 0.014)]
    lamp = turn([*profile, (0.24, 0.01)], [iron, iron, glow, iron, iron, iron], 6)
    figure.add("hips", put(lamp, (body.waist + 0.105, 0.73, 0.05), (0, 0, 20)))


def slung(figure: Figure, body: Body, mesh: Mesh, lean: float, gap: float = 0.03) -> None:
    if figure.is_laden:
        figure.add("torso", put(mesh, body.on(1.2, 180, gap), (-7, 0, lean)))


def pick() -> Mesh:
    haft = stalk([(0, y, 0) for y in (-0.26, -0.25, 0.46, 0.47)], (0, 0.022, 0.02, 0), WOOD)
    path = [(x, 0.42 - 1.6 * x * x, 0) for x in (-0.2, -0.1, 0, 0.1, 0.2)]
    return haft.add(stalk(path, (0, 0.026, 0.038, 0.026, 0), STEEL, 4, across=(0, 1, 0)))


def crook() -> Mesh:
    path = [(0, -0.36), (0, -0.35), (0, 0.52), (0.012, 0.6), (-0.02, 0.68), (-0.09, 0.7)]
    path += [(-0.145, 0.65), (-0.14, 0.57), (-0.16, 0.53)]
    radii = [0, *[0.019] * 7, 0]
    return stalk([(x, y, 0) for x, y in path], radii, WOOD, across=(0, 0, 1), smooth=True)


def loaves() -> Mesh:
    """A basket of bread."""
    wicker, crust = (Ramp.STRAW, 0.45), (Ramp.AMBER, 0.62)
    profile = [(-0.14, 0, 0), (-0.13, 0.1, 0.06), (-0.05, 0.118, 0.07), (0.04, 0.13, 0.078)]
    profile += [(0.08, 0.145, 0.09), (0.07, 0, 0)]
    mesh = turn(profile, [wicker, wicker, tint(wicker, -0.2), tint(wicker, 0.3), wicker], 8)
    cut = (Ramp.STRAW, 0.95)
    for x, length, lean in ((-0.06, 0.36, 20), (0.06, 0.28, -24)):
        steps = zip((0, 0.45, 0.52, 0.7, 0.77, 0.92, 1), (4, 4.6, 4.6, 4.4, 4.3, 3, 0), strict=True)
        paints = [crust, cut, crust, cut, crust, crust]
        loaf = turn([(y * length, radius / 100) for y, radius in steps], paints, 6, True)
        mesh.add(loaf, (x, 0.04, 0), (-8, 0, lean))
    return mesh


def sack() -> Mesh:
    cloth, cord = (Ramp.CANVAS, 0.55), (Ramp.LEATHER, 0.5)
    profile = [(-0.16, 0, 0), (-0.14, 0.11, 0.07), (-0.06, 0.14, 0.095), (-0.02, 0.138, 0.094)]
    profile += [(0.07, 0.11, 0.08), (0.14, 0.035, 0.03), (0.16, 0.035, 0.03), (0.22, 0.07, 0.05)]
    paints = [cloth, cloth, (Ramp.GENTIAN, 0.3), cloth, cloth, cord, cloth, tint(cloth, -0.3)]
    return turn([*profile, (0.19, 0, 0)], paints, 7, True)


def pack(blanket: Paint) -> Mesh:
    """A knapsack with a bedroll on it."""
    profile = [(-0.15, 0, 0), (-0.14, 0.14, 0.075), (-0.02, 0.155, 0.09), (-0.02, 0.165, 0.1)]
    flap = tint(LEATHER, 0.22)
    mesh = turn([*profile, (0.11, 0.14, 0.08), (0.13, 0, 0)], [LEATHER] * 3 + [flap] * 2, 8)
    mesh.add(disc((0, -0.005, -0.096), 0.02, BRASS, (0, 180, 0)))
    half = [(0.11, 0.066), (0.14, 0.066), (0.27, 0.072), (0.26, 0)]
    strap, end = tint(LEATHER, -0.3), tint(blanket, -0.25)
    paints = [end, blanket, strap, blanket, strap, blanket, end]
    roll = turn([(-y, radius) for y, radius in half[::-1]] + half, paints, 7)
    return mesh.add(roll, vec((0, 0.16, -0.03)), (0, 0, 90))
