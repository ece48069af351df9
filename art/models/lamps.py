"""The lantern on its post, and the lamp that lights a target."""

from numpy.random import Generator

from art.models.joinery import FOOTING, X, Z, board, hoop, lashing, peg, post, wedged
from art.models.kit import Mesh, circle, lathe, plank, tube, vec
from art.models.organic import UP
from art.models.palette import Ramp

LANTERN = vec((0.56, 1.7, 0))
LAMP_OPENING = vec((0, 0.5, 0.15))
LAMP_TILT = 15


def _cage() -> Mesh:
    """Six-sided and wider at the top, about the middle of its panes."""
    base = [(0, -0.23), (0.03, -0.19), (0.11, -0.17), (0.125, -0.135), (0.09, -0.13)]
    roof = [(0.15, 0.125), (0.195, 0.13), (0.19, 0.15), (0.085, 0.215), (0.05, 0.275)]
    roof += [(0.07, 0.28), (0, 0.32)]
    mesh = lathe(base, Ramp.STEEL, (0.3, 0.2, 0.3, 0.6, 0.4), 6, smooth=False)
    mesh.add(lathe(roof, Ramp.STEEL, (0.1, 0.3, 0.7, 0.4, 0.35, 0.7, 0.6), 6, smooth=False))
    for foot, top in zip(circle(0.105, -0.14, 6), circle(0.155, 0.13, 6), strict=True):
        mesh.add(plank(foot, top, 0.024, 0.02, Ramp.STEEL, 0.3, top * (1, 0, 1), bevel=0))
    return mesh.add(hoop(0.04, 0.011, Ramp.STEEL, 6), (0, 0.345, 0), (90, 0, 0))


def lantern_post(rng: Generator) -> Mesh:
    """The arm reaches along +X."""
    mesh = post(2.3, 0.14).add(lashing(0.09, 3, 0.014), (0, 1.52, 0))
    mesh.add(board(rng, (-0.18, 2.15, 0), (0.72, 2.15, 0), 0.1, 0.085, Z, 0.72))
    mesh.add(board(rng, (0.03, 1.78, 0), (0.34, 2.13, 0), 0.06, 0.06, Z, 0.5))
    for y in (2.15, 1.8):
        mesh.add(peg(0.022), (0, y, -0.07)).add(peg(0.022), (0, y, 0.07), (0, 180, 0))
    mesh.add(hoop(0.078, 0.012, Ramp.STEEL, 6), LANTERN + UP * 0.44, (0, 0, 90))
    return wedged(rng, mesh.add(_cage(), LANTERN))


def lantern_glass(_: Generator) -> Mesh:
    """Apart from the post so that it alone can glow. It is palest level with the wick."""
    panes = [(0.095, -0.135), (0.114, -0.035), (0.145, 0.128)]
    mesh = lathe(panes, Ramp.GOLD, (0.7, 1, 0.55), 6, smooth=False)
    return Mesh().add(mesh, LANTERN)


def _hood() -> Mesh:
    """Opens along +Y at the origin. The visor, towards -Z, ends up on top."""
    shell = [(0, -0.28), (0.065, -0.26), (0.11, -0.17), (0.125, -0.03)]
    mesh = lathe(shell, Ramp.STEEL, (0.5, 0.45, 0.3, 0.35), 8, smooth=False, caps=False)
    rim = [(0.125, -0.03), (0.137, -0.03), (0.137, 0), (0.112, 0), (0.07, -0.13), (0, -0.16)]
    mesh.add(lathe(rim, Ramp.BRASS, (0.3, 0.4, 0.6, 0.8, 1, 1), 8, smooth=False, caps=False))
    mesh.add(lathe([(0.05, -0.14), (0.05, -0.08), (0, -0.05)], Ramp.CREAM, 0.8, 6, caps=False))
    edge = circle(0.138, -0.015, 8)[2:7]
    peak = edge * (1.04, 1, 1.08) + vec((0.02, 0.09, 0.12, 0.09, 0.02))[:, None] * UP
    for i in range(4):
        for corners in ((edge[i], edge[i + 1], peak[i + 1]), (edge[i], peak[i + 1], peak[i])):
            mesh.face(corners, Ramp.STEEL, 0.45, both_sides=True)
    return mesh


def target_lamp(_: Generator) -> Mesh:
    mesh = plank((0, FOOTING, 0), (0, 0.3, 0), 0.075, 0.075, shade=(0.1, 0.65), up=Z)
    mesh.add(lashing(0.052, 2, 0.011), (0, 0.2, 0))
    mesh.add(plank((-0.14, 0.3, 0), (0.14, 0.3, 0), 0.05, 0.02, Ramp.STEEL, 0.35, bevel=0))
    for x in (-0.13, 0.13):
        mesh.add(plank((x, 0.3, 0), (x, 0.49, 0), 0.05, 0.02, Ramp.STEEL, 0.4, X, bevel=0))
    mesh.add(tube([(-0.16, 0.46, 0), (0.16, 0.46, 0)], 0.016, Ramp.BRASS, 0.6, 5))
    chimney = [(0.028, 0.54), (0.025, 0.6), (0.045, 0.605), (0, 0.635)]
    mesh.add(lathe(chimney, Ramp.STEEL, (0.2, 0.3, 0.6, 0.7), 6, smooth=False))
    return mesh.add(_hood(), LAMP_OPENING, (90 - LAMP_TILT, 0, 0))
