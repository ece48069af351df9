"""The dark wall behind a row of targets."""

import numpy as np
from numpy.random import Generator

from art.models.joinery import X, Z, peg
from art.models.kit import Mesh, plank
from art.models.palette import Ramp

PLANKS = 22
FOOT = -1.0


def backstop(rng: Generator) -> Mesh:
    """The planks face -Z from about z = 0, and the props are behind them."""
    mesh, width, stain = Mesh(), 7.8 / PLANKS, Ramp.BARK
    for i, x in enumerate((np.arange(PLANKS) - (PLANKS - 1) / 2) * width):
        # Alternate planks overlap, so that no sky shows between them.
        z, tone = 0.03 + 0.035 * (i % 2), rng.uniform(0.5, 0.9) - 0.2 * (i % 2)
        top = 3.3 - 0.25 * (x / 4) ** 2 + rng.uniform(-0.14, 0.1)
        slat = plank((x, FOOT, z), (x, top, z), width + 0.03, 0.06, stain, (tone - 0.25, tone), Z)
        slant = rng.uniform(-0.3, 0.3)
        for face in slat.faces:
            face.points[:, 1] += (face.points[:, 1] > 0) * (face.points[:, 0] - x) * slant
        mesh.add(slat)
    for x, top in ((-3.88, 3.35), (-1.3, 3.5), (1.3, 3.5), (3.88, 3.35)):
        mesh.add(plank((x, FOOT, 0.02), (x, top, 0.02), 0.24, 0.26, stain, (0.3, 0.85), Z))
        mesh.add(plank((x, FOOT, 1.7), (x, 2.5, 0.14), 0.15, 0.15, stain, (0.3, 0.8), X))
        for y in (0.35, 2.7):
            mesh.add(peg(0.04, Ramp.TIMBER), (x, y, -0.11))
    for y, z in ((0.35, -0.03), (2.7, -0.03), (1.5, 0.13)):
        mesh.add(plank((-3.9, y, z), (3.9, y, z), 0.18, 0.07, stain, (0.6, 0.75), Z))
    return mesh
