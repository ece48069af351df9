"""The tent, the fire and the things that stand about them."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.models.joinery import FOOTING, X, Z, board, lashing, peg
from art.models.kit import Array, Mesh, circle, lathe, loft, plank, tube, vec
from art.models.logs import round_log
from art.models.organic import UP, heading, pebble
from art.models.palette import Ramp


def _canvas(down: float, along: float) -> Array:
    """A point on the tent's right slope, which sags between the poles."""
    slack = np.sin(np.pi * along)
    sag = 0.12 * np.sin(np.pi * down) * (0.5 + slack)
    return vec((1.5 * down - sag, 2.25 - 1.8 * down - 0.12 * slack * (1 - down), 4 * along - 2))


def _canvas_normal(down: float, along: float) -> Array:
    here = _canvas(down, along)
    return vec(np.cross(_canvas(down, along + 0.01) - here, _canvas(down + 0.01, along) - here))


def _tent_half() -> Mesh:
    mesh = Mesh()
    downs = np.linspace(0, 1, 6)
    seams = (0, 0.05, 0.09, 0.12, 0.31, 0.5, 0.69, 0.88, 0.91, 0.95, 1)
    for i in range(10):
        ramp = Ramp.TEAL if i in (0, 2, 7, 9) else Ramp.CANVAS
        near, far, tone = seams[i], seams[i + 1], 0.85 - 0.07 * (i % 2)
        for top, low in pairwise(downs):
            cell = ((top, near), (top, far), (low, far), (low, near))
            corners = vec([_canvas(*place) for place in cell])
            mesh.face(
                corners,
                ramp,
                [tone - 0.3 * down for down, _ in cell],
                [_canvas_normal(*place) for place in cell],
            )
            # The lining hangs clear of the cloth, which it would otherwise cross and shadow.
            mesh.face(corners[::-1] - UP * 0.02, Ramp.CANVAS, 0.15)
        a, b = _canvas(1, near), _canvas(1, far)
        drop = vec((-0.05, FOOTING - 0.45, 0))
        mesh.face([a, b, b + drop, a + drop], Ramp.CANVAS, (0.5, 0.5, 0, 0), both_sides=True)
    for z in np.linspace(-1.8, 1.8, 10):
        scallop = [(0, 0, -0.2), (0, 0, 0.2), (0.04, -0.12, 0.16), (0.06, -0.18, 0)]
        corners = vec([*scallop, (0.04, -0.12, -0.16)]) + vec((1.5, 0.45, z))
        mesh.face(corners, Ramp.TEAL, 0.6, both_sides=True)
    back = [*(_canvas(down, 1) for down in downs), vec((1.45, FOOTING, 2))]
    front = [*(_canvas(down, 0) for down in downs), vec((1.45, FOOTING, -2))]
    # The door flap is gathered to a tie, so its folds fan out from there.
    tie, sill = vec((1.02, 0.62, -2.1)), vec((0, FOOTING, 2))
    for i in range(6):
        mesh.face([back[i + 1], back[i], sill], Ramp.CANVAS, 0.5, both_sides=True)
        mesh.face([front[i], front[i + 1], tie], Ramp.CANVAS, (0.8, 0.55, 0.4), both_sides=True)
    roll = [vec((0.03, 2.2, -2.02)), vec((0.45, 1.25, -2.08)), tie, vec((1.0, FOOTING, -2.05))]
    mesh.add(tube(roll, (0.02, 0.09, 0.05, 0.16), Ramp.CANVAS, (0.8, 0.9, 0.6, 0.3), 5))
    mesh.add(lashing(0.07, 2, 0.014), tie, (0, 0, 25))
    for z in (-2, 0, 2):
        stake = vec((1.95, 0.1, z * 1.08))
        mesh.add(tube([vec((1.5, 0.45, z)), stake], 0.016, Ramp.CORD, 0.7, sides=4))
        ends = stake + vec((-0.15, -0.5, 0)), stake + vec((0.04, 0.13, 0))
        mesh.add(plank(*ends, 0.05, 0.05, Ramp.CUT_WOOD))
    return mesh


def tent(_: Generator) -> Mesh:
    half = _tent_half()
    mesh = Mesh().add(half).add(half, scale=(-1, 1, 1))
    pole = [(0.05, FOOTING), (0.04, 2.38), (0.075, 2.44), (0, 2.6)]
    for z in (-2, 2):
        mesh.add(lathe(pole, Ramp.TIMBER, (0.3, 0.7, 0.9, 1), sides=6), (0, 0, z))
    bedroll = tube([(-0.4, 0, 0), (0.4, 0, 0)], 0.16, Ramp.RUST, 0.5, sides=8)
    return mesh.add(bedroll, (0.55, 0.13, -0.9), (0, 15, 0))


def campfire(rng: Generator) -> Mesh:
    bed = [(0.7, FOOTING), (0.62, 0.03), (0.35, 0.06), (0, 0.08)]
    mesh = lathe(bed, Ramp.BLACK, (1, 1, 0.7, 0.1), sides=11)
    for i in range(11):
        stone = pebble(rng, vec((0.19, 0.17, 0.14)) * rng.uniform(0.85, 1.15))
        mesh.add(stone, heading(i * 360 / 11) * 0.62 + UP * 0.04, (0, i * 360 / 11, 0))
    for i in range(6):
        angle = 60 * i + rng.uniform(-12, 12)
        log = round_log(rng, rng.uniform(0.55, 0.68), 0.06, 6)
        for face in log.faces:
            charred = face.points[:, 1] > 0.3
            face.shades = np.where(charred, 0.0, face.shades)
            face.ramp = Ramp.BLACK if charred.all() else face.ramp
        mesh.add(log, heading(angle) * 0.4 + UP * 0.07, (-rng.uniform(36, 50), angle, 0))
    return mesh


def bench(rng: Generator) -> Mesh:
    mesh = Mesh()
    for z in (-0.11, 0.11):
        mesh.add(board(rng, (-0.9 + z * 0.15, 0.44, z), (0.9, 0.44, z), 0.21, 0.07, tone=0.75))
    for x in (-0.62, 0.62):
        mesh.add(board(rng, (x, 0.365, -0.21), (x, 0.365, 0.21), 0.11, 0.08))
        for z in (-0.11, 0.11):
            leg = (x * 1.15, -0.35, z * 2.5), (x, 0.36, z)
            mesh.add(plank(*leg, 0.08, 0.08, shade=(0.15, 0.55), up=X))
            mesh.add(peg(), (x, 0.47, z), (90, 0, 0))
        mesh.add(board(rng, (x * 1.05, 0.15, -0.22), (x * 1.05, 0.15, 0.22), 0.05, 0.05))
    return mesh.add(board(rng, (-0.76, 0.19, 0), (0.76, 0.19, 0), 0.08, 0.05, Z, 0.45))


def barrel(rng: Generator) -> Mesh:
    heights, radii = (-0.3, 0, 0.2, 0.45, 0.7, 0.92), (0.29, 0.29, 0.345, 0.37, 0.345, 0.29)
    staves = 14
    mesh = lathe(zip(vec(radii) - 0.022, heights, strict=True), Ramp.DARK_TIMBER, sides=staves)
    mesh.faces.pop()
    for i in range(staves):
        left, right = heading((i + 0.025) * 360 / staves), heading((i + 0.975) * 360 / staves)
        rings = [
            vec([left * r, right * r, right * (r - 0.035), left * (r - 0.035)]) + UP * y
            for r, y in zip(radii, heights, strict=True)
        ]
        rings[-1] += UP * rng.uniform(0.001, 0.015)
        shades = vec((0.1, 0.25, 0.5, 0.6, 0.62, 0.7)) + rng.uniform(-0.12, 0.12)
        mesh.add(loft(rings, Ramp.TIMBER, shades, smooth=False))
    for y in (0.06, 0.25, 0.6, 0.79):
        low, high = (float(np.interp(h, heights, radii)) for h in (y, y + 0.055))
        hoop = [(low - 0.01, y), (low + 0.01, y), (high + 0.01, y + 0.055), (high - 0.01, y + 0.06)]
        mesh.add(lathe(hoop, Ramp.STEEL, (0.3, 0.4, 0.6, 0.8), staves, smooth=False, caps=False))
    mesh.face(circle(0.28, 0.868, staves), Ramp.TIMBER, 0.6)
    for x, half in ((-0.19, 0.14), (-0.064, 0.26), (0.064, 0.26), (0.19, 0.14)):
        mesh.add(board(rng, (x, 0.86, -half), (x, 0.86, half), 0.123, 0.03, tone=0.75))
    return mesh


def crate(rng: Generator) -> Mesh:
    mesh = plank((0, -0.3, 0), (0, 0.76, 0), 0.7, 0.7, Ramp.DARK_TIMBER, up=Z, bevel=0)
    for turn in range(4):
        side = plank((0.355, -0.3, -0.355), (0.355, 0.81, -0.355), 0.1, 0.1, shade=(0.2, 0.6), up=Z)
        for y in (0.19, 0.4, 0.61):
            side.add(board(rng, (-0.33, y, -0.36), (0.33, y, -0.36), 0.2, 0.03, Z, 0.8))
        for y in (0.05, 0.75):
            side.add(board(rng, (-0.32, y, -0.375), (0.32, y, -0.375), 0.1, 0.05, Z, 0.5))
            side.add(peg(0.016, Ramp.STEEL), (0.355, y, -0.4))
            side.add(peg(0.016, Ramp.STEEL), (-0.355, y, -0.4))
        side.add(board(rng, (-0.32, 0.08, -0.378), (0.32, 0.72, -0.378), 0.09, 0.03, Z, 0.55))
        mesh.add(side, turn=(0, 90 * turn, 0))
    for x in (-0.26, -0.087, 0.087, 0.26):
        mesh.add(board(rng, (x, 0.775, -0.35), (x, 0.775, 0.35), 0.168, 0.03, tone=0.8))
    return mesh


def hay_bale(rng: Generator) -> Mesh:
    """Built along +Y with its underside towards +X, then laid down."""
    sides = 28
    round_ = circle(1, 0, sides)
    outline = np.sign(round_) * np.abs(round_) ** 0.35 * vec((0.28, 0, 0.31))
    outline *= 1 + 0.025 * (-1.0) ** np.arange(sides)[:, None]
    half = [(0.55, 0.0), (0.57, 0.5), (0.55, 0.88), (0.47, 1.0), (0.34, 1.0), (0.27, 0.93)]
    half += [(0.2, 1.0)]
    levels = [*((-y, scale) for y, scale in half), (0.0, 1.02), *half[::-1]]
    rings = [outline * scale + UP * y for y, scale in levels]
    shades = rng.uniform(0.35, 0.95, sides) + rng.normal(0, 0.1, (len(levels), sides))
    shades[[5, -6]] -= 0.25
    bale = loft(rings, Ramp.STRAW, shades - 0.7 * np.maximum(outline[:, 0], 0), smooth=False)
    for y in (-0.27, 0.27):
        band = outline[[*range(0, sides, 2), 0]] * 0.95 + UP * y
        bale.add(tube(band, 0.016, Ramp.LEATHER, 0.8, sides=4))
    for _ in range(70):
        root = rings[rng.choice((2, 3, 7, 11, 12))][rng.integers(sides)]
        wisp = root * vec((0.14, 0.2, 0.14)) + rng.normal(0, 0.03, 3)
        side = rng.normal(0, 0.012, 3)
        corners = [root - side, root + side, root + wisp]
        bale.face(corners, Ramp.STRAW, 0.95, root, both_sides=True)
    mesh = Mesh().add(bale, (0, 0.24, 0), (0, 0, -90))
    return mesh.add(plank((-0.5, -0.13, 0), (0.5, -0.13, 0), 0.54, 0.36, Ramp.STRAW, 0.25))
