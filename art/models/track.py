"""The timber track along X, and the trolley that carries a target on it."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.models.joinery import X, Z, board, lashing, peg, sheave
from art.models.kit import Mesh, lathe, plank, tube
from art.models.palette import Ramp

RAIL_TOP = 0.35
HALF_GAUGE = 0.3
HAUL_HEIGHT = 0.47
WHEEL = 0.13
DISC_HEIGHT = 1.45


def _trestle(rng: Generator) -> Mesh:
    mesh = board(rng, (0, 0.175, -0.58), (0, 0.175, 0.58), 0.18, 0.15, tone=0.45)
    for side in (-1, 1):
        leg = (0, -1, side * 0.66), (0, 0.13, side * 0.36)
        mesh.add(plank(*leg, 0.12, 0.12, shade=(0.05, 0.45), up=X))
    brace = (0.07, -0.3, -0.55), (0.07, -0.3, 0.55)
    return mesh.add(plank(*brace, 0.1, 0.04, shade=0.35, up=X, bevel=0))


def _end(rng: Generator) -> Mesh:
    """The stop at the +X end, with the wheel of the hauling rope behind it."""
    y = HAUL_HEIGHT + 0.16
    mesh = board(rng, (9.5, 0.57, -0.48), (9.5, 0.57, 0.48), 0.15, 0.1, X, 0.75)
    for side in (-1, 1):
        z = side * HALF_GAUGE
        mesh.add(board(rng, (9.6, 0.3, z), (9.6, 0.72, z), 0.12, 0.11, X, 0.55))
        mesh.add(plank((9.93, 0.32, z), (9.76, 0.72, z), 0.1, 0.08, shade=0.5, up=Z, bevel=0))
    mesh.add(tube([(9.8, y, -0.3), (9.8, y, 0.3)], 0.028, Ramp.STEEL, 0.5, 5))
    return mesh.add(sheave(0.2, 0.09, 10), (9.8, y, 0))


def rail(rng: Generator) -> Mesh:
    mesh, y = Mesh(), RAIL_TOP - 0.05
    for z in (-HALF_GAUGE, HALF_GAUGE):
        for start, end in pairwise((-10, -4.8, 0, 4.8, 10)):
            mesh.add(board(rng, (start, y, z), (end, y, z), 0.09, 0.1, tone=0.78))
    for i, x in enumerate(np.linspace(-9.6, 9.6, 25)):
        if i % 3 == 0:
            mesh.add(_trestle(rng), (x, 0, 0))
            continue
        skew, (near, far) = rng.uniform(-0.03, 0.03), rng.uniform(0.44, 0.52, 2)
        mesh.add(board(rng, (x - skew, 0.215, -near), (x + skew, 0.215, far), 0.17, 0.07, tone=0.5))
    haul = [(-9.8, HAUL_HEIGHT, 0), (9.8, HAUL_HEIGHT, 0)]
    mesh.add(tube(haul, 0.0175, Ramp.CORD, 0.5, 4, caps=False))
    return mesh.add(_end(rng)).add(_end(rng), turn=(0, 180, 0))


def _wheel() -> Mesh:
    """About +Y, with the flange below and the hub above."""
    tyre = [(0.155, -0.065), (0.155, -0.048), (WHEEL, -0.046), (WHEEL, 0.04), (0.105, 0.04)]
    mesh = lathe(tyre, Ramp.STEEL, (0.3, 0.6, 0.3, 0.55, 0.5), 10, smooth=False)
    hub = [(0.105, 0.041), (0.04, 0.055), (0.03, 0.085)]
    return mesh.add(lathe(hub, Ramp.CUT_WOOD, (0.6, 0.4, 0.8), 10, smooth=False))


def trolley(rng: Generator) -> Mesh:
    """The post stands just behind a `targets.disc` placed at (0, DISC_HEIGHT, 0)."""
    mesh, axle, z = Mesh(), RAIL_TOP + WHEEL, 0.125
    for x in (-0.28, 0.28):
        mesh.add(tube([(x, axle, -0.3), (x, axle, 0.3)], 0.025, Ramp.STEEL, 0.3, 4, caps=False))
        for side in (-1, 1):
            mesh.add(_wheel(), (x, axle, side * HALF_GAUGE), (90 * side, 0, 0))
    for side in (-1, 1):
        beam = (-0.48, 0.55, side * 0.18), (0.48, 0.55, side * 0.18)
        mesh.add(plank(*beam, 0.18, 0.07, Ramp.TEAL, 0.5, Z))
        mesh.add(board(rng, (side * 0.34, 0.66, z), (0, 1.05, z), 0.06, 0.055, Z, 0.55))
        mesh.add(peg(0.02, Ramp.BRASS), (side * 0.06, 0.55, -0.215))
    for x in np.linspace(-0.33, 0.33, 4):
        mesh.add(board(rng, (x, 0.66, -0.27), (x, 0.66, 0.27), 0.21, 0.04, tone=0.75))
    mesh.add(board(rng, (0, 0.45, z), (0, DISC_HEIGHT, z), 0.09, 0.09, Z, 0.6))
    mesh.add(board(rng, (-0.24, 1.36, 0.1), (0.24, 1.36, 0.1), 0.08, 0.04, Z, 0.7))
    return mesh.add(lashing(0.062, 2, 0.013), (0, 0.78, z))
