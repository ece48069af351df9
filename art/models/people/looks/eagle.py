"""The champion, in a feathered mantle and a beaked, winged helm."""

import numpy as np

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import feather, stalk, tint, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.garments import WHITE
from art.models.people.hair import hair, wear


def dress(figure: Figure) -> None:
    brown, brass = (Ramp.WALNUT, 0.55), (Ramp.BRASS, 0.72)
    body = Body(
        Ramp.DARK_SKIN,
        brown,
        brown,
        (Ramp.DARK_TIMBER, 0.5),
        forearms=WHITE,
        bracers=brass,
        boots=(Ramp.BRASS, 0.25),
        waist=0.14,
    )
    face = Face(
        body.skin,
        (Ramp.BIRCH_BARK, 0.9),
        (Ramp.BRASS, 0.3),
        droop=0.25,
        lashes=True,
        slant=0.008,
        nose=(0.017, 0.028, 0.032),
        mouth=(0.036, 0.006, 0),
        blush=0.024,
    )
    build(figure, body, face)
    hair(figure, face, (0.085, 0.05, -0.03, -0.15), 0.018, 0.016, 0.1)
    helm = turn(
        [(0.08, 0.15), (0.08, 0.19), (0.112, 0.184), (0.175, 0.13), (0.21, 0)],
        [brown, brown, brass, brass],
    )
    helm.add(
        stalk(
            [(0, 0.14, 0.1), (0, 0.14, 0.19), (0, 0.115, 0.245), (0, 0.075, 0.255)],
            (0.07, 0.05, 0.026, 0),
            tint(brass, 0.25),
            4,
            0.7,
        )
    )
    wear(figure, helm, -8)
    for end in ((0.25, 1.97, -0.05), (0.29, 1.89, -0.13), (0.27, 1.78, -0.2)):
        figure.pair(
            "head",
            feather((0.16, 1.66, 0.01), end, 0.05, WHITE, brown, (0.02, 0, 0.01), (-0.9, 0.5, 1)),
        )
    tier, tan = garments.plumage, tint(brown, 0.45)
    figure.add(
        garments.swinging,
        tier(((1.13, 0.2, 0.19), (0.74, 0.33, 0.33)), np.linspace(120, 240, 6), 0.07, brown, tan),
    )
    figure.add(
        "torso",
        tier(((1.33, 0.2, 0.14), (0.99, 0.31, 0.28)), np.linspace(125, 235, 5), 0.075, brown, tan),
    )
    figure.add(
        "torso",
        tier(
            ((1.41, 0.13, 0.08), (1.24, 0.39, 0.23)),
            np.linspace(60, 300, 9),
            0.07,
            tint(brown, 0.15),
            tan,
        ),
    )
    figure.add(
        "torso",
        tier(((1.44, 0.06, 0.06), (1.3, 0.24, 0.19)), np.arange(8) * 45.0, 0.056, WHITE, WHITE),
    )
    garments.bib(figure, body, WHITE, 150)
    garments.skirt(figure, body, WHITE, brass, 0.66, 0.04, 0.05, brass)
    gear.quiver(figure, body, WHITE, angle=-88)
