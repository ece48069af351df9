"""Targets and their stands. The origin is the centre of the face, which looks along -Z."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.models.kit import Mesh, circle, hull, lathe, loft, plank, tube, vec
from art.models.palette import Ramp

SIDES = 40
# Targets are turned about +Y with the face at y = 0, then stood up.
UPRIGHT = (-90, 0, 0)
BULLSEYE = (
    (1.0, Ramp.RED),
    (0.78, Ramp.CREAM),
    (0.55, Ramp.RED),
    (0.3, Ramp.GOLD),
)


def _paint(radius: float, bands: Sequence[tuple[float, Ramp]]) -> Mesh:
    """Flat rings from the outside in, each given by its outer edge as a share of `radius`."""
    mesh = Mesh()
    for (outer, ramp), (inner, _) in pairwise([*bands, (0.0, Ramp.BLACK)]):
        profile = [(outer * radius, 0.0), (inner * radius, 0.0)]
        mesh.add(lathe(profile, ramp, (0.46, 0.54), SIDES, caps=False))
    return mesh


def _straw(rng: Generator, radius: float, thickness: float, face: float) -> Mesh:
    """Coils of straw rope, bound with cord, behind a face of radius `face`."""
    groove, step = radius - thickness * 0.11, thickness / 3
    back = np.linspace(0, groove, round(radius / 0.06) + 1)
    rows = [(r, -thickness + 0.02 * (1 - i % 2), 0.2 + 0.6 * (i % 2)) for i, r in enumerate(back)]
    rows[-1] = (groove, -thickness, 0.6)
    for coil in range(3):
        y = -thickness + coil * step
        rows += [(radius, y + 0.3 * step, 0.8), (radius, y + 0.7 * step, 0.9)]
        rows.append((groove, y + step, 0.25) if coil < 2 else (face, 0.0, 0.7))
    shades = vec([shade for *_, shade in rows])[:, None] + rng.normal(0, 0.09, (len(rows), SIDES))
    mesh = loft((circle(r, y, SIDES) for r, y, _ in rows), Ramp.STRAW, shades, caps=False)
    edge = radius + 0.001
    path = [(groove, -thickness - 0.001), (edge, 0.3 * step - thickness), (edge, -0.3 * step)]
    tie = Mesh()
    for (r1, y1), (r2, y2) in pairwise([*path, (face + 0.001, 0.0)]):
        corners = [(-0.011, y1, r1), (0.011, y1, r1), (0.011, y2, r2), (-0.011, y2, r2)]
        tie.face(corners, Ramp.LEATHER, 0.8)
    for i in range(10):
        mesh.add(tie, turn=(0, 36 * i, 0))
    return mesh


def boss(rng: Generator, diameter: float, thickness: float) -> Mesh:
    radius = diameter / 2
    face = radius * 0.93
    mesh = _straw(rng, radius, thickness, face).add(_paint(face, BULLSEYE))
    return Mesh().add(mesh, turn=UPRIGHT)


def ten_ring_boss(rng: Generator) -> Mesh:
    """Each dividing line lies inside the higher-scoring ring, as on a competition face."""
    line = 0.006
    bands: list[tuple[float, Ramp]] = []
    for i, ramp in enumerate(np.repeat(["CREAM", "BLACK", "BLUE", "RED", "GOLD"], 2)):
        edge = 1 - i / 10
        bands += [(edge, Ramp.CREAM if i == 3 else Ramp.BLACK), (edge - line, Ramp[ramp])]
    bands += [(0.05, Ramp.BLACK), (0.05 - line / 2, Ramp.GOLD)]
    return Mesh().add(_straw(rng, 0.6, 0.22, 0.6).add(_paint(0.6, bands)), turn=UPRIGHT)


def disc(_: Generator) -> Mesh:
    rim = [(0.42, -0.08), (0.45, -0.062), (0.45, -0.018), (0.42, 0.0)]
    mesh = lathe(rim, Ramp.CUT_WOOD, (0.8, 0.3, 0.3, 0.8), SIDES, caps=False)
    paint = _paint(0.42, BULLSEYE)
    mesh.add(paint).add(paint, (0, -0.08, 0), (180, 0, 0))
    return Mesh().add(mesh, turn=UPRIGHT)


def iron_rim(_: Generator) -> Mesh:
    """A studded band for a disc. Its points break the outline, so that it reads from afar."""
    band = [(0.43, -0.09), (0.5, -0.09), (0.5, 0.015), (0.47, 0.03), (0.37, 0.03), (0.36, 0.002)]
    mesh = lathe(band, Ramp.STEEL, (0.2, 0.3, 0.6, 0.9, 0.7, 0.3), 16, caps=False)
    stud = lathe([(0.03, 0.0), (0.022, 0.02), (0.002, 0.028)], Ramp.SILVER, 0.7, 6, caps=False)
    point = [(0.47, y, z) for y in (-0.08, 0.01) for z in (-0.11, 0.11)] + [(0.68, -0.035, 0)]
    for turn in range(0, 360, 45):
        mesh.add(Mesh().add(stud, (0.425, 0.03, 0)), turn=(0, turn, 0))
        mesh.add(hull(point, Ramp.SILVER, 0.45), turn=(0, turn, 0))
    return Mesh().add(mesh, turn=UPRIGHT)


def stand(rng: Generator, radius: float, front: float, ground: float) -> Mesh:
    """An easel with a dark backing whose front is at z = `front`."""
    mesh = Mesh()
    half, boards, beam = radius + 0.11, 7 if radius > 0.5 else 5, 0.06 + radius * 0.08
    width, facing = 2 * half / boards, (0, 0, 1)
    for x in (np.arange(boards) - (boards - 1) / 2) * width:
        top = half * (1.06 - 0.3 * (x / half) ** 2) + rng.uniform(-0.015, 0.015)
        ends = (x, -half + rng.uniform(-0.02, 0.02), front + 0.02), (x, top, front + 0.02)
        tone = rng.uniform(0.35, 0.65)
        mesh.add(plank(*ends, width, 0.04, Ramp.DARK_TIMBER, (tone - 0.15, tone), facing))
    for y in (-radius * 0.6, radius * 0.6):
        mesh.add(plank((-half, y, front + 0.06), (half, y, front + 0.06), beam, 0.04, up=facing))
    z, foot, peak = front + 0.08 + beam / 2, ground - 0.5, half + 0.3
    spread = radius + 0.4
    for side in (-1, 1):
        leg = (side * spread, foot, z), (side * beam * 0.5, peak, z)
        mesh.add(plank(*leg, beam, beam, shade=(0.25, 0.8), up=facing, taper=0.85))
        peg = vec((side * 0.5, -0.866, 0)) * (radius + 0.03)
        mesh.add(
            tube([peg + vec((0, 0, 0.02)), peg + vec((0, 0, front + 0.03))], 0.03, Ramp.CUT_WOOD)
        )
    y = ground + 0.35
    span = spread * (peak - y) / (peak - foot) + 0.16
    rail = (-span, y, z - beam * 0.7), (span, y + 0.02, z - beam * 0.7)
    mesh.add(plank(*rail, beam, 0.04, shade=0.6, up=facing))
    prop = (0, foot, z + 1.0 + radius * 0.4), (0, peak - 0.08, z + beam * 0.6)
    mesh.add(plank(*prop, beam, beam, shade=(0.25, 0.7), up=facing, taper=0.85))
    for y in peak - vec((0.1, 0.14)):
        turn = circle(beam * 1.5, 0, 8)
        mesh.add(tube(turn[[*range(8), 0]], 0.02, Ramp.CORD, 0.6, sides=4), (0, y, z + 0.02))
    return mesh
