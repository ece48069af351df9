"""A player's look: a hooded traveller with a knapsack."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import LINEN, Body, build
from art.models.people.carving import ball, stalk, tint
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.hair import hair, hood, plait


def dress(figure: Figure) -> None:
    teal, madder = (Ramp.TEAL, 0.5), (Ramp.MADDER, 0.58)
    body = Body(
        Ramp.TAN_SKIN,
        teal,
        madder,
        (Ramp.SHINGLE, 0.4),
        waist=0.135,
        chest=0.175,
        arms=0.92,
        legs=0.92,
    )
    face = Face(
        body.skin,
        (Ramp.BLACK, 0.5),
        lashes=True,
        droop=0.15,
        jaw=-0.003,
        brows=0.007,
        slant=0.001,
        nose=(0.018, 0.02, 0.024),
        mouth=(0.036, 0.012, 0),
    )
    build(figure, body, face)
    hair(figure, face, (0.1, 0.06, -0.06, -0.06), 0.012, 0.012, 0.15)
    hood(figure, madder, tint(madder, 0.35), (0, 0.1, -0.2))
    path = [(0, 1.68, -0.02), (0, 1.8, -0.09), (0, 1.88, -0.19), (0, 1.86, -0.3), (0, 1.76, -0.35)]
    peak = stalk(path, (0.15, 0.1, 0.055, 0.03, 0.008), madder, 7)
    figure.add(
        lambda point: "plume" if point[2] < -0.19 else "head", peak, ball(path[-1], 0.028, teal)
    )
    figure.add(
        "torso",
        plait([(0.1, 1.45, 0.08), (0.13, 1.33, 0.17), (0.12, 1.18, 0.18)], 0.03, face.hair, teal),
    )
    garments.capelet(figure, body, madder, tint(madder, 0.35), 0)
    garments.skirt(figure, body, teal, madder, 0.58, 0.05)
    gear.slung(figure, body, gear.pack(LINEN), 0, 0.085)
    gear.quiver(figure, body, madder)
