"""A quarry worker, with a barred vest, bare arms and a pick."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import put, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import beard, hair, wear


def dress(figure: Figure) -> None:
    grey, ochre, skin = (Ramp.ROCK, 0.12), (Ramp.BIRCH, 0.25), (Ramp.FAIR_SKIN, 0.6)
    body = Body(
        skin[0],
        grey,
        skin,
        grey,
        forearms=skin,
        gloves=ochre,
        boots=(Ramp.DARK_TIMBER, 0.6),
        waist=0.19,
        chest=0.26,
        arms=1.42,
        legs=1.25,
        puff=1.12,
    )
    face = Face(
        body.skin,
        (Ramp.SHINGLE, 0.3),
        (Ramp.AMBER, 0.35),
        jaw=0.02,
        eyes=0.9,
        droop=0.3,
        slant=0.011,
        brows=0.014,
        nose=(0.032, 0.022, 0.026),
        mouth=(0.036, -0.006, 0),
        blush=0.02,
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.1, 0.0, -0.08), 0.008, 0.002, 0.12)
    beard(figure, face, 0.045, 0.95)
    helm = [
        (0.1, 0.13),
        (0.082, 0.205, 0.215),
        (0.095, 0.205, 0.215),
        (0.112, 0.16),
        (0.17, 0.135),
        (0.2, 0.07),
        (0.205, 0),
    ]
    wear(figure, turn(helm, [grey] * 3 + [ochre] * 3), -7)
    garments.bib(figure, body, (Ramp.ROCK, 0.95))
    garments.bars(figure, body, grey, (1.07, 1.14, 1.21))
    yoke = [body.around(1.27), (1.275, 0.27, 0.2), (1.37, 0.25, 0.16), (1.42, 0.09, 0.08)]
    figure.add("torso", turn(yoke, ochre, 12))
    pad = [(0.0, 0), (0.0, 0.128), (0.025, 0.128), (0.08, 0.09), (0.1, 0)]
    figure.pair("torso", put(turn(pad, ochre, 8), (0.235, 1.335, 0), (0, 0, -24)))
    garments.skirt(figure, body, grey, ochre, 0.74, 0.015)
    gear.slung(figure, body, gear.pick(), -36)
    gear.quiver(figure, body, ochre)
