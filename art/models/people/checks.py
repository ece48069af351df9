"""Measures the clips as the engine will play them, and refuses faults that a player would see."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from art.models.kit import Array, vec
from art.models.people import loops, skeleton
from art.models.people.clips import Clip, blend, imported, matrices
from art.models.people.pose import STANCE
from art.models.people.skeleton import INDEX, REST, SIDES
from art.models.people.solve import HOLLOW, REACH, carried

# Metres. Sleeves and stockings are tied to their cuffs, so a gap stretches them and never opens.
# A blend may do so by more, since it is over in a few frames.
LIMITS = {
    "right hand off the grip": 0.002,
    "left hand off the stock": 0.012,
    "left hand off the crank": 0.012,
    "wrist gap": 0.04,
    "ankle gap": 0.04,
    "wrist gap in a blend": 0.17,
    "ankle gap in a blend": 0.08,
    "standing foot slide": 0.0005,
    "walking foot slide": 0.002,
    "sole below the ground": 0.008,
    "aim off line at 50 m": 0.001,
    "loop seam": 0.0005,
}
LOOPS = ("idle", "walk", "step", "span_slack", "span_drawn", "aim_slack", "aim_drawn", "watch")
Measures = Iterator[tuple[str, Array]]


def _gaps(bones: Array, suffix: str = "") -> Measures:
    for side in SIDES:
        for joint, limb, end in (("wrist", "forearm", "hand"), ("ankle", "shin", "foot")):
            limb, end = f"{limb}_{side}", f"{end}_{side}"
            reached = carried(bones[INDEX[limb]], REST[end] - REST[limb])
            yield f"{joint} gap{suffix}", reached - bones[INDEX[end], :3, 3]


def _frame(name: str, clip: Clip, phase: float) -> Measures:
    bones = matrices(clip.at(phase))
    bow = bones[INDEX["bow"]]
    place = phase * (len(clip.poses) - 1)
    poses = clip.poses[int(np.floor(place))], clip.poses[int(np.ceil(place))]
    left, right = (
        carried(bones[INDEX[f"hand_{side}"]], (-sign * HOLLOW, -REACH, 0))
        for side, sign in SIDES.items()
    )
    yield "right hand off the grip", right - carried(bow, skeleton.GRIP)
    if poses[0].crank is not None:
        yield "left hand off the crank", left - carried(bones[INDEX["crank"]], skeleton.KNOB)
    elif all(pose.free < 1e-6 for pose in poses):
        yield "left hand off the stock", left - carried(bow, skeleton.FORE_STOCK)
    yield from _gaps(bones)
    for side, sign in SIDES.items():
        ankle = bones[INDEX[f"foot_{side}"], :3, 3]
        for end in (-0.09, 0.18):
            sole = carried(bones[INDEX[f"foot_{side}"]], (0, -0.1, end))
            yield "sole below the ground", np.minimum(sole[1:2], 0)
        since = (phase + (sign < 0) / 2) % 1
        if name != "walk":
            yield "standing foot slide", (ankle - STANCE[side]) * vec((1, ankle[1] < 0.1, 1))
        elif since <= loops.PLANTED:
            landed = matrices(clip.at((sign < 0) / 2))[INDEX[f"foot_{side}"], :3, 3]
            run = since * loops.WALK_LENGTH * loops.WALK_SPEED
            yield "walking foot slide", ankle - vec((landed[0], 0.1, landed[2] - run))
    if name.startswith("aim"):
        yield "aim off line at 50 m", 50 * (bow[:3, 2] - vec((0, 0, 1)))


def _measures(clips: dict[str, Clip]) -> Iterator[tuple[str, str, Array]]:
    for name, clip in clips.items():
        for phase in np.linspace(0, 1, 2 * len(clip.times) - 1):
            yield from ((name, *each) for each in _frame(name, clip, phase))
        if name in LOOPS:
            yield name, "loop seam", np.abs(matrices(clip.at(0)) - matrices(clip.at(1))).max()
    # A gesture starts and ends at one of the loops, so these stand for every blend.
    for first, second in combinations(LOOPS, 2):
        for phase in np.arange(4) / 4:
            bones = matrices(blend(clips[first].at(phase), clips[second].at(phase), 0.5))
            yield from ((f"{first} to {second}", *each) for each in _gaps(bones, " in a blend"))


def check(clips: dict[str, Clip]) -> None:
    """Print the worst of each measure, and stop if any is over its limit."""
    worst = dict.fromkeys(LIMITS, (0.0, "every clip"))
    for where, fault, error in _measures({name: imported(clip) for name, clip in clips.items()}):
        worst[fault] = max(worst[fault], (round(float(np.linalg.norm(error)), 6), where))
    for fault, (size, where) in worst.items():
        print(f"{fault}: {size * 1000:.1f} of {LIMITS[fault] * 1000:g} mm, in {where}")
    if faults := [fault for fault, (size, _) in worst.items() if size > LIMITS[fault]]:
        raise SystemExit(f"Refused: {', '.join(faults)}")
