"""The cuff, bracer and sleeve, which run along -Z from the wrist."""

import numpy as np
from numpy.typing import ArrayLike

from art.models.hands.surface import Surface
from art.models.kit import Array, Mesh, loft, plank, vec
from art.models.palette import Ramp

# The section is a little wider than it is deep.
OVAL = 0.92


def _round(back: float, radius: ArrayLike, turns: Array) -> Array:
    angles = turns * 2 * np.pi
    x, y = vec(radius) * np.sin(angles), vec(radius) * np.cos(angles) * OVAL
    return np.column_stack([x, y, np.full(len(turns), -back)])


def _turned(profile: list[tuple[float, float, float]], ramp: Ramp, sides: int) -> Mesh:
    """Each step is a distance behind the wrist, a radius and a shade."""
    rings = (_round(back, radius, np.arange(sides) / sides) for back, radius, _ in profile)
    return loft(rings, ramp, [step[2] for step in profile], caps=False)


def cuff(is_plain: bool) -> Mesh:
    sides = 11 if is_plain else 14
    flare = [(-0.002, 0.021, 0.4), (0.002, 0.0262, 0.7), (0.018, 0.028, 0.92), (0.038, 0.035, 1.0)]
    mesh = _turned(flare, Ramp.TIMBER, sides)
    if not is_plain:
        mesh.add(Surface(mesh).stitches(_round(0.029, 0.033, np.linspace(-0.35, 0.22, 8))))
    # Piping in the colour of the crossbow's grip parts the glove from the bracer.
    edge = [(0.037, 0.0345, 0.1), (0.040, 0.038, 0.5), (0.044, 0.036, 0.4), (0.038, 0.024, 0.0)]
    return mesh.add(_turned(edge, Ramp.TEAL, sides))


def _sleeve(start: float, length: float, folds: int, count: int) -> Mesh:
    """Linen that is gathered into the bracer, and falls from it in twisting folds."""
    # Each fold is a furrow and two shoulders. It deepens and fades at its own pace.
    numbers = np.repeat(np.arange(folds), 3)
    angles = (numbers + np.tile((0, 0.2, 0.7), folds) + 0.2 * np.sin(numbers * 2.4)) / folds
    rings, shades = [], []
    for back in (length - start) * np.linspace(0, 1, count) ** 2:
        radius = np.interp(back, (0, 0.008, 0.03, 0.1, 0.25, 0.6), (33, 40, 44, 45, 50, 55)) / 1000
        depth = np.maximum(np.exp(-back / 0.04), 0.5 + 0.5 * np.sin(back * 24 + numbers * 2.4))
        sunk = np.tile((1, -0.2, 0), folds) * depth
        rings.append(_round(start + back, radius * (1 - 0.2 * sunk), angles + back * 0.7))
        shades.append(0.62 - 0.6 * sunk)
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
    bracer = [(0.045, 0.028, 0.35), (0.07, 0.0305, 0.7), (0.17, 0.037, 0.7), (0.176, 0.039, 1.0)]
    steps = [*([] if is_plain else ball), *bracer, (0.179, 0.033, 0.3)]
    mesh = _turned(steps, Ramp.LEATHER, sides)
    for back, radius in ((0.082, 0.0314), (0.138, 0.035)):
        strap = [(-0.007, -0.001, 0.0), (-0.005, 0.002, 0.3), (0.005, 0.003, 0.3), (0.007, 0, 0.0)]
        steps = [(back + along, radius + out, shade) for along, out, shade in strap]
        mesh.add(_turned(steps, Ramp.LEATHER, sides))
        if not is_plain:
            mesh.add(_buckle(radius + 0.003), (0, 0, -back), (0, 0, 12))
    return mesh.add(_sleeve(0.174, length, *((3, 4) if is_plain else (7, 11))))
