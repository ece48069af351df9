"""Distance boards, with numerals bold enough to read from the firing line."""

import numpy as np
from numpy.random import Generator

from art.models.joinery import Z, post
from art.models.kit import Mesh, loft, plank, unit, vec
from art.models.palette import Ramp

STROKE = 0.092
# Less would flicker against the board at 50 m.
RELIEF = 0.03
MIDDLE = 0.78

# The centre line of each stroke, in centimetres to the reader's right and upwards.
Stroke = list[tuple[float, float]]
_ARCH: Stroke = [(11.5, 9), (9, 16), (3.5, 19.5), (-3.5, 19.5), (-9, 16), (-11.5, 9)]
_BOWL: Stroke = [(8.5, 0.5), (11.5, -5), (11.5, -12), (7, -18), (0, -19.5), (-7, -18.5), (-13, -13)]
_SIX: Stroke = [(11.5, 16), *_ARCH[2:], *((-u, -v) for u, v in _ARCH[:5]), (11.5, -10.5)]
_SIX += [(11.5, -5.5), (8.5, 0.5), (2, 3), (-4, 2.5), (-11, -1)]
NUMERALS: dict[str, list[Stroke]] = {
    "0": [[*_ARCH, *((-u, -v) for u, v in _ARCH), _ARCH[0]]],
    "1": [[(3, -24), (3, 24)], [(-11, 10), (1.5, 20.3)]],
    "2": [
        [(-12, 10), (-9, 16.5), (-3, 19.5), (4, 19.5), (9.5, 16), (11, 9), (8, 2), (-11, -18.3)],
        [(-14.2, -19.5), (15.5, -19.5)],
    ],
    "3": [
        [(-12, 13), (-7, 18.5), (0, 19.5), (6, 18.5), (10, 14), (10, 8.5), (6.5, 3.5), (0, 1.5)],
        [(-5, 1.5), (3, 1.5), (8.5, -1.5), (11.5, -7), *_BOWL[2:]],
    ],
    "4": [[(7.5, -24), (7.5, 24)], [(-5, 23), (-12, -7), (16.5, -7)]],
    "5": [[(13, 19.5), (-8.5, 19.5), (-9.5, -1.5)], [(-9, 2), (1, 4), *_BOWL]],
    "6": [_SIX],
    "7": [[(-15, 19.5), (15, 19.5)], [(10.6, 16.6), (-4, -23)]],
    "9": [[(-u, -v) for u, v in _SIX]],
}


def _raised(stroke: Stroke) -> Mesh:
    """A mitred bar standing out along -Z. A stroke that ends where it began is closed."""
    # The reader faces +Z, so their right is -X.
    path = vec([(-u, v, 0) for u, v in stroke]) / 100
    normals = unit(np.cross(np.diff(path, axis=0), Z))
    closed = stroke[0] == stroke[-1]
    before = np.vstack([normals[-1 if closed else 0], normals])
    after = np.vstack([normals, normals[0 if closed else -1]])
    mitres = (before + after) / (1 + (before * after).sum(axis=1, keepdims=True))
    left, right = path + mitres * STROKE / 2, path - mitres * STROKE / 2
    out = vec(Z) * -RELIEF
    rings = np.stack([left, left + out, right + out, right], axis=1)
    return loft(rings, Ramp.CREAM, [(0.0, 0.7, 0.7, 0.0)], smooth=False, caps=not closed)


def distance_board(rng: Generator, metres: int) -> Mesh:
    """Shows a number of two digits, which must be in NUMERALS."""
    mesh = Mesh()
    for x in (-0.33, 0.33):
        mesh.add(post(1.15, 0.085), (x, 0, 0.062))
    for y in MIDDLE + vec((-0.2, 0, 0.2)):
        left, right = 0.45 + rng.uniform(-0.015, 0.02, 2)
        ends, tone = ((-right, y, 0), (left, y, 0)), rng.uniform(0.3, 0.5)
        mesh.add(plank(*ends, 0.2, 0.04, Ramp.DARK_TIMBER, (tone, tone + 0.1), Z))
    for digit, x in zip(str(metres), (0.195, -0.195), strict=True):
        for stroke in NUMERALS[digit]:
            mesh.add(_raised(stroke), (x, MIDDLE, -0.018))
    return mesh
