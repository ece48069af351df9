"""Shapes that several parts of the crossbow share. Winding is settled when they are skinned."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from art.models.kit import Array, Mesh, lathe, loft, unit, vec
from art.models.palette import Ramp

# Turns that lay a lathe's axis along +X and along +Z.
ALONG_X = (0, 0, -90)
ALONG_Z = (90, 0, 0)


def curve(points: ArrayLike, count: int) -> Array:
    """`count` points on a smooth curve through `points`."""
    knots = vec(points)
    return vec(CubicSpline(np.linspace(0, 1, len(knots)), knots)(np.linspace(0, 1, count)))


def mirrored(part: Mesh) -> Mesh:
    """`part` and its reflection on the other side of the stock."""
    return Mesh().add(part).add(part, scale=(-1, 1, 1))


def plate(
    outline: ArrayLike, x0: float, x1: float, ramp: Ramp, shade: float, bevel: float = 0.001
) -> Mesh:
    """A (z, y) outline, cut from sheet between two values of x and chamfered on the `x1` side."""
    edge = vec(outline)
    after = np.roll(edge, -1, axis=0)
    winding = np.sign((edge[:, 0] * after[:, 1] - edge[:, 1] * after[:, 0]).sum())
    inward = unit(after - np.roll(edge, 1, axis=0))[:, ::-1] * (-winding, winding)
    layers = ((x0, edge), (x1 - bevel, edge), (x1, edge + inward * bevel))
    return loft(([(x, y, z) for z, y in ring] for x, ring in layers), ramp, shade)


def boss(
    profile: Iterable[tuple[float, float]], at: ArrayLike, ramp: Ramp, shade: float, sides: int = 12
) -> Mesh:
    """A turned piece that stands out along +X."""
    return Mesh().add(lathe(profile, ramp, shade, sides), at, ALONG_X)


def rivet(at: ArrayLike, radius: float = 0.0035, ramp: Ramp = Ramp.BRASS) -> Mesh:
    dome = [(radius, -0.002), (radius, 0.0005), (radius * 0.6, radius * 0.55)]
    return boss(dome, at, ramp, 0.8, 8)


def octagon(width: float, height: float, corner: float) -> Array:
    """A centred rectangle with its corners cut off."""
    w, h = width / 2, height / 2
    half = vec([(w, corner - h), (w, h - corner), (w - corner, h), (corner - w, h)])
    return np.concatenate([half, -half])
