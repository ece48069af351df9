"""The lock: nut, trigger and spanning crank."""

import numpy as np

from art.models.crossbow.rig import CRANK, NUT, TRIGGER, Part
from art.models.crossbow.shapes import boss, curve, mirrored, octagon, plate, rivet
from art.models.kit import Mesh, loft, tube
from art.models.palette import Ramp

# The swell of the crank's knob, from the axle. It is far enough out to keep the hand off the arm.
KNOB = (0.060, -0.022, 0.060)
# The turn that stands the knob above the axle at rest, where the player can see it.
CRANK_REST = (-80, 0, 0)


def _nut() -> Mesh:
    """A roller with two claws, which stand in front of the drawn string beside the bolt."""
    roller = [(0.009, -0.0135), (0.011, -0.012), (0.011, 0.012), (0.009, 0.0135)]
    claw = [(0.008, 0.002), (0.0105, 0.014), (0.008, 0.021), (0.013, 0.021), (0.018, 0.013)]
    claws = mirrored(plate([*claw, (0.016, 0.002)], 0.0075, 0.0128, Ramp.STEEL, 0.9))
    return Mesh().add(boss(roller, (0, 0, 0), Ramp.STEEL, 0.8, 14).add(claws), NUT)


def _housing() -> Mesh:
    """The steel block behind the nut, on which the scope stands."""
    steps = (
        (-0.121, 0.026, 0.008),
        (-0.114, 0.032, 0.020),
        (-0.032, 0.032, 0.020),
        (-0.019, 0.030, 0.008),
    )
    rings = ([(x, y - 0.006, z) for x, y in octagon(w, h, 0.003)] for z, w, h in steps)
    return loft(rings, Ramp.STEEL, 0.5)


def _trigger() -> Mesh:
    """A long lever, squeezed up towards the stock."""
    bends = [(0, 0, 0), (0, -0.026, -0.004), (0, -0.042, -0.035), (0, -0.046, -0.080)]
    path = curve([*bends, (0, -0.062, -0.118), (0, -0.076, -0.118)], 14)
    return Mesh().add(tube(path, np.linspace(0.006, 0.004, 14), Ramp.STEEL, 0.6), TRIGGER)


def _crank() -> Mesh:
    teeth = [
        (radius * np.cos(angle + lead), radius * np.sin(angle + lead))
        for angle in np.linspace(0, 2 * np.pi, 12, endpoint=False)
        for radius, lead in ((0.0205, 0), (0.026, 0.1), (0.026, 0.26), (0.0205, 0.44))
    ]
    mesh = plate(teeth, 0, 0.007, Ramp.STEEL, 0.65, 0.0006)
    hub = [(0.015, 0.006), (0.015, 0.008), (0.013, 0.0095), (0.008, 0.0095), (0.007, 0.016)]
    mesh.add(boss(hub, (0, 0, 0), Ramp.BRASS, 0.65, 16))
    # An S-shaped arm that swells into an eye at each end. It is pale, to show against the brass.
    x, y, z = KNOB
    bends = curve([(0.004, 0), (0.022, 0.001), (0.038, -0.008), (z - 0.008, y), (z + 0.008, y)], 7)
    edge = np.vstack([(-0.008, 0), (-0.003, 0), bends])
    width = np.array([4, 9, 9, 6, 6, 6.5, 7.5, 9, 4])[:, None] * (0, 0.001)
    mesh.add(plate([*(edge + width), *(edge - width)[::-1]], 0.014, 0.022, Ramp.SILVER, 0.75))
    mesh.add(rivet((0.022, 0, 0), 0.0045))
    mesh.add(boss([(0.007, 0), (0.007, 0.005), (0.005, 0.006)], (0.021, y, z), Ramp.BRASS, 0.8))
    knob = [(0.0055, -0.034), (0.007, -0.026), (0.011, -0.012), (0.011, 0.002), (0.007, 0.008)]
    mesh.add(boss(knob, KNOB, Ramp.BIRCH_BARK, 0.95))
    mesh.add(rivet((x + 0.008, y, z)))
    return Mesh().add(mesh, CRANK, CRANK_REST)


def parts() -> list[Part]:
    return [
        Part(_housing()),
        Part(_nut(), "nut"),
        Part(_trigger(), "trigger"),
        Part(_crank(), "crank"),
    ]
