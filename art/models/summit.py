"""What waits at the top of the climb: a flagged cairn and a spyglass."""

from numpy.random import Generator

from art.models.fittings import pennant
from art.models.joinery import X, hoop, lashing
from art.models.kit import Mesh, lathe, plank, tube
from art.models.organic import UP, heading
from art.models.palette import Ramp
from art.models.structures import stone_pile

SPYGLASS_HEIGHT = 1.5


def cairn(rng: Generator) -> Mesh:
    staff = lathe([(0.028, 0), (0.02, 1.25), (0.04, 1.29), (0, 1.35)], Ramp.TIMBER, 0.75, 5)
    staff.add(pennant(), (0, 1.04, 0), scale=0.42).add(lashing(0.028, 2, 0.009), (0, 0.83, 0))
    return Mesh().add(stone_pile(rng), scale=0.8).add(staff, (0.02, 0.8, 0), (3, 0, -4))


def _telescope() -> Mesh:
    """Along +Y about its pivot, with the eyepiece at the bottom."""
    draws = [(0.014, -0.47), (0.034, -0.48), (0.034, -0.45), (0.024, -0.44), (0.026, -0.32)]
    draws += [(0.044, -0.315), (0.044, -0.29), (0.037, -0.285), (0.039, -0.16), (0.06, -0.155)]
    draws += [(0.06, -0.11)]
    shades = (0.2, 0.8, 0.8, 0.4, 0.7, 0.9, 0.9, 0.45, 0.7, 0.9, 0.8)
    mesh = lathe(draws, Ramp.BRASS, shades, 10, smooth=False)
    mesh.add(lathe([(0.053, -0.11), (0.06, 0.2)], Ramp.LEATHER, (0.5, 0.8), 10, caps=False))
    bell = [(0.055, 0.2), (0.068, 0.2), (0.068, 0.34), (0.082, 0.36), (0.082, 0.45)]
    bell += [(0.068, 0.45), (0.066, 0.42)]
    shades_of_bell = (0.4, 0.7, 0.75, 0.9, 0.85, 1, 0.2)
    mesh.add(lathe(bell, Ramp.BRASS, shades_of_bell, 10, smooth=False, caps=False))
    mesh.add(lathe([(0.066, 0.42), (0, 0.435)], Ramp.BLUE, (0.1, 0.9), 10, caps=False))
    return mesh.add(lathe([(0.063, -0.025), (0.064, 0.025)], Ramp.BRASS, 0.7, 10, smooth=False))


def spyglass(_: Generator) -> Mesh:
    """Points along +Z, a little above level."""
    head = [(0.07, 1.24), (0.11, 1.26), (0.11, 1.31), (0.09, 1.33)]
    mesh = lathe(head, Ramp.TIMBER, (0.3, 0.5, 0.7, 0.8), 6, smooth=False)
    for angle in (0, 120, 240):
        out = heading(angle)
        foot, top = out * 0.62 - UP * 0.25, out * 0.08 + UP * 1.28
        mesh.add(plank(top, foot, 0.08, 0.05, shade=(0.8, 0.35), up=out, taper=0.65))
        cuff = [top + (foot - top) * share for share in (0.42, 0.47)]
        mesh.add(plank(cuff[0], cuff[1], 0.08, 0.055, Ramp.BRASS, 0.6, out, bevel=0))
    mesh.add(hoop(0.325, 0.011, Ramp.CORD, 3), (0, 0.59, 0))
    mesh.add(lathe([(0.06, 1.33), (0.028, 1.36), (0.028, 1.4)], Ramp.BRASS, 0.6, 8, smooth=False))
    mesh.add(plank((-0.085, 1.4, 0), (0.085, 1.4, 0), 0.05, 0.02, Ramp.BRASS, 0.5, bevel=0))
    y = SPYGLASS_HEIGHT
    for x in (-0.076, 0.076):
        mesh.add(plank((x, 1.4, 0), (x, y + 0.03, 0), 0.05, 0.018, Ramp.BRASS, 0.6, X, bevel=0))
    mesh.add(tube([(-0.105, y, 0), (0.105, y, 0)], 0.018, Ramp.STEEL, 0.6))
    return mesh.add(_telescope(), (0, y, 0), (86, 0, 0))
