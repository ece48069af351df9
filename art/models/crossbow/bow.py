"""The steel limbs, their binding and the string."""

from functools import partial

import numpy as np

from art.models.crossbow import limb
from art.models.crossbow.rig import SIDES, Part, limb_bones
from art.models.crossbow.shapes import boss, curve, mirrored, octagon
from art.models.kit import Array, Mesh, lathe, loft, tube, unit, vec
from art.models.palette import Ramp

STRING_RADIUS = 0.003
_ALONG = np.linspace(0, 1, 41)
_SPINE_X = [limb.spine(along)[0] for along in _ALONG]


def _ring(along: float, thicker: float = 0, taller: float = 0, back: float = 0) -> Array:
    """The limb's section, enlarged or moved towards the shooter."""
    thickness = float(np.interp(along, (0, 1), (0.014, 0.008))) + thicker
    height = float(np.interp(along, (0, 0.25, 1), (0.042, 0.044, 0.018))) + taller
    forward = unit(np.cross(limb.spine(along, 1), (0, 1, 0)))
    section = octagon(thickness, height, min(thickness, height) * 0.25)
    return vec(limb.spine(along) - forward * back + section @ vec([forward, vec((0, 1, 0))]))


def _band(start: float, end: float, thicker: float, back: float) -> Mesh:
    steps = ((start, 0.0), (start + 0.006, 0.003), (end - 0.006, 0.003), (end, 0.0))
    return loft((_ring(s, thicker + out, 0.001 + out, back) for s, out in steps), Ramp.BRASS, 0.6)


def _limb() -> Mesh:
    mesh = loft((_ring(along) for along in np.linspace(0.03, 0.95, 22)), Ramp.STEEL, 0.62)
    # A shorter leaf backs the limb, as on a cart spring.
    leaf = [(s, -0.010) for s in np.linspace(0.04, 0.56, 13)] + [(0.60, -0.016), (0.63, -0.026)]
    rings = (_ring(s, -0.005, taller, 0.009 - 0.005 * s) for s, taller in leaf)
    mesh.add(loft(rings, Ramp.STEEL, 0.42))
    mesh.add(_band(0.47, 0.52, 0.007, 0.003))
    cap = [(0.885, 0.001), (0.893, 0.005), (0.915, 0.005), (0.925, 0.003), (0.985, 0.003)]
    mesh.add(loft((_ring(s, out, out) for s, out in cap), Ramp.BRASS, 0.6))
    post = [(0.004, -0.016), (0.009, -0.012), (0.009, 0.009), (0.0105, 0.011), (0.008, 0.015)]
    mesh.add(lathe([*post, (0.003, 0.017)], Ramp.BRASS, 0.7, 10), limb.spine(1))
    eye = [(0.008, -0.004), (0.0125, -0.0025), (0.0125, 0.0025), (0.008, 0.004)]
    return mesh.add(lathe(eye, Ramp.CORD, 0.75, 10), limb.spine(1))


def _limb_weights(side: str, point: Array) -> dict[str, float]:
    """Each bone takes over from the last across its joint, and the last alone holds the tip."""
    along = np.interp(abs(point[0]), _SPINE_X, _ALONG)
    names = ["root", *limb_bones(side)]
    middles = vec([*limb.JOINTS, 1.0]) - 0.1
    peaks = zip(names, np.eye(len(names)), strict=True)
    return {name: float(np.interp(along, middles, peak)) for name, peak in peaks}


def _binding() -> Mesh:
    """Turns of cord round the limb, and a bridle from them to a peg through the stock."""
    turns = np.linspace(0.098, 0.188, 6)
    rings = [
        _ring(along + offset, 0.008 + out, out, 0.004)
        for along in turns
        for offset, out in ((-0.009, 0.002), (-0.004, 0.008), (0.004, 0.008))
    ]
    mesh = loft([*rings, _ring(0.197, 0.010, 0.002, 0.004)], Ramp.CORD, 0.5)
    for y, spread in ((-0.013, 0.005), (-0.030, 0), (-0.047, -0.005)):
        path = [(0.047, y, 0.325), (0.036, y, 0.300), (0.029, -0.034 + spread, 0.268)]
        mesh.add(tube(curve(path, 5), 0.0034, Ramp.CORD, 0.5))
    at = (0.020, -0.034, 0.266)
    mesh.add(boss([(0.009, 0), (0.012, 0.004), (0.012, 0.010), (0.008, 0.013)], at, Ramp.CORD, 0.5))
    head = [(0.008, 0.012), (0.009, 0.014), (0.007, 0.017), (0.003, 0.018)]
    return mesh.add(boss(head, at, Ramp.BRASS, 0.7))


def _string() -> Mesh:
    """Rings only at the ends of each span keep it straight in every pose."""
    x, _, z = limb.tip(limb.bend(limb.DRAWN_Z))
    # Drawing turns the tip one way and the span the other, which would flatten a square end.
    # An end slanted by half that angle is as thick at full draw as at rest.
    turn = len(limb.JOINTS) * limb.bend(limb.DRAWN_Z) + np.arctan2(z - limb.DRAWN_Z, x)
    angles = np.linspace(0, 2 * np.pi, 8, endpoint=False)
    dy, dz = STRING_RADIUS * np.sin(angles), STRING_RADIUS * np.cos(angles)
    end, middle = limb.spine(1)[0] - dz * np.tan(turn / 2), np.full(8, limb.SERVING)
    rings = (np.stack([xs, dy, dz], axis=1) for xs in (-end, -middle, middle, end))
    serving = tube([(-0.015, 0, 0), (0.015, 0, 0)], 0.0039, Ramp.TEAL, 0.5, 8)
    string = loft(rings, Ramp.CORD, 0.92).add(serving)
    return Mesh().add(string, (0, limb.STRING_HEIGHT, limb.REST_Z))


def _string_weights(point: Array) -> dict[str, float]:
    side = "left" if point[0] > 0 else "right"
    return {limb_bones(side)[-1] if abs(point[0]) > 0.1 else "string": 1.0}


def parts() -> list[Part]:
    limbs = [
        Part(Mesh().add(_limb(), scale=(sign, 1, 1)), partial(_limb_weights, side))
        for side, sign in SIDES.items()
    ]
    return [*limbs, Part(mirrored(_binding())), Part(_string(), _string_weights)]
