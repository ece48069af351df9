"""Irregular shapes that plants, rocks and props share."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from scipy.spatial import HalfspaceIntersection

from art.models.kit import Array, Mesh, hull, unit, vec
from art.models.palette import Ramp

UP = vec((0, 1, 0))
GOLDEN_ANGLE = 137.508


def heading(degrees: float) -> Array:
    """The level direction that +Z takes when turned about +Y."""
    angle = np.radians(degrees)
    return vec((np.sin(angle), 0, np.cos(angle)))


def directions(rng: Generator, count: int, jitter: float) -> Array:
    """Unit vectors spread nearly evenly over the sphere, from the top down."""
    heights = 1 - (2 * np.arange(count) + 1) / count
    start = rng.uniform(0, 360)
    even = [
        heading(start + i * GOLDEN_ANGLE) * np.sqrt(1 - y * y) + UP * y
        for i, y in enumerate(heights)
    ]
    return unit(even + rng.normal(0, jitter, (count, 3)))


def scatter(rng: Generator, count: int, radius: float) -> Array:
    """Places on the ground within a circle, from the middle outwards, without overlaps."""
    spiral = [
        heading(i * GOLDEN_ANGLE + rng.uniform(-18, 18)) * np.sqrt((i + rng.random()) / count)
        for i in range(count)
    ]
    return vec(spiral) * radius


def foliage(
    rng: Generator, masses: list[tuple[Array, float, Ramp]], leaves: int, leaf_size: float
) -> Mesh:
    """A crown of (centre, radius, ramp) masses, shingled with drooping sprays of leaves.

    Normals lean away from the middle of the whole crown, so the masses light as one form.
    """
    centres, radii = vec([mass[0] for mass in masses]), vec([mass[1] for mass in masses])
    crown = centres.mean(axis=0)
    mesh = Mesh()

    def buried(points: Array, depth: float) -> bool:
        distances = np.linalg.norm(points[:, None] - centres, axis=2)
        return bool((distances < radii * depth).all(axis=0).any())

    def add(corners: Array, centre: Array, ramp: Ramp, tone: ArrayLike, leaf: bool) -> None:
        local, outward = unit(corners - centre), unit(corners - crown)
        shades = vec(tone) + 0.2 * local[:, 1] + 0.14 * outward[:, 1]
        mesh.face(corners, ramp, shades, local + 0.8 * outward + 0.45 * UP, both_sides=leaf)

    sites = []
    for centre, radius, ramp in masses:
        for face in hull(centre + directions(rng, 12, 0.08) * radius, ramp).faces:
            if not buried(face.points, 0.85):
                add(face.points, centre, ramp, 0.4, leaf=False)
        for out in directions(rng, 40, 0.08):
            place = centre + out * radius * 0.9
            if out[1] > -0.65 and place[1] > 0.1 and not buried(place[None], 0.88):
                sites.append((place, out, centre, ramp))
    for index in np.linspace(0, len(sites) - 1, leaves).astype(int):
        place, out, centre, ramp = sites[index]
        side = unit(np.cross(UP + rng.normal(0, 0.3, 3), out))
        along = unit(np.cross(side, out) + out * rng.uniform(0.3, 0.7))
        kite = vec([-0.45 * along, -0.36 * side, 0.6 * along, 0.36 * side])
        tone = vec((0.42, 0.58, 0.74, 0.58)) + rng.uniform(-0.1, 0.1)
        add(place + kite * leaf_size * rng.uniform(0.8, 1.15), centre, ramp, tone, leaf=True)
    return mesh


def chiselled(rng: Generator, normals: Array, reach: Array, size: ArrayLike, wear: float) -> Mesh:
    """The stone left by cutting at `reach` along each normal, with pale chamfered edges."""
    corners = HalfspaceIntersection(np.column_stack([normals, -reach]), np.zeros(3)).intersections
    radii = vec(size)
    facets: dict[tuple[float, ...], tuple[Array, float]] = {}
    for normal, distance in zip(normals, reach, strict=True):
        facet = corners[np.abs(corners @ normal - distance) < 1e-6]
        if len(facet) < 3:
            continue
        tone = rng.uniform(-0.07, 0.07)
        for point in facet + (facet.mean(axis=0) - facet) * wear:
            facets[tuple(point * radii)] = unit(normal / radii), tone
    mesh = Mesh()
    for face in hull(list(facets), Ramp.ROCK).faces:
        facing = vec([facets[tuple(point)][0] for point in face.points])
        tones = vec([facets[tuple(point)][1] for point in face.points])
        edge = 0.0 if np.allclose(facing, facing[0]) else 0.1
        shades = 0.36 + 0.3 * face.points[:, 1] / radii[1] + 0.08 * facing[:, 1] + tones + edge
        mesh.face(face.points, Ramp.ROCK, shades, facing)
    return mesh


def pebble(rng: Generator, size: ArrayLike, points: int = 18) -> Mesh:
    """A cheap blocky stone about the origin, with the given half sizes."""
    round_ = directions(rng, points, 0.14)
    blocky = np.sign(round_) * np.abs(round_) ** 0.6 * vec(size)
    tone, height = rng.uniform(0.33, 0.55), vec(size)[1]
    return hull(blocky, Ramp.ROCK, lambda point: float(tone + 0.25 * point[1] / height))
