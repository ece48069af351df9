"""Where the player and a rival shoot from."""

from numpy.random import Generator

from art.models.joinery import FOOTING, Z, lashing
from art.models.kit import Mesh, circle, lathe, loft, plank, tube
from art.models.organic import UP, heading
from art.models.palette import Ramp

CRADLE = 1.25


def shooting_peg(rng: Generator) -> Mesh:
    """The stone to stand on is about the origin."""
    outline = rng.uniform(0.57, 0.64, 9)
    layers = ((0.95, -0.3), (1, 0), (0.94, 0.03))
    rings = [circle(outline * scale, y, 9) for scale, y in layers]
    stone = loft(rings, Ramp.PETAL, (0, 0.15, 0.6), smooth=False)
    peg = lathe([(0.07, FOOTING), (0.08, 0.52)], Ramp.TIMBER, (0.1, 0.7), 8, caps=False)
    for ramp, band in (
        (Ramp.CREAM, [(0.08, 0.52), (0.08, 0.62)]),
        (Ramp.RED, [(0.08, 0.62), (0.08, 0.73)]),
        (Ramp.CREAM, [(0.08, 0.73), (0.08, 0.83)]),
        (Ramp.RED, [(0.08, 0.83), (0.078, 0.87), (0.05, 0.897), (0, 0.9)]),
    ):
        peg.add(lathe(band, ramp, 0.5, 8, caps=False))
    return stone.add(peg, (0.8, 0, 0.5))


def rest(_: Generator) -> Mesh:
    """A crossbow lies along Z with its underside at CRADLE."""
    mesh, bed = Mesh(), CRADLE - 0.03
    for angle in (0, 120, 240):
        out = heading(angle)
        leg = out * 0.05 + UP * bed, out * 0.62 - UP * 0.25
        mesh.add(plank(*leg, 0.08, 0.055, shade=(0.8, 0.3), up=out, taper=0.75))
    mesh.add(lashing(0.125, 2, 0.016), (0, 1.07, 0))
    mesh.add(plank((0, bed, -0.28), (0, bed, 0.28), 0.17, 0.06, Ramp.CUT_WOOD, 0.6))
    for x in (-1, 1):
        for z in (-0.2, 0.2):
            horn = (x * 0.06, bed, z), (x * 0.1, CRADLE + 0.07, z)
            mesh.add(plank(*horn, 0.035, 0.05, Ramp.LEATHER, 0.7, Z, 0))
    # It hangs between the two legs that face the shooter.
    mesh.add(tube([(-0.23, 0.95, -0.15), (0.23, 0.95, -0.15)], 0.016, Ramp.CUT_WOOD, 0.7, 4))
    for ramp, left, right in ((Ramp.TEAL, -3, -1), (Ramp.CANVAS, -1, 1), (Ramp.TEAL, 1, 3)):
        top = [(u * 0.055, 0.95, -0.165) for u in (left, right)]
        hem = [(u * 0.055, 0.56 - 0.03 * abs(u), -0.27) for u in (right, left)]
        mesh.face([*top, *hem], ramp, (0.6, 0.6, 0.85, 0.85), both_sides=True)
    return mesh
