"""An old night watcher, with a tufted hood, spectacles and a lantern."""

import numpy as np

from art.models.kit import Array, Mesh
from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import carve, feather, stalk, tint
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.garments import WHITE
from art.models.people.hair import beard, hood, moustache


def _spectacles() -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 11)

    def ring(radius: float, z: float) -> Array:
        x, y = 0.06 + radius * np.cos(angles), 1.571 + radius * np.sin(angles)
        return np.column_stack([x, y, 0.19 + z - 0.3 * x])[:-1]

    grid = [ring(0.054, -0.012), ring(0.052, 0.004), ring(0.043, 0.004), ring(0.043, -0.012)]
    return carve(grid, garments.BRASS, smooth=True)


def dress(figure: Figure) -> None:
    plum, buff = (Ramp.PLUM, 0.55), (Ramp.CORD, 0.55)
    body = Body(
        Ramp.BROWN_SKIN,
        buff,
        plum,
        tint(plum, -0.3),
        forearms=plum,
        bracers=buff,
        waist=0.18,
        chest=0.19,
        arms=1.05,
    )
    face = Face(
        body.skin,
        WHITE,
        (Ramp.AMBER, 0.8),
        eyes=1.15,
        slant=0.008,
        brows=0.013,
        cock=0.004,
        nose=(0.02, 0.03, 0.036),
        mouth=(0.024, 0.004, 0),
    )
    build(figure, body, face)
    beard(figure, face, 0.12, 0.25)
    moustache(figure, face, 0.075, -0.035, 0.016)
    hood(figure, plum, buff, (0, 0, -0.21))
    path = [(0.09, 1.735, -0.01), (0.15, 1.8, 0.01), (0.19, 1.84, 0), (0.24, 1.87, -0.03)]
    tuft = stalk(path, (0.085, 0.062, 0.04, 0), plum, 4, 0.7, (0, 0, 1))
    wisp = feather((0.14, 1.76, 0.03), (0.27, 1.8, 0.01), 0.03, buff, across=(0, 1, 0))
    figure.pair("head", _spectacles(), tuft, wisp)
    # The hood dips to a point between the eyes, as an owl's crown does.
    brow = [(0, 1.775, 0.11), (0, 1.735, 0.155), (0, 1.66, 0.175)]
    figure.add("head", stalk(brow, (0.11, 0.075, 0), plum, 4, 0.25))
    garments.capelet(figure, body, plum, buff)
    garments.cloak(figure, body, tint(plum, -0.1), buff, 0.72, 0.34)
    tier = ((1.29, 0.22, 0.19), (1.0, 0.3, 0.33))
    figure.add(
        garments.swinging, garments.plumage(tier, np.linspace(135, 225, 4), 0.065, plum, buff)
    )
    garments.skirt(figure, body, plum, buff, 0.42, 0.06)
    gear.lantern(figure, body)
    gear.quiver(figure, body, buff, angle=-88)
