"""Fences, signs and other small fittings of a range."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.models.joinery import FOOTING, X, Z, board, lashing, peg, post, wedged
from art.models.kit import Mesh, lathe, loft, plank, vec
from art.models.organic import UP, heading
from art.models.palette import Ramp


def fence(rng: Generator) -> Mesh:
    """Rails reach x = +-1.5 and posts stand in from there, so sections can be laid end to end."""
    mesh = Mesh()
    for x in (-1.0, 0.0, 1.0):
        lean = (0, rng.uniform(-6, 6), rng.uniform(-2, 2))
        mesh.add(post(1.1 - 0.06 * (x == 0), 0.14), (x, 0, 0), lean)
    for y in (0.42, 0.84):
        joints = [(-1.5, y, -0.09), (0, y + rng.uniform(-0.05, 0.05), -0.09), (1.5, y, -0.09)]
        for start, end in pairwise(joints):
            mesh.add(board(rng, start, end, 0.15, 0.055, Z, 0.72))
        for x in (-1.0, -0.04, 0.04, 1.0):
            mesh.add(peg(), (x, y + (joints[1][1] - y) * (1 - abs(x) / 1.5), -0.115))
    return mesh


def signpost(rng: Generator) -> Mesh:
    """The boards are level, since the prefab lays its lettering on them."""
    mesh = post(2.3, 0.14)
    outline = [(-0.2, -0.15), (1.22, -0.15), (1.42, 0), (1.22, 0.15), (-0.2, 0.15)]
    for y, turn in ((2.04, 5), (1.68, 172), (1.32, -8)):
        layers = ((-0.125, 0.9), (-0.11, 1.0), (-0.07, 1.0))
        rings = [[(u, v * scale, z) for u, v in outline] for z, scale in layers]
        arrow = loft(rings, Ramp.CUT_WOOD, (0.6, 0.9, 0.3), smooth=False)
        arrow.add(peg(), (0, 0.06, -0.125)).add(peg(), (0, -0.06, -0.125))
        mesh.add(arrow, (0, y, 0), (0, turn, 0))
    return wedged(rng, mesh)


def deck(rng: Generator) -> Mesh:
    """A low stage for a rival, whose top is at y = 0.3. It keeps their feet out of the grass."""
    mesh = Mesh()
    for x in (-0.45, 0.45):
        mesh.add(board(rng, (x, 0.02, -0.6), (x, 0.02, 0.6), 0.14, 0.44, UP, 0.4))
    for z in np.linspace(-0.52, 0.52, 5):
        ends = (
            (-0.62 + rng.uniform(-0.03, 0.03), 0.27, z),
            (0.62 + rng.uniform(-0.03, 0.03), 0.27, z),
        )
        mesh.add(board(rng, *ends, 0.245, 0.06, UP, 0.8))
    return mesh


def pennant(taper: float = 1.0, stripe: float = 0.25) -> Mesh:
    """Flies 1.9 m along +X from the middle of its hoist, which is 0.8 m tall."""
    mesh = Mesh()
    shares = np.linspace(0, 0.985, 15)
    wave = 0.17 * np.sin(shares * 9) * np.sqrt(shares)
    spine = np.stack([0.04 + 1.9 * shares, -0.3 * shares**2, wave], axis=1)
    normals = np.cross(np.gradient(spine, axis=0), UP)
    for low, high, ramp in (
        (-1, -stripe, Ramp.TEAL),
        (-stripe, stripe, Ramp.CANVAS),
        (stripe, 1, Ramp.TEAL),
    ):
        for i in range(len(shares) - 1):
            cell = [i, i + 1, i + 1, i]
            rise = vec((low, low, high, high)) * 0.4 * (1 - taper * shares[cell])
            corners, shades = spine[cell] + rise[:, None] * UP, 0.8 + wave[cell]
            mesh.face(corners, ramp, shades, normals[cell])
            mesh.face(corners[::-1], ramp, shades[::-1], -normals[cell][::-1])
    return mesh


def wind_pennant(_: Generator) -> Mesh:
    """Blunt and broadly striped, so that it shows far off against both trees and sky."""
    return Mesh().add(pennant(0.62, 0.4), scale=(0.84, 1, 1))


def flag(rng: Generator) -> Mesh:
    """The pole for a `wind_pennant`, which hangs at y = 4.35."""
    mesh = lathe([(0.075, FOOTING), (0.07, 0.8), (0.04, 4.84)], Ramp.TIMBER, (0.1, 0.6, 0.9), 8)
    finial = [(0.04, 4.82), (0.08, 4.88), (0.06, 4.94), (0, 5.0)]
    mesh.add(lathe(finial, Ramp.BRASS, (0.4, 0.7, 0.9, 1), sides=8))
    for y, radius in ((4.72, 0.05), (3.98, 0.055), (1.3, 0.075)):
        mesh.add(lashing(radius, 2), (0, y, 0))
    return wedged(rng, mesh)


def _bolt(vanes: Ramp) -> Mesh:
    mesh = lathe([(0.013, 0), (0.013, 0.62)], Ramp.CUT_WOOD, (0.4, 0.9), sides=4)
    for angle in (0, 120, 240):
        out = heading(angle)
        vane = [out * r + UP * y for r, y in ((0, 0.44), (0.048, 0.52), (0.048, 0.6), (0, 0.58))]
        mesh.face(vane, vanes, 0.7, both_sides=True)
    return mesh


def bolt_rack(rng: Generator) -> Mesh:
    """A trough of bolts, which lean on a back rail towards +Z."""
    mesh = Mesh()
    for x in (-0.6, 0.6):
        mesh.add(post(1.25, 0.09), (x, 0, 0.17)).add(post(0.8, 0.09), (x, 0, -0.17))
        for y in (0.2, 0.58, 0.7):
            mesh.add(board(rng, (x, y, -0.17), (x, y, 0.17), 0.115, 0.04, X))
        mesh.add(peg(), (x, 0.7, -0.245)).add(peg(), (x, 0.58, -0.245))
    for y, z in ((0.58, -0.23), (0.7, -0.23), (0.58, 0.23), (0.7, 0.23), (1.0, 0.11)):
        mesh.add(board(rng, (-0.68, y, z), (0.68, y, z), 0.115, 0.035, Z, 0.72))
    mesh.add(board(rng, (-0.62, 0.2, 0), (0.62, 0.2, 0), 0.09, 0.05, Z, 0.4))
    mesh.add(plank((-0.58, 0.6, 0), (0.58, 0.6, 0), 0.43, 0.14, Ramp.STRAW, 0.45))
    for i, x in enumerate(np.linspace(-0.47, 0.47, 10)):
        bolt = _bolt(Ramp.TEAL if i % 3 == 0 else Ramp.CANVAS)
        turn = (rng.uniform(10, 15), 0, rng.uniform(-6, 6))
        mesh.add(bolt, (x, rng.uniform(0.6, 0.66), -0.04), turn)
    return mesh
