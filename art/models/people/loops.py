"""The clips that repeat. Each takes a phase from 0 to 1.

Fyrox drops turns of under 2 degrees, so the finest motions here are shifts.
"""

from dataclasses import replace

import numpy as np
from scipy.interpolate import CubicHermiteSpline

from art.models.kit import Array, vec
from art.models.people.pose import STANCE, TOES_OUT, Pose, eased
from art.models.people.skeleton import SIDES

CARRY = Pose()
AIM = Pose(
    hips=(0, -0.016, 0),
    torso=(2, -36, 0),
    shoulders=(0, 0.012, 0),
    head=(3, -6, 10),
    neck=(0.015, 0.012, 0.015),
    bow_at=(-0.175, 1.466, 0.24),
    bow_turn=(0, 0, 0),
    left_elbow=(0.35, -1, 0),
    right_elbow=(-1, -0.55, -0.1),
    brows=-0.7,
    lids=0.25,
)
WALK_SPEED = 3.0
WALK_LENGTH = 0.56
# The share of the walk for which one foot is down. It ends on a key.
PLANTED = 9 / 28


def _wave(phase: float, count: int = 1, lag: float = 0.0) -> float:
    return float(np.sin(2 * np.pi * (count * phase - lag)))


def idle(phase: float) -> Pose:
    sway, breath = _wave(phase), _wave(phase, 2)
    return replace(
        CARRY,
        hips=(0.026 * sway, -0.012 - 0.008 * sway**2 + 0.003 * breath, 0.008 * sway),
        pelvis=(0, 0, 3.5 * sway),
        chest=(0, 3 * _wave(phase, lag=0.08), 0),
        shoulders=(0, 0.007 * breath, 0),
        neck=(0, 0.004 * _wave(phase, 2, 0.1), 0),
        head=eased(phase, {0: (0, 0, 0), 0.15: (0, 0, 0), 0.3: (-3, 13, -4), 0.55: (-2, 11, -3),
                           0.72: (2, -6, 2), 0.88: (1, -4, 1), 1: (0, 0, 0)}),
        bow_at=vec(CARRY.bow_at) + vec((0, 0.008 * _wave(phase, 2, 0.12), 0)),
        lids=float(eased(phase, {0.556: 0, 0.578: 1, 0.6: 1, 0.644: 0})),
        cape=(0, 0, -3 * _wave(phase, lag=0.2)),
        plume=(0, -6 * _wave(phase, lag=0.25), 0),
    )  # fmt: skip


def _stride(phase: float, side: str) -> tuple[Array, Array]:
    """A foot's shift and turn. It lands at phase 0."""
    travel, front = WALK_SPEED * WALK_LENGTH, 0.25
    back = front - travel * PLANTED
    if phase <= PLANTED:
        z, lift, pitch = front - travel * phase, 0.0, 0.0
    else:
        swing = CubicHermiteSpline(
            (PLANTED, 0.45, 0.9, 1), (back, -0.39, 0.30, front), (-travel, 0, 0, -travel / 2)
        )
        z = float(swing(phase))
        lift = float(
            eased(phase, {PLANTED: 0, 0.39: 0.08, 0.54: 0.2, 0.78: 0.12, 0.92: 0.06, 1: 0})
        )
        pitch = float(eased(phase, {PLANTED: 0, 0.4: 32, 0.54: 62, 0.76: 14, 0.91: -16, 1: 0}))
    place = vec((0.1 * SIDES[side], 0.1 + lift, z))
    return place - STANCE[side], vec((pitch, 4 * SIDES[side] - TOES_OUT[side], 0))


def walk(phase: float) -> Pose:
    left, right = _stride(phase, "left"), _stride((phase + 0.5) % 1, "right")
    swing = _wave(phase, lag=-0.3)
    return replace(
        CARRY,
        hips=(0.014 * _wave(phase), -0.064 - 0.02 * _wave(phase, 2, 0.06), 0),
        pelvis=(6, -9 * swing, 0),
        chest=(8, 6 * swing, 2.5 * _wave(phase)),
        head=(1 + 2.5 * _wave(phase, 2, 0.25), 0, 0),
        bow_at=(-0.05, 1.15 - 0.014 * _wave(phase, 2, 0.22), 0.29),
        bow_turn=(-6 + 3 * _wave(phase, 2, 0.3), 48, 12),
        left_foot=left[0],
        left_toe=left[1],
        right_foot=right[0],
        right_toe=right[1],
        cape=(13 + 6 * _wave(phase, 2, 0.55), 0, 4 * swing),
        plume=(-7 * _wave(phase, 2, 0.3), -7 * swing, 0),
    )


def step(phase: float) -> Pose:
    sway = _wave(phase)
    return replace(
        CARRY,
        hips=(-0.018 * sway, -0.024 + 0.012 * sway**2, 0),
        pelvis=(0, 0, 3 * sway),
        chest=(0, 3 * sway, 0),
        bow_at=vec(CARRY.bow_at) + vec((0, 0.006 * _wave(phase, 2), 0)),
        left_foot=(0, 0.075 * max(sway, 0) ** 1.5, 0),
        right_foot=(0, 0.075 * max(-sway, 0) ** 1.5, 0),
        cape=(3, 0, 4 * _wave(phase, lag=0.2)),
        plume=(4 * _wave(phase, 2, 0.1), 0, 0),
    )


def span(phase: float, draw: float) -> Pose:
    # The crank is pushed quickly over the top, and hauled slowly back.
    push = _wave(phase)
    return Pose(
        hips=(0.012 * push, -0.052 - 0.026 * _wave(phase, lag=0.12), -0.025 - 0.018 * push),
        pelvis=(5, -4, 0),
        chest=(9 + 7 * _wave(phase, lag=0.05), 0, 0),
        torso=(0, -10 - 10 * push, -3 * _wave(phase, lag=0.25)),
        head=(14 + 5 * _wave(phase, lag=0.2), -6, 0),
        bow_at=(-0.1, 1.27, 0.37),
        bow_turn=(1 - 5 * _wave(phase, lag=0.05), 6, 0),
        draw=draw,
        crank=360 * phase + 14 * push,
        left_elbow=(1, -0.45, -0.3),
        brows=-1,
        cape=(4 * _wave(phase, lag=0.3), 0, 0),
        plume=(6 * _wave(phase, lag=0.4), 0, 0),
    )


def aim(phase: float, draw: float) -> Pose:
    # Nothing from the root to the crossbow turns, so that the line of the shot stays exact.
    return replace(
        AIM,
        hips=vec(AIM.hips) + vec((0, 0.003 * _wave(phase), 0)),
        shoulders=(0, 0.012 + 0.005 * _wave(phase), 0),
        cape=(0, 0, 3 * _wave(phase)),
        plume=(0, 4 * _wave(phase), 0),
        draw=draw,
    )


def watch(phase: float) -> Pose:
    peer, rise = _wave(phase), _wave(phase, lag=0.2)
    return Pose(
        hips=(0.03 * peer, -0.024 + 0.012 * rise, 0.014),
        pelvis=(4, 0, 0),
        chest=(11 + 4 * rise, 7 * peer, -5 * peer),
        torso=(0, -10, 0),
        head=(-5 + 3 * rise, 7 * _wave(phase, lag=0.02), -5 * peer),
        neck=(0, 0.008, 0.018 + 0.008 * rise),
        bow_at=(-0.14, 1.2, 0.3),
        bow_turn=(-6, 30, 8),
        free=1,
        hand=(0.05, 1.67, 0.205),
        palm=(0, -1, 0.25),
        fingers=(-1.6, -0.3, 0.3),
        left_elbow=(0.7, -1, 0.3),
        brows=1,
        cape=(0, 0, 3 * _wave(phase, lag=0.2)),
        plume=(0, -6 * _wave(phase, lag=0.2), 0),
    )
