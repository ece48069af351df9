"""Wood with its bark on."""

import numpy as np
from numpy.random import Generator

from art.models.kit import Array, Mesh, circle, loft, tube, vec
from art.models.organic import UP, heading
from art.models.palette import Ramp


def _sawn_end(rim: Array, growth_rings: int, border: Ramp = Ramp.BARK) -> Mesh:
    """A border and growth rings that fill `rim`, facing the side where it runs anticlockwise."""
    centre = rim.mean(axis=0)
    rings = [centre + (rim - centre) * share for share in np.linspace(0.86, 0, growth_rings + 1)]
    mesh = loft([rim, rings[0]], border, 0.7, caps=False)
    for i in range(growth_rings):
        mesh.add(loft(rings[i : i + 2], Ramp.CUT_WOOD, (0.45, 0.9), caps=False))
    return mesh


def round_log(rng: Generator, length: float, radius: float, sides: int = 7) -> Mesh:
    """A sawn log along +Y from the origin."""
    outline = radius * rng.uniform(0.92, 1.06, sides)
    rings = [circle(outline, 0, sides), circle(outline * 0.92, length, sides)]
    mesh = loft(rings, Ramp.BARK, rng.uniform(0.4, 0.9, (1, sides)), smooth=False, caps=False)
    return mesh.add(_sawn_end(rings[0][::-1], 1)).add(_sawn_end(rings[1], 1))


def fallen(rng: Generator) -> Mesh:
    sides = 10
    outline, furrows = rng.uniform(0.93, 1.07, sides), rng.uniform(0.35, 0.85, sides)
    rings = [
        circle(outline * radius, y, sides) + vec((rng.uniform(-0.03, 0.03), 0, bend))
        for radius, y, bend in zip(
            (0.34, 0.3, 0.31, 0.29, 0.28, 0.26),
            np.linspace(-2, 1.85, 6),
            (0, 0.04, 0.07, 0.05, 0, -0.06),
            strict=True,
        )
    ]
    rings[-1][:, 1] += np.arange(sides) % 2 * rng.uniform(0.1, 0.3, sides) - 0.12
    trunk = loft(rings, Ramp.BARK, furrows[None], smooth=False, caps=False)
    trunk.add(_sawn_end(rings[0][::-1], 3))
    heart = np.tile((0, 1.7, -0.06), (sides, 1))
    trunk.add(loft([rings[-1], heart], Ramp.CUT_WOOD, (0.7, 0.1), smooth=False, caps=False))
    mesh = Mesh().add(trunk, (0, 0.2, 0), (0, 0, -90))
    for x, out in ((-0.7, (0.15, 0.45, 0.3)), (0.9, (0.25, 0.35, -0.35))):
        stub = vec([(0, 0, 0), out]) + vec((x, 0.25, 0))
        mesh.add(tube(stub, (0.11, 0.05), Ramp.BARK, (0.4, 0.9), smooth=False))
    # Buried stubs prop the log up where the ground falls away.
    for x in (-1.4, 1.3):
        mesh.add(tube([(x, 0.1, 0), (x + 0.2, -0.4, 0.1)], (0.12, 0.07), Ramp.BARK, 0.3))
    for x, y, size in ((-1.2, 0.3, 0.15), (-1.02, 0.22, 0.11), (0.3, 0.27, 0.12)):
        shelf = [circle(size * r, h, 7) for r, h in ((0.4, -0.04), (1, 0), (0.6, 0.035))]
        mesh.add(loft(shelf, Ramp.RUST, (0.3, 1, 0.6)), (x, y, -0.26))
    return mesh


def stump(rng: Generator) -> Mesh:
    sides = 12
    outline = rng.uniform(0.93, 1.07, sides)
    profile = ((0.52, -0.4), (0.41, 0.03), (0.34, 0.22), (0.32, 0.52))
    rings = [circle(outline * radius, y, sides) for radius, y in profile]
    rings[-1][:, 1] += rings[-1][:, 0] * 0.12
    strips = 0.3 * (np.arange(sides) % 2) + rng.uniform(0, 0.25, sides)
    # The bark stops short of the cut, which leaves a pale rim that shows from the side.
    edge = rings[-1] + (rings[-2] - rings[-1]) * (0.18 + 0.2 * strips[:, None])
    bark, mesh = vec([*rings[:-1], edge]), Mesh()
    for i, tone in enumerate(strips):
        j = (i + 1) % sides
        for row, (low, high) in enumerate(((0.1, 0.25), (0.25, 0.38), (0.38, 0.45))):
            corners = bark[[row, row, row + 1, row + 1], [i, j, j, i]]
            mesh.face(corners, Ramp.TIMBER, tone + vec((low, low, high, high)))
    mesh.add(loft([edge, rings[-1]], Ramp.CUT_WOOD, (0.85, 1), smooth=False, caps=False))
    mesh.add(_sawn_end(rings[-1], 3, Ramp.CUT_WOOD))
    for i in range(5):
        out = heading(72 * i + rng.uniform(-15, 15))
        root = [out * 0.2 + UP * 0.24, out * 0.44 + UP * 0.02, out * 0.78 - UP * 0.14]
        mesh.add(tube(root, (0.13, 0.11, 0.04), Ramp.TIMBER, (0.7, 0.55, 0.3), 5, smooth=False))
    return mesh
