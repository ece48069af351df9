"""The cuff, bracer and sleeve, which run along -Z from the wrist."""

import numpy as np
from numpy.typing import ArrayLike

from art.models.hands.surface import Surface
from art.models.kit import Array, Mesh, loft, plank, vec
from art.models.palette import Ramp

# The section is a little wider than it is deep.
OVAL = 0.92


def _ring(back: ArrayLike, radius: ArrayLike, sides: int) -> Array:
    angles = np.arange(sides) * 2 * np.pi / sides
    x, y = vec(radius) * np.sin(angles), vec(radius) * np.cos(angles) * OVAL
    return np.column_stack([x, y, np.broadcast_to(-vec(back), sides)])


def _turned(profile: list[tuple[float, float, float]], ramp: Ramp, sides: int) -> Mesh:
    """Each step is a distance behind the wrist, a radius and a shade."""
    rings = (_ring(back, radius, sides) for back, radius, _ in profile)
    return loft(rings, ramp, [step[2] for step in profile], caps=False)


def cuff(is_plain: bool) -> Mesh:
    sides = 9 if is_plain else 14
    flare = [(-0.002, 0.023, 0.6), (0.002, 0.0275, 0.8), (0.018, 0.030, 0.95), (0.040, 0.038, 1.0)]
    mesh = _turned(flare, Ramp.TIMBER, sides)
    if not is_plain:
        mesh.add(Surface(mesh).stitches(_ring(0.033, 0.037, 12)[[9, 10, 11, 0, 1, 2, 3, 4]]))
    edge = [(0.039, 0.0375, 0.3), (0.042, 0.041, 0.9), (0.046, 0.039, 0.7), (0.034, 0.024, 0.0)]
    return mesh.add(_turned(edge, Ramp.LEATHER, sides))


def _sleeve(start: float, length: float, sides: int, count: int) -> Mesh:
    """Linen that is gathered into the bracer, and falls from it in twisting folds."""
    angles = np.arange(sides) * 2 * np.pi / sides
    rings, shades = [], []
    for back in start + (length - start) * np.linspace(0, 1, count) ** 2:
        radius = np.interp(back - start, (0, 0.008, 0.03, 0.12, 0.5), (31, 38, 44, 48, 56)) / 1000
        fold = 0.6 * np.cos(sides // 2 * angles) + 0.5 * np.sin(3 * angles + back * 30)
        ring = _ring(back, radius * (1 + 0.09 * fold), sides)
        twist = back * 2.5
        cos, sin = np.cos(twist), np.sin(twist)
        rings.append(ring @ vec([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)]))
        shades.append(0.66 + 0.26 * fold)
    return loft(rings, Ramp.CANVAS, shades, caps=False)


def _buckle(radius: float) -> Mesh:
    """A brass frame with the strap's end passing through it, on top of the arm."""
    top = radius * OVAL
    mesh = plank((-0.007, top, 0), (0.007, top, 0), 0.018, 0.004, Ramp.BRASS, 0.8, bevel=0)
    tongue = (-0.004, top + 0.002, 0), (0.004, top + 0.002, 0)
    return mesh.add(plank(*tongue, 0.011, 0.002, Ramp.LEATHER, 0.2, bevel=0))


def forearm(length: float, is_plain: bool = False) -> Mesh:
    sides = 8 if is_plain else 12
    ball = [(-0.017, 0.0, 0.3), (-0.011, 0.014, 0.3), (0.0, 0.019, 0.3)]
    bracer = [(0.045, 0.028, 0.35), (0.07, 0.0305, 0.7), (0.15, 0.037, 0.7), (0.156, 0.039, 1.0)]
    steps = [*([] if is_plain else ball), *bracer, (0.159, 0.033, 0.3)]
    mesh = _turned(steps, Ramp.LEATHER, sides)
    for back, radius in ((0.078, 0.0312), (0.124, 0.035)):
        strap = [(-0.007, -0.001, 0.0), (-0.005, 0.002, 0.3), (0.005, 0.003, 0.3), (0.007, 0, 0.0)]
        steps = [(back + along, radius + out, shade) for along, out, shade in strap]
        mesh.add(_turned(steps, Ramp.LEATHER, sides))
        if not is_plain:
            mesh.add(_buckle(radius + 0.003), (0, 0, -back), (0, 0, -10))
    return mesh.add(_sleeve(0.154, length, *((8, 4) if is_plain else (14, 10))))
