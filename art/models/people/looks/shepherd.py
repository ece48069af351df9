"""A player's look: a young shepherd in fleece and straw, with a crook."""

import numpy as np

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import ball, tint, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import hair, wear


def dress(figure: Figure) -> None:
    fleece, olive, straw = (Ramp.LIMESTONE, 0.85), (Ramp.MOSS, 0.62), (Ramp.STRAW, 0.68)
    body = Body(Ramp.DARK_SKIN, fleece, olive, tint(olive, -0.35), waist=0.15, chest=0.19)
    face = Face(
        body.skin,
        (Ramp.BLACK, 0.4),
        eyes=1.08,
        nose=(0.026, 0.019, 0.023),
        mouth=(0.046, 0.014, 0.02),
    )
    build(figure, body, face)
    hair(figure, face, (0.1, 0.085, 0.01, -0.08), 0.03, 0.008, 0.13)
    hat = [
        (0.11, 0.12),
        (0.085, 0.32),
        (0.098, 0.32),
        (0.135, 0.155),
        (0.17, 0.145),
        (0.23, 0.11),
        (0.25, 0),
    ]
    wear(figure, turn(hat, [straw, straw, straw, tint(olive, -0.2), straw, straw], 12), -15, -4)
    for y, count, size in ((1.35, 8, 0.066), (1.25, 5, 0.06), (1.14, 4, 0.056)):
        spread = 150 if y > 1.3 else 12 * count
        for angle in np.linspace(180 - spread, 180 + spread, count):
            curl = tint(fleece, figure.rng.uniform(-0.15, 0.1))
            figure.add("torso", ball(body.on(y, angle, -0.014), size, curl, 5, 3))
    garments.bib(figure, body, olive, 30)
    garments.skirt(figure, body, fleece, tint(fleece, -0.2), 0.74, 0.025, 0.025)
    gear.slung(figure, body, gear.crook(), 40, 0.055)
    gear.quiver(figure, body, olive)
