"""Bakes each clip to keys, and plays them back as the engine will."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.spatial.transform import Rotation

from art.models.kit import Array, unit, vec
from art.models.people import gestures, loops
from art.models.people.pose import Pose
from art.models.people.skeleton import INDEX, PARENT
from art.models.people.solve import solve

# Seconds, steps between keys, and the pose at a phase. The game takes them in this order.
SCRIPTS: dict[str, tuple[float, int, Callable[[float], Pose]]] = {
    "idle": (3.0, 45, loops.idle),
    "walk": (loops.WALK_LENGTH, 28, loops.walk),
    "step": (0.5, 16, loops.step),
    "span_slack": (0.6, 18, partial(loops.span, draw=0)),
    "span_drawn": (0.6, 18, partial(loops.span, draw=1)),
    "aim_slack": (2.0, 12, partial(loops.aim, draw=0)),
    "aim_drawn": (2.0, 12, partial(loops.aim, draw=1)),
    "shoot": (0.5, 30, gestures.shoot),
    "watch": (2.0, 16, loops.watch),
    "cheer": (1.4, 42, gestures.cheer),
    "slump": (1.6, 16, gestures.slump),
    "bow": (2.0, 36, gestures.bow),
    "clap": (1.4, 35, gestures.clap),
}
# How far Fyrox lets each number of a position, and of a quaternion, stray when it drops keys.
TOLERANCE = [0.001] * 3 + [np.pi / 180] * 4


@dataclass
class Clip:
    times: Array
    poses: list[Pose]
    # For each time and bone, a position and a quaternion, from the bone's parent.
    keys: Array

    def at(self, phase: float) -> Array:
        place = phase * (len(self.times) - 1)
        index = min(int(place), len(self.times) - 2)
        return blend(self.keys[index], self.keys[index + 1], place - index)


def _local(pose: Pose) -> Array:
    bones = solve(pose)
    local = vec([np.linalg.inv(bones[up or "root"]) @ bones[name] for name, up in PARENT.items()])
    turns = Rotation.from_matrix(local[:, :3, :3]).as_quat(canonical=True)
    return np.column_stack([local[:, :3, 3], turns])


def _alike(keys: Array, other: Array) -> Array:
    """`keys`, with each quaternion on the same side as `other`'s."""
    result = keys.copy()
    result[(keys[:, 3:] * other[:, 3:]).sum(axis=1) < 0, 3:] *= -1
    return result


def bake(name: str) -> Clip:
    length, steps, script = SCRIPTS[name]
    poses = [script(step / steps) for step in range(steps + 1)]
    keys = [_local(poses[0])]
    for pose in poses[1:]:
        keys.append(_alike(_local(pose), keys[-1]))
    return Clip(np.linspace(0, length, steps + 1), poses, vec(keys))


def _thinned(curve: Array, tolerance: float) -> Array:
    line = np.linspace(curve[0], curve[-1], len(curve))
    worst = int(np.abs(curve - line).argmax())
    if abs(curve[worst] - line[worst]) < tolerance:
        return vec(line)
    halves = _thinned(curve[: worst + 1], tolerance)[:-1], _thinned(curve[worst:], tolerance)
    return np.concatenate(halves)


def imported(clip: Clip) -> Clip:
    """The clip once the engine has dropped the keys that it thinks it can spare."""
    keys = clip.keys.copy()
    for bone, number in np.ndindex(keys.shape[1:]):
        keys[:, bone, number] = _thinned(keys[:, bone, number], TOLERANCE[number])
    return replace(clip, keys=keys)


def blend(first: Array, second: Array, weight: float) -> Array:
    return vec(first + (_alike(second, first) - first) * weight)


def matrices(keys: Array) -> Array:
    """Each bone's matrix in the model's space."""
    result = np.tile(np.eye(4), (len(keys), 1, 1))
    result[:, :3, :3] = Rotation.from_quat(unit(keys[:, 3:])).as_matrix()
    result[:, :3, 3] = keys[:, :3]
    for name, parent in PARENT.items():
        if parent:
            result[INDEX[name]] = result[INDEX[parent]] @ result[INDEX[name]]
    return result
