"""What hides, lifts and swings a disc, whose back is at z = 0.08."""

import numpy as np
from numpy.random import Generator

from art.models.joinery import X, Z, board, hoop
from art.models.kit import Mesh, plank, tube, vec
from art.models.palette import Ramp

EYE = vec((0, 5.2, 0.15))


def hide(rng: Generator) -> Mesh:
    """The battens are in front, which leaves the back clear for a rising disc."""
    mesh, stain, width = Mesh(), Ramp.DARK_TIMBER, 1.7 / 6
    for i, x in enumerate((np.arange(6) - 2.5) * width):
        top, tone = 1.35 - rng.uniform(0.01, 0.04) * (i % 2), rng.uniform(0.5, 0.8)
        ends = (x, -0.4, 0.025), (x, top, 0.025)
        mesh.add(plank(*ends, width, 0.07, stain, (tone - 0.35, tone), Z))
    for y in (0.3, 1.08):
        mesh.add(plank((-0.84, y, -0.035), (0.84, y, -0.035), 0.14, 0.05, stain, 0.9, Z))
    return mesh.add(plank((-0.7, 0.33, -0.03), (0.7, 1.05, -0.03), 0.12, 0.04, stain, 0.8, Z, 0))


def stalk(_: Generator) -> Mesh:
    return tube([(0, -1.9, 0.1), (0, 0, 0.1)], 0.035, Ramp.DARK_TIMBER, (0.35, 0.7))


def gantry(rng: Generator) -> Mesh:
    """The knees brace outwards, to stay clear of the widest swing."""
    mesh, y, z = Mesh(), 5.46, EYE[2]
    mesh.add(board(rng, (-4.35, y, z), (4.35, y, z), 0.26, 0.22, Z, 0.65))
    for side in (-1, 1):
        x = side * 3.6
        for lean in (-1, 1):
            leg = (x, -0.7, z + lean * 1.65), (x, y + 0.3, z + lean * 0.06)
            mesh.add(plank(*leg, 0.2, 0.18, shade=(0.15, 0.7), up=X, taper=0.85))
            knee = (x, 4.6, z + lean * 0.34), (side * 4.2, y, z)
            mesh.add(plank(*knee, 0.1, 0.1, shade=0.5, up=Z, bevel=0))
        for height, half in ((1.3, 1.35), (3.4, 0.82)):
            tie = [(x + side * 0.1, height, z + end) for end in (-half, half)]
            mesh.add(board(rng, tie[0], tie[1], 0.17, 0.06, X, 0.7))
    mesh.add(plank((-0.08, y, z), (0.08, y, z), 0.29, 0.25, Ramp.STEEL, 0.4, Z, 0))
    return mesh.add(hoop(0.1, 0.035, Ramp.STEEL, 8), EYE, (90, 0, 0))


def arm(_: Generator) -> Mesh:
    """The pin at the top passes through the gantry's eye."""
    mesh = tube([(0, -2.9, 0.12), (0, 0, 0.12)], 0.04, Ramp.TIMBER, (0.4, 0.75))
    return mesh.add(tube([(0, 0, 0.06), (0, 0, 0.22)], 0.055, Ramp.STEEL, 0.6))
