"""What the quarrymen left behind."""

from itertools import product

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from art.models.joinery import X, Z, board, sheave
from art.models.kit import Mesh, lathe, loft, plank, tube, vec
from art.models.organic import UP
from art.models.palette import Ramp


def _ashlar(rng: Generator, size: ArrayLike) -> Mesh:
    """A dressed block standing on the origin, with chamfered edges."""
    x, y, z = vec(size) * (0.5, 1, 0.5)
    b, tone = rng.uniform(0.04, 0.06), rng.uniform(0.45, 0.7)

    def ring(inset: float, height: float) -> list[tuple[float, float, float]]:
        u, w = x - inset, z - inset
        half = [(u - b, w), (u, w - b), (u, b - w), (u - b, -w)]
        return [(side * p, height, side * q) for side in (1, -1) for p, q in half]

    rings = [ring(b, 0), ring(0, b), ring(0, y - b), ring(b, y)]
    return loft(rings, Ramp.LIMESTONE, tone + vec((-0.4, -0.15, 0.05, 0.25)), smooth=False)


def blocks(rng: Generator) -> Mesh:
    mesh = Mesh()
    for at, size in (
        ((-0.68, -0.25, -0.5), (1.6, 1.1, 0.96)),
        ((0.84, -0.25, -0.48), (1.3, 0.85, 0.94)),
        ((-0.85, -0.25, 0.5), (1.26, 1.1, 0.96)),
        ((0.65, -0.25, 0.52), (1.62, 1.1, 0.92)),
        ((-0.72, 0.85, 0.05), (1.1, 0.85, 1.45)),
        ((0.55, 0.85, 0.5), (1.2, 0.6, 0.8)),
    ):
        mesh.add(_ashlar(rng, size), at, (0, rng.uniform(-3, 3), 0))
    return mesh


def _rope(start: ArrayLike, end: ArrayLike) -> Mesh:
    """Thicker than life, or it would shimmer."""
    return tube([vec(start), vec(end)], 0.03, Ramp.CORD, 0.55, 4, caps=False)


def derrick(rng: Generator) -> Mesh:
    """The jib reaches along +X, and two stiff legs hold the mast from behind."""
    head, heel, tip = vec((0, 8.7, 0)), vec((0.15, 0.9, 0)), vec((5.2, 7.2, 0))
    mesh = plank((0, -0.6, 0), (0, 9, 0), 0.42, 0.42, shade=(0.2, 0.75), up=Z, taper=0.7)
    mesh.add(plank(heel, tip, 0.3, 0.28, shade=(0.45, 0.85), up=Z, taper=0.7))
    for side in (-1, 1):
        foot = vec((-3.2, 0, side * 2.6))
        leg = foot * 1.06 - UP * 0.5, head
        mesh.add(plank(*leg, 0.26, 0.26, shade=(0.15, 0.7), taper=0.75))
        mesh.add(board(rng, UP * 0.08, foot * 1.12 + UP * 0.08, 0.3, 0.36, tone=0.4))
        mesh.add(_ashlar(rng, (1.1, 0.9, 0.8)), foot * 0.72 - UP * 0.2, (0, side * 39 + 90, 0))
        cheek = (0, 1.4, side * 0.24), (-0.8, 1.4, side * 0.24)
        mesh.add(plank(*cheek, 0.2, 0.07, shade=0.7, up=Z, bevel=0))
    for y, size in ((0.9, 0.44), (8.6, 0.36)):
        mesh.add(plank(UP * (y - 0.14), UP * (y + 0.14), size, size, Ramp.STEEL, 0.4, Z, 0))
    mesh.add(tube([(-0.6, 1.4, -0.21), (-0.6, 1.4, 0.21)], 0.2, Ramp.CORD, 0.5, 8))
    mesh.add(sheave(0.42, 0.08, 8), (-0.6, 1.4, -0.34)).add(sheave(0.32, 0.26, 8), tip)
    mesh.add(_rope((-0.7, 1.5, 0), head)).add(_rope(head, tip + UP * 0.26))
    load = vec((tip[0] + 0.25, 2.7, 0))
    hook = load + UP * 1.5
    mesh.add(_rope(tip + vec(X) * 0.25, hook)).add(sheave(0.19, 0.16, 6), hook)
    mesh.add(_ashlar(rng, (1.3, 0.75, 0.8)), load)
    for x in (-0.4, 0.4):
        sling = [load + vec((x, y, z)) for y, z in ((0.73, -0.4), (0, -0.4), (0, 0.4), (0.73, 0.4))]
        for start, end in zip([hook, *sling], [*sling, hook], strict=True):
            mesh.add(_rope(start, end))
    return mesh


def _wheel(radius: float) -> Mesh:
    """Solid timber in an iron tyre, about Z."""
    mesh = lathe([(radius, -0.045), (radius, 0.045)], Ramp.STEEL, 0.45, 10, caps=False)
    side = lathe([(radius, 0.045), (radius - 0.04, 0.045)], Ramp.STEEL, 0.55, 10, caps=False)
    side.add(lathe([(radius - 0.04, 0.045), (0, 0.045)], Ramp.TIMBER, (0.8, 0.4), 10, caps=False))
    return Mesh().add(mesh.add(side).add(side, turn=(180, 0, 0)), turn=(90, 0, 0))


def cart(rng: Generator) -> Mesh:
    """The drawbar lies on the ground towards +X."""
    mesh, radius = Mesh(), 0.32
    for x, z in product((-0.55, 0.55), (-0.56, 0.56)):
        mesh.add(_wheel(radius), (x, radius - 0.03, z))
    for x in (-0.55, 0.55):
        mesh.add(tube([(x, 0.29, -0.67), (x, 0.29, 0.67)], 0.06, Ramp.DARK_TIMBER, 0.7, 5))
    for z in np.linspace(-0.3, 0.3, 3):
        mesh.add(board(rng, (-0.92, 0.39, z), (0.92, 0.39, z), 0.3, 0.1, tone=0.7))
    for z in (-0.46, 0.46):
        mesh.add(board(rng, (-0.88, 0.56, z), (0.88, 0.56, z), 0.24, 0.06, Z, 0.6))
    mesh.add(plank((0.6, 0.33, 0), (1.9, 0.04, 0), 0.09, 0.08, shade=0.6, bevel=0))
    mesh.add(tube([(1.8, 0.06, -0.28), (1.8, 0.06, 0.28)], 0.03, Ramp.CUT_WOOD, 0.6, 5))
    return mesh.add(_ashlar(rng, (1.1, 0.58, 0.68)), (-0.12, 0.44, 0), (0, 5, 0))
