"""Targets that are not for plain scoring: the board to be spared and the hidden bell."""

from numpy.random import Generator

from art.models.joinery import Z, board, lashing, post
from art.models.kit import Mesh, lathe, loft, plank, tube, vec
from art.models.palette import Ramp

BELL_HEIGHT = 1.6
# From the middle of the bell to the top of its loop.
BELL_DROP = 0.34


def spared(_: Generator) -> Mesh:
    """Square, dark and crossed, where a disc is round, light and ringed."""
    edge, arm = 0.41, 0.115
    # The colours meet edge to edge, because paint laid over paint would flicker far away.
    field = [(arm - edge, edge), (edge - arm, edge), (0, arm)]
    cross = [(0, 0), (0, arm), (edge - arm, edge), (edge, edge), (edge, edge - arm), (arm, 0)]
    quarter, paint = Mesh(), Mesh()
    quarter.face([(x, y, 0) for x, y in field], Ramp.BLUE, 0.12)
    quarter.face([(x, y, 0) for x, y in cross], Ramp.CREAM, 0.6)
    for angle in (0, 90, 180, 270):
        paint.add(quarter, turn=(0, 0, angle))
    square = vec([(1, 1, 0), (-1, 1, 0), (-1, -1, 0), (1, -1, 0)])
    rim = ((edge, 0), (0.45, 0.012), (0.45, 0.068), (edge, 0.08))
    rings = [square * half + vec(Z) * z for half, z in rim]
    mesh = loft(rings, Ramp.TIMBER, (0.9, 0.6, 0.6, 0.9), smooth=False, caps=False)
    return mesh.add(paint).add(paint, (0, 0, 0.08), (0, 180, 0))


def bell(_: Generator) -> Mesh:
    wall = [(0.2, -0.18), (0.19, -0.145), (0.145, -0.085), (0.118, 0.02), (0.108, 0.115)]
    wall += [(0.07, 0.175), (0, 0.19)]
    mesh = lathe(wall, Ramp.BRASS, (1, 0.95, 0.6, 0.75, 0.9, 1, 1), 12, caps=False)
    mouth = [(0, 0.05), (0.17, -0.18), (0.2, -0.18)]
    mesh.add(lathe(mouth, Ramp.BRASS, (0, 0.25, 0.9), 12, caps=False))
    clapper = [(0, -0.23), (0.04, -0.19), (0.012, -0.14), (0.012, 0.04)]
    mesh.add(lathe(clapper, Ramp.STEEL, 0.5, 5, caps=False))
    loop = [(0.015, 0.18), (0.045, 0.27), (0.025, BELL_DROP - 0.012)]
    path = [(x, y, 0) for x, y in loop] + [(-x, y, 0) for x, y in loop[::-1]]
    return mesh.add(tube(path, 0.014, Ramp.CORD, 0.6, 4, caps=False))


def bell_post(rng: Generator) -> Mesh:
    """Holds a bell whose middle is at (0, BELL_HEIGHT, 0)."""
    y = BELL_HEIGHT + BELL_DROP + 0.04
    mesh = Mesh().add(post(y + 0.18, 0.12), (0.55, 0, 0))
    mesh.add(board(rng, (0.7, y, 0), (-0.14, y, 0), 0.09, 0.08, Z, 0.7))
    mesh.add(plank((0.54, y - 0.33, 0), (0.24, y, 0), 0.06, 0.05, up=Z, bevel=0))
    return mesh.add(lashing(0.062, 1, 0.014), (0, y, 0), (0, 0, 90))
