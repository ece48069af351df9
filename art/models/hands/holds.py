"""Where the joints lie in each hold. Every hand is posed as a left one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.transform import Rotation

from art.models.crossbow import limb, mechanism, rig
from art.models.kit import Array, unit, vec

# From the wrist, index finger first. The hand points along +Z, with its back to +Y.
KNUCKLES = vec(
    [(-0.027, 0, 0.081), (-0.008, 0.003, 0.085), (0.011, 0.001, 0.081), (0.028, -0.004, 0.073)]
)
THUMB_ROOT = vec((-0.017, -0.007, 0.020))
BONES = vec((0.040, 0.025, 0.018))
FINGER_LENGTHS = (0.95, 1.0, 0.95, 0.8)

# Where the player's prefab puts the eye.
EYE = vec((0.186, 0.212, -0.459))
# From the crank's axle, at rest.
KNOB = vec(Rotation.from_euler("xyz", mechanism.CRANK_REST, degrees=True).apply(mechanism.KNOB))
# High enough for the arm to pass over the string on its way to the bolt.
ELBOW = vec((0.54, -0.17, -0.32))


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
    eye: Array

    def place(self, local: ArrayLike) -> Array:
        return vec(self.wrist + vec(local) @ self.axes.T)


def _curled(finger: int, bends: ArrayLike, splay: float = 0.0) -> Array:
    """A finger's joints, from the wrist, for three bends in degrees."""
    angles = np.radians(np.cumsum(vec(bends)))
    steps = np.column_stack([np.zeros(3), -np.sin(angles), np.cos(angles)])
    steps = Rotation.from_euler("y", splay, degrees=True).apply(steps)
    return vec(KNUCKLES[finger] + np.cumsum(steps * BONES[:, None], 0) * FINGER_LENGTHS[finger])


def stock() -> Hold:
    """The fingertips rise as far as the string allows, so that they show over the stock."""
    fingers = [
        [(-0.028, -0.056, 0.222), (-0.0335, -0.032, 0.232), (-0.030, -0.010, 0.243)],
        [(-0.036, -0.055, 0.200), (-0.038, -0.031, 0.207), (-0.033, -0.009, 0.212)],
        [(-0.038, -0.055, 0.178), (-0.039, -0.031, 0.182), (-0.0345, -0.0085, 0.181)],
        [(-0.038, -0.053, 0.156), (-0.039, -0.030, 0.154), (-0.0345, -0.009, 0.151)],
    ]
    thumb = [(0.056, -0.046, 0.160), (0.045, -0.023, 0.176), (0.034, -0.0145, 0.198)]
    # The palm is not quite upturned, so the short way to each other hold rolls the thumb up.
    axes = aim((-0.80, 0.05, 0.60), (0.22, -1, 0.11))
    wrist = vec((0.052, -0.083, 0.132))
    return Hold(vec((0, -0.040, 0.180)), wrist, axes, vec(fingers), vec(thumb), ELBOW, EYE)


def crank() -> Hold:
    """A pinch on the knob's end, from outside and below, which leaves the whole crank in view."""
    knob = vec(rig.CRANK) + KNOB
    axes = aim((-0.74, 0.42, 0.52), (0.3, 1, 0.3))
    wrist = knob + vec((0.122, -0.030, -0.032))
    bends = [(38, 80, 50), (48, 88, 52), (54, 90, 52)]
    curled = vec([_curled(i + 1, bend, 2 * i) for i, bend in enumerate(bends)])
    index = knob + vec([(0.024, 0.030, 0.000), (0.004, 0.025, 0.004), (-0.007, 0.013, 0.006)])
    thumb = knob + vec([(0.065, -0.027, -0.038), (0.032, -0.024, -0.027), (0.003, -0.013, -0.013)])
    fingers = np.concatenate([[index], wrist + curled @ axes.T])
    return Hold(knob, wrist, axes, fingers, thumb, ELBOW, EYE)


def bolt() -> Hold:
    """The hand comes in from the side, or the arm would hide the pinch."""
    pinch = vec((0, limb.STRING_HEIGHT, limb.REST_Z + 0.200))
    axes = aim((-0.75, -0.19, 0.63), (-0.05, 1, -0.07))
    wrist = vec((0.094, 0.095, 0.360))
    bends = [(10, 52, 30), (0, 46, 28), (-10, 40, 24)]
    free = vec([_curled(i + 1, bend, 4 * i - 4) for i, bend in enumerate(bends)])
    index = [(-0.014, 0.053, 0.406), (-0.021, 0.027, 0.413), (-0.012, 0.007, 0.414)]
    thumb = [(0.050, 0.048, 0.374), (0.031, 0.023, 0.391), (0.016, 0.008, 0.412)]
    fingers = np.concatenate([vec([index]), wrist + free @ axes.T])
    return Hold(pinch, wrist, axes, fingers, vec(thumb), ELBOW, EYE)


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
    return Hold(vec((0, 0, 0)), wrist, axes, vec(fingers), vec(thumb), elbow, EYE * (-1, 1, 1))
