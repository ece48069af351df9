"""Icons that turn in menus, so both of their sides are finished."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from art.models.joinery import Z
from art.models.kit import Mesh, lathe, loft, plank, vec
from art.models.organic import heading
from art.models.palette import Ramp
from art.models.targets import UPRIGHT

FIELD = 0.035
# Radius, height and shade, from the edge inwards. The field is dark to set off the emblem.
PROFILE = (
    (0.5, 0, 0.4),
    (0.475, 0.07, 0.9),
    (0.42, 0.07, 0.9),
    (0.39, FIELD, 0.2),
    (0, FIELD, 0.3),
)


def _bolt(ramp: Ramp) -> Mesh:
    """A ridged bolt in relief on the plane z = 0, point upwards."""
    mesh = Mesh()
    for ridge in (
        ((-0.27, 0.0, 0.0), (-0.26, 0.08, 0.05), (-0.12, 0.03, 0.04), (0.1, 0.03, 0.04)),
        ((0.06, 0.0, 0.0), (0.09, 0.1, 0.06), (0.3, 0.0, 0.0)),
    ):
        rings = [[(half, y, 0), (0, y, -rise), (-half, y, 0)] for y, half, rise in ridge]
        mesh.add(loft(rings, ramp, 0.95, smooth=False, caps=False))
    return mesh


def medal(_: Generator, ramp: Ramp, bolts: int) -> Mesh:
    """The origin is the middle of the disc. The number of bolts tells the medals apart."""
    face = Mesh()
    # Band by band, so that it is smooth round the rim and sharp across it.
    for (r1, y1, shade1), (r2, y2, shade2) in pairwise(PROFILE):
        face.add(lathe([(r1, y1), (r2, y2)], ramp, (shade1, shade2), 20, caps=False))
    side = Mesh().add(face, turn=UPRIGHT)
    size = (1.6, 1.2, 1.0)[bolts - 1]
    for x in (np.arange(bolts) - (bolts - 1) / 2) * 0.215 * size:
        side.add(_bolt(ramp), (x, -0.02, -FIELD), scale=(size, min(size, 1.2), 1))
    # The two sides' ribbons cross, and meet at a fold along the top.
    for colour, left, right in ((Ramp.RED, -3, -1), (Ramp.CREAM, -1, 1), (Ramp.RED, 1, 3)):
        top = [(0.17 + u * 0.045, 0.85, -0.035) for u in (left, right)]
        low = [(u * 0.035, 0.5, -0.015) for u in (right, left)]
        side.face([*top, *low], colour, (0.6, 0.6, 0.3, 0.3), both_sides=True)
    mesh = Mesh().add(side).add(side, turn=(0, 180, 0))
    mesh.add(plank((-0.32, 0.85, 0), (0.32, 0.85, 0), 0.06, 0.09, Ramp.RED, 0.4, Z, 0))
    return mesh.add(plank((-0.14, 0.51, 0), (0.14, 0.51, 0), 0.08, 0.09, ramp, 0.7, Z, 0))


def star(_: Generator) -> Mesh:
    """Blunt points and shallow notches make it plump."""
    corners = ((-4.5, 0.51), (4.5, 0.51), (36, 0.29))
    outline = vec([heading(72 * i + turn) * reach for i in range(5) for turn, reach in corners])
    back, front = (np.tile((0, y, 0), (15, 1)) for y in (-0.2, 0.2))
    shades = [[0.95] * 15, [0.7, 0.7, 0.35] * 5, [0.95] * 15]
    return Mesh().add(loft([back, outline, front], Ramp.GOLD, shades, smooth=False), turn=UPRIGHT)
