"""Posts, boards and rope, from which the props are built."""

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from art.models.kit import Mesh, circle, lathe, loft, plank, tube, vec
from art.models.organic import UP, heading, pebble
from art.models.palette import Ramp

FOOTING = -0.45
X = (1, 0, 0)
Z = (0, 0, 1)


def board(
    rng: Generator,
    start: ArrayLike,
    end: ArrayLike,
    width: float,
    thickness: float,
    up: ArrayLike = (0, 1, 0),
    tone: float = 0.6,
) -> Mesh:
    """A timber plank, weathered a little differently from its neighbours."""
    first, last = tone + rng.uniform(-0.12, 0.12) + rng.uniform(-0.08, 0.08, 2)
    return plank(start, end, width, thickness, Ramp.TIMBER, (first, last), up)


def post(height: float, thickness: float) -> Mesh:
    """A square post with chamfered corners, a damp foot and a blunt point."""
    h, c = thickness / 2, thickness * 0.36
    half = vec([(c, 0, h), (h, 0, c), (h, 0, -c), (c, 0, -h)])
    section = np.concatenate([half, -half])
    levels = ((FOOTING, 1), (min(0.6, height / 2), 1), (height - h * 0.5, 1), (height, 0.5))
    rings = [section * scale + vec((0, y, 0)) for y, scale in levels]
    mesh = loft(rings, Ramp.TIMBER, (0.05, 0.5, 0.62, 0.9), smooth=False)
    for face in mesh.faces[:24:2]:
        face.shades = face.shades + 0.14
    return mesh


def wedged(rng: Generator, mesh: Mesh) -> Mesh:
    """Pack stones round the foot of a pole."""
    for i, size in enumerate((0.17, 0.13, 0.14, 0.1)):
        stone = pebble(rng, (size, size * 0.9, size))
        mesh.add(stone, heading(i * 95) * 0.18 + UP * 0.02, (0, i * 50, 0))
    return mesh


def lashing(radius: float, turns: int, cord: float = 0.018) -> Mesh:
    """Turns of rope about +Y, centred on the origin."""
    path = np.tile(circle(radius, 0, 8, 0.5), (turns, 1))
    path[:, 1] = np.linspace(-1, 1, len(path)) * cord * turns
    return tube(path, cord, Ramp.CORD, 0.55, sides=4)


def peg(radius: float = 0.018, ramp: Ramp = Ramp.DARK_TIMBER) -> Mesh:
    """The head of a peg, standing out along -Z."""
    head = lathe([(radius, -0.01), (radius * 0.8, 0.012)], ramp, 0.6, sides=5)
    return Mesh().add(head, turn=(-90, 0, 0))


def hoop(radius: float, bar: float, ramp: Ramp, sides: int) -> Mesh:
    """A closed ring about +Y, of a bar with a diamond section."""
    section = [(0, -bar), (bar, 0), (0, bar), (-bar, 0), (0, -bar)]
    profile = [(radius + out, y) for out, y in section]
    return lathe(profile, ramp, 0.5, sides, smooth=False, caps=False)


def sheave(radius: float, width: float, sides: int = 12) -> Mesh:
    """A grooved pulley wheel about Z."""
    half = width / 2
    profile = [(radius, -half), (radius * 0.78, 0), (radius, half)]
    wheel = lathe(profile, Ramp.CUT_WOOD, (0.65, 0.1, 0.65), sides, smooth=False)
    hub = lathe([(radius * 0.35, y * 1.25) for y in (-half, half)], Ramp.STEEL, 0.5, 6, False)
    return Mesh().add(wheel.add(hub), turn=(90, 0, 0))
