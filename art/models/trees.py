"""Spruces, pines and birches. Trunks are upright for 2.5 m, to suit a cylinder collider."""

import numpy as np
from numpy.random import Generator

from art.models.kit import Array, Mesh, circle, fade, lathe, loft, tube, unit, vec
from art.models.organic import GOLDEN_ANGLE, UP, foliage, heading
from art.models.palette import Ramp


def _skirt(rng: Generator, radius: float, height: float, boughs: int, tone: float) -> Mesh:
    """One tier of drooping boughs, pale at the tips and dark where the next tier shades it."""
    sides = 2 * boughs
    tip = np.arange(sides) % 2
    reach = radius * (0.7 + 0.3 * tip) * rng.uniform(0.88, 1.12, sides)
    hem = circle(reach, height * (0.13 - tip * rng.uniform(0.1, 0.24, sides)), sides)
    waist = circle(reach * (0.6 - 0.05 * tip), height * (0.36 + 0.02 * tip), sides)
    shades = vec([0.42 + 0.42 * tip, 0.28 + 0.2 * tip, 0.1 + 0 * tip]) + tone
    mesh = loft([hem, waist, circle(0, height, sides)], Ramp.SPRUCE, shades, caps=False)
    for face in mesh.faces:
        face.normals = unit(face.normals + unit(face.points * (1, 0, 1)) + 0.6 * UP)
    hollow = circle(0, height * 0.3, sides)
    return mesh.add(loft([hollow, hem], Ramp.SPRUCE, (0.0, 0.3), caps=False))


def spruce(rng: Generator, height: float, radius: float) -> Mesh:
    profile = [(0.46, -0.5), (0.27, 0.3), (0.23, 2.5), (0.15, 4.2)]
    mesh = lathe(profile, Ramp.BARK, (0.2, 0.6, 0.5, 0.0), sides=7, caps=False)
    for tier, boughs in enumerate((8, 8, 7, 7, 6, 6, 5, 4)):
        share = tier / 7
        tall = (height - 2.6) * (0.3 - 0.12 * share)
        y = 2.7 + (height - 2.7 - (height - 2.6) * 0.18) * (1 - (1 - share) ** 1.15)
        skirt = _skirt(rng, radius * (1 - 0.8 * share), tall, boughs, 0.22 * share)
        turn = (rng.uniform(-4, 4), tier * GOLDEN_ANGLE, rng.uniform(-4, 4))
        mesh.add(skirt, (0.16 * share**2, y, 0), turn)
    return mesh


def _pad(rng: Generator, radius: float, height: float) -> Mesh:
    """A cushion of pine needles with a ragged edge, lit from above."""
    sides = 14
    tip = np.arange(sides) % 2
    reach = radius * (0.76 + 0.24 * tip) * rng.uniform(0.85, 1.15, sides)
    hem = circle(reach, rng.uniform(-0.12, 0.12, sides) - 0.15 * tip, sides)
    shoulder = circle(reach * (0.72 - 0.12 * tip), height * rng.uniform(0.5, 0.8, sides), sides)
    rings = [circle(0, -0.4 * height, sides), hem, shoulder, circle(0, height, sides)]
    shades = vec((0.05, 0.25, 0.55, 0.8))[:, None] + vec((0, 0.25, 0.15, 0))[:, None] * tip
    mesh = loft(rings, Ramp.PINE, shades, caps=False)
    for face in mesh.faces:
        face.normals = unit(face.normals + unit(face.points) + 0.4 * UP)
    return mesh


def _pine(rng: Generator, spine: Array, pads: list[tuple[float, float, float]], top: float) -> Mesh:
    """Each pad has a height, a reach from the trunk and a radius. `top` is the crown's radius."""
    radii = (0.44, 0.27, 0.22, 0.17, 0.08)
    mesh = tube(spine, radii, Ramp.BARK, fade(-0.5, 5, 0.25, 1), sides=6, caps=False)
    for i, (y, reach, size) in enumerate(pads):
        fork = vec([np.interp(y - 1.3, spine[:, 1], axis) for axis in spine.T])
        out = heading(80 + i * GOLDEN_ANGLE) * reach
        end = fork + out + 1.3 * UP
        bough = [fork, fork + out * 0.7 + 0.4 * UP, end]
        mesh.add(tube(bough, (0.12, 0.09, 0.05), Ramp.BARK, 0.85, sides=3, caps=False))
        mesh.add(_pad(rng, size, 0.95), end, (0, 40 * i, 0))
    return mesh.add(_pad(rng, top, 1.2), (0, 9.5, 0))


def pine(rng: Generator) -> Mesh:
    spine = vec([(0, -0.5, 0), (0, 0.3, 0), (0, 3.8, 0), (0.4, 6.6, 0.1), (0, 9.6, 0)])
    pads = [(5.4, 1.6, 1.7), (6.3, 1.5, 1.9), (7.1, 1.4, 1.9), (7.9, 1.1, 1.8), (8.6, 0.9, 1.6)]
    return _pine(rng, spine, pads, 1.4)


def old_pine(rng: Generator) -> Mesh:
    """A broad, flat crown on a long bare trunk, with one low bough left."""
    spine = vec([(0, -0.5, 0), (0, 0.3, 0), (0, 3.0, 0), (-0.45, 6.0, -0.2), (0, 9.6, 0)])
    pads = [(5.4, 0.9, 1.4), (7.4, 1.7, 1.8), (8.0, 1.8, 2.0), (8.3, 2.0, 2.1), (8.9, 1.4, 1.9)]
    return _pine(rng, spine, pads, 2.0)


def _birch_trunk(rng: Generator, height: float) -> Mesh:
    profile = [(0.27, -0.5), (0.165, 0.35), (0.155, 2.6), (0.06, height)]
    mesh = lathe(profile, Ramp.BIRCH_BARK, (0.0, 0.6, 0.95, 0.5), sides=6, caps=False)
    for i, y in enumerate(np.linspace(0.5, 2.9, 9)):
        # Each scar is a lozenge folded round one edge of the six-sided trunk.
        edge = i * 2 + i // 3
        left, middle, right = (heading(60 * (edge + k)) * 0.17 for k in (-1, 0, 1))
        half = UP * rng.uniform(0.035, 0.07)
        for scar in ([left, middle - half, middle + half], [right, middle + half, middle - half]):
            mesh.face(vec(scar) + UP * y, Ramp.DARK_TIMBER, 0.6)
    return mesh


def birch(rng: Generator, height: float, radius: float, accent: Ramp) -> Mesh:
    mesh = _birch_trunk(rng, height - 1.2)
    masses = []
    for i in range(7):
        share = i / 6
        out = heading(i * GOLDEN_ANGLE) * radius * 0.52 * (1 - share**3)
        size = radius * rng.uniform(0.54, 0.64) * (1 - 0.15 * share)
        centre = out + UP * (3.7 + (height - 4.8) * share)
        masses.append((centre, size, accent if i in (0, 2) else Ramp.BIRCH))
        if i < 3:
            bough = [UP * (centre[1] - 1.45), centre]
            mesh.add(tube(bough, (0.08, 0.04), Ramp.BIRCH_BARK, 0.6, sides=3, caps=False))
    crown = foliage(rng, masses, 85, 1.0)
    for face in crown.faces:
        # Any paler, and the gold would draw the eye from the targets.
        face.shades = face.shades * 0.7 - 0.07
    return mesh.add(crown)
