"""The shape of the limb on the +X side, and how far it bends for a given string position."""

from functools import cache

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.optimize import brentq
from scipy.spatial.transform import Rotation

from art.models.kit import Array, vec

STRING_HEIGHT = 0.004
# The middle of the string stays square to the groove for this far on each side.
SERVING = 0.013
REST_Z = 0.215
DRAWN_Z = 0.0
# Where the bones start, from 0 at the stock to 1 at the string.
JOINTS = (0.2, 0.4, 0.6, 0.8)

_SPINE = CubicSpline(
    np.linspace(0, 1, 5),
    [
        (0.0, -0.031, 0.340),
        (0.085, -0.026, 0.331),
        (0.165, -0.012, 0.298),
        (0.234, -0.001, 0.247),
        (0.300, STRING_HEIGHT, REST_Z),
    ],
    bc_type=((1, (0.33, 0, 0)), (1, (0.30, 0.01, -0.04))),
)


def spine(along: float, derivative: int = 0) -> Array:
    return vec(_SPINE(along, derivative))


def tip(angle: float) -> Array:
    """Where the string is tied when every joint is turned back by `angle` radians."""
    turn = Rotation.from_rotvec((0, angle, 0))
    point = spine(1)
    for joint in reversed(JOINTS):
        point = spine(joint) + turn.apply(point - spine(joint))
    return point


@cache
def bend(string_z: float) -> float:
    """The joint angle that keeps the string at its resting length."""
    centre = vec((SERVING, STRING_HEIGHT, string_z))
    length = spine(1)[0] - SERVING
    return float(brentq(lambda angle: np.linalg.norm(tip(angle) - centre) - length, -0.02, 0.4))
