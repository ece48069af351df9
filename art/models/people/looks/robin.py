"""A round baker with a robin's breast, who has brought the bread along."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import carve, rings, tint
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.garments import WHITE
from art.models.people.hair import hair, wear


def dress(figure: Figure) -> None:
    brown, orange = (Ramp.BARK, 0.85), (Ramp.APRICOT, 0.52)
    skin = (Ramp.FAIR_SKIN, 0.66)
    body = Body(
        skin[0],
        brown,
        WHITE,
        tint(brown, -0.4),
        forearms=skin,
        bracers=orange,
        gloves=skin,
        waist=0.235,
        chest=0.205,
        arms=1.2,
        legs=1.15,
    )
    face = Face(
        body.skin,
        (Ramp.TIMBER, 0.4),
        jaw=0.026,
        droop=1,
        slant=-0.007,
        blush=0.04,
        nose=(0.03, 0.025, 0.03),
        mouth=(0.052, 0.016, 0.032),
    )
    build(figure, body, face)
    hair(figure, face, (0.095, 0.07, 0.0, -0.1), 0.012, 0.01, 0.13)
    toque = rings(
        [
            (0.09, 0.14),
            (0.09, 0.18),
            (0.16, 0.166),
            (0.19, 0.22),
            (0.26, 0.245),
            (0.32, 0.18),
            (0.34, 0),
        ],
        14,
    )
    toque[3:6, ::2] *= (0.87, 0.98, 0.87)
    wear(figure, carve(toque, [orange] * 2 + [WHITE] * 4, fade=0.4), -8, 5)
    garments.bib(figure, body, orange, 150)
    garments.buttons(figure, body, WHITE)
    garments.scarf(figure, orange)
    garments.skirt(figure, body, brown, orange, 0.67, -0.035, belt=WHITE)
    garments.apron(figure, body, WHITE, 0.65, -0.02)
    gear.slung(figure, body, gear.loaves(), 0, 0.06)
    gear.quiver(figure, body, orange)
