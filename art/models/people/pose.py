"""A pose as an animator thinks of it, and the easing between its keys."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import ArrayLike
from scipy.interpolate import PchipInterpolator

from art.models.kit import Array, vec

ZERO = (0.0, 0.0, 0.0)
# Every standing clip has its ankles here, so that no blend slides a foot.
STANCE = {"left": vec((0.135, 0.10, 0.055)), "right": vec((-0.135, 0.10, -0.055))}
TOES_OUT = {"left": 8.0, "right": -22.0}


@dataclass(frozen=True)
class Pose:
    """The defaults are the idle carry.

    A turn is degrees of pitch (nose down), yaw (to the left) and roll (top to the right).
    The turns of the pelvis, chest and head are each from the ground, and not from the one below.
    The crossbow and the free hand are placed as if the chest were at rest, and then go with it.
    """

    hips: ArrayLike = (0.0, -0.012, 0.0)
    pelvis: ArrayLike = ZERO
    chest: ArrayLike = ZERO
    torso: ArrayLike = ZERO
    shoulders: ArrayLike = ZERO
    head: ArrayLike = ZERO
    neck: ArrayLike = ZERO
    bow_at: ArrayLike = (-0.05, 1.12, 0.29)
    bow_turn: ArrayLike = (16.0, 48.0, 12.0)
    draw: float = 0.0
    # Degrees. The left hand goes with the crank when there is an angle.
    crank: float | None = None
    # How far the left hand has gone from the fore-stock to `hand`.
    free: float = 0.0
    hand: ArrayLike = (0.3, 1.0, 0.2)
    palm: ArrayLike = (-1.0, 0.0, 0.0)
    # Pulls the fingers off the line of the forearm.
    fingers: ArrayLike = ZERO
    left_elbow: ArrayLike = (0.8, -0.5, -0.6)
    right_elbow: ArrayLike = (-1.0, -0.4, -0.5)
    # Each foot's shift from the stance, and its turn.
    left_foot: ArrayLike = ZERO
    right_foot: ArrayLike = ZERO
    left_toe: ArrayLike = ZERO
    right_toe: ArrayLike = ZERO
    # Brows run from -1 to 1. Lids shut at 1.
    brows: float = 0.0
    lids: float = 0.0
    # Each shows its mask at 1 and hides it at 0, so pass quickly between the two.
    joy: float = 0.0
    grief: float = 0.0
    cape: ArrayLike = ZERO
    plume: ArrayLike = ZERO


def eased(time: float, keys: dict[float, Any]) -> Array:
    """A smooth curve through `keys` that never overshoots, and is at rest at both ends."""
    times, values = list(keys), list(keys.values())
    curve = PchipInterpolator(
        [times[0] - 9, *times, times[-1] + 9], [values[0], *values, values[-1]]
    )
    return vec(curve(time))


def acted(time: float, length: float, first: Pose, last: Pose, **keys: dict[float, Any]) -> Pose:
    """Ease from `first` to `last`, with each named field passing through keys of its own."""
    fields: dict[str, Any] = {}
    for name, start in vars(first).items():
        if start is not None:
            value = eased(time, {0: start, **keys.get(name, {}), length: getattr(last, name)})
            fields[name] = value if value.ndim else float(value)
    return Pose(**fields)
