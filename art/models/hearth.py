"""The flame of the campfire, the pot that hangs over it and the wood that feeds it."""

import numpy as np
from numpy.random import Generator

from art.models.joinery import Z, hoop, lashing, post
from art.models.kit import Mesh, circle, lathe, loft, plank, tube, vec
from art.models.logs import round_log
from art.models.organic import UP, heading
from art.models.palette import Ramp


def _tongue(height: float, radius: float, lean: float) -> Mesh:
    """A teardrop that sways along Z, gold below a jagged line and red above it."""
    jag = vec((1, -1) * 3)
    # Shares of the radius, of the height and of the lean, and how jagged the ring is.
    levels = ((0.45, 0, 0, 0), (1, 0.2, 0.5, 0), (0.7, 0.5, 0.95, 0.09), (0.3, 0.77, 0.35, 0.02))
    rings = [
        circle(radius * wide * (1 - 2 * ragged * jag), height * (high + ragged * jag), 6)
        + vec(Z) * lean * aside
        for wide, high, aside, ragged in (*levels, (0, 1, 1.1, 0))
    ]
    mesh = loft(rings, Ramp.GOLD, (1, 0.9, 0.4, 0.5, 0.5), caps=False)
    for face in mesh.faces[12:]:
        face.ramp, face.shades = Ramp.RED, 1.7 - 1.2 * face.points[:, 1] / height
    return mesh


def flame(rng: Generator) -> Mesh:
    mesh = Mesh().add(_tongue(0.7, 0.16, 0.09), (-0.04, 0, 0), (0, 80, 0))
    for i, height in enumerate((0.5, 0.42, 0.56)):
        angle = 70 + 120 * i + rng.uniform(-12, 12)
        mesh.add(_tongue(height, 0.11, 0.09), heading(angle) * 0.1, (8, angle, 0))
    return mesh


def _pot() -> Mesh:
    """The origin is under its base, and the top of the handle is at y = 0.55."""
    body = [(0.1, 0), (0.21, 0.06), (0.245, 0.16), (0.195, 0.28), (0.23, 0.31), (0.22, 0.33)]
    body += [(0.18, 0.31), (0.18, 0.26)]
    mesh = lathe(body, Ramp.STEEL, (0, 0.1, 0.35, 0.3, 0.6, 0.75, 0.3, 0.1), 12, smooth=False)
    mesh.faces[-1].ramp, mesh.faces[-1].shades = Ramp.AMBER, np.full(12, 0.55)
    arc = [(0.22 * np.cos(a), 0.29 + 0.26 * np.sin(a), 0) for a in np.linspace(0, np.pi, 8)]
    mesh.add(tube(arc, 0.013, Ramp.STEEL, 0.55, 4))
    return mesh.add(tube([(0, 0.24, -0.04), (0.1, 0.52, -0.3)], (0.014, 0.02), Ramp.CUT_WOOD, 0.7))


def cook_pot(rng: Generator) -> Mesh:
    """Its legs clear the stones of `camp.campfire`, and the pot clears the logs."""
    mesh, crossing = Mesh(), UP * 1.75
    for angle in (0, 120, 240):
        # Passing to one side of the centre lets the three poles cross.
        foot, knot = heading(angle) * 1.15 - UP * 0.3, crossing + heading(angle + 90) * 0.045
        path = [
            foot,
            (foot + knot) / 2 + rng.normal(0, 0.015, 3),
            knot,
            knot + (knot - foot) * 0.14,
        ]
        mesh.add(
            tube(path, (0.048, 0.042, 0.035, 0.03), Ramp.TIMBER, (0.1, 0.5, 0.6, 0.85), 6, False)
        )
    mesh.add(lashing(0.085, 3, 0.015), crossing)
    for i, y in enumerate(np.linspace(1.3, 1.66, 5)):
        mesh.add(hoop(0.04, 0.01, Ramp.STEEL, 4), (0, y, 0), (90, 90 * (i + 1), 0), (0.8, 1, 1.45))
    return mesh.add(_pot(), (0, 0.72, 0))


def _axe() -> Mesh:
    """The edge is at the origin, facing down, and the haft runs along +X."""
    sections = ((0, 0.075, 0.002), (0.04, 0.065, 0.01), (0.11, 0.035, 0.022), (0.18, 0.04, 0.022))
    rings = [[(w, y, t), (w, y, -t), (-w, y, -t), (-w, y, t)] for y, w, t in sections]
    mesh = loft(rings, Ramp.STEEL, (1, 0.9, 0.5, 0.45), smooth=False)
    haft = [(-0.06, 0.14, 0), (0.3, 0.15, 0), (0.58, 0.12, 0)]
    return mesh.add(tube(haft, (0.018, 0.018, 0.024), Ramp.CUT_WOOD, 0.7, 5))


def woodpile(rng: Generator) -> Mesh:
    """Sawn ends face -Z and +Z. A chopping block stands at the +X end."""
    mesh = Mesh()
    for row, count in enumerate((6, 5, 4, 2)):
        for i in range(count):
            length = rng.uniform(0.62, 0.76)
            log = Mesh().add(
                round_log(rng, length, rng.uniform(0.112, 0.13), 6), turn=(0, rng.uniform(0, 60), 0)
            )
            x = (i - 2.5 + row / 2) * 0.225
            mesh.add(
                log, (x, 0.15 + 0.192 * row, rng.uniform(-0.04, 0.04) - length / 2), (90, 0, 0)
            )
    for side in (-1, 1):
        z = side * 0.2
        mesh.add(plank((-0.8, -0.08, z), (0.8, -0.08, z), 0.1, 0.26, shade=0.25))
        for x in (-0.71, 0.71):
            mesh.add(post(0.7, 0.075), (x, 0, z), (0, 0, -4 * x))
    mesh.add(round_log(rng, 0.68, 0.24, 9), (1.25, -0.3, -0.2))
    return mesh.add(_axe(), (1.22, 0.35, -0.2), (0, 0, 24))
