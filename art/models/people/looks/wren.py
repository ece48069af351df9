"""A beginner, lost in a cap, scarf and smock that she has yet to grow into."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import ball, feather, tint, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import hair, plait, wear


def dress(figure: Figure) -> None:
    brown, yellow = (Ramp.TIMBER, 0.72), (Ramp.PRIMROSE, 0.45)
    body = Body(
        Ramp.FAIR_SKIN,
        brown,
        brown,
        (Ramp.PETAL, 0.8),
        forearms=brown,
        bracers=yellow,
        gloves=yellow,
        waist=0.125,
        chest=0.155,
        arms=0.85,
        legs=0.78,
    )
    face = Face(
        body.skin,
        (Ramp.RUST, 0.68),
        (Ramp.BUSH, 0.55),
        eyes=1.2,
        slant=-0.007,
        brows=0.006,
        nose=(0.016, 0.014, 0.018),
        mouth=(0.036, 0.012, 0.026),
        freckles=True,
        cock=0.004,
    )
    build(figure, body, face)
    figure.head_scale, figure.head_lift = (1.12, 1.04, 1.1), -0.045
    hair(figure, face, (0.08, 0.055, 0.0, -0.1), 0.014, top=0.11)
    figure.pair(
        "head",
        plait(
            [(0.13, 1.53, -0.06), (0.24, 1.52, -0.08), (0.33, 1.59, -0.08)], 0.04, face.hair, yellow
        ),
    )
    cap = [
        (0.07, 0.15),
        (0.07, 0.186),
        (0.12, 0.184),
        (0.12, 0.172),
        (0.18, 0.135),
        (0.215, 0.06),
        (0.22, 0),
    ]
    wear(figure, turn(cap, [yellow] * 3 + [brown] * 3, 12), -12)
    figure.add("plume", ball((0, 1.825, -0.05), 0.052, yellow, 7))
    figure.add("torso", turn([(1.28, 0.12), (1.325, 0.18), (1.375, 0.16), (1.39, 0.05)], yellow))
    figure.add("cape", feather((0.05, 1.35, -0.16), (0.11, 1.04, -0.2), 0.05, yellow, brown))
    garments.skirt(figure, body, brown, yellow, 0.52, 0.075)
    garments.buttons(figure, body, yellow)
    for x in (-1, 0, 1):
        tail = feather(
            (0.02 * x, 0.93, -0.13),
            (0.1 * x, 1.14 - 0.04 * abs(x), -0.42),
            0.052,
            tint(brown, -0.25),
            yellow,
            (0, -0.04, -0.02),
        )
        figure.add("hips", tail)
    gear.quiver(figure, body, yellow)
