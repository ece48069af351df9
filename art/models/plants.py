"""Bushes, grass, flowers and mushrooms."""

import numpy as np
from numpy.random import Generator

from art.models.kit import Array, Mesh, circle, lathe, tube, vec
from art.models.organic import GOLDEN_ANGLE, UP, foliage, heading, scatter
from art.models.palette import Ramp


def bush(rng: Generator, ramp: Ramp) -> Mesh:
    masses = [(UP * 0.5, 0.45, ramp)]
    masses += [(heading(i * 125) * 0.26 + UP * 0.1, 0.48 - 0.03 * i, ramp) for i in range(3)]
    return foliage(rng, masses, 43, 0.36)


def _blade(mesh: Mesh, root: Array, tip: Array, facing: float, width: float, shade: float) -> None:
    """A blade lit like the ground. It is carried on below `root` for the sake of slopes."""
    side = heading(facing + 90) * width
    foot = root - (tip - root) * 0.3 / tip[1]
    # The shade is clamped at the foot, so a dim tip keeps ground level near the ground colour.
    mesh.face([foot - side, foot + side, tip], Ramp.GRASS, (0, 0, shade), UP, both_sides=True)


def _tufts(rng: Generator, count: int, blades: int, radius: float) -> Mesh:
    mesh = Mesh()
    for place in scatter(rng, count, radius):
        height, start = rng.uniform(0.33, 0.45), rng.uniform(0, 360)
        for i in range(blades):
            facing = start + i * GOLDEN_ANGLE
            out = heading(facing)
            root = place + out * rng.uniform(0.02, 0.06)
            tip = root + out * rng.uniform(0.04, 0.2) + UP * height * rng.uniform(0.75, 1)
            _blade(mesh, root, tip, facing, 0.045, rng.uniform(0.5, 0.85))
    return mesh


def grass(rng: Generator) -> Mesh:
    return _tufts(rng, 32, 7, 1.45)


def _blossom(ramp: Ramp, radius: float, cup: float) -> Mesh:
    mesh = Mesh()
    for i in range(5):
        rim = [heading(72 * i + side) * radius + UP * radius * cup for side in (-25, 25)]
        mesh.face([(0, 0, 0), *rim], ramp, (0.3, 0.9, 0.9), UP, both_sides=True)
    mesh.face(circle(radius * 0.3, radius * (0.36 * cup + 0.03), 4), Ramp.BIRCH, 0.8, UP)
    return mesh


def _spike(ramp: Ramp) -> Mesh:
    mesh = lathe([(0, -0.06), (0.036, -0.02), (0, 0.15)], ramp, (0.1, 0.45, 1), sides=5)
    for face in mesh.faces:
        face.normals = face.normals * 0.6 + UP * 0.8
    return mesh


def flowers(rng: Generator, open_ramp: Ramp, spike_ramp: Ramp) -> Mesh:
    """Open blossoms and spikes, each kind keeping to its own drifts."""
    mesh = _tufts(rng, 9, 5, 0.9)
    for drift, centre in enumerate(scatter(rng, 6, 0.85)):
        for offset in scatter(rng, 4, 0.26):
            root = centre + offset
            top = root + offset * 0.25 + UP * rng.uniform(0.24, 0.42)
            _blade(mesh, root, top, rng.uniform(0, 360), 0.026, 0.3)
            spiked = drift % 3 == 1
            head = _spike(spike_ramp) if spiked else _blossom(open_ramp, 0.07, 0.4)
            turn = (rng.uniform(5, 12 if spiked else 40), rng.uniform(0, 360), 0)
            mesh.add(head, top - UP * 0.015, turn, rng.uniform(0.85, 1.2))
    return mesh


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
