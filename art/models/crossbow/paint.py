"""Paints each texel from its place on the model, by moving it along its palette ramp."""

import numpy as np
from PIL import ImageColor
from scipy.ndimage import map_coordinates

from art.models.crossbow import limb
from art.models.kit import Array, vec
from art.models.palette import Ramp

METALS = (Ramp.STEEL, Ramp.BRASS)
_LATTICE = np.random.default_rng(7).uniform(-1, 1, (32, 32, 32))


def _noise(points: Array, frequency: float | tuple[float, float, float]) -> Array:
    return vec(map_coordinates(_LATTICE, (points * frequency).T, order=1, mode="grid-wrap"))


def _line(distance: Array, width: float) -> Array:
    return vec(np.clip(1.5 - np.abs(distance) / width, 0, 1))


def _wood(points: Array) -> Array:
    """Growth rings round a wandering heart that runs nearly along the stock."""
    x, y, z = points.T
    radius = np.hypot(x + 0.03 + 0.03 * z, y + 0.075 - 0.04 * z)
    rings = (radius + 0.005 * _noise(points, (45, 45, 14))) * 190 % 1
    late = np.interp(rings, (0, 0.55, 0.85, 1), (0, 0.25, 1, 0))
    fibre = _noise(points, (900, 900, 30))
    return vec(0.06 - 0.2 * late + 0.07 * fibre + 0.12 * _noise(points, (70, 70, 9)))


def _brass(points: Array) -> Array:
    """Mottled, with a running vine engraved along the lock plates."""
    x, y, z = points.T
    wave = 0.007 * np.sin(z * 190)
    vine = np.maximum(_line(y + 0.034 - wave, 0.0006), _line(y + 0.034 + wave, 0.0006))
    on_plate = (np.abs(np.abs(x) - 0.0295) < 1e-4) & (z < 0.034)
    return vec(0.08 * _noise(points, 110) - 0.35 * vine * on_plate)


def _cord(points: Array) -> Array:
    """The lay of the strands: a helix on the string, and a slant on the binding."""
    x, y, z = points.T
    around = np.arctan2(y - limb.STRING_HEIGHT, z - limb.REST_Z)
    on_string = np.abs(z - limb.REST_Z) < 0.004
    return vec(0.14 * np.sin(np.where(on_string, x * 450 + 2 * around, (x + y + z) * 1000)))


def _pattern(ramp: Ramp, points: Array) -> Array:
    match ramp:
        case Ramp.WALNUT:
            return _wood(points)
        case Ramp.TIMBER:
            return _wood(points) * 0.6
        case Ramp.BRASS:
            return _brass(points)
        case Ramp.CORD:
            return _cord(points)
        case Ramp.STEEL:
            return 0.09 * _noise(points, 70) + 0.05 * _noise(points, (50, 800, 300))
        case _:
            return 0.07 * _noise(points, 120) + 0.05 * _noise(points, 700)


def colours(ramp: Ramp, shade: Array, points: Array, openness: Array, edge: Array) -> Array:
    """sRGB from 0 to 255. `edge` is the distance to the nearest outside corner."""
    reach = 0.0013 + 0.0006 * _noise(points, 160)
    wear = np.clip(1 - edge / reach, 0, 1) * (0 if ramp is Ramp.CORD else 0.36)
    shade = shade + _pattern(ramp, points) + wear * openness - 0.6 * (1 - openness)
    stops = vec([ImageColor.getrgb(stop) for stop in ramp.value.split()])
    # Worn edges may run a little past the light end of the ramp.
    stops = np.vstack([stops, np.minimum(stops[-1] * 1.35, 245)])
    places = [*np.linspace(0, 1, len(stops) - 1), 1.4]
    return np.stack([np.interp(shade, places, channel) for channel in stops.T], axis=1)
