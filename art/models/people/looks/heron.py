"""Tall, thin and in no hurry."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import feather, stalk, tint, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.garments import BLACK, WHITE
from art.models.people.hair import hair, wear


def dress(figure: Figure) -> None:
    grey, dark = (Ramp.SLATE, 0.85), (Ramp.SLATE, 0.12)
    body = Body(
        Ramp.TAN_SKIN,
        grey,
        grey,
        (Ramp.STRAW, 0.45),
        forearms=grey,
        bracers=dark,
        gloves=WHITE,
        boots=(Ramp.SLATE, 0.15),
        waist=0.11,
        chest=0.15,
        arms=0.76,
        legs=0.68,
    )
    face = Face(
        body.skin,
        (Ramp.BIRCH_BARK, 0.6),
        (Ramp.SLATE, 0.4),
        jaw=-0.018,
        droop=0.6,
        slant=-0.008,
        cock=0.003,
        nose=(0.017, 0.02, 0.03),
        mouth=(0.026, 0.004, 0),
        blush=0.02,
    )
    build(figure, body, face)
    figure.head_scale, figure.head_lift = (0.9, 1.03, 0.96), 0.03
    hair(figure, face, (0.12, 0.1, -0.02, -0.12), 0.012, 0.02, 0.13)
    nose = [(0, 1.55, 0.15), (0, 1.535, 0.21), (0, 1.515, 0.265), (0, 1.508, 0.278)]
    figure.add("head", stalk(nose, (0.024, 0.018, 0.009, 0), (body.skin, 0.58), smooth=True))
    figure.add("head", feather((0, 1.45, 0.11), (0, 1.31, 0.16), 0.028, face.hair))
    hat = [
        (0.11, 0.12),
        (0.1, 0.205),
        (0.115, 0.205),
        (0.125, 0.145),
        (0.19, 0.132),
        (0.46, 0.105),
        (0.47, 0),
    ]
    wear(figure, turn(hat, [dark, dark, dark, WHITE, tint(dark, 0.25), dark]), -7)
    for end in ((0, 1.62, -0.48), (0, 1.77, -0.46)):
        figure.add(
            "plume",
            feather((0, 1.74, -0.13), end, 0.02, BLACK, curl=(0, 0.07, 0), across=(0, 1, 0)),
        )
    garments.bib(figure, body, WHITE, 90)
    garments.buttons(figure, body, dark)
    figure.add("torso", turn([(1.36, 0.1), (1.41, 0.07), (1.47, 0.1), (1.45, 0.04)], dark, 8))
    garments.skirt(figure, body, grey, dark, 0.67, 0.0, belt=dark)
    garments.tails(figure, body, grey, dark, 0.36, 0.1)
    gear.quiver(figure, body, WHITE, on_back=True)
    garments.sash(figure, body, dark, 0.016)
