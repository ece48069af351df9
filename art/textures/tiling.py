"""Brush strokes and cell patterns that wrap round the edges of a tile."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from art.imaging import Array, mix, noise, smoothstep

SIZE = 512
TILE = (SIZE, SIZE)


def dab(
    image: Array,
    centre: Array,
    radii: tuple[float, float],
    angle: float,
    colour: Array,
    opacity: float,
) -> None:
    """Paint one elliptical brush mark in place, at a row and column."""
    reach = int(max(radii)) + 2
    rows, columns = (np.arange(-reach, reach + 1) + int(at) for at in centre)
    y, x = (rows - centre[0])[:, None], columns - centre[1]
    along = (x * np.cos(angle) + y * np.sin(angle)) / radii[0]
    across = (y * np.cos(angle) - x * np.sin(angle)) / radii[1]
    mask = smoothstep(0.7, -0.7, (np.hypot(along, across) - 1) * min(radii))
    patch = np.ix_(rows % SIZE, columns % SIZE)
    image[patch] = mix(image[patch], colour, mask * opacity)


def brush(
    rng: np.random.Generator, image: Array, count: int, radii: tuple[float, float], flow: Array
) -> Array:
    """Repaint an image in strokes of its own colours, each turned to the angle in `flow`."""
    painted = image.copy()
    for centre in rng.uniform(0, SIZE, (count, 2)):
        at = (int(centre[0]), int(centre[1]))
        scale = rng.uniform(0.6, 1.4)
        colour = image[at] * rng.normal(1, 0.045)
        angle = flow[at] + rng.normal(0, 0.3)
        dab(painted, centre, (radii[0] * scale, radii[1] * scale), angle, colour, 0.6)
    return painted


@dataclass(frozen=True)
class Cells:
    """For each pixel: its cell, its offset from the cell's seed, and its distance to the border."""

    index: NDArray[np.intp]
    offset: Array
    border: Array


def cells(rng: np.random.Generator, rows: int, columns: int, wobble: float) -> Cells:
    """Voronoi cells with rounded corners on a jittered brick pattern. `rows` must be even."""
    row, column = np.indices((rows, columns)).reshape(2, -1)
    seeds = np.stack([row, column + row % 2 / 2], axis=1) + rng.uniform(-0.34, 0.34, (row.size, 2))
    seeds = seeds / [rows, columns] % 1 * SIZE
    warp = np.dstack([noise(rng, TILE, 30) for _ in range(2)]) * wobble
    pixels = np.dstack(list(np.indices(TILE))) + warp
    _, nearest = KDTree(seeds, boxsize=SIZE).query(pixels % SIZE, k=5)
    offsets = (pixels[:, :, None] - seeds[nearest] + SIZE / 2) % SIZE - SIZE / 2
    own, others = offsets[:, :, :1], offsets[:, :, 1:]
    gaps = (others**2 - own**2).sum(axis=-1) / (2 * np.linalg.norm(others - own, axis=-1))
    border = -2.5 * np.log(np.exp(-gaps / 2.5).sum(axis=-1))
    return Cells(nearest[..., 0], own[:, :, 0], border)
