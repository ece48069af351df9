"""A lean scout. Her hair and scarf stream behind her."""

from art.models.palette import Ramp
from art.models.people import garments, gear
from art.models.people.body import Body, build
from art.models.people.carving import carve, feather, rings, stalk, tint
from art.models.people.face import Face
from art.models.people.figure import Figure
from art.models.people.garments import BLACK
from art.models.people.hair import hair, wear


def dress(figure: Figure) -> None:
    rust, slate = (Ramp.RUST, 0.6), (Ramp.SLATE, 0.55)
    body = Body(
        Ramp.BROWN_SKIN,
        rust,
        slate,
        tint(slate, -0.25),
        forearms=(Ramp.BROWN_SKIN, 0.7),
        bracers=rust,
        waist=0.115,
        chest=0.16,
        arms=0.82,
        legs=0.82,
    )
    face = Face(
        body.skin,
        (Ramp.WALNUT, 0.12),
        (Ramp.AMBER, 0.4),
        jaw=-0.01,
        droop=0.15,
        lashes=True,
        slant=0.007,
        brows=0.007,
        nose=(0.016, 0.02, 0.024),
        mouth=(0.034, 0.008, 0),
        smirk=0.005,
    )
    build(figure, body, face)
    hair(figure, face, (0.09, 0.07, 0.0, -0.09), 0.014, 0.01, 0.13)
    profile = [(0.075, 0.15), (0.075, 0.182), (0.1, 0.176), (0.165, 0.132), (0.2, 0.06), (0.205, 0)]
    cap = rings(profile, 12)
    # The peak is hooked like a falcon's bill.
    cap[1, (0, -1)] += (0, -0.005, 0.12)
    cap[1, (1, -2)] += (0, 0, 0.05)
    wear(figure, carve(cap, [tint(slate, -0.3), rust, slate, slate, slate]), -13)
    path = [
        (0, 1.7, -0.09),
        (0, 1.77, -0.14),
        (0, 1.8, -0.17),
        (0, 1.82, -0.26),
        (0, 1.73, -0.36),
        (0, 1.58, -0.38),
        (0, 1.47, -0.45),
    ]
    paints = [face.hair, rust, *[tint(face.hair, 0.1)] * 4]
    figure.add("plume", stalk(path, (0.05, 0.032, 0.034, 0.064, 0.066, 0.04, 0), paints, 6))
    garments.scarf(figure, slate, 0.95)
    for end in ((0.3, 1.27, -0.36), (0.19, 1.12, -0.34)):
        figure.add(
            "cape",
            feather((0.03, 1.39, -0.1), end, 0.042, slate, BLACK, (0, -0.03, 0), (0.5, 1, 0)),
        )
    garments.sash(figure, body, (Ramp.LEATHER, 0.25))
    garments.skirt(figure, body, rust, BLACK, 0.77, 0.005, 0.05)
    gear.quiver(figure, body, tint(rust, 0.35))
    gear.pouch(figure, body)
