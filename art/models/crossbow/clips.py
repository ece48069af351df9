"""The animation clips.

The game blends a slack clip, a "_bent" one and a fully drawn one along a quadratic curve.
A straight blend would bend the limbs too little at half draw, and shorten the string by 2 cm.

Fyrox simplifies imported curves to within 1 mm and about 2 degrees, so no motion here is finer.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import bpy
import numpy as np
from scipy.interpolate import PchipInterpolator
from scipy.spatial.transform import Rotation

from art.models.crossbow import limb
from art.models.crossbow.rig import SIDES, limb_bones

FPS = 60
STROKE = limb.DRAWN_Z - limb.REST_Z


@dataclass
class Pose:
    """Angles are degrees about +X, which dips the nose. `roll` tips the top towards the player."""

    draw: float = 0.0
    bend: float | None = None
    nut: float = 0.0
    trigger: float = 0.0
    crank: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    shift: tuple[float, float, float] = (0.0, 0.0, 0.0)


def _draw(frame: int) -> Pose:
    phase = 2 * np.pi * frame / 30
    strain = (0.0012 * np.sin(2 * phase), 0.0014 * np.sin(phase), 0.0)
    return Pose(draw=1, crank=-45 * np.sin(phase), shift=strain)


def _shoot(frame: int) -> Pose:
    def keyed(keys: dict[int, float]) -> float:
        return float(np.interp(frame, list(keys), list(keys.values())))

    kick = keyed({0: 0, 2: 0.8, 4: 1, 7: 0.75, 11: 0.28, 14: 0.07, 18: 0})
    return Pose(
        draw=keyed({0: 1, 1: 0.6, 2: 0, 3: -0.1, 5: 0.07, 7: -0.035, 9: 0.015, 11: 0}),
        nut=keyed({0: 0, 1: 70, 10: 70, 18: 0}),
        trigger=keyed({0: 0, 1: 10, 9: 10, 18: 0}),
        crank=keyed({0: 0, 4: 18, 10: -8, 18: 0}),
        pitch=-4 * kick,
        shift=(0.0, 0.006 * kick, -0.03 * kick),
    )


def _refill(frame: int) -> Pose:
    def eased(keys: dict[int, float]) -> float:
        # A key held on either side brings each end to rest.
        frames, values = [-1, *keys, max(keys) + 1], [0, *keys.values(), 0]
        return round(float(PchipInterpolator(frames, values)(frame)), 6)

    # The roll trails the dip, and the bolt presses the stock down as it is seated.
    dip = eased({0: 0, 12: 1, 19: 0.95, 23: 1.3, 28: 0.9, 42: 0})
    roll = eased({0: 0, 15: 1, 27: 0.9, 42: 0})
    return Pose(pitch=5 * dip, roll=16 * roll, shift=(0.012 * roll, -0.02 * dip, -0.015 * dip))


def _bend_at(draw: float) -> float:
    return limb.bend(limb.REST_Z + STROKE * draw)


def _bent(pose_at: Callable[[int], Pose]) -> Callable[[int], Pose]:
    """The curve's middle control, placed so that the string is exact at half draw."""

    def control(frame: int) -> Pose:
        pose = pose_at(frame)
        bend = 2 * _bend_at(pose.draw / 2) - _bend_at(pose.draw) / 2
        return replace(pose, draw=pose.draw / 2, bend=bend)

    return control


# The last frame of each clip, and its pose at a frame.
DRAWN: dict[str, tuple[int, Callable[[int], Pose]]] = {
    "draw": (30, _draw),
    "hold": (120, lambda _: Pose(draw=1)),
    "shoot": (60, _shoot),
    "refill": (42, lambda frame: replace(_refill(frame), draw=1)),
}
CLIPS: dict[str, tuple[int, Callable[[int], Pose]]] = {
    "idle": (120, lambda _: Pose()),
    "refill_slack": (42, _refill),
    **DRAWN,
    **{f"{name}_bent": (last, _bent(pose_at)) for name, (last, pose_at) in DRAWN.items()},
}


def _strike(armature: Any, pose: Pose) -> None:
    bones = armature.pose.bones
    bones["root"].location = pose.shift
    bones["string"].location = (0, 0, STROKE * pose.draw)
    pitches = {"nut": pose.nut, "trigger": pose.trigger, "crank": pose.crank}
    turns = {name: (np.radians(angle), 0.0, 0.0) for name, angle in pitches.items()}
    turns["root"] = (np.radians(pose.pitch), 0.0, -np.radians(pose.roll))
    bend = _bend_at(pose.draw) if pose.bend is None else pose.bend
    for side, sign in SIDES.items():
        turns |= dict.fromkeys(limb_bones(side), (0.0, sign * bend, 0.0))
    for name, turn in turns.items():
        bones[name].rotation_quaternion = np.roll(Rotation.from_rotvec(turn).as_quat(), 1)


def record(armature: Any) -> None:
    """Key the position and rotation of every bone in every clip."""
    bpy.context.scene.render.fps = FPS
    animation = armature.animation_data_create()
    for name, (last, pose_at) in CLIPS.items():
        animation.action = action = bpy.data.actions.new(name)
        action.use_fake_user = True
        for frame in range(last + 1):
            pose = pose_at(frame)
            if 0 < frame < last and pose_at(frame - 1) == pose == pose_at(frame + 1):
                continue
            _strike(armature, pose)
            for bone in armature.pose.bones:
                bone.keyframe_insert("location", frame=frame)
                bone.keyframe_insert("rotation_quaternion", frame=frame)
        for channel in action.fcurves:
            for key in channel.keyframe_points:
                key.interpolation = "LINEAR"
    animation.action = None
    _strike(armature, Pose())
