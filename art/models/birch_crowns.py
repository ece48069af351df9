"""Distant birch crowns: pointed clumps that overlap, with sprays of leaves to fray the outline."""

import numpy as np
from numpy.random import Generator, default_rng
from scipy.cluster.vq import kmeans2

from art.models.kit import Array, Face, Mesh, circle, loft, unit, vec
from art.models.likeness import RAMPS, matched, survey
from art.models.organic import GOLDEN_ANGLE, UP, heading
from art.models.palette import Ramp


def _clump(rng: Generator, centre: Array, out: Array, radius: float, sides: int) -> Mesh:
    """2 * sides triangles: a peak over a hem of uneven, drooping points."""
    droop = 0.25 * (-1) ** np.arange(sides) + rng.uniform(0, 0.2, sides)
    hem = circle(rng.uniform(1.05, 1.25, sides), -droop, sides, rng.uniform(0, sides))
    # The keel leans in to the trunk, so that no clump hangs free of the others.
    keel, peak = -0.95 * UP - 0.5 * out, 0.95 * UP - 0.15 * out
    rings = vec([np.tile(keel, (sides, 1)), hem, np.tile(peak, (sides, 1))])
    return loft(centre + rings * radius, Ramp.BIRCH, (0.0, 0.36, 0.62), caps=False)


def _spray(rng: Generator, centre: Array, out: Array, radius: float) -> Mesh:
    """A point of leaves that grows from within a clump. It stands upright to show from afar."""
    tip = unit(out + UP * rng.uniform(-0.8, 0.8))
    across = unit(np.cross(tip, np.cross(UP + rng.normal(0, 0.25, 3), tip))) * 0.55
    corners = vec([0.3 * tip - across, 0.3 * tip + across, 1.4 * tip])
    mesh = Mesh()
    mesh.face(centre + corners * radius, Ramp.BIRCH, (0.5, 0.25, 0.6), both_sides=True)
    return mesh


def crown(leaves: list[Face], clumps: int, sides: int, sprays: int, fill: float) -> Mesh:
    """2 * clumps * (sides + sprays) triangles in place of `leaves`. `fill` scales each clump."""
    seen, rng = survey(leaves), default_rng(3)
    middle = seen.points.mean(axis=0)
    # The full crown's masses climb in a spiral, so the search for them starts from one.
    heights = np.quantile(seen.points[:, 1], np.linspace(0.1, 0.95, clumps))
    start = vec([heading(i * GOLDEN_ANGLE) + UP * y for i, y in enumerate(heights)])
    centres, labels = kmeans2(seen.points, start, minit="matrix")
    mesh = Mesh()
    for i, found in enumerate(centres):
        own = labels == i
        radius = fill * np.linalg.norm(seen.points[own] - found, axis=1).mean()
        ramp = RAMPS[int(np.bincount(seen.ramps[own].astype(int)).argmax())]
        # Only the outside of a mass is seen, so its centre lies deeper than the mean.
        centre = middle + (found - middle) * (0.62, 0.9, 0.62)
        out = unit((centre - middle) * (1, 0, 1))
        clump = _clump(rng, centre, out, radius, sides)
        for turn in np.linspace(-55, 55, sprays):
            bearing = np.degrees(np.arctan2(out[0], out[2])) + turn
            clump.add(_spray(rng, centre, heading(bearing), radius))
        for face in clump.faces:
            outward = unit(face.points - middle)
            normals = outward + 0.6 * unit(face.points - centre) + 0.45 * UP
            mesh.face(face.points, ramp, face.shades + 0.1 * outward[:, 1], normals)
    return matched(mesh, leaves)
