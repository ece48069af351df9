"""A left glove, up to its cuff."""

from itertools import pairwise

import numpy as np

from art.models.hands import arm
from art.models.hands.holds import KNUCKLES, THUMB_ROOT, Hold, aim
from art.models.hands.surface import Ball, Surface, blend
from art.models.kit import Array, Mesh, loft, unit, vec
from art.models.palette import Ramp

HIDE = Ramp.TIMBER
TAN = 1.0
FINGER_RADII = (0.0102, 0.0105, 0.0100, 0.0091)
THUMB_RADIUS = 0.0132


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
    rings = [(joints[0], links[0], sizes[0], 1.15)]
    for (before, after), joint, size in zip(pairwise(links), joints[1:], sizes[1:], strict=False):
        middle = unit(before + after)
        bend = float(np.linalg.norm(after - before))
        gap = 0.0022 + 0.004 * bend
        near = joint - before * gap, unit(before + middle * 0.5)
        far = joint + after * gap, unit(after + middle * 0.5)
        apex = joint + (after - before) * gap / 4
        if bend > 1.3:
            # A clenched joint shows its round outside instead of the cut.
            rings.append((*near, size * 1.03, 1.2))
            rings += [(apex, unit(middle + link), size * 1.1, 1.2) for link in (before, after)]
        else:
            rings += [(*near, size * 1.04, 1.1), (apex, middle, size * 0.93, 0.42)]
        rings.append((*far, size * 1.02, TAN))
    for out, size in ((0.1, 1.0), (0.72, 0.68), (1.0, 0.0)):
        rings.append((joints[-1] + links[-1] * out * sizes[-1], links[-1], size * sizes[-1], 1.1))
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
        (at, radius * 1.2) for at, radius in zip(hold.place(KNUCKLES), FINGER_RADII, strict=True)
    ]
    heel = [ball(-0.008, 0, 0.008, 0.0185), ball(0.009, 0, 0.008, 0.0185)]
    thumb = (hold.thumb[0], THUMB_RADIUS * 1.2)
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


def back_seams(hold: Hold) -> list[Array]:
    """Three lines that fan out towards the gaps between the fingers."""
    return [
        hold.place([(x * 0.55, 0.021, 0.030), (x, 0.014, 0.074)]) for x in (-0.018, 0.001, 0.019)
    ]


def thumb_seam(hold: Hold) -> Array:
    """A line from the cuff to the thumb's tip, on the side that the player sees."""
    line = vec([hold.place((-0.010, -0.005, 0.010)), *hold.thumb])
    out = unit(unit(hold.eye - line) + vec((0.3, 0.3, 0.3)))
    return vec(line + out * vec((0.026, 0.017, 0.014, 0.012))[:, None])


def _outline(mesh: Mesh, eye: Array) -> None:
    """Darken what turns away from the eye, so that each finger stands out from the next."""
    for face in mesh.faces:
        facing = (face.normals * unit(eye - face.points)).sum(axis=1)
        face.shades = face.shades - 0.4 * (1 - np.abs(facing)) ** 2


def glove(hold: Hold, seams: list[Array], is_plain: bool = False) -> Mesh:
    """Only the side that faces the player needs `seams`. A plain glove is one seldom in view."""
    mesh = _palm(hold, 210 if is_plain else 420)
    mesh.add(_digit(hold.thumb, THUMB_RADIUS, 9 if is_plain else 10))
    for knuckle, joints, radius in zip(
        hold.place(KNUCKLES), hold.fingers, FINGER_RADII, strict=True
    ):
        mesh.add(_digit(np.vstack([knuckle, joints]), radius, 6 if is_plain else 8))
    surface = Surface(mesh)
    _outline(mesh, hold.eye)
    for seam in seams:
        mesh.add(surface.stitches(seam, has_welt=True))
    # The cuff lies along the arm, however the wrist is bent.
    return mesh.add(placed(arm.cuff(is_plain), aim(hold.wrist - hold.elbow), hold.wrist))
