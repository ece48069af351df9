"""A player's look: a bearded woodsman in a feathered cap."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import LINEN, Body, build
from art.models.people.carving import carve, feather, rings, tint
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import beard, hair, moustache, wear


def dress(figure: Figure) -> None:
    green, tan = (Ramp.PINE, 0.55), (Ramp.CUT_WOOD, 0.4)
    body = Body(Ramp.FAIR_SKIN, green, tan, (Ramp.BARK, 0.6), waist=0.155, chest=0.2, arms=1.05)
    face = Face(
        body.skin,
        (Ramp.RUST, 0.5),
        (Ramp.PINE, 0.6),
        jaw=0.006,
        brows=0.01,
        slant=0,
        nose=(0.023, 0.025, 0.03),
        mouth=(0.038, 0.01, 0.012),
    )
    build(figure, body, face)
    hair(figure, face, (0.11, 0.09, 0.0, -0.1), top=0.13)
    beard(figure, face, 0.035, 0.55)
    moustache(figure, face, 0.065, -0.012, 0.012)
    profile = [(0.1, 0.13), (0.085, 0.178, 0.2), (0.15, 0.195, 0.215), (0.12, 0.155, 0.17)]
    hat = rings([*profile, (0.21, 0.105, 0.135, -0.02), (0.31, 0, 0, -0.1)], 10)
    # The brim is turned up behind, and drawn to a beak in front.
    hat[1:3, (0, -1)] = hat[1:3, (0, -1)] * (0.25, 0, 1.5) + [[(0, 0.085, 0)], [(0, 0.1, 0)]]
    wear(figure, carve(hat, [tint(green, -0.3), tint(green, 0.25), green, green, green]))
    quill = feather(
        (0.16, 1.7, 0.02), (0.24, 1.96, -0.24), 0.04, tan, LINEN, (0, 0.04, 0.02), (0, 1, 1)
    )
    figure.add("plume", quill)
    garments.capelet(figure, body, tan, tint(tan, -0.2), 0.05)
    garments.buttons(figure, body)
    garments.skirt(figure, body, green, tan, 0.7, dags=0.045)
    gear.quiver(figure, body, LINEN, on_back=True)
    gear.pouch(figure, body)
