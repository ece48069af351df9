"""A player's look: a miller in a kerchief, with a sack of flour."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import LINEN, Body, build
from art.models.people.carving import ball, feather, turn
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import hair, wear


def dress(figure: Figure) -> None:
    blue, white = (Ramp.BLUE, 0.22), (Ramp.PETAL, 0.55)
    body = Body(Ramp.FAIR_SKIN, blue, LINEN, white, waist=0.145, chest=0.18, puff=1.2, legs=0.9)
    face = Face(
        body.skin,
        (Ramp.STRAW, 0.55),
        (Ramp.BLUE, 0.3),
        jaw=0.006,
        lashes=True,
        eyes=1.05,
        brows=0.007,
        nose=(0.018, 0.017, 0.021),
        mouth=(0.04, 0.014, 0.016),
        blush=0.035,
    )
    build(figure, body, face)
    hair(figure, face, (0.105, 0.055, -0.02, -0.1), 0.012, 0.006)
    scarf = [(0.03, 0.17), (0.03, 0.2), (0.065, 0.2), (0.15, 0.165), (0.205, 0.08), (0.215, 0)]
    wear(figure, turn(scarf, [white, white, blue, blue, blue], 12), -36)
    knot = (0, 1.53, -0.19)
    figure.add("head", ball(knot, 0.036, blue))
    for end in ((0.13, 1.6, -0.33), (-0.12, 1.5, -0.35)):
        figure.add("head", feather(knot, end, 0.05, blue, white, across=(0, 1, 0)))
    figure.pair("head", ball((0.185, 1.545, -0.03), (0.062, 0.075, 0.075), face.hair, 7))
    garments.bib(figure, body, white)
    garments.buttons(figure, body, blue)
    garments.sash(figure, body, (Ramp.LEATHER, 0.5), 0.016)
    garments.skirt(figure, body, blue, white, 0.42, 0.12, belt=white)
    garments.apron(figure, body, white, 0.5, 0.11)
    gear.slung(figure, body, gear.sack(), -30, 0.07)
    gear.quiver(figure, body, white)
