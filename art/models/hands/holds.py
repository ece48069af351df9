"""Where the joints lie in each hold. Every hand is posed as a left one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from art.models.crossbow import limb, rig
from art.models.kit import Array, unit, vec

# From the wrist, index finger first. The hand points along +Z, with its back to +Y.
KNUCKLES = vec(
    [(-0.027, 0, 0.081), (-0.008, 0.003, 0.085), (0.011, 0.001, 0.081), (0.028, -0.004, 0.073)]
)
THUMB_ROOT = vec((-0.017, -0.007, 0.020))
BONES = vec((0.040, 0.025, 0.018))
FINGER_LENGTHS = (0.95, 1.0, 0.95, 0.8)

# The middle of the wooden knob, from the crank's axle.
KNOB = vec(Rotation.from_euler("x", -80, degrees=True).apply((0.038, -0.018, 0.042)))
# High enough for the arm to pass over the string on its way to the bolt.
ELBOW = vec((0.46, -0.19, -0.28))


def aim(ahead: ArrayLike, up: ArrayLike = (0, 1, 0)) -> Array:
    """The rotation matrix with +Z along `ahead` and +Y towards `up`."""
    z = unit(ahead)
    x = unit(np.cross(vec(up), z))
    return np.column_stack([x, np.cross(z, x), z])


@dataclass
class Hold:
    # The point that the game moves the hand by.
    origin: Array
    wrist: Array
    axes: Array
    # The two joints and the tip of each finger, and of the thumb.
    fingers: Array
    thumb: Array
    elbow: Array

    def place(self, local: ArrayLike) -> Array:
        return vec(self.wrist + vec(local) @ self.axes.T)


def _curled(finger: int, bends: ArrayLike, splay: float = 0.0) -> Array:
    """A finger's joints, from the wrist, for three bends in degrees."""
    angles = np.radians(np.cumsum(vec(bends)))
    steps = np.column_stack([np.zeros(3), -np.sin(angles), np.cos(angles)])
    steps = Rotation.from_euler("y", splay, degrees=True).apply(steps)
    return vec(KNUCKLES[finger] + np.cumsum(steps * BONES[:, None], 0) * FINGER_LENGTHS[finger])


def stock() -> Hold:
    fingers = [
        [(-0.029, -0.059, 0.229), (-0.032, -0.035, 0.236), (-0.030, -0.015, 0.238)],
        [(-0.036, -0.058, 0.209), (-0.036, -0.034, 0.215), (-0.032, -0.014, 0.217)],
        [(-0.038, -0.058, 0.188), (-0.037, -0.034, 0.194), (-0.033, -0.014, 0.196)],
        [(-0.038, -0.057, 0.166), (-0.036, -0.036, 0.172), (-0.033, -0.018, 0.175)],
    ]
    thumb = [(0.045, -0.046, 0.183), (0.038, -0.026, 0.208), (0.032, -0.020, 0.234)]
    axes = aim((-0.80, 0.04, 0.60), (0.16, -1, 0))
    wrist = vec((0.052, -0.080, 0.140))
    return Hold(vec((0, -0.040, 0.190)), wrist, axes, vec(fingers), vec(thumb), ELBOW)


def crank() -> Hold:
    knob = vec(rig.CRANK) + KNOB
    axes = aim((-0.22, 0.26, 0.94), (0.12, 1, 0))
    wrist = knob - axes @ (-0.019, -0.023, 0.086)
    bends = [(36, 92, 62), (44, 92, 62), (50, 94, 62), (54, 94, 60)]
    fingers = vec([_curled(i, bend, 4 - 2 * i) for i, bend in enumerate(bends)])
    thumb = knob + vec([(-0.020, -0.002, -0.051), (-0.027, 0.013, -0.026), (-0.026, 0.018, -0.003)])
    return Hold(knob, wrist, axes, wrist + fingers @ axes.T, thumb, ELBOW)


def bolt() -> Hold:
    pinch = vec((0, limb.STRING_HEIGHT, limb.REST_Z + 0.200))
    axes = aim((-0.42, -0.20, 0.88), (0.05, 1, 0))
    wrist = vec((0.080, 0.086, 0.327))
    bends = [(30, 58, 34), (16, 48, 30), (4, 38, 26)]
    free = vec([_curled(i + 1, bend, 2 + 9 * i) for i, bend in enumerate(bends)])
    index = [(0.009, 0.048, 0.421), (0.011, 0.024, 0.427), (0.0135, 0.006, 0.418)]
    thumb = [(0.014, 0.048, 0.359), (-0.010, 0.028, 0.385), (-0.0145, 0.008, 0.410)]
    fingers = np.concatenate([vec([index]), wrist + free @ axes.T])
    return Hold(pinch, wrist, axes, fingers, vec(thumb), ELBOW)


def trigger() -> Hold:
    """The right hand's mirror image."""
    fingers = [
        [(0.021, -0.102, -0.094), (-0.001, -0.110, -0.088), (-0.015, -0.098, -0.086)],
        [(0.018, -0.109, -0.113), (-0.006, -0.110, -0.109), (-0.016, -0.095, -0.107)],
        [(0.016, -0.115, -0.130), (-0.007, -0.112, -0.129), (-0.015, -0.097, -0.127)],
        [(0.015, -0.119, -0.148), (-0.005, -0.118, -0.147), (-0.013, -0.105, -0.146)],
    ]
    thumb = [(0.018, -0.008, -0.186), (-0.012, -0.005, -0.174), (-0.030, -0.019, -0.158)]
    axes = aim((-0.12, -0.52, 0.84), (1, 0, 0))
    wrist = vec((0.050, -0.036, -0.208))
    elbow = vec((0.16, -0.13, -0.46))
    return Hold(vec((0, 0, 0)), wrist, axes, vec(fingers), vec(thumb), elbow)
