"""The mast and the rope from which a flying target hangs."""

from numpy.random import Generator

from art.models.fittings import pennant
from art.models.joinery import FOOTING, X, Z, board, lashing, peg, sheave
from art.models.kit import Mesh, lathe, plank, tube, vec
from art.models.organic import UP, heading
from art.models.palette import Ramp

ROPE_RADIUS = 0.0175
PULLEY = vec((0, 7.2, 0))
DRUM = vec((-0.36, 1.3, 0))


def _winch(rng: Generator) -> Mesh:
    """A drum along Z about the origin, with brackets that reach back to the mast."""
    flanges = [(0.19, -0.15), (0.19, -0.115), (0.08, -0.11), (0.08, 0.11), (0.19, 0.115)]
    drum = lathe([*flanges, (0.19, 0.15)], Ramp.CUT_WOOD, (0.6, 0.4, 0.2) * 2, 10, smooth=False)
    mesh = Mesh().add(drum.add(lashing(0.115, 4, 0.022)), turn=(90, 0, 0))
    for side in (-1, 1):
        z = side * 0.18
        mesh.add(board(rng, (-0.1, 0, z), (0.52, 0, z), 0.13, 0.05, Z, 0.7))
        mesh.add(peg(0.025), (0.36, 0, side * 0.205), (0, 90 + 90 * side, 0))
    crank = [(0, 0, 0.23), (0, 0, -0.25), (-0.14, -0.2, -0.25)]
    mesh.add(tube(crank[:2], 0.025, Ramp.STEEL, 0.5, 5))
    mesh.add(plank(crank[1], crank[2], 0.05, 0.025, Ramp.STEEL, 0.5, Z, bevel=0))
    return mesh.add(tube([(-0.13, -0.185, -0.24), (-0.13, -0.185, -0.42)], 0.026, Ramp.CUT_WOOD))


def _block(rng: Generator) -> Mesh:
    """A sheave between two cheeks, about its axle."""
    mesh = sheave(0.26, 0.1)
    for z in (-0.085, 0.085):
        mesh.add(board(rng, (0, -0.7, z), (0, 0.29, z), 0.17, 0.05, Z, 0.55))
    mesh.add(tube([(0, 0, -0.14), (0, 0, 0.14)], 0.04, Ramp.BRASS, 0.7))
    mesh.add(board(rng, (-0.17, 0.3, 0), (0.17, 0.3, 0), 0.28, 0.06, tone=0.75))
    return mesh.add(lashing(0.135, 3, 0.022), (0, -0.52, 0))


def mast(rng: Generator) -> Mesh:
    """The winch is on the -X side, so the span should leave the pulley towards +X."""
    pole = [(0.18, -1), (0.165, 0.8), (0.13, 4), (0.095, 6.9)]
    mesh = lathe(pole, Ramp.TIMBER, (0.05, 0.5, 0.65, 0.8), 8, smooth=False)
    for angle in (45, 135, 225, 315):
        out = heading(angle)
        ends = out * 1.25 + UP * (FOOTING - 0.15), out * 0.12 + UP * 2.25
        mesh.add(plank(*ends, 0.13, 0.11, shade=(0.15, 0.7), up=out, taper=0.85))
        mesh.add(board(rng, out * 0.1 + UP * 0.45, out * 0.98 + UP * 0.45, 0.11, 0.06, X, 0.5))
    mesh.add(lashing(0.215, 3, 0.026), (0, 2.14, 0))
    for y, radius in ((3.7, 0.142), (5.3, 0.123)):
        mesh.add(lathe([(radius, y), (radius, y + 0.1)], Ramp.STEEL, 0.45, 8, smooth=False))
    mesh.add(_winch(rng), DRUM).add(_block(rng), PULLEY)
    fall = [DRUM + vec((0.11, 0, 0)), PULLEY - vec((0.22, 0, 0))]
    mesh.add(tube(fall, ROPE_RADIUS, Ramp.CORD, 0.6, 4, caps=False))
    staff = [(0.028, 7.5), (0.022, 8.1), (0.045, 8.14), (0, 8.22)]
    mesh.add(lathe(staff, Ramp.TIMBER, (0.6, 0.8, 0.9, 1), 5))
    return mesh.add(pennant(), (0, 7.86, 0), (0, 25, 0), 0.58)


def rope(_: Generator) -> Mesh:
    """One metre along +Z. Its shading runs lengthwise, so stretching does not show."""
    return tube([(0, 0, 0), (0, 0, 1)], ROPE_RADIUS, Ramp.CORD, [(0.5, 0.7, 0.7, 0.5, 0.35, 0.35)])
