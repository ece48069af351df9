"""A left glove, up to its cuff."""

from itertools import pairwise

import numpy as np

from art.models.hands import arm
from art.models.hands.holds import KNUCKLES, THUMB_ROOT, Hold, aim
from art.models.hands.surface import Ball, Surface, blend
from art.models.kit import Array, Mesh, loft, unit, vec
from art.models.palette import Ramp

HIDE = Ramp.TIMBER
TAN = 0.93
FINGER_RADII = (0.0102, 0.0105, 0.0100, 0.0091)
THUMB_RADIUS = 0.0124


def placed(mesh: Mesh, axes: Array, at: Array) -> Mesh:
    result = Mesh()
    for face in mesh.faces:
        result.face(face.points @ axes.T + at, face.ramp, face.shades, face.normals @ axes.T)
    return result


def _digit(joints: Array, radius: float, sides: int) -> Mesh:
    """Tapering links with a cut at each joint, as on a wooden figure."""
    links = unit(np.diff(joints, axis=0))
    sizes = radius * np.linspace(1.04, 0.86, len(joints))
    # Each ring is a centre, a direction, a radius and a shade.
    rings = [(joints[0], links[0], sizes[0], TAN)]
    for (before, after), joint, size in zip(pairwise(links), joints[1:], sizes[1:], strict=False):
        middle = unit(before + after)
        gap = 0.0022 + 0.003 * float(np.linalg.norm(after - before))
        rings += [
            (joint - before * gap, unit(before + middle * 0.6), size * 1.04, 1.05),
            (joint + (after - before) * gap / 4, middle, size * 0.95, 0.6),
            (joint + after * gap, unit(after + middle * 0.6), size * 1.02, 1.05),
        ]
    for out, size in ((0.1, 1.0), (0.72, 0.68), (1.0, 0.0)):
        rings.append((joints[-1] + links[-1] * out * sizes[-1], links[-1], size * sizes[-1], TAN))
    across = unit(np.cross(links[0], links[-1]))
    angles = np.arange(sides)[:, None] * 2 * np.pi / sides
    loops = []
    for centre, along, size, _ in rings:
        across = unit(across - along * (across @ along))
        spokes = np.cos(angles) * across + np.sin(angles) * np.cross(along, across)
        loops.append(centre + size * spokes)
    mesh = loft(loops, HIDE, [ring[3] for ring in rings], caps=False)
    # One normal at the tip keeps it round.
    for face in mesh.faces[-sides:]:
        face.normals = np.vstack([face.normals[:-1], links[-1]])
    return mesh


def _palm(hold: Hold, triangles: int) -> Mesh:
    def ball(x: float, y: float, z: float, radius: float) -> Ball:
        return hold.place((x, y, z)), radius

    knuckles = [
        (at, radius * 1.17) for at, radius in zip(hold.place(KNUCKLES), FINGER_RADII, strict=True)
    ]
    heel = [ball(-0.008, 0, 0.008, 0.0185), ball(0.009, 0, 0.008, 0.0185)]
    thumb = (hold.thumb[0], THUMB_RADIUS * 1.1)
    web = hold.thumb[0] + (hold.thumb[1] - hold.thumb[0]) * 0.25
    masses = [
        [*heel, *((at - hold.axes[:, 2] * 0.004, radius * 0.84) for at, radius in knuckles)],
        [*heel, (hold.wrist + unit(hold.elbow - hold.wrist) * 0.008, 0.021)],
        [ball(0.017, -0.006, 0.026, 0.0165), ball(0.027, -0.006, 0.060, 0.012)],
        [(hold.place(THUMB_ROOT), 0.019), thumb],
        [(web, 0.007), ball(-0.026, -0.002, 0.066, 0.008), ball(-0.012, 0, 0.03, 0.014)],
    ]
    for knuckle, (x, _, _) in zip(knuckles, KNUCKLES, strict=True):
        masses.append([knuckle, ball(x * 0.45, 0.004, 0.03, 0.011)])
    return blend(masses, triangles, HIDE, TAN)


def _back_seams(hold: Hold) -> list[Array]:
    """Three lines that fan out towards the gaps between the fingers."""
    return [
        hold.place([(x * 0.55, 0.021, 0.030), (x, 0.014, 0.074)]) for x in (-0.018, 0.001, 0.019)
    ]


def _thumb_seams(hold: Hold) -> list[Array]:
    """One along the thumb, on the side that the player sees."""
    out = unit((0.85, 0.4, -0.25))
    line = vec([hold.place(THUMB_ROOT), *hold.thumb])
    return [line + out * vec((0.022, 0.016, 0.014, 0.012))[:, None]]


def glove(hold: Hold, is_palm_up: bool = False, is_plain: bool = False) -> Mesh:
    """Only the side that faces the player is stitched. A plain glove is one seldom in view."""
    mesh = _palm(hold, 220 if is_plain else 440)
    mesh.add(_digit(hold.thumb, THUMB_RADIUS, 7 if is_plain else 10))
    for knuckle, joints, radius in zip(
        hold.place(KNUCKLES), hold.fingers, FINGER_RADII, strict=True
    ):
        mesh.add(_digit(np.vstack([knuckle, joints]), radius, 5 if is_plain else 7))
    surface = Surface(mesh)
    if not is_plain:
        for seam in _thumb_seams(hold) if is_palm_up else _back_seams(hold):
            mesh.add(surface.stitches(seam))
    # The cuff lies along the arm, however the wrist is bent.
    return mesh.add(placed(arm.cuff(is_plain), aim(hold.wrist - hold.elbow), hold.wrist))
