"""The walnut stock and everything fixed to it."""

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.models.crossbow.rig import Part
from art.models.crossbow.shapes import curve, mirrored, octagon, plate, rivet
from art.models.kit import Array, Mesh, loft, tube, vec
from art.models.palette import Ramp

# z, top, bottom, half width
_STATIONS = vec(
    [
        (-0.330, -0.030, -0.135, 0.023),
        (-0.290, -0.022, -0.122, 0.025),
        (-0.230, -0.022, -0.094, 0.023),
        (-0.175, -0.020, -0.070, 0.020),
        (-0.115, -0.006, -0.068, 0.026),
        (-0.080, -0.005, -0.068, 0.027),
        (0.035, -0.005, -0.068, 0.027),
        (0.085, -0.005, -0.054, 0.022),
        (0.150, -0.005, -0.058, 0.023),
        (0.220, -0.005, -0.054, 0.021),
        (0.280, -0.005, -0.064, 0.024),
        (0.372, -0.005, -0.066, 0.025),
    ]
)
_PROFILE = PchipInterpolator(_STATIONS[:, 0], _STATIONS[:, 1:])


def _ring(z: float, out: float = 0.0) -> Array:
    """The section: a chamfered flat top, flat cheeks and a round belly."""
    top, bottom, w = _PROFILE(z) + vec((out, -out, out))
    half = [
        (w - 0.006, top),
        (w - 0.0005, top - 0.0055),
        (w, top - 0.010),
        (w, bottom + 0.017),
        (w * 0.86, bottom + 0.007),
        (w * 0.45, bottom),
    ]
    return vec([(x, y, z) for x, y in half] + [(-x, y, z) for x, y in reversed(half)])


def _sleeve(start: float, end: float, out: float, ramp: Ramp, shade: float) -> Mesh:
    steps = ((start, -0.001), (start + 0.002, out), (end - 0.002, out), (end, -0.001))
    return loft((_ring(z, grown) for z, grown in steps), ramp, shade)


def _grip() -> Mesh:
    """A leather strap wound round the fore-end, passing under the rails."""
    rings = []
    for z in np.arange(0.092, 0.2, 0.018):
        for offset, out in ((0, 0.0003), (0.002, 0.0026), (0.016, 0.0016)):
            rings.append(_ring(z + offset, out))
    mesh = loft([*rings, _ring(0.2, -0.001)], Ramp.TEAL, 0.3)
    for z in (0.084, 0.199):
        mesh.add(_sleeve(z, z + 0.009, 0.003, Ramp.BRASS, 0.6))
    return mesh


def _rails() -> Mesh:
    """Two steel strips over a dark bed make the groove."""
    section = octagon(0.0085, 0.009, 0.0015)
    steps = ((0.010, -0.003), (0.016, 0), (0.19, 0), (0.364, 0), (0.372, -0.003))
    rings = ([(0.0088 + x, y - 0.0045 + drop, z) for x, y in section] for z, drop in steps)
    bed = ([(x, y - 0.005, z) for x, y in octagon(0.012, 0.007, 0.001)] for z in (0.016, 0.366))
    return mirrored(loft(rings, Ramp.STEEL, 0.7)).add(loft(bed, Ramp.BLACK, 0.3))


def _cheek() -> Mesh:
    """The lock plate, cut to a leaf at the front, and the studs of one side."""
    upper = curve([(-0.108, -0.018), (-0.05, -0.0145), (0.0, -0.015), (0.026, -0.021)], 8)
    leaf = [(0.030, -0.028), (0.038, -0.027), (0.052, -0.034), (0.038, -0.041), (0.030, -0.040)]
    lower = upper[::-1] * (1, -1) + (0, -0.068)
    mesh = plate([*upper, *leaf, *lower, (-0.116, -0.034)], 0.022, 0.0295, Ramp.BRASS, 0.55)
    for z, y in ((0.018, -0.025), (0.018, -0.043), (-0.034, -0.022), (-0.034, -0.046)):
        mesh.add(rivet((0.0295, y, z), 0.003, Ramp.STEEL))
    mesh.add(rivet((0.0295, -0.034, -0.008), 0.007, Ramp.STEEL))
    for z, y in ((0.228, -0.022), (0.228, -0.036), (-0.27, -0.06), (-0.29, -0.065)):
        mesh.add(rivet((_PROFILE(z)[2], y, z)))
    return mesh


def _stirrup() -> Mesh:
    half = [(0.020, 0.362), (0.030, 0.388), (0.058, 0.422), (0.064, 0.458), (0.040, 0.478)]
    outline = [*half, (0, 0.481), *((-x, z) for x, z in reversed(half))]
    path = curve([(x, -0.026 + (z - 0.36) * 0.08, z) for x, z in outline], 31)
    return tube(path, 0.005 + 0.0018 * np.sin(np.linspace(0, np.pi, 31)), Ramp.STEEL, 0.6, 8)


def parts() -> list[Part]:
    stations = np.union1d(_STATIONS[:, 0], np.linspace(-0.31, 0.31, 21).round(2) + 0.002)
    mesh = loft((_ring(z) for z in stations), Ramp.WALNUT, 0.72)
    mesh.add(_sleeve(-0.334, -0.320, 0.002, Ramp.BRASS, 0.5))
    mesh.add(_sleeve(-0.134, -0.124, 0.002, Ramp.BRASS, 0.6))
    mesh.add(_sleeve(0.352, 0.378, 0.0025, Ramp.BRASS, 0.6))
    for piece in (_grip(), _rails(), mirrored(_cheek()), _stirrup()):
        mesh.add(piece)
    return [Part(mesh)]
