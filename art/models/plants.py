"""Bushes and mushrooms."""

import numpy as np
from numpy.random import Generator

from art.models.kit import Mesh, circle, lathe, tube, vec
from art.models.organic import GOLDEN_ANGLE, UP, foliage, heading
from art.models.palette import Ramp


def bush(rng: Generator, ramp: Ramp) -> Mesh:
    masses = [(UP * 0.5, 0.45, ramp)]
    masses += [(heading(i * 125) * 0.26 + UP * 0.1, 0.48 - 0.03 * i, ramp) for i in range(3)]
    return foliage(rng, masses, 43, 0.36)


def mushrooms(rng: Generator) -> Mesh:
    mesh = Mesh()
    for i, (size, reach) in enumerate(((1.0, 0.0), (0.68, 0.17), (0.52, 0.16), (0.38, 0.17))):
        out = heading(i * GOLDEN_ANGLE)
        root = out * reach
        top = root + out * 0.03 + UP * 0.21 * size
        radii = np.array((0.045, 0.04, 0.026)) * size
        stalk = vec([root - UP * 0.3, root, top])
        mesh.add(tube(stalk, radii, Ramp.CANVAS, (0.2, 0.5, 1), sides=5, caps=False))
        dome = [(0.125, 0), (0.1, 0.05), (0.05, 0.08), (0, 0.085)]
        cap = lathe(dome, Ramp.RUST, (1, 0.65, 0.45, 0.4), sides=8, caps=False)
        cap.face(circle(0.125, 0, 8)[::-1], Ramp.CANVAS, 0.7)
        mesh.add(cap, top - UP * 0.005, (rng.uniform(6, 16), i * GOLDEN_ANGLE, 0), size)
    return mesh
