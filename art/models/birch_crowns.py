"""Distant birch crowns: a few lumps that are lit as one mass, under large sprays of leaves."""

import numpy as np
from numpy.random import Generator, default_rng
from scipy.cluster.vq import kmeans2

from art.models.kit import Array, Face, Mesh, hull, unit, vec
from art.models.likeness import RAMPS, matched, survey
from art.models.organic import GOLDEN_ANGLE, UP, directions, heading
from art.models.palette import Ramp


def _spread_out(points: Array, count: int) -> list[int]:
    """From the highest point on, each is the furthest from those before it."""
    chosen = [int(points[:, 1].argmax())]
    while len(chosen) < count:
        gaps = np.linalg.norm(points[:, None] - points[chosen], axis=2).min(axis=1)
        chosen.append(int(gaps.argmax()))
    return chosen


def _spray(rng: Generator, place: Array, out: Array, size: float) -> Array:
    """A triangle whose base lies in the lump, and whose tip droops clear of it."""
    side = unit(np.cross(UP + rng.normal(0, 0.3, 3), out))
    along = unit(np.cross(side, out) + out * rng.uniform(0.35, 0.6))
    corners = vec([-0.35 * along - 0.5 * side, 0.65 * along, -0.35 * along + 0.5 * side])
    return place + corners * size * rng.uniform(0.85, 1.15)


def crown(leaves: list[Face], lumps: int, corners: int, sprays: int, spray_size: float) -> Mesh:
    """lumps * (2 * corners - 4) + 2 * sprays triangles in place of `leaves`."""
    seen, rng = survey(leaves), default_rng(3)
    middle = seen.points.mean(axis=0)
    # The full crown's masses climb in a spiral, so the search for them starts from one.
    heights = np.quantile(seen.points[:, 1], np.linspace(0.1, 0.95, lumps))
    start = vec([heading(i * GOLDEN_ANGLE) + UP * y for i, y in enumerate(heights)])
    centres, labels = kmeans2(seen.points, start, minit="matrix")
    # Drawn together, so that no light shows between them.
    centres = middle + (centres - middle) * 0.88
    mesh = Mesh()

    def add(points: Array, centre: Array, ramp: Ramp, tone: Array, is_spray: bool) -> None:
        local, outward = unit(points - centre), unit(points - middle)
        shades = tone + 0.14 * local[:, 1] + 0.1 * outward[:, 1]
        mesh.face(points, ramp, shades, local + 0.8 * outward + 0.45 * UP, both_sides=is_spray)

    sites = []
    for i, centre in enumerate(centres):
        own = labels == i
        spread = seen.points[own].std(axis=0)
        # Halfway to a sphere, since a flattened lump this coarse has a sharp edge.
        radii = 1.08 * (spread + spread.mean())
        ramp = RAMPS[int(np.bincount(seen.ramps[own].astype(int)).argmax())]
        for face in hull(directions(rng, corners, 0), ramp).faces:
            add(centre + face.points * radii, centre, ramp, vec(0.36), is_spray=False)
        for out in directions(rng, 60, 0.05):
            place = centre + out * radii * 0.87
            is_outside = np.linalg.norm(place - centres, axis=1).argmin() == i
            if is_outside and out[1] > -0.6:
                sites.append((place, out, centre, ramp))
    for index in _spread_out(vec([site[0] for site in sites]), sprays):
        place, out, centre, ramp = sites[index]
        tone = vec((0.44, 0.7, 0.44)) + rng.uniform(-0.08, 0.08)
        add(_spray(rng, place, out, spray_size), centre, ramp, tone, is_spray=True)
    return matched(mesh, leaves)
