"""The clips that play once. Each takes a phase from 0 to 1, and has its keys in seconds.

The player sees a rival's reactions from square on the left of the chest, where a raised left arm
would cover the face. So each reaction turns the chest part of the way towards them.
"""

from dataclasses import replace

from numpy.typing import ArrayLike

from art.models.kit import vec
from art.models.people.loops import AIM, CARRY
from art.models.people.pose import ZERO, Pose, acted

# fmt: off


def shoot(phase: float) -> Pose:
    at = vec(AIM.bow_at)
    return acted(
        phase * 0.5, 0.5, replace(AIM, draw=1), AIM,
        draw={0.033: 0, 0.05: -0.1, 0.083: 0.08, 0.117: -0.04, 0.15: 0.02, 0.183: 0},
        bow_at={0.067: at + vec((0, 0.025, -0.05)), 0.17: at + vec((0, 0.02, -0.02)), 0.38: at},
        bow_turn={0.083: (-9, 0, 0), 0.2: (-4, 0, 0), 0.36: (2.5, 0, 0)},
        chest={0.017: ZERO, 0.12: (-6, -3, 0), 0.33: ZERO},
        torso={0.083: (1, -43, 0), 0.3: AIM.torso},
        hips={0.033: AIM.hips, 0.17: (0, -0.03, -0.028), 0.4: (0, -0.018, 0.004)},
        head={0.033: AIM.head, 0.15: (-6, -3, 6), 0.36: (4, -5, 9)},
        lids={0.05: 1, 0.1: 1, 0.2: 0},
        brows={0.2: 0.7},
        cape={0.1: (-3, 0, 0), 0.24: (9, 0, 0), 0.4: (-2, 0, 0)},
        plume={0.1: (12, 0, 0), 0.22: (-11, 0, 0), 0.36: (5, 0, 0)},
    )


def cheer(phase: float) -> Pose:
    hop = {0.333: ZERO, 0.4: (0, 0.15, 0), 0.5: (0, 0.29, 0), 0.6: (0, 0.16, 0), 0.667: ZERO}
    toes = {0.333: ZERO, 0.45: (28, 0, 0), 0.56: (20, 0, 0), 0.667: ZERO}
    # Both arms are at full stretch, and stay so through the landing.
    held, high, tilt = (-0.56, 1.89, -0.05), (0.62, 1.74, -0.03), (-62, -50, 45)
    # The arms pass wide of the face on the way up and down.
    right, left = (-0.45, 1.34, 0.24), (0.48, 1.22, 0.18)
    glad = replace(CARRY, joy=1, brows=1)
    return acted(
        phase * 1.4, 1.4, glad, glad,
        hips={0.21: (0, -0.15, -0.04), 0.333: (0, -0.015, 0), 0.4: (0, 0.13, 0), 0.5: (0, 0.21, 0),
              0.6: (0, 0.12, 0), 0.667: (0, -0.02, 0), 0.77: (0, -0.11, -0.02),
              0.96: (0, -0.012, 0), 1.15: (0, -0.03, 0)},
        left_foot=hop, right_foot=hop, left_toe=toes, right_toe=toes,
        pelvis={0.21: (14, 10, 0), 0.42: (-4, 20, 0), 0.77: (8, 16, 0), 1.1: (0, 16, 0)},
        chest={0.18: (10, 28, 0), 0.3: (0, 36, 0), 0.45: (-10, 36, 0), 0.62: (-7, 36, 0),
               0.8: (3, 36, 0), 0.98: (-5, 36, 0), 1.2: (-2, 33, 0)},
        head={0.2: (6, 4, 0), 0.5: (-14, 4, 0), 0.68: (-10, 4, 0), 0.83: (2, 4, -5),
              1.02: (-10, 4, 5)},
        shoulders={0.3: (0, 0.04, 0), 1.15: (0, 0.04, 0)},
        bow_at={0.16: right, 0.3: held, 1.1: held, 1.23: right},
        bow_turn={0.16: (-15, -5, 25), 0.3: tilt, 1.1: tilt, 1.23: (-15, -5, 25)},
        free={0.2: 1, 1.2: 1},
        hand={0.16: left, 0.3: high, 1.1: high, 1.23: left},
        palm={0.3: (-0.8, 0, -0.6), 1.13: (-0.8, 0, -0.6)},
        left_elbow={0.3: (1, -0.5, 0), 1.13: (1, -0.5, 0)},
        right_elbow={0.3: (-1, -0.5, 0), 1.13: (-1, -0.5, 0)},
        cape={0.25: (6, 0, 0), 0.42: (-4, 0, 0), 0.68: (30, 0, 0), 0.88: (-3, 0, 0),
              1.1: (5, 0, 0)},
        plume={0.22: (8, 0, 0), 0.42: (-14, 0, 0), 0.66: (16, 0, 0), 0.86: (-12, 0, 0),
               1.08: (6, 0, 0)},
    )


def slump(phase: float) -> Pose:
    sad = replace(CARRY, grief=1)
    return acted(
        phase * 1.6, 1.6, sad, sad,
        hips={0.18: (0, -0.007, 0), 0.48: (0, -0.07, -0.025), 1.15: (0, -0.06, -0.025)},
        pelvis={0.18: ZERO, 0.5: (4, 0, 0), 1.15: (4, 0, 0)},
        chest={0.18: (-6, 6, 0), 0.48: (22, 8, 0), 0.62: (18, 8, 0), 1.15: (20, 8, 0)},
        shoulders={0.18: (0, 0.03, 0), 0.44: (0, -0.035, 0.03), 1.2: (0, -0.035, 0.03)},
        # The head tilts more than it hangs, so that a brim does not hide the face.
        head={0.22: (-10, 4, 0), 0.54: (7, 4, 9), 0.74: (6, 18, 7), 0.96: (6, -8, 11),
              1.2: (5, 12, 8)},
        neck={0.2: (0, 0.015, 0), 0.5: (0, 0.015, 0.04), 1.2: (0, 0.015, 0.04)},
        bow_at={0.2: (-0.06, 1.15, 0.29), 0.52: (-0.25, 0.9, 0.33), 1.15: (-0.25, 0.9, 0.32)},
        bow_turn={0.2: (10, 48, 12), 0.56: (38, 8, 0), 0.74: (31, 8, 0), 1.15: (35, 8, 0)},
        free={0.2: 0, 0.46: 1, 1.2: 1, 1.55: 0},
        hand={0.52: (0.25, 0.75, 0.19), 0.78: (0.25, 0.78, 0.29), 1.1: (0.25, 0.76, 0.23)},
        cape={0.3: (5, 0, 0), 0.6: (-5, 0, 0)},
        plume={0.35: (-9, 0, 0), 0.62: (10, 0, 0), 0.8: (4, 12, 0), 0.98: (4, -12, 0),
               1.15: (4, 9, 0)},
    )


def bow(phase: float) -> Pose:
    return acted(
        phase * 2, 2, CARRY, CARRY,
        hips={0.35: (0, -0.007, 0.008), 0.9: (0, -0.055, -0.09), 1.25: (0, -0.06, -0.09),
              1.75: (0, -0.01, 0)},
        pelvis={0.35: (-2, 0, 0), 0.88: (24, 0, 0), 1.25: (25, 0, 0), 1.72: ZERO},
        chest={0.35: (-6, -6, 0), 0.92: (46, 6, 0), 1.25: (48, 8, 0), 1.76: (-3, 0, 0)},
        head={0.42: (-9, 0, -5), 1.02: (56, 0, 0), 1.28: (56, 0, 0), 1.6: (10, 0, 0),
              1.82: (-4, 0, 0)},
        bow_at={0.15: CARRY.bow_at, 0.5: (-0.28, 1.05, 0.26), 0.9: (-0.35, 0.98, 0.2),
                1.3: (-0.35, 0.98, 0.2), 1.85: CARRY.bow_at},
        bow_turn={0.15: CARRY.bow_turn, 0.9: (6, -10, 0), 1.3: (6, -10, 0), 1.85: CARRY.bow_turn},
        free={0.04: 0, 0.3: 1, 1.62: 1, 1.95: 0},
        hand={0.2: (0.15, 1.2, 0.34), 0.42: (0.03, 1.32, 0.27), 0.68: (0.38, 1.25, 0.46),
              0.98: (0.75, 1.26, 0.02), 1.28: (0.75, 1.28, -0.08), 1.62: (0.45, 1.0, 0.25)},
        palm={0.4: (-0.3, 0.3, -1), 0.7: (-0.7, 0.7, 0), 1.0: (0, 0.5, 1), 1.3: (0, 0.5, 1)},
        left_elbow={0.4: (1, -0.7, 0), 0.95: (0.2, -0.7, -0.8), 1.3: (0.2, -0.7, -0.8)},
        lids={0.55: 0, 0.8: 1, 1.3: 1, 1.55: 0},
        brows={0.4: 1, 1.4: 0.5},
        joy={0.25: 0, 0.35: 1, 1.65: 1, 1.75: 0},
        cape={0.7: (2, 0, 0), 1.05: (9, 0, 0), 1.35: ZERO, 1.8: (8, 0, 0)},
        plume={0.75: (-10, 0, 0), 1.12: (12, 0, 0), 1.35: (2, 0, 0), 1.6: (9, 0, 0),
               1.86: (-7, 0, 0)},
    )


def clap(phase: float) -> Pose:
    """Three wide claps on the fist that holds the crossbow, well below the chin."""
    def beats(apart: ArrayLike, together: ArrayLike) -> dict[float, ArrayLike]:
        return {0.28 + 0.32 * beat + delay: value
                for beat in range(3) for delay, value in ((0, apart), (0.16, together))}

    # The crossbow hangs nose down, or its limbs would hide the hands from the front.
    tilt = (46, -42, 12)
    glad = replace(CARRY, joy=1, brows=1)
    return acted(
        phase * 1.4, 1.4, glad, glad,
        hips=beats((0, -0.008, 0), (0, -0.035, 0)),
        pelvis={0.2: (0, 14, 0), 1.1: (0, 14, 0)},
        chest={0.2: (-4, 34, 0), 1.1: (-4, 34, 0)},
        head={0.2: (-8, 4, 5), 0.5: (6, 4, 4), 0.8: (-7, 4, 6), 1.08: (6, 4, 4)},
        bow_at=beats((-0.44, 1.18, 0.38), (-0.17, 1.17, 0.45)),
        bow_turn={0.28: tilt, 1.1: tilt},
        free={0.28: 1, 1.1: 1},
        hand=beats((0.56, 1.29, 0.13), (-0.02, 1.18, 0.35)),
        palm={0.2: (-1, 0, 0), 1.1: (-1, 0, 0)},
        fingers={0.2: (0.3, 0.7, 0.3), 1.1: (0.3, 0.7, 0.3)},
        left_elbow={0.2: (0.7, -1, -0.2), 1.1: (0.7, -1, -0.2)},
        plume={0.3: (-7, 0, 0), 0.62: (9, 0, 0), 0.86: (-7, 0, 0), 1.12: (8, 0, 0)},
    )
