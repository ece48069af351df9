"""Turns a pose into a matrix for each bone."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.spatial.transform import Rotation

from art.models.kit import Array, unit, vec
from art.models.people import skeleton
from art.models.people.pose import STANCE, TOES_OUT, ZERO, Pose
from art.models.people.skeleton import PARENT, REST, SIDES, offset

# The middle of what a hand holds, from its wrist: along the fingers, and out of the palm.
REACH, HOLLOW = 0.075, 0.036
LID_TRAVEL = 0.058
# A mask waits this deep in the skull. The sad one waits this many degrees round it, too.
MASK_DEPTH, GRIEF_YAW = 0.04, 160
Bones = dict[str, Array]


def turned(turn: ArrayLike) -> Array:
    pitch, yaw, roll = vec(turn)
    return vec(Rotation.from_euler("YXZ", (yaw, pitch, roll), degrees=True).as_matrix())


def matrix(place: ArrayLike, axes: Array) -> Array:
    result = np.eye(4)
    result[:3, :3], result[:3, 3] = axes, vec(place)
    return result


def carried(bone: Array, point: ArrayLike) -> Array:
    return vec(bone[:3, :3] @ vec(point) + bone[:3, 3])


def mask(joy: float, grief: float) -> Array:
    """The matrix of the bone `smile`, from where it rests."""
    return matrix((0, 0, MASK_DEPTH * (joy + grief)), turned((0, GRIEF_YAW * grief, 0)))


def _hanging(down: Array, across: Array) -> Array:
    """The axes of a part that hangs along `down`, with its X as near to `across` as may be."""
    y = -unit(down)
    x = unit(across - y * (across @ y))
    return np.column_stack([x, y, np.cross(x, y)])


def _joint(start: Array, end: Array, upper: float, lower: float, pole: Array) -> Array:
    """Where an elbow or a knee lies, on the side of `pole`."""
    along = unit(end - start)
    span = min(float(np.linalg.norm(end - start)), upper + lower - 1e-4)
    near = (upper**2 - lower**2 + span**2) / (2 * span)
    out = unit(pole - along * (pole @ along))
    return vec(start + along * near + out * np.sqrt(max(upper**2 - near**2, 0)))


def _limb(bones: Bones, names: list[str], start: Array, pole: Array, bend: int) -> None:
    """Reach the upper and lower bones to the end one, and lay its cuff along the lower."""
    upper, lower, end, cuff = names
    target = bones[end][:3, 3]
    lengths = REST[upper][1] - REST[lower][1], REST[lower][1] - REST[end][1]
    joint = _joint(start, target, *lengths, pole)
    hinge = bend * np.cross(pole, target - start)
    bones[upper] = matrix(start, _hanging(joint - start, hinge))
    bones[lower] = matrix(joint, _hanging(target - joint, hinge))
    bones[cuff] = matrix(target, bones[lower][:3, :3])


def _bend(string: float) -> float:
    """The turn of the left limb that keeps the string's length."""

    def stretch(yaw: float) -> float:
        tip = skeleton.LIMB_ROOT + turned((0, yaw, 0)) @ (skeleton.LIMB_TIP - skeleton.LIMB_ROOT)
        return float(np.hypot(tip[0], tip[2] - string) - skeleton.LIMB_TIP[0])

    return float(brentq(stretch, -1, 45))


def _hold(pose: Pose, bones: Bones, side: str, shoulder: Array, pole: Array) -> Array:
    """A hand's matrix."""
    bow, chest = bones["bow"], bones["chest"]
    if side == "right":
        place, fingers, palm = skeleton.GRIP, vec((0.1, 0.25, 1)), vec((1, 0, 0))
    elif pose.crank is None:
        place, fingers, palm = skeleton.FORE_STOCK, vec((-0.85, 0.12, 0.5)), vec((0, 1, 0))
    else:
        place = skeleton.CRANK + turned((pose.crank, 0, 0)) @ skeleton.KNOB
        fingers, palm = vec((-0.6, 0.1, 0.8)), vec((-0.4, -1, 0))
    place, fingers, palm = carried(bow, place), bow[:3, :3] @ unit(fingers), bow[:3, :3] @ palm
    axes = _hanging(fingers, -SIDES[side] * palm)
    if side == "left" and pose.free > 0:
        goal = carried(chest, vec(pose.hand) - REST["chest"])
        forearm = unit(goal - _joint(shoulder, goal, 0.26, 0.25 + REACH, pole))
        loose = _hanging(
            forearm + chest[:3, :3] @ vec(pose.fingers), -chest[:3, :3] @ vec(pose.palm)
        )
        place = place + (goal - place) * pose.free
        swing = Rotation.from_matrix(loose @ axes.T).as_rotvec()
        axes = Rotation.from_rotvec(swing * pose.free).as_matrix() @ axes
    return matrix(place + axes @ (SIDES[side] * HOLLOW, REACH, 0), axes)


def solve(pose: Pose) -> Bones:
    """Each bone's matrix in the model's space."""
    bones = {"root": np.eye(4)}

    def put(
        name: str, shift: ArrayLike = ZERO, turn: ArrayLike = ZERO, level: bool = False
    ) -> None:
        local = matrix(offset(name) + vec(shift), turned(turn))
        bones[name] = bones[PARENT[name] or "root"] @ local
        if level:
            bones[name][:3, :3] = turned(turn)

    put("hips", pose.hips, pose.pelvis)
    put("chest", turn=pose.chest, level=True)
    put("torso", turn=pose.torso)
    put("cape", turn=pose.cape)
    put("head", pose.neck, pose.head, level=True)
    put("brows", (0, 0.011 * pose.brows, -0.003 * pose.brows - MASK_DEPTH * pose.grief))
    put("lids", (0, -LID_TRAVEL * pose.lids, 0.006 * pose.lids))
    put("smile")
    bones["smile"] = bones["smile"] @ mask(pose.joy, pose.grief)
    put("plume", turn=pose.plume)
    put("bow", vec(pose.bow_at) - REST["bow"], pose.bow_turn)
    put("string", (0, 0, -skeleton.STRING[2] * pose.draw))
    put("bolt")
    put("crank", turn=(pose.crank or 0, 0, 0))
    bend = _bend(skeleton.STRING[2] * (1 - pose.draw))
    for side, sign in SIDES.items():
        put(f"limb_{side}", turn=(0, sign * bend, 0))

        shoulder = carried(bones["torso"], offset(f"arm_{side}") + vec(pose.shoulders))
        pole = bones["chest"][:3, :3] @ vec(getattr(pose, f"{side}_elbow"))
        bones[f"hand_{side}"] = _hold(pose, bones, side, shoulder, pole)
        arm = [f"{name}_{side}" for name in ("arm", "forearm", "hand", "cuff")]
        _limb(bones, arm, shoulder, pole, -1)

        toe = vec(getattr(pose, f"{side}_toe")) + vec((0, TOES_OUT[side], 0))
        bones[f"foot_{side}"] = matrix(STANCE[side] + getattr(pose, f"{side}_foot"), turned(toe))
        leg = [f"{name}_{side}" for name in ("thigh", "shin", "foot", "boot")]
        hip = carried(bones["hips"], offset(leg[0]))
        _limb(bones, leg, hip, turned((0, toe[1], 0))[:, 2], 1)
    return bones
