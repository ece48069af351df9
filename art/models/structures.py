"""The firing shelter and the hilltop lookout."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.models.joinery import X, Z, board, lashing, post
from art.models.kit import Mesh, plank
from art.models.organic import UP, heading, pebble
from art.models.palette import Ramp

RIDGE = 4.62
PITCH = 15.0
SLOPE = 5.1


def _roof_slope(rng: Generator) -> Mesh:
    """Half the roof, lying level with its ridge on the Z axis and its rafters below y = 0."""
    mesh = Mesh()
    for z in np.linspace(-2.2, 2.2, 5):
        mesh.add(board(rng, (0, -0.08, z), (SLOPE - 0.1, -0.08, z), 0.12, 0.16, tone=0.42))
    for z in (-2.78, 2.78):
        mesh.add(board(rng, (-0.02, 0.02, z), (SLOPE + 0.08, 0.02, z), 0.26, 0.06, Z, 0.72))
    width = SLOPE / 10
    for x in (np.arange(10) + 0.5) * width:
        ends, tone = ((x, 0.015, -2.75), (x, 0.015, 2.75)), rng.uniform(0.25, 0.48)
        mesh.add(plank(*ends, width - 0.015, 0.03, shade=tone, bevel=0))
    for row, x in enumerate(np.linspace(0, SLOPE - 0.9, 6)):
        edges = np.linspace(-2.75, 2.75, 9 + row % 2)
        edges[1:-1] += rng.uniform(-0.1, 0.1, len(edges) - 2)
        for near, far in pairwise(edges):
            z, tone = (near + far) / 2, rng.uniform(0.5, 0.85)
            ends = (x, 0.05, z), (x + rng.uniform(0.93, 1.05), rng.uniform(0.11, 0.14), z)
            shades = (tone - 0.3, tone)
            mesh.add(plank(*ends, far - near - 0.012, 0.04, Ramp.SHINGLE, shades, bevel=0))
    # Alpine shingle roofs are held down by stones on a pole.
    mesh.add(board(rng, (3.2, 0.18, -2.6), (3.2, 0.18, 2.6), 0.09, 0.09))
    for z in (-1.9, -0.3, 1.6):
        stone = pebble(rng, (0.2, 0.14, 0.27), 14)
        mesh.add(stone, (2.98, 0.22, z + rng.uniform(-0.3, 0.3)))
    return mesh


def shelter(rng: Generator) -> Mesh:
    """A gable faces the range. All bracing is above the tie beams, clear of the line of fire."""
    mesh = Mesh()
    for side in (-1, 1):
        for z in (-2.2, 2.2):
            mesh.add(post(3.35, 0.2), (4.2 * side, 0, z))
            mesh.add(board(rng, (0, 3.3, z), (side * 1.7, 4.05, z), 0.12, 0.1, Z, 0.5))
        x, z = 4.2 * side, 2.2 * side
        mesh.add(board(rng, (x, 3.27, -2.65), (x, 3.27, 2.65), 0.22, 0.18, X, 0.5))
        mesh.add(board(rng, (-4.55, 3.22, z), (4.55, 3.22, z), 0.24, 0.22, Z, 0.55))
        mesh.add(board(rng, (0, 3.3, z), (0, RIDGE - 0.1, z), 0.18, 0.16, Z, 0.5))
        mesh.add(board(rng, (0, 4.25, 2.82 * side), (0, 5.05, 2.82 * side), 0.14, 0.08, Z, 0.8))
        slope = Mesh().add(_roof_slope(rng), (0, RIDGE, 0), (0, 0, -PITCH))
        mesh.add(slope, scale=(side, 1, 1))
    mesh.add(board(rng, (0, RIDGE - 0.2, -2.7), (0, RIDGE - 0.2, 2.7), 0.22, 0.16, X, 0.4))
    return mesh.add(board(rng, (0, RIDGE + 0.08, -2.8), (0, RIDGE + 0.08, 2.8), 0.3, 0.1))


def stone_pile(rng: Generator) -> Mesh:
    mesh = Mesh().add(pebble(rng, (0.5, 0.55, 0.5)), (0, 0.1, 0))
    courses = ((0.08, 0.5, 8), (0.38, 0.4, 7), (0.66, 0.28, 5), (0.92, 0.15, 3))
    for y, radius, count in courses:
        for angle in np.arange(count) * 360 / count + rng.uniform(0, 60):
            stone = pebble(rng, rng.uniform((0.21, 0.14, 0.18), (0.36, 0.23, 0.27)))
            mesh.add(
                stone,
                heading(angle) * radius + UP * y,
                (rng.uniform(-14, 14), angle, rng.uniform(-12, 12)),
            )
    for y, size in ((1.14, 0.27), (1.33, 0.2), (1.48, 0.13)):
        mesh.add(pebble(rng, (size, 0.06 + size * 0.25, size)), (0, y, 0))
    return mesh


def lookout(rng: Generator) -> Mesh:
    mesh = Mesh().add(stone_pile(rng), (2.5, 0, -2))
    angles = np.linspace(-90, 90, 9)
    for i, angle in enumerate(angles):
        upright = post(0.95, 0.16)
        if i % 2 == 0:
            upright.add(lashing(0.11, 2), (0, 0.62, 0))
        mesh.add(upright, heading(angle) * 3.5, (0, angle, 0))
    for left, right in pairwise(angles):
        start, end = heading(left) * 3.5, heading(right) * 3.5
        for y, width, tone in ((0.78, 0.12, 0.78), (0.38, 0.07, 0.55)):
            rise = y + rng.uniform(-0.02, 0.02, 2)
            mesh.add(board(rng, start + UP * rise[0], end + UP * rise[1], width, 0.09, tone=tone))
    return mesh
