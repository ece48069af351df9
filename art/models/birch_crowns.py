"""Distant birch crowns: a few rounded lumps that overlap and are lit as one mass."""

import numpy as np
from numpy.random import default_rng
from scipy.cluster.vq import kmeans2

from art.models.kit import Face, Mesh, hull, unit, vec
from art.models.likeness import RAMPS, matched, survey
from art.models.organic import GOLDEN_ANGLE, UP, directions, heading


def crown(leaves: list[Face], lumps: int, corners: int, fill: float) -> Mesh:
    """lumps * (2 * corners - 4) triangles in place of `leaves`. `fill` scales each lump."""
    seen, rng = survey(leaves), default_rng(3)
    middle = seen.points.mean(axis=0)
    # The full crown's masses climb in a spiral, so the search for them starts from one.
    heights = np.quantile(seen.points[:, 1], np.linspace(0.1, 0.95, lumps))
    start = vec([heading(i * GOLDEN_ANGLE) + UP * y for i, y in enumerate(heights)])
    centres, labels = kmeans2(seen.points, start, minit="matrix")
    mesh = Mesh()
    for i, centre in enumerate(centres):
        own = labels == i
        spread = seen.points[own].std(axis=0)
        # Halfway to a sphere, since a flattened lump this coarse has a sharp edge.
        radii = fill * (spread + spread.mean()) / 2
        ramp = RAMPS[int(np.bincount(seen.ramps[own].astype(int)).argmax())]
        for face in hull(directions(rng, corners, 0), ramp).faces:
            points = centre + face.points * radii
            outward = unit(points - middle)
            shades = 0.45 + 0.16 * face.points[:, 1] + 0.12 * outward[:, 1]
            mesh.face(points, ramp, shades, outward + 0.8 * face.points + 0.45 * UP)
    return matched(mesh, leaves)
