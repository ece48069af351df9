"""Hair, beards and hoods: whatever follows the skull."""

import numpy as np
from numpy.typing import ArrayLike

from art.models.kit import Array, Mesh, vec
from art.models.people.carving import Paint, carve, put, stalk, tint
from art.models.people.face import HEIGHTS, Face
from art.models.people.figure import Figure
from art.models.people.skeleton import FACE


def hair(
    figure: Figure,
    face: Face,
    line: tuple[float, float, float, float] = (0.1, 0.07, 0.01, -0.11),
    bulk: float = 0.02,
    ragged: float = 0.014,
    top: float = 0.175,
) -> None:
    """`line` is its height at the brow, temple, ear and nape. Under a hat it stops at `top`."""
    angles = np.arange(16) * 22.5
    heights = np.interp(180 - abs(180 - angles), (0, 45, 90, 113, 180), (*line, line[3] - 0.015))
    heights += ragged * (np.arange(16) % 2 * 2 - 1) * figure.rng.uniform(0.5, 1, 16)
    around = np.radians(angles)
    under_hat = top < HEIGHTS[-1]
    # Each ring's share of the way up, and of the bulk. The first tucks into the skull.
    steps = [(0, -0.8), (0, 0.9), (0.42, 1.1), (0.78, 0.7 if under_hat else 1.2), (1, 0.3)]
    grid = []
    for share, out in steps:
        y = heights + (np.maximum(top, heights + 0.01) - heights) * share
        swell = 1 + (bulk * out + 0.004) / 0.16
        # Below the ears hair hangs, and does not follow the jaw.
        radius = face.radius(np.maximum(y, -0.07) if out > 0 else y) * swell
        y = np.where(y > 0, y * swell, y)
        grid.append(np.column_stack([radius * np.sin(around), y, radius * np.cos(around)]))
    figure.add("head", carve(vec(grid) + FACE, face.hair, fade=0.3))


def plait(path: ArrayLike, girth: float, paint: Paint, ribbon: Paint) -> Mesh:
    """Two beads, a tie and a tuft, along three points."""
    points = vec(path)
    steps = vec((0, 0.35, 0.65, 0.95, 1.25, 1.4, 1.65, 2))
    line = np.column_stack([np.interp(steps, (0, 1, 2), axis) for axis in points.T])
    radii = vec((0.6, 1, 0.65, 0.95, 0.5, 0.5, 0.85, 0)) * girth
    paints = [paint] * 4 + [ribbon] + [tint(paint, 0.1)] * 2
    return stalk(line, radii, paints, 5, across=(0.6, 0, 0.8), smooth=True)


def beard(figure: Figure, face: Face, length: float, width: float) -> None:
    """It hangs `length` below the chin, where it is `width` of the jaw's breadth."""
    angles = np.radians(np.linspace(-104, 104, 11))
    side = np.abs(angles / angles[-1])
    top = -0.122 + 0.145 * side**1.7

    def ring(y: ArrayLike, radius: ArrayLike, z: float = 0.0) -> Array:
        y = np.broadcast_to(vec(y), 11)
        # Its ends sink into the jaw, or they would gape from behind.
        radius = np.where(side > 0.99, np.minimum(vec(radius), face.radius(y) * 0.95), radius)
        return np.column_stack([radius * np.sin(angles), y, radius * np.cos(angles) + z])

    low = -0.175 - length * (1 - 0.7 * side**2) - 0.012 * (np.arange(11) % 2)
    middle = top * 0.45 - 0.1
    grid = [
        ring(-0.17, 0.0, 0.04),
        ring(low, 0.12 * width, 0.13 - 0.11 * width),
        ring(middle, face.radius(middle + 0.03) + 0.02, 0.008),
        ring(top - 0.008, face.radius(top) + 0.014),
        ring(top, face.radius(top) - 0.004),
    ]
    figure.add("head", carve(vec(grid) + FACE, face.hair, fade=0.25, closed=False))


def moustache(figure: Figure, face: Face, reach: float, rise: float, girth: float) -> None:
    spots = [(0, -0.068), (reach * 0.35, -0.072), (reach * 0.72, -0.074 + rise * 0.3)]
    path = face.on(spots, 0.008)
    tip = path[-1] + vec((reach * 0.3, rise * 0.7, -0.002))
    radii = vec((0.5, 1, 0.75, 0)) * girth
    figure.pair("head", stalk([*path, tip], radii, face.hair, 4, across=(0, 1, 0.3), smooth=True))


def hood(figure: Figure, paint: Paint, trim: Paint, peak: ArrayLike) -> None:
    """A cowl that frames the face and is drawn out behind to `peak`."""
    angles = (np.arange(12) + 0.5) * np.pi / 6
    grid = []
    # From the back: depth, half width, half height, and how far the top leans forward.
    for z, wide, tall, lean in (
        (-0.15, 0.13, 0.14, 0),
        (-0.05, 0.198, 0.205, 0),
        (0.055, 0.196, 0.207, 0.03),
        (0.09, 0.182, 0.192, 0.045),
        (0.06, 0.135, 0.14, 0.03),
    ):
        up = np.sin(angles)
        grid.append(np.column_stack([wide * np.cos(angles), tall * up, z + lean * up]))
    grid.insert(0, np.tile(vec(peak), (12, 1)))
    paints = [paint, paint, paint, trim, tint(paint, -0.25)]
    figure.add("head", carve(vec(grid) + FACE, paints))


def wear(figure: Figure, hat: Mesh, pitch: float = -8, roll: float = 0) -> None:
    """Put on a hat made about the middle of the head. It is tipped back to show the brows."""
    figure.add("head", put(hat, FACE, (pitch, 0, roll)))
