"""Rocks, near enough to convex that a hull makes a fair collider."""

from numpy.random import Generator

from art.models.kit import Mesh, unit, vec
from art.models.organic import UP, chiselled, directions, heading


def boulder(rng: Generator) -> Mesh:
    stone = chiselled(
        rng, directions(rng, 18, 0.16), rng.uniform(0.88, 1, 18), (0.74, 0.68, 0.62), 0.13
    )
    return Mesh().add(stone, (0, 0.3, 0))


def _block(rng: Generator, size: tuple[float, float, float], sides: int, tops: int) -> Mesh:
    """A tapering prism whose top is broken into `tops` facets."""
    walls = [
        heading((i + rng.uniform(-0.2, 0.2)) * 360 / sides) + UP * rng.uniform(0.08, 0.24)
        for i in range(sides)
    ]
    breaks = [UP + heading(70 + i * 140) * (0.15 + 0.5 * min(i, 2)) for i in range(tops)]
    reach = vec([*rng.uniform(0.8, 0.95, sides), *[1.0] * tops, 1.0])
    return chiselled(rng, unit([*walls, *breaks, -UP]), reach, size, 0.09)


def slab(rng: Generator) -> Mesh:
    mesh = Mesh().add(_block(rng, (1.3, 0.68, 0.95), 6, 3), (-0.1, 0.2, 0.1), (0, 0, 4))
    return mesh.add(_block(rng, (1.1, 0.45, 0.85), 6, 2), (0.35, 0, -0.25), (0, 25, 3))


def crag(rng: Generator) -> Mesh:
    mesh = Mesh().add(_block(rng, (1.7, 2.9, 1.6), 5, 3), (0, 2.3, 0.2), (0, 0, 2))
    mesh.add(_block(rng, (1.35, 2.0, 1.4), 5, 1), (1.35, 1.4, -0.2), (0, 40, 3))
    return mesh.add(_block(rng, (1.4, 1.3, 1.3), 5, 1), (-1.2, 0.75, -0.5), (0, 170, 0))
