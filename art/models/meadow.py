"""Tufts of grass and flowers, and their stand-ins."""

import numpy as np
from numpy.random import Generator

from art.models.kit import Array, Face, Mesh, circle, lathe, unit, vec
from art.models.organic import GOLDEN_ANGLE, UP, heading, scatter
from art.models.palette import Ramp

# The middle of this ramp is the colour of the ground.
BLADE, GROUND_SHADE = Ramp.MOSS, 0.5
# Blades carry on below the ground for the sake of slopes.
FOOT = 0.15


def _blade(root: Array, tip: Array, facing: float, width: float, shade: float) -> Mesh:
    """A blade lit like the ground, and of its colour at `root`."""
    side, buried = heading(facing + 90) * width / 2, FOOT / tip[1]
    foot, dark = root - (tip - root) * buried, GROUND_SHADE - (shade - GROUND_SHADE) * buried
    mesh = Mesh()
    mesh.face([foot - side, foot + side, tip], BLADE, (dark, dark, shade), UP, both_sides=True)
    return mesh


def _tuft(rng: Generator, blades: int, radius: float, height: float, width: float) -> Mesh:
    """Blades from the middle outwards, where they are shorter and lean further."""
    mesh = Mesh()
    for place in scatter(rng, blades, 1.0):
        tall = height * (1 - 0.25 * place @ place) * rng.uniform(0.84, 1)
        tip = place * radius + rng.normal(0, 0.04, 3) * (1, 0, 1) + UP * tall
        facing = np.degrees(np.arctan2(place[0], place[2])) + rng.uniform(-55, 55)
        mesh.add(_blade(place * radius * 0.68, tip, facing, width, rng.uniform(0.82, 1)))
    return mesh


def grass(rng: Generator, height: float) -> Mesh:
    return _tuft(rng, 32, 0.66, height, 0.19)


def _spread(parts: list[list[Face]], count: int) -> list[list[Face]]:
    """The tallest part, then each time the one farthest from those already taken."""
    tips = vec([part[0].points[-1] for part in parts])
    taken = [int(tips[:, 1].argmax())]
    while len(taken) < count:
        gaps = np.linalg.norm(tips[:, None] - tips[taken], axis=2).min(axis=1)
        taken.append(int(gaps.argmax()))
    return [parts[i] for i in taken]


def _widened(blades: list[list[Face]], width: float) -> Mesh:
    mesh = Mesh()
    for i, (front, _) in enumerate(blades):
        left, right, tip = front.points
        foot = (left + right) / 2
        root = foot + (tip - foot) * FOOT / (FOOT + tip[1])
        # So few blades must face every way, or the tuft would vanish from some side.
        mesh.add(_blade(root, tip, i * GOLDEN_ANGLE / 2, width, front.shades[2]))
    return mesh


def sparse_grass(full: Mesh, far: bool) -> Mesh:
    count, width = (5, 0.86) if far else (14, 0.37)
    return _widened(_spread(full.parts, count), width)


def _blossom(ramp: Ramp, radius: float, cup: float) -> Mesh:
    mesh = Mesh()
    for i in range(5):
        rim = [heading(72 * i + side) * radius + UP * radius * cup for side in (-25, 25)]
        mesh.face([(0, 0, 0), *rim], ramp, (0.3, 0.9, 0.9), UP, both_sides=True)
    mesh.face(circle(radius * 0.3, radius * (0.36 * cup + 0.03), 4), Ramp.BIRCH, 0.8, UP)
    return mesh


def _spike(ramp: Ramp) -> Mesh:
    mesh = lathe([(0, -0.06), (0.042, -0.02), (0, 0.15)], ramp, (0.1, 0.45, 1), sides=3)
    for face in mesh.faces:
        face.normals = unit(unit(face.points * (1, 0, 1)) * 0.6 + UP * 0.8)
    return mesh


def flowers(rng: Generator, open_ramp: Ramp, spike_ramp: Ramp) -> Mesh:
    """Open blossoms and spikes among a few leaves."""
    mesh = _tuft(rng, 13, 0.56, 0.32, 0.14)
    for i, place in enumerate(scatter(rng, 11, 0.52)):
        spiked = i % 2 == 1
        top = place + UP * rng.uniform(0.26, 0.42)
        mesh.add(_blade(place * 0.8, top, rng.uniform(0, 360), 0.055, 0.8))
        head = _spike(spike_ramp) if spiked else _blossom(open_ramp, 0.08, 0.4)
        turn = (rng.uniform(5, 12) if spiked else rng.uniform(15, 40), rng.uniform(0, 360), 0)
        mesh.add(head, top - UP * 0.015, turn, rng.uniform(0.85, 1.2))
    return mesh


def _sprig(head: list[Face], facing: float, width: float, size: float) -> Mesh:
    """A blade `width` wide with a small head on its tip, in one plane so that both show."""
    points = np.concatenate([face.points for face in head])
    # Lower than the real head, so that it sits in the grass and not over it.
    top = points.mean(axis=0) * (1, 0.85, 1)
    spiked = np.ptp(points[:, 1]) > np.ptp(points[:, 0])
    upright = [(-0.35, -0.9, 0), (0.35, -0.9, 0), (0, 0.5, 0)]
    open_ = [(-0.55, 0.1, 0), (0.55, 0.1, 0), (0, -0.7, 0)]
    corners = vec(upright if spiked else open_) * size
    speck = Mesh()
    # Each side stands a little proud of the blade, or the two would flicker.
    for side in (1, -1):
        proud = corners[:: side if spiked else -side] + vec((0, 0, 0.01 * side))
        speck.face(proud, head[0].ramp, 0.45 if spiked else 0.55, UP)
    return _blade(top * (1, 0, 1), top, facing, width, 0.75).add(speck, top, (0, facing, 0))


def sparse_flowers(full: Mesh, far: bool) -> Mesh:
    heads = [part for part in full.parts if part[0].ramp is not BLADE]
    count, width, size = (2, 0.4, 0.11) if far else (10, 0.24, 0.085)
    mesh = Mesh()
    for i, head in enumerate(heads[-count:]):
        mesh.add(_sprig(head, i * GOLDEN_ANGLE / 2, width, size))
    if far:
        # Two triangles are left, for a leaf between the sprigs.
        mesh.add(_blade(vec((0, 0, 0)), 0.32 * UP, GOLDEN_ANGLE, 0.6, 0.85))
    return mesh
